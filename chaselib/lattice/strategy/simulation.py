"""Chases too big to solve, played through the engine with a policy for each side."""

from functools import partial

from chaselib.core.analysis import simulation
from chaselib.core.analysis.simulation import Tactics, Tally
from chaselib.core.records.checks import one_of_kind
from chaselib.lattice.actions import Action
from chaselib.lattice.game import GAME
from chaselib.lattice.policy import USUAL, Policy, choose
from chaselib.lattice.state.chase import Chase


def simulate(
    chase: Chase,
    turns: int = 10,
    *,
    chases: int = 1000,
    seed: int = 0,
    quarry: Policy = USUAL,
    pursuer: Policy = USUAL,
) -> Tally:
    """Play a chase many times, for at most `turns` Turns, each side by its policy.

    >>> from chaselib.lattice import SCENARIOS
    >>> simulate(SCENARIOS["highway-convoy"].start, chases=5).escaped.chases
    5
    """
    return simulation.simulate(GAME, chase, turns, chases, seed, tactics=_tactics(quarry, pursuer))


def _tactics(quarry: Policy, pursuer: Policy) -> Tactics[Chase, Action]:
    return partial(
        choose,
        quarry=one_of_kind("The quarry's policy", Policy, quarry),
        pursuer=one_of_kind("The pursuer's policy", Policy, pursuer),
    )
