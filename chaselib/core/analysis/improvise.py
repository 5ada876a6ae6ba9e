"""A whole chase, made up on the spot from a game's samples and our own beats."""

from dataclasses import replace
from typing import Any, NamedTuple

from chaselib.core.analysis.difficulty import records
from chaselib.core.events import State
from chaselib.core.game import Game, Scenario
from chaselib.core.gm import prep
from chaselib.core.gm.beats import Beat, Hazard, When, beats_of
from chaselib.core.gm.edits import edit
from chaselib.core.gm.places import ARRIVALS, GOALS, PLACES, TWISTS
from chaselib.core.records.editing import Path


class Picks(NamedTuple):
    """Which of each part to use. Any whole number will do, and the next one gives another."""

    opposition: int = 0
    goal: int = 0
    clock: int = 0
    first_beat: int = 0
    second_beat: int = 0
    third_beat: int = 0


def improvise(game: Game[State, Any], side: str, place: str, picks: Picks) -> Scenario[State]:
    """A chase with the players on `side`, in one of `PLACES`. It has yet to be balanced."""
    rules = prep.beat_rules_of(game)
    sample = game.scenarios[_pick(rules.improvised_from, picks.opposition)].start
    start = _with_players_on(game, sample, side)
    start = rules.staged(start, place, _pick(rules.clocks, picks.clock))
    whole: Any = start
    start = replace(whole, beats=_beats(game, start, place, picks))
    return Scenario(f"A chase: {PLACES[place].name.lower()}", _pick(GOALS, picks.goal), start)


def _pick(options: tuple[Any, ...], number: int) -> Any:
    return options[number % len(options)]


def _with_players_on(game: Game[State, Any], state: State, side: str) -> State:
    sides = {each.id: each.side for each in game.people(state)}
    sides |= {each.id: each.side for each in game.vehicles(state)}
    changes: dict[Path, object] = {}
    for record in records(state, set(sides)):
        is_ours = sides[record.value.id] == side
        is_ride = hasattr(record.value, "temperament")
        fields = {"player": is_ours, "hidden": is_ride and not is_ours}
        if getattr(record.value, "rideable", False):
            continue
        changes |= {
            (*record.path, k): v for k, v in fields.items() if getattr(record.value, k, v) != v
        }
    return edit(state, changes).state if changes else state


def _beats(game: Game[State, Any], start: State, place: str, picks: Picks) -> tuple[Beat, ...]:
    """A hazard, then another or more pursuers, then a turn in the story."""
    rules, hazards = prep.beat_rules_of(game), PLACES[place].hazards
    half = len(hazards) // 2
    hazard = Hazard(rules.usual_threshold, rules.usual_upshot, faced_by="everyone")
    name, words = _pick(hazards[:half], picks.first_beat)
    first = rules.beat(name, When.ROUND, 2, read_aloud=words, hazard=hazard)
    other = Hazard(rules.usual_threshold, rules.other_upshot, faced_by="leads")
    seconds = [
        rules.beat(name, When.ROUND, 3, read_aloud=words, hazard=other)
        for name, words in hazards[half:]
    ]
    taken = prep.ids_in(rules.cast_of(start))
    prepared = (beat for sample in rules.samples.values() for beat in beats_of(sample.start))
    joining = (
        b for b in prepared if rules.cast_of(b) and taken.isdisjoint(prep.ids_in(rules.cast_of(b)))
    )
    if more := next(joining, None):
        name, words = _pick(ARRIVALS, picks.second_beat)
        seconds.append(replace(more, name=name, read_aloud=words, when=When.ROUND, round=3, gap=0))
    name, words = _pick(TWISTS, picks.third_beat)
    third = rules.beat(name, When.DAMAGED, read_aloud=words)
    return first, _pick(tuple(seconds), picks.second_beat), third
