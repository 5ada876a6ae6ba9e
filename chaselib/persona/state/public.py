"""What the players may see of a chase."""

from dataclasses import replace

from chaselib.core.hiding import stand_in
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Creature, Vehicle
from chaselib.persona.state.wounds import Wounds

_SEEN = "id name at size side facing"
_SEEN_OF_CREATURES = f"{_SEEN} aboard seat rideable stampede initiative done player prone"


def public(state: Encounter) -> Encounter:
    """Whatever is hidden is rebuilt from its name, its place and what anyone can see."""
    return replace(
        state,
        vehicles=tuple(_vehicle(v) if v.hidden else v for v in state.vehicles),
        creatures=tuple(_creature(c) if state.is_hidden(c) else c for c in state.creatures),
        beats=(),
        notes="",
    )


def _vehicle(vehicle: Vehicle) -> Vehicle:
    wounds = Wounds(deadly=int(vehicle.alive))
    return stand_in(vehicle, f"{_SEEN} flipped", wounds=wounds, open_topped=vehicle.exposed)


def _creature(creature: Creature) -> Creature:
    return stand_in(creature, _SEEN_OF_CREATURES, wounds=Wounds(deadly=int(creature.alive)))
