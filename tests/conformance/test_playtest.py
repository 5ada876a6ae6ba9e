"""A playtest of any game: its counts, its dials and its proposals."""

from collections import Counter
from dataclasses import replace

import pytest

import chaselib
from chaselib import core
from chaselib.core.analysis import difficulty, playtest
from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.simulation import dice_for, play_out
from chaselib.core.gm.beats import When
from chasewidgets.features.what_if import playtest as part
from chasewidgets.ui.panel import Panel
from tests.conformance.player import GAMES
from tests.support.driver import Driver

every_game = pytest.mark.parametrize("game", GAMES[:-1], ids=chaselib.GAMES)
LATTICE = chaselib.game("lattice")


def first(game):
    return next(iter(game.scenarios.values())).start


class ChaseEditor(Panel):
    def __init__(self, game, state):
        super().__init__()
        self.state = state
        self.playtest = part.Playtest(self, game, lambda _, state: setattr(self, "state", state))

    def view(self):
        return self.playtest.view(self.state)


@every_game
def test_a_playtest_is_the_simulation_with_losses_counted(game):
    start = first(game)
    report = finished(playtest.playtest(game, start, range(4)))
    assert report.tally == core.simulate(game, start, playtest.ROUNDS, chases=4)
    theirs = {person.aboard for person in game.people(start) if person.player}
    ends = [finished(play_out(game, start, dice_for(n), playtest.ROUNDS)).state for n in range(4)]
    sides = {ride.id: ride.side for ride in game.vehicles(start)}
    lost = [
        {r.id for r in game.vehicles(end) if (r.out and not r.escaped) or r.side != sides[r.id]}
        for end in ends
    ]
    assert report.lost_vehicle == sum(bool(each & theirs) for each in lost)


@every_game
@pytest.mark.parametrize("notches", [2, -2])
def test_dials_turn_the_opposition_and_never_a_player(game, notches):
    start = first(game)
    changes = [difficulty.turned(game, start, [dial], notches)[1] for dial in game.dials]
    changes = [each for each in changes if each != start]
    assert len(changes) >= 3
    side = playtest.players_side(game, start)
    ours = {each.id for each in (*game.vehicles(start), *game.people(start)) if each.side == side}
    for changed in changes:
        for field in ("vehicles", "people", "creatures"):
            both = (getattr(state, field, ()) for state in (start, changed))
            if isinstance(getattr(start, field, None), tuple):
                assert all(old == new for old, new in zip(*both, strict=True) if old.id in ours)


def test_beats_are_counted_and_one_that_waits_for_a_tap_is_said_to_be_left_out(monkeypatch):
    monkeypatch.setattr(part, "CHASES", 3)
    beat = core.gm.prep.beat_rules_of(LATTICE).beat
    start = replace(first(LATTICE), beats=(beat("Sirens", When.ROUND), beat("Twist")))
    page = Driver(ChaseEditor(LATTICE, start))
    page.press("Playtest it")
    assert page.panel.playtest.report.beats == Counter({0: 3})
    assert "Sirens 100%" in page.text
    assert "Twist waits for your tap" in page.text


def test_a_walkover_is_named_and_measured_changes_are_offered(monkeypatch):
    monkeypatch.setattr(part, "CHASES", 6)
    monkeypatch.setattr(difficulty, "CHASES", 6)
    played = []

    def watched(game, state, numbers):
        numbers = list(numbers)
        played.extend((state, number) for number in numbers)
        return playtest.playtest(game, state, numbers)

    monkeypatch.setattr(difficulty, "playtest", watched)
    monkeypatch.setattr("chasewidgets.features.what_if.findings.NEAR_ENOUGH", 0)
    start = first(LATTICE)
    start = replace(
        start, position="far", settings=replace(start.settings, turn_limit=1, destination="Home")
    )
    page = Driver(ChaseEditor(LATTICE, start))
    page.press("Playtest it")
    assert "This is a walkover" in page.text
    page.press("Hard, 45%")
    proposals = page.panel.playtest.proposals
    assert proposals
    for version in proposals.values():
        numbers = [number for state, number in played if state is version.state]
        assert len(numbers) >= 6
        assert version.report == finished(playtest.playtest(LATTICE, version.state, numbers))
    assert "as near to 45% as this could get" in page.text
    version = next(iter(proposals.values()))
    page.press(f"Apply: {version.words}")
    assert (page.panel.state, page.panel.playtest.report) == (version.state, version.report)


def test_a_dial_reaches_reinforcements():
    start = LATTICE.beat_rules.samples["night-market"].start
    _, harder = difficulty.turned(LATTICE, start, LATTICE.dials[2:3], 2)
    old, new = (next(b.vehicles[0] for b in each.beats if b.vehicles) for each in (start, harder))
    assert new.build.model.speed_rating == old.build.model.speed_rating + 2
