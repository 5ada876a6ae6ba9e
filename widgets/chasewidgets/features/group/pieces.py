"""What a game says about its people and vehicles, so that one party and one set-up serve all."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple

from chaselib.core.action import Action
from chaselib.core.errors import InputError
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.records.editing import in_words, read
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.group.stored import Party, Sheets
from chasewidgets.features.screens import screens_of
from chasewidgets.ui.markup import Child, Node
from chasewidgets.ui.panel import Panel


class Crewed(NamedTuple):
    """A game's own vehicle and people. The first of them drives."""

    vehicle: Any
    people: tuple[Any, ...]

    @property
    def players(self) -> bool:
        return any(person.player for person in self.people)


class Pieces(ABC, Generic[State, Action]):
    """It is part of a game's `Screens`. A field's path is dotted."""

    game: Game[State, Action]
    blank: Any
    """The person whom a new character starts as."""
    key_stats: Mapping[str, str]
    """The few numbers of a person that matter first, with a short name for each."""
    arms: tuple[str, ...] = ("weapons",)
    """A person's fields that hold their weapons."""
    weapon: Any = None
    """What "Add a weapon" adds."""
    passing: frozenset[str]
    """Fields that only play or seating sets, which no form offers."""
    has_workshop = False
    ruling: str = ""
    """The key of the ruling that says which of these numbers are ours."""
    sides: Sequence[str]
    """The quarry, the pursuers, and then any other."""
    follows: Mapping[str, str] = {}
    """For each maximum, the field that a form fills to match it."""
    placing: tuple[str, ...]
    """A vehicle's fields that say where it starts. They outlast a change of model."""
    standing: tuple[str, ...] = ()
    """The same for a person on foot, in a game that has any."""
    nature: tuple[str, ...] = ()
    """Those of the `passing` fields that are a vehicle's own."""
    scene: tuple[str, ...]
    """The fields of the state that set-up offers."""
    models: Mapping[str, Any]
    model_stats: tuple[str, ...]
    """A vehicle's fields that tell one model from another, and that play leaves alone."""
    ready: Mapping[str, tuple[Any, ...]]
    """Sample crews."""
    starts: Mapping[str, State]
    """Plain chases for set-up to begin from."""

    @abstractmethod
    def crews(self, state: State) -> list[Crewed]:
        """Every vehicle, with those aboard."""

    @abstractmethod
    def staged(self, state: State, crews: Sequence[Crewed]) -> State:
        """The same scene, with these vehicles and crews in place of its own."""

    def arrival(self, crewed: Crewed) -> Action:
        """The action that brings one of `crews` into a running chase."""
        raise self._fixed_cast()

    @abstractmethod
    def seats(self, vehicle: Any) -> int:
        """How many people it holds, with the driver."""

    @abstractmethod
    def driving(self, person: Any) -> int:
        """How well they drive, to choose who takes the wheel."""

    def title(self, side: str, index: int) -> str:
        return f"{side.capitalize().removesuffix('s')} {index + 1}"

    def joining(self, state: State, person: Any, vehicle: str) -> Action:
        """The action that puts someone aboard a vehicle in a running chase, or else on foot."""
        raise self._fixed_cast()

    def leaving(self, state: State, key: str) -> Action:
        """The action that takes a vehicle or a person out of one."""
        raise self._fixed_cast()

    def _fixed_cast(self) -> InputError:
        return InputError(f"Nobody can join or leave a chase in {self.game.name}.")

    def party(self, panel: Panel, on_change: Callable[[], object] = lambda: None) -> Party:
        return Party(panel, self.game.key, type(self.blank), on_change)

    def can_be_owned(self, vehicle: Any) -> bool:
        return True

    def can_drive(self, person: Any) -> bool:
        return True

    def is_wreck(self, vehicle: Any) -> bool:
        """Whether harm has put it out of use."""
        return False

    def workshop(self, group: Any, key: str, rules: Any) -> Node | None:
        """The game's own repairs and fittings for the group's vehicle with this id, if any."""
        return None

    @cached_property
    def garage(self) -> Sheets:
        """How the group's vehicles are stored."""
        return Sheets(self.game.key, vehicle=type(next(iter(self.models.values()))))

    @cached_property
    def staging(self) -> frozenset[str]:
        """The fields that belong to a piece's part in one chase, and not to its sheet."""
        parts = "id origin name side player hidden unseen prize lead grouped operator_id slot"
        placed = (path.partition(".")[0] for path in self.placing)
        return self.passing.union(parts.split(), placed)

    @cached_property
    def mark(self) -> Child:
        return self.ruling and Rulings.of(self.game).mark(self.ruling)

    def parked(self, vehicle: Any, key: str) -> Any:
        """A vehicle as the group keeps it: empty, and in no chase."""
        plain = next(each for each in self.models.values() if type(each) is type(vehicle))
        staged = (
            f.name for f in fields(vehicle) if f.name in self.staging - {"name", *self.nature}
        )
        return replace(vehicle, **{name: getattr(plain, name) for name in staged} | {"id": key})

    def crowding(self, crewed: Crewed) -> str:
        """Why they do not all fit, or an empty string."""
        name, seats, count = crewed.vehicle.name, self.seats(crewed.vehicle), len(crewed.people)
        return f"{name} seats {seats}, so {count} people do not fit." if count > seats else ""

    def placed(self, vehicle: Any, state: State) -> Any:
        """A newcomer, moved to a spot of its own if it needs one."""
        return vehicle

    def refitted(self, vehicle: Any, model: Any) -> Any:
        """Another model, in this vehicle's place."""
        kept = ("id", "name", "side", "hidden", "unseen", "prize", "lead", *self.placing)
        tops = {top for name in kept if hasattr(vehicle, top := name.partition(".")[0])}
        return replace(model, **{name: getattr(vehicle, name) for name in tops})

    def profile(self, vehicle: Any) -> tuple[object, ...]:
        """What two vehicles of one model have in common."""
        return tuple(getattr(vehicle, name, None) for name in self.model_stats)

    def is_alike(self, one: Any, other: Any) -> bool:
        """Whether they are one model, whatever has been fitted since."""
        return self.profile(one) == self.profile(other)

    def check(self, state: State) -> None:
        """Refuse a set-up that cannot start."""
        for objection in self.game.objections(state):
            raise objection

    def rested(self, person: Any) -> Any:
        """Someone out of a chase, without their seat or anything else that belonged to it."""
        passing = self.passing & {field.name for field in fields(person)}
        return replace(person, **{name: getattr(self.blank, name) for name in passing})

    def summary(self, person: Any) -> str:
        stats = (f"{name} {in_words(read(person, path))}" for path, name in self.key_stats.items())
        return " · ".join([*stats, *self.armed_with(person)])

    def armed_with(self, person: Any) -> list[str]:
        return [weapon.name for field in self.arms for weapon in getattr(person, field)]


def pieces_of(game: Game[State, Action]) -> Pieces[State, Action]:
    found: Pieces[State, Action] | None = screens_of(game).pieces
    if found is None:
        raise InputError(f"{game.name} keeps no party.")
    return found
