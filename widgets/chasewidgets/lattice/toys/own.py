"""Which of the reader's characters suits a toy's seat, and putting them in it."""

from collections.abc import Callable
from dataclasses import replace

from chaselib.lattice.data.builds import STANDARD
from chaselib.lattice.game import GAME
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.people import Person
from chasewidgets.features.group.play_as import PlayAs
from chasewidgets.ui.fields import Slider
from chasewidgets.ui.panel import Panel

Skill = Callable[[Person], int]


def driving(person: Person) -> int:
    return person.speed + person.pilot_dice


def racing(person: Person) -> int:
    """The Move Phase pool in a standard car."""
    return driving(person) + STANDARD.speed_rating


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


def own_dice(panel: Panel, slider: Slider, skill: Skill) -> PlayAs:
    """Sets a slider to a character's dice. Moving the slider sets the character aside."""

    def fill() -> None:
        if own.person:
            slider.value = max(slider.low, min(slider.high, skill(own.person)))

    own = own_character(panel, skill, fill)
    slider.on_change = own.decline
    return own


def seated(own: PlayAs, chase: Chase, key: str) -> Chase:
    """The chase with the reader's character in place of the person whose id is `key`."""
    vehicles = (replace(each, crew=own.among(each.crew, key)) for each in chase.vehicles)
    return replace(chase, vehicles=tuple(vehicles)) if own.person else chase
