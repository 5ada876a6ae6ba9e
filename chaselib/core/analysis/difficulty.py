"""Making a chase as hard as a GM asks, by turning its dials and playing it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Generic

from chaselib.core.analysis.playtest import Report, players_side, playtest
from chaselib.core.errors import InputError, Refusal
from chaselib.core.events import State
from chaselib.core.game import PURSUER, QUARRY, Dial, Game
from chaselib.core.gm import prep
from chaselib.core.gm.edits import edit
from chaselib.core.records.editing import StateSlot, in_words, slot_at

NEAR_ENOUGH = 0.07
CHASES = 280
"""How many times the version that is settled on has been played."""
_GLANCE = 24
_BATCH = 40
_MOST_CHASES = 900
_MOST_NOTCHES = 6


@dataclass(frozen=True)
class Version(Generic[State]):
    """A chase with some dials turned, in `words`. It is `settled` once the search is over."""

    words: str
    state: State
    report: Report
    settled: bool = False

    def miss(self, side: str, wanted: float) -> float:
        return abs(self.report.tally.won_by(side).share - wanted)


def search(
    game: Game[State, Any],
    state: State,
    wanted: float,
    dials: Sequence[Dial],
    known: Report | None = None,
) -> Iterator[Version[State] | None]:
    """Versions in which the players' chance is ever nearer to `wanted`, with pauses between.

    The dials are turned a notch at a time, each in turn. That makes a ladder from the weakest
    opposition to the strongest, which is halved at a glance and then climbed with more care.
    With a `known` report of `state`, the climb starts from there.
    """
    side, top = players_side(game, state), _MOST_NOTCHES * len(dials)
    rungs: dict[int, Version[State]] = {}

    def play(rung: int, chases: int) -> Iterator[Version[State] | None]:
        old = rungs.get(rung) or Version(*turned(game, state, dials, rung), Report())
        done = old.report.tally.chases
        more = yield from playtest(game, old.state, range(done, min(CHASES, done + chases)))
        rungs[rung] = Version(old.words, old.state, old.report + more)
        yield rungs[min(rungs, key=lambda each: abs(surplus(each)))]

    def surplus(rung: int) -> float:
        return rungs[rung].report.tally.won_by(side).share - wanted

    def played(rung: int) -> int:
        return rungs[rung].report.tally.chases if rung in rungs else 0

    def doubt(rung: int) -> float:
        return rungs[rung].report.tally.won_by(side).margin

    low, high = (0, 0) if known else (-top, top)
    if known:
        rungs[0] = Version(*turned(game, state, dials, 0), known)
    while low < high:
        rung = (low + high) // 2
        yield from play(rung, _GLANCE)
        low, high = (rung + 1, high) if surplus(rung) > 0 else (low, rung)
    rung, stride = low, 0
    while True:
        if played(rung) < CHASES:
            yield from play(rung, _BATCH)
        is_off = abs(surplus(rung)) > max(NEAR_ENOUGH / 2, doubt(rung) * 0.6)
        way = 1 if surplus(rung) > 0 else -1
        # Past the mark already, a neighbor that is as well known and no nearer is not worth a try.
        beyond = surplus(rung + way) * -way if played(rung + way) >= played(rung) else -1
        is_nearest = rung == way * top or beyond >= abs(surplus(rung))
        if sum(map(played, rungs)) >= _MOST_CHASES:
            rung, is_off = min(rungs, key=lambda each: abs(surplus(each)) + doubt(each)), False
        if is_off and not is_nearest:
            # Strides grow, since some dials change little or nothing over many notches.
            is_new_ground = stride * way > 0 and not played(rung + way)
            stride = way * min(2 * abs(stride), len(dials)) if is_new_ground else way
            rung = max(-top, min(top, rung + stride))
        elif played(rung) >= CHASES:
            yield replace(rungs[rung], settled=True)
            return


def balance(game: Game[State, Any], state: State, wanted: float) -> Iterator[Version[State] | None]:
    """A search of the opposition's dials. If a notch overshoots, half notches make it up."""
    side = players_side(game, state)
    dials = [each for each in game.dials if each.of != "chase"]
    finer = [each._replace(step=each.step // 2) for each in dials if each.step > 1]
    first = None
    for version in search(game, state, wanted, dials):
        if version and version.settled and version.miss(side, wanted) > NEAR_ENOUGH / 2:
            first = version
        else:
            yield version
    if first is None:
        return
    for version in search(game, first.state, wanted, finer, first.report):
        if version and version.settled:
            yield min(first, version, key=lambda each: each.miss(side, wanted))
        else:
            yield None


def turned(
    game: Game[State, Any], state: State, dials: Sequence[Dial], notches: int
) -> tuple[str, State]:
    """The change in words, and the chase. More notches make it harder for the players."""
    changes, way = [], 1 if notches > 0 else -1
    whole = prep.gathered(game, state)  # Reinforcements are opposition too.
    for place, dial in enumerate(dials):
        share = (abs(notches) + len(dials) - 1 - place) // len(dials)
        if share and (change := _turn(game, whole, dial, way * share)):
            words, whole = change
            changes.append(words)
    sentence = "; ".join(changes) or "leave it as it is"
    return sentence[0].upper() + sentence[1:], prep.held_back(game, whole) if changes else state


def _turn(
    game: Game[State, Any], state: State, dial: Dial, notches: int
) -> tuple[str, State] | None:
    """None if the dial moves nothing, or leads to a chase that the game objects to."""
    rivals = QUARRY if players_side(game, state) == PURSUER else PURSUER
    by = dial.step * (-notches if dial.of == "chase" and rivals == QUARRY else notches)
    tops = (
        [slot_at(state)] if dial.of == "chase" else records(state, _ids(game, state, dial, rivals))
    )
    paths = dial.paths if by > 0 else dial.paths[::-1]  # What is left never passes its maximum.
    slots = [slot_at(state, (*top.path, *path)) for top in tops for path in paths]
    moves = [(slot, value) for slot in slots if (value := _moved(slot, by)) != slot.value]
    if not moves:
        return None
    slot, value = moves[0]
    words = f"change {dial.name} from {in_words(slot.value)} to {in_words(value)}"
    if dial.of != "chase":
        most = max(abs(value - slot.value) for slot, value in moves)
        words = f"{'raise' if notches > 0 else 'lower'} the opposition’s {dial.name} by {most}"
    with suppress(InputError, Refusal):
        changed = edit(state, {slot.path: value for slot, value in moves}).state
        game.check_edit(state, changed)
        return words, changed
    return None


def _ids(game: Game[State, Any], state: State, dial: Dial, rivals: str) -> set[str]:
    if dial.of == "people":
        return {each.id for each in game.people(state) if each.side == rivals and not each.player}
    return {each.id for each in game.vehicles(state) if each.side == rivals}


def records(state: object, ids: set[str]) -> list[StateSlot]:
    """The place of each of these people and vehicles, wherever the game keeps them."""

    def find(slot: StateSlot) -> Iterator[StateSlot]:
        if getattr(slot.value, "id", None) in ids:
            yield slot
        if slot.path[:1] != ("settings",) and not isinstance(slot.value, str | int):
            for child in slot.children():
                yield from find(child)

    return list(find(slot_at(state)))


def _moved(slot: StateSlot, by: int) -> Any:
    shape = slot.shape
    if shape.options:
        options = list(shape.options.values())
        return options[max(0, min(len(options) - 1, options.index(slot.value) + by))]
    if type(slot.value) is not int or not shape.bounds:
        return slot.value
    moved = max(shape.bounds.low, min(shape.bounds.high, slot.value + by))
    # A limit that is switched off stays off, and only a bonus is turned down past 1.
    return moved if shape.bounds.low < 0 else slot.value and max(1, moved)
