"""The slow, plain way to solve a chase: enumerate the engine's outcomes and recurse.

It shares no code with the solver, so tests and benchmarks can hold the solver to it.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from math import comb

import numpy as np

from chaselib import lattice
from chaselib.core import NeedsAnswer, ScriptedDice
from chaselib.core.dice import Question
from chaselib.core.odds import dice_total
from chaselib.lattice import actions as act
from chaselib.lattice.data.conditions import SAVE_THRESHOLD
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.track import Side
from chaselib.lattice.rules.dice import SuccessDice
from chaselib.lattice.rules.move import refuse_declaration
from chaselib.lattice.rules.turn import pending_maneuvers
from chaselib.lattice.state.chase import Phase

ESCAPED, CAUGHT, RUNNING = (1.0, 0.0), (0.0, 1.0), (0.0, 0.0)


def declarations(chase, side):
    every = [act.ROLL]
    for maneuver in Maneuver:
        older = chase.features_for(side)[1:] if maneuver is Maneuver.EXPLOIT else ()
        every += [act.Declaration(maneuver, f.name) for f in older if f.terrain]
        every.append(act.Declaration(maneuver))
    return [each for each in every if refuse_declaration(chase, side, each) is None]


def turn_outcomes(chase, move=None, assist=()):
    """Each way that the rest of this Turn can end, with its chance: a chase, or a verdict."""
    ends = Counter()
    for moved, chance in (outcomes(chase, move) if move else {chase: 1.0}).items():
        for end, further in _finish_turn(moved, assist).items():
            ends[end] += chance * further
    return ends


def _finish_turn(chase, assist):
    if isinstance(chase, tuple) or chase.phase is Phase.MOVE:
        return {chase: 1.0}
    for side in assist:
        helping = act.Assist(chase.lead(side).crew[1].id)
        chase = lattice.apply(chase, helping, ScriptedDice()).state
    ends = Counter()
    for after, chance in outcomes(chase, _next_step(chase)).items():
        for end, further in _finish_turn(after, ()).items():
            ends[end] += chance * further
    return ends


def _next_step(chase):
    """Maneuvers are taken one at a time where they can be, so that like outcomes merge early."""
    pending = pending_maneuvers(chase)
    on_time = chase.settings.maneuver_range == "when-declared"
    return pending[0] if pending and on_time else act.EndTurn()


def outcomes(chase, action):
    """Run one action with every answer that each of its rolls could have."""
    found, scripts = Counter(), [((), 1.0, None)]
    while scripts:
        script, chance, last = scripts.pop()
        try:
            after = lattice.apply(chase, action, ScriptedDice(*script)).state
        except NeedsAnswer as need:
            answers = _answers(need.prompt, last)
            scripts += [((*script, a), chance * p, need.prompt) for a, p in answers]
        else:
            found[_verdict(after) or after] += chance
    return found


def _answers(prompt, last):
    if isinstance(prompt, Question):
        return [(prompt.options[0], 1.0)]
    if prompt.why == "Damage taken":  # To a person, which the solver leaves out.
        return [(1, 1.0)]
    if prompt.why == "Body Save":  # Nothing depends on how well it was passed or failed.
        passes = sum(p for result, p in _results(prompt.dice) if result >= SAVE_THRESHOLD)
        return [(SAVE_THRESHOLD, passes), (SAVE_THRESHOLD - 1, 1 - passes)]
    if prompt.why.endswith("the Wild Die's face"):
        return _wild_faces(last.dice)
    return _results(prompt.dice)


@cache
def _results(dice):
    odds = dice.odds() if isinstance(dice, SuccessDice) else dice_total(len(dice.sides), 6)
    return [(result, float(chance)) for result, chance in odds.items() if chance]


@cache
def _wild_faces(dice):
    """The Wild Die's face in a pool that scored nothing, the only time that the engine asks."""
    others, hits = len(dice.sides) - 1, 7 - dice.hits_on
    ways = Counter()
    for face, n in product(range(1, 7), range(others + 1)):
        if dice.score((face, *[6] * n, *[1] * (others - n))) == 0:
            ways[face] += comb(others, n) * hits**n * (6 - hits) ** (others - n)
    return [(face, n / ways.total()) for face, n in ways.items()]


def _verdict(chase):
    if chase.ending is None:
        return None
    if chase.ending.winner is None:
        return RUNNING
    return ESCAPED if chase.ending.winner is Side.QUARRY else CAUGHT


def plain_recursion(chase, turns, tie_break):
    """The chances of escape and of capture, memoised on the engine's own states."""

    @cache
    def dilemma(chase):
        quarry, pursuer = (declarations(chase, side) for side in Side)
        return [[turn_outcomes(chase, act.MovePhase(q, p)) for p in pursuer] for q in quarry]

    @cache
    def value(end, turns):
        if isinstance(end, tuple) or not turns:
            return np.array(end if isinstance(end, tuple) else RUNNING)
        cells = np.array(
            [
                [sum(chance * value(e, turns - 1) for e, chance in ends.items()) for ends in row]
                for row in dilemma(end if end.settings.turn_limit else replace(end, turn=1))
            ]
        )
        rows, columns = equilibrium(cells[..., 0] - tie_break * cells[..., 1])
        return np.einsum("i,j,ijk->k", rows, columns, cells)

    return tuple(value(chase, turns))


def equilibrium(game):
    """Try every square part of a game, smallest first, until its mixes cannot be bettered."""
    height, width = game.shape
    spread = np.ptp(game)
    game = (game - game.min()) / spread + 1 if spread > 1e-13 else np.ones_like(game)
    for size in range(1, min(height, width) + 1):
        for some_rows in combinations(range(height), size):
            for some_columns in combinations(range(width), size):
                part = game[np.ix_(some_rows, some_columns)]
                if abs(np.linalg.det(part)) < 1e-14:
                    continue
                inverse, rows, columns = np.linalg.inv(part), np.zeros(height), np.zeros(width)
                rows[list(some_rows)] = inverse.sum(axis=0) / inverse.sum()
                columns[list(some_columns)] = inverse.sum(axis=1) / inverse.sum()
                proper = min(rows.min(), columns.min()) > -1e-12
                if proper and (game @ columns).max() - (rows @ game).min() < 1e-11:
                    return rows, columns
    raise AssertionError(f"No equilibrium found for {game}")
