"""An action: how it is offered, and the working copy of a chase on which it is played out."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar, dataclass_transform

from chaselib.core.dice import DiceSource, Question, Roll, Unread
from chaselib.core.errors import InputError, Refusal, described
from chaselib.core.events import Event, Outcome, State
from chaselib.core.records.checks import Checked, altered, assembled
from chaselib.core.records.codec import decode, encode
from chaselib.core.text.mentions import again, resolved

Action = TypeVar("Action")
Action_contra = TypeVar("Action_contra", contravariant=True)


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


class BaseScene(Generic[State]):
    """The state as one action changes it, with its dice and events. Dropped whole if it fails.

    Unless it `is_read`, nothing is logged, and the busiest rules do not trouble to find words.
    """

    def __init__(self, state: State, dice: DiceSource) -> None:
        self.is_read = type(dice) is not Unread
        if self.is_read and (isinstance(dice, type) or not hasattr(dice, "roll")):
            wanted = "RandomDice() or ScriptedDice(...)"
            raise InputError(f"The dice must be {wanted}, not {described(dice)}.")
        self.began = self.state = state
        self.dice = dice
        self.events: list[Event] = []

    def set(self, **changes: Any) -> None:
        self.state = altered(self.state, **changes)

    def ask(self, who: str, text: str, *options: str) -> str:
        return self.dice.choose(Question(who, text, options))

    def log(
        self,
        text: str,
        rule: str,
        *rulings: str,
        detail: str = "",
        rolls: tuple[Roll, ...] = (),
        kind: Literal["", "override", "prompt", "ending"] = "",
        topic: str = "",
    ) -> None:
        """`text` names each vehicle or person by their `ref`."""
        if self.is_read:
            words, concerns = resolved(text)
            event = Event(words, rule, detail, rolls, rulings, kind, topic, concerns=concerns)
            self.events.append(event)

    def confide(self, owner: str, veiled: str = "") -> None:
        """Mark the last event as one that tells the stats of the vehicle or person `owner`."""
        if self.is_read:
            event = self.events[-1]
            words, concerns = resolved(again("", event.concerns) + veiled)
            self.events[-1] = replace(event, secret_of=owner, veiled=words, concerns=concerns)

    def enforce(self, refusal: Refusal | None, override: bool) -> None:
        """Raise the refusal, or log that the GM allows the action anyway."""
        if refusal and not override:
            raise refusal
        if refusal:
            text = "Allowed against the rules."
            self.events.append(Event(text, refusal.rule, refusal.reason, kind="override"))

    def outcome(self) -> Outcome[State]:
        return assembled(Outcome, {"state": self.state, "events": tuple(self.events)})


Scene = TypeVar("Scene")


@dataclass_transform(frozen_default=True)
class BaseAction(Checked, Generic[State, Scene]):
    """Something done at the table. Each kind is made a frozen dataclass, and has its own rules."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)

    def refusal(self, state: State) -> Refusal | None:
        """The rule that forbids this. Raises `InputError` if no override could help."""
        return None

    def perform(self, scene: Scene) -> None:
        raise NotImplementedError

    def actor(self, state: State) -> str:
        """The id of the person who does this, or nothing if it is the table's to do."""
        return ""


def not_an_action(game: str, action: object) -> InputError:
    """The error for something that was passed in place of one of a game's actions."""
    hint = " Pass its .action." if isinstance(action, Offer) else ""
    return InputError(f"The action must be one of {game}'s, not {described(action)}.{hint}")


def remembered(action: object) -> str:
    """An action or a declaration as a file holds it: the JSON of its kind and its fields."""
    return json.dumps([type(action).__name__, encode(action)], separators=(",", ":"))


def recalled(held: str, game: type) -> Any:
    """The action of this game that a save holds, or None if today's rules have no such thing."""
    package = game.__module__.split(".")[:2]
    kinds: list[type] = [BaseAction]
    with suppress(TypeError, ValueError, RecursionError):
        name, fields = json.loads(held)
        for kind in kinds:
            kinds += kind.__subclasses__()
            if kind.__name__ == name and kind.__module__.split(".")[:2] == package:
                return decode(kind, fields)
    return None
