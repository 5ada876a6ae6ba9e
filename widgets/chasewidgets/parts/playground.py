"""A small scene to play in, with the reader's own character if they have one."""

from collections.abc import Callable
from typing import Any, Generic

from chaselib.core.game import Game
from chaselib.core.history import History
from chaselib.core.play import Action, State
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.party.play_as import PlayAs
from chasewidgets.parts.reference import Rulings
from chasewidgets.parts.session import Session


class Playground(Panel, Generic[State, Action]):
    """Make the fields that `scene` reads before calling `__init__`."""

    def __init__(self, game: Game[State, Action], fit: Callable[[Any], bool] = bool) -> None:
        super().__init__()
        self.game = game.key
        self.own = PlayAs(self, game, self._recast, fit=fit)
        self.session = Session(self, game.apply, Rulings.of(game), self.scene())

    def scene(self) -> State:
        raise NotImplementedError

    def restart(self) -> None:
        self.session.load(History(self.scene()))

    def _recast(self) -> None:
        if self.session.history.start != self.scene():
            self.restart()
