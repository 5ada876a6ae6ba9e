"""How a chase went, once it is over, and the drawer that copies any of it for a chat."""

from typing import Any

from chaselib.core.gm.recap import MOST_ROUNDS, Recap
from chasewidgets.features.sharing.table import ShareableTable
from chasewidgets.features.table.posts import board_post, recap_post, round_post
from chasewidgets.ui.controls import copy_button
from chasewidgets.ui.layout import card, details, fact_list, heading, muted, row, stack
from chasewidgets.ui.markup import Child, Node, el


class RecapView:
    def __init__(self, table: ShareableTable[Any, Any]) -> None:
        self._table = table
        self._made: tuple[object, Recap[Any] | None] = None, None

    def view(self) -> Node:
        recap, unit = self._recap(), self._table.rules.round_name
        lines = {f"{unit.capitalize()} {each.number}": recap.line(each) for each in recap.rounds}
        turning, doers = recap.turning_point(), recap.doers()
        return card(
            "How it went",
            turning and el("p", el("b", turning)),
            _gap_line(recap),
            not recap.is_whole and muted(f"These are the last {MOST_ROUNDS} {unit}s."),
            fact_list(lines),
            bool(doers) and (heading("Who rolled for what"), fact_list(dict(doers))),
            row(copy_button("Copy the recap", recap_post(recap, self._table.session.history.name))),
        )

    def drawer(self) -> Child:
        game, history, sight = self._table.rules, self._table.session.history, self._table.sight()
        if sight is None:
            return None
        posts = {
            f"Copy this {game.round_name}": round_post(game, history),
            "Copy the board": board_post(game, sight),
            "Copy the recap": recap_post(self._recap(), history.name),
        }
        return stack(
            muted("Each fits one chat message, and holds only what the players may know."),
            row(copy_button(*each) for each in posts.items()),
            details("What they say", (el("pre.post", text) for text in posts.values()), open_=True),
        )

    def _recap(self) -> Recap[Any]:
        history = self._table.session.history
        moment = history, history.position, history.steps[-1:]
        if self._made[1] is None or self._made[0] != moment:
            self._made = moment, Recap(self._table.rules, history)
        assert self._made[1]
        return self._made[1]


def _gap_line(recap: Recap[Any]) -> Child:
    """The lines under it give the same figures in words."""
    known = [each for each in recap.rounds if each.gap_before is not None]
    gaps = [
        gap
        for gap in (*(r.gap_before for r in known[:1]), *(r.gap_after for r in known))
        if gap is not None
    ]
    if len(gaps) < 2:
        return None
    low, high = min(gaps), max(gaps)
    points = [
        (4 + 232 * n / (len(gaps) - 1), 44 - 40 * (gap - low) / (high - low or 1))
        for n, gap in enumerate(gaps)
    ]
    line = el("polyline", points=" ".join(f"{x:.0f},{y:.0f}" for x, y in points))
    dots = (el("circle", cx=f"{x:.0f}", cy=f"{y:.0f}", r=3) for x, y in points)
    scale = el(
        "div", el("span", high > low and recap.gap_words(high)), el("span", recap.gap_words(low))
    )
    picture = el(
        "svg", line, dots, viewBox="0 0 240 48", role="img", aria_label="The gap over time"
    )
    return el("div.gap-line", scale, picture)
