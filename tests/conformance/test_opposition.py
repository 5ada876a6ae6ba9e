"""The non-players of every game play themselves, at the table and in a practice chase."""

from functools import partial

import pytest

from chaselib.core import History, RandomDice
from chaselib.core.dice import Request
from chaselib.core.gm import opposition
from chasewidgets.features.practice.chase import practice_of
from chasewidgets.features.table.panel import Table
from tests.conformance.player import every_game
from tests.support.driver import Driver


def moments(game):
    """Each state of a few chases at which the opposition is up."""
    for scenario in list(game.scenarios.values())[:2]:
        state, dice = scenario.start, RandomDice(3)
        for _ in range(60):
            if game.verdict(state):
                break
            if opposition.is_up(game, state):
                yield state
            state = game.apply(state, game.next_action(state), dice).state


def seated(game, state, *, real_dice=False):
    table = Table(game)
    table.session.real_dice.value = real_dice
    table.begin(History(state))
    return Driver(table), table.session


@every_game
def test_it_is_one_step_that_stops_when_a_player_or_the_table_is_up(game):
    for state in list(moments(game))[:6]:
        page, session = seated(game, state)
        page.press("Play the opposition")
        while session.waiting:  # A player has a decision to make.
            page.press(session.attempt.obstacle.options[0])
        assert session.history.position == 1
        assert not opposition.is_up(game, session.state)
        assert "Play the opposition" not in page.controls
        assert session.history.done[0].entry.events[0].topic == opposition.SUMMARY
        page.press("Undo")
        assert session.state == state
    assert "Play the opposition" in page.controls


@every_game
def test_with_real_dice_the_players_keep_their_own(game):
    asked = 0
    for state in list(moments(game))[:12]:
        page, session = seated(game, state, real_dice=True)
        players = opposition.players(game, state)
        page.press("Play the opposition")
        if "Roll the rest" in page.controls:
            asked += 1
            page.press("Roll the rest")
        while session.waiting:
            prompt = session.attempt.obstacle
            assert players.intersection(game.answerers(state, prompt))
            page.press("Roll it for me" if isinstance(prompt, Request) else prompt.options[0])
        assert session.history.position == 1
    assert asked


@pytest.mark.parametrize("key", ["veil", "grid", "persona"])
def test_a_practice_chase_answers_the_reader_and_survives_a_reload(key, monkeypatch):
    monkeypatch.setenv("CHASELIB_HOST", "site")
    make = partial(practice_of, key)
    page = Driver(make())
    page.press("Start chase")
    game, session = page.panel.rules, page.panel.session
    for _ in range(12):
        if session.waiting:
            page.press(session.attempt.obstacle.options[0])
        elif not game.verdict(session.state):
            assert not opposition.is_up(game, session.state)
            session.act("Mine", game.next_action(session.state))
            page.press("New chase")
            page.press("Back to the last chase")
    assert "The opposition" in [step.entry.label for step in session.history.done]
    assert Driver(make(), page.draft).panel.session.state == session.state
    assert not [effect for effect in page.effects if effect["kind"] == "save"]
