"""How a solution is put into words, wherever it is shown."""

from collections.abc import Iterable

from chaselib.core.analysis.simulation import Estimate
from chaselib.core.text.words import counted
from chaselib.lattice.actions import Declaration
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.track import Side
from chaselib.lattice.strategy.duel import LEFT_OUT
from chaselib.lattice.strategy.solution import Option, Solution
from chasewidgets.ui.layout import meter, percent, table
from chasewidgets.ui.markup import Child, Node, el

CHAPTER = "lattice/strategy"
_RARE = 0.005
"""A share below this is not worth telling a driver about."""

_EXTREMES = {
    "100%": "always escapes",
    ">99%": "almost always escapes",
    "<1%": "almost never escapes",
    "0%": "never escapes",
}

SHORT_NAMES = {
    None: "Roll",
    Maneuver.EVASIVE_ROUTING: "Evade",
    Maneuver.EXPLOIT: "Exploit",
    Maneuver.RAM: "Ram",
    Maneuver.PIT: "PIT",
    Maneuver.HARD_BRAKE: "Brake",
    Maneuver.FORCED_STOP: "Stop",
}


def chance(value: float, digits: int = 0) -> str:
    """A solved chance, cleaned of the rounding error that would make 0% read as <1%."""
    return percent(round(value, 12), digits)


def about(estimate: Estimate) -> str:
    return f"about {estimate.share:.0%}"


def within(turns: int) -> str:
    return f"within {counted(turns, 'Turn')}"


def name_of(declaration: Declaration) -> str:
    return declaration.maneuver.label if declaration.maneuver else "Roll"


def played(options: Iterable[Option]) -> list[Option]:
    """The options that best play uses, the commonest first."""
    return sorted((o for o in options if o.share >= _RARE), key=lambda option: -option.share)


def mix_words(options: Iterable[Option]) -> str:
    mix = played(options)
    if len(mix) == 1:
        return name_of(mix[0].declaration)
    return ", ".join(f"{name_of(option.declaration)} {chance(option.share)}" for option in mix)


def share_words(option: Option) -> str:
    """Empty for an option that best play does not use."""
    if option.share < _RARE:
        return ""
    return "Best" if option.share > 1 - _RARE else f"Best {chance(option.share)} of the time"


def guarantee_words(side: Side, option: Option) -> str:
    """The quarry's chance after this choice, if the rival answers it as well as can be done."""
    often = chance(option.guarantee)
    bound = "at least" if side is Side.QUARRY else "at most"
    fate = _EXTREMES.get(often, f"escapes {bound} {often} of the time")
    return f"With no shooting and a perfect reply, the quarry {fate}."


def verdict_bars(solution: Solution | None, digits: int = 0) -> Node:
    """With no solution the bars are empty, so that nothing jumps when one arrives."""
    labels = ("Escapes", "Caught", "Still running")
    if solution is None:
        return el("div.prospects", (meter(label, 0, 1, "…") for label in labels))
    values = zip(labels, (solution.escaped, solution.caught, solution.running), strict=True)
    return el("div.prospects", (meter(name, v, 1, chance(v, digits)) for name, v in values))


def left_out() -> Child:
    return (
        el("p", "The solver has the two Leads and their drivers. It leaves out:"),
        el("ul.lattice-left-out", (el("li", each[0].upper() + each[1:]) for each in LEFT_OUT)),
    )


def payoff_table(solution: Solution) -> Node:
    """Each pair of declarations, with what each single one guarantees along the edges."""
    rows: list[list[Child]] = [
        [_brief(option), *map(_finely, line), el("b", _finely(option.guarantee))]
        for option, line in zip(solution.quarry, solution.payoffs, strict=True)
    ]
    ceilings = (el("b", _finely(option.guarantee)) for option in solution.pursuer)
    grid = table(
        ["Quarry", *map(_brief, solution.pursuer), "At least"],
        [*rows, ["At most", *ceilings, ""]],
        caption=f"Escape {within(solution.turns)}. The quarry picks a row, the pursuer a column",
    )
    return el("div.lattice-payoffs", grid)


def _brief(option: Option) -> str:
    return SHORT_NAMES[option.declaration.maneuver]


def _finely(value: float) -> str:
    return chance(value, 1)
