"""Whether a review finds real blunders, blames no sound choice, and comes soon enough."""

import re
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import mean
from time import perf_counter

import chaselib
from benchmarks.harness import Result
from benchmarks.lookahead import confirmed, decisions, pure_duels, some_decisions
from chaselib.core import History, review
from chaselib.core.analysis.judging import Decision, judged
from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.simulation import dice_for
from chaselib.core.analysis.weighing import ROUNDS, weigh
from chaselib.core.gm.choices import allowed

BLUNDER = 0.1
PLANTED = 15
"""In each game."""
_TRIED = 400


def _planted(key):
    """Random choices that cost a blunder's worth on other dice, and whether each is found."""
    game, rng, found = chaselib.game(key), Random(key), []
    for state, person in some_decisions(game, _TRIED, seed=1):
        pick = game.advice(state, person)
        offers = allowed(game, state, person)
        ours = next((each for each in offers if each.action == pick), None)
        slip = rng.choice([each for each in offers if each is not ours])
        pair = game, state, person, slip.action, pick
        if ours and confirmed(*pair, 30).share >= BLUNDER <= confirmed(*pair, 500).share:
            decision = Decision(0, 0, person, "", "", slip, ours)
            found.append(finished(judged(game, state, decision)).is_mistake)
        if len(found) == PLANTED:
            break
    name = f"{game.name}: of {len(found)} planted blunders, missed"
    return [Result(name, 100 - 100 * mean(found), "%", 10)]


def _by_our_tactics(game, start, number):
    history, dice = History(start), dice_for(number)
    while not game.verdict(history.state) and game.round(history.state) <= ROUNDS:
        action = game.next_action(history.state)
        history.record("", game.apply(history.state, action, dice), action=action)
    return history


def _blamed(key, starts):
    game = chaselib.game(key)
    histories = [_by_our_tactics(game, start, n) for n, start in enumerate(starts)]
    sides = ("quarry", "pursuer")
    blamed = [bool(review(game, each, sides[n % 2]).mistakes) for n, each in enumerate(histories)]
    name = f"{game.name}: of {len(blamed)} chases by our tactics, blamed"
    return [Result(name, 100 * mean(blamed), "%", 10)]


def _against_the_solver():
    """The simulated cost of each declaration in a duel's first Turn, beside the exact one."""
    game, errors, covered = chaselib.game("lattice"), [], []
    for start in pure_duels():
        state, person = next(decisions(game, start, 0))
        worths, pick = finished(game.solved(state, person)), game.advice(state, person)
        for choice in worths.keys() - {pick}:
            cost, margin = finished(weigh(game, state, person, choice, pick))
            errors.append(abs(cost - (worths[pick] - worths[choice])))
            covered.append(errors[-1] <= margin)
    name = f"Iron Lattice: {len(errors)} simulated costs against the solver's"
    return [
        Result(f"{name}, mean error", 100 * mean(errors), "points"),
        Result(f"{name}, outside their margin", 100 - 100 * mean(covered), "%"),
    ]


def _on_the_site(bench):
    """A whole crew that does nothing is judged at every step, so this is a slow case."""
    with bench.reader("site") as book:
        book.open("lattice/play")
        panel = book.panel("lattice-practice")
        panel.get_by_label("Scenario").select_option("The rolling hijack")
        book.press(panel, "Give chase")
        panel.get_by_label("Your seat").select_option("Everyone on your side")
        book.press(panel, "Start chase")
        idle = re.compile("^(Do nothing|Done for this Turn|Roll|Lose the roll)$")
        while not panel.get_by_role("button", name="Play again").count():
            panel.get_by_role("button", name=idle).first.click()
            book.idle()
        start, turns = perf_counter(), panel.locator(".cl-seat-head .cl-detail").first.inner_text()
        panel.locator(".cl-review :is(.cl-card, .cl-verdict)").first.wait_for(timeout=120_000)
        yield Result("Site: a review's first finding", perf_counter() - start, "s", 3)
        panel.locator(".cl-review .cl-verdict").wait_for(timeout=120_000)
        yield Result(f"Site: the whole review, to {turns}", perf_counter() - start, "s", 20)


def measure(bench):
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(_against_the_solver)]
        for key in chaselib.GAMES:
            starts = [each.start for each in chaselib.game(key).scenarios.values()][:3] * 2
            duels = [*pure_duels()] if key == "lattice" else []
            jobs += [pool.submit(_planted, key), pool.submit(_blamed, key, starts + duels)]
        for job in jobs:
            yield from job.result()
    yield from _on_the_site(bench)
