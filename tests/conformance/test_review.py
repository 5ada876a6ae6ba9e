"""Going back over a chase: what is remembered, what is blamed, and what is put down to luck."""

import json
from dataclasses import replace

import pytest

import chaselib
import chasewidgets
from chaselib import core
from chaselib.core.analysis.judging import Decision
from chaselib.core.analysis.reviewing import Review
from chaselib.core.analysis.simulation import Estimate
from chaselib.core.gm import solo
from chaselib.core.gm.choices import allowed
from chaselib.core.gm.puzzles import posed
from chaselib.lattice import actions as act
from chaselib.lattice.samples.staging import pure_duel
from tests.conformance.test_secrets import four_games
from tests.support.pages import Pages, end_chase

LATTICE = chaselib.game("lattice")


def blundered(game, dice=1):
    """A chase of one step, in which a puzzle was answered wrongly."""
    puzzle = list(game.puzzles.values())[-1 if game.key != "persona" else 0]
    state, (answer, wrong, *_) = posed(game, puzzle)
    history = core.History(state)
    history.record(
        "Slip", game.apply(state, wrong.action, core.RandomDice(dice)), action=wrong.action
    )
    side = next(each.side for each in game.people(state) if each.id == puzzle.person)
    return history, side, answer


@four_games
def test_a_blunder_is_found_in_a_saved_chase_with_what_was_better_and_why(game):
    history, side, answer = blundered(game)
    review = core.review(game, core.loads(core.dumps(history), game.state_type), side)
    (row,), (mistake,) = review.rows(), review.mistakes
    assert row["cost"] > row["margin"] > 0
    assert mistake.other.label == row["against"] == answer.label
    assert mistake.why
    assert review.swings[0].yours == -row["cost"]


def test_a_choice_is_judged_the_same_however_its_dice_fell(brief_reviews):
    game = chaselib.game("veil")
    played = [blundered(game, dice) for dice in range(4)]
    assert len({history.state for history, *_ in played}) > 1
    assert len({repr(core.review(game, h, side).rows()) for h, side, _ in played}) == 1


@four_games
def test_our_own_tactics_are_not_blamed(game, brief_reviews):
    history, dice = core.History(next(iter(game.scenarios.values())).start), core.RandomDice(2)
    while not game.verdict(history.state) and game.round(history.state) < 3:
        action = game.next_action(history.state)
        history.record("", game.apply(history.state, action, dice), action=action)
    for side in ("quarry", "pursuer"):
        review = core.review(game, history, side)
        assert review.rows()
        assert not review.mistakes


def test_the_solver_judges_a_duel_that_it_covers(brief_reviews):
    start = pure_duel("distant", 3, 3)
    history, slip = core.History(start), act.MovePhase(act.Declaration("evasive-routing"))
    history.record("", LATTICE.apply(start, slip, core.RandomDice(0)), action=slip)
    (mistake,) = core.review(LATTICE, history).mistakes
    assert (mistake.margin, mistake.other.action) == (0, act.ROLL)
    assert mistake.cost > 0.05
    assert core.review(LATTICE, history, "pursuer").swings[0].theirs == mistake.cost


@pytest.mark.parametrize("held", ["", '["Gone",{}]', '["Shoot",{"gun":1}]', "[", "7"])
def test_a_save_that_remembers_no_choice_of_today_still_gets_its_chart(held, brief_reviews):
    history, side, _ = blundered(LATTICE)
    document = json.loads(core.dumps(history))
    document["steps"][0]["action"] = held
    review = core.review(LATTICE, core.loads(json.dumps(document), LATTICE.state_type), side)
    assert (review.rows(), len(review.swings)) == ([], 1)
    assert "No choice is recorded" in review.verdict
    assert [each.name for each in chasewidgets.plot(review).data][-1] == "Your chance"


@pytest.mark.parametrize(
    ("chance", "cost", "theirs", "result", "says"),
    [
        (60, 0.4, 0, 0, "lost by play"),
        (60, 0.15, 0, 0, "lost by luck"),
        (60, 0.04, 0, 0, "made no clear mistake"),
        (60, 0.3, 0, 1, "won by luck"),
        (70, 0, 0, 1, "won by play"),
        (20, 0, 0, 1, "sound play and good luck"),
        (20, 0, 0.5, 1, "won by their mistakes"),
    ],
)
def test_the_verdict_tells_play_from_luck(chance, cost, theirs, result, says):
    ours = Decision(1, 1, "a", "A", "quarry", None, None, cost, margin=0.05)
    review = Review("quarry", result=result, chances=((1, Estimate(chance, 100)),))
    review = replace(review, decisions=(ours,), theirs=(replace(ours, cost=theirs),))
    assert says in review.verdict
    (swing,) = review.swings
    assert swing.chance.share + swing.yours + swing.theirs + swing.dice == pytest.approx(result)


def test_a_draw_is_not_called_a_loss(brief_reviews):
    history, ending = core.History(pure_duel("far", 1, 1)), LATTICE.end("They talk it out.", None)
    history.record("End", LATTICE.apply(history.state, ending, core.RandomDice()), action=ending)
    assert core.review(LATTICE, history).verdict.startswith("You missed the win")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("lattice", core.History(pure_duel("far", 1, 1))), "chaselib.game"),
        ((LATTICE, pure_duel("far", 1, 1)), "history"),
        ((chaselib.game("grid"), core.History(pure_duel("far", 1, 1))), "chase"),
        ((LATTICE, core.History(pure_duel("far", 1, 1)), "cops"), "side"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(core.InputError, match=cause):
        core.review(*arguments)


def test_the_table_reviews_on_request_and_a_retry_leaves_its_chase_alone():
    game = chaselib.game("veil")
    history, _, answer = blundered(game)
    table = Pages(game).table()
    table.panel.begin(history)
    end_chase(table)
    saved = core.dumps(history)
    table.press("Review")
    table.press(next(key for key in table.controls if key.startswith("Try it again")))
    assert "Our answer" not in table.text
    assert {o.label for o in allowed(game, history.start, "sable")} >= {answer.label}
    table.press(answer.label)
    assert "That is the best choice" in table.text
    table.press("Play on from here")
    retried = table.panel._reviewer.retry._solo.session.state
    assert solo.choosers(game, retried) or game.verdict(retried)
    table.press("Back to the review")
    assert core.dumps(table.panel.session.history) == saved
