"""What a chapter writes with. It is the same for every game: see docs/chapters.md."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from chaselib.core.events import Event
from chaselib.core.text.tables import percent
from chaselib.core.text.words import signed
from chasewidgets.book import examples
from chasewidgets.book.rulings import Rulings, glossary
from chasewidgets.features.chapter_panels import KitCurve, KitGuess, KitQuiz
from chasewidgets.features.group.checklist import Checklist
from chasewidgets.features.practice.chase import Practice
from chasewidgets.features.practice.puzzle import PuzzlePanel
from chasewidgets.features.screen.panel import Screen
from chasewidgets.features.screens import Screens
from chasewidgets.features.table.panel import table_of
from chasewidgets.ui.art.openings import opening
from chasewidgets.ui.markup import Node
from chasewidgets.ui.widget.show import Widget, show


class Kit:
    """Each game's package has one, as `KIT`."""

    after = staticmethod(examples.after)
    percent = staticmethod(percent)
    signed = staticmethod(signed)

    def __init__(self, screens: Screens) -> None:
        self._screens, self._game = screens, screens.game

    @staticmethod
    def listed(values: Iterable[object]) -> str:
        return ", ".join(map(str, values))

    def opening(self) -> Node:
        """The picture at the top of the game's first chapter."""
        return opening(self._game.key)

    def example(
        self,
        story: str,
        start: Any,
        *steps: tuple[Any, ...],
        so: str | Callable[[Any], str] = "",
        refused: Any = None,
        skip: Collection[str] | None = None,
    ) -> Node:
        """A rule at work, with no panel. Each step is an action and then the dice for it.

        `refused` is an action that the rules then forbid, and they say why. `so` draws the lesson,
        and may be a function of the last state. `skip` has the topics of events to leave out, which
        by default are the routine ones.
        """
        history = examples.played(start, steps)
        skipped = self._screens.routine_topics if skip is None else skip
        events = [e for step in history.done for e in step.entry.events if e.topic not in skipped]
        if refused:
            events.append(
                Event(f"Not allowed: {examples.refusal_of(history.state, refused).reason}")
            )
        return examples.told(self._game, story, events, so(history.state) if callable(so) else so)

    def notes(self, *names: str) -> Node:
        """A small line on some rulings. Each name is a ruling's key, or a place that has some."""
        return Rulings.of(self._game).notes(*names)

    def rulings(self, *chapters: str) -> Node:
        """Rulings in full: all of them, or those of some chapters, such as "lattice/dice"."""
        return Rulings.of(self._game).page(*chapters)

    def checklist(self) -> Widget:
        """The rulings that can change who wins, each with its switch if it has one."""
        return show(Checklist, game=self._game.key)

    def glossary(self) -> Node:
        return glossary(self._game.glossary)

    def curve(self, key: str) -> Widget:
        return show(KitCurve, game=self._game.key, key=key)

    def quiz(self, key: str) -> Widget:
        return show(KitQuiz, game=self._game.key, key=key)

    def puzzle(self, key: str) -> Widget:
        return show(PuzzlePanel, game=self._game.key, key=key)

    def guess(self, key: str) -> Widget:
        return show(KitGuess, game=self._game.key, key=key)

    def calculator(self, tiles: Sequence[str] = (), **inputs: object) -> Widget:
        """The GM's screen. `tiles` has the keys of those to show, if not all of them."""
        return show(Screen, inputs, game=self._game.key, tiles=tiles)

    def table(self, chase: object = None, **inputs: object) -> Widget:
        """The GM's table, with typed or rolled dice, undo, saving and a player view.

        `chase` is a state or a `History` to start from.
        """
        return show(table_of, {"chase": chase, **inputs}, game=self._game.key)

    def practice_chase(self, **inputs: object) -> Widget:
        """Play a whole chase against the book, and see where it was won or lost."""
        return show(Practice, inputs, game=self._game.key)
