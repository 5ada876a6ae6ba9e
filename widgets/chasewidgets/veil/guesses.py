"""A guess for each chapter, asked before its odds are shown."""

from collections.abc import Callable

from chaselib.veil import odds
from chaselib.veil.data.tables import Scale
from chaselib.veil.odds import Operator
from chaselib.veil.rules.shots import Shot
from chaselib.veil.samples import PISTOL
from chasewidgets.book.quiz import Riddle
from chasewidgets.ui.layout import percent

_DRIVER = Operator(65, 2)
_A_DRIVER = f"a target of {_DRIVER.target} and Handling {_DRIVER.handling}"
_PISTOL = Shot(55, PISTOL.range, 2 * Scale.STANDARD.metres, target_evade=1)

GUESSES: dict[str, Callable[[], Riddle]] = {
    "no-hits": lambda: (
        f"You have {_A_DRIVER}. How often does a Test give you no Hits at all?",
        odds.handling_hits(*_DRIVER)[0],
        f"You fail {percent(1 - odds.pass_chance(_DRIVER.target), 0)} of the time, "
        "and a few passes give nothing either.",
    ),
    "overshoot": lambda: (
        "You are about to overshoot, and need 2 Hits to brake. "
        f"With {_A_DRIVER}, how often do you get them?",
        odds.handling_hits(*_DRIVER).at_least(2),
        "Even slowing down takes a good roll. Closing at one band a round is much safer.",
    ),
    "spare-ap": lambda: (
        "You burn a point of Grit for the AP to Break Away, four Positions clear, with a "
        f"target of {_DRIVER.target}. How often does it work?",
        odds.break_away_chance(_DRIVER.target, 4),
        "Extra AP is scarce, so it can pay to widen the gap first.",
    ),
    "three-hits": lambda: (
        "You want a Speed Band, a Position and a Hit for the road. "
        f"With {_A_DRIVER}, how often can you afford all three?",
        odds.handling_hits(*_DRIVER).at_least(3),
        "A round tends to be a feast or a famine. Keep a plan for the famine.",
    ),
    "safe-speed": lambda: (
        f"You drive at exactly the Safe Speed, with {_A_DRIVER}. "
        "What is your chance of a crash in one round?",
        odds.crash_chance(_DRIVER, 3, 3),
        "Safe Speed is not safe: any failed Test is a crash. The safe speed is one band lower.",
    ),
    "even-ram": lambda: (
        f"You Ram an equal rival. You both have {_A_DRIVER}. How often do you connect?",
        odds.win_chance(_DRIVER, _DRIVER),
        "Less than half, because ties and double failures both go against you.",
    ),
    "pistol": lambda: (
        f"You lean out with a pistol (Range {PISTOL.range} m) and an attack target of "
        f"{_PISTOL.attack}. The car is {_PISTOL.distance} m off, with 1 Hit in Evade. "
        "How often do you hit?",
        odds.shot_hits(_PISTOL).at_least(1),
        f"{_PISTOL.target}, and you need at least 1 Hit.",
    ),
    "outnumbered": lambda: (
        f"Three pilots as good as you ({_A_DRIVER}) engage you. "
        "How often do you beat all three in one round?",
        odds.advantages_held(_DRIVER, _DRIVER, 3)[3],
        "That is also your chance to Break Off. Thin them out first.",
    ),
}
