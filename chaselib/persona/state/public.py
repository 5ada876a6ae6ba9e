"""What the players may see of a chase."""

from dataclasses import replace

from chaselib.core.gm.hiding import stand_in
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import MAX_CREW, Creature, Vehicle
from chaselib.persona.state.wounds import Wounds

_SEEN = "id name at size side facing"
_SEEN_OF_CREATURES = f"{_SEEN} aboard seat rideable stampede initiative done player prone"


def public(state: Encounter) -> Encounter:
    """Whatever is hidden is rebuilt from its name, its place and what anyone can see."""
    return replace(
        state,
        vehicles=tuple(_vehicle(v) if v.hidden else v for v in state.vehicles),
        creatures=tuple(_creature(state, c) for c in state.creatures),
        beats=(),
        notes="",
    )


def _vehicle(vehicle: Vehicle) -> Vehicle:
    wounds = Wounds(deadly=int(vehicle.alive))
    looks = {"wounds": wounds, "open_topped": vehicle.exposed}
    # Its seats are a secret, so a player may always try for one.
    return stand_in(vehicle, f"{_SEEN} flipped", crew=MAX_CREW, **looks)


def _creature(state: Encounter, creature: Creature) -> Creature:
    if not state.is_hidden(creature):
        return replace(creature, hidden=False) if creature.hidden else creature
    return stand_in(creature, _SEEN_OF_CREATURES, wounds=Wounds(deadly=int(creature.alive)))
