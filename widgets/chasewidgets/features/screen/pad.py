"""The little that a GM would pencil in, which the tiles share. It is a chase of two vehicles."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from chaselib.core.dice import Answer, DiceSource, NeedsAnswer, ScriptedDice
from chaselib.core.events import Event, Outcome, State
from chaselib.core.game import PURSUER, QUARRY, Game
from chaselib.core.history import History
from chaselib.core.records.names import by_name, told_apart
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.group.group import Group
from chasewidgets.features.group.pieces import Crewed
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.features.play.session import Session
from chasewidgets.features.screen.tile import Tile
from chasewidgets.ui.fields import Choice, Field
from chasewidgets.ui.panel import Panel

F = TypeVar("F", bound=Field[Any])

SIDES = (QUARRY, PURSUER)
# Every tap writes the history into the page's draft, so it must stay short.
_MOST_STEPS = 40


def side_tabs(label: str, side: str = QUARRY) -> Choice[str]:
    return Choice(label, {each.capitalize(): each for each in SIDES}, side, look="tabs")


class Pad(Generic[State]):
    """A game subclasses it, as the `pad` of its `Screens`. A side is "quarry" or "pursuer"."""

    def __init__(self, panel: Panel, group: Group[State], ours: GroupRules[State]) -> None:
        self.game: Game[State, Any] = group.game
        self.rulings = Rulings.of(self.game)
        self._group, self._pieces, self._ours = group, group.pieces, ours
        self._bound: list[tuple[Field[Any], Callable[[], object]]] = []
        self._ruled: tuple[object, object, Any] = None, None, None
        self.session: Session[State, Any] = Session(panel, self._apply, self.rulings, self.blank())

    # What a game provides.

    def tiles(self) -> Sequence[Tile]:
        raise NotImplementedError

    def blank(self) -> State:
        """A plain chase with a driver in each vehicle, and nobody else."""
        start = next(iter(self._pieces.starts.values()))
        crews = [Crewed(each.vehicle, each.people[:1]) for each in self._pieces.crews(start)]
        return self._pieces.staged(start, crews)

    def suits(self, vehicle: Any) -> bool:
        """Whether the tiles can deal with one of the game's models."""
        return self._pieces.can_be_owned(vehicle)

    def tidied(self, state: State) -> State:
        """Whatever the tiles need once a vehicle or a driver has been swapped."""
        return state

    def for_the_table(self) -> State:
        return self.state

    def apply(self, state: State, action: Any, dice: DiceSource) -> Outcome[State]:
        return self.game.apply(state, action, dice)

    # What a tile may call.

    @property
    def state(self) -> State:
        """It is always under the group's rules, as they are now."""
        held, rules = self.session.state, self._ours.settings
        if self._ruled[0] is not held or self._ruled[1] is not rules:
            self._ruled = held, rules, self._ours.applied(held)
        ruled: State = self._ruled[2]
        return ruled

    def vehicle(self, side: str, state: State | None = None) -> Any:
        return self._crewed(side, state).vehicle

    def driver(self, side: str) -> Any:
        return self._crewed(side).people[0]

    def pencil(self, label: str, state: State) -> None:
        """Write in a change, as a step that can be undone."""
        self.session.record(label, Outcome(state, ()), evident=True)

    def set(self, side: str, label: str, driver: Mapping[str, Any] = {}, **vehicle: Any) -> None:
        """Change some of a side's numbers."""
        old = self._crewed(side)
        new = replace(old.vehicle, **vehicle), (replace(old.people[0], **driver),)
        self.pencil(label, self._with(side, Crewed(*new)))

    def act(self, tile: Tile, label: str, *actions: Any, answers: Sequence[Answer] = ()) -> None:
        self.session.act(label, *actions, by=(tile.key,), answers=answers, evident=True)

    def preview(self, action: Any) -> Outcome[State]:
        """What an action does before any die is needed."""
        scene = self.game.scene(self.state, ScriptedDice())
        with suppress(NeedsAnswer):
            action.perform(scene)
        return scene.outcome()

    def latest(self, tile: Tile, skip: Collection[str] = ()) -> list[Event]:
        """What the last step did, if this tile took it, less the topics in `skip`."""
        last = (step.entry for step in self.session.history.done[-1:] if tile.key in step.entry.by)
        return [event for entry in last for event in entry.events if event.topic not in skip]

    def bound(self, field: F, read: Callable[[], Any], write: Callable[[Any], object]) -> F:
        """A field whose value lives in the chase."""
        field.applies(lambda: field.value != read() and write(field.value))
        self._bound.append((field, read))
        return field

    def number(self, field: F, side: Callable[[], str], name: str) -> F:
        """A field for one of the numbers of a side's vehicle."""
        return self.bound(
            field,
            lambda: getattr(self.vehicle(side()), name),
            lambda value: self.set(side(), field.label, **{name: value}),
        )

    def vehicle_menu(self, label: str, side: Callable[[], str]) -> Choice[str]:
        """The game's models, and then the group's own vehicles."""
        menu = Choice[str](label, {"": ""})

        def read() -> str:
            vehicle, pieces = self.vehicle(side()), self._pieces
            models = {key: each for key, each in pieces.models.items() if self.suits(each)}
            owned = [
                (k.name, k.id) for k in self._group.garage.records.values() if self.suits(k.sheet)
            ]
            alike = (key for key, each in models.items() if pieces.is_alike(each, vehicle))
            key = (
                vehicle.origin if vehicle.origin in self._group.garage.records else next(alike, "")
            )
            unlisted = [] if key else [(vehicle.name, "")]
            menu.offer(by_name([*unlisted, *((key, key) for key in models), *owned]))
            return str(key)

        return self.bound(menu, read, lambda key: self._swap_vehicle(side(), key))

    def driver_menu(self, side: str) -> Choice[str]:
        menu = Choice[str](f"{side.capitalize()} driver", {"": ""})

        def read() -> str:
            people, driver = self._group.party.records, self.driver(side)
            menu.offer(by_name([("Any driver", ""), *((p.name, p.id) for p in people.values())]))
            return next((key for key in (driver.origin, driver.id) if key in people), "")

        return self.bound(menu, read, partial(self._swap_driver, side))

    # For the screen.

    def refresh(self) -> None:
        """Bring each field up to date with the chase, before a drawing."""
        for field, read in self._bound:
            if not (field.typing or field.error):
                field.value = read()
        history = self.session.history
        if history.position > _MOST_STEPS and not self.session.waiting:
            first, *rest = history.done[-_MOST_STEPS // 2 :]
            self.session.load(History(first.state))
            for step in rest:
                self.session.history.replay(json.loads(step.line))

    def _apply(
        self, state: State, action: Any, dice: DiceSource, /, *, override: bool = False
    ) -> Outcome[State]:
        return self.apply(self._ours.applied(state), action, dice)

    def _crewed(self, side: str, state: State | None = None) -> Crewed:
        return self._pieces.crews(state or self.state)[SIDES.index(side)]

    def _with(self, side: str, crewed: Crewed) -> State:
        crews = [crewed if each == side else self._crewed(each) for each in SIDES]
        return self._pieces.staged(self.state, crews)

    def _swap_vehicle(self, side: str, key: str) -> None:
        old, kept = self._crewed(side), self._group.garage.records.get(key)
        model = kept.today if kept else self._pieces.models[key]
        new = replace(
            self._pieces.refitted(old.vehicle, model), name=model.name, origin=key if kept else ""
        )
        swapped = told_apart(self._with(side, Crewed(new, old.people)), self.state)
        self.pencil("Change of vehicle", self.tidied(swapped))

    def _swap_driver(self, side: str, key: str) -> None:
        """Someone who was driving for the other side leaves that seat."""
        blank, kept = self.blank(), self._group.party.records.get(key)
        crews = []
        for each in SIDES:
            vehicle, people = self._crewed(each)
            if each == side and kept:
                people = (self._group.cast(kept.today),)
            elif each == side or people[0].id == key:
                people = self._crewed(each, blank).people
            crews.append(Crewed(vehicle, people))
        self.pencil("Change of driver", self.tidied(self._pieces.staged(self.state, crews)))
