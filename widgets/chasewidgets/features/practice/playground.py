"""A small scene to play in, with the reader's own character if they have one."""

from typing import Any, Generic

from chaselib.core.action import Action, Apply
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.history import History
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.group.play_as import PlayAs
from chasewidgets.features.play.session import Session
from chasewidgets.ui.fields import Field
from chasewidgets.ui.panel import Panel


class Playground(Panel, Generic[State, Action]):
    """Make the fields that `scene` reads before calling `__init__`.

    `apply` stands in for the game's own step, and `play_as` goes to `PlayAs`.
    """

    def __init__(
        self, game: Game[State, Action], apply: Apply[State, Action] | None = None, **play_as: Any
    ) -> None:
        super().__init__()
        self.game, self.own = game.key, PlayAs(self, game, self.recast, **play_as)
        self.session = Session(self, apply or game.apply, Rulings.of(game), self.staged())

    def inputs(self) -> dict[str, Field[Any]]:
        return {"real_dice": self.session.real_dice}

    def scene(self) -> State:
        raise NotImplementedError

    def staged(self) -> State:
        """The scene, under the group's rules."""
        ruled: State = self.own.rules.over(self.scene())
        return ruled

    def restart(self) -> None:
        self.session.load(History(self.staged()))

    def recast(self) -> None:
        if self.session.history.start != self.staged():
            self.restart()
