"""A prepared chase, played many times: how it goes for the players, and what would change that."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic

from chaselib.core.analysis.pauses import Paused
from chaselib.core.analysis.simulation import Estimate, Tally, dice_for, play_out, tally_of
from chaselib.core.errors import InputError, Refusal
from chaselib.core.events import State
from chaselib.core.game import PURSUER, QUARRY, Dial, Game
from chaselib.core.gm.beats import beats_of
from chaselib.core.gm.edits import edit
from chaselib.core.records.editing import Path, StateSlot, in_words, slot_at

ROUNDS = 20
DIFFICULTIES = {"Easy": 0.85, "Fair": 0.65, "Hard": 0.45, "Desperate": 0.2}
"""Our own names for a chase's difficulty, each with the players' chance of winning it."""
FOREGONE = 0.95


@dataclass(frozen=True)
class Report:
    """Counts of chases. `beats` has those in which each came up, by its place. Add with `+`."""

    tally: Tally = field(default_factory=Tally)
    lost_vehicle: int = 0
    lost_character: int = 0
    beats: Counter[int] = field(default_factory=Counter)

    def __add__(self, other: Report) -> Report:
        return Report(
            self.tally + other.tally,
            self.lost_vehicle + other.lost_vehicle,
            self.lost_character + other.lost_character,
            self.beats + other.beats,
        )

    def share(self, hits: int) -> Estimate:
        return Estimate(hits, self.tally.chases)


def players_side(game: Game[State, Any], state: State) -> str:
    """The side that most of the players are on. With no players, it is the quarry."""
    sides = Counter(each.side for each in game.people(state) if each.player)
    return PURSUER if sides[PURSUER] > sides[QUARRY] else QUARRY


def difficulty(chance: float) -> str:
    return min(DIFFICULTIES, key=lambda name: abs(DIFFICULTIES[name] - chance))


def playtest(game: Game[State, Any], state: State, numbers: Iterable[int]) -> Paused[Report]:
    """The chases with these numbers. A number has the same dice in any version of the chase."""
    players = {each.id: each.aboard for each in game.people(state) if each.player and not each.down}
    sides = {r.id: r.side for r in game.vehicles(state) if not r.out and r.id in players.values()}
    report = Report()
    for number in numbers:
        run = yield from play_out(game, state, dice_for(number), ROUNDS)
        beats = enumerate(beats_of(run.state))
        rides = (ride for ride in game.vehicles(run.state) if ride.id in sides)
        report += Report(
            tally_of(game, run, number),
            any((r.out and not r.escaped) or r.side != sides[r.id] for r in rides),
            any(each.down for each in game.people(run.state) if each.id in players),
            Counter(place for place, beat in beats if beat.status == "revealed"),
        )
    return report


@dataclass(frozen=True)
class Change(Generic[State]):
    """A dial turned by some notches, in words, and the chase that results."""

    dial: Dial
    notches: int
    words: str
    state: State


def changes(game: Game[State, Any], state: State, notches: int) -> list[Change[State]]:
    """Each dial turned once. More notches make the opposition stronger, and fewer weaker.

    Whom a dial of the chase itself favors depends on the chase, so it is turned both ways.
    """
    tried = (
        turned(game, state, dial, way)
        for dial in game.dials
        for way in ((notches, -notches) if dial.of == "chase" else (notches,))
    )
    return [change for change in tried if change]


def turned(game: Game[State, Any], state: State, dial: Dial, notches: int) -> Change[State] | None:
    """None if the dial moves nothing, or leads to a chase that the game objects to."""
    slots = [
        slot_at(state, (*top, *path)) for top in _tops(game, state, dial) for path in dial.paths
    ]
    moves = [(slot, _moved(slot, dial.step * notches)) for slot in slots]
    moves = [(slot, value) for slot, value in moves if value != slot.value]
    if not moves:
        return None
    slot, value = moves[0]
    words = f"Change {dial.name} from {in_words(slot.value)} to {in_words(value)}"
    if dial.of != "chase":
        most = max(abs(value - slot.value) for slot, value in moves)
        words = f"{'Raise' if notches > 0 else 'Lower'} the opposition’s {dial.name} by {most}"
    with suppress(InputError, Refusal):
        changed = edit(state, {slot.path: value for slot, value in moves}).state
        game.check_edit(state, changed)
        return Change(dial, notches, words, changed)
    return None


def _tops(game: Game[State, Any], state: State, dial: Dial) -> Iterator[Path]:
    """The paths of the records that a dial turns."""
    if dial.of == "chase":
        return iter([()])
    rivals = QUARRY if players_side(game, state) == PURSUER else PURSUER
    people = {each.id for each in game.people(state) if each.side == rivals and not each.player}
    vehicles = {each.id for each in game.vehicles(state) if each.side == rivals}
    return _find(slot_at(state), people if dial.of == "people" else vehicles)


def _find(slot: StateSlot, ids: set[str]) -> Iterator[Path]:
    if getattr(slot.value, "id", None) in ids:
        yield slot.path
    elif slot.path[:1] != ("beats",):
        for child in slot.children():
            yield from _find(child, ids)


def _moved(slot: StateSlot, by: int) -> Any:
    shape = slot.shape
    if shape.options:
        options = list(shape.options.values())
        return options[max(0, min(len(options) - 1, options.index(slot.value) + by))]
    # A limit that is switched off stays off, and nothing is turned down until it is.
    if type(slot.value) is not int or not slot.value or not shape.bounds:
        return slot.value
    return max(1, shape.bounds.low, min(shape.bounds.high, slot.value + by))
