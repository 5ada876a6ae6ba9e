"""The strategy chapter's closing questions."""

from fractions import Fraction
from random import Random

from chaselib.lattice.data.track import TRACK
from chaselib.lattice.strategy.rolling import chase_odds, escape_odds
from chasewidgets.book.quiz import Problem
from chasewidgets.lattice.strategy.wording import CHAPTER, within
from chasewidgets.ui.layout import percent, table

_TURNS = 10
_ROLLING = f"{CHAPTER}#when-both-just-roll"


def _best_gift(random: Random) -> Problem:
    quarry, pursuer = random.randint(4, 8), random.randint(6, 9)
    start = random.choice(TRACK[:3])
    gifts = {
        "Two more dice": escape_odds(quarry + 2, pursuer, start, _TURNS),
        "Two steps of head start": escape_odds(quarry, pursuer, TRACK[start.gap + 2], _TURNS),
        "Advantage every Turn": escape_odds(
            quarry, pursuer, start, _TURNS, quarry_edge="advantage"
        ),
        "No signal to follow": escape_odds(quarry, pursuer, start, _TURNS, suppressed=True),
    }
    return Problem(
        f"You flee from {start.label} with {quarry}D against {pursuer}D, and you both just roll. "
        f"Which gift most helps you escape {within(_TURNS)}?",
        max(gifts, key=gifts.__getitem__),
        gifts,
        " ".join(f"{name}: {percent(odds)}." for name, odds in gifts.items()),
        _ROLLING,
    )


def _turns_needed(random: Random) -> Problem:
    pursuer = random.randint(5, 8)
    quarry, start = pursuer + random.randint(0, 3), random.choice(TRACK[:4])
    escapes = chase_odds(quarry, pursuer, start, 4 * _TURNS).escapes
    turn = next(turn for turn, odds in enumerate(escapes) if odds >= Fraction(1, 2))
    spans = {"Turns 1 to 5": 5, "Turns 6 to 10": 10, "Turns 11 to 15": 15, "Later": len(escapes)}
    return Problem(
        f"{quarry}D flees {pursuer}D from {start.label}, and both just roll. "
        "When does the chance of having escaped pass one half?",
        next(name for name, last in spans.items() if turn <= last),
        spans,
        f"Turn {turn} takes it from {percent(escapes[turn - 1])} to {percent(escapes[turn])}.",
        _ROLLING,
    )


def _safest_choice(random: Random) -> Problem:
    figures = iter(random.sample(range(10, 65, 5), 6))
    choices = ("Roll", "Hard Brake", "Environment Exploit")
    payoffs = {name: (next(figures), next(figures)) for name in choices}
    answer = max(choices, key=lambda name: min(payoffs[name]))
    rows = ([name, *(f"{n}%" for n in line)] for name, line in payoffs.items())
    return Problem(
        "Suppose that these were your chances of escape. The pursuer will hear your declaration "
        "before making its own. What do you declare?",
        answer,
        choices,
        f"The pursuer picks the worst figure in your row. {answer} has the best worst case, "
        f"so it guarantees {min(payoffs[answer])}%.",
        f"{CHAPTER}#roll-or-maneuver",
        table(("You declare", "If they roll", "If they Ram"), rows),
    )


QUESTIONS = (_best_gift, _turns_needed, _safest_choice)
