"""How a vehicle, a mount or someone on foot is drawn."""

from chaselib.persona.data.injuries import Injury
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Body, Creature, Vehicle
from chasewidgets.ui.art.figures import Look, Mark, marks_of, wear_of
from chasewidgets.ui.art.shapes import MOUNTS, shape_for

_BY_SIZE = {1: "bike", 2: "bike", 3: "car", 4: "van"}
_MARKS: dict[Mark, set[Injury]] = {
    "tire": {Injury.CRIPPLED_MOVEMENT, Injury.IMMOBILE},
    "smoke": {Injury.ENGINE_DAMAGE},
    "bent": {Injury.SHEARING, Injury.STRUCTURAL_DAMAGE, Injury.STRUCTURAL_COLLAPSE},
    "sparks": {Injury.CONTROL_DAMAGE, Injury.WEAPON_EXPLODES},
}


def look_of(state: Encounter, body: Body) -> Look:
    """For players, pass a body of the public chase."""
    left, full = (sum(n for _, n in each.by_kind()) for each in (body.wounds, body.full_wounds))
    aboard = state.occupants(body)
    marks: dict[Mark, object] = {}
    if isinstance(body, Vehicle):
        shape = shape_for(body.name, _BY_SIZE.get(body.size, "truck"))
        marks = {mark: injuries.intersection(body.injuries) for mark, injuries in _MARKS.items()}
        marks |= {"flipped": body.flipped, "skid": body.spun, "fire": not body.alive}
    elif isinstance(body, Creature) and body.rideable:
        shape = shape_for(body.name, "beast", MOUNTS)
        marks = {"rider": aboard, "skid": body.stampede is not None}
    else:
        shape = "walker"
    boarders = sum({each.side, body.side} == {"quarry", "pursuer"} for each in aboard)
    wear = wear_of(left, full)
    return Look(
        shape, body.side, wear, marks_of(marks), not body.alive, boarders, body.name, body.id
    )
