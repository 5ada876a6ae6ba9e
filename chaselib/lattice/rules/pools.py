"""The pools that a chase calls for, each with the terms it was added up from."""

from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from chaselib.lattice.data.builds import Build
from chaselib.lattice.data.conditions import Condition, pilot_penalties
from chaselib.lattice.data.maneuvers import Maneuver, ram_mass, table_threshold
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.data.terrain_tables import row_of
from chaselib.lattice.data.weapons import FOCUSED_FIRE
from chaselib.lattice.rules.dice import Pool, make_pool
from chaselib.lattice.settings import Settings
from chaselib.lattice.state.chase import Chase, Feature
from chaselib.lattice.state.effects import MOVE_DICE, MOVE_KINDS, Kind
from chaselib.lattice.state.people import Attribute, Person
from chaselib.lattice.state.vehicles import Vehicle

FOCUSED = ("Focused Fire", FOCUSED_FIRE)
_PILOT_ASSIST, _AT_A_WALL = Mod.PILOT_ASSIST, (Maneuver.PIT, Maneuver.FORCED_STOP)


class Mark(StrEnum):
    """What kind of number a roll has to reach."""

    THRESHOLD = "Threshold"
    DEFENSE = "Defense"
    VEHICLE_DEFENSE = "Vehicle Defense"


class Attempt(NamedTuple):
    """A pool against a Threshold, and what a pass achieves."""

    pool: Pool
    threshold: int
    goal: str
    against: Mark = Mark.THRESHOLD
    verdicts: tuple[str, str] = ("fails", "passes")

    def __str__(self) -> str:
        return f"{self.pool} against {self.against} {self.threshold}"

    @property
    def chance(self) -> Fraction:
        return self.pool.chance(self.threshold)


@lru_cache(maxsize=4096)
def _driving_pool(
    base: tuple[str, int] | None,
    driver: Person,
    build: Build,
    conditions: tuple[Condition, ...],
    settings: Settings,
    extras: tuple[tuple[str, int], ...] = (),
    advantages: tuple[str, ...] = (),
    disadvantages: tuple[str, ...] = (),
) -> Pool:
    """The Pilot Talent, on top of Speed unless there is another `base`."""
    terms = [*([base] if base else driver.terms(Attribute.SPEED)), ("Pilot", driver.pilot_dice)]
    if driver.focus_dice and driver.focus.strip().lower() in build.model.name.lower():
        terms.append(("Focus", driver.focus_dice))
    terms += [*pilot_penalties(conditions, settings), *extras]
    return make_pool(terms, settings, advantages, disadvantages)


def pilot_pool(
    chase: Chase,
    driver: Person,
    vehicle: Vehicle,
    advantages: tuple[str, ...] = (),
    disadvantages: tuple[str, ...] = (),
) -> Pool:
    """Speed + Pilot with no Speed Rating: every Pilot roll but the Move Phase and a Ram."""
    settings, state = chase.settings, vehicle.conditions(chase.settings)
    return _driving_pool(
        None, driver, vehicle.build, state, settings, (), advantages, disadvantages
    )


def move_pool(chase: Chase, driver: Person, vehicle: Vehicle, *, lost_signal: bool = False) -> Pool:
    """The Move Phase pool. `lost_signal` says that the monitoring check failed."""
    build, settings = vehicle.build, chase.settings
    extras: tuple[tuple[str, int], ...] = (("Speed Rating", build.speed_rating),)
    if build.has(_PILOT_ASSIST) and chase.navigates(vehicle):
        extras += (("Pilot-Assist", 1),)
    helped: tuple[str, ...] = ()
    hampered: tuple[str, ...] = ()
    for effect in chase.effects:
        if effect.kind in MOVE_KINDS and effect.touches(vehicle):
            if effect.kind is Kind.MOVE_ADVANTAGE:
                helped += (effect.source,)
            elif effect.kind is Kind.MOVE_DISADVANTAGE:
                hampered += (effect.source,)
            elif effect.kind in MOVE_DICE:
                extras += ((effect.source, MOVE_DICE[effect.kind]),)
    if lost_signal:
        hampered += ("no signal",)
    state = vehicle.conditions(settings)
    return _driving_pool(None, driver, build, state, settings, extras, helped, hampered)


def maneuver_pool(
    chase: Chase,
    driver: Person,
    vehicle: Vehicle,
    maneuver: Maneuver,
    feature: Feature | None = None,
) -> Pool:
    if maneuver is Maneuver.RAM:
        build, state = vehicle.build, vehicle.conditions(chase.settings)
        return _driving_pool(ram_mass(build.armor), driver, build, state, chase.settings)
    row, target = row_of(feature), chase.lead(vehicle.side.rival)
    favored = row is not None and row.favors is not None and row.favors.includes(vehicle)
    walled: tuple[str, ...] = ()
    if target and maneuver in _AT_A_WALL:
        walled = chase.sources(Kind.WALLED, target)
    return pilot_pool(chase, driver, vehicle, (row.name,) if row and favored else (), walled)


def maneuver_threshold(chase: Chase, vehicle: Vehicle, maneuver: Maneuver) -> int | None:
    threshold = table_threshold(maneuver, chase.settings)
    return threshold and threshold + bool(chase.sources(Kind.NARROW, vehicle))


def resisting_pool(chase: Chase, target: Vehicle) -> Pool | None:
    """What a Ram or a Forced Stop is rolled against. With no driver, nothing resists."""
    driver = target.driver
    return pilot_pool(chase, driver, target) if driver else None


def body_save_pool(chase: Chase, person: Person, advantages: tuple[str, ...] = ()) -> Pool:
    terms = [*person.terms(Attribute.BODY), ("Fortitude", person.fortitude)]
    return make_pool(terms, chase.settings, advantages)


def technical_pool(
    chase: Chase, person: Person, vehicle: Vehicle, disadvantages: tuple[str, ...] = ()
) -> Pool:
    terms = [*person.terms(Attribute.WIT), ("Technical", person.technical)]
    if vehicle.side_of(person) is vehicle.side:
        terms += [(source, -1) for source in chase.sources(Kind.STATIC, vehicle)]
        disadvantages += chase.sources(Kind.JAMMED, vehicle)
    return make_pool(terms, chase.settings, (), disadvantages)


@lru_cache(maxsize=1024)
def precision_pool(
    person: Person, settings: Settings, focused: bool = False, hampered: tuple[str, ...] = ()
) -> Pool:
    terms = [*person.terms(Attribute.SPEED), ("Precision", person.precision)]
    return make_pool([*terms, FOCUSED] if focused else terms, settings, (), hampered)


@lru_cache(maxsize=256)
def melee_pool(person: Person, settings: Settings) -> Pool:
    return make_pool([*person.terms(Attribute.BODY), ("Melee", person.melee)], settings)


@lru_cache(maxsize=256)
def boarding_pool(person: Person, settings: Settings) -> Pool:
    climb = [*person.terms(Attribute.BODY), ("Athletics", person.athletics)]
    leap = [*person.terms(Attribute.SPEED), ("Acrobatics", person.acrobatics)]
    return make_pool(max(climb, leap, key=lambda terms: sum(n for _, n in terms)), settings)
