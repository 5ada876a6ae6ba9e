"""Secrets follow ids, whatever anything is called. Only typed words have names sought in them."""

from dataclasses import replace
from unittest import mock

import pytest

from chaselib import lattice, veil
from chaselib.core import History, Outcome, RandomDice
from chaselib.core.events import Event
from chaselib.core.gm import hiding
from chaselib.core.gm.secrecy import sight
from chaselib.core.text.mentions import names_any
from chaselib.lattice import actions as act
from chaselib.veil import actions as do
from tests.conformance.player import every_game, wander
from tests.conformance.test_secrets import (
    four_games,
    opposition,
    played,
    published,
    screened,
    sent,
    started,
)
from tests.veil.table import car, road


def changed(state, key, **fields):
    return hiding.rebuilt(state, lambda each: fields if vars(each).get("id") == key else {})


@pytest.mark.parametrize(
    ("text", "is_named"),
    [
        ("They lose the black kite.", True),
        ("BLACK  KITE’s engine dies.", True),
        ("Black Kite 2 gives up.", False),
        ("Black Kites circle.", False),
    ],
)
def test_typed_words_name_someone_in_any_case(text, is_named):
    assert names_any(text, ["Black Kite"], ["Black Kite 2"]) is is_named


@every_game
def test_no_mention_is_left_in_anything_that_is_shown(game):
    for seed in range(3):
        for state, _, outcome in wander(game, seed, 25, lawless=True):
            offers = [game.offers(state), *(game.choices(state, key) for key in game.up(state))]
            assert "\\ufdd0" not in ascii((outcome, offers))


@four_games
def test_players_have_a_view_whoever_is_unseen_and_whatever_they_did(game):
    for seed in range(3):
        for state, _, _ in wander(game, seed, 20, lawless=True):
            for key, name in hiding.names_in(game, state).items():
                lurking = hiding.marked(state, {(key, "unseen")})
                seen = hiding.names_in(game, game.public(lurking))
                assert (seen.get(key) != name) == (key in hiding.out_of_sight(game, lurking))


def test_an_unseen_guard_can_assist():
    game = lattice.GAME
    state = changed(game.scenarios["highway-convoy"].start, "sedan", unseen=True)
    state = game.apply(state, act.MovePhase(), RandomDice(0)).state
    assist = game.apply(state, act.Assist("sedan.guard"), RandomDice(0), override=True)
    assert "Security sedan" not in sent(game, played(state, assist))


@four_games
@pytest.mark.parametrize("name", ["Contact", "to", "damage", "rolls"])
def test_what_the_unseen_are_called_changes_no_news(game, name):
    def news(name):
        state = screened(game)
        lurker = next(p for p in game.people(state) if p.aboard == opposition(game, state)[-1].id)
        history = History(changed(state, lurker.id, name=name, unseen=True))
        for seed in range(8):
            if not game.verdict(state := history.state):
                history.record("Step", game.apply(state, game.next_action(state), RandomDice(seed)))
                yield sight(game, history).news

    assert [*news(name)] == [*news("Black Kite")]


def test_the_dice_of_a_collision_are_closed():
    table = road(car("a"), car("b", hidden=True))
    crash = veil.apply(table.chase, do.Collide("a", 3, "b"), RandomDice(0), override=True)
    assert "Collision" in [roll.why for event in crash.events for roll in event.rolls]
    (news,) = sight(veil.GAME, played(table.chase, crash)).news
    assert "Collision" not in [roll.why for event in news for roll in event.rolls]


def test_no_distance_is_counted_from_an_unseen_reference_vehicle():
    def seen(ahead):
        cars = car("a", unseen=True), car("b", -ahead), car("c", -ahead - 1), car("d", 1 - ahead)
        return veil.GAME.public(veil.Chase(cars, reference_id="a"))

    assert seen(2) == seen(4)


@four_games
def test_the_news_names_no_hidden_weapon(game):
    def armed(each):
        is_secret = getattr(each, "hidden", False) or not getattr(each, "player", True)
        held = getattr(each, "weapons", ()) if is_secret else ()
        return {"weapons": tuple(replace(one, name="Zapper") for one in held)} if held else {}

    history = History(hiding.rebuilt(screened(game), armed))
    for seed in range(40):
        if not game.verdict(state := history.state):
            history.record("Step", game.apply(state, game.next_action(state), RandomDice(seed)))
            assert "Zapper" not in repr(sight(game, history))
    assert game.key not in ("veil", "persona") or "Zapper" in repr([s.entry for s in history.done])


@four_games
def test_undoing_a_later_move_reveals_nothing_either(game):
    page = started(game)
    session = page.panel.session
    lurker = opposition(game, session.state)[-1]
    hid = changed(session.state, lurker.id, unseen=True)
    session.record("Edit", Outcome(hid, (Event("The GM changed a value.", kind="override"),)))
    page.press("Undo")
    session.record("Move", Outcome(session.state, (Event("A player acts."),)))
    page.press("Undo")
    assert lurker.name not in published(page)[-1]["html"]
    assert lurker.name not in repr(sight(game, session.history))


@four_games
def test_the_table_carries_on_if_the_players_view_fails(game):
    page = started(game)
    session = page.panel.session
    with mock.patch.object(game, "public", side_effect=KeyError("sedan")):
        session.act("Play", game.next_action(session.state))
        replies = [page.panel.dispatch({"kind": "use", "key": "Chases", "value": ""})]
        for effect in (each for each in replies[0]["effects"] if each["kind"] == "later"):
            replies.append(page.panel.dispatch({"kind": "answer", "key": effect["reply"]}))
    assert "view has failed" in replies[0]["html"]
    assert 'data-on="Export' in replies[0]["html"]
    assert "cannot be shown just now" in repr([each["effects"] for each in replies])
