"""Playing the non-players of any game by its rules of thumb, until a player is up.

`seated` has the ids of any others whom people play, though they are not marked as players.
"""

from collections.abc import Collection
from typing import Any

from chaselib.core.action import Action
from chaselib.core.dice import DiceSource
from chaselib.core.events import Event, Outcome, State
from chaselib.core.game import Game
from chaselib.core.gm import prep

SUMMARY = "summary"
"""The topic of the event that sums up the others of its step."""
_SUMMED_UP = 6


def players(game: Game[State, Any], state: State, seated: Collection[str] = ()) -> set[str]:
    return {each.id for each in game.people(state) if each.player or each.id in seated}


def is_up(game: Game[State, Any], state: State, seated: Collection[str] = ()) -> bool:
    """Whether play waits for a non-player."""
    return not game.verdict(state) and game.opposition_is_up(state, players(game, state, seated))


def play(
    game: Game[State, Action], state: State, dice: DiceSource, seated: Collection[str] = ()
) -> Outcome[State]:
    """Everything that they do, led by a summary."""
    people, spared = game.people(state), players(game, state, seated)
    # With no player left to wait for, a round's end is the only place to stop.
    last_round = game.round(state) + any(each.id in spared and not each.out for each in people)
    done, acted = Outcome(state), set[str]()
    known = set(prep.due(game, state))  # A beat that falls due stops play, for the GM to answer.
    while is_up(game, state, seated) and game.round(state) <= last_round:
        if not known.issuperset(prep.due(game, state)):
            break
        acted.update([key for key in game.up(state) if key not in spared][:1] or [""])
        done += game.apply(state, game.opposition_action(state, spared), dice)
        state = done.state
    who = ", ".join(person.name for person in people if person.id in acted) or "the opposition"
    summary = Event(f"Played {who}.", detail=_news(game, done.events), topic=SUMMARY)
    return Outcome(state, (summary, *done.events)) if acted else done


def _news(game: Game[Any, Any], events: tuple[Event, ...]) -> str:
    """The harm done and what the GM must settle or, failing those, what was rolled for."""
    news = [event for event in events if event.kind or event.topic in game.harm_topics]
    texts = [event.text for event in news or events if news or event.rolls]
    more = f" And {len(texts) - _SUMMED_UP} more." if len(texts) > _SUMMED_UP else ""
    return " ".join(texts[:_SUMMED_UP]) + more
