"""Whom to shoot at. A side is out when its vehicles are, or when all of its people are down."""

from math import inf

from chaselib.grid.policy import worth
from chaselib.grid.rules.crew import enemies
from chaselib.grid.state.encounter import Actor, Encounter
from chaselib.grid.state.pieces import Person, Seat, Vehicle

_EACH_TILE = 0.03
"""A nearer target is the greater danger, and will be in range for longer."""
_PEOPLE, _DRIVERLESS = 1.5, 2
"""How much harder these are made to seem. People can be patched up, and an empty car can wait."""


def marks(state: Encounter, person: Person) -> list[Actor]:
    """A boarder first, and then whatever should take the fewest shots to finish."""
    found = enemies(state, person)
    cars = [each for each in found if isinstance(each, Vehicle)]
    health = worth.health(state, person.side.enemy)
    found += [driver for each in cars if each.hull > health and (driver := state.driver(each))]
    if not found[1:]:
        return found

    def shots(target: Actor) -> float:
        apart = state.apart(person, target)
        if isinstance(target, Person):
            if target.aboard and target.aboard == person.aboard:
                return 0
            tracks = [(_PEOPLE * health, 0)]
        else:
            delay = _DRIVERLESS if cars[1:] and not state.driver(target) else 1
            called = delay * target.condition if person.sits(Seat.GUNNER) else inf
            tracks = [(delay * target.hull, 0), (called, state.settings.called_penalty)]
        needed = worth.roll_needed(state, person, target, apart)
        needed -= state.settings.speed_term(state.speed(person))
        fewest = min(left / max(0.01, worth.passes(needed + more)) for left, more in tracks)
        return fewest * (1 + _EACH_TILE * apart)

    return sorted(found, key=shots)
