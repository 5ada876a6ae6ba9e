"""Each maneuver in a few lines, for its chapter, its card and the cheat sheet."""

from chaselib.core.text.words import counted
from chaselib.lattice.data.conditions import SAVE_THRESHOLD
from chaselib.lattice.data.maneuvers import (
    HARD_BRAKE_STEPS,
    LONG_EVASION,
    MANEUVERS,
    Degree,
    Maneuver,
    contest_result,
    evasion_turns,
    ram_dice,
    ram_mass,
    table_threshold,
)
from chaselib.lattice.data.track import TRACK
from chaselib.lattice.settings import DEFAULTS, Settings
from chasewidgets.ui.layout import card, fact_list, link, table
from chasewidgets.ui.markup import Child, Node

_SAVE = f"Body Save at Threshold {SAVE_THRESHOLD}"
_TIRE_RISK = f"Make a {_SAVE}, or suffer Tire Blown."
_RAM_DICE, _ = ram_dice(1, compromised=False)
_, _RECOIL_DICE = ram_dice(-1, compromised=False)
EXTRA_RAM_DICE = ram_dice(1, compromised=True)[0] - _RAM_DICE

_RAM_RESULTS, _STOP_RESULTS = (MANEUVERS[m].results for m in (Maneuver.RAM, Maneuver.FORCED_STOP))


def outcomes(settings: Settings = DEFAULTS) -> dict[Maneuver, dict[str, str]]:
    """A dagger follows whatever rests on a ruling."""
    more = f", and gain {counted(settings.exploit_gain, 'step')} more" * bool(settings.exploit_gain)
    return {
        Maneuver.EVASIVE_ROUTING: {
            "Pass": "The pursuing Lead has Disadvantage in the next Move Phase.",
            f"{LONG_EVASION} or more": f"It lasts {evasion_turns(Degree.STRONG_PASS)} Turns.",
            "Fail": "Nothing, beyond the step you gave up.†",
        },
        Maneuver.EXPLOIT: {
            "Pass": f"Take back the step you gave up{more}.†",
            "Fail": _TIRE_RISK,
        },
        Maneuver.RAM: {
            "Win": f"They take {_RAM_DICE}D6 for each success you won by, as one hit.†",
            "Tie": f"{_RAM_RESULTS[contest_result(Maneuver.RAM, 0, settings)]}.†",
            "Lose": f"You take {_RECOIL_DICE}D6.",
        },
        Maneuver.PIT: {
            "Pass": f"Their driver makes a {_SAVE}, or loses the next Move Phase roll.",
            "Fail": "Nothing. But with no successes and a Wild 1, you lose your own next roll.†",
        },
        Maneuver.HARD_BRAKE: {
            "Pass": f"From where the Move Phase left you,† gain {HARD_BRAKE_STEPS} steps, "
            "but never past Distant.†",
            "Fail": _TIRE_RISK,
        },
        Maneuver.FORCED_STOP: {
            f"Win by {settings.forced_stop_margin}+": "They are stopped, at Contact.",
            "Win by less": f"{_STOP_RESULTS[contest_result(Maneuver.FORCED_STOP, 1, settings)]}.†",
            "Tie or lose": "They gain a further† step.",
        },
    }


def who(maneuver: Maneuver) -> str:
    rule = MANEUVERS[maneuver]
    side = rule.side.label if rule.side else "Either side"
    return f"{side}, with Armor {rule.armor}+" if rule.armor else side


def where(maneuver: Maneuver) -> str:
    positions = MANEUVERS[maneuver].positions
    if positions == TRACK:
        return "Anywhere with a feature"
    ruled = "†" if maneuver is Maneuver.EVASIVE_ROUTING else ""
    return " or ".join(each.label for each in positions) + ruled


def roll(maneuver: Maneuver, settings: Settings = DEFAULTS) -> str:
    threshold = table_threshold(maneuver, settings)
    _, least = ram_mass(0)
    pool = f"Armor (at least {least}D) + Pilot" if maneuver is Maneuver.RAM else "Speed + Pilot"
    return f"{pool}, Threshold {threshold}" if threshold else f"{pool}, against their Speed + Pilot"


def facts(maneuver: Maneuver, settings: Settings = DEFAULTS) -> dict[str, str]:
    needs = {"Who": who(maneuver), "Where": where(maneuver), "Roll": roll(maneuver, settings)}
    return needs | outcomes(settings)[maneuver]


def terms(maneuver: Maneuver) -> Child:
    return fact_list(facts(maneuver))


def maneuver_box(name: str) -> Node:
    """One maneuver's terms, to stand under its heading."""
    return card(None, terms(Maneuver(name)), tone="accent")


def maneuver_table() -> Node:
    rows = (
        (link(rule.rule, maneuver.label), who(maneuver), where(maneuver))
        for maneuver, rule in MANEUVERS.items()
    )
    return table(("Maneuver", "Who", "Where"), rows)
