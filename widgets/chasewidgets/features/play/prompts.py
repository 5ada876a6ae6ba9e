"""Asking the table for real dice, or for a decision in the middle of an action."""

from collections.abc import Callable
from functools import partial

from chaselib.core.dice import Answer, Dice, Question, Request
from chaselib.core.dice.entry import notation
from chasewidgets.ui.art.tray import die, tray
from chasewidgets.ui.controls import button, form
from chasewidgets.ui.fields import Text
from chasewidgets.ui.layout import heading, row
from chasewidgets.ui.markup import Child, Node, el

_QUICK_RESULTS = 10
# These results are just what the dice show, so there is no second way to give them.
_AS_THEY_FALL = ("face", "roll")


def roll_prompt(
    request: Request,
    entry: Text,
    *,
    submit: Callable[[], object],
    answer: Callable[[Answer], object],
    roll: Callable[[], object],
    extra: Child,
) -> Node:
    dice = request.dice
    plain = dice.result_name in _AS_THEY_FALL
    entry.label = "What you rolled" if plain else f"Your dice, or just the {dice.result_name}"
    entry.placeholder = notation(dice)
    entry.keypad = dice.wild and len(dice.sides) > 2  # Other rolls may need a space or a sign.
    return el(
        "div.prompt",
        heading(f"{request.who}: {request.why}"),
        el("span.terms", request.terms),
        _quick_results(dice, answer),
        form("Enter", submit, entry, _hint(dice), extra=(button("Roll it for me", roll), extra)),
        role="group",
        aria_label="Dice needed",
        data_reveal=f"{request.who} {request.why}",
    )


def question_prompt(
    question: Question, entry: Text, answer: Callable[[Answer], object], cancel: Child
) -> Node:
    entry.label, entry.placeholder, entry.keypad = "Your own figure", "", True
    options = (button(option, partial(answer, option)) for option in question.options)
    return el(
        "div.prompt",
        el("p", el("b", question.who), ": ", question.text, role="alert"),
        tray(question.about) if question.about else None,
        form("Enter", lambda: answer(entry.text.strip()), entry) if question.figure_up_to else None,
        row(options, cancel),
        role="group",
        aria_label="Decision needed",
        data_reveal=question.text,
    )


def _quick_results(dice: Dice, answer: Callable[[Answer], object]) -> Child:
    """One tap for a count of successes, or for a small die."""
    results = dice.results()
    if len(results) > _QUICK_RESULTS + 2 and not dice.wild:
        return None
    taps = (
        button(str(n), partial(answer, n), name=f"{n} {dice.result_name}")
        for n in results[: _QUICK_RESULTS + 2]
    )
    caption = "The die shows" if dice == Dice(dice.sides[:1]) else dice.result_name.capitalize()
    return el("div.field", el("span.label", caption), el("div.tabs", taps))


def _hint(dice: Dice) -> Child:
    if dice.wild:
        return el("p.muted", die(6, wild=True), " Type the Wild Die first.")
    if type(dice) is Dice or dice.result_name in _AS_THEY_FALL:
        return None
    return el("p.muted", f"Type what the dice show, or =2 to give just the {dice.result_name}.")
