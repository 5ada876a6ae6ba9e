"""What the tutor says in more than one place."""

from chaselib.core.analysis.judging import Decision
from chaselib.core.endings import Verdict
from chaselib.core.text.words import counted
from chasewidgets.features.what_if.findings import points
from chasewidgets.ui.layout import callout, heading, row, rule_link
from chasewidgets.ui.markup import Child, Node, el


def by_how_much(decision: Decision) -> str:
    size = counted(round(100 * abs(decision.cost)), "point")
    spread = f"give or take {points(decision.margin)}" if decision.margin else "by exact odds"
    return f"by {size}, {spread}"


def verdict_card(verdict: Verdict, side: str, *onward: Child) -> Node:
    """How a chase came out for the reader, who played `side`."""
    won = verdict.winner == side
    title = "You win!" if won else "They win" if verdict.winner else "A draw"
    reason = el("p", verdict.reason, " ", rule_link(verdict.rule))
    card = callout(heading(title), reason, row(onward), tone="good" if won else "warn")
    return el("div", card, data_reveal="verdict")
