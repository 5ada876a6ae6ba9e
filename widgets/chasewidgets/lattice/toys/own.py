"""The reader's own character, in the seat that a toy would give to a sample."""

from collections.abc import Callable
from dataclasses import replace

from chaselib.lattice.game import GAME
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.people import Band, Person
from chasewidgets.parts.fields import Choice
from chasewidgets.parts.layout import fields, link, muted
from chasewidgets.parts.markup import Node, el
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.party.store import PAGE, Party

Skill = Callable[[Person], int]
_SAMPLE = "Our sample character"


def driving(person: Person) -> int:
    return person.speed + person.pilot_dice


def shooting(person: Person) -> int:
    return person.speed + person.precision


def hacking(person: Person) -> int:
    return max(person.wit + person.technical, person.harmonics if person.disciplines else 0)


class OwnCharacter(Node):
    """It starts on the stored character with the most `skill`. With none, it shows nothing."""

    def __init__(
        self, panel: Panel, skill: Skill, on_change: Callable[[], object] = lambda: None
    ) -> None:
        self.party = Party(panel, GAME, self._restock)
        self.choice = Choice[str]("Play as", {_SAMPLE: ""}, on_change=on_change)
        self._skill, self._on_change = skill, on_change
        self._cast: Person | None = None

    @property
    def person(self) -> Person | None:
        """They act first, so that a toy never stops to roll their initiative."""
        stored = self.party.records.get(self.choice.value)
        return replace(stored, initiative=Band.TOP) if stored else None

    def seated(self, chase: Chase, key: str) -> Chase:
        """The chase with this character in place of the person whose id is `key`."""
        if (own := self.person) is None:
            return chase
        sample, vehicle = chase.find(key)
        cast = replace(own, id=key, seat=sample.seat, player=sample.player)
        crew = tuple(cast if person is sample else person for person in vehicle.crew)
        vehicles = (replace(v, crew=crew) if v is vehicle else v for v in chase.vehicles)
        return replace(chase, vehicles=tuple(vehicles))

    def view(self) -> Node:
        if len(self.choice.options) == 1:
            return el("span", hidden=True)
        own = self.person
        whose = own is not None and muted(
            "This uses ", el("bdi", own.name), "'s numbers, from ", link(PAGE, "your party"), "."
        )
        return el("div.stack", fields(self.choice), whose)

    def _restock(self) -> None:
        fit = [person for person in self.party.characters if person.can_drive and person.awake]
        first = len(self.choice.options) == 1
        if first:  # So that the best of them is chosen, unless a draft names another.
            self.choice.options, self.choice.value = {}, "?"
        ranked = sorted(fit, key=self._skill, reverse=True)
        self.choice.offer({person.name: person.id for person in ranked} | {_SAMPLE: ""})
        if self.person != self._cast:
            self._cast = self.person
            self._on_change()
