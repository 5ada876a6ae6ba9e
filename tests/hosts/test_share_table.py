"""A GM's table and its phones, with the relay's part played here."""

import json
import re
from dataclasses import replace
from html import unescape

import pytest

from chaselib import grid, lattice, persona, veil
from chaselib.core import Outcome, RandomDice
from chaselib.core.dice import Roll
from chaselib.core.events import Event
from chaselib.core.gm import hiding
from chasewidgets.features.group.page import backup
from chasewidgets.features.seat import worth
from chasewidgets.features.sharing.roster import MOST_GUESTS
from chasewidgets.ui.panel import STALE
from tests.conformance.player import every_game
from tests.conformance.test_secrets import four_games, twins
from tests.support import gallop
from tests.support.shared_table import Gm, Phone

pytestmark = pytest.mark.usefixtures("sharing")


def rolls_in(events):
    return [roll for event in events for roll in event.rolls]


def someone_up(game, *, rolling=False):
    """A state, a person who is up in it, and what they can do."""
    state, dice = next(iter(game.scenarios.values())).start, RandomDice(2)
    for _ in range(60):
        public = game.public(state)
        players = {each.id: each.name for each in game.people(public) if each.player}
        for person in (key for key in game.up(state)[:1] if key in players):
            aim = getattr(game.advice(public, person), "target", "")  # As their card does.
            for offer in (each for each in game.choices(public, person, aim) if not each.refusal):
                events = game.apply(state, offer.action, RandomDice(1)).events
                rolled = [roll.who for roll in rolls_in(events)]
                if rolled[:1] == [players[person]] if rolling else events:
                    return state, person, offer
        state = game.apply(state, game.next_action(state), dice).state
    raise AssertionError("No player was ever up.")


def finish_prompts(gm):
    while gm.session.waiting:
        asked = gm.session.attempt.obstacle
        gm.press(asked.options[0] if hasattr(asked, "options") else "Roll it for me")


@every_game
def test_a_players_move_lands_in_the_history_and_the_gm_can_undo_it(game):
    state, person, offer = someone_up(game)
    gm = Gm(game, state)
    ana, tv = gm.seat("<b>Ana", person), gm.seat("TV")
    assert "<b>Ana" not in gm.html
    assert tv.controls == []
    before, watched = ana.html, tv.html
    ana.press(offer.label)
    finish_prompts(gm)
    assert [offer.label in step.entry.label for step in gm.session.history.done] == [True]
    assert tv.html != watched
    assert gm.last("save", shelf=f"{game.key}-chases")["added"] == [gm.session.history.done[0].line]
    gm.press("Undo")
    assert "The GM has undone" in ana.text
    ana.press("Got it")
    assert (ana.html, tv.html) == (before, watched)
    assert {effect["kind"] for effect in ana.effects} <= {"announce"}
    assert not [name for name in gm.draft if "phones." in name]


@every_game
def test_a_player_rolls_real_dice_on_their_phone(game):
    state, person, offer = someone_up(game, rolling=True)
    gm = Gm(game, state)
    ana, tv = gm.seat("Ana", person), gm.seat("TV")
    ana.enter("Real dice", "yes")
    ana.press(offer.label)
    ana.press("Cancel")
    assert "is rolling" not in gm.text
    ana.press(offer.label)
    assert f"is rolling: {offer.label}" in gm.text
    box = next(key for key in ana.controls if key.startswith("field:")).removeprefix("field:")
    ana.enter(box, "lots")
    ana.press("Enter")
    tv._send("use", "Roll it for me")
    assert (gm.session.waiting, gm.session.history.position) == (False, 0)
    request = rolls_in(game.apply(state, offer.action, RandomDice(1)).events)[0]
    result = request.result
    ana.enter(box, f"={result}")
    ana.press("Enter")
    assert "Cancel" not in ana.controls
    finish_prompts(gm)
    rolls = rolls_in(gm.session.history.done[0].entry.events)
    assert (rolls[0].who, rolls[0].result, rolls[0].faces) == (request.who, result, ())


def test_a_result_that_the_rules_refuse_is_asked_for_again():
    state, person, offer = someone_up(persona.GAME, rolling=True)
    gm = Gm(persona.GAME, state)
    ana = gm.seat("Ana", person)
    ana.enter("Real dice", "yes")
    ana.press(offer.label)
    gm.press(next(key for key in gm.controls if key.endswith(f": {offer.label}")))
    dice = gm.session.attempt.obstacle.dice
    ana.enter(f"Your dice, or just the {dice.result_name}", "=0")
    ana.press("Enter")
    assert {"form:Enter", "Dismiss"} <= set(ana.controls)
    assert gm.session.attempt.answers == []


def test_the_gm_approves_or_declines_first():
    state, person, offer = someone_up(lattice.GAME)
    gm = Gm(lattice.GAME, state)
    ana = gm.seat("Ana", person)
    gm.press("Share")
    gm.enter("Approve each move first", "yes")
    for verdict, steps in (("Decline", 0), ("Allow", 1)):
        ana.press(offer.label)
        assert "waits for the GM" in ana.text
        assert gm.session.history.position == 0
        gm.press(f"{verdict} {state.find(person)[0].name}: {offer.label}")
        finish_prompts(gm)
        assert gm.session.history.position == steps
        assert "waits for the GM" not in ana.text
        assert f"The GM has declined “{offer.label}”." in ana.text
    ana.press("Got it")
    assert "declined" not in ana.text


def two_gunners():
    """An Action Phase with nothing hidden, and two passengers who can each shoot."""
    game = lattice.GAME
    start = max((s.start for s in game.scenarios.values()), key=lambda s: len(game.people(s)))
    shown = hiding.rebuilt(start, lambda each: {"hidden": False} if hasattr(each, "hidden") else {})
    state = game.apply(shown, game.next_action(shown), RandomDice(1)).state
    shots = {
        person: offer.label
        for person in game.up(state)
        for offer in game.choices(state, person)
        if offer.label.startswith("Shoot a tire") and not offer.refusal
    }
    gm = Gm(game, state)
    return gm, *((gm.seat(name, who), shots[who]) for name, who in zip("AB", shots, strict=False))


def roll(phone):
    phone.press("0 successes")


def test_one_players_real_dice_hold_up_nobody_else():
    gm, (ana, her_shot), (ben, his_shot) = two_gunners()
    for phone, shot in ((ana, her_shot), (ben, his_shot)):
        phone.enter("Real dice", "yes")
        phone.press(shot)
    ana.type_in("Your dice, or just the successes", "1 1")
    roll(ben)
    assert 'value="1 1"' in ana.html
    roll(ana)
    assert gm.session.history.position == 2
    gm.press("Undo")
    ana.press(her_shot)
    gm.press("Undo")
    assert f"“{her_shot}” was not played" in ana.text


def test_allowing_one_move_leaves_another_waiting_through_a_reload():
    gm, (ana, her_shot), (ben, his_shot) = two_gunners()
    gm.press("Share")
    gm.enter("Approve each move first", "yes")
    for phone, shot in ((ana, her_shot), (ben, his_shot)):
        phone.enter("Real dice", "yes")
        phone.press(shot)
    gm.press(next(key for key in gm.controls if key.startswith("Allow")))
    gm = gm.reloaded()
    ana, ben = Phone(gm, "A"), Phone(gm, "B")
    roll(ana)
    assert "waits for the GM" in ben.text
    gm.press(next(key for key in gm.controls if key.startswith("Allow")))
    roll(ben)
    assert gm.session.history.position == 2
    assert not gm.stored["head"]["unfinished"]


def test_a_declaration_and_the_dice_that_are_down_outlast_a_reload():
    game, gm = lattice.GAME, Gm(lattice.GAME)
    for name, person in zip("AB", game.declarers(gm.session.state), strict=True):
        gm.seat(name, person).enter("Real dice", "yes")
    gm.phones["A"].press("Roll")
    gm = gm.reloaded()
    ana, ben = Phone(gm, "A"), Phone(gm, "B")
    assert "You have declared Roll" in ana.text
    ben.press("Roll")
    next(each for each in (ana, ben) if "Roll it for me" in each.controls).press("3 total")
    was = gm.session.attempt
    now = gm.reloaded().session.attempt
    assert 3 in was.answers
    assert (json.dumps(now.answers), now.obstacle) == (json.dumps(was.answers), was.obstacle)


def test_a_hidden_guns_damage_dice_stay_with_the_gm():
    state = grid.GAME.scenarios["roadblock"].start
    truck = state.ride(state.person("sprocket"))
    near = replace(truck, x=state.vehicles[0].x - 4, y=state.vehicles[0].y)
    vehicles = [near if each is truck else each for each in state.vehicles]
    gm = Gm(grid.GAME, replace(state, vehicles=vehicles, turn="sprocket"))
    gm.session._dice = RandomDice(0)
    ana = gm.seat("A", "moth")
    ana.enter("Real dice", "yes")
    gm.press("Play the opposition")
    rolls = rolls_in(gm.session.history.done[0].entry.events)
    damage = {roll.why for roll in rolls} & {"Hull damage", "Condition damage"}
    assert damage
    assert not [why for why in damage if why in json.dumps(ana.received)]


def test_a_player_sees_their_own_roll_and_what_a_hit_buys():
    state, person, offer = someone_up(persona.GAME, rolling=True)
    name = state.creature(person).name
    rolls = (
        Roll(name, "Pistol", 7, "total", by=person),
        Roll("Truck", "hit location", 84, "total", by="truck", secret=True),
    )
    gm = Gm(persona.GAME, state)
    ana = gm.seat("Ana", person)
    gm.session.record(offer.label, Outcome(state, [Event("Bang.", rolls=(r,)) for r in rolls]))
    gm.press("Share")
    assert f"{name} Pistol" in ana.text
    assert "hit location" not in ana.text

    state, person, _ = someone_up(veil.GAME)
    ana = Gm(veil.GAME, state).seat("Ana", person)
    ana.press("Maneuvering Test")
    finish_prompts(ana.gm)
    assert "1 Hit. Speed becomes" in ana.text


def test_a_phone_that_wakes_finds_its_card_as_it_was():
    gm, (ana, _), _ = two_gunners()
    ana.enter("Aim at", [*gm.panel._phones._room.phones["A"]._card.aim.target.options][-1])
    gm.relay(kind="left", device="A")
    assert Phone(gm, "A").html == ana.html


def test_a_phone_simulates_its_teams_chance_until_the_table_moves_on(monkeypatch):
    monkeypatch.setattr(worth, "CHASES", 2)
    gm, (ana, _), (ben, his_shot) = two_gunners()
    ana.press("What do these do to our chance?")
    (job,), seen, heard = gm.simulations, ana.seen, len(ben.received)
    for batch in filter(None, job.work()):
        gm._take(gm.panel.deliver(job, batch))
    assert len(re.findall(r"Your side wins \d+% ±\d+", ana.text)) == 3
    assert (ana.seen, len(ben.received)) == (seen, heard)
    ben.press(his_shot)
    assert job.cancelled
    assert "Your side wins" not in ana.text


def test_a_stale_tap_and_another_seats_control_do_nothing():
    state, person, offer = someone_up(gallop.GAME)
    gm = Gm(gallop.GAME, state)
    ana, tv, stranger = gm.seat("Ana", person), gm.seat("TV"), Phone(gm, "stranger")
    seen = ana.seen
    ana.press(offer.label)
    gm.press("Undo")
    assert offer.label in ana.controls
    ana._send("use", offer.label, seen=seen)
    assert STALE in ana.text
    for other in (tv, stranger):
        other._send("use", offer.label)
        other._send("use", "Redo")
    assert gm.session.history.position == 0
    assert state.riders[0].name not in json.dumps(stranger.received)


def test_declarations_stay_secret_until_both_are_in():
    game, gm = lattice.GAME, Gm(lattice.GAME)
    quarry, pursuer = game.declarers(gm.session.state)
    ana, ben, tv = gm.seat("Ana", quarry), gm.seat("Ben", pursuer), gm.seat("TV")
    plain, *_, daring = (
        each
        for each in game.choices(gm.session.state, quarry)
        if not (each.refusal or each.action.forgo)
    )
    ana.press(plain.label)
    at_table = gm.html, ben.html, tv.html
    ana.press("Take it back")
    ana.press(daring.label)
    assert (gm.html, ben.html, tv.html) == at_table
    assert "has declared in secret" in gm.text
    ben.press(plain.label)
    finish_prompts(gm)
    assert daring.action.maneuver.label in gm.session.history.done[0].line
    gm.press("Undo")
    assert "declared in secret" not in gm.text
    ana.press(daring.label)
    gm.press("Roll Move Phase")
    finish_prompts(gm)
    assert daring.action.maneuver.label in gm.session.history.done[0].line


def test_a_change_to_a_secret_sends_phones_nothing():
    gm = Gm(lattice.GAME)
    state = gm.session.state
    ana = gm.seat("Ana", lattice.GAME.declarers(state)[0])
    heard = len(ana.received)
    hurt = tuple(
        replace(each, crew=tuple(replace(one, health=1) for one in each.crew))
        if each.hidden
        else each
        for each in state.vehicles
    )
    assert hurt != state.vehicles
    gm.session.record("Edit", Outcome(replace(state, vehicles=hurt), ()))
    gm.press("Share")
    assert len(ana.received) == heard


@four_games
def test_chases_that_differ_in_their_secrets_send_a_live_phone_the_same_bytes(game):
    def received(state):
        gm = Gm(game, state)
        players = [each.id for each in game.people(state) if each.player]
        ana, tv = gm.seat("Ana", players[0]), gm.seat("TV")
        ana.enter("Real dice", "yes")
        gm.panel.session.record("Edit", Outcome(replace(state, notes=f"{state.notes}!"), ()))
        gm.press("Share")
        gm.enter("Approve each move first", "yes")
        if offer := re.search(r'class="cl-offer">.*?data-on="([^"]+)"', ana.html):
            ana.press(unescape(offer[1]))
        return ana.received, tv.received

    plain, secretive = map(received, twins(game))
    assert plain == secretive


def test_seats_are_moved_removed_and_kept_for_the_next_chase():
    gm = Gm(gallop.GAME)
    start = gm.session.state
    first, second = start.riders[:2]
    ana, ben = gm.seat("Ana", second.id), gm.seat("Ben")
    Phone(gm, "late").press("Just watch")
    gm.press("Share")
    gm.enter("Seat of Ana", first.name)
    assert f"Spur {first.name}" in ana.controls
    gm.press("Remove Ben")
    code = gm.door["code"]
    assert f'href="http://127.0.0.1:8867/#{code}"' in gm.html
    gm.press("New code")
    gm.press("Stop the old code")
    assert [*gm.door["ranks"]] == [ana.device] != [ben.device]
    assert gm.door["code"] != code
    assert "asks for a seat" not in gm.text
    riders = replace(first, id="new"), replace(second, id=first.id)
    horses = [replace(h, crew=(r,)) for h, r in zip(start.horses, riders, strict=True)]
    gm.begin(replace(start, horses=horses))
    assert gm.stored["head"]["guests"]["Ana"]["person"] == "new"
    assert gm.door["code"] not in backup.dumps([{**gm.stored, "updated": 0, "parts": []}])

    other_tab = Gm(gallop.GAME, stored=gm.stored)
    assert other_tab.link is None
    other_tab.press("Share")
    other_tab.press("Share this table")
    assert other_tab.door == gm.door
    assert f"Spur {first.name}" in Phone(other_tab, "Ana").controls


def test_the_code_may_lead_to_a_tunnel():
    gm = Gm(gallop.GAME)
    gm.press("Share")
    gm.enter("Address that players use", "javascript://alert(1)")
    gm.press("Use this address")
    assert "is not a web address" in gm.text
    gm.enter("Address that players use", " HTTPS://table.example.org/chase#old ")
    gm.press("Use this address")
    assert f'href="https://table.example.org/chase/#{gm.door["code"]}"' in gm.html


def test_the_table_knows_only_so_many_devices():
    gm = Gm(gallop.GAME)
    for number in range(MOST_GUESTS + 1):
        phone = Phone(gm, str(number))
        phone.press("Just watch")
    assert "Ask the GM to remove one" in phone.text
    assert len(gm.stored["head"]["guests"]) == MOST_GUESTS
