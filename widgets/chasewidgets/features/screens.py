"""The one value in which a game says how it looks. Every feature starts from it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any

from chaselib.core.game import Game
from chaselib.registry import LISTED


@dataclass(frozen=True)
class Screens:
    """Every part is optional. The features lie above this module, so each types its own part."""

    game: Game[Any, Any]
    table: type | None = None
    """A subclass of `table.panel.Table`, in place of the plain table."""
    card: type | None = None
    """A subclass of `seat.card.SeatCard`, in place of the plain card that players are shown."""
    pieces: Any = None
    """Its `group.pieces.Pieces`. They switch on the party page, custom chases and prep."""
    situation: type | None = None
    """A subclass of `seat.situation.SeatSetup`, for a card that has no table behind it."""
    pad: type | None = None
    """A subclass of `screen.pad.Pad`, which gives the GM's screen the game's own tiles."""
    calculations: Mapping[str, Callable[[], Any]] = field(default_factory=dict)
    """What makes each `calculation.Calculation`, by key."""
    answers: Callable[[Any], Iterable[Any]] = lambda _: ()
    """Given the game's settings, each `book.answers.Answer` that the search shows."""
    quizzes: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    guesses: Mapping[str, Callable[[], Any]] = field(default_factory=dict)
    """For the chapters, by key: makers of a `book.quiz.Problem`, and of a `Riddle`."""
    routine_topics: Collection[str] = ()
    """The topics of events that would only distract from the rule in an example."""


def screens_of(game: Game[Any, Any]) -> Screens:
    listing = LISTED.get(game.key)
    found: Screens = resolve_name(listing.screens) if listing and listing.screens else Screens(game)
    return found
