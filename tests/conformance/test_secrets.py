"""Two chases that differ only in their secrets send players the same bytes."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from functools import cache

import pytest

import chaselib
from chaselib.core import History, InputError, RandomDice, Refusal, ScriptedDice
from chaselib.core.dice import NeedsAnswer, Request
from chaselib.core.events import Event, Outcome
from chaselib.core.gm import hiding
from chaselib.core.gm.beats import READ_ALOUD
from chaselib.core.gm.edits import edit
from chaselib.core.gm.secrecy import SECRET_ODDS, PlayerKnowledge, askable, hidden_in, sight
from chaselib.core.records.shapes import fields_of
from chaselib.core.storage import saves
from chaselib.core.text.mentions import concerning
from chaselib.lattice import actions as act
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.state.people import Attribute, Severity
from chasewidgets.features.seat.big_screen import big_screen
from chasewidgets.features.seat.card import seat_card
from chasewidgets.features.seat.view_link import ViewLink, file_format
from chasewidgets.features.table.panel import Table
from chasewidgets.ui.markup import render
from chasewidgets.veil.board.overview import board
from tests.conformance.player import own
from tests.conformance.test_play import secrets
from tests.support.driver import Driver

four_games = pytest.mark.parametrize(
    "game", [*map(chaselib.game, chaselib.GAMES)], ids=chaselib.GAMES
)
# Anyone can see whether a shot lands, though a hidden stat decides it.
VERDICTS = re.compile(r"\b(hits|misses|passes|fails|hurt|unharmed|works|wins|tie)\b")
# How each board marks whoever is up. Iron Lattice's marks nobody.
IS_UP = re.compile("data-up|aria-current|▶")


def sent(game, history):
    """All that any player is sent: the big screen, the link, and each player's card."""
    seen = sight(game, history)
    players = [each.id for each in game.people(seen.state) if each.player]
    cards = [seat_card(game, person).view(seen) for person in players]
    return render([big_screen(game, seen), cards]).html + file_format(game).pack(seen.state)


def opposition(game, state):
    ours = {each.aboard for each in game.people(state) if each.player}
    return [each for each in game.vehicles(state) if each.id not in ours]


def screened(game):
    """The sample with the most opponents, all of them hidden."""
    starts = (scenario.start for scenario in game.scenarios.values())
    state = max(starts, key=lambda state: len(opposition(game, state)))
    while not (game.up(state) or game.declarers(state)):
        state = game.apply(state, game.next_action(state), RandomDice(0)).state
    return hiding.marked(state, {(each.id, "hidden") for each in opposition(game, state)})


@cache
def twins(game):
    """Every hidden number that can change unseen does, and there are beats and notes."""
    state = start = screened(game)
    visible, public = set(own(game, "VISIBLE", ())), game.public(state)
    for slot in secrets(game, state):
        if not visible & set(slot.path):
            with suppress(InputError):
                other = edit(state, {slot.path: slot.value + 1}).state
                state = other if game.public(other) == public else state
    beat = fields_of(type(state))["beats"].item.base
    assert state != start
    trap = beat("Ambush", read_aloud="A trap!")
    return start, replace(state, beats=(trap,), notes="The spy is Jo.")


def played(state, *steps):
    history = History(state)
    for outcome in steps:
        history.record("A step", outcome)
    return history


class Echo(RandomDice):
    """Gives a second chase the results that a first one had."""

    def __init__(self, seed):
        super().__init__(seed)
        self.answers = []

    def roll(self, request):
        roll = super().roll(request)
        self.answers.append(roll.result)
        return request.settle(roll.result)

    def choose(self, question):
        self.answers.append(question.options[0])
        return question.options[0]


@four_games
def test_play_tells_nothing_of_the_secrets(game):
    """Play starts again whenever a secret has had an effect that anyone could see."""
    pair, compared = twins(game), 0
    for seed in range(16):
        (state, other), pair = pair, twins(game)
        action, dice = game.next_action(state), Echo(seed)
        ours = game.apply(state, action, dice)
        with suppress(InputError, Refusal, NeedsAnswer):
            theirs = game.apply(other, action, ScriptedDice(*dice.answers))
            looks = [
                (game.public(each.state), [VERDICTS.findall(e.text) for e in each.events])
                for each in (ours, theirs)
            ]
            if looks[0] == looks[1]:
                assert sent(game, played(other, theirs)) == sent(game, played(state, ours))
                compared += 1
                pair = pair if game.verdict(ours.state) else (ours.state, theirs.state)
    assert compared >= 8


@four_games
def test_whoever_is_unseen_leaves_no_trace(game):
    state = screened(game)
    lurker = opposition(game, state)[-1]
    crew = [each for each in game.people(state) if each.aboard == lurker.id]
    state = hiding.marked(state, {(lurker.id, "unseen")})
    history = History(state)
    for seed in range(12):
        if not game.verdict(history.state):
            action = game.next_action(history.state)
            history.record("A step", game.apply(history.state, action, RandomDice(seed)))
            seen = sight(game, history)
            shown = repr(seen) + sent(game, history)
            aboard = [each for each in game.people(history.state) if each.aboard == lurker.id]
            assert not [each for each in (lurker, *aboard) if each.name in shown]
    assert lurker.id not in {each.id for each in game.vehicles(game.public(state))}
    player = next(each for each in game.people(state) if each.player)
    dodge = Request(
        player.name, f"Dodge {concerning(crew[0].id)}{crew[0].name}", None, by=player.id
    )
    assert crew[0].name not in askable(game, state, dodge, player.id).why


@four_games
def test_nobody_is_told_to_take_the_turn_of_someone_unseen(game):
    state = screened(game)
    state = hiding.marked(state, {(each.id, "unseen") for each in opposition(game, state)})
    lurking = 0
    for seed in range(30):
        if game.verdict(state):
            break
        seen, up = sight(game, History(state)), game.up(state)
        if up and up[0] not in hiding.names_in(game, seen.state):
            lurking += 1
            screen = render(big_screen(game, seen)).html
            assert "Over to the GM" in screen
            assert not IS_UP.search(screen)
            for person in game.up(seen.state)[:1]:
                card = render(seat_card(game, person).view(seen))
                assert "Your turn" not in card.html
                assert person in up or not card.handlers
                assert "Copy a link" not in render(ViewLink(None, game).view(seen)).html
        elif up:
            assert not seen.offstage
            assert game.key == "lattice" or IS_UP.search(render(big_screen(game, seen)).html)
        state = game.apply(state, game.next_action(state), RandomDice(seed)).state
    assert lurking


@four_games
def test_an_ending_names_nobody_unseen(game):
    state = screened(game)
    lurker = opposition(game, state)[-1]
    state = hiding.marked(state, {(lurker.id, "unseen")})
    driver = next(each for each in game.people(state) if each.aboard == lurker.id)
    for name in (lurker.name, driver.name, "Nobody"):
        reason = f"{name} blocks the road."
        history = played(state, game.apply(state, game.end(reason, "pursuer"), ScriptedDice()))
        seen = sight(game, history)
        verdict = game.verdict(seen.state)
        assert (verdict.winner, verdict.confirmed) == ("pursuer", True)
        if name == "Nobody":
            assert verdict.reason == reason
        else:
            assert name not in repr(seen) + sent(game, history)


@four_games
@pytest.mark.parametrize("steps", ["end rename", "remove wait end", "rename wait end"])
def test_whoever_leaves_unseen_is_never_named(game, steps):
    def sent_at_each_step(name):
        state = screened(game)
        key = opposition(game, state)[-1].id

        def changed(state, **fields):
            return hiding.rebuilt(state, lambda it: fields if vars(it).get("id") == key else {})

        history = played(state, Outcome(changed(state, name=name, unseen=True), ()))
        for step in steps.split():
            state, told = history.state, (Event(f"{name} is far behind."),)
            if step == "end":
                outcome = game.apply(state, game.end(f"{name} wins.", "pursuer"), ScriptedDice())
            elif step == "remove":
                outcome = Outcome(hiding.in_sight(game, state), told)
            else:
                outcome = Outcome(changed(state, name="Spare") if step == "rename" else state, told)
            history.record("A step", outcome)
            yield sent(game, history)
        assert game.verdict(sight(game, history).state).winner == "pursuer"

    assert list(sent_at_each_step("Black Kite")) == list(sent_at_each_step("Old Faithful"))


@pytest.mark.parametrize(("flag", "words"), [("hidden", "Stats hidden"), ("unseen", "Unseen by")])
def test_the_gm_sees_which_of_a_veil_crew_are_kept_back(flag, words):
    game = chaselib.game("veil")
    state = screened(game)
    person = next(each for each in game.people(state) if not each.player)
    mark = re.compile(f"<bdi>{person.name}</bdi><small>[^<]*</small><[^>]*>{words}")
    assert not mark.search(render(board(state)).html)
    state = hiding.marked(state, {(person.id, flag)})
    assert mark.search(render(board(state)).html)
    assert not mark.search(sent(game, History(state)))


def test_what_each_side_wants_stays_with_the_gm():
    game = chaselib.game("veil")
    state, other = (replace(screened(game), goals=text) for text in ("", "Take Jo alive."))
    assert sent(game, History(state)) == sent(game, History(other))


@four_games
def test_a_chase_goes_on_with_every_opponent_unseen(game):
    state = screened(game)
    state = game.apply(state, game.next_action(state), RandomDice(1)).state
    state = hiding.marked(state, {(each.id, "unseen") for each in opposition(game, state)})
    assert game.verdict(game.public(state)) is None
    assert "cl-tv" in sent(game, History(state))


@four_games
def test_the_gms_own_steps_are_not_news(game):
    state = screened(game)
    aloud = Outcome(state, (Event("Sirens <b>wail</b>.", topic=READ_ALOUD),))
    private = Event("Played them.", topic="summary"), Event("A twist.", kind="prompt")
    busy = played(state, aloud, *[Outcome(state, private)] * 6, Outcome(state, ()))
    assert sent(game, busy) == sent(game, played(state, aloud))
    assert "Sirens &lt;b&gt;wail&lt;/b&gt;." in sent(game, busy)


@four_games
def test_no_odds_are_made_up_from_a_stand_in(game):
    """Whatever figure a card does show is the true one."""
    state, secret, true = screened(game), 0, 0
    for seed in range(14):
        state = twins(game)[1] if game.verdict(state) or not seed else state
        public = game.public(state)
        for person in (each.id for each in game.people(state) if each.player):
            real = {offer.action: offer for offer in game.choices(state, person)}
            for offer in game.choices(public, person):
                shown, truth = (
                    PlayerKnowledge(game, public, person).honest(offer),
                    real.get(offer.action),
                )
                if not truth:
                    continue
                assert truth.terms.startswith(shown.terms)
                if shown.effect == SECRET_ODDS:
                    secret += not shown.prospects
                else:
                    assert (shown.prospects, shown.effect) == (truth.prospects, truth.effect)
                    true += bool(shown.prospects)
        state = game.apply(state, game.next_action(state), RandomDice(seed)).state
    assert secret
    assert true


def test_the_news_keeps_a_condition_and_a_chassis_secret():
    game = chaselib.game("lattice")
    state = screened(game)
    foe = state.vehicle(opposition(game, state)[0].id)
    foe = replace(foe, build=replace(foe.build, mods=(Mod.SONG_SMITHED,)))
    state = replace(state, vehicles=[foe if v.id == foe.id else v for v in state.vehicles])
    history = History(state)
    for action in (
        act.Afflict(foe.driver.id, Attribute.BODY, Severity.MINOR),
        act.Damage(foe.id, 10, collision=True),
    ):
        history.record("A step", game.apply(history.state, action, RandomDice(0)))
    told = " ".join(event.text for step in history.done for event in step.entry.events)
    assert "Minor Body Condition" in told
    assert "absorbs" in told
    assert [[e.text for e in step] for step in sight(game, history).news] == [
        [f"{foe.name} is hit.", f"{foe.name}: Tire Blown."]
    ]


@four_games
def test_news_from_a_first_release_save_waits_until_nothing_is_hidden(game):
    def reopened(state):
        text = saves.dumps(played(state, *[Outcome(state, (Event("It has 7 left."),))] * 2))
        old = saves.loads(json.dumps(json.loads(text) | {"version": 1}), game.state_type)
        return saves.loads(saves.dumps(old), game.state_type)

    history = reopened(screened(game))
    assert not sight(game, history).news
    history.undo()
    history.record("A step", Outcome(history.state, (Event("It swerves."),)))
    assert sight(game, history).news == ((Event("It swerves."),),)
    plain = hiding.rebuilt(
        history.state, lambda each: {"hidden": False} if hasattr(each, "hidden") else {}
    )
    assert len(sight(game, reopened(plain)).news) == 2


def test_a_boarder_keeps_their_own_secrecy():
    game = chaselib.game("lattice")
    state = screened(game)
    ours, theirs = (
        next(v for v in state.vehicles if v.hidden is h and v.crew[1:]) for h in (False, True)
    )
    for person, target in ((theirs.crew[1], ours), (ours.crew[1], theirs)):
        board = act.Board(person.id, target.id)
        after = game.apply(state, board, ScriptedDice(3, 3, 3), override=True).state
        seen, aboard = game.public(after).find(person.id)
        assert (aboard.id, seen.hidden) == (target.id, not person.player)


def started(game):
    page = Driver(Table(game))
    page.press("Start chase")
    return page


def published(page):
    saves = [e for e in page.effects if e["kind"] == "save" and e["shelf"].endswith("-players")]
    return [each["head"] for each in saves]


@four_games
def test_undoing_the_step_that_hid_it_reveals_nothing(game):
    page = started(game)
    session = page.panel.session
    ride = next(each for each in game.vehicles(session.state) if not each.hidden)
    hid = hiding.marked(session.state, {(ride.id, "hidden")})
    session.record("Edit", Outcome(hid, (Event("The GM changed a value.", kind="override"),)))
    page.press("Odds")
    hidden = published(page)[-1]
    page.press("Undo")
    assert published(page)[-1] == hidden != published(page)[0]
    assert f"stays hidden from the players: {ride.name}" in page.text
    page.press("Reveal")
    assert published(page)[-1] == published(page)[0]

    session.record("Edit", Outcome(hid, (Event("The GM changed a value.", kind="override"),)))
    session.undo()
    session.act("Play on", game.next_action(session.state))
    assert ride.id in hidden_in(sight(game, session.history).state)


def test_a_second_tab_takes_the_players_screen_only_when_asked():
    game = chaselib.game("grid")
    first, second = started(game), Driver(Table(game))
    second.answer(
        second.last("load", shelf="grid-players")["reply"], {"head": published(first)[-1]}
    )
    second.enter("Name", "Next week")
    second.press("Start chase")
    assert not published(second)
    second.press("Player view")
    assert "Next week" in published(second)[-1]["html"]
    for name in ("Chases", "New chase", "Start chase"):
        first.press(name)
    assert len({head["chase"] for head in published(first)}) == 2


@pytest.mark.parametrize(("tab", "follows"), [("the GM's", True), ("a duplicate", False)])
def test_the_players_screen_stays_with_its_tab_through_a_reload(tab, follows):
    first, later = (Driver(Table(chaselib.game("grid"))) for _ in "ab")
    first.panel.tab, later.panel.tab = "the GM's", tab
    first.press("Start chase")
    later.answer(later.last("load", shelf="grid-players")["reply"], {"head": published(first)[-1]})
    later.press("Start chase")
    assert bool(published(later)) == follows
