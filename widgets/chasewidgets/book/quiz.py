"""Learning by answering: a guess before the odds, and questions that the engine marks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from random import Random
from typing import TypeAlias

from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Slider
from chasewidgets.ui.layout import callout, heading, meter, percent, row, rule_link
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel

# A question, its exact chance, an explanation and, if it rests on any, the keys of rulings.
Riddle: TypeAlias = (
    tuple[str, Fraction | float, Child] | tuple[str, Fraction | float, Child, Sequence[str]]
)


class Guess(Panel):
    """Asks for a chance, then shows the exact one with its `explanation`."""

    def __init__(self, question: str, chance: Fraction | float, explanation: Child) -> None:
        super().__init__()
        self._question, self._chance, self._explanation = question, chance, explanation
        self._guess = Slider("Your guess, in percent", 50, 0, 100)
        self._revealed = False

    def view(self) -> Child:
        asking = heading("Guess first"), el("p", self._question)
        if not self._revealed:
            return asking, self._guess, row(button("Show the odds", self._reveal, look="primary"))
        bars = (
            meter("You said", self._guess.value, 100, f"{self._guess.value}%"),
            meter("The dice say", float(self._chance), 1, percent(self._chance)),
        )
        return asking, el("div.prospects", bars), el("p", self._explanation)

    def _reveal(self) -> None:
        self._revealed = True
        self.announce(f"The chance is {percent(self._chance)}.")


@dataclass(frozen=True)
class Problem:
    """`wrong` may repeat itself or hold the answer: those are dropped."""

    text: str
    answer: str
    wrong: Iterable[str]
    explanation: str
    rule: str = ""
    picture: Child = None


ProblemMaker: TypeAlias = Callable[[Random], Problem]


def yes_or_no(text: str, answer: bool, why: str, rule: str) -> Problem:
    return Problem(text, "Yes" if answer else "No", ("Yes", "No"), why, rule)


def how_many(
    text: str, answer: int, why: str, rule: str, *slips: int, unit: str = "", step: int = 1
) -> Problem:
    """The wrong answers are the likely `slips`, and then near misses a `step` apart."""
    near = (answer + step * n for n in (1, -1, 2, -2, 3))
    wrong = [f"{n}{unit}" for n in (*slips, *near) if n >= 0]
    return Problem(text, f"{answer}{unit}", wrong, why, rule)


class Quiz(Panel):
    """One question from each maker, with new numbers each time round."""

    def __init__(self, makers: Sequence[ProblemMaker]) -> None:
        super().__init__()
        self._makers = makers
        # The first question is built into the page, so it must be the same on every visit.
        self._random = Random(0)
        self._restart()

    def opened(self, query: Mapping[str, str]) -> None:
        self._random = Random()

    def view(self) -> Child:
        problem, given = self._problem, self._given
        options = (
            button(
                text, partial(self._give, text), disabled=bool(given), pressed=text == given or None
            )
            for text in self._options
        )
        title = heading(f"Question {self._number + 1} of {len(self._makers)}")
        return (
            title,
            el("p", problem.text),
            problem.picture,
            row(options),
            given and self._marking(),
        )

    def _restart(self) -> None:
        self._score = 0
        self._ask(0)

    def _ask(self, number: int) -> None:
        self._number, self._given = number, ""
        self._problem = problem = self._makers[number](self._random)
        wrong = [text for text in dict.fromkeys(problem.wrong) if text != problem.answer]
        self._options = [problem.answer, *wrong[:3]]
        self._random.shuffle(self._options)

    def _give(self, answer: str) -> None:
        self._given = answer
        self._score += answer == self._problem.answer
        self.announce(f"{self._verdict()} {self._problem.explanation}")

    def _verdict(self) -> str:
        answer = self._problem.answer
        return "Right." if self._given == answer else f"Not quite. The answer: {answer}."

    def _marking(self) -> Child:
        problem = self._problem
        words = el("b", self._verdict()), " ", problem.explanation, " ", rule_link(problem.rule)
        onward: Child = button(
            "Next question", partial(self._ask, self._number + 1), look="primary"
        )
        if self._number + 1 == len(self._makers):
            score = el("b", f"You got {self._score} of {len(self._makers)}.")
            onward = score, button("New questions", self._restart)
        return callout(words, tone="good" if self._given == problem.answer else "bad"), row(onward)
