"""Every game has the same shape, and names a wrong argument."""

import pickle
import subprocess
import sys
from dataclasses import replace
from importlib import import_module
from inspect import signature
from pathlib import Path

import pytest

import chaselib
from chaselib import persona, veil
from chaselib.core import History, InputError, RandomDice, dumps, loads, simulate
from chaselib.core.action import BaseAction
from chaselib.core.gm import prep
from tests.conformance.player import GAMES, every_game

ROOT = Path(__file__).parents[2]
ENGINE_SLOTS = (
    "game data state settings actions rules engine menu odds policy samples examples reference "
    "places prep upgrade"
)
PANEL_SLOTS = (
    "screens board controls setup table calculations quizzes guesses sheets toys pieces seat tiles "
    "answers"
)
LATTICE_ONLY = ("workshop", "strategy", "garage", "builder")
SHARED_NAMES = "GAME SCENARIOS Settings Vehicle actions samples apply offers"

every_key = pytest.mark.parametrize("key", chaselib.GAMES)


def first(game):
    return next(iter(game.scenarios.values())).start


def slots(folder):
    found = [*folder.glob("*.py"), *(path.parent for path in folder.glob("*/__init__.py"))]
    return {path.stem for path in found} - {"__init__", *LATTICE_ONLY}


@every_key
def test_a_game_has_the_same_slots_and_names_as_the_others(key):
    assert slots(ROOT / "chaselib" / key) == set(ENGINE_SLOTS.split())
    assert slots(ROOT / "widgets/chasewidgets" / key) == set(PANEL_SLOTS.split())
    package = import_module(f"chaselib.{key}")
    assert set(SHARED_NAMES.split()) <= set(package.__all__)
    assert list(signature(package.apply).parameters) == ["state", "action", "dice", "override"]
    assert issubclass(package.actions.Action, BaseAction)


@every_key
def test_a_game_and_its_panels_import_no_other_game(key):
    code = f"import chaselib, sys; import chasewidgets.{key}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[1] for name in loaded if name.startswith("chaselib.")} == {
        "core",
        "registry",
        key,
    }
    assert "numpy" not in loaded


@every_game
def test_a_game_describes_itself(game):
    assert pickle.loads(pickle.dumps(game)).key == game.key
    for scenario in game.scenarios.values():
        assert scenario.name
        assert scenario.about
        assert (game.round(scenario.start), game.verdict(scenario.start)) == (1, None)
        vehicles = {ride.id for ride in game.vehicles(scenario.start)}
        assert {person.aboard for person in game.people(scenario.start)} <= {*vehicles, None}
    assert all(example.play(game.apply).steps for example in game.examples.values())


@every_game
def test_a_simulation_repeats_with_its_seed_and_counts_every_chase(game):
    once, again = (simulate(game, first(game), rounds=3, chases=6, seed=4) for _ in range(2))
    assert once == again
    assert once.escaped.hits + once.caught.hits + once.undecided.hits == 6
    assert set(once.lengths) <= {1, 2, 3}


@every_key
def test_a_wrong_argument_says_what_was_wanted(key):
    game = chaselib.game(key)
    state, dice = first(game), RandomDice(0)
    foreign = first(GAMES[GAMES.index(game) - 1])
    action, wanted = game.next_action(state), f"must be a {game.state_type.__name__}"
    for call, cause in [
        (lambda: game.apply(state, game.offers(state)[0], dice), "Pass its .action"),
        (lambda: game.apply(state, "drive", dice), "action"),
        (lambda: game.apply(foreign, action, dice), wanted),
        (lambda: game.apply(History(state), action, dice), wanted),
        (lambda: game.apply(state, action, 7), "RandomDice"),
        (lambda: game.offers(foreign), wanted),
        (lambda: game.offers(state, "nobody at all"), "nobody at all"),
        (lambda: game.verdict(foreign), wanted),
        (lambda: game.next_action(foreign), wanted),
        (lambda: game.public(None), wanted),
        (lambda: game.people(foreign), wanted),
        (lambda: game.round(foreign), wanted),
        (lambda: game.apply(state, game.end("A deal.", "both"), dice), "both"),
        (lambda: simulate(game, foreign), wanted),
        (lambda: simulate(game.key, state), "chaselib.game"),
        (lambda: simulate(game, state, rounds=0), "from 1 to"),
        (lambda: simulate(game, state, tactics="flee"), "function of a state"),
        (lambda: replace(state, beats=["Ambush"]), "must be a Beat"),
        (lambda: dumps(state), "must be a History"),
        (lambda: loads(Path("chase.json"), game.state_type), "contents"),
        (lambda: History(History(state)), "a game's state"),
        (lambda: chaselib.game("chess"), "lattice, veil, grid, persona"),
    ]:
        with pytest.raises(InputError, match=cause):
            call()


def test_a_sample_names_the_fields_that_it_has():
    for call, cause in [
        (lambda: veil.samples.person("a", "Ann", skil=30), "no field 'skil'.*skill"),
        (lambda: veil.samples.vehicle("a", "Ant", "Bike", hp=3), "no field 'hp'.*health"),
        (lambda: veil.samples.night_run().with_vehicle("bike", hp=3), "no field 'hp'"),
        (lambda: persona.samples.person("Ann", "quarry", 5, armor=1), "no field 'armor'.*armour"),
        (lambda: persona.samples.person(None, "quarry", 5), "must be text"),
        (lambda: persona.samples.getaway(gap="far"), "must be a number"),
    ]:
        with pytest.raises(InputError, match=cause):
            call()


@every_key
def test_a_list_of_beats_is_taken_as_a_tuple(key):
    start = next(iter(prep.beat_rules_of(chaselib.game(key)).samples.values())).start
    assert replace(start, beats=list(start.beats)) == start


@pytest.mark.parametrize("key", chaselib.GAMES)
def test_no_worked_example_logs_a_breach_that_it_does_not_mean_to_show(key):
    game = chaselib.game(key)
    for example in game.examples.values():
        for beat, step in zip(example.beats, example.play(game.apply).steps, strict=True):
            slips = [e for e in step.entry.events if e.kind == "override" or e.topic == "order"]
            assert beat.breach or not slips, beat.title
