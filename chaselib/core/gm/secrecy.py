"""What players may know of a chase. Whatever reaches a player, on any host, starts here."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import islice
from typing import Any, Generic, NamedTuple
from weakref import WeakKeyDictionary

from chaselib.core.action import Offer
from chaselib.core.dice import Question, Request, Roll
from chaselib.core.events import Event, State
from chaselib.core.game import Game
from chaselib.core.gm import hiding, prep
from chaselib.core.gm.beats import READ_ALOUD, beats_of
from chaselib.core.gm.opposition import SUMMARY
from chaselib.core.history import History, Step
from chaselib.core.text.mentions import Concerns, names_any

RECENT_STEPS = 4
SECRET_ODDS = "The odds are the GM’s secret."
UNTOLD_ROLL = "A roll that the GM calls for"


@dataclass(frozen=True)
class Sight(Generic[State]):
    """A chase as players have it. `news` is the latest steps' events, newest step first.

    While `offstage`, play waits for something that `state` lacks: someone unseen, or a beat. By
    `state` alone it would seem to be the turn of those who are `early`.
    """

    name: str
    state: State
    news: tuple[tuple[Event, ...], ...] = ()
    offstage: bool = False
    early: frozenset[str] = frozenset()


class Told(NamedTuple):
    """The events that players may know, of the step at this place in a history."""

    number: int
    events: tuple[Event, ...]


class Secrets(NamedTuple):
    """The ids of all whose `stats` are kept back, and of those among them who are `unseen`."""

    stats: frozenset[str]
    unseen: frozenset[str]

    def __or__(self, other: Secrets) -> Secrets:
        return Secrets(self.stats | other.stats, self.unseen | other.unseen)


class _Kept(NamedTuple):
    """What one moment of a chase hides, as far as its marks tell."""

    marks: frozenset[hiding.Mark]
    unseen_names: frozenset[str]


_KEPT: WeakKeyDictionary[Step[Any], _Kept] = WeakKeyDictionary()


def secrets(game: Game[State, Any], state: State, public: State | None = None) -> Secrets:
    unseen = frozenset(hiding.out_of_sight(game, state))
    return Secrets(unseen | hidden_in(public or game.public(state)), unseen)


def hidden_in(public: object) -> set[str]:
    """The ids of the stand-ins in a state that `Game.public` gave."""
    return {key for key, flag in hiding.marks(public) if flag == hiding.HIDDEN}


def undone_marks(game: Game[State, Any], history: History[State]) -> set[hiding.Mark]:
    """What is hidden in any undone step, and not now. Undo must not give a secret away."""
    undone = (_kept_after(game, step).marks for step in history.steps[history.position :])
    found = set().union(*undone)
    if not (found and (found := found - hiding.marks(history.state))):
        return set()
    cast, stats = hiding.names_in(game, history.state), secrets(game, history.state).stats
    return {
        (key, flag)
        for key, flag in found
        if key in cast and (flag == hiding.UNSEEN or key not in stats)
    }


def guarded(game: Game[State, Any], history: History[State]) -> State:
    """The chase as it stands, with every secret that is still being kept."""
    return hiding.marked(history.state, undone_marks(game, history))


def sight(game: Game[State, Any], history: History[State], seat: str = "") -> Sight[State]:
    """With the id of a `seat`, that person's own stats are shown, even if they are no player."""
    state = guarded(game, history)
    once_unseen = cache(partial(_once_unseen, game, history))
    if (ending := game.verdict(state)) and ending.concerns is None:
        state = hiding.untold(game, state, once_unseen())
    public = game.public(state)
    kept = secrets(game, state, public)

    told = (events for _, events in _news(game, history, state, kept, once_unseen))
    news = tuple(islice(filter(None, told), RECENT_STEPS))
    if seat:
        public = game.public(hiding.marked(state, {(seat, "player")}))
    if ending and not ending.confirmed and prep.due(game, state):
        everyone = frozenset(each.id for each in game.people(public))
        return Sight(history.name, public, news, True, everyone)
    seeming, truly = game.up(public), game.up(state)
    if truly[0] not in hiding.names_in(game, public) if truly else seeming:
        return Sight(history.name, public, news, True, frozenset(seeming) - {*truly})
    return Sight(history.name, public, news)


def told_steps(game: Game[State, Any], history: History[State]) -> Iterator[Told]:
    """Each step as players are told of it, newest first. Stop as soon as you have enough."""
    state = guarded(game, history)
    once_unseen = cache(partial(_once_unseen, game, history))
    return _news(game, history, state, secrets(game, state), once_unseen)


def askable(
    game: Game[State, Any], state: State, prompt: Request | Question, person: str
) -> Request | Question | None:
    """A roll or a decision as it may be put to a player, or None if it is for the GM alone."""
    if person not in game.answerers(state, prompt):
        return None
    kept = secrets(game, state)
    if prompt.by in kept.stats - {person}:
        return None
    cast = hiding.names_in(game, state)
    seen = {name for key, name in cast.items() if key not in kept.unseen}
    coming = (each for beat in beats_of(state) for each in prep.beat_rules_of(game).cast_of(beat))
    unseen = {*cast.values(), *(each.name for each in coming if each.unseen)} - seen
    tells = partial(_tells, kept, partial(names_any, wanted=unseen, others=seen))
    if isinstance(prompt, Request):
        if prompt.secret and kept.stats:
            return None
        untold = replace(prompt, why=UNTOLD_ROLL, concerns=())
        return untold if tells(prompt.why, prompt.concerns) else prompt
    if tells(prompt.text, prompt.concerns):
        return None
    about = prompt.about
    is_open = about and not (about.by in kept.stats - {person} or (about.secret and kept.stats))
    return prompt if is_open else replace(prompt, about=None)


class PlayerKnowledge(Generic[State]):
    """What one person can work out from a public state, which has only stand-ins for secrets."""

    def __init__(self, game: Game[State, Any], public: State, person: str) -> None:
        self._game, self._public, self._person = game, public, person
        self._hidden, people = hidden_in(public), game.people(public)
        self._aboard = {each.id: each.aboard for each in people}
        side = next(each.side for each in people if each.id == person)
        ours = {each.id for each in game.vehicles(public) if each.side == side}
        self._friendly = {*ours, person, None} - self._hidden
        self._knows_pool = self._aboard[person] not in self._hidden & ours

    def meets_secret(self, action: object) -> bool:
        """Whether a choice turns on a hidden stat."""
        if not self._hidden:
            return False
        aboard, others = self._aboard, self._game.against(self._public, self._person, action)
        involved = {*others, aboard[self._person]} - self._friendly
        involved |= {aboard[key] for key in involved if key in aboard} - self._friendly
        involved |= {key for key, ride in aboard.items() if ride in involved}
        return not self._hidden.isdisjoint(involved)

    def honest(self, offer: Offer[Any]) -> Offer[Any]:
        """The offer, less any figure that was worked out from a stand-in."""
        if not ((offer.prospects or offer.effect) and self.meets_secret(offer.action)):
            return offer
        own = offer.pool if self._knows_pool else ""
        if not (offer.pool or offer.prospects):  # With no roll, its terms only say what it does.
            own = offer.terms
        return replace(offer, terms=own, brief=own, prospects=(), effect=SECRET_ODDS, damage=None)


def _kept(game: Game[State, Any], state: State) -> _Kept:
    marks, names = frozenset(hiding.marks(state)), frozenset[str]()
    if any(flag == hiding.UNSEEN for _, flag in marks):
        cast = hiding.names_in(game, state)
        names = frozenset(cast[key] for key in hiding.out_of_sight(game, state) if key in cast)
    return _Kept(marks, names)


def _kept_after(game: Game[State, Any], step: Step[State]) -> _Kept:
    if step not in _KEPT:
        _KEPT[step] = _kept(game, step.state)
    return _KEPT[step]


def _once_unseen(game: Game[State, Any], history: History[State]) -> set[str]:
    """Every name that anyone has had while unseen, even if they have since left or changed it."""
    later = (_kept_after(game, step).unseen_names for step in history.done)
    return set().union(_kept(game, history.start).unseen_names, *later)


def _tells(kept: Secrets, is_named: Callable[[str], bool], text: str, concerns: Concerns) -> bool:
    """Whether a text gives away someone unseen."""
    return is_named(text) if concerns is None else not kept.unseen.isdisjoint(concerns)


def _news(
    game: Game[State, Any],
    history: History[State],
    state: State,
    now: Secrets,
    once_unseen: Callable[[], set[str]],
) -> Iterator[Told]:
    """What was secret before or after a step stays so, even once its owner has left the chase."""

    def is_named(text: str) -> bool:
        cast = hiding.names_in(game, state)
        seen = {name for key, name in cast.items() if key not in now.unseen}
        return names_any(text, {*cast.values(), *once_unseen()} - seen, seen)

    for number in reversed(range(history.position)):
        step = history.steps[number]
        if step.entry.events:
            before = history.steps[number - 1] if number else None
            kept = now | _after(game, step)
            kept |= _after(game, before) if before else secrets(game, history.start)
            if kept.stats and number < history.unmarked:
                return
            tells = partial(_tells, kept, is_named)
            told = (_told(each, kept, tells) for each in step.entry.events)
            yield Told(number, tuple(filter(None, told)))


@lru_cache(maxsize=4 * RECENT_STEPS)
def _after(game: Game[State, Any], step: Step[State]) -> Secrets:
    return secrets(game, step.state)


def _told(event: Event, kept: Secrets, tells: Callable[[str, Concerns], bool]) -> Event | None:
    if event.topic == READ_ALOUD:
        return Event(event.text, topic=READ_ALOUD)
    if event.kind in ("override", "prompt") or event.topic == SUMMARY:
        return None

    def is_open(roll: Roll) -> bool:
        """A roll from an older save does not say whose it is."""
        return not kept.stats or not (roll.secret or roll.by in kept.stats or not roll.by)

    def told(roll: Roll) -> Roll:
        why = UNTOLD_ROLL if tells(roll.why, roll.concerns) else roll.why
        return replace(roll, why=why, terms="", concerns=())

    confided = event.secret_of in kept.stats
    text = event.veiled if confided else event.text
    rolls = () if confided else tuple(told(roll) for roll in event.rolls if is_open(roll))
    if text and not tells(text, event.concerns):
        return Event(text, rolls=rolls, kind=event.kind, topic=event.topic)
    return Event(f"{rolls[0].who} rolls.", rolls=rolls) if rolls else None
