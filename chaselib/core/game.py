"""The one interface that every game gives, so that a tool is written once for all of them."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple

from chaselib.core.action import Action, BaseScene, Offer, Prospect
from chaselib.core.dice import DiceSource, Question, Request
from chaselib.core.endings import Verdict, Winner
from chaselib.core.errors import InputError, Refusal
from chaselib.core.events import Outcome, State
from chaselib.core.records.checks import one_of_kind
from chaselib.core.records.shapes import fields_of
from chaselib.core.reference import Puzzle, Ruling, Source, Term
from chaselib.core.reference.example import Example
from chaselib.core.text.tables import Row, Shown

QUARRY = "quarry"
PURSUER = "pursuer"


@dataclass(frozen=True)
class Scenario(Generic[State]):
    """A chase that is ready to run. Scenarios are our own samples, not part of any game."""

    name: str
    about: str
    start: State


class Member(NamedTuple):
    """A person in a chase. `aboard` is the id of their vehicle or mount, or None on foot.

    One who is `out` takes no more part. `down` says whether wounds did that, if the game has any.
    """

    id: str
    name: str
    side: str
    aboard: str | None
    player: bool = False
    out: bool = False
    down: bool | None = None


class Ride(NamedTuple):
    """A vehicle or mount in a chase. One that is `hidden` keeps its stats from the players.

    One that is `out` takes no more part, whether it was lost or has `escaped`.
    """

    id: str
    name: str
    side: str
    damaged: bool = False
    out: bool = False
    hidden: bool = False
    escaped: bool = False

    @property
    def lost(self) -> bool:
        """Whether it is out, and did not get away."""
        return self.out and not self.escaped


class Target(NamedTuple):
    """Something to aim at. `parts` has the words for each called shot at it, by its key."""

    id: str
    name: str
    parts: tuple[tuple[str, str], ...] = ()


class Dial(NamedTuple):
    """A number that a playtest may turn, by `step` a notch, to make a chase easier or harder.

    `paths` lead to it from each of the opposition's people or vehicles, or from the chase.
    A step strengthens the opposition or, if the dial is the chase's own, favors the pursuer.
    """

    name: str
    of: Literal["people", "vehicles", "chase"]
    step: int
    paths: tuple[tuple[str, ...], ...]
    only: str = ""
    """The id of the one person or vehicle to turn it for, if it is not for all of them."""
    caps: str = ""
    """A field beside it that may not pass it, and so is brought down with it."""
    toughens: bool = False
    """Whether it is the harm they can take. A vehicle loses a third at most, and a person none."""


def dial(
    name: str, of: Literal["people", "vehicles", "chase"], step: int, *dotted: str, **more: Any
) -> Dial:
    return Dial(name, of, step, tuple(tuple(path.split(".")) for path in dotted), **more)


class Game(ABC, Generic[State, Action]):
    """One game's rules, behind the same names as every other's. Get one from `chaselib.game`.

    A side is "quarry", "pursuer", or a word of the game's own for those who take neither part.
    """

    key: str
    name: str
    state_type: type[State]
    scene: type[BaseScene[State]] = BaseScene
    scenarios: Mapping[str, Scenario[State]]
    rulings: Mapping[str, Ruling]
    sources: Mapping[str, Sequence[Source]] = {}
    glossary: Sequence[Term]
    puzzles: Mapping[str, Puzzle] = {}
    examples: Mapping[str, Example[State, Action]]
    tactics: str
    """What `next_action` does, in words."""
    patience: int = 0
    """How many new states in a row a simulated chase meets before it stops looking them up."""
    round_name: str = "round"
    chase_settings: tuple[str, ...] = ()
    """The settings that describe one chase, such as its destination, and not a group's rules."""
    dials: tuple[Dial, ...] = ()
    """Of those that are the chase's own, its clock comes first."""
    harm_topics: tuple[str, ...] = ("damage", "condition", "boarding")
    """The topics of the events that a short summary must not leave out."""
    out_of_time: str = "turn-limit"
    """The kind of ending under which a simulation counts a chase that is still running."""
    beat_rules: Any = None
    """Its `gm.prep.BeatRules`. Without them, it has no beats and no prepared chases."""
    upgrade: Any = None
    """What `storage.upgrades` needs to read its saves from before version 3, if there are any."""

    def __init__(self) -> None:
        _BY_STATE.setdefault(self.state_type, self)

    @abstractmethod
    def apply(
        self, state: State, action: Action, dice: DiceSource, override: bool = False
    ) -> Outcome[State]:
        """Take one action. Raises `Refusal` if a rule forbids it, unless `override`."""

    @abstractmethod
    def offers(self, state: State, /, person: str | None = None) -> tuple[Offer[Action], ...]:
        """What the table can do now or, given a person's id, what that person can do."""

    def verdict(self, state: State) -> Verdict | None:
        """The ending that is proposed or confirmed, or None while the chase runs."""
        held: Any = self.checked(state)
        ending: Verdict | None = held.ending
        return ending

    def put_in_order(self, scene: Any) -> Outcome[State]:
        """The checks that follow any action, beat or edit, such as whether the chase has ended."""
        return self.scene.outcome(scene)

    def follow(self, before: State, edited: Outcome[State], dice: DiceSource) -> Outcome[State]:
        """A change by hand, with all that the rules make of it."""
        scene = self.scene(edited.state, dice)
        scene.began = before
        return edited + self.put_in_order(scene)

    @abstractmethod
    def end(self, reason: str, winner: Winner = None) -> Action:
        """The action by which the GM ends the chase at once, for a reason of their own."""

    @abstractmethod
    def settle(self, confirm: bool) -> Action:
        """The action that confirms a proposed ending, or dismisses it so that play goes on."""

    @abstractmethod
    def next_action(self, state: State) -> Action:
        """What the rules of thumb do next, for whoever is up. They confirm a proposed ending."""

    @abstractmethod
    def public(self, state: State) -> State:
        """The chase as players may see it: each hidden stat gives way to a fixed stand-in.

        Whoever is `unseen` is left out. If play cannot do without them, they stay with no name.
        """

    @abstractmethod
    def round(self, state: State) -> int:
        """The round in play, from 1. An ending belongs to the round that brought it."""

    @abstractmethod
    def people(self, state: State) -> tuple[Member, ...]:
        """Everyone in the chase."""

    @abstractmethod
    def vehicles(self, state: State) -> tuple[Ride, ...]:
        """Every vehicle and mount in the chase."""

    @abstractmethod
    def up(self, state: State) -> tuple[str, ...]:
        """The ids of those whom play waits for, in order. Empty if it waits for the table."""

    def declarers(self, state: State) -> tuple[str, ...]:
        """The ids of those who must now choose at once, each in secret."""
        return ()

    def declared(self, state: State, declarations: Mapping[str, Any]) -> Action:
        """The action that reveals what each declarer chose. The rules of thumb fill any gap."""
        return self.next_action(state)

    def declarations_in(self, state: State, action: Action) -> Mapping[str, Any]:
        """What each declarer chose, if this is an action that `declared` gives."""
        return {}

    def openings(self, state: State) -> Mapping[str, Action]:
        """Those who may step in now though they are not up, each with what lets the chance go."""
        return {}

    def targets(self, state: State, person: str) -> tuple[Target, ...]:
        """All that a person could aim at, with the usual target first."""
        return ()

    def choices(
        self, state: State, person: str, target: str = "", part: str = ""
    ) -> tuple[Offer[Any], ...]:
        """What a person picks from, at the table or on a phone: a declaration, or else an offer.

        Attacks are aimed at `target`, or at the first of their `targets`. `part` calls a shot.
        """
        return self.offers(state, person)

    def offer_for(self, state: State, person: str, choice: Any) -> Offer[Any] | None:
        """A choice with its label and odds, or None if it is nothing that this person picks."""
        aims = ("", *(each.id for each in self.targets(state, person)))
        offers = (each for aim in aims for each in self.choices(state, person, aim))
        return next((each for each in offers if each.action == choice), None)

    def advice(self, state: State, person: str) -> Any:
        """What our tactics choose when this person may act, or None if they may not."""
        may_act = person in self.up(state) or person in self.openings(state)
        return self.next_action(state) if may_act else None

    def solved(
        self, state: State, person: str
    ) -> Generator[None, None, Mapping[Any, float]] | None:
        """Work that gives the exact worth of each of their choices, if a solver covers them."""
        return None

    def answerers(self, state: State, prompt: Request | Question) -> tuple[str, ...]:
        """The ids of those whose roll or decision this is. With none, it is the GM's."""
        people = self.people(state)
        if any(each.id == prompt.by for each in people):
            return (prompt.by,)
        sides = {each.side for each in self.vehicles(state) if each.id == prompt.by}
        return tuple(each.id for each in people if each.aboard == prompt.by and each.side in sides)

    def opposition_is_up(self, state: State, players: Collection[str]) -> bool:
        """Whether there is something to play that is not for any of these people to choose."""
        return any(key not in players for key in self.up(state)[:1])

    def opposition_action(self, state: State, players: Collection[str]) -> Action:
        """What the rules of thumb then do."""
        return self.next_action(state)

    def moving_on(self, state: State, players: Collection[str]) -> Action | None:
        """With no GM: what closes a round that the rules would let these people keep open."""
        return None

    def reason(self, state: State, action: Any) -> str:
        """Why this action or declaration is a good one, in a line, unless that is plain."""
        return ""

    def against(self, state: State, person: str, action: Any) -> tuple[str, ...]:
        """The ids of others whose stats bear on a choice's odds: by default, any that it names."""
        return tuple(held for held in vars(action).values() if isinstance(held, str))

    def objections(self, state: State) -> tuple[Refusal | InputError, ...]:
        """What is wrong with a state that can still be saved, such as health above its maximum.

        A GM may allow a `Refusal` anyway, but not an `InputError`.
        """
        return ()

    def check_edit(self, before: State, after: State, override: bool = False) -> None:
        """Raise an objection that an edit brings in. Those that the chase had already can stay."""
        old = set(map(str, self.objections(before)))
        new = [objection for objection in self.objections(after) if str(objection) not in old]
        for kind in (InputError,) if override else (InputError, Refusal):
            for objection in new:
                if isinstance(objection, kind):
                    raise objection

    def gauges(self, settings: Any) -> tuple[Prospect, ...]:
        """A few everyday rolls and contests, with their exact chances under these settings."""
        state_type: type = self.state_type
        kind = fields_of(state_type)["settings"].base
        return self._gauges(one_of_kind("The settings", kind, settings))

    def _gauges(self, settings: Any) -> tuple[Prospect, ...]:
        return ()

    def checked(self, state: object) -> State:
        """Return `state`, or raise `InputError` if it is not a chase of this game."""
        if isinstance(state, self.state_type):
            return state
        return one_of_kind("The chase", self.state_type, state)

    def __repr__(self) -> str:
        return f"chaselib.game({self.key!r})"


_BY_STATE: dict[type, Game[Any, Any]] = {}


def game_of(state_type: type) -> Game[Any, Any]:
    """The game whose chases are of this class."""
    if state_type not in _BY_STATE:
        raise InputError(f"{state_type.__name__} is not the state of any Game.")
    return _BY_STATE[state_type]


class Cast(Shown):
    """A game's state, shown as who is in the chase."""

    __slots__ = ()

    def _rows(self) -> list[Row]:
        """One for each vehicle, and for each person on foot."""
        game = game_of(type(self))
        people = game.people(self)
        rides = ((ride, "damaged" if ride.damaged else "sound") for ride in game.vehicles(self))
        walkers = ((each, "on foot") for each in people if each.aboard is None)
        lines: list[tuple[Ride | Member, str]] = [*rides, *walkers]
        return [
            {
                "name": piece.name,
                "side": str(piece.side),
                "aboard": ", ".join(each.name for each in people if each.aboard == piece.id),
                "condition": "out" if piece.out else condition,
            }
            for piece, condition in lines
        ]

    def _caption(self) -> str:
        game = game_of(type(self))
        verdict = game.verdict(self)
        when = f"{game.name}, {game.round_name} {game.round(self)}{self._standing()}."
        return f"{when} {verdict.reason}" if verdict else when

    def _standing(self) -> str:
        """Whatever else says where the chase stands, after a comma."""
        return ""
