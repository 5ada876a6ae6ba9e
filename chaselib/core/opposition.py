"""Playing the non-players of any game by its rules of thumb, until a player is up."""

from typing import Any

from chaselib.core import prep
from chaselib.core.dice import DiceSource
from chaselib.core.game import Game
from chaselib.core.play import Action, Event, Outcome, State

SUMMARY = "summary"
"""The topic of the event that sums up the others of its step."""
_SUMMED_UP = 6


def is_up(game: Game[State, Any], state: State) -> bool:
    """Whether play waits for a non-player."""
    up = () if game.verdict(state) else game.up(state)
    return bool(up) and not any(each.player for each in game.people(state) if each.id == up[0])


def player_names(game: Game[State, Any], state: State) -> set[str]:
    """The names under which a roll or a decision is asked of a player."""
    players = [person for person in game.people(state) if person.player]
    theirs = {person.aboard for person in players}
    rides = (ride.name for ride in game.vehicles(state) if ride.id in theirs)
    return {*(person.name for person in players), *rides}


def play(game: Game[State, Action], state: State, dice: DiceSource) -> Outcome[State]:
    """Everything that they do, led by a summary."""
    people = game.people(state)
    # With no player left to wait for, a round's end is the only place to stop.
    last_round = game.round(state) + any(each.player and not each.out for each in people)
    done, acted = Outcome(state), set[str]()
    known = set(prep.due(game, state))  # A beat that falls due stops play, for the GM to answer.
    while is_up(game, state) and game.round(state) <= last_round:
        if not known.issuperset(prep.due(game, state)):
            break
        acted.add(game.up(state)[0])
        done += game.apply(state, game.next_action(state), dice)
        state = done.state
    who = ", ".join(person.name for person in people if person.id in acted)
    summary = Event(f"Played {who}.", detail=_news(game, done.events), topic=SUMMARY)
    return Outcome(state, (summary, *done.events)) if acted else done


def _news(game: Game[Any, Any], events: tuple[Event, ...]) -> str:
    """The harm done and what the GM must settle or, failing those, what was rolled for."""
    news = [event for event in events if event.kind or event.topic in game.harm_topics]
    texts = [event.text for event in news or events if news or event.rolls]
    more = f" And {len(texts) - _SUMMED_UP} more." if len(texts) > _SUMMED_UP else ""
    return " ".join(texts[:_SUMMED_UP]) + more
