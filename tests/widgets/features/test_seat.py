"""The seat card on its own: from a situation, a stored character or a link."""

from dataclasses import replace

import pytest

import chaselib
from chaselib.core import ScriptedDice
from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.weighing import after
from chaselib.core.gm.harm import Kept
from chaselib.core.gm.secrecy import SECRET_ODDS, Sight
from chaselib.lattice import actions as act
from chaselib.lattice.data.maneuvers import Maneuver
from chasewidgets.features.seat import view_link, worth
from chasewidgets.features.seat.card import seat_card
from chasewidgets.features.seat.page import SeatPanel
from chasewidgets.features.table.panel import Table
from chasewidgets.ui.markup import render
from tests.support.driver import Driver
from tests.support.storage import give_rules

every_key = pytest.mark.parametrize("key", chaselib.GAMES)


def opened(key="", stored=None):
    page = Driver(SeatPanel(key))
    page.answer(page.last("load", shelf=f"{key or 'any'}-seat")["reply"], stored)
    return page


def playing(page):
    return page.panel.companions[page.panel.which.value]


@every_key
def test_every_seat_has_a_turn_to_take_in_every_vehicle(key):
    page = opened(key)
    situation = playing(page).situation
    for model in situation.yours.options:
        page.enter("Your vehicle", model)
        for seat, side in (("Driver", "Quarry"), ("Passenger", "Pursuer")):
            page.enter("Your seat", seat)
            page.enter("Your side", side)
            assert 'class="cl-offer"' in page.html
            assert "cl-notice" not in page.html
    assert "This uses the rules as the book teaches them." in page.text
    page.press(playing(page)._card.best[0].label)
    assert playing(page).session.history.position or playing(page).session.waiting


def test_real_dice_wounds_and_numbers_that_are_remembered():
    page = opened("lattice")
    page.enter("Your seat", "Passenger")
    page.enter("Position", "Far")
    page.enter("Precision", 4)
    page.enter("Speed condition", "Minor")
    later = opened("lattice", page.last("save", shelf="lattice-seat"))
    assert "Speed 3 − Minor Condition 1 + Precision 4 = 6D against Threshold 3" in later.text
    later.enter("Real dice", "yes")
    later.press("Shoot a tire of Rival car")
    later.enter("Your dice, or just the successes", "1 1 1 1 1 1")
    later.press("Enter")
    assert "Your character misses" in later.text
    later.press("Start this turn again")
    assert "misses" not in later.text


@every_key
def test_a_stored_character_takes_the_seat_under_the_groups_rules(key):
    page = opened(key)
    party = playing(page).situation.party
    hero = replace(playing(page).situation.pieces.blank, id="k", name="Kez <i>", player=True)
    document = {"id": "k", "updated": 1, "head": party.packing.document(Kept(hero))}
    page.answer(page.last("list", shelf=f"{key}-party")["reply"], [document])
    assert "<b>Kez &lt;i&gt;</b>" in page.html
    if key == "lattice":
        ours = playing(page).ours
        give_rules(page, ours, replace(ours.settings, criticals=not ours.settings.criticals))
        assert "your group’s own rules" in page.text
        assert playing(page).session.state.settings.criticals == ours.settings.criticals


@pytest.mark.parametrize(("edge", "left"), [("east", 21), ("west", 6), ("north", 6), ("south", 7)])
def test_the_grid_games_progress_is_the_way_left_to_the_edge(edge, left):
    game = chaselib.game("grid")
    state = game.scenarios["roadblock"].start
    assert (state.columns, state.rows, state.vehicles[0].x, state.vehicles[0].y) == (28, 14, 7, 7)
    state = replace(state, settings=replace(state.settings, exit_edge=edge))
    assert f"<b>{left} tiles</b>" in render(seat_card(game).progress(state)).html


def test_drivers_steer():
    grid, persona = opened("grid"), opened("persona")
    for name in ("One tile on", "Turn right", "Straight on to the end", "Drive"):
        grid.press(name)
    assert (
        playing(grid).session.state.ride(playing(grid).session.state.person("you")).facing
        == "Southeast"
    )
    persona.press("Steer left")
    persona.press(next(key for key in persona.controls if key.startswith(("Move ", "Run "))))
    state = playing(persona).session.state
    assert state.mover(state.creature("you")).facing == 75


def test_a_grid_character_on_foot_walks_once_they_stand():
    game, page = chaselib.game("grid"), opened()

    def afoot(**more):
        start = game.scenarios["roadblock"].start
        moth = replace(start.person("moth"), aboard="", x=1, y=1, **more)
        people = [moth if each.id == moth.id else each for each in start.people]
        state = replace(start, people=people, turn=moth.id)
        page.answer("link", "#" + view_link.file_format(game).pack(state))
        page.enter("You are", "Moth")
        return state

    afoot(prone=True)
    assert "Stand up before you walk" in page.text
    x, y = afoot().vehicles[0].tiles[0]
    page.enter("Column", x)
    page.enter("Row", y)
    assert "Walk there" not in page.controls
    card = playing(page)._card
    board, _ = card.wheel(playing(page).session.state)
    (tap,) = render(board).handlers.values()
    tap("2.6,1.2")
    page.enter("Row", 2)
    page.press("Walk there")
    moth = playing(page).session.state.person("moth")
    assert (moth.x, moth.y) == (2, 2)


def test_a_lead_driver_declares_for_their_own_side_alone():
    game, taken = chaselib.game("lattice"), []
    page = opened("lattice")
    page.enter("Your seat", "Driver")
    state = playing(page).session.state
    ours, theirs = game.declarers(state)
    card = seat_card(game, ours, lambda *choice: taken.append(choice))
    render(card.view(Sight("", state))).handlers["Hard Brake"]("")
    assert taken == [("Hard Brake", act.Declaration(Maneuver.HARD_BRAKE))]
    both = game.declared(state, {theirs: act.FORGO, ours: taken[0][1]})
    assert both == act.MovePhase(taken[0][1], act.FORGO)


def test_the_teams_chance_is_simulated_on_request(monkeypatch):
    monkeypatch.setattr(worth, "CHASES", 6)
    page = opened("lattice")
    page.press("What do these do to our chance?")
    assert page.text.count("Your side wins") == 3
    assert "6 of 6 chases" in page.text
    page.enter("Position", "Far")
    assert "Your side wins" not in page.text


def test_a_trial_counts_the_wins_of_the_players_own_side():
    game = chaselib.game("lattice")
    state = playing(opened("lattice")).session.state
    ends = [game.end("Away.", "quarry"), game.end("Caught.", "pursuer")]
    tallies = [finished(after(game, state, game.up(state)[0], end, range(3))) for end in ends]
    assert [each.caught.hits for each in tallies] == [0, 3]


def test_a_link_shows_the_table_and_rolls_only_the_players_own_dice():
    game = chaselib.game("grid")
    state = game.scenarios["roadblock"].start
    page = opened()
    page.answer("link", "#" + view_link.file_format(game).pack(replace(state, turn="moth")))
    page.enter("You are", "Moth")
    assert SECRET_ODDS in page.text
    assert "Evasion" not in page.text
    assert "chance cannot be simulated" in page.text
    page.press(next(key for key in page.controls if key.startswith("Fire at")))
    assert "tell the GM your roll" in page.text
    assert not playing(page).session.history.position
    page.answer("link", "#open=AAAA")
    assert "That link is" in page.text
    assert "Moth" in page.text


@every_key
def test_the_table_hands_out_a_qr_code_unless_the_chase_is_too_large(key):
    page = Driver(Table(chaselib.game(key)))
    for name in ("Start chase", "Chases", "QR code"):
        page.press(name)
    page.answer(page.last("locate")["reply"], "https://example.org/gm/seat.html")
    assert "<svg viewBox" in page.html
    page.press("QR code")
    page.press("QR code")
    page.panel.session.record(
        "Edit",
        page.panel.rules.apply(
            page.panel.session.state, page.panel.rules.end("Done."), ScriptedDice()
        ),
    )
    page.answer(page.last("locate")["reply"], "https://example.org/" + "x" * view_link.QR_BYTES)
    assert "too large for a QR code" in page.text


def test_a_card_aims_where_our_tactics_would_until_the_player_picks_another_target():
    game = chaselib.game("grid")
    start = game.scenarios["convoy"].start
    van, red, black = (replace(each, hidden=False) for each in start.vehicles)
    near, frail = sorted((red, black), key=lambda each: start.apart(van, each))
    vehicles = replace(van, speed="stopped"), near, replace(frail, hull=2)
    state = replace(start, vehicles=vehicles, turn="wren")
    card = seat_card(game, "wren")
    card.view(Sight("", state))
    assert card.best[0].action.target == frail.id != game.targets(state, "wren")[0].id
    card.aim.pick(near.id)
    card.view(Sight("", state))
    assert card.best[0].action.target == near.id
