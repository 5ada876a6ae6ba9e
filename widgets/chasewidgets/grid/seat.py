"""A grid game player's card, with a wheel for whoever drives, and a walk for whoever is on foot."""

from dataclasses import replace
from functools import partial
from math import floor
from typing import Any

from chaselib.core.action import Offer
from chaselib.core.gm.secrecy import PlayerKnowledge
from chaselib.core.text.words import counted
from chaselib.grid import places
from chaselib.grid.data import Speed
from chaselib.grid.engine import refusal
from chaselib.grid.menu import offer
from chaselib.grid.rules.boarding import TakeSeat
from chaselib.grid.rules.driving import Coast, Drive, EndTurn
from chaselib.grid.rules.endings import gap
from chaselib.grid.rules.seats import BailOut, Disembark
from chaselib.grid.rules.staging import Place
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Person, Seat, Side, Vehicle
from chasewidgets.features.play.offers import offer_card
from chasewidgets.features.seat.card import SeatCard
from chasewidgets.features.seat.situation import YOU, OnARoad
from chasewidgets.grid.board import picture
from chasewidgets.grid.board.roster import roster
from chasewidgets.grid.controls.steering import Steering
from chasewidgets.ui.controls import at_point, button
from chasewidgets.ui.fields import Number
from chasewidgets.ui.layout import fields, meter, muted, row
from chasewidgets.ui.markup import Child

_START, _LANE = 4, 8


class Card(SeatCard[Encounter]):
    passing = (EndTurn,)
    drastic = (BailOut, Coast, Disembark, TakeSeat)
    _steering: tuple[Encounter, Steering] | None = None
    _goal: tuple[Encounter, Number, Number] | None = None

    def picture(self, state: Encounter) -> Child:
        return picture.draw(state, picture.around(state))

    def idle(self, state: Encounter) -> Encounter:
        people = [replace(each, acted=True) for each in state.people]
        vehicles = [replace(each, stage="moved") for each in state.vehicles]
        return replace(state, turn="", people=tuple(people), vehicles=tuple(vehicles))

    def roster(self, state: Encounter) -> Child:
        return roster(state, public=True)

    def spots(self, state: Encounter) -> dict[str, tuple[float, float]]:
        return {each.id: (each.x, each.y) for each in state.vehicles}

    def blocked(self, state: Encounter) -> list[tuple[float, float]]:
        return [tile for each in state.obstacles for tile in each.tiles]

    def vitals(self, state: Encounter) -> str:
        person = state.person(self.person)
        facts = [f"{person.ap} AP", f"Health {person.health}/{person.max_health}"]
        if ride := state.ride(person):
            facts = [person.seat, *facts, f"Speed: {state.speed(ride)}"]
            facts += [] if ride.hidden else [f"Hull {ride.hull}", f"Condition {ride.condition}"]
        return " · ".join(facts)

    def progress(self, state: Encounter) -> Child:
        settings, apart = state.settings, gap(state)
        fleeing = (each for each in state.vehicles if each.side is Side.QUARRY and each.working)
        reading = f"{apart} of {settings.escape_gap} tiles"
        return (
            apart is not None
            and settings.escape_gap > 0
            and meter("Gap to escape", apart, settings.escape_gap, reading),
            settings.exit_edge != "none" and [_to_the_edge(state, each) for each in fleeing],
        )

    def worded(self, state: Encounter, offer: Offer[Any]) -> Offer[Any] | None:
        return None if isinstance(offer.action, Drive) and not offer.refusal else offer

    def wheel(self, state: Encounter) -> tuple[Child, Child] | None:
        person = state.person(self.person)
        vehicle = state.ride(person)
        if self.person not in self.game.up(state):
            return None
        if vehicle is None:
            return (
                (picture.draw(state), muted("Stand up before you walk."))
                if person.prone
                else self._walk(state, person)
            )
        if not (person.sits(Seat.DRIVER) and vehicle.working) or vehicle.stage == "moved":
            return None
        if self._steering is None or self._steering[0] != state:
            self._steering = state, Steering(state, vehicle, lambda _: None)
        steering = self._steering[1]
        lights, ghost = steering.layers()
        near = picture.close_up(state, picture.focus(state, person))
        board = picture.draw(state, near, under=lights, over=ghost, on_tap=at_point(steering.tap))
        move = Drive(vehicle.id, steering.route.path)
        planned = PlayerKnowledge(self.game, state, person.id).honest(
            offer(state, move, "Drive", places.POINTS)
        )
        if planned.refusal:
            return board, (steering.pad(), offer_card(planned))
        weave = Drive(vehicle.id, move.path, evasive=True)
        evade = button("Drive evasively", partial(self.take, "Drive evasively", weave))
        extra = muted(steering.summary()), not refusal(state, weave) and row(evade)
        return board, (steering.pad(), self.card(planned, extra))

    def _walk(self, state: Encounter, person: Person) -> tuple[Child, Child]:
        """A tap only picks the tile, since a player cannot undo a slip of the finger."""
        if self._goal is None or self._goal[0] != state:
            across = Number("Column", person.x, 1, state.columns)
            down = Number("Row", person.y, 1, state.rows)
            across.kept = down.kept = ()
            self._goal = state, across, down
        _, across, down = self._goal

        def tap(x: float, y: float) -> None:
            across.value = max(1, min(floor(x), state.columns))
            down.value = max(1, min(floor(y), state.rows))

        tile = across.value, down.value
        near = picture.close_up(state, (person.x, person.y))
        board = picture.draw(state, near, over=picture.cursor(tile), on_tap=at_point(tap))
        walk = Place(person.id, *tile)
        step: Child = row(button("Walk there", partial(self.take, "Walk", walk), look="primary"))
        if tile == (person.x, person.y):
            step = muted("Tap a tile to walk to. These rules set no pace, so keep it fair.")
        elif blocked := refusal(state, walk):
            step = muted(blocked.reason)
        return board, (fields(across, down), step)


def _to_the_edge(state: Encounter, vehicle: Vehicle) -> Child:
    edge = state.settings.exit_edge
    across = edge in ("east", "west")
    at, span = (vehicle.x, state.columns) if across else (vehicle.y, state.rows)
    left = span - at if edge in ("east", "south") else at - 1
    return meter(f"{vehicle.name} to the {edge} edge", span - left, span, counted(left, "tile"))


class Setup(OnARoad[Encounter]):
    usual = "Car"
    pace_at_first = Speed.MEDIUM
    gaps = "Gap, in tiles", 3, 12
    paces = {speed.value: speed for speed in Speed}  # noqa: RUF012 - typed as a Mapping
    tunable = ("athletics", "weapon_dice")
    hurts = ("prone",)

    def posed(self, vehicle: Vehicle, ahead: bool) -> Vehicle:
        x = _START + ahead * (self.gap.value + vehicle.length)
        return replace(vehicle, speed=self.pace.value, x=x, y=_LANE)

    def begun(self, state: Encounter) -> Encounter:
        return replace(state, turn=YOU)
