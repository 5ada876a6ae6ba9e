"""Carrying out the consequences in which terrain rows are written."""

from dataclasses import dataclass

from chaselib.core.text.mentions import resolved
from chaselib.lattice import places
from chaselib.lattice.data.terrain import (
    ZONE,
    Check,
    Consequence,
    Finish,
    Harm,
    Injury,
    Prompt,
    Timer,
    Who,
    describe,
)
from chaselib.lattice.data.track import Side
from chaselib.lattice.rules.endings import propose, take_out
from chaselib.lattice.rules.harm import body_save, hit, hurt_1d6
from chaselib.lattice.rules.pools import Attempt, pilot_pool
from chaselib.lattice.rules.scene import Scene
from chaselib.lattice.state.chase import Chase, End, Ending
from chaselib.lattice.state.effects import Effect, Kind
from chaselib.lattice.state.vehicles import Status, Vehicle

DETOUR, BREAK_OFF = "Go around", "Break off"


@dataclass(frozen=True)
class Cause:
    """What the consequences come from, and its place in the book."""

    name: str
    rule: str


def suffer(scene: Scene, key: str, consequences: tuple[Consequence, ...], cause: Cause) -> None:
    """Carry out consequences with the vehicle `key` as their `SELF`."""
    for each in consequences:
        vehicle = scene.state.vehicle(key)
        match each:
            case Timer():
                _start(scene, vehicle, each, cause)
            case Harm(dice, condition):
                amount = scene.damage(vehicle.ref, "Structural damage taken", dice) if dice else 0
                hit(scene, key, amount, collision=True, also=condition)
            case Injury() if vehicle.driver:
                hurt_1d6(scene, vehicle.driver, cause.rule)
            case Check():
                for tested in those_named(scene.state, vehicle, each.who):
                    _check(scene, tested, each, cause)
            case Prompt():
                scene.log(f"{vehicle.ref}: {describe((each,))}", cause.rule, kind="prompt")
            case Finish(kind):
                _finish(scene, vehicle, kind, cause)


def breaks_off(scene: Scene, user: Vehicle, cause: Cause) -> bool:
    """Ask if the rival Lead gives up rather than go around. True if that leaves nobody."""
    rival = scene.state.lead(user.side.rival)
    if rival is None:
        return False
    text = f"{cause.name}: go around it, or give up?"
    if scene.ask(rival.ref, text, DETOUR, BREAK_OFF) == DETOUR:
        return False
    take_out(scene, rival, Status.STOPPED, End.STOPPED, f"{rival.ref} breaks off.", cause.rule)
    return not scene.state.running(rival.side)


def those_named(chase: Chase, user: Vehicle, who: Who) -> list[Vehicle]:
    if who is Who.EVERY_VEHICLE:
        return [v for v in chase.vehicles if v.running and not chase.sits_out(v)]
    rival = chase.lead(user.side.rival)
    own = [] if who is Who.RIVAL else [user]
    return [*own, rival] if rival and who is not Who.SELF else own


def timer_effect(chase: Chase, user: Vehicle, timer: Timer, source: str) -> Effect:
    side = {Who.SELF: user.side, Who.RIVAL: user.side.rival}.get(timer.who)
    own = user.id if timer.who is Who.OWN_VEHICLE else None
    return Effect(timer.kind, source, timer.length(chase.settings), side, own, timer.only)


def _start(scene: Scene, user: Vehicle, timer: Timer, cause: Cause) -> None:
    effect = timer_effect(scene.state, user, timer, resolved(cause.name)[0])
    scene.start(effect)
    holder = user.ref if effect.vehicle else f"the {effect.side}'s side" if effect.side else ""
    ruling = "terrain-timing" if timer.turns == ZONE else "durations"
    ruling = "hold-position" if timer.kind is Kind.STALL else ruling
    scene.log(f"{cause.name}: {timer.told(holder, scene.state.settings)}.", cause.rule, ruling)


def _check(scene: Scene, vehicle: Vehicle, check: Check, cause: Cause) -> None:
    if not check.only.includes(vehicle):
        return
    driver = vehicle.driver
    if driver is None:
        passed = False
    elif check.roll == "Body Save":
        passed = body_save(scene, driver, cause.rule, check.threshold)
    else:
        attempt = Attempt(pilot_pool(scene.state, driver, vehicle), check.threshold, "Gets through")
        passed = bool(scene.test(driver, cause.name, attempt, cause.rule, "terrain-timing"))
    if not passed:
        suffer(scene, vehicle.id, (check.otherwise,), cause)


def _finish(scene: Scene, vehicle: Vehicle, kind: End, cause: Cause) -> None:
    if kind is End.DETAINED:
        take_out(
            scene, vehicle, Status.DETAINED, kind, f"The HIA detains {vehicle.ref}.", cause.rule
        )
    elif vehicle.side is Side.QUARRY:
        reason = "The quarry wins asylum. To follow would start an international incident."
        propose(scene, Ending.reached(kind, Side.QUARRY, reason, places.BORDER))
    else:
        scene.log("Asylum is no use to a pursuer.", cause.rule, "rows-for-pursuers")
