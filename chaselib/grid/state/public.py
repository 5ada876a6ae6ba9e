"""What players may see. Hidden pieces are rebuilt from the few fields that anyone could see."""

from chaselib.core.gm.hiding import stand_in
from chaselib.core.records.checks import altered
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Person, Vehicle


def public(state: Encounter) -> Encounter:
    return altered(
        state,
        vehicles=tuple(_vehicle(v) if v.hidden else v for v in state.vehicles),
        people=tuple(_person(p) if state.concealed(p) else p for p in state.people),
        beats=(),
        notes="",
    )


def _vehicle(vehicle: Vehicle) -> Vehicle:
    seen = "id name side x y size facing speed reversing length width pivot stage slot"
    spent = {track: 0 for track in ("hull", "condition") if not getattr(vehicle, track)}
    return stand_in(vehicle, seen, **spent)


def _person(person: Person) -> Person:
    seen = "id name side x y aboard seat initiative prone acted"
    return stand_in(person, seen, incapacitated=not person.able)
