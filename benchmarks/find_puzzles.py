"""Lists positions with one clearly best choice, for a game's `puzzles.toml`.

python -m benchmarks.find_puzzles grid driving boarding
"""

import json
import sys
from time import monotonic

import chaselib
from benchmarks.lookahead import confirmed, decisions
from chaselib.core.action import remembered
from chaselib.core.gm import solo
from chaselib.core.gm.choices import allowed
from chaselib.core.records.codec import difference

CLEAR = 0.08
_RIVALS = 3
_SECONDS = 45
"""For each chapter."""


def _positions(game, chapter):
    """Those in which our pick turns on a rule of this chapter."""
    for number in range(40):
        for sample, scenario in game.scenarios.items():
            for state, person in decisions(game, scenario.start, number):
                pick = game.offer_for(state, person, game.advice(state, person))
                if pick and pick.rule.startswith(f"{game.key}/{chapter}#"):
                    yield sample, solo.seated(game, state, [person]), person, pick


def _rivals(game, state, person, pick):
    """Tempting choices that are clearly worse. There are none if any other is clearly better."""
    others = [each for each in allowed(game, state, person) if each.action != pick.action]
    others.sort(key=lambda each: not (each.prospects or type(each.action) is type(pick.action)))
    worse = []
    for other in others[:8]:
        glance = confirmed(game, state, person, other.action, pick.action, 24).share
        if glance <= -CLEAR:
            return []
        worse += [other] * (glance >= CLEAR)
    costs = (
        (confirmed(game, state, person, o.action, pick.action), o) for o in worse[:4] if worse[1:]
    )
    return [(cost, other) for cost, other in costs if cost.share - cost.margin >= CLEAR][:_RIVALS]


def _search(game, chapter):
    deadline, seen = monotonic() + _SECONDS, set()
    for sample, state, person, pick in _positions(game, chapter):
        kind = sample, person, type(pick.action), pick.rule, game.round(state)
        if monotonic() > deadline:
            return
        if kind in seen or game.advice(state, person) != pick.action:
            continue
        seen.add(kind)
        if (rivals := _rivals(game, state, person, pick))[1:]:
            offers = [pick, *(other for _, other in rivals)]
            yield {
                "chapter": chapter,
                "sample": sample,
                "person": person,
                "labels": [each.label for each in offers],
                "costs": [round(cost.share, 2) for cost, _ in rivals],
                "choices": [remembered(each.action) for each in offers],
                "change": difference(game.scenarios[sample].start, state),
            }


if __name__ == "__main__":
    for name in sys.argv[2:]:
        for found in _search(chaselib.game(sys.argv[1]), name):
            print(json.dumps(found), flush=True)
