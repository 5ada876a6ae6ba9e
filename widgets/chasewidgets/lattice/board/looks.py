"""How a vehicle and a terrain are drawn."""

from chaselib.lattice.data.builds import Frame
from chaselib.lattice.data.conditions import Condition
from chaselib.lattice.state.chase import Chase, Terrain
from chaselib.lattice.state.people import Seat
from chaselib.lattice.state.vehicles import Vehicle
from chasewidgets.ui.art.figures import Look, Mark, marks_of, wear_of
from chasewidgets.ui.art.shapes import shape_for

SCENERY = {
    Terrain.URBAN: "city",
    Terrain.HIGHWAY: "highway",
    Terrain.INDUSTRIAL: "works",
    Terrain.TUNNEL: "tunnel",
    Terrain.BORDER: "border",
}
_FRAMES = {Frame.HEAVY_TRANSPORT: "truck", Frame.STRIKE_RUNNER: "buggy"}
_MARKS: dict[Mark, Condition] = {
    "tire": Condition.TIRE_BLOWN,
    "smoke": Condition.ENGINE_HIT,
    "bent": Condition.FRAME_COMPROMISED,
    "sparks": Condition.SYSTEMS_FAILURE,
    "fire": Condition.DISABLED,
}


def look_of(chase: Chase, vehicle: Vehicle) -> Look:
    """For players, pass a vehicle of the public chase."""
    if vehicle.on_foot:
        return Look(
            "walker", vehicle.side, out=not vehicle.running, name=vehicle.name, id=vehicle.id
        )
    model, conditions = vehicle.build.model, vehicle.conditions(chase.settings)
    return Look(
        shape_for(vehicle.name, _FRAMES.get(model.frame) or shape_for(model.name)),
        vehicle.side,
        wear_of(vehicle.health, model.health),
        marks_of({mark: condition in conditions for mark, condition in _MARKS.items()})
        | marks_of({"sparks": vehicle.disrupted}),
        not vehicle.running,
        sum(person.seat is Seat.BOARDER and person.health > 0 for person in vehicle.crew),
        vehicle.name,
        vehicle.id,
    )
