"""What one chase holds that the solver's duel does not, so that its figure never misleads."""

from collections.abc import Iterator

from chaselib.lattice.data.terrain import Timer
from chaselib.lattice.data.terrain_tables import row_of
from chaselib.lattice.data.track import Side
from chaselib.lattice.rules.monitoring import is_piercing, suppressed
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.effects import Kind
from chaselib.lattice.state.people import Seat
from chaselib.lattice.strategy.duel import features_kept


def blind_spots(chase: Chase) -> list[str]:
    """What could make the solver's best choice a bad one. With any, it should not advise."""
    kept = features_kept(chase)
    found = [
        f"{feature.name} is one feature more than it can hold."
        for feature in chase.features
        if feature.terrain and len(feature.used_by) < len(Side) and feature not in kept
    ]
    for person, vehicle in chase.people():
        if person.seat is Seat.BOARDER and person.awake and chase.is_lead(vehicle):
            found.append(f"{person.name} has boarded {vehicle.name}, and could take its wheel.")
        elif person.piercing and vehicle.running and not chase.is_lead(vehicle) and _narrow(chase):
            found.append(f"{person.name} pierces from a Support, which terrain can shut out.")
    return found


def assumptions(chase: Chase) -> Iterator[str]:
    """What the solver takes for granted here, though a player could change it at once."""
    unseen = suppressed(chase)
    for person, vehicle in chase.people():
        if not (person.awake and vehicle.running):
            continue
        hunts = vehicle.side_of(person) is Side.PURSUER
        if is_piercing(chase, person, vehicle):
            yield f"{person.name} keeps piercing"
        elif hunts and person.can_pierce and unseen:
            yield f"{person.name} never pierces the monitoring gap"
        elif not hunts and person.white_noise and chase.is_lead(vehicle) and not unseen:
            yield f"{person.name} leaves the White Noise off"
    for side in Side:
        if len(chase.running(side)) > 1:
            yield f"no Support takes over for the {side}"


def _narrow(chase: Chase) -> bool:
    """Whether Supports are shut out now, or could be by a feature in reach."""
    rows = (row_of(feature) for feature in chase.features_for(Side.QUARRY))
    timers = [each for row in rows if row for each in row.benefit if isinstance(each, Timer)]
    return Kind.NO_SUPPORTS in [*(t.kind for t in timers), *(e.kind for e in chase.effects)]
