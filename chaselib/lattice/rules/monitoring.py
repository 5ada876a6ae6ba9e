"""Vehicles that the NTC grid cannot see, and who can find them anyway."""

from chaselib.lattice.data.track import PURSUER, QUARRY
from chaselib.lattice.rules.pools import Attempt, technical_pool
from chaselib.lattice.state.chase import Chase, Phase
from chaselib.lattice.state.effects import SIGNALS, Kind
from chaselib.lattice.state.people import Person, Seat
from chaselib.lattice.state.vehicles import Vehicle

MONITORING_THRESHOLD = 3


def busy_driving(chase: Chase, person: Person, vehicle: Vehicle) -> bool:
    """Whether this Turn's Move Phase has a claim on someone's Primary Action."""
    if chase.plans:
        return chase.plan(person.id) is not None
    return person.at_the_wheel and chase.phase is Phase.MOVE and chase.is_lead(vehicle)


def is_piercing(chase: Chase, person: Person, vehicle: Vehicle) -> bool:
    """Whether someone is at it now."""
    if not (person.piercing and person.awake) or vehicle.side_of(person) is QUARRY:
        return False
    return vehicle.running and not (chase.sits_out(vehicle) or busy_driving(chase, person, vehicle))


def pierced(chase: Chase) -> bool:
    return any(is_piercing(chase, *chase.find(person.id)) for person in chase.roster.crews.piercers)


def _off_grid(chase: Chase, vehicle: Vehicle) -> bool:
    return vehicle.build.off_grid or bool(chase.effects and chase.sources(Kind.DATA_DARK, vehicle))


def concealment(chase: Chase, target: Vehicle) -> tuple[str, ...]:
    """What puts every roll to find a vehicle at Disadvantage, by whatever sense."""
    return chase.sources(Kind.UNDERGROUND, target) + chase.sources(Kind.OBSCURED, target)


def suppressed(chase: Chase) -> bool:
    """Whether the quarry would escape automatically at Separated."""
    quarry = chase.lead(QUARRY)
    if quarry is None:
        return False
    silent = bool(chase.sources(Kind.WHITE_NOISE, quarry)) or _off_grid(chase, quarry)
    return silent and not pierced(chase)


def _hunt(chase: Chase) -> tuple[Vehicle, Vehicle] | None:
    """The two Leads, if the pursuer steers by a grid that cannot see the quarry."""
    quarry = chase.lead(QUARRY)
    if quarry and _off_grid(chase, quarry):
        pursuer = chase.lead(PURSUER)
        if pursuer and pursuer.uses_grid and not pierced(chase):
            return quarry, pursuer
    return None


def signal_lost(chase: Chase) -> bool:
    """Whether the pursuing Lead has failed this Turn's check, or has no tracking to try it with."""
    if (hunt := _hunt(chase)) is None:
        return False
    return not chase.navigates(hunt[1]) or bool(chase.sources(Kind.SIGNAL_LOST, hunt[1]))


def monitoring_check(chase: Chase) -> tuple[Person, Attempt] | None:
    """The roll that the pursuing Lead still owes before the Move Phase, and who makes it."""
    if (hunt := _hunt(chase)) is None:
        return None
    quarry, pursuer = hunt
    crew = [p for p in pursuer.crew if p.awake and p.seat is not Seat.BOARDER]
    if not crew or not chase.navigates(pursuer) or any(chase.sources(k, pursuer) for k in SIGNALS):
        return None
    best = max(crew, key=lambda p: max(0, p.wit - p.wit_condition.dice) + p.technical)
    pool = technical_pool(chase, best, pursuer, concealment(chase, quarry))
    return best, Attempt(pool, MONITORING_THRESHOLD, "Keeps the signal")
