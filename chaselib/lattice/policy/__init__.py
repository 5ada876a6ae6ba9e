"""Tactics for a side that nobody is playing. They are ours, not the game's."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from chaselib.core.records.checks import Checked
from chaselib.lattice import actions as act
from chaselib.lattice.data.track import PURSUER, QUARRY, Side
from chaselib.lattice.engine import refusal
from chaselib.lattice.policy.crew import (
    ORDERS,
    Orders,
    crew_action,
    drivers_with_gear,
    early_piercing,
    gear_worth,
)
from chaselib.lattice.policy.driving import (
    SIMPLE_DRIVING,
    better_lead,
    simple_declaration,
    surged_maneuver,
)
from chaselib.lattice.policy.worth import WEIGHTS
from chaselib.lattice.rules.driving import is_stalled
from chaselib.lattice.rules.economy import band_rank, did, waiting
from chaselib.lattice.state.chase import Chase, Phase, Stance, Tag
from chaselib.lattice.state.people import Person

__all__ = ["ORDERS", "SIMPLE_DRIVING", "Orders", "Policy", "crew_action", "simple_declaration"]


@dataclass(frozen=True)
class Policy(Checked):
    """How a side plays in a simulation. Without `maneuvers`, its driver only rolls."""

    maneuvers: bool = True
    passengers: Orders = Orders.FIGHT
    weights = WEIGHTS

    def __str__(self) -> str:
        driving = SIMPLE_DRIVING if self.maneuvers else "The driver always rolls."
        return f"{driving} {ORDERS[self.passengers]}"

    def declare(self, chase: Chase, side: Side) -> act.Declaration:
        return simple_declaration(chase, side, self.weights) if self.maneuvers else act.ROLL


USUAL = Policy()
_END_TURN, _MOVE = act.EndTurn(), Phase.MOVE


def queue(chase: Chase) -> Sequence[Person]:
    """Everyone who is waiting, and each driver with gear still to use, in initiative order."""
    if chase.roster.equipped and (geared := [*drivers_with_gear(chase)]):
        return sorted([*geared, *waiting(chase)], key=band_rank)
    return waiting(chase)


def choose(
    chase: Chase, quarry: Policy = USUAL, pursuer: Policy = USUAL, players: Collection[str] = ()
) -> act.Action:
    """The next action, when each side follows its policy. No Surge is spent for the `players`."""
    if chase.ending:
        return act.ConfirmEnding()
    policies = {QUARRY: quarry, PURSUER: pursuer}
    if chase.phase is _MOVE:
        first = before_declaring(chase, policies)
        return first or act.MovePhase.reused(
            quarry.declare(chase, QUARRY), pursuer.declare(chase, PURSUER)
        )
    for person in queue(chase):
        policy = quarry if quarry is pursuer else policies[_side(chase, person)]
        return surged(chase, person, policy) or crew_action(
            chase, person.id, policy.passengers, policy.weights
        )
    return last_surge(chase, policies, players) or _END_TURN


def before_declaring(chase: Chase, policies: Mapping[Side, Policy]) -> act.Action | None:
    for side, policy in policies.items():
        if policy.maneuvers and (swap := better_lead(chase, side, policy.weights)):
            return swap
    hunting = PURSUER in policies and policies[PURSUER].passengers is Orders.FIGHT
    return early_piercing(chase) if hunting else None


def last_surge(
    chase: Chase, policies: Mapping[Side, Policy], players: Collection[str] = ()
) -> act.Action | None:
    """A driver who has rolled waits until the Turn is all but over, to see if it is needed."""
    for side, policy in policies.items():
        driver = (lead := chase.lead(side)) and lead.driver
        if driver and driver.id not in players and (surge := _surge(chase, driver, policy)):
            return surge
    return None


def _surge(chase: Chase, driver: Person, policy: Policy) -> act.Action | None:
    """A Surge for a maneuver, if that beats keeping it, and any gear that takes the same action."""
    if not (policy.maneuvers and driver.surges) or driver.id in chase.ledger.done:
        return None
    surge, lead = act.Surge.reused(driver.id), chase.find(driver.id)[1]
    if is_stalled(chase, lead) or refusal(chase, surge):
        return None
    best = surged_maneuver(chase, driver, lead, policy.weights)
    if best is None or best[0] < policy.weights.surge:
        return None
    return surge if best[0] > gear_worth(chase, driver, lead, policy.weights) else None


def surged(chase: Chase, person: Person, policy: Policy) -> act.Action | None:
    """For a Lead driver who has rolled: a Surge in place of their gear, or its maneuver."""
    plan = chase.plan(person.id)
    if not (plan and policy.maneuvers) or plan.stance is Stance.FORWENT:
        return None
    if not did(chase, person, Tag.SURGE):
        return _surge(chase, person, policy) if plan.stance is Stance.ROLLED else None
    best = surged_maneuver(chase, person, chase.find(person.id)[1], policy.weights)
    return best[1] if best and best[0] > 0 and refusal(chase, best[1]) is None else None


def _side(chase: Chase, person: Person) -> Side:
    return chase.find(person.id)[1].side_of(person)
