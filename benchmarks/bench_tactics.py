"""How well our tactics play, and whether the samples and the improviser give a contest."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import mean

import chaselib
from benchmarks.habits import best_habits
from benchmarks.harness import Result
from benchmarks.lookahead import (
    decisions,
    gain_by_lookahead,
    has_two_sides,
    pure_duels,
    some_decisions,
)
from benchmarks.parties import improvised
from chaselib.core import simulate
from chaselib.core.analysis import difficulty, playtest
from chaselib.core.analysis.pauses import finished

CHASES = 500
CHECKING = 1500
POSITIONS = 16
IMPROVISED = range(920, 922)
"""Each game's seeds. Move them on whenever the tactics have been tuned with these in view."""


def _habit(title, game, start):
    best = best_habits(game, start)[0]
    name = f"{title}: best habit ({best.habit.label}, ±{100 * best.gain.margin:.0f})"
    return Result(name, 100 * best.gain.share, "points", 5)


def _sample(key, name, is_prepared):
    game = chaselib.game(key)
    sample = (game.beat_rules.samples if is_prepared else game.scenarios)[name]
    if not has_two_sides(game, sample.start):
        return []
    title = f"{game.name}, {sample.name}"
    played = simulate(game, sample.start, playtest.ROUNDS if is_prepared else 10, CHASES, seed=3)
    weaker = min(played.escaped.share, played.caught.share)
    return [
        Result(f"{title}: not won by the weaker side", 100 * (1 - weaker), "%", 80),
        Result(f"{title}: undecided", 100 * played.undecided.share, "%", 10),
        *([] if is_prepared else [_habit(title, game, sample.start)]),
    ]


def _improvised(key, number):
    game, rng = chaselib.game(key), Random(f"{key} {number}")
    side, wanted = ("quarry", "pursuer")[number % 2], playtest.DIFFICULTIES["Fair"]
    *_, found = difficulty.balance(game, improvised(game, side, rng), wanted)
    wins = simulate(game, found.state, playtest.ROUNDS, CHECKING, seed=3).won_by(side).share
    title = f"{game.name}, improvised for the {side}"
    miss = Result(f"{title}: miss", 100 * abs(wins - wanted), "points", 7)
    return [miss, _habit(title, game, found.state)]


def _lookahead(key):
    game = chaselib.game(key)
    gains = [100 * gain_by_lookahead(game, *each) for each in some_decisions(game, POSITIONS)]
    title = f"{game.name}: lookahead's gain at {POSITIONS} decisions"
    return [
        Result(f"{title}, mean", mean(gains), "points"),
        Result(f"{title}, most", max(gains), "points"),
    ]


def _solver_gap():
    """What our declarations lose to the solver's, added up over each side of a chase."""
    game, lost = chaselib.game("lattice"), []
    for number, start in enumerate(pure_duels()):
        totals = Counter()
        for state, person in decisions(game, start, number):
            if work := game.solved(state, person):
                worths = finished(work)
                totals[person] += max(worths.values()) - worths[game.advice(state, person)]
        lost += [100 * each for each in totals.values()]
    title = f"Iron Lattice: the gap to the solver over {len(lost) // 2} duels"
    return [
        Result(f"{title}, mean", mean(lost), "points"),
        Result(f"{title}, most", max(lost), "points"),
    ]


def measure(bench):
    with ProcessPoolExecutor() as pool:
        jobs = []
        for key in chaselib.GAMES:
            game = chaselib.game(key)
            jobs += [pool.submit(_sample, key, name, False) for name in game.scenarios]
            jobs += [pool.submit(_sample, key, name, True) for name in game.beat_rules.samples]
            jobs += [pool.submit(_improvised, key, number) for number in IMPROVISED]
            jobs.append(pool.submit(_lookahead, key))
        jobs.append(pool.submit(_solver_gap))
        for job in jobs:
            yield from job.result()
