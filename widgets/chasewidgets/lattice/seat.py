"""An Iron Lattice player's card."""

from dataclasses import replace
from typing import Any

from chaselib.core.action import Offer
from chaselib.core.game import Game
from chaselib.lattice import actions as act
from chaselib.lattice import places
from chaselib.lattice.data.builds import STANDARD
from chaselib.lattice.data.harmonics import Discipline
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.menu import FAILS
from chaselib.lattice.rules.economy import SLOTS
from chaselib.lattice.samples.staging import YOU, YOURS, matchup
from chaselib.lattice.state.chase import Chase, Feature, Phase, Plan, Stance
from chaselib.lattice.state.people import Person, Seat
from chaselib.lattice.state.vehicles import new_vehicle
from chasewidgets.features.seat.card import SeatCard
from chasewidgets.features.seat.situation import SeatSetup
from chasewidgets.lattice.board import public_fleet
from chasewidgets.lattice.board.road import chase_road
from chasewidgets.lattice.builder.menus import VehicleMenu, position_tabs
from chasewidgets.lattice.builder.shelf import GarageShelf
from chasewidgets.ui.fields import Choice
from chasewidgets.ui.layout import meter, muted, rule_link
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel

_SEATS = {
    "Passenger": (
        f"You have one Primary Action. Only {SLOTS} passengers in your vehicle may act on the "
        "other side each Turn.",
        places.ACTION_LIMIT,
    ),
    "Driver": ("Roll, or give up a step to do something else.", places.DILEMMA),
    "Support": (
        f"Drivers and passengers in Support vehicles share {SLOTS} outward actions a Turn.",
        places.SUPPORTS,
    ),
    "Boarder": (
        "You are inside their vehicle, where range and cover do not count.",
        places.BOARDING,
    ),
}
_WHAT_IT_DOES: dict[type, str] = {
    act.Assist: "No roll. Your driver has Advantage in the next Move Phase.",
    act.WhiteNoise: "A Minor Action. Your vehicle's signal is suppressed for the scene.",
    act.Surge: "No roll. A Human gains one more Primary Action this Turn.",
    act.Pierce: "No roll. While you keep it up, a Ghost cannot hide from your side.",
}


class Card(SeatCard[Chase]):
    passing = (act.Pass,)

    def picture(self, state: Chase) -> Child:
        return el("div.lattice-course", chase_road(state))

    def roster(self, state: Chase) -> Child:
        return public_fleet(state)

    def spots(self, state: Chase) -> dict[str, tuple[float, float]]:
        ahead = 2 * state.position.gap + 1
        return {v.id: (ahead * (v.side is Side.QUARRY), 0) for v in state.vehicles}

    def vitals(self, state: Chase) -> str:
        person, vehicle = state.find(self.person)
        left = f"Structural Health {vehicle.health}/{vehicle.build.model.health}"
        ride = [] if vehicle.hidden or vehicle.on_foot else [left]
        troubles = (each.label for each in vehicle.conditions(state.settings))
        return " · ".join([person.seat.label, f"Health {person.health}", *ride, *troubles])

    def progress(self, state: Chase) -> Child:
        settings = state.settings
        if not (limit := settings.turn_limit):
            return None
        label = "To the destination" if settings.destination else "To the last Turn"
        return meter(label, state.turn - 1, limit, f"Turn {state.turn} of {limit}")

    def worded(self, state: Chase, offer: Offer[Any]) -> Offer[Any]:
        return replace(
            offer,
            terms=offer.terms or _WHAT_IT_DOES.get(type(offer.action), ""),
            prospects=tuple(each for each in offer.prospects if each.text is not FAILS),
        )


class Setup(SeatSetup[Chase]):
    seats = tuple(_SEATS)
    sample = Person(
        "you", "You", speed=3, body=2, wit=3, pilot=2, precision=2, technical=2, acrobatics=1,
        melee=1, charges=1,
    )  # fmt: skip
    tunable = (
        "speed", "body", "wit", "pilot", "precision", "technical", "athletics", "acrobatics",
        "melee", "weapon", "charges", "white_noise", "can_pierce",
    )  # fmt: skip
    hurts = ("speed_condition", "body_condition", "wit_condition")

    def __init__(self, panel: Panel, game: Game[Chase, Any]) -> None:
        super().__init__(panel, game)
        self.position = position_tabs(Position.NEAR)
        known: dict[str, Discipline | None] = {"None": None}
        actions = {each.label: each for each in Discipline if each is not Discipline.NUDGE}
        self.discipline = Choice[Discipline | None]("Harmonics", known | actions)
        self.yours = VehicleMenu("Your vehicle", "Standard car")
        self.theirs = VehicleMenu("Their vehicle", "Strike Runner")
        self._garage = GarageShelf(panel, self._park)

    def placing(self) -> Child:
        return self.position

    def vehicles(self) -> Child:
        return not self.who.value and self.discipline, self.yours, self.theirs

    def advice(self) -> Child:
        words, rule = _SEATS[self.seat.value]
        return muted(words, " ", rule_link(rule))

    def staged(self, you: Person) -> tuple[Chase, str]:
        seat, side, key = self.seat.value, Side(self.side.value), f"{YOURS}.{you.id}"
        if self.discipline.value and not self.who.value:
            you = replace(you, disciplines=(self.discipline.value,))
        crew = (you,) if seat == "Driver" else (YOU,) if seat == "Boarder" else (YOU, you)
        chase = matchup(side, self.position.value, self.yours.build, self.theirs.build, crew)
        vehicles = chase.vehicles
        yours, theirs = vehicles
        if seat == "Support":
            vehicles = (new_vehicle("lead", STANDARD, side, (YOU,), "Your Lead"), *vehicles)
        elif seat == "Boarder":
            boarder = replace(you, id=key, seat=Seat.BOARDER)
            vehicles = (yours, replace(theirs, crew=(*theirs.crew, boarder)))
        chase = replace(chase, vehicles=vehicles, features=(Feature("a handy feature"),))
        if seat == "Driver":
            return chase, key
        rolled = tuple(Plan(driver, Stance.ROLLED) for driver in self.game.declarers(chase))
        return replace(chase, phase=Phase.ACTION, plans=rolled), key

    def _park(self) -> None:
        for menu in (self.yours, self.theirs):
            menu.add_built(self._garage.builds)
