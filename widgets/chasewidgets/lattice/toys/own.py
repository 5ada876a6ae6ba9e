"""Which of the reader's characters suits a toy's seat, and putting them in it."""

from collections.abc import Callable
from dataclasses import replace

from chaselib.lattice.game import GAME
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.people import Person
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.party.play_as import PlayAs

Skill = Callable[[Person], int]


def driving(person: Person) -> int:
    return person.speed + person.pilot_dice


def shooting(person: Person) -> int:
    return person.speed + person.precision


def hacking(person: Person) -> int:
    return max(person.wit + person.technical, person.harmonics if person.disciplines else 0)


def fit(person: Person) -> bool:
    return person.can_drive and person.awake


def own_character(
    panel: Panel, skill: Skill, on_change: Callable[[], object] = lambda: None
) -> PlayAs:
    return PlayAs(panel, GAME, on_change, skill=skill, fit=fit)


def seated(own: PlayAs, chase: Chase, key: str) -> Chase:
    """The chase with the reader's character in place of the person whose id is `key`."""
    vehicles = (replace(each, crew=own.among(each.crew, key)) for each in chase.vehicles)
    return replace(chase, vehicles=tuple(vehicles)) if own.person else chase
