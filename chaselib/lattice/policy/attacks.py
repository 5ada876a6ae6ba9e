"""What each way of going at the other side is worth."""

from functools import lru_cache
from operator import itemgetter

from chaselib.lattice import actions as act
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.data.track import PURSUER, Position
from chaselib.lattice.data.weapons import Aim, shot_threshold
from chaselib.lattice.policy import worth
from chaselib.lattice.policy.worth import COMPELLED, Blow, Prize, Weights
from chaselib.lattice.rules.attacks import has_cover, shot_pool, weapon_rating
from chaselib.lattice.rules.dice import Pool
from chaselib.lattice.rules.economy import slot_limit, slots_used
from chaselib.lattice.rules.interference import swerve_attempt
from chaselib.lattice.rules.monitoring import monitoring_check
from chaselib.lattice.rules.pools import boarding_pool, melee_pool, precision_pool
from chaselib.lattice.rules.seats import boarding_threshold
from chaselib.lattice.settings import Settings
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.effects import Kind
from chaselib.lattice.state.indexes import Crews
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import MAX_CREW, Vehicle

Idea = tuple[float, act.Action]
"""What an action is worth, and the action, which may not be legal."""

_NEAR, _DISTANT = Position.NEAR.gap, Position.DISTANT.gap


def inside(chase: Chase, person: Person, vehicle: Vehicle, weights: Weights) -> list[Idea]:
    """A boarder goes for the driver, and the crew for any boarder."""
    foes = [vehicle.driver] if person.boarder else [p for p in vehicle.crew if p.boarder]
    return [
        (worth.wound(worth.stake(chase, vehicle, weights), foe.health, blow, weights), action)
        for foe in foes
        if foe and foe.health
        for blow, action in _blows(person, foe.id, foe.defense, chase.settings)
    ]


@lru_cache(maxsize=512)
def _blows(
    person: Person, foe: str, defense: int, settings: Settings
) -> list[tuple[Blow, act.Action]]:
    """With no cover between them."""
    blow = worth.shot(melee_pool(person, settings), defense, settings.melee_damage, settings)
    blows: list[tuple[Blow, act.Action]] = [(blow, act.Strike.reused(person.id, foe))]
    if person.weapon:
        blow = worth.shot(precision_pool(person, settings), defense, person.weapon, settings)
        blows.append((blow, act.Shoot.reused(person.id, foe)))
    return blows


def outside(chase: Chase, person: Person, vehicle: Vehicle, weights: Weights) -> list[Idea]:
    """All that they could do to the other side. Only a hand weapon is turned on a Support."""
    key, gap, target = person.id, chase.position.gap, chase.lead(vehicle.side.rival)
    ideas: list[Idea] = []
    if target and not vehicle.loaded and (loader := vehicle.driver) and loader is not person:
        value, _ = best_shot(chase, loader, vehicle, target, weights, mounted=True)
        ideas.append((value, act.Reload(key)))
    if target is None or gap > _DISTANT:
        return ideas
    if vehicle.build.armed and vehicle.build.has(Mod.SWIVEL_HARDPOINT):
        ideas.append(best_shot(chase, person, vehicle, target, weights, mounted=True))
    if slots_to_spare(chase, person, vehicle) < 1:
        return ideas
    if person.weapon:
        mark = _mark(chase, target, weights) if chase.roster.fleets[target.side] > 1 else target
        ideas.append(best_shot(chase, person, vehicle, mark, weights, mounted=False))
    if person.technical and _leans_on_electronics(chase, target):
        roll = (disrupt := act.Disrupt.reused(key, target.id)).attempt(chase)
        ideas.append((worth.passes(roll.pool, roll.threshold) * 2 * weights.die, disrupt))
    if gap > _NEAR:
        return ideas
    if person.charges:
        thrown = act.ThrowCharge.reused(key, target.id)
        ideas.append((charge(chase, thrown, vehicle, weights), thrown))
    may_leave = person is not vehicle.driver and vehicle.temperament != "cautious"
    if may_leave and not target.on_foot and len(target.crew) < MAX_CREW:
        stake = worth.stake(chase, target, weights)
        share = _seizure(person, target.driver, chase.position, chase.settings, weights)
        share /= 1 + weights.guard * sum(map(is_passenger, target.crew))
        eager = COMPELLED * (vehicle.temperament == "boarder")
        ideas.append((share * stake + eager, act.Board.reused(key, target.id)))
    return ideas


def is_passenger(person: Person) -> bool:
    return person.awake and not (person.at_the_wheel or person.boarder)


def _mark(chase: Chase, lead: Vehicle, weights: Weights) -> Vehicle:
    """Of a Lead and its Supports, the one that is easiest to put out."""
    return min(
        chase.running(lead.side),
        key=lambda each: (
            each.health
            + weights.defense * each.build.defense(chase.settings)
            - weights.lead * (each is lead)
        ),
    )


def slots_to_spare(chase: Chase, person: Person, vehicle: Vehicle) -> int:
    """How many they may use, and still leave one for each better shot who has yet to act."""
    ledger, leads = chase.ledger, chase.is_lead(vehicle)
    if person.boarder or (leads and person.at_the_wheel):
        return MAX_CREW
    left = slot_limit(chase, vehicle) - (slots_used(chase, vehicle) if ledger.slotted else 0)
    for key in _better_shots(chase.roster.crews, person) if left > 0 else ():
        if ledger.primaries.get(key, 1) > 0 and key not in ledger.done:
            other, ride = chase.roster.seats[key]
            if leads:
                left -= ride is vehicle and not other.at_the_wheel
            else:
                left -= ride.side is vehicle.side and not chase.is_lead(ride)
    return left


@lru_cache(maxsize=2048)
def _better_shots(crews: Crews, person: Person) -> list[str]:
    def aim(one: Person) -> int:
        return one.weapon and one.speed + one.precision + 2 * one.weapon

    ready = (each for each in crews.order if not (each.boarder or each.piercing))
    return [each.id for each in ready if aim(each) > aim(person) + 1]


def charge(chase: Chase, thrown: act.ThrowCharge, ride: Vehicle, weights: Weights) -> float:
    swerve = swerve_attempt(chase, target := chase.vehicle(thrown.target))
    if swerve is None or chase.sources(Kind.STALL, target):
        return 0
    roll = thrown.attempt(chase)
    stalls = worth.passes(roll.pool, roll.threshold)
    stalls *= 1 - worth.passes(swerve.pool, swerve.threshold)
    step = weights.contact if chase.position is Position.CONTACT else 1
    return stalls * step * (1 - worth.drift(*worth.pools(chase, ride.side)))


def best_shot(
    chase: Chase, person: Person, ride: Vehicle, target: Vehicle, weights: Weights, *, mounted: bool
) -> Idea:
    """At the vehicle, one of its parts or its driver."""
    settings, driver = chase.settings, target.driver
    value, aim = _best_aim(
        shot_pool(chase, person, ride, target.id, target),
        weapon_rating(person, ride, settings, mounted=mounted),
        worth.prize(chase, target, weights),
        target.build.defense(settings),
        driver and (driver.health, driver.defense, has_cover(chase, driver, target)),
        not target.build.on_foot,
        ride.temperament == "sharpshooter",
        settings,
        weights,
    )
    if aim is None and driver:
        return value, act.Shoot.reused(person.id, driver.id, mounted=mounted)
    return value, act.Shoot.reused(person.id, target.id, aim, mounted)


@lru_cache(maxsize=8192)
def _best_aim(
    pool: Pool,
    rating: int,
    target: Prize,
    defense: int,
    driver: tuple[int, int, bool] | None,
    has_parts: bool,
    calls_shots: bool,
    settings: Settings,
    weights: Weights,
) -> tuple[float, Aim | None]:
    """With no aim, it is at the `driver`, who is given as Health, Defense and cover."""
    stake, _, is_flat, engine_hit = target
    blow, calls = worth.shot(pool, defense, rating, settings), COMPELLED * calls_shots
    aims: list[tuple[float, Aim | None]] = [
        (worth.harm(target, blow, settings, weights), Aim.PLAIN)
    ]
    if has_parts and not engine_hit:
        for aim in (Aim.ENGINE,) if is_flat else (Aim.TIRE, Aim.ENGINE):
            needed = shot_threshold(defense, aim)
            damage, lands, _, engine = worth.shot(pool, needed, rating, settings)
            called = Blow(damage, lands, lands, lands if aim is Aim.ENGINE else engine)
            value = worth.harm(target, called, settings, weights)
            aims.append((value and value + calls, aim))
    if driver:
        health, defense, covered = driver
        blow = worth.shot(pool, shot_threshold(defense, covered=covered), rating, settings)
        value = worth.wound(stake, health, blow, weights)
        aims.append((value + calls * bool(value and engine_hit), None))
    return max(aims, key=itemgetter(0))


@lru_cache(maxsize=2048)
def _seizure(
    person: Person, driver: Person | None, position: Position, settings: Settings, weights: Weights
) -> float:
    """The part of a vehicle's worth that a try at boarding it can be expected to win."""
    gain = 0.5
    if driver:
        blow = max(blow for blow, _ in _blows(person, driver.id, driver.defense, settings))
        gain = weights.aboard * worth.wound(1, driver.health, blow, weights)
    return worth.passes(boarding_pool(person, settings), boarding_threshold(position)) * gain


def _leans_on_electronics(chase: Chase, lead: Vehicle) -> bool:
    if lead.build.has(Mod.PILOT_ASSIST):
        return chase.navigates(lead)
    return lead.side is PURSUER and monitoring_check(chase) is not None
