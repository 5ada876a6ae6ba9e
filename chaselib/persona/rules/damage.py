"""A hit on a vehicle: where it lands, the injuries it brings, and the wreck."""

from collections.abc import Sequence

from chaselib.core.dice import Roll
from chaselib.core.text.mentions import concerning
from chaselib.persona import places
from chaselib.persona.data.injuries import (
    EFFECTS,
    JARRING_STRESS,
    Injury,
    Location,
    hit_location,
    injuries_at,
    rerouted,
)
from chaselib.persona.rules import harm, targets
from chaselib.persona.rules.scene import Scene
from chaselib.persona.state.profiles import MAX_INJURIES, MAX_STRESS, Creature, Vehicle, Weapon
from chaselib.persona.state.wounds import Wounds

WEAPON_INJURIES = (Injury.WEAPON_JAM, Injury.WEAPON_DEAD, Injury.WEAPON_EXPLODES)
INJURY_RULINGS = {
    Injury.HARM: "crew-hits",
    Injury.MASS_HARM: "crew-hits",
    Injury.WEAPON_EXPLODES: "exploding-weapons",
    Injury.STRUCTURAL_COLLAPSE: "cumulative-rows",
    Injury.IMMOBILE: "last-motives-row",
}


def hit_vehicle(
    scene: Scene,
    id: str,
    damage: int,
    location: Location | None = None,
    *,
    typed: Wounds | None = None,
    called_weapon: int | None = None,
) -> bool:
    """Land one hit. Returns whether it sends the vehicle Out of Control."""
    vehicle = scene.state.vehicle(id)
    if not vehicle.alive:
        return False
    location = _locate(scene, vehicle, location, damage)
    weak = vehicle.weak_at(location)
    through = harm.damage_through(vehicle, damage, scene.settings, weak=weak)
    lost = harm.wound(scene, vehicle, through, typed, *(["weak-spots"] if weak else []))
    left = scene.state.vehicle(id).wounds
    if not left.deadly:
        _wreck(scene, vehicle, damage)
        return False
    suffered = injuries_at(location, left.heavy) if lost.heavy else ()
    for injury in suffered:
        _suffer(scene, id, injury, damage, called_weapon)
    return Injury.SPINNING_OUT in suffered


def _locate(scene: Scene, vehicle: Vehicle, location: Location | None, damage: int) -> Location:
    rolls: tuple[Roll, ...] = ()
    if location is None:
        rolls = (scene.roll(vehicle, "hit location", 100),)
        location = hit_location(rolls[0].result)
    struck = rerouted(location, armed=vehicle.armed)
    spot = ", a weak spot" if vehicle.weak_at(struck) else ""
    scene.log(
        f"{vehicle.ref} is hit in the {struck}{spot}.",
        places.LOCATIONS,
        detail=f"{damage} damage.",
        rolls=rolls,
    )
    scene.confide(vehicle.id, f"{vehicle.ref} is hit.")
    return struck


def _suffer(scene: Scene, id: str, injury: Injury, damage: int, called: int | None) -> None:
    vehicle = scene.state.vehicle(id)
    scene.update(id, injuries=(*vehicle.injuries, injury)[-MAX_INJURIES:])
    ruling = INJURY_RULINGS.get(injury)
    text = f"{vehicle.ref} suffers {injury}. {EFFECTS[injury]}"
    scene.log(text, places.INJURIES, *([ruling] if ruling else []))
    scene.confide(id)
    crew = scene.state.crew(vehicle)
    if injury is Injury.JARRING:
        for member in crew:
            scene.update(member.id, stress=min(MAX_STRESS, member.stress + JARRING_STRESS))
    elif injury is Injury.HARM and crew:
        victim, rolls = scene.pick(
            vehicle, f"who is hit ({concerning(*(c.id for c in crew))}{_numbered(crew)})", crew
        )
        scene.log(f"The attack finds {victim.ref}.", places.INJURIES, rolls=rolls)
        harm.hit_creature(scene, victim.id, damage)
    elif injury is Injury.MASS_HARM:
        for member in crew:
            harm.hit_creature(scene, member.id, damage)
    elif injury in WEAPON_INJURIES:
        _break_weapon(scene, vehicle, injury, called)


def _numbered(options: Sequence[Creature | Weapon]) -> str:
    return ", ".join(f"{number} {option.name}" for number, option in enumerate(options, 1))


def _break_weapon(scene: Scene, vehicle: Vehicle, injury: Injury, called: int | None) -> None:
    weapons = vehicle.weapons
    intact = [index for index, weapon in enumerate(weapons) if weapon.status != "destroyed"]
    options = [called] if called is not None and called in intact else intact
    why = f"which weapon ({_numbered([weapons[index] for index in options])})"
    index, rolls = scene.pick(vehicle, why, options)
    status = "jammed" if injury is Injury.WEAPON_JAM else "destroyed"
    scene.update_weapon(vehicle.id, index, status=status)
    scene.log(f"{weapons[index].name} is {status}.", places.INJURIES, rolls=rolls)
    scene.confide(vehicle.id)
    if injury is Injury.WEAPON_EXPLODES:
        blast = harm.settled(scene, vehicle, "The explosion", weapons[index].damage)
        hit_vehicle(scene, vehicle.id, blast, Location.CHASSIS)


def _wreck(scene: Scene, vehicle: Vehicle, damage: int) -> None:
    scene.update(vehicle.id, last_move=0, ran=False)
    scene.log(f"{vehicle.ref} is wrecked!", places.BAILING_OUT)
    for member in scene.state.crew(vehicle):
        harm.set_down(scene, member)
        target = targets.bail_out(member, scene.settings)
        if scene.test(member, "bailing out", target, places.BAILING_OUT, "crew-hits") < 0:
            harm.hit_creature(scene, member.id, damage + vehicle.size)
