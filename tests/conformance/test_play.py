"""What holds in every game, whatever is played."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chaselib.core import History, InputError, RandomDice, Refusal, dumps, loads, simulate
from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.simulation import play_out
from chaselib.core.gm.edits import edit
from chaselib.core.records.editing import slot_at
from tests.conformance.player import Fickle, every_game, on_offer, own, wander

seeds = st.integers(0, 2**32)


def census(game, state):
    return [sorted(each.id for each in listed(state)) for listed in (game.people, game.vehicles)]


@every_game
@pytest.mark.parametrize("lawless", [False, True])
@settings(max_examples=12)
@given(seed=seeds)
def test_any_play_keeps_its_cast_and_survives_a_save(game, lawless, seed):
    history = None
    for before, action, outcome in wander(game, seed, 50, lawless=lawless):
        assert census(game, outcome.state) == census(game, before)
        assert game.round(outcome.state) >= game.round(before)
        for event in outcome.events:
            assert event.rule
            assert set(event.rulings) <= game.rulings.keys()
        if not lawless:
            own(game, "check", lambda *_: None)(before, action, outcome)
        history = history or History(before)
        history.record("Step", outcome)
    assert loads(dumps(history), game.state_type).state == outcome.state


@every_game
@settings(max_examples=6)
@given(seed=seeds)
def test_a_legal_offer_applies_and_a_refused_one_needs_an_override(game, seed):
    rng, dice = random.Random(seed), Fickle(seed)
    for _, _, outcome in wander(game, seed, 25, lawless=seed % 2):
        state = outcome.state
        offered = on_offer(game, state, rng)
        assert game.verdict(state) or any(not offer.refusal for offer in offered)
        for offer in rng.sample(offered, min(4, len(offered))):
            assert all(0 <= prospect.chance <= 1 for prospect in offer.prospects)
            if offer.refusal:
                with pytest.raises(Refusal):
                    game.apply(state, offer.action, dice)
            events = game.apply(state, offer.action, dice, override=bool(offer.refusal)).events
            assert not offer.refusal or "override" in [event.kind for event in events]


@every_game
@settings(max_examples=8)
@given(seed=seeds)
def test_the_rules_of_thumb_play_on_from_wherever_a_table_gets_to(game, seed):
    for number, (_, _, outcome) in enumerate(wander(game, seed, 30, lawless=True)):
        if number % 5 == 0 and not game.verdict(outcome.state):
            assert simulate(game, outcome.state, rounds=2, chases=1, seed=seed).chases == 1


@every_game
def test_every_scenario_is_played_to_an_ending_that_the_gm_confirms(game):
    for key, scenario in game.scenarios.items():
        runs = (
            finished(play_out(game, scenario.start, RandomDice(seed), 30)) for seed in range(20)
        )
        run = next((run for run in runs if run.verdict), None)
        if run is None:
            assert key in own(game, "ENDLESS", ())
            continue
        assert run.verdict.winner in ("quarry", "pursuer", None)
        assert run.verdict.reason
        assert not run.verdict.confirmed
        end = game.apply(run.state, game.next_action(run.state), RandomDice(0)).state
        assert (game.verdict(end).confirmed, game.verdict(end).winner) == (True, run.verdict.winner)


@every_game
@settings(max_examples=6)
@given(seed=seeds, winner=st.sampled_from(["quarry", "pursuer", None]))
def test_a_gm_can_end_a_chase_at_any_moment(game, seed, winner):
    *_, (_, _, outcome) = wander(game, seed, 1 + seed % 12, lawless=False)
    ended = game.apply(outcome.state, game.end("They strike a deal.", winner), RandomDice(0))
    verdict = game.verdict(ended.state)
    assert (verdict.winner, verdict.reason, verdict.confirmed) == (
        winner,
        "They strike a deal.",
        True,
    )


def secrets(game, state):
    """Each number that belongs to a hidden vehicle, or to a non-player aboard one."""
    hidden = {ride.id for ride in game.vehicles(state) if ride.hidden}
    people = game.people(state)
    hidden |= {person.id for person in people if person.aboard in hidden and not person.player}
    open_to_all = {person.id for person in people} - hidden

    def numbers(slot, secret):
        key = getattr(slot.value, "id", None)
        secret = key in hidden or (secret and key not in open_to_all)
        if secret and type(slot.value) is int:
            yield slot
        for child in slot.children():
            yield from numbers(child, secret)

    return list(numbers(slot_at(state), False))


@every_game
def test_players_see_nothing_of_a_hidden_stat(game):
    visible, tried = own(game, "VISIBLE", ()), 0
    for scenario in game.scenarios.values():
        state = scenario.start
        for slot in secrets(game, state):
            if set(slot.path) & set(visible):
                continue
            try:
                other = edit(state, {slot.path: slot.value + (-1 if slot.value > 1 else 1)}).state
            except InputError:
                continue
            assert game.public(other) == game.public(state), slot.trail
            tried += 1
    assert tried
