"""What one choice is worth beside another, by playing the chase out after each."""

from collections import Counter
from collections.abc import Iterable
from typing import Any
from zlib import crc32

from chaselib.core.analysis.comparison import Gain, gain
from chaselib.core.analysis.pauses import Paused
from chaselib.core.analysis.simulation import Tally, play_out, tally_of
from chaselib.core.dice import RandomDice, Request, Roll
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm.choices import acted, side_of

ROUNDS = 10
MOST_CHASES = 300
_BATCH = 30
_SLIGHT = 0.1
"""A difference that is surely smaller than this is not worth measuring further."""
_SHARP = 0.12


class _SameLuck(RandomDice):
    """Whatever else was rolled first, a person's third roll of a kind gets the same dice.

    So two chases that part at one choice go on meeting much the same luck, and fewer are needed.
    """

    def __init__(self, number: int, seed: int) -> None:
        self._chase, self._made = f"{seed} {number}", Counter[str]()

    def roll(self, request: Request) -> Roll:
        # A reason that names someone would let a renaming change the dice.
        kind = f"{request.by} {'' if request.concerns else request.why}"
        self._made[kind] += 1
        return RandomDice(crc32(f"{self._chase} {kind} {self._made[kind]}".encode())).roll(request)


def after(
    game: Game[State, Any],
    state: State,
    person: str,
    choice: object,
    numbers: Iterable[int],
    seed: int = 0,
) -> Paused[Tally]:
    """Chases in which the person makes this choice, if any, and then all follow our tactics."""
    total = Tally()
    for number in numbers:
        dice = _SameLuck(number, seed)
        start = state if choice is None else acted(game, state, person, choice, dice).state
        rounds = ROUNDS - (game.round(start) - game.round(state))
        total += tally_of(game, (yield from play_out(game, start, dice, rounds)), number)
    return total


def weigh(
    game: Game[State, Any],
    state: State,
    person: str,
    one: object,
    other: object,
    most: int = MOST_CHASES,
) -> Paused[Gain]:
    """How much more often the person's side wins after `other` than after `one`.

    It plays on only until the difference is known to be slight, or is well measured.
    """
    side, ones, others = side_of(game, state, person), Tally(), Tally()
    while True:
        numbers = range(ones.chases, ones.chases + _BATCH)
        ones += yield from after(game, state, person, one, numbers)
        others += yield from after(game, state, person, other, numbers)
        found = gain(ones, others, side)
        size = abs(found.share)
        is_sharp = size > 1.5 * found.margin and found.margin <= _SHARP
        is_slight = size + found.margin < _SLIGHT
        if is_sharp or is_slight or ones.chases >= most:
            return found
