"""A Lead driver's tactics: which car leads, and what to declare."""

from collections.abc import Iterator
from functools import lru_cache, partial
from math import tanh
from operator import is_, itemgetter

from chaselib.core.repeats import asked_twice
from chaselib.lattice import actions as act
from chaselib.lattice.data.conditions import SAVE_THRESHOLD, Condition
from chaselib.lattice.data.maneuvers import MANEUVERS, Degree, Maneuver, hard_brake_steps
from chaselib.lattice.data.terrain import Check, Finish, Timer, Who
from chaselib.lattice.data.terrain_tables import row_of
from chaselib.lattice.data.track import PURSUER, QUARRY, TRACK, Position, Side
from chaselib.lattice.odds import maneuver_odds
from chaselib.lattice.odds.forecast import step_odds
from chaselib.lattice.policy import worth
from chaselib.lattice.policy.attacks import Idea, is_passenger, outside
from chaselib.lattice.policy.worth import COMPELLED, WEIGHTS, Weights
from chaselib.lattice.rules.dice import Edge, Pool
from chaselib.lattice.rules.driving import (
    chosen_feature,
    exploit_gain,
    needs_no_roll,
    refuse_maneuver,
)
from chaselib.lattice.rules.endings import may_gain
from chaselib.lattice.rules.monitoring import suppressed
from chaselib.lattice.rules.move import refuse_declaration
from chaselib.lattice.rules.pools import (
    body_save_pool,
    maneuver_pool,
    maneuver_threshold,
    move_pool,
    resisting_pool,
)
from chaselib.lattice.settings import Settings
from chaselib.lattice.state.chase import Chase, Feature
from chaselib.lattice.state.effects import Kind
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Vehicle

_BRAKE, _RAM = act.Declaration(Maneuver.HARD_BRAKE), act.Declaration(Maneuver.RAM)
_STOP, _PIT = act.Declaration(Maneuver.FORCED_STOP), act.Declaration(Maneuver.PIT)
_EVADE = act.Declaration(Maneuver.EVASIVE_ROUTING)
_CONTACT, _NEAR, _SEPARATED = Position.CONTACT.gap, Position.NEAR.gap, Position.SEPARATED.gap
_FAR = Position.FAR.gap

Plan = tuple[float, act.Declaration]
"""What a declaration is worth, and the declaration, which may not be legal."""

SIMPLE_DRIVING = (
    "The driver weighs rolling against each maneuver, by its exact odds and by what a failure "
    "would cost, and Surges for a maneuver that is worth it. They forgo the roll to attack only at "
    "Contact, or when the last rival is nearly wrecked. "
    "A Lead gives way to a Support that would drive clearly better."
)


def better_lead(chase: Chase, side: Side, weights: Weights) -> act.ChangeLead | None:
    """A Support that would do better at the front. One that is unseen is the GM's to spring."""
    lead = chase.roster.fleets[side] > 1 and chase.lead(side)
    if not lead:
        return None
    able = [v for v in chase.running(side) if v is lead or not (v.unseen or chase.sits_out(v))]
    best = max(able, key=lambda each: _fitness(chase, each, each is lead, weights))
    return None if best is lead else act.ChangeLead.reused(best.id)


def _fitness(chase: Chase, vehicle: Vehicle, leads: bool, weights: Weights) -> tuple[bool, float]:
    """A quarry keeps a vehicle that the grid cannot see in front for as long as it can roll."""
    if vehicle.driver is None or (chase.effects and chase.sources(Kind.STALL, vehicle)):
        return False, leads / 2
    unseen = vehicle.side is QUARRY and vehicle.build.off_grid
    pool = move_pool(chase, vehicle.driver, vehicle)
    has_help = any(map(is_passenger, vehicle.crew))
    edge = 1 + weights.helper * has_help + weights.helped * (pool.edge is Edge.ADVANTAGE)
    return unseen, pool.size * edge + weights.settled * leads


def simple_declaration(chase: Chase, side: str, weights: Weights = WEIGHTS) -> act.Declaration:
    """A legal declaration for a side's Lead driver, by `SIMPLE_DRIVING`."""
    side = side if isinstance(side, Side) else Side(side)
    lead, rival, gap = chase.lead(side), chase.lead(side.rival), chase.position.gap
    if not (lead and lead.driver and rival) or gap == _SEPARATED:
        return act.ROLL
    ceded = max(_CONTACT, gap - side.direction)
    plans = [*_maneuvers(chase, lead.driver, lead, ceded, weights)]
    if _has_a_mark(chase, rival, ceded, weights):
        plans.append((_forgoing(chase, lead.driver, lead, ceded, weights), act.FORGO))
    if not plans:
        return act.ROLL
    rolling = side.direction * _rolling(chase, weights)
    for value, plan in sorted(plans, key=itemgetter(0), reverse=True):
        if value > rolling and not refuse_declaration(chase, side, plan):
            return plan
    return act.ROLL


def _has_a_mark(chase: Chase, rival: Vehicle, ceded: int, weights: Weights) -> bool:
    """Whether an attack could be worth a step: that step is cheap, or the rival all but done."""
    if chase.position is Position.CONTACT:
        return True
    frail = weights.frail if rival.side is PURSUER else weights.prey * (ceded <= _FAR)
    return rival.health <= frail and chase.roster.fleets[rival.side] < 2


def _forgoing(chase: Chase, driver: Person, lead: Vehicle, ceded: int, weights: Weights) -> float:
    """It gives up one step, where a lost roll could give up two, and it frees them to attack."""
    attack = max([0, *(value for value, _ in outside(chase, driver, lead, weights))])
    attack *= 1 + weights.twice * bool(driver.surges)
    ground, limit = _ground(lead.side, ceded, weights), chase.settings.turn_limit
    if lead.side is PURSUER:
        return ground + attack * (1 if chase.position is Position.CONTACT else weights.hunt)
    if attack and (not limit or lead.health < weights.wear * (limit + 1 - chase.turn)):
        attack *= 1 + weights.despair * max(0, -worth.drift(*worth.pools(chase, QUARRY)))
    return ground + weights.forgo * attack - weights.pinned * (ceded == _CONTACT)


def surged_maneuver(chase: Chase, driver: Person, lead: Vehicle, weights: Weights) -> Idea | None:
    """The best maneuver to make after rolling, when it gives up no step."""
    gap = chase.position.gap
    plans = _maneuvers(chase, driver, lead, gap, weights) if chase.lead(lead.side.rival) else ()
    for value, plan in sorted(plans, key=itemgetter(0), reverse=True):
        feature = chosen_feature(chase, lead.side, plan.maneuver, plan.feature)
        if plan.maneuver and not refuse_maneuver(lead, plan.maneuver, feature):
            action = act.Perform.reused(driver.id, plan.maneuver, plan.feature)
            return value - _ground(lead.side, gap, weights), action
    return None


def _ground(side: Side, gap: int, weights: Weights) -> float:
    """What this gap is worth to a side. Past Separated, the quarry is gone."""
    return side.direction * (gap - _NEAR + weights.contact) if gap > _CONTACT else 0


@asked_twice
def _rolling(chase: Chase, weights: Weights) -> float:
    """What the quarry can expect if both drivers roll."""
    gap, steps = chase.position.gap, step_odds(chase)
    ends = [_ground(QUARRY, min(_SEPARATED, gap + n), weights) * w for n, w in steps.weights()]
    return sum(ends) / steps.total


def _maneuvers(
    chase: Chase, driver: Person, lead: Vehicle, gap: int, weights: Weights
) -> Iterator[Plan]:
    """Each maneuver that is in range, if it is made with the Track at `gap`."""
    side, position = lead.side, chase.position
    gains = side.direction * may_gain(chase, side)
    here, slip = _ground(side, gap, weights), weights.slip * (1 + (lead.temperament == "cautious"))

    def chance(maneuver: Maneuver, feature: Feature | None = None) -> float:
        pool = maneuver_pool(chase, driver, lead, maneuver, feature)
        needed = maneuver_threshold(chase, lead, maneuver) or 0
        return 1 if needs_no_roll(lead, feature) else worth.passes(pool, needed)

    def gamble(odds: float, steps: int, bonus: float = 0, cost: float = slip / 2) -> float:
        end = min(_SEPARATED, gap + gains * steps)
        return odds * (_ground(side, end, weights) + bonus) + (1 - odds) * (here - cost)

    for feature in chase.features_for(side):
        odds = chance(Maneuver.EXPLOIT, feature)
        finishes, hampers, screened = _gifts(feature, chase.settings)
        steps = exploit_gain(chase, lead, feature) + (gap != position.gap)
        if finishes:
            # All or nothing, so it is weighed against the chance of outdriving the pursuer.
            outdrives = (1 + tanh(2 * worth.drift(*worth.pools(chase, side)))) / 2
            value = COMPELLED * (1 if side is QUARRY and odds >= outdrives else -1)
        else:
            spoiled = screened and screened * _guns(chase, side.rival)
            bonus = weights.die * hampers + weights.screen * spoiled
            value = gamble(odds, steps, bonus, slip if feature.terrain else slip / 2)
        yield value, act.Declaration.reused(Maneuver.EXPLOIT, feature.name)
    if side is QUARRY and position in MANEUVERS[Maneuver.HARD_BRAKE].positions:
        steps = hard_brake_steps(TRACK[gap - _CONTACT])
        yield gamble(chance(Maneuver.HARD_BRAKE), steps), _BRAKE
    if (
        side is QUARRY
        and gap == position.gap
        and position in MANEUVERS[Maneuver.EVASIVE_ROUTING].positions
    ):
        mine, theirs = worth.pools(chase, side)
        edge = worth.drift(mine, theirs / 2) - worth.drift(mine, theirs)
        yield here + chance(Maneuver.EVASIVE_ROUTING) * edge * (not suppressed(chase)), _EVADE
    if side is PURSUER and gains:
        yield from [(here + value, plan) for value, plan in _attacks(chase, driver, lead, weights)]


def _attacks(chase: Chase, driver: Person, lead: Vehicle, weights: Weights) -> Iterator[Plan]:
    rival, settings, position = chase.lead(QUARRY), chase.settings, chase.position
    if rival is None or position.gap > _NEAR:
        return
    resisting = resisting_pool(chase, rival)
    pool = maneuver_pool(chase, driver, lead, Maneuver.FORCED_STOP)
    if position in MANEUVERS[Maneuver.FORCED_STOP].positions:
        stops, fails = _forced_stop(pool, resisting, settings)
        yield stops * worth.stake(chase, rival, weights) - fails, _STOP
    may_spin = position in MANEUVERS[Maneuver.PIT].positions
    if may_spin and rival.driver and not chase.sources(Kind.STALL, rival):
        spins = worth.passes(pool, maneuver_threshold(chase, lead, Maneuver.PIT) or 0)
        spins *= 1 - worth.passes(body_save_pool(chase, rival.driver), SAVE_THRESHOLD)
        yield spins * (1 - worth.drift(*worth.pools(chase, PURSUER))), _PIT
    if lead.temperament != "cautious" and position in MANEUVERS[Maneuver.RAM].positions:
        bent = Condition.FRAME_COMPROMISED in rival.conditions(settings)
        pool = maneuver_pool(chase, driver, lead, Maneuver.RAM)
        dealt, taken = worth.ram(pool, resisting, bent, settings)
        net = worth.harm(worth.prize(chase, rival, weights), dealt, settings, weights)
        net -= worth.harm(worth.prize(chase, lead, weights), taken, settings, weights)
        yield net + COMPELLED * (lead.temperament == "rammer"), _RAM


@lru_cache(maxsize=1024)
def _forced_stop(pool: Pool, rival: Pool | None, settings: Settings) -> tuple[float, ...]:
    """The chances that it works, and that it costs a step."""
    odds = maneuver_odds(Maneuver.FORCED_STOP, pool, rival, settings=settings)
    return tuple(float(odds.chance(partial(is_, end))) for end in (Degree.PASS, Degree.FAIL))


@lru_cache(maxsize=256)
def _gifts(feature: Feature, settings: Settings) -> tuple[bool, bool, int]:
    """Whether a pass ends the chase or hampers the rival, and the Turns that it screens."""
    benefits = row.benefit if (row := row_of(feature)) else ()
    timers = (each for each in benefits if isinstance(each, Timer))
    return (
        any(isinstance(each, Finish) for each in benefits),
        any(isinstance(each, Timer | Check) and each.who is Who.RIVAL for each in benefits),
        sum(each.length(settings) or 0 for each in timers if each.kind is Kind.SCREENED),
    )


def _guns(chase: Chase, side: Side) -> int:
    """The gun ratings of the passengers in a side's Lead, added up."""
    crew = lead.crew if (lead := chase.lead(side)) else ()
    return sum(one.weapon for one in crew if one.awake and not one.at_the_wheel)
