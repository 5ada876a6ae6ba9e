"""Shooting and support, and what each seat allows at each Speed."""

from functools import lru_cache, partial

from chaselib.core.dice import Roll
from chaselib.core.dice.terms import Sum
from chaselib.core.errors import InputError, Refusal
from chaselib.core.repeats import asked_twice
from chaselib.core.text.words import Word, counted
from chaselib.grid import places
from chaselib.grid.data import (
    COVER_BONUSES,
    GUNNER_PENALTIES,
    PASSENGER_TASKS,
    Cover,
    Mass,
    Speed,
    Task,
)
from chaselib.grid.rules.checks import Check, d20, on_the_move, shot
from chaselib.grid.rules.harm import damage_condition, damage_hull, hurt
from chaselib.grid.rules.scene import Action, Scene, cannot_act
from chaselib.grid.rules.seats import ride_of
from chaselib.grid.settings import bent
from chaselib.grid.state.encounter import Actor, Encounter
from chaselib.grid.state.geometry import Tile, line_of_fire
from chaselib.grid.state.pieces import Obstacle, Person, Seat, Vehicle, Weapon


class Mode(Word):
    FIRE = "Fire"
    CALLED = "Called shot"
    SUPPRESS = "Suppress"
    SPECIAL = "Special mode"


_BY_THE_GM, _GUNNER = (Mode.SUPPRESS, Mode.SPECIAL), Seat.GUNNER


def mounted_weapon(state: Encounter, person: Person) -> Weapon | None:
    if not person.sits(_GUNNER):
        return None
    weapons = ride_of(state, person).weapons
    return weapons[person.mount - 1] if person.mount <= len(weapons) else None


def damage_dice(state: Encounter, person: Person) -> int:
    weapon = mounted_weapon(state, person)
    return weapon.dice if weapon else person.weapon_dice


def weapon_range(state: Encounter, person: Person) -> int:
    weapon = mounted_weapon(state, person)
    return weapon.range if weapon else person.weapon_range


def busy_driving(state: Encounter, person: Person) -> Refusal | None:
    """Why a driver can do nothing but drive, or leave the seat."""
    if not person.sits(Seat.DRIVER) or state.speed(person) is Speed.STOPPED:
        return None
    if not person.perk:
        return Refusal(f"{person.name} is busy driving, and has no perk.", places.DRIVER)
    if ride_of(state, person).stage == "waiting":
        return Refusal(f"{person.name} must see to the vehicle first.", places.DRIVER_AP)
    return None


def _seat_forbids(state: Encounter, person: Person, task: Task) -> Refusal | None:
    speed, driving = state.speed(person), person.sits(Seat.DRIVER)
    if busy := busy_driving(state, person):
        return busy
    if task is not Task.FIRE and not (driving or person.sits(Seat.PASSENGER)):
        return Refusal(f"{task} is done from a passenger seat.", places.PASSENGERS)
    limited = person.sits(Seat.PASSENGER) or task is not Task.FIRE
    if limited and task not in PASSENGER_TASKS[speed]:
        allowed = " or ".join(PASSENGER_TASKS[speed]) or "Brace or Hold On"
        return Refusal(f"At {speed} Speed a passenger can only {allowed}.", places.PASSENGERS)
    return None


def _line(state: Encounter, shooter: Person, target: Actor) -> frozenset[Tile]:
    return line_of_fire(state.whereabouts(shooter), state.whereabouts(target))


@lru_cache(maxsize=1024)
def _objects_on(line: frozenset[Tile], obstacles: tuple[Obstacle, ...]) -> list[Obstacle]:
    return [each for each in obstacles if not line.isdisjoint(each.tiles)]


def _is_screened(state: Encounter, shooter: Person, target: Actor) -> bool:
    """Whether any vehicle or object is in the way."""
    line = _line(state, shooter, target)
    is_clear = all(line.isdisjoint(each.tiles) for each in state.vehicles)
    return not is_clear or bool(_objects_on(line, state.obstacles))


def blocker(state: Encounter, shooter: Person, target: Actor) -> Obstacle | None:
    """What takes away the line of sight, if anything does."""
    objects = state.obstacles and _objects_on(_line(state, shooter, target), state.obstacles)
    for each in objects:
        if each.mass is Mass.IMMOVABLE:
            return each
    return None


def extra_ranges(apart: int, reach: int) -> int:
    """How many times a weapon's range has been used up before the shot gets there."""
    return max(0, apart - 1) // reach


def _extra_ranges(state: Encounter, shooter: Person, target: Actor) -> int:
    return extra_ranges(state.apart(shooter, target), weapon_range(state, shooter))


def enemies(state: Encounter, person: Person) -> list[Actor]:
    """Boarders, then vehicles, then those on foot, with the nearest of each first."""
    hostile = person.side.enemy
    people = [p for p in state.people if p.side is hostile and p.able]
    groups: tuple[list[Actor], ...] = (
        [p for p in people if p.aboard and p.aboard == person.aboard],
        [v for v in state.vehicles if v.side is hostile and v.working and v.id != person.aboard],
        [p for p in people if not p.aboard],
    )
    return [each for group in groups for each in sorted(group, key=partial(state.apart, person))]


def _cover(state: Encounter, shooter: Person, target: Actor) -> Cover:
    vehicle = state.ride(target) if isinstance(target, Person) else None
    if vehicle and (vehicle.id == shooter.aboard or target in state.crew(vehicle, Seat.RIDER)):
        return Cover.NONE
    board = Cover.HALF if _is_screened(state, shooter, target) else Cover.NONE
    return max(board, vehicle.cover, key=state.settings.cover_bonus) if vehicle else board


def _house_marks(state: Encounter, person: Person, cover: Cover = Cover.NONE) -> list[str]:
    settings, speed = state.settings, state.speed(person)
    return bent(
        (settings.speed_term(speed), GUNNER_PENALTIES[speed]),
        (settings.cover_bonus(cover), COVER_BONUSES[cover]),
    )


def evasion(state: Encounter, shooter: Person, target: Actor) -> Sum:
    settings = state.settings
    vehicle = state.ride(target) if isinstance(target, Person) else target
    total = Sum().plus("Evasion", target.evasion)
    if vehicle and vehicle.id == shooter.aboard:
        return total
    speed = state.speed(target)
    weaving = vehicle and vehicle.weaving and speed is not Speed.STOPPED
    return (
        total.plus("Speed", settings.evasion.at(speed))
        .plus("evasive", settings.weave_bonus if weaving else 0)
        .plus("cover", settings.cover_bonus(_cover(state, shooter, target)))
    )


class Attack(Action):
    """A gunner fires their mounted weapon. Anyone else fires a personal one.

    `mode` is "fire", "called shot", "suppress" or "special mode".
    """

    person: str
    target: str
    mode: Mode = Mode.FIRE

    def _target(self, state: Encounter) -> Actor:
        target = state.piece(self.target)
        if not isinstance(target, Person | Vehicle):
            raise InputError("An attack needs a person or a vehicle as its target.")
        return target

    def refusal(self, state: Encounter) -> Refusal | None:
        person, target = state.person(self.person), self._target(state)
        weapon = mounted_weapon(state, person)
        if self.mode is not Mode.FIRE and weapon is None:
            return Refusal("That takes a gunner at a mounted weapon.", places.GUNNERS)
        if weapon and weapon.offline:
            return Refusal(f"The {weapon.name} has failed.", places.DAMAGE)
        if wall := blocker(state, person, target):
            return Refusal(f"{wall.name} blocks the line of sight.", places.COVER)
        unable = cannot_act(state, person, state.settings.action_ap, places.GUNNERS)
        return _seat_forbids(state, person, Task.FIRE) or unable

    def test(self, state: Encounter) -> Check | None:
        return None if self.mode in _BY_THE_GM else _shot(state, self)

    def perform(self, scene: Scene) -> None:
        state = scene.state
        person, target, check = state.person(self.person), self._target(state), self.test(state)
        scene.spend(person, scene.settings.action_ap)
        if check is None:
            self._tell(scene, state, None)
            return
        if person.assisted:
            scene.change(person, assisted=False)
        roll = scene.dice.roll(d20(person.ref, f"Attack {target.ref}", check.bonus))
        if scene.is_read:
            self._tell(scene, state, roll, hit=roll.result >= check.dc)
        if roll.result >= check.dc:
            self._wound(scene, person, target)

    def _tell(self, scene: Scene, state: Encounter, roll: Roll | None, hit: bool = False) -> None:
        person, target = state.person(self.person), self._target(state)
        marks = ["gunnery", "combat-values"]
        away = counted(state.apart(person, target), "tile")
        if _extra_ranges(state, person, target):
            marks.append("ranges")
        if roll is None:
            text = (
                f"{person.ref} uses {self.mode} on {target.ref}, {away} away. The GM resolves it."
            )
            scene.log(text, places.GUNNERS, *marks, kind="prompt")
            return
        scene.log(
            f"{person.ref} {'hits' if hit else 'misses'} {target.ref}.",
            places.GUNNERS if person.sits(Seat.GUNNER) else places.COVER,
            *marks,
            *_house_marks(state, person, _cover(state, person, target)),
            *(["prone"] if person.prone else []),
            *(["line-of-sight"] if _is_screened(state, person, target) else []),
            detail=f"{roll.result} against {evasion(state, person, target)}, {away} away.",
            rolls=(roll,),
        )

    def _wound(self, scene: Scene, person: Person, target: Actor) -> None:
        dice = damage_dice(scene.state, person)
        if isinstance(target, Person):
            hurt(scene, target, dice, places.GUNNERS, "stat-blocks")
        elif self.mode is Mode.CALLED:
            damage_condition(scene, target, dice, places.GUNNERS, "gunnery", "stat-blocks")
        else:
            damage_hull(scene, target, dice, places.GUNNERS, "stat-blocks")


@asked_twice
def _shot(state: Encounter, attack: Attack) -> Check:
    person, target, settings = state.person(attack.person), attack._target(state), state.settings
    bonus = (
        on_the_move("attack", person.attack, state.speed(person), settings)
        .plus("Assist", settings.assist_bonus if person.assisted else 0)
        .plus("called shot", -settings.called_penalty if attack.mode is Mode.CALLED else 0)
        .plus("range", -settings.range_penalty * _extra_ranges(state, person, target))
        .plus("Prone", -settings.prone_penalty if person.prone else 0)
    )
    return shot(person.ref, bonus, evasion(state, person, target).total)


class Support(Action):
    """A passenger's help. Assist and Medical Aid go to `ally`.

    `task` is "assist", "repair", "medical aid" or "spot".
    """

    person: str
    task: Task
    ally: str = ""

    def refusal(self, state: Encounter) -> Refusal | None:
        person, task = state.person(self.person), self.task
        vehicle = ride_of(state, person)
        if task is Task.FIRE:
            raise InputError("Firing is an Attack, which names its target.")
        if task in (Task.ASSIST, Task.MEDICAL_AID):
            ally = state.person(self.ally)
            if ally.aboard != vehicle.id:
                return Refusal(f"{ally.name} is not aboard {vehicle.name}.", places.PASSENGERS)
            if task is Task.ASSIST and not ally.sits(Seat.GUNNER):
                return Refusal(f"{ally.name} is not a gunner.", places.PASSENGERS)
        if task is Task.REPAIR and not vehicle.damaged:
            return Refusal("No Condition is lost, and Hull cannot be mended here.", places.DAMAGE)
        unable = cannot_act(state, person, state.settings.action_ap, places.PASSENGERS)
        return _seat_forbids(state, person, task) or unable

    def test(self, state: Encounter) -> Check | None:
        person, task = state.person(self.person), self.task
        if task not in (Task.REPAIR, Task.MEDICAL_AID):
            return None
        bonus = on_the_move("skill", person.aid, state.speed(person), state.settings)
        return Check(person.ref, task.value, bonus, state.settings.aid_dc)

    def perform(self, scene: Scene) -> None:
        person, check = scene.state.person(self.person), self.test(scene.state)
        task, rule = self.task, places.PASSENGERS
        scene.spend(person, scene.settings.action_ap)
        if task is Task.ASSIST:
            ally = scene.state.person(self.ally)
            scene.change(ally, assisted=True)
            scene.log(f"{person.ref} assists {ally.ref}’s next attack.", rule, "combat-values")
        elif check is None:
            text = f"{person.ref} spots or gives orders. The GM says what it is worth."
            scene.log(text, rule, "combat-values", kind="prompt")
        elif scene.passes(
            check, rule, "gunnery", "combat-values", *_house_marks(scene.state, person)
        ):
            self._mend(scene, person, task)

    def _mend(self, scene: Scene, person: Person, task: Task) -> None:
        amount, rolls = scene.amount(person.ref, task.value, scene.settings.aid_dice, secret=False)
        if task is Task.REPAIR:
            vehicle = ride_of(scene.state, person)
            gain = max(0, min(amount, vehicle.max_condition - vehicle.condition))
            scene.change(vehicle, condition=vehicle.condition + gain)
            text = f"{vehicle.ref} regains Condition."
        else:
            ally = scene.state.person(self.ally)
            gain = max(0, min(amount, ally.max_health - ally.health))
            scene.change(ally, health=ally.health + gain)
            text = f"{ally.ref} regains health."
        # A gain short of the roll would tell the players that the gauge is full.
        detail = f"{gain} regained."
        scene.log(text, places.PASSENGERS, "zero", "damage-dice", detail=detail, rolls=rolls)
