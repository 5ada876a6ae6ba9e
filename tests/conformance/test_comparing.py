"""Designers play a side themselves, share the work out, and compare versions on the same dice."""

import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace

import pytest

import chaselib
import chasewidgets
from chaselib import core, lattice
from chaselib.core.analysis.choosing import next_chosen
from chaselib.core.analysis.comparison import gain
from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.simulation import Tally, dice_for, play_out
from chaselib.grid.rules.boarding import LatchOn
from chaselib.grid.rules.driving import EndTurn
from tests.conformance.player import every_game

LATTICE = chaselib.game("lattice")
GHOST_RUN = LATTICE.scenarios["ghost-run"].start


def opening(game):
    return next(iter(game.scenarios.values())).start


@every_game
def test_a_side_that_leaves_every_choice_open_plays_our_tactics(game):
    asked, start = set(), opening(game)
    played = core.simulate(game, start, chases=4, quarry=lambda _, person: asked.add(person))
    assert played == core.simulate(game, start, chases=4)
    assert asked
    assert asked <= {each.id for each in game.people(start) if each.side == "quarry"}


@every_game
def test_a_version_gains_nothing_on_itself(game):
    found = core.compare(game, {"one": opening(game), "same": opening(game)}, chases=30)
    assert [row["gain"] for row in found.rows()] == [0, 0]
    assert not found.gain("same").is_clear
    assert found.first == core.simulate(game, opening(game), chases=30)


def test_a_chosen_declaration_and_an_overridden_policy_are_both_played():
    class Coasting(lattice.Policy):
        def declare(self, chase, side):
            return lattice.actions.FORGO

    def coasts(state, person):
        return LATTICE.choices(state, person)[-1] if person in LATTICE.declarers(state) else None

    mine = core.simulate(LATTICE, GHOST_RUN, chases=20, pursuer=coasts)
    assert mine == lattice.simulate(GHOST_RUN, chases=20, pursuer=Coasting())
    assert mine != core.simulate(LATTICE, GHOST_RUN, chases=20)


def test_workers_change_no_result(capsys):
    def run(workers, **more):
        passing = lambda state, person: None  # noqa: E731 - pickle alone could not carry it
        return core.simulate(LATTICE, GHOST_RUN, 2, 120, quarry=passing, workers=workers, **more)

    alone = run(1, progress=True)
    assert "120/120" in capsys.readouterr().err
    spawning = ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))
    with spawning, ThreadPoolExecutor(2) as threads:
        for shared in map(run, (2, spawning, threads)):
            assert (shared.rows(), shared.wins) == (alone.rows(), alone.wins)


def test_the_margin_covers_the_true_gain_95_times_in_100():
    rng, covered = random.Random(1), 0
    for _ in range(1000):
        luck = [rng.random() for _ in range(200)]
        before, after = (
            Tally({(None, ""): 200}, wins={"quarry": sum(won(x) << n for n, x in enumerate(luck))})
            for won in (lambda x: x < 0.5, lambda x: 0.03 < x < 0.58)
        )
        found = gain(before, after)
        covered += abs(found.share - 0.05) <= found.margin
        assert found.margin < before.undecided.margin + 0.08  # Unpaired, it is about 0.1.
    assert 940 <= covered <= 985


def test_a_comparison_plots():
    versions = {"near": GHOST_RUN, "far": replace(GHOST_RUN, position="far")}
    found = core.compare(LATTICE, versions, chases=10)
    assert list(chasewidgets.plot(found).data[0].x) == ["near", "far"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: core.compare(LATTICE, [GHOST_RUN]), "dict of chases by name"),
        (lambda: core.simulate(LATTICE, GHOST_RUN, workers=0), "number of workers"),
        (lambda: core.simulate(LATTICE, GHOST_RUN, quarry="flee"), "quarry must be a function"),
        (lambda: core.simulate(LATTICE, GHOST_RUN, quarry=max, tactics=max), "plays both sides"),
    ],
)
def test_bad_input_is_named(call, words):
    with pytest.raises(core.InputError, match=words):
        call()


def test_a_side_that_ends_its_turn_at_once_cannot_skip_a_reaction():
    game = chaselib.game("grid")
    start = game.scenarios["convoy"].start
    van, red, black = start.vehicles
    eager = replace(red, x=van.x, y=van.y - 1, temperament="boarder")
    passing = replace(
        start, vehicles=(replace(van, stage="moved"), eager, black), turn="odell", mover=van.id
    )

    def hasty(state, person):
        return EndTurn()

    assert next_chosen(game, {"quarry": hasty}, passing) == LatchOn("tick", van.id)


@pytest.mark.parametrize("key", ["lattice", "grid", "persona"])
def test_remembering_positions_changes_no_result(key):
    game = chaselib.game(key)
    assert game.patience
    start = next(iter(game.scenarios.values())).start
    afresh = core.simulate(game, start, chases=20, tactics=game.next_action)
    for _ in range(2):
        remembered = core.simulate(game, start, chases=20)
        assert (remembered, remembered.wins) == (afresh, afresh.wins)


@pytest.mark.parametrize("key", chaselib.GAMES)
def test_a_chase_that_nobody_reads_goes_as_one_that_is_read(key):
    game = chaselib.game(key)
    for sample in game.scenarios.values():
        for number in range(4):
            state, dice, rolls = sample.start, dice_for(number), 0
            while not game.verdict(state) and game.round(state) <= 10:
                outcome = game.apply(state, game.next_action(state), dice)
                state, rolls = outcome.state, rolls + sum(len(e.rolls) for e in outcome.events)
            unread = finished(play_out(game, sample.start, dice_for(number)))
            assert (unread.state, unread.rolls) == (state, rolls)
