"""A position to solve, at the end of a chapter."""

from functools import partial

import chaselib
from chaselib.core.gm.puzzles import posed
from chasewidgets.features.practice.progress import Progress
from chasewidgets.features.tutor.retry import Question, Retry
from chasewidgets.ui.layout import badge, heading, row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel


class PuzzlePanel(Panel):
    def __init__(self, game: str, key: str) -> None:
        super().__init__()
        self.game, self.name, rules = game, f"{game}-puzzle", chaselib.game(game)
        self._key, self._puzzle, self._progress = key, rules.puzzles[key], Progress(self, rules)
        state, offers = posed(rules, self._puzzle)
        choices = [each.action for each in offers]
        question = Question(state, self._puzzle.person, offers[0], self._puzzle.why, choices)
        self.retry = Retry(self, rules, question, partial(self._progress.finish, key))

    def changed(self) -> None:
        self.retry.changed()

    def view(self) -> Child:
        is_solved = self._key in self._progress.done
        return (
            row(heading(self._puzzle.name), is_solved and badge("Solved", "good")),
            el("p", self._puzzle.story),
            self.retry.view(is_solved and self._progress.next_step()),
        )
