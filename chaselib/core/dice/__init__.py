"""Dice come from outside the rules: random, scripted and typed rolls take one path."""

import random
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import floor
from typing import Any, ClassVar, Protocol, TypeAlias

from chaselib.core.errors import InputError, whole_number
from chaselib.core.records.checks import assembled
from chaselib.core.repeats import kept
from chaselib.core.text.mentions import Concerns, again, concerning, resolved

Faces: TypeAlias = tuple[int, ...]
Answer: TypeAlias = Faces | int | str
"""The faces of a roll, its result alone, or the option taken in a `Question`."""


@dataclass(frozen=True)
class Dice:
    """A handful of dice, read as their sum. A game subclasses it to read them its own way."""

    sides: tuple[int, ...]
    result_name: ClassVar[str] = "total"
    wild: ClassVar[bool] = False
    """Whether the first die is a Wild Die."""

    def score(self, faces: Faces) -> int:
        return sum(faces)

    def results(self) -> range:
        """The results that may be given in place of faces."""
        return range(len(self.sides), sum(self.sides) + 1)

    def worth(self, faces: Faces) -> tuple[int, ...]:
        """What each die adds, where dice count one by one, so that a tray can mark them."""
        return ()

    def scored(self, faces: Faces) -> tuple[int, tuple[int, ...]]:
        """The `score` and the `worth` together, for dice that can find one from the other."""
        return self.score(faces), self.worth(faces)

    def check_result(self, result: int) -> int:
        """Refuse a result that cannot happen. It is most often a face, given as a bare number."""
        legal = self.results()
        try:
            return whole_number(f"The {self.result_name}", result, legal[0], legal[-1])
        except InputError as error:
            is_face = len(self.sides) == 1 and result in range(1, self.sides[0])
            faces = (result,) if is_face else self.sides
            hint = f"To give what the dice show, put it in brackets, such as {faces}."
            raise InputError(f"{error} {hint}") from None

    def check(self, faces: Faces) -> Faces:
        if len(faces) != len(self.sides):
            wanted = "1 die" if len(self.sides) == 1 else f"{len(self.sides)} dice"
            raise InputError(f"This roll takes {wanted}, and you gave {len(faces)}.")
        pairs = zip(faces, self.sides, strict=True)
        return tuple([whole_number(f"The face of a d{n}", face, 1, n) for face, n in pairs])


@dataclass(frozen=True)
class Roll:
    """A finished roll, as the log keeps it. `faces` is empty if only the result was given.

    `by`, `concerns` and `secret` are those of its `Request`.
    """

    who: str
    why: str
    result: int
    result_name: str
    terms: str = ""
    faces: Faces = ()
    sides: tuple[int, ...] = ()
    worth: tuple[int, ...] = ()
    wild: bool = False
    by: str = ""
    concerns: Concerns = ()
    secret: bool = False

    @property
    def ref(self) -> str:
        """Whoever rolled, to be named in an event."""
        return concerning(self.by) + self.who

    @property
    def purpose(self) -> str:
        """Its `why`, to be quoted in an event."""
        return again(self.why, self.concerns)


@dataclass(frozen=True)
class Request:
    """A roll that the rules need: who rolls, why, which dice, and how the pool was made.

    Given a `ref` for `who`, `by` becomes that id: a person's, or a vehicle's if any of its crew
    may roll. With none, it is the GM's roll. `concerns` has the ids that `why` names. The dice of a
    `secret` roll, such as damage, could tell a stat, so the GM makes it while anything is hidden.
    """

    who: str
    why: str
    dice: Dice
    terms: str = ""
    by: str = ""
    concerns: Concerns = ()
    secret: bool = False

    def __post_init__(self) -> None:
        _resolve(self, "why")

    def settle(self, answer: Faces | int) -> Roll:
        dice = self.dice
        if isinstance(answer, Iterable):
            return self.read(dice.check(tuple(answer)))
        roll = Roll(self.who, self.why, dice.check_result(answer), dice.result_name, self.terms)
        return replace(roll, by=self.by, concerns=self.concerns, secret=self.secret)

    def read(self, faces: Faces) -> Roll:
        roll = self._unrolled.copy()
        roll["faces"], (roll["result"], roll["worth"]) = faces, self.dice.scored(faces)
        return assembled(Roll, roll)

    @kept
    def _unrolled(self) -> dict[str, Any]:
        known, dice = vars(self).copy(), self.dice
        del known["dice"]
        return known | {"result_name": dice.result_name, "sides": dice.sides, "wild": dice.wild}


@dataclass(frozen=True)
class Question:
    """A decision that falls in the middle of an action. The first option is the default.

    With `figure_up_to`, a whole number from 0 to that may be given in place of an option.
    `by` and `concerns` are as in a `Request`.
    """

    who: str
    text: str
    options: tuple[str, ...]
    about: Roll | None = None
    figure_up_to: int = 0
    by: str = ""
    concerns: Concerns = ()

    def __post_init__(self) -> None:
        _resolve(self, "text")

    def settle(self, answer: Answer) -> str:
        typed = str(answer)
        if typed in self.options:
            return typed
        if not self.figure_up_to:
            raise InputError(f"{answer!r} is not one of: {', '.join(self.options)}.")
        figure = int(typed) if typed.isdecimal() else answer
        return str(whole_number("The figure", figure, 0, self.figure_up_to))


def _resolve(prompt: Request | Question, words: str) -> None:
    held = vars(prompt)
    held["who"], by = resolved(prompt.who)
    held[words], concerns = resolved(held[words])
    if by:
        held["by"] = by[0]
    if concerns != ():
        held["concerns"] = concerns


class DiceSource(Protocol):
    def roll(self, request: Request) -> Roll: ...

    def choose(self, question: Question) -> str: ...


class RandomDice:
    """Fair dice, seeded by the system unless given a seed. Takes every default option.

    Never keep one at module level: the site starts from a memory snapshot, which would
    give each visitor the same rolls.
    """

    def __init__(self, seed: int | None = None) -> None:
        try:
            self._random = random.Random(seed)
        except (TypeError, ValueError):
            raise InputError(f"The seed must be a whole number, not {seed!r:.40}.") from None

    def roll(self, request: Request) -> Roll:
        uniform = self._random.random
        return request.read(tuple([floor(uniform() * sides) + 1 for sides in request.dice.sides]))

    def choose(self, question: Question) -> str:
        return question.options[0]


class Unread:
    """Dice for play that nobody reads, such as a simulated chase. With them, no event is kept."""

    def __init__(self, dice: DiceSource) -> None:
        self._dice, self.rolls, self.questions = dice, 0, 0

    def roll(self, request: Request) -> Roll:
        self.rolls += 1
        return self._dice.roll(request)

    def choose(self, question: Question) -> str:
        self.questions += 1
        return self._dice.choose(question)


class NeedsAnswer(Exception):  # noqa: N818 - a prompt, not a fault
    """The script ran out. Get the answer, add it, and run the same action again."""

    def __init__(self, prompt: Request | Question) -> None:
        what = prompt.why if isinstance(prompt, Request) else prompt.text
        super().__init__(f"No answer left for {prompt.who}: {what}")
        self.prompt = prompt


class ScriptedDice:
    """Answers given beforehand, in order: a worked example, a test, or real dice typed in."""

    def __init__(self, *answers: Answer) -> None:
        self.unused = deque(answers)

    def roll(self, request: Request) -> Roll:
        answer = self._next(request)
        if isinstance(answer, str):
            raise InputError(f"{request.why} needs dice, not {answer!r}.")
        return request.settle(answer)

    def choose(self, question: Question) -> str:
        return question.settle(self._next(question))

    def _next(self, prompt: Request | Question) -> Answer:
        if not self.unused:
            raise NeedsAnswer(prompt)
        return self.unused.popleft()
