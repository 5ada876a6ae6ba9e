"""Choosing what to aim at, in the same way at the table and on a phone."""

from collections.abc import Sequence

from chaselib.core.game import Target
from chasewidgets.features.play.menu import Menu
from chasewidgets.ui.fields import Choice
from chasewidgets.ui.markup import Child


class Aim:
    """It stays on the usual target until another is picked, and goes back with each `turn`."""

    def __init__(self, label: str = "Target") -> None:
        self.target = Menu(label, on_change=lambda: self.pick(self.target.value))
        self.called = Choice("Called shot", {"No": ""})
        self._turn: object = None
        self._picked = ""

    def pick(self, key: str) -> None:
        self._picked = key

    def follow(self, targets: Sequence[Target], turn: object, usual: str = "") -> tuple[str, str]:
        """The id of the target, and the key of the called shot, as `Game.choices` takes them.

        The usual target is the first, unless another's id is given.
        """
        if turn != self._turn:
            self._turn, self._picked, self.called.value = turn, "", ""
        chosen = next((each for each in targets if each.id == (self._picked or usual)), None)
        key, _, parts = chosen or next(iter(targets), Target("", ""))
        self.target.of(targets)
        if self.target.value != key:
            self.target.value = key
        self.called.offer({"No": ""} | {words: part for part, words in parts})
        return key, self.called.value

    def view(self) -> Child:
        return len(self.target.options) > 1 and self.target, len(
            self.called.options
        ) > 1 and self.called
