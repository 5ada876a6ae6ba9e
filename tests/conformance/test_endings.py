"""Every game's chase ends in the same way, whether an action, an edit or a beat brings it about."""

from dataclasses import replace

import pytest

from chaselib import lattice, persona, veil
from chaselib.core import History, InputError, RandomDice
from chaselib.core.analysis import playtest
from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.simulation import dice_for, play_out
from chaselib.core.gm import prep
from chaselib.core.gm.beats import When
from chaselib.veil import actions as do
from chaselib.veil.state.chase import Boarding
from chasewidgets.features.seat.big_screen import big_screen
from chasewidgets.ui.markup import render
from tests.conformance.test_secrets import four_games, sight, started
from tests.support.edits import by_hand


def proposed(game):
    start = next(iter(game.scenarios.values())).start
    state, dice = start, RandomDice(1)
    while not game.verdict(state):
        state = game.apply(state, game.next_action(state), dice).state
    return state


@four_games
def test_a_dismissed_ending_is_not_brought_back_by_a_new_name(game):
    state = game.apply(proposed(game), game.settle(confirm=False), RandomDice(0)).state
    assert game.verdict(state) is None
    names = {("vehicles", n, "name"): f"Renamed {n}" for n, _ in enumerate(state.vehicles)}
    assert game.verdict(by_hand(game, state, names)) is None


@four_games
def test_players_are_told_who_won(game):
    state = game.apply(
        proposed(game), game.end("The bridge is out.", "pursuer"), RandomDice(0)
    ).state
    shown = render(big_screen(game, sight(game, History(state)))).html
    assert "The pursuer wins. The bridge is out." in shown


@pytest.mark.parametrize(("boarded", "winner"), [("escort", None), ("hauler", "pursuer")])
def test_the_heist_is_won_by_boarding_the_hauler(boarded, winner):
    game = veil.GAME
    state = game.apply(game.scenarios["convoy-heist"].start, do.StartRound(), RandomDice(0)).state
    alongside = state.with_vehicle("jackal", position=state.vehicle(boarded).position)
    opened = replace(alongside, boardings=(Boarding("jackal", boarded),))
    verdict = game.verdict(by_hand(game, opened, {}))
    assert (verdict and verdict.winner) == winner


def test_an_escape_is_not_counted_as_a_lost_vehicle():
    start = prep.beat_rules_of(veil.GAME).samples["curfew"].start
    report = finished(playtest.playtest(veil.GAME, start, range(12)))
    wins = sum(count for (side, _), count in report.tally.endings.items() if side == "quarry")
    assert report.tally.endings["quarry", "escape"]
    assert report.lost_vehicle <= 12 - wins


def test_a_mount_that_is_edited_to_no_wounds_throws_its_rider():
    game = persona.GAME
    state = game.scenarios["wild-ride"].start
    mount = state.creature(state.creature("jun").aboard)
    path = "creatures", state.creatures.index(mount), "wounds"
    after = by_hand(game, state, {(*path, kind): 0 for kind in ("light", "heavy", "deadly")})
    assert after.creature("jun").aboard is None


def test_an_edit_can_end_a_lattice_chase():
    state = lattice.GAME.scenarios["ghost-run"].start
    assert by_hand(lattice.GAME, state, {("vehicles", 1, "health"): 0}).ending.winner == "quarry"


@four_games
def test_a_beat_on_the_last_wreck_comes_before_the_ending(game):
    beat = prep.beat_rules_of(game).beat("Last words", When.OUT)
    wrecks = 0
    for number, scenario in enumerate([*game.scenarios.values()] * 3):
        start = replace(scenario.start, beats=(beat,))
        end = finished(play_out(game, start, dice_for(number), 12)).state
        if any(each.out and not each.escaped for each in game.vehicles(end)):
            wrecks += 1
            assert end.beats[0].status == "revealed"
    assert wrecks


@four_games
def test_the_table_puts_a_due_beat_before_the_ending(game):
    page, beat = started(game), prep.beat_rules_of(game).beat("Last words", When.ROUND)
    page.panel.begin(History(replace(proposed(game), beats=(beat,))))
    page.press("Odds")
    page.press("Close")
    assert "Play on" not in page.controls
    page.press("Skip Last words")
    assert "Play on" in page.controls


def test_a_beat_that_could_never_come_is_refused():
    state = prep.beat_rules_of(lattice.GAME).samples["last-bridge"].start
    late = prep.beat_rules_of(lattice.GAME).beat("Late", When.ROUND, state.settings.turn_limit + 1)
    with pytest.raises(InputError, match="but the chase ends in"):
        prep.check_fit(lattice.GAME, state, late)
