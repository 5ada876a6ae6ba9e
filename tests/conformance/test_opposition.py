"""The non-players of every game play themselves, at the table and in a practice chase."""

from dataclasses import replace
from functools import partial

import pytest

import chaselib
from chaselib.core import History, RandomDice, simulate
from chaselib.core.dice import Request
from chaselib.core.gm import choices, opposition
from chaselib.grid import actions as grid_actions
from chasewidgets.features.table.panel import Table
from chasewidgets.lattice.table import LatticeTable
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
        players = choices.players(game, state)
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


@every_game
def test_the_summary_leads_with_an_event_and_says_why(game):
    summaries = [opposition.play(game, each, RandomDice(1)).events for each in moments(game)]
    for summary, *events in summaries:
        assert summary.text in [each.text for each in events if each.topic != "turn"] or all(
            each.topic == "turn" for each in events
        )
        assert all(each.text == summary.text for each in events[-1:] if each.kind == "ending")
    names = [each.name for state in moments(game) for each in game.people(state)]
    says_why = any(f"{name}: " in each[0].detail for name in set(names) for each in summaries)
    assert says_why is (game.key != "gallop")


@pytest.mark.parametrize("key", ["lattice", "veil", "grid", "persona"])
def test_a_reason_follows_the_name_of_what_it_explains(key):
    game, checked = chaselib.game(key), 0
    for state in moments(game):
        steps = iter([action := game.opposition_action(state, choices.players(game, state))])
        who, reason = choices.actor_of(state, action), game.reason(state, action)
        if reason and who and (offer := game.offer_for(state, who, action)):
            apply = partial(game.apply, dice=RandomDice(1))
            done = opposition.summed_up(game, state, (), lambda _, s=steps: next(s, None), apply)
            assert f"{offer.label}. {reason}" in done.events[0].detail
            checked += 1
    assert checked


def test_a_vehicle_whose_driver_has_jumped_out_runs_on_with_the_rest_of_the_opposition():
    game = chaselib.game("grid")
    state = replace(game.scenarios["getaway"].start, turn="brick")
    for action in (grid_actions.Disembark("brick"), grid_actions.EndTurn()):
        state = game.apply(state, action, RandomDice(0)).state
    after = opposition.play(game, state, RandomDice(0)).state
    assert after.vehicle("chase car").x > state.vehicle("chase car").x
    assert game.up(after) == ("juno",)


def _is_ram(action):
    return "ram" in (getattr(action, "maneuver", ""), type(action).__name__.lower()) or getattr(
        action, "ram", False
    )


@pytest.mark.parametrize(
    ("key", "sample", "temperament", "shows"),
    [
        ("lattice", "hijack", "rammer", _is_ram),
        ("lattice", "ghost-run", "sharpshooter", lambda a: getattr(a, "aim", "plain") != "plain"),
        ("lattice", "tunnel-trap", "boarder", lambda a: type(a).__name__ == "Board"),
        ("veil", "two-car-getaway", "rammer", _is_ram),
        ("veil", "two-car-getaway", "boarder", lambda a: type(a).__name__ == "Board"),
        ("grid", "convoy", "boarder", lambda a: type(a).__name__ == "LatchOn"),
        ("persona", "car-park", "rammer", _is_ram),
        ("persona", "getaway", "sharpshooter", lambda a: getattr(a, "location", None)),
    ],
)
def test_a_temperament_shows_in_play(key, sample, temperament, shows):
    game = chaselib.game(key)

    def count(temperament):
        start, seen = game.scenarios[sample].start, []
        hunters = {each.id for each in game.vehicles(start) if each.side == "pursuer"}
        vehicles = [
            replace(v, temperament=temperament) if v.id in hunters else v for v in start.vehicles
        ]

        def watched(state):
            seen.append(game.next_action(state))
            return seen[-1]

        simulate(game, replace(start, vehicles=vehicles), chases=15, tactics=watched)
        return sum(bool(shows(each)) for each in seen)

    assert count(temperament) > count("cautious")


def test_a_non_player_declares_in_secret_unless_the_gm_picks():
    game = chaselib.game("lattice")
    start = replace(game.scenarios["tunnel-trap"].start, position="contact", features=())
    start = replace(start, vehicles=start.vehicles[:2])
    wanted = game.next_action(start).pursuer.maneuver
    assert wanted

    def declared(*taps):
        table = LatticeTable()
        table.begin(History(start))
        page, session = Driver(table), table.session
        for tap in (*taps, "Roll Move Phase"):
            page.press(tap)
        while session.waiting:
            page.press(session.attempt.obstacle.options[0])
        return session.state.plan(start.lead("pursuer").driver.id).maneuver

    assert declared() is wanted
    assert declared("Pursuer: Roll") is None
    assert declared("Pursuer: Roll", "Pursuer: Play the opposition, in secret") is wanted


@every_game
def test_every_sample_and_prepared_chase_can_go_either_way(game):
    """A quick guard. `benchmarks/bench_tactics.py` holds them to one in five."""
    for sample in (*game.scenarios.values(), *game.beat_rules.samples.values()):
        if len({each.side for each in game.vehicles(sample.start)} & {"quarry", "pursuer"}) == 2:
            played = simulate(game, sample.start, 20, chases=25)
            assert played.escaped.hits >= 2 <= played.caught.hits, sample.name


def test_a_boarding_is_the_main_event_though_a_shot_follows_it():
    game = chaselib.game("persona")
    start = game.scenarios["getaway"].start
    for thing in (
        replace(start.vehicle("patrol-car"), temperament="boarder"),
        replace(start.creature("officer"), initiative=20),
    ):
        start = start.with_changed(thing)
    summary, *events = opposition.play(game, start, RandomDice(1)).events
    assert summary.text == "Officer gets into Hatchback as Passenger."
    assert any("Pistol" in each.text for each in events)


def test_play_goes_on_past_a_rival_who_is_knocked_out_in_their_own_turn():
    game = chaselib.game("grid")
    start = game.scenarios["convoy"].start
    people = tuple(replace(p, health=0) if p.id == "tick" else p for p in start.people)
    state = replace(start, people=people, turn="tick")
    assert opposition.is_up(game, state)
    assert game.up(opposition.play(game, state, RandomDice(0)).state) == ("odell",)
