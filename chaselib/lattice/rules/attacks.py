"""Gunfire and melee, at people and at vehicles."""

from __future__ import annotations

from chaselib.core.errors import InputError, Refusal
from chaselib.lattice import places
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.data.track import Position
from chaselib.lattice.data.weapons import CALLED_SHOTS, Aim, shot_threshold, weapon_damage
from chaselib.lattice.rules.dice import Pool
from chaselib.lattice.rules.economy import (
    did,
    refuse_beyond,
    refuse_cost,
    refuse_outward,
    refuse_slot,
    refuse_target,
    slot_for,
    supports,
)
from chaselib.lattice.rules.harm import hit, hurt
from chaselib.lattice.rules.pools import FOCUSED, Attempt, Mark, melee_pool, precision_pool
from chaselib.lattice.rules.scene import InTurn, Scene
from chaselib.lattice.settings import Settings
from chaselib.lattice.state.chase import Chase, Cost, Tag
from chaselib.lattice.state.effects import Kind
from chaselib.lattice.state.people import Person, Seat
from chaselib.lattice.state.vehicles import Vehicle

_HITS = "misses", "hits"
_PLAIN, _PRIMARY, _REACH = Aim.PLAIN, Cost.PRIMARY, Position.DISTANT
_LEANED_OUT, _SCREENED = Tag.LEANED_OUT, Kind.SCREENED


def has_cover(chase: Chase, person: Person, vehicle: Vehicle) -> bool:
    return vehicle.build.model.cover and not did(chase, person, _LEANED_OUT)


def _focused(chase: Chase, person: Person, vehicle: Vehicle, target: str) -> bool:
    """Whether a Support is firing on what another Support has fired on this Turn."""
    for act in chase.acts:
        if act.support and act.target == target and act.vehicle != vehicle.id:
            return supports(chase, person, vehicle)
    return False


def shot_pool(chase: Chase, person: Person, vehicle: Vehicle, key: str, target: Vehicle) -> Pool:
    """For a shot at whatever has this id, which is `target` or is aboard it."""
    if target is vehicle:
        return precision_pool(person, chase.settings)
    hampered = chase.sources(_SCREENED, target) if chase.effects else ()
    if chase.position.gap >= _REACH.gap:
        hampered = ("range", *hampered)
    return precision_pool(person, chase.settings, _focused(chase, person, vehicle, key), hampered)


def _fixed(action: Shoot, vehicle: Vehicle) -> bool:
    return action.mounted and vehicle.build.has(Mod.FIXED_HARDPOINT)


def weapon_rating(person: Person, vehicle: Vehicle, settings: Settings, *, mounted: bool) -> int:
    if not mounted:
        return person.weapon or 1
    is_fixed = vehicle.build.has(Mod.FIXED_HARDPOINT)
    return settings.light_mount_damage if is_fixed else settings.medium_mount_damage


def _refuse_victim(
    person: Person, vehicle: Vehicle, victim: Person | None, target: Vehicle
) -> Refusal | None:
    if victim is None:
        return refuse_target(person, vehicle, target)
    if target.side_of(victim) is vehicle.side_of(person):
        return Refusal(f"{victim.name} is on {person.name}'s own side.", places.SHOOTING)
    if not target.running:
        return Refusal(f"{target.name} is out of the chase.", places.LOSING_A_LEAD)
    return None


def _refuse_mount(chase: Chase, action: Shoot, person: Person, vehicle: Vehicle) -> Refusal | None:
    fixed, driving = _fixed(action, vehicle), vehicle.driver is person
    fired = any(act.tag is Tag.SWIVEL and act.vehicle == vehicle.id for act in chase.acts)
    faults = (
        (not fixed and not vehicle.build.has(Mod.SWIVEL_HARDPOINT), "There is no hardpoint."),
        (chase.target(action.target)[1] is vehicle, "A hardpoint cannot fire inward."),
        (vehicle.build.facing.serves is not vehicle.side, "The hardpoint faces the wrong way."),
        (fixed and not driving, "The driver fires a Fixed Hardpoint."),
        (fixed and not vehicle.loaded, "A passenger must reload the hardpoint first."),
        (not fixed and person.seat is not Seat.PASSENGER, "A passenger works a Swivel Hardpoint."),
        (not fixed and fired, "The Swivel Hardpoint has fired this Turn."),
    )
    return next((Refusal(why, places.WEAPON_MODS) for fault, why in faults if fault), None)


def _pay_for_shot(
    scene: Scene, action: Shoot, person: Person, vehicle: Vehicle, *, outward: bool
) -> None:
    if _fixed(action, vehicle):
        scene.spend(person.id, Cost.MINOR, target=action.target)
        scene.update_vehicle(vehicle.id, loaded=False)
    elif action.mounted:
        scene.spend(person.id, Cost.PRIMARY, tag=Tag.SWIVEL, target=action.target)
    elif outward:
        slot = slot_for(scene.state, person, vehicle)
        scene.spend(person.id, _PRIMARY, slot, _LEANED_OUT, action.target)
    else:
        scene.spend(person.id, Cost.PRIMARY)


class Shoot(InTurn):
    """Fire on a vehicle or a person, with a hand weapon or the vehicle's hardpoint."""

    target: str
    aim: Aim = Aim.PLAIN
    mounted: bool = False

    def refusal(self, chase: Chase) -> Refusal | None:
        person, vehicle = chase.find(self.person)
        victim, target = chase.target(self.target)
        if self.aim is not _PLAIN and (victim or target.on_foot):
            raise InputError(
                f"Only a vehicle has {'an engine' if self.aim is Aim.ENGINE else 'tires'}."
            )
        if self.mounted:
            unarmed = _refuse_mount(chase, self, person, vehicle)
        else:
            unarmed = (
                None if person.weapon else Refusal(f"{person.name} has no gun.", places.SHOOTING)
            )
        cost = Cost.MINOR if _fixed(self, vehicle) else _PRIMARY
        refusal = unarmed or _refuse_victim(person, vehicle, victim, target)
        if target is vehicle:
            return refusal or refuse_cost(chase, person, vehicle, cost)
        slot = "" if self.mounted else slot_for(chase, person, vehicle)
        return (
            refusal
            or refuse_beyond(chase, _REACH, "A shot", places.RANGES)
            or refuse_cost(chase, person, vehicle, cost)
            or refuse_slot(chase, person, vehicle, slot)
        )

    def attempt(self, chase: Chase) -> Attempt:
        person, vehicle = chase.find(self.person)
        victim, target = chase.target(self.target)
        pool = shot_pool(chase, person, vehicle, self.target, target)
        if victim:
            covered = target is not vehicle and has_cover(chase, victim, target)
            return Attempt(
                pool, shot_threshold(victim.defense, covered=covered), "Hit", Mark.DEFENSE, _HITS
            )
        threshold = shot_threshold(target.build.defense(chase.settings), self.aim)
        if self.aim is _PLAIN:
            return Attempt(pool, threshold, "Hit", Mark.VEHICLE_DEFENSE, _HITS)
        return Attempt(pool, threshold, CALLED_SHOTS[self.aim][1].label, verdicts=_HITS)

    def perform(self, scene: Scene) -> None:
        chase = scene.state
        person, vehicle = chase.find(self.person)
        victim, target = chase.target(self.target)
        attempt, called = self.attempt(chase), CALLED_SHOTS.get(self.aim)
        _pay_for_shot(scene, self, person, vehicle, outward=target is not vehicle)
        why, veiled, *rulings = self._words(chase, attempt) if scene.is_read else ("", "")
        rule = places.CALLED_SHOTS if called else places.SHOOTING
        if successes := scene.test(person, why, attempt, rule, *rulings, veiled=veiled):
            rating = weapon_rating(person, vehicle, chase.settings, mounted=self.mounted)
            amount = weapon_damage(rating, successes, attempt.threshold, chase.settings)
            if victim:
                hurt(scene, victim.id, amount, rule, "weapon-damage")
            elif called:
                hit(scene, target.id, amount, "weapon-damage", "called-shot-damage", also=called[1])
            else:
                hit(scene, target.id, amount, "weapon-damage", "no-soak")

    def _words(self, chase: Chase, attempt: Attempt) -> list[str]:
        """What the roll is for, the same without the weapon if it names one, and the rulings."""
        weapon, (victim, target) = chase.person(self.person).weapon_name, chase.target(self.target)
        called = self.aim in CALLED_SHOTS
        rulings = ["called-shots" if called else "cover" if victim else "vehicle-defense"]
        if FOCUSED in attempt.pool.terms.terms:
            rulings.append("focused-fire")
        if self.mounted:
            rulings.append("mounts")
        why = f"{self.aim.label + ' shot' if called else 'Shot'} at {(victim or target).ref}"
        if weapon and not self.mounted:
            return [f"{why} with {weapon}", why, *rulings]
        return [why, "", *rulings]


class Strike(InTurn):
    """A melee attack on a person."""

    target: str

    def refusal(self, chase: Chase) -> Refusal | None:
        person, vehicle = chase.find(self.person)
        victim, target = chase.find(self.target)
        refusal = _refuse_victim(person, vehicle, victim, target)
        if target is vehicle:
            return refusal or refuse_cost(chase, person, vehicle, Cost.PRIMARY)
        return (
            refusal
            or refuse_beyond(chase, Position.CONTACT, "Melee", places.RANGES)
            or refuse_outward(chase, person, vehicle)
        )

    def attempt(self, chase: Chase) -> Attempt:
        pool = melee_pool(chase.person(self.person), chase.settings)
        return Attempt(pool, chase.person(self.target).defense, "Hit", Mark.DEFENSE, _HITS)

    def perform(self, scene: Scene) -> None:
        chase, attempt = scene.state, self.attempt(scene.state)
        person, vehicle = chase.find(self.person)
        victim, target = chase.find(self.target)
        if target is vehicle:
            scene.spend(person.id, Cost.PRIMARY)
            rule, ruling = places.BOARDING, "aboard"
        else:
            scene.spend(person.id, Cost.PRIMARY, slot_for(chase, person, vehicle), Tag.LEANED_OUT)
            rule, ruling = places.RANGES, "cover"
        if successes := scene.test(person, f"Blow at {victim.ref}", attempt, rule, ruling):
            rating = chase.settings.melee_damage
            amount = weapon_damage(rating, successes, attempt.threshold, chase.settings)
            hurt(scene, victim.id, amount, rule, "weapon-damage", "weapon-ratings")


class Reload(InTurn):
    """Reload the Fixed Hardpoint."""

    def refusal(self, chase: Chase) -> Refusal | None:
        person, vehicle = chase.find(self.person)
        if vehicle.loaded or not vehicle.build.has(Mod.FIXED_HARDPOINT):
            return Refusal("There is no empty Fixed Hardpoint.", places.WEAPON_MODS)
        if person.seat is not Seat.PASSENGER:
            return Refusal("It takes a passenger to reload.", places.WEAPON_MODS)
        return refuse_cost(chase, person, vehicle, Cost.PRIMARY)

    def perform(self, scene: Scene) -> None:
        person, vehicle = scene.state.find(self.person)
        scene.spend(person.id, Cost.PRIMARY)
        scene.update_vehicle(vehicle.id, loaded=True)
        scene.log(f"{person.ref} reloads the hardpoint.", places.WEAPON_MODS)
