"""Prepared chases, and the playing of their beats, for any game."""

import datetime
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, make_dataclass, replace
from functools import cache
from typing import Annotated, Any, ClassVar, Generic

from chaselib.core.dice import DiceSource
from chaselib.core.errors import InputError, whole_number
from chaselib.core.events import Event, Outcome, State
from chaselib.core.game import PURSUER, QUARRY, Game, Scenario
from chaselib.core.gm.beats import READ_ALOUD, Beat, Hazard, Upshot, When, beats_of
from chaselib.core.gm.hiding import rekeyed
from chaselib.core.records.checks import Checked, altered
from chaselib.core.records.names import unused
from chaselib.core.records.schema import Bounds, Name
from chaselib.core.storage.documents import FileFormat
from chaselib.core.storage.upgrades import upgraded
from chaselib.core.text.mentions import typed
from chaselib.core.text.words import counted

MAX_ABOUT = 300


class BeatRules(ABC, Generic[State]):
    """What a game must say of its own for beats to be played. It is its `beat_rules`."""

    beat: type[Beat]
    cast: tuple[str, ...] = ("vehicles",)
    """The fields, of a state and of a beat alike, that hold vehicles and their people."""
    samples: Mapping[str, Scenario[State]]
    features: Mapping[str, str]
    effects: Mapping[str, str]
    """What a beat can place, and what a hazard can do, as words by key."""
    threshold_name: str
    thresholds: range
    usual_threshold: int
    roll_words: str
    damage_name: str
    damage_words: str
    """A hazard's roll and its damage, with `{}` for the number."""
    usual_upshot: Upshot = Upshot(1)
    other_upshot: Upshot = Upshot(1)
    """What failing an improvised chase's second hazard costs, so that it is unlike the first."""
    improvised_from: tuple[str, ...] = ()
    """The keys of the scenarios that lend an improvised chase its cast."""
    clocks: tuple[int, ...] = (0,)
    gap_unit: str = ""
    gap_names: tuple[str, ...] = ()
    """A gap is counted in some unit, unless each has a name."""

    @abstractmethod
    def gap(self, state: State) -> int | None:
        """How far the nearest pursuer is from the quarry, while both are there."""

    def bring(self, scene: Any, beat: Any) -> None:
        """Bring in a beat's reinforcements, if this game's beats can hold any."""
        raise NotImplementedError

    def place(self, scene: Any, beat: Beat) -> None:
        """Put a beat's feature in play, if this game has `features`."""
        raise NotImplementedError

    @abstractmethod
    def face(self, scene: Any, name: str, hazard: Hazard, vehicles: list[str]) -> None:
        """Roll a hazard for each of these vehicles, and carry out what comes of it."""

    def objection(self, state: State, beat: Any) -> str:
        """Why a beat could have no effect in this chase, if that is so."""
        return ""

    def staged(self, state: State, place: str, clock: int) -> State:
        """A chase that is moved to one of `places.PLACES`, and given one of the `clocks`."""
        return state

    def clock_words(self, state: State) -> str:
        """What ends the chase if nobody is stopped."""
        return "The GM ends it."

    def last_round(self, state: State) -> int:
        """The round with which the chase is set to end, or 0."""
        return 0

    def leads(self, state: State) -> tuple[str, ...]:
        """The ids of the vehicles that lead their sides, where that is not just the first."""
        return ()

    @abstractmethod
    def stats(self, state: State, vehicle: str) -> str:
        """The few figures that a GM wants on paper."""

    def gap_words(self, gap: int) -> str:
        names = self.gap_names
        return names[min(gap, len(names) - 1)] if names else counted(gap, self.gap_unit)

    def cast_of(self, holder: object) -> list[Any]:
        """The vehicles and people of a beat, or of a state."""
        return [each for field in self.cast for each in getattr(holder, field)]

    def recast(self, state: Any, **cast: Any) -> State:
        """The chase with these in its `cast` fields."""
        changed: State = replace(state, **cast)
        return changed

    def check(self, beat: Beat) -> None:
        if beat.feature and beat.feature not in self.features:
            raise InputError(f"“{beat.name}” names an unknown feature, {beat.feature!r}.")
        if hazard := beat.hazard:
            low, high = self.thresholds[0], self.thresholds[-1]
            whole_number(f"The {self.threshold_name} of “{beat.name}”", hazard.threshold, low, high)
            for key in {*hazard.on_pass.effects, *hazard.on_failure.effects} - {*self.effects}:
                raise InputError(f"“{beat.name}” names an unknown effect, {key!r}.")


def beat_rules_of(game: Game[State, Any]) -> BeatRules[State]:
    if game.beat_rules is None:
        raise InputError(f"{game.name} has no prepared chases.")
    found: BeatRules[State] = game.beat_rules
    return found


@dataclass(frozen=True)
class Prepared(Checked):
    """A chase that is ready to play. `start` holds the cast, the limit, the notes and the beats."""

    name: Name
    start: Any
    about: Annotated[str, Bounds(0, MAX_ABOUT)] = ""
    date: Annotated[str, Bounds(0, 10)] = ""
    game: ClassVar[Game[Any, Any]]

    def __post_init__(self) -> None:
        super().__post_init__()
        for beat in beats_of(self.start):
            beat_rules_of(self.game).check(beat)
        try:
            if self.date:
                datetime.date.fromisoformat(self.date)
        except ValueError:
            raise InputError(f"The date must look like 2031-04-26, not {self.date!r}.") from None


@cache
def file_format(game: Game[Any, Any]) -> FileFormat[Prepared]:
    """How a game's prepared chases travel. Its `record` is that game's kind of `Prepared`."""
    fields, namespace = [("start", game.state_type)], {"game": game, "__module__": __name__}
    record = make_dataclass("Prepared", fields, bases=(Prepared,), namespace=namespace, frozen=True)

    def upgrade(holds: Any) -> Any:
        if not isinstance(holds, dict) or "start" not in holds:
            return holds
        return holds | {"start": upgraded(game, holds["start"])}

    return FileFormat("prepared chase", game.key, record, upgrade)


def check_fit(game: Game[State, Any], state: State, beat: Beat) -> None:
    """Refuse a beat, as it is written, that could never take effect in this chase."""
    beat_rules = beat_rules_of(game)
    beat_rules.check(beat)
    if beat.when is not When.TAP and 0 < (last := beat_rules.last_round(state)) < beat.round:
        when = f"{game.round_name} {beat.round}, but the chase ends in {game.round_name} {last}"
        raise InputError(f"“{beat.name}” waits for {when}.")
    if reason := beat_rules.objection(state, beat):
        raise InputError(reason)


def due(game: Game[State, Any], state: State) -> list[int]:
    """The places, among a chase's beats, of those whose moment has come."""
    if (verdict := game.verdict(state)) and verdict.confirmed:
        return []
    now = game.round(state)
    return [
        number
        for number, beat in enumerate(beats_of(state))
        if beat.status == "waiting" and beat.round <= now and _is_due(game, state, beat)
    ]


def _is_due(game: Game[State, Any], state: State, beat: Beat) -> bool:
    if beat.when is When.TAP:
        return False
    if beat.when is When.ROUND:
        return True
    if beat.when in (When.CLOSES, When.OPENS):
        gap = beat_rules_of(game).gap(state)
        return gap is not None and (
            gap <= beat.gap if beat.when is When.CLOSES else gap >= beat.gap
        )
    watched = (ride for ride in game.vehicles(state) if beat.watch in ("", ride.id, ride.side))
    return any(r.lost if beat.when is When.OUT else r.damaged for r in watched)


def reveal(game: Game[State, Any], state: State, number: int, dice: DiceSource) -> Outcome[State]:
    """Play a beat: its text, then its reinforcements, its feature and its hazard."""
    beat_rules, beat = beat_rules_of(game), beats_of(state)[number]
    beat_rules.check(beat)
    told = (Event(beat.read_aloud, topic=READ_ALOUD),) if beat.read_aloud else ()
    done = Outcome(_with_beat(state, number, status="revealed"), told)

    def staged(part: Callable[..., None], *arguments: object) -> Outcome[State]:
        part(scene := game.scene(done.state, dice), *arguments)
        return game.put_in_order(scene)

    if beat_rules.cast_of(beat):
        done += staged(beat_rules.bring, _with_free_ids(beat_rules, done.state, beat))
    if beat.feature:
        done += staged(beat_rules.place, beat)
    if beat.hazard:
        done += staged(
            beat_rules.face, typed(beat.name), beat.hazard, _facing(game, done.state, beat.hazard)
        )
    return done


def delay(game: Game[State, Any], state: State, number: int) -> State:
    """The beat comes back next round, whatever it waited for."""
    return _with_beat(state, number, when=When.ROUND, round=game.round(state) + 1)


def skip(state: State, number: int) -> State:
    return _with_beat(state, number, status="skipped")


def _with_beat(state: State, number: int, **changes: Any) -> State:
    beats = list(beats_of(state))
    beats[number] = altered(beats[number], **changes)
    return altered(state, beats=tuple(beats))


def ids_in(records: list[Any]) -> set[str]:
    crews = (getattr(record, "crew", None) for record in records)
    seated = (person for crew in crews if isinstance(crew, tuple) for person in crew)
    return {each.id for each in (*records, *seated)}


def _with_free_ids(beat_rules: BeatRules[Any], state: object, beat: Beat) -> Beat:
    """Someone who joined at the table may have taken an id that a reinforcement has."""
    present, coming = ids_in(beat_rules.cast_of(state)), ids_in(beat_rules.cast_of(beat))
    return rekeyed(beat, {key: unused(key, present | coming) for key in present & coming})


def _facing(game: Game[State, Any], state: State, hazard: Hazard) -> list[str]:
    sides = (hazard.faced_by,) if hazard.faced_by in (QUARRY, PURSUER) else (QUARRY, PURSUER)
    leads = beat_rules_of(game).leads(state)
    running = sorted(
        (ride for ride in game.vehicles(state) if not ride.out), key=lambda r: r.id not in leads
    )
    most = 1 if hazard.faced_by == "leads" else None
    return [key for side in sides for key in [r.id for r in running if r.side == side][:most]]


def gathered(game: Game[State, Any], start: Any) -> State:
    """The chase with its reinforcements present, so that the whole cast is edited as one."""
    beat_rules = beat_rules_of(game)
    holders = (start, *start.beats)
    whole = {name: tuple(e for h in holders for e in getattr(h, name)) for name in beat_rules.cast}
    return beat_rules.recast(start, **whole)


def held_back(game: Game[State, Any], whole: Any) -> State:
    """The reverse of `gathered`: each beat takes those that it names, as they are now."""
    beat_rules, beats = beat_rules_of(game), []
    left = {name: getattr(whole, name) for name in beat_rules.cast}
    for beat in whole.beats:
        keys = {each.id for each in beat_rules.cast_of(beat) if not getattr(each, "aboard", None)}
        taken = company(beat_rules, whole, keys)
        taken = {name: tuple(e for e in taken[name] if e in left[name]) for name in left}
        left = {name: tuple(e for e in left[name] if e not in taken[name]) for name in left}
        beats.append(altered(beat, **taken))
    staying = {each.id for records in left.values() for each in records}
    sides = {each.id: each.side for each in game.vehicles(whole)}
    for side in (QUARRY, PURSUER):
        if side in sides.values() and all(sides.get(key) != side for key in staying):
            raise InputError(f"The {side} needs a vehicle in the chase from the start.")
    return beat_rules.recast(whole, beats=tuple(beats), **left)


def in_step(game: Game[State, Any], whole: Any) -> State:
    """A gathered chase in which no beat brings, or waits on, a vehicle that has left the cast."""
    known = {"", QUARRY, PURSUER, *(each.id for each in game.vehicles(whole))}
    watching = (When.DAMAGED, When.OUT)
    beats = tuple(
        beat
        if beat.watch in known
        else altered(beat, watch="", when=When.TAP if beat.when in watching else beat.when)
        for beat in beats_of(held_back(game, whole))
    )
    return altered(whole, beats=beats)  # type: ignore[no-any-return]


def without_beat(game: Game[State, Any], whole: Any, number: int) -> State:
    """A gathered chase less one beat, and less the reinforcements that only it would bring."""
    start: Any = held_back(game, whole)
    return gathered(game, altered(start, beats=start.beats[:number] + start.beats[number + 1 :]))


def company(
    beat_rules: BeatRules[Any], whole: object, keys: set[str]
) -> dict[str, tuple[Any, ...]]:
    """These vehicles and whoever is aboard them, as the fields of a beat."""
    return {
        name: tuple(e for e in getattr(whole, name) if {e.id, getattr(e, "aboard", "")} & keys)
        for name in beat_rules.cast
    }
