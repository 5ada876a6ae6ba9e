"""A phone is a seat at the table: the same choices, a true status, and no move lost or unsaved."""

from dataclasses import replace

import pytest

from chaselib import grid, lattice, persona
from chaselib.core import RandomDice
from chaselib.core.gm import prep
from chaselib.core.gm.beats import Hazard, Upshot
from chasewidgets.features.sharing.phone import UNSAVED
from chasewidgets.ui.panel import STALE
from tests.conformance.test_secrets import four_games
from tests.hosts.test_share_table import finish_prompts, someone_up
from tests.support.shared_table import Gm, Phone

pytestmark = pytest.mark.usefixtures("sharing")


def a_shooter(game):
    """A state in which a player who is up may shoot a person."""
    for scenario in game.scenarios.values():
        state, dice = scenario.start, RandomDice(2)
        if game is grid.GAME:  # Once the car is at High Speed, no passenger may shoot.
            state = replace(state, turn="moth")
        for _ in range(30):
            people = {each.id: each for each in game.people(state)}
            for key in (key for key in game.up(state) if people[key].player):
                for target in game.targets(state, key):
                    for offer in game.choices(state, key, target.id):
                        if offer.target in people and not offer.refusal:
                            return state, key, target, offer
            if not game.verdict(state):
                state = game.apply(state, game.next_action(state), dice).state
    raise AssertionError("No player could shoot anyone.")


@four_games
def test_a_phone_can_shoot_a_crew_member(game):
    state, person, target, offer = a_shooter(game)
    gm = Gm(game, state)
    ana = gm.seat("Ana", person)
    if "field:Aim at" in ana.controls:
        ana.enter("Aim at", target.name)
    ana.press(offer.label)
    finish_prompts(gm)
    assert offer.label in gm.session.history.done[0].entry.label


def test_a_phone_can_call_a_shot():
    state, person, *_ = a_shooter(persona.GAME)
    target = next(each for each in persona.GAME.targets(state, person) if each.parts)
    ana = Gm(persona.GAME, state).seat("Ana", person)
    ana.enter("Aim at", target.name)
    part, words = target.parts[0]
    ana.enter("Called shot", words)
    shots = [o for o in persona.GAME.choices(state, person, target.id, part) if o.target]
    assert shots != [o for o in persona.GAME.choices(state, person, target.id) if o.target]
    assert shots[0].action in [o.action for o in (*ana.panel._card.best, *ana.panel._card._others)]


def test_every_screen_says_who_is_awaited_and_for_what():
    gm = Gm(lattice.GAME)
    mara, jax, tv = gm.seat("A", "ghost.mara"), gm.seat("B", "ghost.jax"), gm.seat("TV")
    assert "Your turn" in mara.text
    assert all("Waiting for Mara" in each.text for each in (jax, tv))
    mara.press("Roll")
    assert "Your turn" not in mara.text
    assert all("Waiting for NVS driver to declare" in each.text for each in (mara, jax, tv))
    gm.press("Roll Move Phase")
    finish_prompts(gm)
    jax.enter("Real dice", "yes")
    shot = next(o for o in lattice.GAME.choices(gm.session.state, "ghost.jax") if o.target)
    gm.session.act(shot.label, shot.action, override=True)
    gm.redraw()
    assert "Your roll" in jax.text
    assert all("Waiting for Jax to roll" in each.text for each in (mara, tv, gm))


def test_a_dropped_declaration_is_mentioned_until_it_is_read():
    gm = Gm(lattice.GAME)
    mara = gm.seat("A", "ghost.mara")
    mara.press("Hard Brake")
    gm.panel._editor.put(("vehicles", 0, "crew", 0, "health"), 0)
    gm.redraw()
    mara = Phone(gm.reloaded(), "A")
    assert "“Hard Brake” was not played" in mara.text
    mara.press("Got it")
    assert "was not played" not in mara.text


@four_games
def test_a_player_who_is_away_is_waited_for_and_the_gm_can_roll(game):
    state, person, offer = someone_up(game, rolling=True)
    gm = Gm(game, state)
    gm.seat("Ana", person).enter("Real dice", "yes")
    gm.relay(kind="left", device="Ana")
    gm.session.act(offer.label, offer.action)
    gm.redraw()
    assert (gm.session.waiting, gm.session.history.position) == (True, 0)
    assert " is away" in gm.text
    finish_prompts(gm)
    assert gm.session.history.position == 1


def test_the_gms_late_tap_takes_nobodys_turn():
    gm = Gm(grid.GAME)
    gm.press("Drive")
    juno, seen = gm.seat("Ana", "juno"), gm.seen
    juno.press("End turn")
    up = grid.GAME.up(gm.session.state)
    gm._send(kind="use", key="End turn", value="", seen=seen)
    assert STALE in gm.text
    assert grid.GAME.up(gm.session.state) == up


def test_the_board_shows_the_route_that_waits_for_approval():
    def board(*steps):
        gm = Gm(grid.GAME)
        juno = gm.seat("Ana", "juno")
        gm.press("Share")
        gm.enter("Approve each move first", "yes")
        gm.press("Close")
        for step in steps:
            juno.press(*step)
        juno.press("Drive")
        return gm.html.partition('class="cl-board"')[2].partition('class="cl-work"')[0]

    car = next(iter(grid.GAME.scenarios.values())).start.vehicles[0]
    assert board() != board(("board", f"{car.x + 4.5},{car.y - 0.5}"))


def test_phones_that_ask_at_once_get_a_character_each():
    gm = Gm(lattice.GAME)
    for name in "ABC":
        phone = Phone(gm, name)
        phone.enter("Your name", name)
        phone.press("Ask for a seat")
    for name in "CAB":
        gm.press(f"Let in {name}")
    seats = {each["person"] for each in gm.stored["head"]["guests"].values()}
    assert seats == {"ghost.mara", "ghost.jax", "ghost.wren"}


@four_games
def test_no_move_is_taken_that_cannot_be_saved(game):
    state, person, offer = someone_up(game)
    gm = Gm(game, state)
    ana = gm.seat("Ana", person)
    gm.panel._autosave.trouble = "The disk is full."
    ana.press(offer.label)
    assert UNSAVED in ana.text
    gm.gone = True
    ana.press(offer.label)
    assert (gm.session.history.position, gm.session.waiting) == (0, False)


@four_games
def test_dice_typed_during_a_beat_outlast_a_reload(game):
    beat_rules = prep.beat_rules_of(game)
    beat = beat_rules.beat(
        "Oil", hazard=Hazard(beat_rules.usual_threshold, Upshot(1), faced_by="everyone")
    )
    gm = Gm(game, replace(someone_up(game)[0], beats=(beat,)))
    gm.enter("Real dice", "yes")
    for name in ("Beats", "Reveal Oil", "Roll it for me"):
        gm.press(name)
    was, now = gm.session.attempt, gm.reloaded().session.attempt
    assert (now.answers, now.obstacle) == (was.answers, was.obstacle)
    assert now.answers
