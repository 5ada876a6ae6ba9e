"""Toys for everyone else aboard: a passenger's choices, and a convoy's shared slots."""

from dataclasses import replace
from functools import partial

from chaselib.core.history import History
from chaselib.lattice import CREWS, Chase, Person, new_vehicle
from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import STANDARD, STRIKE_RUNNER
from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.data.weapons import Aim
from chaselib.lattice.engine import refusal
from chaselib.lattice.rules.economy import allowance
from chaselib.lattice.rules.summary import slots
from chaselib.lattice.rules.turn import next_turn
from chaselib.lattice.samples.staging import DRIVER, car, duel, mid_turn
from chaselib.lattice.state.vehicles import Vehicle
from chasewidgets.lattice.board.road import chase_road
from chasewidgets.lattice.toys.drill import Drill
from chasewidgets.lattice.toys.own import seated, shooting
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice
from chasewidgets.ui.layout import badge, callout, fields, meter, muted, row, rule_link
from chasewidgets.ui.markup import Child, Node, el

_JAX = replace(CREWS["couriers"].people[1], technical=2)
_YOU, _THEM = f"{Side.QUARRY}.{_JAX.id}", Side.PURSUER.value
_DEEDS: dict[str, act.Action] = {
    "Shoot their car": act.Shoot(_YOU, _THEM),
    "Shoot their driver": act.Shoot(_YOU, f"{_THEM}.{DRIVER.id}"),
    "Shoot a tire": act.Shoot(_YOU, _THEM, Aim.TIRE),
    "Shoot the engine": act.Shoot(_YOU, _THEM, Aim.ENGINE),
    "Throw a Breaching Charge": act.ThrowCharge(_YOU, _THEM),
    "Wage Network Warfare": act.NetworkWarfare(_YOU),
    "Disrupt their electronics": act.Disrupt(_YOU, _THEM),
    "Jump aboard": act.Board(_YOU, _THEM),
    "Assist your driver": act.Assist(_YOU),
}


class PassengerSeat(Drill):
    name = "lattice-passenger"

    def __init__(self) -> None:
        self.position = Choice("Position", TRACK, Position.NEAR, on_change=self.restart)
        self.deed = Choice("You want to", _DEEDS, _DEEDS["Shoot a tire"], on_change=self.restart)
        super().__init__(shooting)

    def scene(self) -> Chase:
        coupe = car(Side.QUARRY, STANDARD, DRIVER, _JAX, name="Coupe")
        return seated(self.own, mid_turn(duel(self.position.value, coupe)), _YOU)

    def view(self) -> Child:
        chase, deed = self.staged(), self.deed.value
        why_not, roll = refusal(chase, deed), deed.attempt(chase)
        go = button("Do it", partial(self.try_afresh, self.deed.text, deed), look="primary")
        return (
            chase_road(chase),
            fields(self.deed, self.position),
            callout(why_not.reason, " ", rule_link(why_not.rule), tone="warn")
            if why_not
            else el("div.lattice-press", go, el("span.terms", str(roll or "No roll is needed."))),
            self.outcome()
            or muted(f"You are {chase.person(_YOU).name}, a passenger in the Coupe."),
            self.own,
        )


def _gunners(key: str, name: str, *gunners: str) -> Vehicle:
    crew = (Person(gunner.lower(), gunner, precision=2) for gunner in gunners)
    model = STRIKE_RUNNER if key == "runner" else STANDARD
    return new_vehicle(key, model, Side.PURSUER, (DRIVER, *crew), name)


class ConvoyDrill(Drill):
    name = "lattice-convoy"

    def __init__(self) -> None:
        super().__init__(shooting)

    def scene(self) -> Chase:
        pack = (
            _gunners("runner", "Strike Runner", "Ash"),
            _gunners("sedan", "Sedan", "Brill", "Cato"),
            _gunners("van", "Van", "Dov"),
        )
        chase = Chase((car(Side.QUARRY, name="Coupe"), *pack), Position.NEAR)
        return seated(self.own, mid_turn(chase), "sedan.brill")

    def view(self) -> Child:
        chase = self.session.state
        coupe = chase.vehicle(Side.QUARRY)
        ours = {allowance(chase, vehicle) for vehicle in chase.running(Side.PURSUER)}
        allowances = (s for s in slots(chase) if s.name in ours)
        return (
            chase_road(chase),
            el(
                "div.prospects",
                meter(coupe.name, coupe.health, coupe.build.model.health),
                (meter(f"{s.name}: slots used", s.used, s.limit) for s in allowances),
            ),
            el("div.lattice-convoy", map(self._vehicle, chase.running(Side.PURSUER))),
            row(
                button("Next Turn", self._next_turn, disabled=bool(chase.ending)),
                button("Wreck the Lead", self._wreck, disabled=bool(chase.ending)),
                button("Start again", self.restart, look="quiet"),
            ),
            self.outcome() or muted("You have four gunners. How many can fire, and in what order?"),
            self.own,
        )

    def _vehicle(self, vehicle: Vehicle) -> Node:
        role = badge("Lead", "accent") if self.session.state.is_lead(vehicle) else badge("Support")
        shots = (
            button(
                f"{gunner.name} fires",
                partial(self.act, "A shot", act.Shoot(gunner.id, Side.QUARRY.value)),
            )
            for gunner in vehicle.crew[1:]
        )
        return el("div.row", el("span", el("b", vehicle.name), " ", role), row(shots))

    def _next_turn(self) -> None:
        self.session.load(History(mid_turn(next_turn(self.session.state))))
        self.announce("A new Turn, with every slot free.")

    def _wreck(self) -> None:
        if lead := self.session.state.lead(Side.PURSUER):
            self.act("The Lead is wrecked", act.Damage(lead.id, lead.health))
