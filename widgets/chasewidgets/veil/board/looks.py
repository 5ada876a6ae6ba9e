"""How a vehicle and an environment are drawn."""

from chaselib.veil.data.tables import Environment, Scale
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Vehicle, Zone
from chasewidgets.ui.art.figures import Look, marks_of, wear_of
from chasewidgets.ui.art.shapes import FLYING, SURFACE, shape_for

_SCENERY = {
    Environment.OPEN: "country",
    Environment.CLEAR: "highway",
    Environment.CONSTRAINED: "city",
    Environment.DENSE: "works",
    Environment.EXTREME: "tunnel",
}


def look_of(chase: Chase, vehicle: Vehicle) -> Look:
    """For players, pass a vehicle of the public chase.

    No vehicle has a full Health on record, so a damaged one is measured against the usual figure.
    """
    far_apart = chase.scale in (Scale.OPEN, Scale.EXTENDED)
    flies = not vehicle.surface_only and (far_apart or vehicle.zone == Zone.DOGFIGHT)
    among = FLYING if flies else SURFACE if vehicle.surface_only else (*SURFACE, *FLYING)
    strangers = sum(vehicle.side_of(person) != vehicle.side for person in vehicle.crew)
    boarded = any(pair.second == vehicle.id for pair in chase.boardings)
    return Look(
        shape_for(vehicle.name, "jet" if flies else "car", among),
        vehicle.side,
        max(1, wear_of(vehicle.health, Vehicle.health)) if vehicle.damaged else 0,
        marks_of({"skid": vehicle.uncontrolled, "fire": vehicle.wrecked}),
        vehicle.wrecked,
        strangers or int(boarded),
        vehicle.name,
        vehicle.id,
    )


def scenery_of(chase: Chase) -> str:
    afloat = all(shape_for(each.name) == "boat" for each in chase.track)
    return "water" if afloat else _SCENERY[chase.environment]
