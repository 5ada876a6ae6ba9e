"""One-step lookahead: play out every choice that a person has, and confirm the best afresh."""

from itertools import product
from random import Random

from chaselib.core.analysis.comparison import gain
from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.simulation import Tally, dice_for
from chaselib.core.analysis.weighing import ROUNDS, after
from chaselib.core.gm.choices import actor_of, allowed, side_of
from chaselib.lattice.samples.staging import pure_duel

SIEVE = ((30, 3), (100, 1))
"""The chases played so far at each stage, and how many choices go on from it."""
CONFIRMING = 300
_FRESH_SEED = 77


def decisions(game, start, number):
    """Each position of one chase by our tactics at which someone has a choice, and who."""
    state, dice = start, dice_for(number, _FRESH_SEED)
    while not game.verdict(state) and game.round(state) <= ROUNDS:
        action = game.next_action(state)
        for person in game.declarers(state) or filter(None, [actor_of(state, action)]):
            takes_part = side_of(game, state, person) in ("quarry", "pursuer")
            if takes_part and game.advice(state, person) and allowed(game, state, person)[1:]:
                yield state, person
        state = game.apply(state, action, dice).state


def has_two_sides(game, start):
    return {each.side for each in game.vehicles(start)} >= {"quarry", "pursuer"}


def some_decisions(game, count, seed=0):
    """Drawn from all the game's samples that have two sides."""
    starts = [each.start for each in game.scenarios.values() if has_two_sides(game, each.start)]
    found = [each for start in starts for n in range(3) for each in decisions(game, start, n)]
    return Random(seed).sample(found, min(count, len(found)))


def pure_duels():
    """Iron Lattice chases that the solver models in full."""
    for position, (quarry, pursuer) in product(
        ("contact", "near", "far"), ((2, 2), (4, 2), (2, 4))
    ):
        yield pure_duel(position, quarry, pursuer)


def confirmed(game, state, person, one, other, chases=CONFIRMING):
    """What `other` gains on `one`, on dice that played no part in finding it."""
    pair = (after(game, state, person, each, range(chases), _FRESH_SEED) for each in (one, other))
    return gain(*map(finished, pair), side_of(game, state, person))


def gain_by_lookahead(game, state, person):
    """What the choice that does best in the sieve gains on our pick."""
    side, done = side_of(game, state, person), 0
    played = {each.action: Tally() for each in allowed(game, state, person)}
    pick = game.advice(state, person)
    for chases, kept in SIEVE:
        for choice in played:
            played[choice] += finished(after(game, state, person, choice, range(done, chases)))
        best = sorted(played, key=lambda c: (played[c].won_by(side).hits, c == pick), reverse=True)
        played, done = {choice: played[choice] for choice in best[:kept]}, chases
    return 0.0 if best[0] == pick else confirmed(game, state, person, pick, best[0]).share
