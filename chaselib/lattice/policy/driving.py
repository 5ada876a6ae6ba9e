"""A Lead driver's rules of thumb: which car leads, and what to declare."""

from collections.abc import Iterable, Iterator

from chaselib.core.odds import Distribution
from chaselib.lattice import actions as act
from chaselib.lattice.data.maneuvers import MANEUVERS, Maneuver
from chaselib.lattice.data.terrain import Check, Finish, Row, Timer, Who
from chaselib.lattice.data.terrain_tables import row_of
from chaselib.lattice.data.track import PURSUER, QUARRY, Position, Side
from chaselib.lattice.odds.forecast import step_odds
from chaselib.lattice.rules.driving import needs_no_roll
from chaselib.lattice.rules.endings import may_gain
from chaselib.lattice.rules.move import refuse_declaration, stalled
from chaselib.lattice.rules.pools import (
    maneuver_pool,
    maneuver_threshold,
    move_pool,
    resisting_pool,
)
from chaselib.lattice.state.chase import Chase, Feature
from chaselib.lattice.state.effects import Kind
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Vehicle

# A failed maneuver costs a step as well, so it must be this much likelier than a won roll.
_WORTH_THE_RISK = 0.2
_BRAKE, _BRAKING = act.Declaration(Maneuver.HARD_BRAKE), MANEUVERS[Maneuver.HARD_BRAKE]

SIMPLE_DRIVING = (
    "The driver rolls, unless a Hard Brake or an Exploit is much likelier to gain ground. "
    "A feature that gains two steps or hampers the rival need only be as likely. "
    "A quarry runs for a Sovereign border if that is a better bet than outdriving the pursuer. "
    "At Contact a pursuer tries a Forced Stop if it can, a Ram if it has the dice, or else a PIT. "
    "A Lead that is stalled or has a Condition gives way to a faster Support."
)


def better_lead(chase: Chase, side: Side) -> act.ChangeLead | None:
    """A Support to send to the front, if the Lead is in trouble."""
    lead = chase.lead(side)
    others = [v for v in chase.running(side) if v is not lead]
    if not (lead and others and (lead.conditions(chase.settings) or stalled(chase, side))):
        return None
    candidates = (lead, *(v for v in others if not chase.sits_out(v)))
    best = max(candidates, key=lambda vehicle: _fitness(chase, vehicle))
    return None if best is lead else act.ChangeLead(best.id)


def _fitness(chase: Chase, vehicle: Vehicle) -> tuple[bool, int]:
    """A quarry keeps a vehicle that the grid cannot see in front for as long as it can roll."""
    if vehicle.driver is None or chase.sources(Kind.STALL, vehicle):
        return False, 0
    unseen = vehicle.side is QUARRY and vehicle.build.off_grid
    return unseen, move_pool(chase, vehicle.driver, vehicle).size


def simple_declaration(chase: Chase, side: str) -> act.Declaration:
    """A legal declaration for a side's Lead driver, by `SIMPLE_DRIVING`."""
    return declare(chase, (Side(side),))[Side(side)]


def declare(chase: Chase, sides: Iterable[Side]) -> dict[Side, act.Declaration]:
    """The declaration of each of these sides. They share one look at the odds of rolling."""
    found, steps = {}, None
    for side in sides:
        lead, rival = chase.lead(side), chase.lead(side.rival)
        ideas: Iterable[act.Declaration] = ()
        if lead and rival and (driver := lead.driver):
            if side is PURSUER and chase.position is Position.CONTACT:
                ideas = _attacks(chase, driver, lead, rival)
            elif features := _in_reach(chase, side):
                steps = steps or step_odds(chase)
                ideas = _short_cuts(chase, driver, lead, features, steps)
        legal = (idea for idea in ideas if not refuse_declaration(chase, side, idea))
        found[side] = next(legal, act.ROLL)
    return found


def _attacks(
    chase: Chase, driver: Person, lead: Vehicle, rival: Vehicle
) -> Iterator[act.Declaration]:
    if not may_gain(chase, lead.side):
        return
    yield act.Declaration(Maneuver.FORCED_STOP)
    resisting = resisting_pool(chase, rival)
    ram = maneuver_pool(chase, driver, lead, Maneuver.RAM)
    if resisting is None or ram.size >= resisting.size:
        yield act.Declaration(Maneuver.RAM)
    yield act.Declaration(Maneuver.PIT)


def _in_reach(chase: Chase, side: Side) -> tuple[Feature | None, ...]:
    """The features to Exploit, with None for a Hard Brake. At Separated, only a roll will do."""
    if chase.position is Position.SEPARATED:
        return ()
    brakes = side is _BRAKING.side and chase.position in _BRAKING.positions
    return (None, *chase.features_for(side)) if brakes else chase.features_for(side)


def _short_cuts(
    chase: Chase,
    driver: Person,
    lead: Vehicle,
    features: Iterable[Feature | None],
    steps: Distribution[int],
) -> Iterator[act.Declaration]:
    """The maneuvers that beat rolling, best first."""
    side, wins, losses = lead.side, 0.0, 0.0
    for shift, weight in steps.weights():
        if shift * side.direction > 0:
            wins += weight / steps.total
        elif shift:
            losses += weight / steps.total
    edges = []
    for feature in features:
        passes, row = _pass_chance(chase, driver, lead, feature), row_of(feature)
        if row and any(isinstance(each, Finish) for each in row.benefit):
            # All or nothing, so it is weighed against winning more rolls than the pursuer does.
            if side is QUARRY and passes * (wins + losses) >= wins:
                edges.append((1 + passes, feature))
        elif may_gain(chase, side):
            risk = 0 if row and _pays_well(row) else _WORTH_THE_RISK
            edges.append((passes - wins - risk, feature))
    for edge, feature in sorted(edges, key=lambda each: -each[0]):
        if edge >= 0:
            yield act.Declaration(Maneuver.EXPLOIT, feature.name) if feature else _BRAKE


def _pass_chance(chase: Chase, driver: Person, lead: Vehicle, feature: Feature | None) -> float:
    """Of an Exploit of a feature or, with none, of a Hard Brake."""
    if needs_no_roll(lead, feature):
        return 1
    maneuver = Maneuver.EXPLOIT if feature else Maneuver.HARD_BRAKE
    pool = maneuver_pool(chase, driver, lead, maneuver, feature)
    return float(pool.chance(maneuver_threshold(chase, lead, maneuver) or 0))


def _pays_well(row: Row) -> bool:
    hampers = any(isinstance(e, Timer | Check) and e.who is Who.RIVAL for e in row.benefit)
    return hampers or (row.known_to is None and (row.steps or 0) > 1)
