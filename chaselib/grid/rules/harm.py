"""Damage to vehicles and people, and falling off."""

from functools import partial

from chaselib.core.dice import Roll
from chaselib.grid import places
from chaselib.grid.data import PASSENGER_TASKS, Speed
from chaselib.grid.rules.checks import Check, athletics
from chaselib.grid.rules.scene import Scene
from chaselib.grid.state.geometry import Tile
from chaselib.grid.state.ground import Ground
from chaselib.grid.state.pieces import Person, Seat, Vehicle

Rolls = tuple[Roll, ...]
DAMAGE = "damage"
"""The topic of an event whose detail says how much is left."""


def _damage(track: str, scene: Scene, hit: Vehicle, dice: int, rule: str, *rulings: str) -> None:
    before = scene.state.vehicle(hit.id)
    amount, rolls = scene.amount(before.ref, f"{track.title()} damage", dice)
    left = max(0, getattr(before, track) - amount)
    scene.change(before, **{track: left})
    text = f"{before.ref} loses {amount} {track.title()}."
    _tell(scene, text, f"{left} left.", rolls, rule, *rulings)
    _wear(scene, before, scene.state.vehicle(hit.id))


damage_hull, damage_condition = partial(_damage, "hull"), partial(_damage, "condition")


def _tell(scene: Scene, text: str, left: str, rolls: Rolls, rule: str, *keys: str) -> None:
    scene.log(text, rule, *keys, "damage-dice", detail=left, rolls=rolls, topic=DAMAGE)


def _wear(scene: Scene, before: Vehicle, after: Vehicle) -> None:
    settings = scene.settings

    def crossed(percent: int) -> bool:
        return after.condition_within(percent) and not before.condition_within(percent)

    top = scene.state.top_speed(after)
    if after.speed.rank > top.rank:
        scene.change(after, speed=top)
    if not after.working:
        if before.working:
            fate = "wrecked" if after.hull == 0 else "disabled"
            scene.log(f"{after.ref} is {fate} and stops.", places.DAMAGE, "zero")
        return
    if crossed(settings.worn_at):
        detail = f"Handling −{settings.worn_penalty}."
        scene.log(f"{after.ref} handles badly now.", places.DAMAGE, "wear", detail=detail)
        scene.confide(after.id)
    if crossed(settings.failing_at):
        text = f"{after.ref} cannot pass {top} Speed. The GM may have one of its systems fail."
        scene.log(text, places.DAMAGE, "wear", kind="prompt")


def hurt(scene: Scene, victim: Person, dice: int, rule: str, *rulings: str) -> None:
    person = scene.state.person(victim.id)
    amount, rolls = scene.amount(person.ref, "Damage", dice)
    left = max(0, person.health - amount)
    scene.change(person, health=left)
    text = f"{person.ref} takes {amount} damage{'' if left else ' and is incapacitated'}."
    _tell(scene, text, f"{left} health left.", rolls, rule, *rulings)


def vacate(scene: Scene, person: Person) -> None:
    """Leave a seat. A vehicle that loses its driver keeps their place in the turn order."""
    hidden = person.hidden or scene.state.concealed(person)
    scene.change(person, hidden=hidden, assisted=False, braced=False)
    if person.sits(Seat.DRIVER):
        scene.change(scene.state.vehicle(person.aboard), slot=person.initiative)


def put_down(scene: Scene, person: Person, tile: Tile | None = None) -> None:
    """Stand someone on `tile`, or on the nearest free one."""
    here = scene.state.whereabouts(person)
    ground = Ground(scene.state)
    x, y = tile or ground.free_near(here, scene.keep_clear) or (person.x, person.y)
    vacate(scene, person)
    scene.change(person, aboard="", x=x, y=y)


def fall(scene: Scene, person: Person, speed: Speed, rule: str) -> None:
    if person.aboard:
        put_down(scene, person)
    scene.change(person, prone=True)
    scene.log(f"{person.ref} hits the ground and is Prone.", rule, "prone")
    hurt(scene, person, scene.settings.fall_dice.at(speed), rule)


def shake(scene: Scene, vehicle: Vehicle, speed: Speed) -> None:
    """A sharp maneuver or a collision tests the grip of those who have to hold on.

    `vehicle` is as it was just before, since passengers go by its own Speed.
    """

    def holds(person: Person, rule: str, ruling: str) -> bool:
        check = Check(person.ref, "Hold On", athletics(person), scene.settings.hold_dc.at(speed))
        return scene.passes(check, rule, ruling)

    own = scene.state.speed(vehicle)
    for person in scene.state.crew(vehicle):
        if person.seat is Seat.RIDER:
            if not (person.able and holds(person, places.HOLD_ON, "tight-turns")):
                fall(scene, person, speed, places.HOLD_ON)
        elif person.seat is Seat.PASSENGER and not PASSENGER_TASKS[own]:
            loose = person.able and not person.braced
            if loose and not holds(person, places.BRACE, "bracing"):
                hurt(scene, person, scene.settings.jolt_dice, places.BRACE, "bracing")
