"""What sharing needs of a table, and what a table needs of sharing."""

from collections.abc import Callable, Mapping
from typing import Generic

from chaselib.core.action import Action
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm.secrecy import Sight
from chasewidgets.features.play.session import Session
from chasewidgets.ui.markup import Child
from chasewidgets.ui.panel import Panel

# Tells a kernel how to reach the app's relay. Only `chaselib serve --share` sets it.
SHARE_VARIABLE = "CHASELIB_SHARE"


class ShareableTable(Panel, Generic[State, Action]):
    rules: Game[State, Action]
    session: Session[State, Action]

    @property
    def chase_key(self) -> str:
        """The id under which the chase on the table is stored."""
        raise NotImplementedError

    @property
    def has_chase(self) -> bool:
        """Whether `session` holds a chase that was started or opened, even during set-up."""
        return bool(self.chase_key)

    @property
    def is_saving(self) -> bool:
        raise NotImplementedError

    def sight(self, seat: str = "") -> Sight[State] | None:
        """The chase as players have it, or None if that fails."""
        raise NotImplementedError


class Unshared:
    """A table with no phones."""

    def drawers(self) -> Mapping[str, Callable[[], Child]]:
        return {}

    def follow(self) -> None:
        """Called before each view of the table."""

    def requests(self) -> Child:
        """Whatever players are waiting for the GM to allow."""
        return None
