"""Rules of thumb for a side that nobody is playing. They are ours, not the game's."""

from collections.abc import Iterator
from dataclasses import dataclass

from chaselib.core.records.checks import Checked
from chaselib.lattice import actions as act
from chaselib.lattice.data.track import PURSUER, QUARRY, Side
from chaselib.lattice.policy.crew import (
    ORDERS,
    Orders,
    crew_action,
    drivers_with_gear,
    early_piercing,
)
from chaselib.lattice.policy.driving import SIMPLE_DRIVING, better_lead, simple_declaration
from chaselib.lattice.rules.economy import band_rank, each_waiting
from chaselib.lattice.state.chase import Chase, Phase
from chaselib.lattice.state.people import Person

__all__ = ["ORDERS", "SIMPLE_DRIVING", "Orders", "Policy", "crew_action", "simple_declaration"]


@dataclass(frozen=True)
class Policy(Checked):
    """How a side plays in a simulation. Without `maneuvers`, its driver only rolls."""

    maneuvers: bool = True
    passengers: Orders = Orders.FIGHT

    def __str__(self) -> str:
        driving = SIMPLE_DRIVING if self.maneuvers else "The driver always rolls."
        return f"{driving} {ORDERS[self.passengers]}"

    def declare(self, chase: Chase, side: Side) -> act.Declaration:
        return simple_declaration(chase, side) if self.maneuvers else act.ROLL


USUAL = Policy()
_END_TURN = act.EndTurn()


def queue(chase: Chase) -> Iterator[Person]:
    """Everyone who is waiting, and each driver with gear still to use, in initiative order."""
    if chase.roster.equipped and (geared := [*drivers_with_gear(chase)]):
        return iter(sorted([*geared, *each_waiting(chase)], key=band_rank))
    return each_waiting(chase)


def choose(chase: Chase, quarry: Policy = USUAL, pursuer: Policy = USUAL) -> act.Action:
    """The next action of a chase in which each side follows its policy."""
    if chase.ending:
        return act.ConfirmEnding()
    if chase.phase is Phase.MOVE:
        return _opening(chase, quarry, pursuer)
    for person in queue(chase):
        policy = quarry if quarry is pursuer or _side(chase, person) is QUARRY else pursuer
        return crew_action(chase, person.id, policy.passengers)
    return _END_TURN


def _opening(chase: Chase, quarry: Policy, pursuer: Policy) -> act.Action:
    driven = [side for side, policy in ((QUARRY, quarry), (PURSUER, pursuer)) if policy.maneuvers]
    for side in driven:
        if swap := better_lead(chase, side):
            return swap
    if pursuer.passengers is Orders.FIGHT and (piercing := early_piercing(chase)):
        return piercing
    return act.MovePhase(quarry.declare(chase, QUARRY), pursuer.declare(chase, PURSUER))


def _side(chase: Chase, person: Person) -> Side:
    return chase.find(person.id)[1].side_of(person)
