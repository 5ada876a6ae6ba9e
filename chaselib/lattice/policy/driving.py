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
from chaselib.lattice.policy.attacks import Idea, outside
from chaselib.lattice.policy.worth import COMPELLED, WEIGHTS, Weights
from chaselib.lattice.rules.dice import Pool
from chaselib.lattice.rules.driving import (
    chosen_feature,
    exploit_gain,
    needs_no_roll,
    refuse_maneuver,
)
from chaselib.lattice.rules.endings import may_gain
from chaselib.lattice.rules.monitoring import suppressed
from chaselib.lattice.rules.move import refuse_declaration, stalled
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

Plan = tuple[float, act.Declaration]
"""What a declaration is worth, and the declaration, which may not be legal."""

SIMPLE_DRIVING = (
    "The driver weighs rolling against each maneuver, by its exact odds and by what a failure "
    "would cost, and Surges for a maneuver that is worth it. "
    "A Lead that is stalled or has a Condition gives way to a faster Support."
)


def better_lead(chase: Chase, side: Side) -> act.ChangeLead | None:
    """A Support to send to the front, if the Lead is in trouble."""
    lead = chase.roster.fleets[side] > 1 and chase.lead(side)
    if not (lead and (lead.conditions(chase.settings) or stalled(chase, side))):
        return None
    others = [v for v in chase.running(side) if v is not lead]
    candidates = (lead, *(v for v in others if not chase.sits_out(v)))
    best = max(candidates, key=lambda vehicle: _fitness(chase, vehicle))
    return None if best is lead else act.ChangeLead(best.id)


def _fitness(chase: Chase, vehicle: Vehicle) -> tuple[bool, int]:
    """A quarry keeps a vehicle that the grid cannot see in front for as long as it can roll."""
    if vehicle.driver is None or chase.sources(Kind.STALL, vehicle):
        return False, 0
    unseen = vehicle.side is QUARRY and vehicle.build.off_grid
    return unseen, move_pool(chase, vehicle.driver, vehicle).size


def simple_declaration(chase: Chase, side: str, weights: Weights = WEIGHTS) -> act.Declaration:
    """A legal declaration for a side's Lead driver, by `SIMPLE_DRIVING`."""
    side = side if isinstance(side, Side) else Side(side)
    lead, rival, gap = chase.lead(side), chase.lead(side.rival), chase.position.gap
    if not (lead and lead.driver and rival) or gap == _SEPARATED:
        return act.ROLL
    ceded = max(_CONTACT, gap - side.direction)
    plans = [*_maneuvers(chase, lead.driver, lead, ceded, weights)]
    # At Contact the quarry has no step left to give up, and the pursuer a cheap one.
    is_frail = side is QUARRY and rival.health <= weights.frail and chase.roster.fleets[PURSUER] < 2
    if gap == _CONTACT or is_frail:
        attack = max([0, *(value for value, _ in outside(chase, lead.driver, lead, weights))])
        if side is QUARRY:
            attack = weights.forgo * attack - weights.pinned * (ceded == _CONTACT)
        plans.append((_ground(side, ceded, weights) + attack, act.FORGO))
    if not plans:
        return act.ROLL
    rolling = side.direction * _rolling(chase, weights)
    for value, plan in sorted(plans, key=itemgetter(0), reverse=True):
        if value > rolling and not refuse_declaration(chase, side, plan):
            return plan
    return act.ROLL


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
    steps = max(gap, _CONTACT) - _CONTACT
    return side.direction * (steps and steps - 1 + weights.contact)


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
    here, slip = _ground(side, gap, weights), weights.slip * (1 + (lead.temperament == "cautious"))

    def chance(maneuver: Maneuver, feature: Feature | None = None) -> float:
        pool = maneuver_pool(chase, driver, lead, maneuver, feature)
        needed = maneuver_threshold(chase, lead, maneuver) or 0
        return 1 if needs_no_roll(lead, feature) else worth.passes(pool, needed)

    def gamble(odds: float, steps: int, bonus: float = 0, cost: float = slip / 2) -> float:
        end = min(_SEPARATED, gap + side.direction * steps * may_gain(chase, side))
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
    if side is PURSUER and may_gain(chase, side):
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
