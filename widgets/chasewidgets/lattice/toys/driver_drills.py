"""Toys for the driver's seat: try a maneuver, wreck a car, play a last Turn."""

from dataclasses import replace
from typing import NamedTuple

from chaselib.lattice import Chase
from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import GHOST, HEAVY, STANDARD
from chaselib.lattice.data.conditions import CONDITIONS, health_marks
from chaselib.lattice.data.maneuvers import MANEUVERS, Maneuver
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.rules.move import lead_pool
from chaselib.lattice.rules.summary import stakes
from chaselib.lattice.samples.staging import DRIVER, car, duel
from chaselib.lattice.state.chase import Feature
from chasewidgets.lattice.board.road import chase_road
from chasewidgets.lattice.builder.menus import VehicleMenu
from chasewidgets.lattice.toys.drill import Drill
from chasewidgets.lattice.toys.own import seated
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Slider, Toggle
from chasewidgets.ui.layout import badge, callout, fields, meter, muted, row, stat
from chasewidgets.ui.markup import Child, el

_FLEEING = f"{Side.QUARRY}.{DRIVER.id}"


class ManeuverDrill(Drill):
    name = "lattice-maneuver"

    def __init__(self) -> None:
        self.maneuver = Choice(
            "Maneuver", Maneuver, Maneuver.HARD_BRAKE, look="tabs", on_change=self._choose
        )
        starts = MANEUVERS[self.maneuver.value].positions
        self.start = Choice("Declared at", starts, Position.NEAR, on_change=self.restart)
        super().__init__()

    def scene(self) -> Chase:
        heavy = MANEUVERS[self.maneuver.value].threshold is None
        pursuer = car(Side.PURSUER, HEAVY, name="Heavy Transport") if heavy else None
        chase = replace(duel(self.start.value, None, pursuer), features=(Feature("An alley"),))
        return seated(self.own, chase, f"{self._side()}.{DRIVER.id}")

    def view(self) -> Child:
        return (
            self.maneuver,
            chase_road(self.session.state),
            fields(self.start, button("Try it", self._try, look="primary")),
            self.outcome()
            or muted(f"The {self._side()} gives up the roll to try it. The rival just drives."),
            self.own,
        )

    def _side(self) -> Side:
        return MANEUVERS[self.maneuver.value].side or Side.QUARRY

    def _choose(self) -> None:
        self.start.offer(MANEUVERS[self.maneuver.value].positions)
        self.restart()

    def _try(self) -> None:
        maneuver, side = self.maneuver.value, self._side()
        move = act.MovePhase(**{side.value: act.Declaration(maneuver)})
        self.try_afresh(maneuver.label, move, act.Perform(f"{side}.{DRIVER.id}", maneuver))


class CrashTest(Drill):
    name = "lattice-crash-test"

    def __init__(self) -> None:
        self.vehicle = VehicleMenu("Vehicle", "Standard car", self.restart)
        self.amount = Slider("Damage", 6, 1, 20)
        self.collision = Toggle("It is a collision")
        super().__init__()

    def scene(self) -> Chase:
        return seated(self.own, duel(Position.FAR, self.vehicle.car(Side.QUARRY)), _FLEEING)

    def view(self) -> Child:
        chase = self.session.state
        vehicle, pool = chase.vehicle(Side.QUARRY), lead_pool(chase, Side.QUARRY)
        full, conditions = vehicle.build.model.health, vehicle.conditions()
        half, quarter = health_marks(full)
        return (
            fields(self.vehicle, self.amount, self.collision),
            row(
                button("Hit it", self._hit, look="primary", disabled=not vehicle.running),
                button("New car", self.restart, look="quiet"),
            ),
            meter("Structural Health", vehicle.health, full),
            row(
                stat(f"{pool.size}D" if pool else "Out", "in the Move Phase"),
                (
                    badge(c.label, "bad" if CONDITIONS[c].penalty > 1 else "warn")
                    for c in conditions
                ),
            ),
            el("span.terms", str(pool)) if pool else None,
            self.outcome()
            or muted(f"Watch what happens as it falls to {half}, and then to {quarter}."),
            self.own,
        )

    def _hit(self) -> None:
        self.act("A hit", act.Damage(Side.QUARRY.value, self.amount.value, self.collision.value))


class _Cliffhanger(NamedTuple):
    chase: Chase
    pursuer_tries: Maneuver | None = None


def _cliffhangers() -> dict[str, _Cliffhanger]:
    hauler = car(
        Side.PURSUER, HEAVY, replace(DRIVER, name="Hauler", pilot=4), name="Heavy Transport"
    )
    ghost, coupe = car(Side.QUARRY, GHOST, name="Ghost"), car(Side.QUARRY, name="Coupe")
    battered = replace(coupe, health=4)
    slumped = car(Side.QUARRY, STANDARD, replace(DRIVER, health=0), name="Coupe")
    return {
        "Almost away": _Cliffhanger(duel(Position.SEPARATED)),
        "A Ghost": _Cliffhanger(duel(Position.DISTANT, ghost)),
        "Boxed in": _Cliffhanger(duel(Position.CONTACT, coupe, hauler), Maneuver.FORCED_STOP),
        "Falling apart": _Cliffhanger(duel(Position.CONTACT, battered, hauler), Maneuver.RAM),
        "No driver": _Cliffhanger(duel(Position.NEAR, slumped)),
    }


class LastTurn(Drill):
    name = "lattice-last-turn"

    def __init__(self) -> None:
        self.moment = Choice[_Cliffhanger](
            "The scene", _cliffhangers(), look="tabs", on_change=self.restart
        )
        super().__init__()

    def scene(self) -> Chase:
        chase = self.moment.value.chase
        return seated(self.own, chase, _FLEEING) if chase.person(_FLEEING).can_drive else chase

    def view(self) -> Child:
        chase = self.session.state
        verdict = chase.ending.reason if chase.ending else "The chase goes on. Try that Turn again?"
        return (
            self.moment,
            chase_road(chase),
            row(button("Play the Turn", self._play, look="primary")),
            callout(el("b", verdict)) if self.session.history.done else None,
            self.outcome() or muted(" ".join(stakes(chase))),
            self.own,
        )

    def _play(self) -> None:
        move = act.MovePhase(pursuer=act.Declaration(self.moment.value.pursuer_tries))
        self.try_afresh("The Turn", move, act.EndTurn())
