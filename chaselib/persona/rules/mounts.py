"""Getting on and off a mount, and staying on one that stampedes."""

from collections.abc import Iterator

from chaselib.core.dice.terms import Sum
from chaselib.core.errors import InputError, Refusal
from chaselib.persona import places
from chaselib.persona.rules import harm, leaving, targets
from chaselib.persona.rules.limits import no_boarding, no_jump, no_move, out_of_turn
from chaselib.persona.rules.moving import walk
from chaselib.persona.rules.scene import Action, Scene
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import Route
from chaselib.persona.state.profiles import Creature


def ridden_by(state: Encounter, who: str) -> Creature:
    rider = state.creature(who)
    mount = state.mount_of(rider)
    if mount is None:
        raise InputError(f"{rider.name} is not on a mount.")
    return mount


def _leaps(scene: Scene, who: Creature, mount: Creature) -> bool:
    """The test that makes mounting or dismounting free. A fumble ends on the ground."""
    target = targets.leaping(who, scene.settings)
    degrees = scene.test(who, "leaping", target, places.MOUNTING)
    if degrees <= -scene.settings.fumble:
        if who.aboard:
            harm.set_down(scene, who)
        text = f"{who.ref} fumbles and lands hard beside {mount.ref}. Decide what it costs."
        scene.log(text, places.MOUNTING, "fumbles", kind="prompt")
    elif degrees < 0:
        place = "is stuck on" if who.aboard else "fails to get on"
        scene.log(f"{who.ref} {place} {mount.ref}.", places.MOUNTING)
    if degrees < 0:
        scene.update(who.id, slipped=True)
    return degrees > 0


class MountUp(Action):
    """Get on with the Move, or for free with a `leap`."""

    who: str
    mount: str
    leap: bool = False
    place = places.MOUNTING

    def label(self, state: Encounter) -> str:
        name = state.creature(self.mount).name
        return f"Leap onto {name} (free)" if self.leap else f"Mount {name} (Move)"

    def test(self, state: Encounter) -> Sum | None:
        who = state.creature(self.who)
        return leaving.test(state, who) or (
            targets.leaping(who, state.settings) if self.leap else None
        )

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        who, mount = state.creature(self.who), state.creature(self.mount)
        if who.rideable or not mount.rideable:
            raise InputError(f"{who.name} cannot ride {mount.name}.")
        if who.aboard == mount.id:
            raise InputError(f"{who.name} is already riding {mount.name}.")
        yield from out_of_turn(state, who)
        yield from no_boarding(state, who, mount, places.MOUNTING)
        yield from leaving.refusals(state, who)
        if self.leap:
            yield from no_jump(who)
            return
        yield from no_move(who)
        if mount.stampede is not None:
            yield Refusal("The only way onto a stampede is to leap.", places.STAMPEDE)
        if leaving.takes_move(state, who):
            yield Refusal("Getting off takes one Move, and getting on another.", places.MOUNTING)

    def perform(self, scene: Scene) -> None:
        if not leaving.leave(scene, scene.state.creature(self.who)):
            return
        who, mount = scene.state.creature(self.who), scene.state.creature(self.mount)
        if self.leap and not _leaps(scene, who, mount):
            return
        for ousted in scene.state.occupants(mount):
            harm.set_down(scene, ousted)
        harm.carry(scene, who, mount.id)
        scene.update(who.id, moved=who.moved or not self.leap)
        scene.log(f"{who.ref} is riding {mount.ref}.", places.MOUNTING)


class Dismount(Action):
    """Get off with the Move, or for free with a `leap`. Leaving a stampede risks a long fall."""

    who: str
    leap: bool = False

    def _stampeding(self, state: Encounter) -> bool:
        return ridden_by(state, self.who).stampede is not None

    def label(self, state: Encounter) -> str:
        if not self.leap:
            return "Dismount (Move)"
        return "Leap to safety" if self._stampeding(state) else "Leap off (free)"

    def rule(self, state: Encounter) -> str:
        return places.STAMPEDE if self._stampeding(state) else places.MOUNTING

    def test(self, state: Encounter) -> Sum | None:
        return targets.leaping(state.creature(self.who), state.settings) if self.leap else None

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        who = state.creature(self.who)
        yield from out_of_turn(state, who)
        if self._stampeding(state) and not self.leap:
            yield Refusal("The only way off a stampede is to leap.", places.STAMPEDE)
        yield from no_jump(who) if self.leap else no_move(who)

    def perform(self, scene: Scene) -> None:
        who, mount = scene.state.creature(self.who), ridden_by(scene.state, self.who)
        if self.leap and mount.stampede is not None:
            leaving.leave(scene, who)
        elif not self.leap or _leaps(scene, who, mount):
            harm.set_down(scene, who)
            scene.update(who.id, moved=who.moved or not self.leap)
            scene.log(f"{who.ref} gets off {mount.ref}.", places.MOUNTING)


class Soothe(Action):
    """The free test that can end a stampede, at the start of the rider's turn."""

    who: str
    place = places.STAMPEDE

    def label(self, state: Encounter) -> str:
        return f"Soothe {ridden_by(state, self.who).name} (free)"

    def test(self, state: Encounter) -> Sum:
        return targets.soothe(state.creature(self.who), state.settings)

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        who, mount = state.creature(self.who), ridden_by(state, self.who)
        yield from out_of_turn(state, who)
        if mount.stampede is None:
            yield Refusal(f"{mount.name} is calm.", places.STAMPEDE)
        if who.tried_soothing or who.moved or who.acted:
            yield Refusal("A rider gets one try, at the start of the turn.", places.STAMPEDE)

    def perform(self, scene: Scene) -> None:
        who, mount = scene.state.creature(self.who), ridden_by(scene.state, self.who)
        scene.update(who.id, tried_soothing=True)
        if scene.test(who, f"soothing {mount.ref}", self.test(scene.state), places.STAMPEDE) > 0:
            scene.update(mount.id, stampede=None)
            scene.log(f"{mount.ref} calms down.", places.STAMPEDE)


def stampede(scene: Scene, mount: Creature) -> None:
    scene.update(mount.id, moved=True)
    scene.log(f"{mount.ref} stampedes on.", places.STAMPEDE, "stampede-pace")
    end = mount.at.step(mount.stampede or 0, mount.speed * scene.settings.stampede_pace)
    walk(scene, mount, Route(mount.at, end))
