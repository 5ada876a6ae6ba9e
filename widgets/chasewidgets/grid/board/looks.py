"""How a vehicle is drawn."""

from chaselib.grid.data import Size
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Seat, Vehicle
from chasewidgets.ui.art.figures import Look, marks_of, wear_of
from chasewidgets.ui.art.shapes import shape_for

_SHAPES = {Size.SMALL: "bike", Size.MEDIUM: "car", Size.LARGE: "van", Size.MASSIVE: "truck"}


def look_of(state: Encounter, vehicle: Vehicle) -> Look:
    """For players, pass a vehicle of the public chase."""
    ailing = 2 * vehicle.condition <= vehicle.max_condition
    return Look(
        shape_for(vehicle.name, _SHAPES[vehicle.size]),
        vehicle.side,
        max(
            wear_of(vehicle.hull, vehicle.max_hull), int(vehicle.condition < vehicle.max_condition)
        ),
        marks_of({"smoke": ailing, "fire": not vehicle.hull, "skid": vehicle.uncontrolled}),
        not vehicle.working,
        len(state.crew(vehicle, Seat.RIDER)),
        vehicle.name,
        vehicle.id,
    )
