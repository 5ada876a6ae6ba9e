"""What the GM does out of turn: outside hits, called tests, ailments, comings and goings."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Annotated

from chaselib.core.dice.terms import Sum
from chaselib.core.errors import Refusal, whole_number
from chaselib.core.records.schema import MAX_NAME_LENGTH, MAX_VEHICLES, Bounds
from chaselib.core.text.mentions import concerning, typed
from chaselib.persona import places
from chaselib.persona.data.injuries import Injury, Location
from chaselib.persona.rules import crashes, ground, harm, knockdown, targets
from chaselib.persona.rules.attacks import rider_or_mount
from chaselib.persona.rules.checks import target
from chaselib.persona.rules.limits import helpless, no_driving, no_room
from chaselib.persona.rules.mounts import ridden_by
from chaselib.persona.rules.scene import Action, Scene
from chaselib.persona.state.encounter import MAX_CREATURES, MAX_SCENERY, Encounter
from chaselib.persona.state.profiles import MAX_AILMENTS, Body, Creature, Thing, Vehicle
from chaselib.persona.state.wounds import Wounds


class Hit(Action):
    """A hit worked out at the table. Given `wounds`, the assumed conversion is not used."""

    target: str
    damage: Annotated[int, Bounds(0, 999)] = 0
    location: Location | None = None
    wounds: Wounds | None = None
    place = places.WOUNDS

    def label(self, state: Encounter) -> str:
        return f"Hit {state.find(self.target, Body).name}"

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        body = state.find(self.target, Body)
        if not body.alive:
            yield Refusal(f"{body.name} has no wounds left to lose.", places.WOUNDS)

    def perform(self, scene: Scene) -> None:
        body = scene.state.find(self.target, Body)
        if isinstance(body, Creature):
            struck = body if self.wounds else rider_or_mount(scene, body)
            harm.hit_creature(scene, struck.id, self.damage, typed=self.wounds)
        else:
            crashes.strike(scene, body.id, self.damage, self.location, typed=self.wounds)


class Operate(Action):
    """A test that the GM calls for, such as a jump or a patch of oil. Mounts never spin."""

    who: str
    advantages: int = 0
    place = places.OPERATE

    def label(self, state: Encounter) -> str:
        return "Operate test"

    def test(self, state: Encounter) -> Sum:
        who = state.creature(self.who)
        vehicle, count = state.mover(who), whole_number("Advantages", self.advantages, -9, 9)
        if isinstance(vehicle, Vehicle):
            return targets.operate(who, vehicle, state.settings, ("situation", count))
        ridden_by(state, self.who)
        return targets.mounted(who, state.settings, ("situation", count))

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        who = state.creature(self.who)
        yield from helpless(state, who)
        if isinstance(vehicle := state.mover(who), Vehicle):
            yield from no_driving(who, vehicle)

    def can_spin(self, state: Encounter) -> bool:
        vehicle = state.mover(state.creature(self.who))
        return isinstance(vehicle, Vehicle) and not vehicle.spun

    def perform(self, scene: Scene) -> None:
        who = scene.state.creature(self.who)
        degrees = scene.test(who, "Operate test", self.test(scene.state), places.OPERATE)
        vehicle = scene.state.mover(who)
        if isinstance(vehicle, Vehicle):
            crashes.spin_if_failed(scene, vehicle.id, degrees)


class Afflict(Action):
    """Test against an ailment. A rider and their mount share one roll, and its result."""

    target: str
    ailment: str
    mental: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        whole_number(
            "The length of an ailment's name", len(self.ailment.strip()), 1, MAX_NAME_LENGTH
        )

    def _sufferers(self, state: Encounter) -> list[Body]:
        body = state.find(self.target, Body)
        partner = state.mount_of(body) or state.operator(body)
        return [body, partner] if partner and isinstance(body, Creature) else [body]

    def label(self, state: Encounter) -> str:
        return f"Resist {self.ailment.strip()}"

    def rule(self, state: Encounter) -> str:
        return places.SHARED_AILMENTS if len(self._sufferers(state)) > 1 else places.AILMENTS

    def test(self, state: Encounter) -> Sum:
        sufferers, settings = self._sufferers(state), state.settings
        edge = ("ailment", settings.ailment_advantages)
        if not isinstance(vehicle := sufferers[0], Vehicle):
            best = max(body.skills.resistance for body in sufferers if isinstance(body, Creature))
            return target("Resistance", best, settings, edge)
        if settings.vehicle_resistance is not None:
            return target("Resistance", settings.vehicle_resistance, settings, edge)
        cracks = ("Structural Damage", -vehicle.injuries.count(Injury.STRUCTURAL_DAMAGE))
        return target("Toughness", vehicle.toughness_now, settings, cracks, edge)

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        if self.mental and isinstance(state.find(self.target, Body), Vehicle):
            yield Refusal("A vehicle has no mind to afflict.", places.AILMENTS)

    def perform(self, scene: Scene) -> None:
        state, ailment = scene.state, self.ailment.strip()
        sufferers, rule = self._sufferers(state), self.rule(state)
        why, veiled = f"resisting {typed(ailment)}", "resisting an ailment"
        if scene.test(sufferers[0], why, self.test(state), rule, "ailments", veiled=veiled) > 0:
            return
        for body in sufferers:
            ailments = tuple(dict.fromkeys((*body.ailments, ailment)))
            scene.update(body.id, ailments=ailments[-MAX_AILMENTS:])
            scene.log(f"{body.ref} suffers {typed(ailment)}.", rule)
            scene.confide(body.id)


class Topple(Action):
    """An attack makes a mount fall, as Knockdown may, and its rider is thrown."""

    rider: str
    place = places.THROWN

    def label(self, state: Encounter) -> str:
        return f"{ridden_by(state, self.rider).name} falls"

    def test(self, state: Encounter) -> Sum:
        return targets.leaping(state.creature(self.rider), state.settings)

    def perform(self, scene: Scene) -> None:
        knockdown.fell(scene, ridden_by(scene.state, self.rider))


class Right(Action):
    """Put a flipped vehicle back on its wheels."""

    vehicle: str
    place = places.OUT_OF_CONTROL

    def label(self, state: Encounter) -> str:
        return f"Right {state.vehicle(self.vehicle).name}"

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        if not (vehicle := state.vehicle(self.vehicle)).flipped:
            yield Refusal(f"{vehicle.name} is not on its roof.", places.OUT_OF_CONTROL)

    def perform(self, scene: Scene) -> None:
        name = scene.state.vehicle(self.vehicle).ref
        scene.update(self.vehicle, flipped=False)
        scene.log(f"{name} is the right way up.", places.OUT_OF_CONTROL, "flips")


class Add(Action):
    """Bring things into the scene, each at the nearest clear spot or in the first free seat."""

    things: tuple[Thing, ...]
    place = places.PROFILES

    def label(self, state: Encounter) -> str:
        return f"Add {_names(self.things)}"

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        for thing in self.things:
            if isinstance(thing, Creature) and thing.aboard and thing.aboard in state:
                yield from no_room(state, state.mover(thing))

    def perform(self, scene: Scene) -> None:
        for thing in self.things:
            scene.state = _with(scene.state, thing)
            scene.log(f"{thing.ref} joins the scene.", places.PROFILES)


def _with(state: Encounter, thing: Thing) -> Encounter:
    if isinstance(thing, Creature) and thing.aboard:
        thing = replace(thing, seat=state.free_seat(state.mover(thing)))
    else:
        thing = replace(thing, at=ground.room_near(state, thing, thing.at))
    if isinstance(thing, Vehicle):
        whole_number("The number of vehicles", len(state.vehicles) + 1, 0, MAX_VEHICLES)
        return replace(state, vehicles=(*state.vehicles, thing))
    if isinstance(thing, Creature):
        whole_number("The number of people and mounts", len(state.creatures) + 1, 0, MAX_CREATURES)
        return replace(state, creatures=(*state.creatures, thing))
    whole_number("The amount of scenery", len(state.scenery) + 1, 0, MAX_SCENERY)
    return replace(state, scenery=(*state.scenery, thing))


class Remove(Action):
    """Take something out of the scene, with everyone aboard but the players' characters."""

    id: str
    place = places.PROFILES

    def _company(self, state: Encounter) -> list[Creature]:
        return [c for c in state.occupants(state.find(self.id, Thing)) if not c.player]

    def label(self, state: Encounter) -> str:
        name, company = state.find(self.id, Thing).name, self._company(state)
        return f"Remove {name}, with {_names(company)}" if company else f"Remove {name}"

    def perform(self, scene: Scene) -> None:
        thing, company = scene.state.find(self.id, Thing), self._company(scene.state)
        text = f"{concerning(*(who.id for who in company))}{thing.ref} leaves the scene"
        scene.log(f"{text}, with {_names(company)}." if company else f"{text}.", places.PROFILES)
        for who in scene.state.occupants(thing):
            if who.player:
                harm.set_down(scene, who)
                scene.log(f"{who.ref} stays behind, on foot.", places.PROFILES)
        state, gone = scene.state, {self.id, *(who.id for who in company)}
        scene.state = replace(
            state,
            vehicles=tuple(v for v in state.vehicles if v.id not in gone),
            creatures=tuple(c for c in state.creatures if c.id not in gone),
            scenery=tuple(thing for thing in state.scenery if thing.id not in gone),
        )


def _names(things: Iterable[Thing]) -> str:
    return ", ".join(thing.name for thing in things)
