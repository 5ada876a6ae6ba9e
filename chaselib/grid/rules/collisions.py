"""What happens when a vehicle enters a tile that holds an object, a creature or a vehicle."""

from chaselib.core.dice import Roll
from chaselib.core.dice.terms import Sum
from chaselib.grid import places
from chaselib.grid.data import CREATURE_EFFECTS, Size, Speed, can_damage, momentum
from chaselib.grid.rules.checks import Check, athletics, d20, piloting, wear_marks
from chaselib.grid.rules.harm import damage_condition, damage_hull, hurt, put_down, shake
from chaselib.grid.rules.scene import Scene
from chaselib.grid.settings import Settings
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import ring
from chaselib.grid.state.ground import Ground
from chaselib.grid.state.pieces import Obstacle, Person, Vehicle

EVADE, NO_REACTION = "Evade", "No Reaction"
REACTIONS = (EVADE, "Brace", "Hold Position", NO_REACTION)


def impact_dice(size: Size, speed: Speed, settings: Settings) -> int:
    return settings.impact_dice.at(momentum(size, speed))


def softened(dice: int) -> int:
    """Good driving halves the dice, but never to nothing."""
    return min(dice, max(1, dice // 2))


def hit_object(
    scene: Scene, vehicle: Vehicle, speed: Speed, target: Obstacle, *, mitigated: bool
) -> bool:
    """Return whether the vehicle gets through."""
    tier = momentum(vehicle.size, speed)
    through = False
    if can_damage(tier, target.mass):
        dice = impact_dice(vehicle.size, speed, scene.settings)
        amount, rolls = scene.amount(target.ref, "Integrity damage", dice)
        through = amount >= target.integrity
        if through:
            scene.remove(target)
        else:
            scene.change(target, integrity=target.integrity - amount)
        text = f"{vehicle.ref} {'smashes through' if through else 'is stopped by'} {target.ref}."
        detail = f"{amount} damage against Integrity {target.integrity}."
        scene.log(text, places.OBJECTS, "mass", "damage-dice", detail=detail, rolls=rolls)
    else:
        text = f"{target.ref} stops {vehicle.ref} dead: {tier} Momentum, {target.mass} Mass."
        scene.log(text, places.OBJECTS, "mass")
    dice = scene.settings.condition_dice.at(speed)
    damage_condition(scene, vehicle, softened(dice) if mitigated else dice, places.OBJECTS)
    shake(scene, vehicle, speed)
    return through


def hit_creature(scene: Scene, vehicle: Vehicle, speed: Speed, target: Person) -> None:
    question = f"{vehicle.ref} bears down on {target.ref}. What do they do?"
    reaction = scene.ask(target.ref, question, *REACTIONS) if target.able else NO_REACTION
    if reaction == EVADE:
        bonus = athletics(target).plus(
            "Prone", -scene.settings.prone_penalty if target.prone else 0
        )
        check = Check(target.ref, EVADE, bonus, scene.settings.evade_dc.at(speed))
        if scene.passes(check, places.CREATURES, *(["prone"] if target.prone else [])):
            put_down(scene, target)
            scene.log(f"{target.ref} dives clear of {vehicle.ref}.", places.CREATURES)
            return
    text = f"{vehicle.ref} hits {target.ref}, who is {CREATURE_EFFECTS[speed]}."
    scene.log(text, places.CREATURES, "creature-damage")
    hurt(scene, target, impact_dice(vehicle.size, speed, scene.settings), places.CREATURES)
    if speed is not Speed.MEDIUM:
        scene.change(target, prone=True)
    if speed is not Speed.LOW:
        _throw(scene, target)
    if reaction not in (EVADE, NO_REACTION):
        text = f"{target.ref} chose {reaction}. The GM decides what that is worth."
        scene.log(text, places.CREATURES, "creature-damage", kind="prompt")
    shake(scene, vehicle, speed)


def _throw(scene: Scene, target: Person) -> None:
    ground = Ground(scene.state)
    landings = ring((target.x, target.y), scene.settings.forced_tiles)
    free = (tile for tile in landings if tile not in scene.keep_clear and ground.is_free([tile]))
    put_down(scene, target, next(free, None))


def hit_vehicle(
    scene: Scene, mover: Vehicle, speed: Speed, other: Vehicle, *, controlled: bool
) -> Vehicle | None:
    """Return the loser, whose facing may change once the mover has come to rest."""
    speed = max(speed, scene.state.speed(other), key=lambda tier: tier.rank)
    mine, my_bonus = _collision_roll(scene, mover) if controlled else (None, Sum())
    theirs, their_bonus = _collision_roll(scene, other)
    loser = _loser(scene.settings, mover, mine, other, theirs)
    rolls = tuple(roll for roll in (mine, theirs) if roll)
    verdict = f"{loser.ref} comes off worse" if loser else "Neither has the better of it"
    scene.log(
        f"{mover.ref} collides with {other.ref}. {verdict}.",
        places.VEHICLES,
        "vehicle-collisions",
        *(["ties"] if mine and theirs and mine.result == theirs.result else []),
        *wear_marks(my_bonus, their_bonus),
        rolls=rolls,
    )
    for vehicle, struck_by in ((other, mover), (mover, other)):
        dice = impact_dice(struck_by.size, speed, scene.settings)
        damage_hull(scene, vehicle, dice if vehicle is loser else softened(dice), places.VEHICLES)
        if vehicle is loser:
            dice = scene.settings.condition_dice.at(speed)
            damage_condition(scene, vehicle, dice, places.VEHICLES)
        shake(scene, vehicle, speed)
    return loser


def contestant(state: Encounter, vehicle: Vehicle) -> Person | None:
    """Who rolls for a vehicle in a collision, if anyone can."""
    return state.driver(vehicle) if vehicle.working else None


def _collision_roll(scene: Scene, vehicle: Vehicle) -> tuple[Roll | None, Sum]:
    driver = contestant(scene.state, vehicle)
    if driver is None:
        return None, Sum()
    bonus = piloting(driver, vehicle, scene.settings)
    return scene.dice.roll(d20(driver.ref, "Collision", bonus)), bonus


def _loser(
    settings: Settings, mover: Vehicle, mine: Roll | None, other: Vehicle, theirs: Roll | None
) -> Vehicle | None:
    if mine is None or theirs is None:
        return other if mine else mover if theirs else None
    if mine.result == theirs.result:
        return {"the mover": other, "the other": mover, "neither": None}[settings.ties]
    return other if mine.result > theirs.result else mover
