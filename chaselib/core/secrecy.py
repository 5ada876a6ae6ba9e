"""What players may know of a chase. Whatever reaches a player, on any host, starts here."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from typing import Any, Generic, TypeVar
from weakref import WeakKeyDictionary

from chaselib.core import hiding
from chaselib.core.beats import READ_ALOUD
from chaselib.core.dice import Question, Request
from chaselib.core.errors import Refusal
from chaselib.core.game import Game
from chaselib.core.history import History, Step
from chaselib.core.opposition import SUMMARY
from chaselib.core.play import Event, Offer, State

RECENT_STEPS = 4
SECRET_ODDS = "The odds are the GM’s secret."

Prompt = TypeVar("Prompt", Request, Question, Refusal)

# Up to each step. None says that nobody has been unseen yet, which is quick to tell.
_DEPARTED: WeakKeyDictionary[Step[Any], frozenset[str] | None] = WeakKeyDictionary()


@dataclass(frozen=True)
class Sight(Generic[State]):
    """A chase as players have it. `news` is the latest steps' events, newest step first.

    While `offstage`, someone unseen is up, whom `state` lacks. By `state` alone it would seem to
    be the turn of those who are `early`.
    """

    name: str
    state: State
    news: tuple[tuple[Event, ...], ...] = ()
    offstage: bool = False
    early: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Secrets:
    """The ids and names of all whose stats are kept back, and the names of those unseen or not."""

    ids: frozenset[str]
    names: frozenset[str]
    unseen: frozenset[str]
    cast: frozenset[str]

    def __or__(self, other: Secrets) -> Secrets:
        return Secrets(*map(frozenset.union, vars(self).values(), vars(other).values()))

    def betrayed_by(self, text: str) -> bool:
        return hiding.mentions(text, self.unseen, self.cast)


def secrets(game: Game[State, Any], state: State, public: State | None = None) -> Secrets:
    public = public or game.public(state)
    cast, seen = hiding.names_in(game, state), hiding.names_in(game, public)
    gone = cast.keys() - seen.keys()
    ids = frozenset(gone | hidden_in(public))
    unseen = {cast[key] for key in gone} - {*seen.values()}
    names = frozenset(cast[key] for key in ids if key in cast)
    return Secrets(ids, names, frozenset(unseen), frozenset(cast.values()))


def hidden_in(public: object) -> set[str]:
    """The ids of the stand-ins in a state that `Game.public` gave."""
    return {key for key, flag in hiding.marks(public) if flag == hiding.HIDDEN}


def sight(game: Game[State, Any], history: History[State]) -> Sight[State]:
    state = hiding.marked(history.state, hiding.undone_marks(history))
    public = game.public(state)
    departed = _departed(game, history) - {*hiding.names_in(game, public).values()}
    kept = secrets(game, state, public) | Secrets(frozenset(), departed, departed, departed)
    news = tuple(islice(filter(None, _news(game, history, kept)), RECENT_STEPS))
    public = hiding.untold(game, public, departed)
    seeming, truly = game.up(public), game.up(state)
    if truly[0] not in hiding.names_in(game, public) if truly else seeming:
        return Sight(history.name, public, news, True, frozenset(seeming) - {*truly})
    return Sight(history.name, public, news)


def _departed(game: Game[State, Any], history: History[State]) -> frozenset[str]:
    """The names of those who were removed or renamed while unseen. Players never learn them."""
    steps, known = history.steps, history.position
    while known and steps[known - 1] not in _DEPARTED:
        known -= 1
    if known:
        found, before = _DEPARTED[steps[known - 1]], steps[known - 1].state
    else:
        lurks = any(flag == hiding.UNSEEN for _, flag in hiding.marks(history.start))
        found, before = frozenset() if lurks else None, history.start
    for step in steps[known : history.position]:
        if found is None:
            found = frozenset() if f'"{hiding.UNSEEN}":true' in step.line else None
        else:
            was, now = ({*hiding.names_in(game, each).values()} for each in (before, step.state))
            found |= secrets(game, before).unseen - now if was - now else set()
        _DEPARTED[step], before = found, step.state
    return found or frozenset()


def askable(game: Game[State, Any], state: State, prompt: Prompt) -> Prompt:
    """A roll, a decision or a refusal from the true chase, as it may be put to a player."""
    kept = secrets(game, state)
    if not kept.ids:
        return prompt
    if isinstance(prompt, Request):
        why = "A roll that the GM calls for" if kept.betrayed_by(prompt.why) else prompt.why
        return replace(prompt, why=why, terms="")
    if isinstance(prompt, Question):
        text = "The GM will say what this is about." if kept.betrayed_by(prompt.text) else None
        about = prompt.about if prompt.about and prompt.about.who not in kept.names else None
        return replace(prompt, text=text or prompt.text, about=about and replace(about, terms=""))
    if any(name in prompt.reason for name in kept.names):
        return Refusal("That cannot be done just now. Ask the GM.")
    return prompt


def is_closed(game: Game[State, Any], state: State, request: Request) -> bool:
    """Whether its dice could tell a secret: damage is rolled in the name of whoever takes it."""
    return "damage" in request.why.lower() and bool(secrets(game, state).ids)


class Vantage(Generic[State]):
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
        terms = offer.terms.partition(" against ")[0] if self._knows_pool else ""
        return replace(offer, terms=terms, prospects=(), effect=SECRET_ODDS)


def _news(
    game: Game[State, Any], history: History[State], now: Secrets
) -> Iterator[tuple[Event, ...]]:
    """What was secret before or after a step stays so, even once its owner has left the chase."""
    for number in reversed(range(history.position)):
        step = history.steps[number]
        if step.entry.events:
            before = history.steps[number - 1] if number else None
            kept = now | _after(game, step)
            kept |= _after(game, before) if before else secrets(game, history.start)
            if kept.ids and number < history.unmarked:
                return
            yield tuple(filter(None, (_told(game, each, kept) for each in step.entry.events)))


@lru_cache(maxsize=4 * RECENT_STEPS)
def _after(game: Game[State, Any], step: Step[State]) -> Secrets:
    return secrets(game, step.state)


def _told(game: Game[Any, Any], event: Event, kept: Secrets) -> Event | None:
    if event.topic == READ_ALOUD:
        return Event(event.text, topic=READ_ALOUD)
    confided = event.secret_of in kept.ids
    text = event.veiled if confided else event.text
    for_the_gm = event.kind in ("override", "prompt") or event.topic == SUMMARY
    if for_the_gm or not text or kept.betrayed_by(text):
        return None
    # Damage is rolled in the victim's name, with the dice of whoever dealt it.
    closed = confided or (kept.ids and event.topic in game.harm_topics)
    rolls = tuple(
        replace(roll, terms="")
        for roll in event.rolls
        if not (closed or roll.who in kept.names or kept.betrayed_by(roll.why))
    )
    return Event(text, rolls=rolls, kind=event.kind, topic=event.topic)
