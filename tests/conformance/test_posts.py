"""The recap, the chat posts and the exported log, in every game."""

import re
from dataclasses import replace

import pytest

from chaselib import lattice
from chaselib.core import History, RandomDice, ScriptedDice
from chaselib.core.gm import hiding
from chaselib.core.gm.recap import Recap
from chaselib.core.gm.secrecy import sight
from chasewidgets.features.table.panel import Table
from chasewidgets.features.table.posts import board_post, inert, recap_post, round_post
from tests.conformance.player import every_game
from tests.support.driver import Driver

RUDE = "@everyone **b** _i_ ~~s~~ ||x|| `c` <@1> #g :cat: [a](http://a.io) " + "😀" * 12


def played(game, start, name="Run"):
    history, dice = History(start, name), RandomDice(3)
    while not ((end := game.verdict(history.state)) and end.confirmed):
        is_late = history.position > 150
        action = game.end("Time.", None) if is_late else game.next_action(history.state)
        history.record("Step", game.apply(history.state, action, dice))
    return history


def posts(game, history):
    recap = recap_post(Recap(game, history), history.name)
    return [round_post(game, history), board_post(game, sight(game, history)), recap]


@every_game
def test_a_post_fits_a_message_and_no_name_formats_or_pings(game):
    start = max((s.start for s in game.scenarios.values()), key=lambda s: len(game.people(s)))
    rude = hiding.rebuilt(start, lambda each: {"name": RUDE} if hasattr(each, "hidden") else {})
    history = played(game, rude, RUDE)
    for position in (3, len(history.steps) // 2, len(history.steps)):
        history.position = position
        for post in posts(game, history):
            assert 0 < len(post.encode("utf-16-le")) // 2 < 2000
            words = re.sub(r"(?s)```\n.*?```", "", post)
            assert not re.search(r"[@*_~|`<>#\[\]]|:\w|a\.io", words)


@pytest.mark.parametrize("line", ["- a", "1. a", "/ban", "+ a"])
def test_a_line_cannot_start_a_list_or_a_command(line):
    assert inert(line) == "\u2060" + line


@every_game
def test_a_finished_chase_has_a_recap_and_the_players_log_has_no_detail(game):
    history = played(game, next(iter(game.scenarios.values())).start)
    page = Driver(Table(game))
    page.panel.begin(history)
    page._send(kind="settle")
    page.press("Chases")
    page.press("Export log")
    theirs = page.last("download")["text"]
    page.press("Export the GM’s log, with secrets")
    assert page.last("download")["name"] == "Run-GM-only.md"
    assert f"## {game.round_name.capitalize()} 1" in theirs
    assert "Rule:" not in theirs + page.last("download")["text"]
    assert " left." not in theirs
    page.press("Close")
    assert "How it went" in page.text
    page.press("Start the next chase")
    assert "Start chase" in page.controls


def test_the_recap_tells_the_gap_and_the_turning_point():
    start = replace(lattice.samples.staging.duel("near"))
    history = History(start, "Duel")
    for results in ((2, 1), (1, 1), (4, 0), (2, 1)):
        move = lattice.apply(history.state, lattice.actions.MovePhase(), ScriptedDice(*results))
        history.record("Move", move)
        if not move.state.ending:
            history.record(
                "End", lattice.apply(move.state, lattice.actions.EndTurn(), RandomDice())
            )
    lines = recap_post(Recap(lattice.GAME, history), "Duel").splitlines()
    assert lines[1].startswith("The quarry wins.")
    assert lines[3].startswith("Turn 2: The gap held at Far.")
    assert lines[6] == "The turning point was Turn 3, when the gap went from Far to Separated."
    assert "Quarry driver: Move Phase ×4." in lines[7:]
