"""The shape of play that every game follows: offers in, a new state and its events out."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from chaselib.core.dice import DiceSource, Roll
from chaselib.core.errors import Refusal
from chaselib.core.mentions import Concerns
from chaselib.core.tables import Row, Tabular

State = TypeVar("State")
Action = TypeVar("Action")
Action_contra = TypeVar("Action_contra", contravariant=True)


@dataclass(frozen=True)
class Event:
    """One thing that happened, and why.

    Players may see `text`, so stats that a GM could hide (health left, a target number)
    belong in `detail`. `rule` is a place in the book. `rulings` are the keys of the
    rulings and assumed values that decided it. A "prompt" is left for the GM to settle.
    `topic` is the game's own key for the sort of thing that happened, such as "damage".
    If the text does tell someone's stats, `secret_of` is their id: while those are hidden,
    players read `veiled` in its place, or nothing. `concerns` has the ids that it tells of, and
    players are not told it while any of them is unseen. With None, their names are looked for.
    """

    text: str
    rule: str = ""
    detail: str = ""
    rolls: tuple[Roll, ...] = ()
    rulings: tuple[str, ...] = ()
    kind: Literal["", "override", "prompt", "ending"] = ""
    topic: str = ""
    secret_of: str = ""
    veiled: str = ""
    concerns: Concerns = None


@dataclass(frozen=True)
class Outcome(Tabular, Generic[State]):
    """What an action led to: the next state, and the events that explain it. `+` chains two."""

    state: State
    events: tuple[Event, ...] = ()

    def __add__(self, later: "Outcome[State]") -> "Outcome[State]":
        return Outcome(later.state, (*self.events, *later.events))

    def rows(self) -> list[Row]:
        """One for each event."""
        return [
            {
                "event": f"{event.text} {event.detail}".strip(),
                "rolls": "; ".join(f"{r.who}: {r.result_name} {r.result}" for r in event.rolls),
            }
            for event in self.events
        ]

    def _caption(self) -> str:
        return "" if self.events else "Nothing was logged."


class Prospect(NamedTuple):
    """One way an action can turn out."""

    text: str
    chance: Fraction


@dataclass(frozen=True)
class Offer(Generic[Action]):
    """An action to put on a button. With a `refusal` it takes an override.

    `effect` says what it is worth, such as "2.4 damage on average", and `damage` is that figure.
    `actor` is the id of whoever takes it, if anyone does, and `target` is what it is aimed at.
    `pool` is the actor's own part of the `terms`, and `brief` is the terms with no working.
    """

    action: Action
    label: str
    refusal: Refusal | None = None
    terms: str = ""
    prospects: tuple[Prospect, ...] = ()
    rule: str = ""
    effect: str = ""
    actor: str = ""
    target: str = ""
    pool: str = ""
    brief: str = ""
    damage: Fraction | None = None


class Apply(Protocol[State, Action_contra]):
    """A game's one pure step. Raises `Refusal` for a forbidden action unless `override`."""

    def __call__(
        self, state: State, action: Action_contra, dice: DiceSource, /, *, override: bool = False
    ) -> Outcome[State]: ...
