"""Making a chase as hard as a GM asks, by turning its dials and playing it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count, islice
from math import ceil, inf
from time import monotonic
from typing import Any, Generic

from chaselib.core.analysis.pauses import Paused
from chaselib.core.analysis.playtest import Report, players_side, playtest
from chaselib.core.errors import InputError, Refusal
from chaselib.core.events import State
from chaselib.core.game import PURSUER, QUARRY, Dial, Game
from chaselib.core.gm import prep
from chaselib.core.gm.edits import edit
from chaselib.core.records.editing import StateSlot, in_words, slot_at

NEAR_ENOUGH = 0.07
CHASES = 240
"""The version that is settled on has been played at least this often."""
_BATCHES = 20
"""`CHASES` is played in this many batches. A climb's length is counted in batches too."""
_ROUGH_CLIMB, _FINE_CLIMB, _STUCK = 12, 60, 6
_MOST_NOTCHES, _LAST_RESORT = 6, 14
_HURRY = 5
"""The seconds of balancing after which a GM would rather have an answer than a surer one."""
_TOUGHENING, _MOST_ROUTS = (0, 2, 4, 8, 12), 0.25


@dataclass(frozen=True)
class Version(Generic[State]):
    """A chase with some dials turned, in `words`. It is `settled` once the search is over."""

    words: str
    state: State
    report: Report
    settled: bool = False

    def miss(self, side: str, wanted: float) -> float:
        return abs(self.report.tally.won_by(side).share - wanted)


class _Ladder(Generic[State]):
    """The dials, turned a notch at a time and each in turn. Higher rungs are harder to beat."""

    def __init__(
        self,
        game: Game[State, Any],
        foot: Version[State],
        wanted: float,
        dials: Sequence[Dial],
        numbers: Iterator[int],
        notches: int = _MOST_NOTCHES,
    ) -> None:
        self.game, self.foot, self.wanted, self.dials = game, foot, wanted, dials
        self.numbers = numbers
        """Each chase has fresh dice. On shared dice, one run of luck would mislead every rung."""
        self.side, self.top = players_side(game, foot.state), notches * len(dials)
        self.rungs = {0: foot} if foot.report.tally.chases else {}

    def climb(
        self, batches: int, stride: float, deadline: float = inf
    ) -> Iterator[Version[State] | None]:
        """Go up after a batch that the players win too often, and down after one that they don't.

        Strides shorten at each change of way (Kesten's rule), so play gathers at the best rungs.
        It stops early at a rung that is sure to be near enough, or if it is stuck on a bad one.
        Past the `deadline`, it stays on a rung that looks right, and likely is enough.
        """
        height, turns, last, visits = 0.0, 1, 0.0, Counter[int]()
        for _ in range(batches):
            surplus = yield from self._play(rung := round(height))
            visits[rung] += 1
            miss, margin = self._miss(rung)
            is_late = monotonic() > deadline
            doubt = margin / 3 if is_late else margin
            is_near = self._played(rung) >= CHASES and miss + doubt < 0.9 * NEAR_ENOUGH
            if is_near or (visits[rung] >= _STUCK and self._is_off(rung)):
                return
            if is_late and visits[rung] >= _STUCK / 2 and miss < 0.6 * NEAR_ENOUGH:
                continue
            turns, last = turns + (surplus * last < 0), surplus or last
            height = max(-self.top, min(self.top, height + stride * self.top * surplus / turns))

    def settle(self) -> Generator[Version[State] | None, None, Version[State]]:
        """The best rung, once it has been played enough."""
        while self._played(rung := self._safest()) < CHASES:
            yield from self._play(rung)
        return replace(self.best(), settled=True)

    def is_off(self) -> bool:
        """Whether even the best rung is sure to miss."""
        return self._is_off(self._safest())

    def _is_off(self, rung: int) -> bool:
        miss, margin = self._miss(rung)
        return miss - margin > NEAR_ENOUGH

    def best(self) -> Version[State]:
        return self.rungs[self._safest()]

    def foothold(self) -> Version[State]:
        """Where finer steps should start. Across a gulf, that is the side on which they meet.

        No skill counts for anything while the pursuer is too slow to come near.
        """
        rung, way = self._safest(), 1 if self.side == QUARRY else -1
        here, across = self.rungs[rung], self.rungs.get(rung + way)
        is_far = way * self._surplus(here.report) > NEAR_ENOUGH
        return across if is_far and across and way * self._surplus(across.report) < 0 else here

    def _surplus(self, report: Report) -> float:
        """How much more often than is wanted the players won."""
        return report.tally.won_by(self.side).share - self.wanted

    def _play(self, rung: int) -> Generator[Version[State] | None, None, float]:
        """It returns this batch's `_surplus`."""
        old = self.rungs.get(rung)
        old = old or Version(*turned(self.game, self.foot.state, self.dials, rung), Report())
        more = yield from playtest(self.game, old.state, _batch(self.numbers))
        self.rungs[rung] = replace(old, report=old.report + more)
        yield self.best()
        return self._surplus(more)

    def _played(self, rung: int) -> int:
        return self.rungs[rung].report.tally.chases

    def _miss(self, rung: int) -> tuple[float, float]:
        """How far it seems from what is wanted, and the margin of that."""
        version = self.rungs[rung]
        return version.miss(self.side, self.wanted), version.report.tally.won_by(self.side).margin

    def _safest(self) -> int:
        return min(self.rungs, key=lambda rung: sum(self._miss(rung)))


def _batch(numbers: Iterator[int]) -> Iterator[int]:
    return islice(numbers, ceil(CHASES / _BATCHES))


def search(
    game: Game[State, Any], state: State, wanted: float, dials: Sequence[Dial]
) -> Iterator[Version[State] | None]:
    """Versions in which the players' chance is ever nearer to `wanted`, with pauses between."""
    ladder = _Ladder(game, Version("", state, Report()), wanted, dials, count())
    yield from ladder.climb(_FINE_CLIMB, 1)
    yield (yield from ladder.settle())


def balance(game: Game[State, Any], state: State, wanted: float) -> Iterator[Version[State] | None]:
    """A rough search of the opposition's dials, and then a finer one from where that ends.

    If those fall short it starts afresh. It may now turn the chase's own dials too, and its finer
    search goes further, and may leave a vehicle as frail as it takes.
    """
    deadline = monotonic() + _HURRY
    foot = yield from _toughened(game, state, numbers := count())
    theirs = [each for each in game.dials if each.of != "chase"]
    its_own = [each for each in game.dials if each.of == "chase"]
    fine, side = _finer(game, state, theirs), players_side(game, state)
    unsparing = [each._replace(toughens=False) if each.of == "vehicles" else each for each in fine]
    if side == QUARRY:  # The clock. For pursuers, more time would only make a chase drag.
        unsparing += its_own[:1]
    searches = (theirs, fine, _MOST_NOTCHES), ([*its_own, *theirs], unsparing, _LAST_RESORT)
    tried: list[_Ladder[State]] = []
    for rough_dials, fine_dials, notches in searches:
        ladder = _Ladder(game, foot, wanted, rough_dials, numbers)
        yield from ladder.climb(_ROUGH_CLIMB, 0.5)
        ladder = _Ladder(game, ladder.foothold(), wanted, fine_dials, numbers, notches)
        yield from ladder.climb(_FINE_CLIMB, _MOST_NOTCHES / notches, deadline)
        tried.append(ladder)
        if not ladder.is_off() and (yield from ladder.settle()).miss(side, wanted) <= NEAR_ENOUGH:
            break
    yield (yield from min(tried, key=lambda each: each.best().miss(side, wanted)).settle())


def _toughened(
    game: Game[State, Any], state: State, numbers: Iterator[int]
) -> Paused[Version[State]]:
    """A party that would wreck the opposition before any beat came up gets a sturdier one."""
    dials = [each for each in game.dials if each.toughens]
    for notches in _TOUGHENING:
        words, tougher = turned(game, state, dials, notches)
        report = yield from playtest(game, tougher, _batch(numbers))
        if report.share(report.routs).share <= _MOST_ROUTS:
            break
    return Version(words, tougher, report)


def _finer(game: Game[State, Any], state: State, dials: Sequence[Dial]) -> list[Dial]:
    """Half notches. A skill that has none is turned for one person at a time."""
    halves = [each._replace(step=each.step // 2) for each in dials if each.step > 1]
    whole = [each for each in dials[1:] if each.step == 1 and each.of == "people"]
    return halves + [
        each._replace(only=key) for each in whole for key in sorted(_ids(game, state, each))
    ]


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
    is_mirrored = dial.of == "chase" and players_side(game, state) == PURSUER
    by = dial.step * (-notches if is_mirrored else notches)
    tops = [slot_at(state)] if dial.of == "chase" else records(state, _ids(game, state, dial))
    paths = dial.paths if by > 0 else dial.paths[::-1]  # What is left never passes its maximum.
    slots = [slot_at(state, (*top.path, *path)) for top in tops for path in paths]
    moves = [(slot, value) for slot in slots if (value := _moved(slot, by, dial)) != slot.value]
    if not moves:
        return None
    slot, value = moves[0]
    words = f"change {dial.name} from {in_words(slot.value)} to {in_words(value)}"
    if dial.of != "chase":
        most = max(abs(value - slot.value) for slot, value in moves)
        words = f"{'raise' if notches > 0 else 'lower'} the opposition’s {dial.name} by {most}"
    for slot, value in [*moves] if dial.caps else ():
        capped = slot_at(state, (*slot.path[:-1], dial.caps))
        moves += [(capped, value)] if capped.value > value else []
    with suppress(InputError, Refusal):
        changed = edit(state, {slot.path: value for slot, value in moves}).state
        game.check_edit(state, changed)
        return words, changed
    return None


def _ids(game: Game[State, Any], state: State, dial: Dial) -> set[str]:
    """Whom of the opposition a dial concerns."""
    rivals = QUARRY if players_side(game, state) == PURSUER else PURSUER
    if dial.only:
        return {dial.only}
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


def _moved(slot: StateSlot, by: int, dial: Dial) -> Any:
    shape = slot.shape
    if shape.options:
        options = list(shape.options.values())
        return options[max(0, min(len(options) - 1, options.index(slot.value) + by))]
    if type(slot.value) is not int or not shape.bounds:
        return slot.value
    moved = max(shape.bounds.low, min(shape.bounds.high, slot.value + by))
    if dial.toughens:
        moved = max(moved, slot.value if dial.of == "people" else ceil(slot.value * 2 / 3))
    # A limit that is switched off stays off, and only a skill or a bonus is turned down past 1.
    return moved if dial.of == "people" or shape.bounds.low < 0 else slot.value and max(1, moved)
