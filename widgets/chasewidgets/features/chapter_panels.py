"""The curves, quizzes and guesses, each filled from a game's `Screens`."""

import chaselib
from chasewidgets.book.quiz import Guess, Quiz
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.calculation import Readout, filled
from chasewidgets.features.group.play_as import PlayAs
from chasewidgets.features.screens import Screens, screens_of
from chasewidgets.ui.layout import fields, heading
from chasewidgets.ui.markup import Child
from chasewidgets.ui.panel import Panel


def _join(panel: Panel, game: str, role: str) -> Screens:
    """Name a panel after its game, and return that game's screens."""
    panel.game, panel.name = game, f"{game}-{role}"
    return screens_of(chaselib.game(game))


class KitCurve(Panel):
    """One calculation, alone in a chapter."""

    kept = ("_filled",)

    def __init__(self, game: str, key: str) -> None:
        super().__init__()
        held = _join(self, game, "curve")
        self._calculation, self._readout = (
            held.calculations[key](),
            Readout(self, Rulings.of(held.game)),
        )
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
    def __init__(self, game: str, key: str) -> None:
        super().__init__(_join(self, game, "quiz").quizzes[key])


class KitGuess(Guess):
    def __init__(self, game: str, key: str) -> None:
        held = _join(self, game, "guess")
        question, chance, explanation, *rest = held.guesses[key]()
        marks = [
            (" ", Rulings.of(held.game).mark(ruling)) for rulings in rest for ruling in rulings
        ]
        super().__init__(question, chance, (explanation, marks))
