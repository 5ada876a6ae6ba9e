"""What it takes to get off a mount or out of a vehicle, wherever one is going next."""

from collections.abc import Iterator

from chaselib.core.dice.terms import Sum
from chaselib.core.errors import Refusal
from chaselib.persona import places
from chaselib.persona.rules import harm, targets
from chaselib.persona.rules.limits import no_jump, no_move
from chaselib.persona.rules.scene import Scene
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Creature, Vehicle


def takes_move(state: Encounter, who: Creature) -> bool:
    mount = state.mount_of(who)
    return mount is not None and mount.stampede is None


def test(state: Encounter, who: Creature) -> Sum | None:
    """A moving vehicle takes Balance, and a stampede a leap."""
    carrier = state.mover(who)
    if isinstance(carrier, Vehicle):
        return targets.balance(who, carrier, state.settings) if carrier.last_move else None
    mount = state.mount_of(who)
    return targets.leaping(who, state.settings) if mount and mount.stampede is not None else None


def refusals(state: Encounter, who: Creature) -> Iterator[Refusal]:
    if takes_move(state, who):
        yield from no_move(who)
    if test(state, who):
        yield from no_jump(who)


def leave(scene: Scene, who: Creature) -> bool:
    """They end up on the ground either way. Returns whether it went cleanly."""
    state = scene.state
    carrier, target = state.mover(who), test(state, who)
    if carrier is who:
        return True
    if isinstance(carrier, Creature) and target:
        clean = harm.throw(scene, who, carrier)
    elif isinstance(carrier, Creature):
        harm.set_down(scene, who)
        scene.update(who.id, moved=True)
        scene.log(f"{who.ref} gets off {carrier.ref}.", places.MOUNTING)
        clean = True
    else:
        clean = not target or jumps(scene, who, "jumping out", target)
        out_of_vehicle(scene, who, clean=clean)
    if not clean:
        scene.update(who.id, slipped=True)
    return clean


def jumps(scene: Scene, who: Creature, why: str, target: Sum) -> bool:
    return scene.test(who, why, target, places.CREW, *scene.bent("jump-penalties")) > 0


def out_of_vehicle(scene: Scene, who: Creature, *, clean: bool) -> None:
    vehicle = scene.state.vehicle(who.aboard or "")
    harm.set_down(scene, who)
    scene.log(f"{who.ref} is out of {vehicle.ref}.", places.CREW)
    if not clean and vehicle.last_move:
        harm.fall(scene, who, vehicle.last_move, places.CREW, "moving-vehicles")
