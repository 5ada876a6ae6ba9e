"""Playing the non-players of any game by our tactics, until a player is up.

`seated` has the ids of any others whom people play, though they are not marked as players.
"""

from collections.abc import Callable, Collection
from operator import itemgetter
from typing import Any, NamedTuple

from chaselib.core.action import Action
from chaselib.core.dice import DiceSource
from chaselib.core.events import Event, Outcome, State
from chaselib.core.game import Game
from chaselib.core.gm import prep
from chaselib.core.gm.choices import actor_of, players

SUMMARY = "summary"
"""The topic of the event that sums up the others of its step."""
_SUMMED_UP = 6


class _Deed(NamedTuple):
    who: str
    before: Any
    action: Any
    reason: str
    events: tuple[Event, ...]


def is_up(game: Game[State, Any], state: State, seated: Collection[str] = ()) -> bool:
    """Whether play waits for a non-player."""
    return not game.verdict(state) and game.opposition_is_up(state, players(game, state, seated))


def play(
    game: Game[State, Action], state: State, dice: DiceSource, seated: Collection[str] = ()
) -> Outcome[State]:
    """Everything that they do, led by a summary."""
    spared = players(game, state, seated)
    # With no player left to wait for, a round's end is the only place to stop.
    awaited = any(each.id in spared and not each.out for each in game.people(state))
    last_round = game.round(state) + awaited
    known = set(prep.due(game, state))  # A beat that falls due stops play, for the GM to answer.

    def next_action(now: State) -> Action | None:
        goes_on = is_up(game, now, seated) and game.round(now) <= last_round
        goes_on = goes_on and known.issuperset(prep.due(game, now))
        return game.opposition_action(now, spared) if goes_on else None

    return summed_up(
        game, state, spared, next_action, lambda now, step: game.apply(now, step, dice)
    )


def summed_up(
    game: Game[State, Action],
    state: State,
    spared: Collection[str],
    next_action: Callable[[State], Action | None],
    apply: Callable[[State, Action], Outcome[State]],
) -> Outcome[State]:
    """Each action until there is none, led by a summary. It gives no reasons for those `spared`."""
    done, deeds = Outcome(state), list[_Deed]()
    while (action := next_action(now := done.state)) is not None:
        outcome = apply(now, action)
        who = actor_of(now, action) or "".join(game.up(now)[:1])
        deeds.append(_Deed(who, now, action, game.reason(now, action), outcome.events))
        done += outcome
    if not deeds:
        return done
    names = {each.id: each.name for each in game.people(state) if each.id not in spared}
    return Outcome(done.state, (_summary(game, names, deeds), *done.events))


def _summary(game: Game[Any, Any], names: dict[str, str], deeds: list[_Deed]) -> Event:
    """The main event, then the other news, then the last thing that each person did, and why."""

    def weight(deed: _Deed, event: Event) -> tuple[bool, ...]:
        turns = event.kind == "ending", event.topic == "boarding", event.topic in game.harm_topics
        return *turns, bool(event.kind), bool(deed.reason), not event.rolls

    told = [(weight(deed, event), event) for deed in deeds for event in deed.events]
    # Of equals, the last is the result of the others, unless they only say who is up.
    told = [(rank, event) for rank, event in told if event.topic != "turn"]
    main = max(reversed(told), key=itemgetter(0))[1] if told else None
    news = [e.text for _, e in told if e is not main and (e.kind or e.topic in game.harm_topics)]
    if len(news) > _SUMMED_UP:
        news[_SUMMED_UP:] = [f"And {len(news) - _SUMMED_UP} more."]
    lasts = {names[each.who]: each for each in deeds if each.reason and each.who in names}
    reasons = {name: _explained(game, name, deed) for name, deed in lasts.items()}
    why = (
        f"{', '.join(name for name in reasons if reasons[name] == reason)}: {reason}"
        for reason in dict.fromkeys(reasons.values())
    )
    text = main.text if main else "The opposition lets its turn pass."
    return Event(text, detail=" ".join([*news, *why]), topic=SUMMARY)


def _explained(game: Game[Any, Any], name: str, deed: _Deed) -> str:
    offer = game.offer_for(deed.before, deed.who, deed.action)
    return f"{offer.label.removeprefix(f'{name}: ')}. {deed.reason}" if offer else deed.reason
