"""The solver as the judge of a declaration, in the duels that it models in full."""

from operator import mul

from chaselib.core.analysis.pauses import Paused
from chaselib.lattice.actions import Declaration
from chaselib.lattice.data.track import QUARRY, SIDES, Side
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.vehicles import Vehicle
from chaselib.lattice.strategy.limits import blind_spots

_TURNS = 10


def is_a_pure_duel(chase: Chase) -> bool:
    """Whether driving is all that anyone can do, so that the solver leaves nothing out."""
    running = [each for each in chase.vehicles if each.running]
    is_two_leads = len(running) == len(chase.roster.leads) == len(SIDES)
    return is_two_leads and all(map(_only_drives, running)) and not blind_spots(chase)


def _only_drives(vehicle: Vehicle) -> bool:
    driver = vehicle.driver
    if driver is None or vehicle.crew[1:] or vehicle.build.armed:
        return False
    means = driver.weapon, driver.surges, driver.charges, driver.disciplines, driver.white_noise
    return not any((*means, driver.can_pierce))


def worths(chase: Chase, side: Side) -> Paused[dict[Declaration, float]]:
    """Each declaration's chance of an escape, or of none for a pursuer, against best play."""
    from chaselib.lattice.strategy.playbook import Playbook  # It needs numpy.

    for step in Playbook(chase, _TURNS).work():
        if step:
            solution = step
        yield
    mix = [option.share for option in solution.options(side.rival)]
    lines = solution.payoffs if side is QUARRY else zip(*solution.payoffs, strict=True)
    escapes = (sum(map(mul, line, mix)) for line in lines)
    return {
        option.declaration: escape if side is QUARRY else 1 - escape
        for option, escape in zip(solution.options(side), escapes, strict=True)
    }
