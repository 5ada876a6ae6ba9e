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


class OwnCharacter(PlayAs):
    def __init__(
        self, panel: Panel, skill: Skill, on_change: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(panel, GAME, on_change, skill=skill, fit=lambda p: p.can_drive and p.awake)

    def seated(self, chase: Chase, key: str) -> Chase:
        """The chase with this character in place of the person whose id is `key`."""
        if self.person is None:
            return chase
        vehicles = (replace(each, crew=self.among(each.crew, key)) for each in chase.vehicles)
        return replace(chase, vehicles=tuple(vehicles))
