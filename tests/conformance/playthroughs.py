"""Seeded playthroughs of every sample chase, as a short digest of each step.

It covers the state, the dice and the rules that are cited, but not the wording of the log.
After a deliberate change to a rule, a tactic or a sample, record them again:

    .venv/bin/python -m tests.conformance.playthroughs
"""

import zlib
from pathlib import Path

import chaselib
from chaselib.core import RandomDice
from chaselib.core.gm import prep
from chaselib.core.history import compact_json
from chaselib.core.records.codec import difference

RECORDING = Path(__file__).with_suffix(".txt")
SEEDS = range(2)
MOST_STEPS = 60


def chases(game):
    """Each line's name in the recording, with its start and its seed."""
    for key, scenario in {**game.scenarios, **prep.beat_rules_of(game).samples}.items():
        for seed in SEEDS:
            yield f"{game.key}/{key}/{seed}", scenario.start, seed


def steps(game, state, seed):
    """What each step logged and changed, as the rules of thumb play to a confirmed ending."""
    dice = RandomDice(seed)
    for _ in range(MOST_STEPS):
        if (verdict := game.verdict(state)) and verdict.confirmed:
            return
        if due := prep.due(game, state):
            outcome = prep.reveal(game, state, due[0], dice)
        else:
            outcome = game.apply(state, game.next_action(state), dice)
        told = [(e.rule, e.rulings, e.kind, [r.faces for r in e.rolls]) for e in outcome.events]
        yield compact_json([told, difference(state, outcome.state)])
        state = outcome.state


def digest(step):
    return f"{zlib.crc32(step.encode()):08x}"[:4]


if __name__ == "__main__":
    lines = [
        f"{name}: {' '.join(map(digest, steps(game, start, seed)))}\n"
        for game in map(chaselib.game, chaselib.GAMES)
        for name, start, seed in chases(game)
    ]
    RECORDING.write_text("".join(lines), "utf-8")
