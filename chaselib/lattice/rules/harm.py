"""Damage to vehicles and people, and the Saves that avoid it."""

from chaselib.lattice import places
from chaselib.lattice.data.conditions import (
    CRASH_DICE,
    SAVE_THRESHOLD,
    Condition,
    damage_taken,
    from_hit,
)
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.rules.endings import carry_on_without, no_vehicles_left
from chaselib.lattice.rules.pools import Attempt, body_save_pool
from chaselib.lattice.rules.scene import Scene
from chaselib.lattice.state.people import Person, Seat
from chaselib.lattice.state.vehicles import MAX_TIRES, Vehicle

STAY, EJECT = "Stay in and make the Saves", "Eject everyone"
_FLAGS: dict[Condition | None, str] = {
    Condition.ENGINE_HIT: "engine_hit",
    Condition.FRAME_COMPROMISED: "frame_bent",
}


def body_save(
    scene: Scene,
    person: Person,
    rule: str,
    threshold: int = SAVE_THRESHOLD,
    advantages: tuple[str, ...] = (),
) -> bool:
    attempt = Attempt(body_save_pool(scene.state, person, advantages), threshold, "Saved")
    return bool(scene.test(person, "Body Save", attempt, rule))


def hurt(scene: Scene, key: str, amount: int, rule: str, *rulings: str) -> None:
    person = scene.state.person(key)
    health = max(0, person.health - amount)
    scene.update_person(key, health=health)
    scene.log(
        f"{person.ref} takes {amount} damage.",
        rule,
        *rulings,
        detail=f"{health} Health left.",
        topic="damage",
    )
    if amount:
        _end_plane_walk(scene, person)
    if person.health and not health:
        wheel = " Nobody is driving." if person.seat is Seat.DRIVER else ""
        scene.log(f"{person.ref} is down.{wheel}", places.DRIVER_DOWN)


def hurt_1d6(scene: Scene, person: Person, rule: str, *rulings: str) -> None:
    hurt(scene, person.id, scene.damage(person.ref, "Damage taken", CRASH_DICE), rule, *rulings)


def save_or_be_hurt(
    scene: Scene, vehicle: Vehicle, rule: str, helped: tuple[str, ...] = ()
) -> None:
    for person in vehicle.crew:
        if person.health and not body_save(scene, person, rule, advantages=helped):
            hurt_1d6(scene, person, rule, "driverless")


def _end_plane_walk(scene: Scene, person: Person) -> None:
    if person.plane_walking:
        scene.update_person(person.id, plane_walking=False, stressed=True)
        scene.log(f"{person.ref} is torn out of the Demi-Plane, Stressed.", places.HARMONICS)


def hit(
    scene: Scene,
    key: str,
    amount: int,
    *rulings: str,
    collision: bool = False,
    also: Condition | None = None,
) -> None:
    """Deal one hit to a vehicle. `also` is a condition that it causes whatever the damage."""
    before = scene.state.vehicle(key)
    if before.on_foot:
        if amount and before.crew:
            runner = before.driver or before.crew[0]
            hurt(scene, runner.id, amount, places.STRUCTURAL_HEALTH, "two-sides", *rulings)
        return
    was_lead = scene.state.is_lead(before)
    taken = damage_taken(before.build, amount, collision=collision)
    changes: dict[str, int] = {"health": max(0, before.health - taken)}
    for condition in (*from_hit(before.build, amount, collision=collision), also):
        if condition in _FLAGS:
            changes[_FLAGS[condition]] = True
        elif condition:
            changes["tires_blown"] = min(MAX_TIRES, before.tires_blown + 1)
    after = scene.damage_vehicle(before, changes)
    if scene.is_read:
        if amount:
            _tell_damage(scene, after, amount, taken, rulings)
        _tell_conditions(scene, before, after)
    if before.running and not after.running:
        _crash(scene, after)
        ending = no_vehicles_left(scene.state, after.side, f"{after.ref} is Disabled.")
        carry_on_without(scene, after, ending, "driverless", was_lead=was_lead)


def _tell_damage(
    scene: Scene, vehicle: Vehicle, amount: int, taken: int, rulings: tuple[str, ...]
) -> None:
    text, rule = f"{vehicle.ref} takes {taken} Structural damage.", places.STRUCTURAL_HEALTH
    if taken < amount:
        text += f" Its Song-Smithed chassis absorbs {amount - taken}."
        rule, rulings = places.SONG_SMITHED, (*rulings, "built-ins")
    left = f"{vehicle.health} of {vehicle.build.model.health} Structural Health left."
    scene.log(text, rule, *rulings, detail=left, topic="damage")
    scene.confide(vehicle.id, f"{vehicle.ref} is hit.")


_CONDITION_RULINGS = {
    Condition.TIRE_BLOWN: ("condition-timing",),
    Condition.ENGINE_HIT: ("big-hits",),
    Condition.FRAME_COMPROMISED: ("health-marks",),
    Condition.SYSTEMS_FAILURE: ("health-marks",),
    Condition.DISABLED: (),
}


def _tell_conditions(scene: Scene, before: Vehicle, after: Vehicle) -> None:
    had, has = before.conditions(scene.state.settings), after.conditions(scene.state.settings)
    if 0 < before.tires_blown < after.tires_blown:
        text = f"{after.ref} blows another tire. The penalty counts once."
        scene.log(text, places.VEHICLE_CONDITIONS, "repeat-conditions")
    if has is not had and (new := [condition for condition in has if condition not in had]):
        rulings = [key for condition in new for key in _CONDITION_RULINGS[condition]]
        text = f"{after.ref}: {', '.join(condition.label for condition in new)}."
        if len(has) > 1:
            rulings.append("stacking")
        scene.log(text, places.VEHICLE_CONDITIONS, *rulings, topic="condition")


def _crash(scene: Scene, wreck: Vehicle) -> None:
    driver = wreck.driver
    for person in wreck.crew:
        _end_plane_walk(scene, person)
    wreck = scene.state.vehicle(wreck.id)
    if driver and wreck.build.has(Mod.EJECTION):
        text = "Use the ejection system? Everyone takes 1D6, with no Save."
        if scene.ask(driver.ref, text, STAY, EJECT) == EJECT:
            text = f"{driver.ref} ejects the crew. The GM says where they land."
            scene.log(text, places.SPECIAL_MODS, "ejection", kind="prompt")
            for person in wreck.crew:
                hurt_1d6(scene, person, places.SPECIAL_MODS)
            return
    caged = (Mod.ROLLCAGE.label,) if wreck.build.has(Mod.ROLLCAGE) else ()
    save_or_be_hurt(scene, wreck, places.DISABLED, caged)
