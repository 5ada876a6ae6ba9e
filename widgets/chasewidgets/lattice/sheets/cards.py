"""Cards to print and cut out: one for each maneuver, and one for each stock vehicle."""

from chaselib.lattice import STOCK, Model
from chaselib.lattice.data.conditions import CONDITIONS, Condition, from_health, health_marks
from chaselib.lattice.data.maneuvers import FORCED_STOP_MARGIN, MANEUVERS, Degree, Maneuver
from chaselib.lattice.odds import maneuver_odds
from chaselib.lattice.rules.dice import pool
from chasewidgets.lattice.sheets.maneuvers import terms
from chasewidgets.lattice.sheets.tables import DAGGER_KEY, condition_effect, special_rule, stat_line
from chasewidgets.ui.layout import card, percent
from chasewidgets.ui.markup import Node, el

_POOLS = range(3, 9)
_RIVAL_POOL = 5


def maneuver_cards() -> Node:
    return el("div.lattice-deck", map(_maneuver_card, Maneuver))


def vehicle_cards() -> Node:
    return el("div.lattice-deck", map(_vehicle_card, STOCK.values()))


def _maneuver_card(maneuver: Maneuver) -> Node:
    def works(size: int) -> str:
        odds = maneuver_odds(maneuver, pool(size), pool(_RIVAL_POOL))
        return percent(odds.chance((Degree.PASS, Degree.STRONG_PASS).__contains__), 0)

    contested = MANEUVERS[maneuver].threshold is None
    margin = f" by {FORCED_STOP_MARGIN} or more" if maneuver is Maneuver.FORCED_STOP else ""
    caption = f"Chance to win{margin} against {_RIVAL_POOL}D" if contested else "Chance to pass"
    cells = (el("div", el("b", works(size)), el("span", f"{size}D")) for size in _POOLS)
    return card(
        maneuver.label,
        terms(maneuver),
        el("div.lattice-card-foot", el("small", caption), el("div.lattice-statline", cells)),
        el("small", f"Replaces your Move Phase roll. {DAGGER_KEY}"),
    )


def _vehicle_card(model: Model) -> Node:
    half, quarter = health_marks(model.health)
    marks = {
        Condition.FRAME_COMPROMISED: f" at {half}",
        Condition.SYSTEMS_FAILURE: f" at {quarter}",
    }
    boxes = (
        el("span", left, data_marks=len(from_health(left, model.health)))
        for left in range(model.health, 0, -1)
    )
    ticks = (
        el("li", el("b", c.label, marks.get(c), ". "), condition_effect(c))
        for c, rule in CONDITIONS.items()
        if rule.penalty
    )
    return card(
        model.name,
        stat_line(model),
        el("p", special_rule(model)),
        el("div.lattice-boxes", boxes, role="img", aria_label="Structural Health to cross off"),
        el("ul.lattice-ticks.lattice-card-foot", ticks),
        el("small", DAGGER_KEY),
    )
