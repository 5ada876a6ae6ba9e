"""Every game keeps beats hidden until their moment, and then plays them."""

from dataclasses import replace

import pytest

import chaselib
from chaselib.core import History, InputError, RandomDice, dumps, loads
from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.simulation import dice_for, play_out
from chaselib.core.gm import opposition, prep
from chaselib.core.gm.beats import Hazard, Upshot, When
from chaselib.core.records.codec import encode
from chaselib.core.storage.documents import unpacked

every_game = pytest.mark.parametrize(
    "game", [*map(chaselib.game, chaselib.GAMES)], ids=chaselib.GAMES
)


def sample(game):
    return next(iter(prep.beat_rules_of(game).samples.values())).start


def with_beat(game, **fields):
    return replace(sample(game), beats=(prep.beat_rules_of(game).beat("Trouble", **fields),))


def revealed(game, state, number=0, seed=0):
    """Recording it checks that the result can be saved."""
    history = History(state)
    history.record("Reveal", outcome := prep.reveal(game, state, number, RandomDice(seed)))
    assert loads(dumps(history), game.state_type).state == outcome.state
    return outcome


@every_game
def test_players_see_no_beat_and_no_note(game):
    for scenario in prep.beat_rules_of(game).samples.values():
        seen = str(encode(game.public(scenario.start)))
        assert scenario.start.notes not in seen
        assert not any(beat.name in seen for beat in scenario.start.beats)


@every_game
def test_a_simulation_reveals_each_beat_no_sooner_than_its_round(game):
    start = sample(game)
    came_up = set()
    for number in range(3):
        for beat in finished(play_out(game, start, dice_for(number), rounds=2)).state.beats:
            if beat.when is When.ROUND and beat.status == "revealed":
                came_up.add(beat.round)
    assert max(came_up) == 2


@every_game
def test_each_trigger_waits_for_its_moment(game):
    beat_rules, start = prep.beat_rules_of(game), sample(game)
    gap, quarry = beat_rules.gap(start), game.vehicles(start)[0].id
    for fields, due in [
        ({"when": When.ROUND, "round": 1}, True),
        ({"when": When.ROUND, "round": 2}, False),
        ({"when": When.CLOSES, "gap": gap}, True),
        ({"when": When.CLOSES, "gap": gap, "round": 2}, False),
        ({"when": When.CLOSES, "gap": gap - 1}, False),
        ({"when": When.OPENS, "gap": gap}, True),
        ({"when": When.OPENS, "gap": gap + 1}, False),
        ({"when": When.DAMAGED}, False),
        ({"when": When.OUT}, False),
        ({"when": When.TAP}, False),
    ]:
        assert prep.due(game, with_beat(game, **fields)) == [0] * due, fields
    hazard = Hazard(beat_rules.usual_threshold, Upshot(99), Upshot(99), "quarry")
    wrecked = revealed(game, with_beat(game, hazard=hazard)).state
    for watch, due in [("", True), (quarry, True), ("quarry", True), ("pursuer", False)]:
        for when in (When.DAMAGED, When.OUT):
            waiting = replace(wrecked, beats=(beat_rules.beat("Next", when, watch=watch),))
            assert prep.due(game, waiting) == [0] * due, (when, watch)


@every_game
def test_a_delayed_beat_comes_next_round_and_a_skipped_one_never(game):
    state = with_beat(game, when=When.CLOSES, gap=999)
    delayed, skipped = prep.delay(game, state, 0), prep.skip(state, 0)
    assert prep.due(game, delayed) == prep.due(game, skipped) == []
    assert finished(play_out(game, delayed, dice_for(0), 1)).state.beats[0].status == "waiting"
    assert finished(play_out(game, delayed, dice_for(0), 2)).state.beats[0].status == "revealed"
    assert finished(play_out(game, skipped, dice_for(0), 2)).state.beats[0].status == "skipped"


@every_game
def test_every_feature_and_effect_changes_the_chase(game):
    beat_rules = prep.beat_rules_of(game)
    hazards = [
        Hazard(beat_rules.thresholds[0], Upshot(0, (key,)), Upshot(0, (key,)), "quarry")
        for key in beat_rules.effects
    ]
    for fields in [
        *({"feature": key} for key in beat_rules.features),
        *({"hazard": h} for h in hazards),
    ]:
        state = with_beat(game, **fields)
        assert replace(revealed(game, state).state, beats=state.beats) != state, fields


@every_game
def test_reinforcements_join_even_if_their_ids_have_been_taken(game):
    start = sample(game)
    number, beat = next(each for each in enumerate(start.beats) if each[1].vehicles)
    once = revealed(game, start, number).state
    twice = revealed(game, once, number).state
    counts = [len(game.vehicles(state)) for state in (start, once, twice)]
    assert counts[2] - counts[1] == counts[1] - counts[0] == len(beat.vehicles)
    newcomer = game.vehicles(twice)[-1]
    assert any(person.aboard == newcomer.id for person in game.people(twice))


@every_game
def test_a_cast_is_gathered_and_held_back_without_loss(game):
    start = sample(game)
    whole = prep.gathered(game, start)
    assert len(game.vehicles(whole)) == len(game.vehicles(start)) + 1
    assert prep.held_back(game, whole) == start
    beat_rules, pursuers = prep.beat_rules_of(game), {v.id for v in whole.vehicles[1:]}
    greedy = replace(
        whole, beats=(beat_rules.beat("All", **prep.company(beat_rules, whole, pursuers)),)
    )
    with pytest.raises(InputError, match="pursuer needs a vehicle"):
        prep.held_back(game, greedy)


@every_game
def test_a_prepared_chase_travels_and_is_checked(game):
    file_format = prep.file_format(game)
    prepared = file_format.record("<b>Ours</b>", sample(game), date="2031-04-26")
    assert file_format.read(unpacked(file_format.pack(prepared) + ").")) == prepared
    for changes, cause in [
        ({"date": "soon"}, "date must look like"),
        ({"start": with_beat(game, feature="lava")}, "unknown feature"),
        ({"start": with_beat(game, hazard=Hazard(2, Upshot(0, ("x",))))}, "unknown effect"),
        ({"start": with_beat(game, hazard=Hazard(99))}, "must be from"),
    ]:
        with pytest.raises(InputError, match=cause):
            replace(prepared, **changes)


def test_the_opposition_stops_for_a_beat():
    game = chaselib.game("grid")
    start = with_beat(game, when=When.ROUND, round=2)
    people = tuple(replace(each, player=each.name == "Wren") for each in start.people)
    people = tuple(replace(each, acted=each.player) for each in people)
    state = opposition.play(game, replace(start, people=people), RandomDice(0)).state
    assert prep.due(game, state) == [0]
    assert not any(each.acted for each in state.people)
