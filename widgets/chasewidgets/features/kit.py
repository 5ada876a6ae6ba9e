"""The panels and notes that every game has. A game fills one `Kit` with data, as its `KIT`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import import_module
from inspect import cleandoc
from typing import Any

from chaselib.core.dice import ScriptedDice
from chaselib.core.errors import InputError, Refusal
from chaselib.core.events import Event, State
from chaselib.core.game import Game
from chaselib.core.history import History
from chaselib.core.reference.example import Example, Moment
from chasewidgets.book import rulings as reference
from chasewidgets.book.log import events_view
from chasewidgets.book.prose import say
from chasewidgets.book.quiz import Guess, ProblemMaker, Quiz, Riddle
from chasewidgets.features.calculator import Calculation, Calculator, Readout, filled
from chasewidgets.features.group.play_as import PlayAs
from chasewidgets.ui.layout import fields, heading
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.widget.show import Widget, show


@dataclass(frozen=True)
class Kit:
    """`module` names the module that holds this as `KIT`, so that a browser can find it again."""

    module: str
    game: Game[Any, Any]
    calculations: Mapping[str, Callable[[], Calculation]] = field(default_factory=dict)
    quizzes: Mapping[str, Sequence[ProblemMaker]] = field(default_factory=dict)
    guesses: Mapping[str, Callable[[], Riddle]] = field(default_factory=dict)

    @cached_property
    def notes(self) -> reference.Rulings:
        return reference.Rulings.of(self.game)

    def glossary(self) -> Node:
        return reference.glossary(self.game.glossary)

    def example(
        self,
        story: str,
        start: Any,
        *steps: tuple[Any, ...],
        so: str | Callable[[Any], str] = "",
        refused: Any = None,
        skip: Collection[str] = (),
    ) -> Node:
        """A rule at work, with no panel. Each step is an action and then the dice for it.

        `refused` is an action that the rules then forbid, and they say why. `so` draws the lesson,
        and may be a function of the last state. Events whose topic is in `skip` are left out.
        """
        history = self._played(start, steps)
        events = [e for step in history.done for e in step.entry.events if e.topic not in skip]
        if refused:
            events.append(Event(f"Not allowed: {self._refusal(history.state, refused).reason}"))
        return self.told(story, events, so(history.state) if callable(so) else so)

    def after(self, start: State, *steps: tuple[Any, ...]) -> State:
        """The state that these steps lead to, for an example that begins in the middle."""
        return self._played(start, steps).state

    def _played(self, start: State, steps: Iterable[tuple[Any, ...]]) -> History[State]:
        beats = tuple(Moment(type(action).__name__, action, tuple(dice)) for action, *dice in steps)
        return Example("Example", "", start, beats).play(self.game.apply)

    def _refusal(self, state: Any, action: Any) -> Refusal:
        try:
            self.game.apply(state, action, ScriptedDice())
        except Refusal as refusal:
            return refusal
        raise InputError(f"The rules allow {action}.")

    def told(self, story: str, events: Iterable[Event], lesson: str) -> Node:
        """An example as it is drawn."""
        # The rule and its rulings stand right beside it. A number of ours is marked, once.
        ours = {key for key, ruling in self.game.rulings.items() if ruling.kind != "ruling"}
        told = []
        for event in events:
            marks = tuple(key for key in event.rulings if key in ours)
            ours -= set(marks)
            told.append(replace(event, rule="", rulings=marks))
        return el(
            "div.example",
            say(f"**For example.** {cleandoc(story)}"),
            events_view(told, self.notes),
            lesson and say(lesson),
        )

    def calculator(self, **inputs: object) -> Widget:
        """Exact odds for any one roll, with a chart and a button to roll it."""
        return show(KitCalculator, inputs, kit=self.module)

    def curve(self, key: str) -> Widget:
        return show(KitCurve, kit=self.module, key=key)

    def quiz(self, key: str) -> Widget:
        return show(KitQuiz, kit=self.module, key=key)

    def guess(self, key: str) -> Widget:
        return show(KitGuess, kit=self.module, key=key)


def _join(panel: Panel, module: str, role: str) -> Kit:
    """Name a panel after the game whose kit is in `module`, and return that kit."""
    kit: Kit = import_module(module).KIT
    panel.game, panel.name = kit.game.key, f"{kit.game.key}-{role}"
    return kit


class KitCalculator(Calculator):
    def __init__(self, kit: str) -> None:
        held = _join(self, kit, "calculator")
        super().__init__(held.game, list(held.calculations.values()))


class KitCurve(Panel):
    """One of the calculator's calculations, alone in a chapter."""

    kept = ("_filled",)

    def __init__(self, kit: str, key: str) -> None:
        super().__init__()
        held = _join(self, kit, "curve")
        self._calculation, self._readout = held.calculations[key](), Readout(self, held.notes)
        self._usual, self._sheet = self._calculation.texts(), self._calculation.sheet
        self._own = PlayAs(self, held.game, self._fill, fit=lambda _: bool(self._sheet))
        self._filled: dict[str, str] = {}

    def view(self) -> Child:
        chosen, person = self._calculation, self._own.person
        chosen.adopt(self._own.rules.settings)
        chosen.credit(person.name if person else "", self._filled)
        asked = (field for name, field in chosen.inputs().items() if name not in self._filled)
        return heading(chosen.title), fields(asked), self._readout.view(chosen), self._own

    def _fill(self) -> None:
        chosen, person = self._calculation, self._own.person
        chosen.fill({name: self._usual[name] for name in self._filled if name in self._usual})
        self._filled = filled(self._sheet, person) if person else {}
        chosen.fill(self._filled)


class KitQuiz(Quiz):
    def __init__(self, kit: str, key: str) -> None:
        super().__init__(_join(self, kit, "quiz").quizzes[key])


class KitGuess(Guess):
    def __init__(self, kit: str, key: str) -> None:
        held = _join(self, kit, "guess")
        question, chance, explanation, *rest = held.guesses[key]()
        marks = [(" ", held.notes.mark(ruling)) for rulings in rest for ruling in rulings]
        super().__init__(question, chance, (explanation, marks))
