"""Attacks between vehicles: who can fire on whom, and what a hit does."""

from __future__ import annotations

from dataclasses import replace

from chaselib.core.dice import DiceSource, Request
from chaselib.core.errors import InputError, Refusal, whole_number
from chaselib.core.events import Event
from chaselib.core.repeats import asked_twice
from chaselib.veil import places
from chaselib.veil.data.dice import MAX_TARGET, CoverDice, Reading, count_hits
from chaselib.veil.data.tables import Arc, Cover, Mount
from chaselib.veil.rules.collisions import damage
from chaselib.veil.rules.dogfight import swap_engagement
from chaselib.veil.rules.refusals import out_of_play, out_of_turn, short_of_ap, unless
from chaselib.veil.rules.scene import Action, Scene
from chaselib.veil.rules.shots import Shot, harm, landed_hits
from chaselib.veil.rules.track import gap
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Person, Vehicle, Weapon


def weapons_for(vehicle: Vehicle, person: Person) -> tuple[Weapon, ...]:
    return (*person.weapons, *vehicle.weapons)


def weapon_of(chase: Chase, attack: Attack) -> Weapon:
    vehicle, person = chase.locate(attack.person)
    weapons = weapons_for(vehicle, person)
    for weapon in weapons:
        if weapon.name == attack.weapon:
            return weapon
    for weapon in weapons:
        if weapon.name.strip().casefold() == attack.weapon.strip().casefold():
            return weapon
    raise InputError(f"{person.name} has no weapon called {attack.weapon!r:.40}.")


def occupant_of(chase: Chase, attack: Attack) -> Person | None:
    if attack.occupant is None:
        return None
    vehicle, occupant = chase.locate(attack.occupant)
    if vehicle.id != attack.target:
        raise InputError(f"{occupant.name} is not aboard {chase.vehicle(attack.target).name}.")
    return occupant


def arc_holding(chase: Chase, vehicle: Vehicle, target: Vehicle) -> Arc | None:
    """The vehicle's Fire Arc that holds the target. None in a dogfight with no Advantage."""
    if vehicle.dogfighting:
        pair = chase.engagement(vehicle.id, target.id)
        return pair.arc_of(vehicle.id) if pair else None
    return arc_at(target.position - vehicle.position)


def arc_at(lead: int) -> Arc:
    """The Fire Arc that holds whatever is so many Positions ahead on the track."""
    return Arc.FRONT if lead > 0 else Arc.REAR if lead < 0 else Arc.SIDE


@asked_twice
def shot_for(chase: Chase, attack: Attack) -> Shot:
    vehicle, person = chase.locate(attack.person)
    target, weapon = chase.vehicle(attack.target), weapon_of(chase, attack)
    modifier = whole_number("The modifier", attack.modifier, -MAX_TARGET, MAX_TARGET)
    return line_up(chase, vehicle, person, weapon, target, occupant_of(chase, attack), modifier)


def line_up(
    chase: Chase,
    vehicle: Vehicle,
    person: Person,
    weapon: Weapon,
    target: Vehicle,
    occupant: Person | None = None,
    modifier: int = 0,
) -> Shot:
    apart, flying = target is not vehicle, vehicle.dogfighting
    pair = chase.engagement(vehicle.id, target.id) if apart and flying else None
    cover, defense = Cover.NONE, 0
    if occupant and apart:
        cover = target.cover_for(occupant, arc_holding(chase, target, vehicle))
    if occupant and occupant.ap >= chase.settings.defense_ap:
        defense = occupant.defense
    return Shot(
        attack=person.attack,
        weapon_range=weapon.range,
        distance=None if flying else gap(vehicle, target) * chase.scale.metres,
        mounted=weapon.mount != Mount.PERSONAL,
        moving=vehicle.speed > 0 or flying,
        own_evade=vehicle.evade,
        stabilization=vehicle.stabilization,
        own_steady=vehicle.steady,
        target_evade=target.evade * apart,
        target_steady=target.steady and apart,
        edge=pair.edge(vehicle.id) if pair else 0,
        earlier_attacks=person.attacks,
        modifier=modifier,
        cover=cover,
        defense=defense,
        settings=chase.settings,
    )


def _refuse_aim(chase: Chase, vehicle: Vehicle, target: Vehicle, weapon: Weapon) -> Refusal | None:
    if target is vehicle:
        reason = "A mounted weapon cannot aim at its own vehicle."
        return unless(weapon.mount == Mount.PERSONAL, reason, places.MOUNTS)
    arc = arc_holding(chase, vehicle, target)
    if weapon.bears(arc):
        return None
    if arc is None:
        return Refusal("With no Advantage either way, only a turret can fire.", places.TIES)
    return Refusal(f"{weapon.name} does not cover the {arc} arc.", places.MOUNTS)


class Attack(Action):
    """Fire the named weapon at a vehicle, or at an `occupant` of it."""

    person: str
    weapon: str
    target: str
    occupant: str | None = None
    modifier: int = 0

    def refusal(self, chase: Chase) -> Refusal | None:
        vehicle, person = chase.locate(self.person)
        target, weapon = chase.vehicle(self.target), weapon_of(chase, self)
        shot, apart = shot_for(chase, self), "One is in the dogfight and the other is not."
        return (
            out_of_turn(chase, vehicle)
            or out_of_play(target)
            or unless(vehicle.zone == target.zone, apart, places.DOGFIGHT_ATTACKS)
            or _refuse_aim(chase, vehicle, target, weapon)
            or unless(shot.in_range, f"{target.name} is out of range.", places.RANGE)
            or unless(shot.cover != Cover.CONCEALED, "The bodywork hides them.", places.COVER)
            or short_of_ap(person)
        )

    def perform(self, scene: Scene) -> None:
        chase = scene.state
        vehicle, person = chase.locate(self.person)
        target, weapon = chase.vehicle(self.target), weapon_of(chase, self)
        shot, occupant = shot_for(chase, self), occupant_of(chase, self)
        scene.pay_ap(person, attacks=person.attacks + 1)
        pair = chase.engagement(vehicle.id, target.id) if shot.edge > 0 else None
        if pair:
            swap_engagement(scene, pair, replace(pair, shots_fired=True))
        victim = occupant or target
        net = _roll_shot(
            scene,
            f"{weapon.name} at {victim.ref}",
            person,
            shot,
            occupant,
            f"A shot at {victim.ref}",
        )
        dealt = harm(weapon, net, 0 if occupant else target.armor)
        if net and occupant:
            text = f"{occupant.ref} is hit for {dealt.total} damage, before Armor."
            scene.log(text, places.OCCUPANTS, detail=str(dealt), kind="prompt")
        elif net:
            detail = str(dealt) if scene.is_read else ""
            scene.log(f"{target.ref} is hit.", places.ATTACKS, "vehicle-stats", detail=detail)
            if dealt.total:
                damage(scene, target.id, dealt.total, places.ATTACKS)


def loose_shot(
    shot: Shot, dice: DiceSource, *, at_occupant: bool, who: str = "Gunner"
) -> list[Event]:
    """Roll a shot that belongs to no chase."""
    gunner, victim = Person("gunner", who), Person("target", "Target")
    scene = Scene(Chase((Vehicle("range", "Range", crew=(gunner, victim)),)), dice)
    if net := _roll_shot(scene, "Attack", gunner, shot, victim if at_occupant else None):
        scene.log(f"It hits, for the weapon's damage + {net}, before Armor.", places.ATTACKS)
    return scene.events


def _roll_shot(
    scene: Scene, why: str, gunner: Person, shot: Shot, occupant: Person | None, veiled: str = ""
) -> int:
    """The Net Hits of the shot. 0 is a miss."""

    def tell(result: Reading) -> str:
        verb = "is on target" if occupant else "hits"
        return f"{verb}, with {count_hits(result.hits)}" if result.hits else "misses"

    house = shot.house_rules if scene.is_read else ()
    result = scene.test(
        gunner, why, places.ATTACKS, shot.target, tell=tell, rulings=house, veiled=veiled
    )
    defense = _defend(scene, occupant, shot, result.hits) if occupant and result.hits else 0
    net = landed_hits(result, defense)
    if result.hits and not net:
        scene.log("The defense holds, and the shot misses.", places.OCCUPANTS)
    elif result.passed and not net:
        scene.log("The roll is low enough, but has no Hits.", places.ATTACKS, "attacks-need-a-hit")
    return net


def _defend(scene: Scene, occupant: Person, shot: Shot, incoming: int) -> int:
    hits = 0
    if shot.defense:
        _, defender = scene.state.locate(occupant.id)
        scene.set_person(defender.id, ap=max(0, defender.ap - scene.state.settings.defense_ap))
        hits = scene.test(defender, "Active Defense", places.OCCUPANTS, shot.defense_target).hits
    if shot.cover.dice and hits < incoming:
        dice = CoverDice((6,) * shot.cover.dice)
        roll = scene.dice.roll(Request(occupant.ref, f"{shot.cover} Cover", dice))
        text = f"Cover adds {count_hits(roll.result)} to the defense."
        scene.log(text, places.COVER, rolls=(roll,))
        hits += roll.result
    return hits
