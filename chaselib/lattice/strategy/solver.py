"""The way in to the solver, which fetches numpy only once it is asked for an answer."""

from collections.abc import Collection

from chaselib.core.records.checks import one_of_kind
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.strategy.solution import Solution


def solve(
    chase: Chase, turns: int = 10, *, features: int | None = None, assist: Collection[str] = ()
) -> Solution:
    """Solve a chase's two Leads by backward induction. A Turn limit shortens `turns`.

    `features` gives each side that many to Exploit, in place of those in reach. The sides in
    `assist` get an Assist every Turn. See `duel.LEFT_OUT` for what the model leaves out.

    >>> from chaselib.lattice import SCENARIOS
    >>> round(solve(SCENARIOS["ghost-run"].start, turns=10, features=0).escaped, 4)
    0.6546
    """
    from chaselib.lattice.strategy.playbook import Playbook  # It needs numpy.

    playbook = Playbook(
        one_of_kind("The chase", Chase, chase), turns, features=features, assist=assist
    )
    *_, solution = filter(None, playbook.work())
    return solution
