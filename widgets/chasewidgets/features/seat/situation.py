"""A moment of a chase, set in a few taps, for a player who has no table to follow."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Generic

from chaselib.core.events import State
from chaselib.core.game import PURSUER, QUARRY, Game
from chaselib.core.gm.edits import edit
from chaselib.core.records.editing import Path, slot_at
from chaselib.core.records.names import by_name
from chasewidgets.features import pages
from chasewidgets.features.group.pieces import Crewed, pieces_of
from chasewidgets.features.play.editor import field_for
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field, Number
from chasewidgets.ui.layout import details, fields, link, muted
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel

YOU = "you"
_OWN_NUMBERS = {"The numbers below": ""}


class SeatSetup(Generic[State]):
    """As it stands it seats the player in a game's first plain chase."""

    kept = ("has_chosen",)
    seats: tuple[str, ...] = ("Driver", "Passenger")
    sample: Any = None
    """Who the player is until they say otherwise. By default, a new character."""
    tunable: tuple[str, ...] = ()
    """Fields of theirs to offer besides the key stats."""
    hurts: tuple[str, ...] = ()
    """Fields that hold wounds, which apply to a stored character too."""

    def __init__(self, panel: Panel, game: Game[State, Any]) -> None:
        self.pieces = pieces = pieces_of(game)
        self.game, self.party = game, pieces.party(panel, self._restock)
        self._sample = self.sample or pieces.blank
        self.seat = Choice("Your seat", self.seats, look="tabs")
        self.side = Choice("Your side", {"Quarry": QUARRY, "Pursuer": PURSUER}, look="tabs")
        self.who = Choice("Your character", _OWN_NUMBERS, on_change=self._choose)
        self.has_chosen = self.is_open = False
        fixed = {"initiative", *pieces.follows}
        stats = dict.fromkeys((*pieces.key_stats, *self.tunable))
        self.numbers = self._fields(name for name in stats if name not in fixed)
        self.wounds = self._fields(self.hurts)

    def staged(self, you: Any) -> tuple[State, str]:
        """The chase with `you` about to act, and your id in it."""
        pieces, start = self.pieces, next(iter(self.pieces.starts.values()))
        crews = pieces.crews(start)
        mine = [QUARRY, PURSUER].index(self.side.value)
        vehicle, people = crews[mine]
        rides_along = self.seat.value != "Driver" and pieces.seats(vehicle) > 1
        crews[mine] = Crewed(vehicle, (*people[:rides_along], you))
        return pieces.staged(start, crews), YOU

    def placing(self) -> Child:
        """The fields that say where the two sides are."""
        return None

    def vehicles(self) -> Child:
        return None

    def advice(self) -> Child:
        """A line about the chosen seat."""
        return None

    def character(self) -> Any:
        stored = self._stored()
        changed = {**self.wounds, **({} if stored else self.numbers)}
        values: dict[Path, object] = {
            path: field.value
            for name, field in changed.items()
            if field.value != self._held(path := tuple(name.split("."))).value
        }
        person = edit(stored or replace(self._sample, name="Your character"), values).state
        return replace(person, id=YOU, player=True)

    def view(self) -> Child:
        stored = self._stored()
        numbers = details(
            "Your numbers, gear and vehicles",
            fields(self.who),
            muted(self.pieces.summary(stored)) if stored else fields(self.numbers.values()),
            fields(self.wounds.values()),
            fields(self.vehicles()),
            muted(
                "This browser remembers them. ", link(pages.PARTY, "Keep a whole character"), "."
            ),
        )
        words = "Set your seat, place and numbers"
        opener = button(words, self._toggle, pressed=self.is_open, harmless=True)
        setup = el("div.stack.seat-setup", fields(self.seat, self.side, self.placing()), numbers)
        return el("div.seat-opener", opener), setup

    def _stored(self) -> Any:
        kept = self.party.records.get(self.who.value)
        return kept and kept.today

    def _toggle(self) -> None:
        self.is_open = not self.is_open

    def _held(self, path: Path) -> Any:
        holder = slot_at(self._sample, path[:-1])
        return next(child for child in holder.children() if child.path == path)

    def _fields(self, names: Iterable[str]) -> dict[str, Field[Any]]:
        made = {name: field_for(self._held(tuple(name.split(".")))) for name in names}
        return {name: field for name, field in made.items() if field}

    def _choose(self) -> None:
        self.has_chosen = True

    def _restock(self) -> None:
        """Someone who has stored a character most likely wants to play them."""
        stored = by_name((each.name, each.id) for each in self.party.characters)
        self.who.offer(stored | _OWN_NUMBERS)
        if stored and not (self.who.value or self.has_chosen):
            self.who.value = next(iter(stored.values()))


class OnARoad(SeatSetup[State]):
    """Two stock vehicles, some way apart, for a game whose set-up has such a start."""

    usual: str
    """The model that both start as."""
    gaps: tuple[str, int, int]
    """The label of the gap, where it starts, and its largest."""
    paces: Mapping[str, Any]
    pace_at_first: Any

    def __init__(self, panel: Panel, game: Game[State, Any]) -> None:
        super().__init__(panel, game)
        label, start, most = self.gaps
        self.gap = Number(label, start, 0, most)
        self.pace = Choice[Any]("Speed", self.paces, self.pace_at_first)
        self.yours = Choice("Your vehicle", list(self.pieces.models), self.usual)
        self.theirs = Choice("Their vehicle", list(self.pieces.models), self.usual)

    def posed(self, vehicle: Any, ahead: bool) -> Any:
        """A vehicle at the chosen speed and gap."""
        raise NotImplementedError

    def begun(self, state: State) -> State:
        """The chase with the player's turn begun."""
        raise NotImplementedError

    def placing(self) -> Child:
        return self.gap, self.pace

    def vehicles(self) -> Child:
        return self.yours, self.theirs

    def staged(self, you: Any) -> tuple[State, str]:
        pieces, crews = self.pieces, []
        road = next(iter(pieces.starts.values()))
        for side, crewed in zip((QUARRY, PURSUER), pieces.crews(road), strict=True):
            mine = side == self.side.value
            model = pieces.models[(self.yours if mine else self.theirs).value]
            vehicle = self.posed(pieces.refitted(crewed.vehicle, model), side == QUARRY)
            name = "Your driver" if mine else "Their driver"
            people = [replace(crewed.people[0], name=name, player=False)]
            if mine:
                rides_along = self.seat.value != "Driver" and pieces.seats(vehicle) > 1
                people = [*people * rides_along, you]
            called = f"{'Your' if mine else 'Their'} {model.name.lower()}"
            crews.append(Crewed(replace(vehicle, name=called), tuple(people)))
        return self.begun(pieces.staged(road, crews)), YOU
