"""Offers drawn tightly, so that a whole menu fits beside the board."""

from collections.abc import Sequence
from typing import Any

from chaselib.core.action import Offer, Prospect
from chaselib.lattice.menu import FAILS
from chasewidgets.ui.layout import percent, rule_link
from chasewidgets.ui.markup import Child, Node, el

_SHORT = 16


def odds_lines(prospects: Sequence[Prospect]) -> Node:
    """Short outcomes share a line; longer ones get a line each."""
    prospects = [each for each in prospects if each.text is not FAILS]  # That goes without saying.
    brief = all(len(text) <= _SHORT for text, _ in prospects)
    lines = (el("span", el("b", percent(chance, 0)), " ", text) for text, chance in prospects)
    look = "div.lattice-odds.lattice-brief" if brief else "div.lattice-odds"
    return el(look, ((line, " ") for line in lines))


def choice_row(offer: Offer[Any], control: Node, *extra: Child) -> Node:
    """Gives the pool's total alone. Its terms are in the tooltip, and come again with the roll."""
    total = offer.brief or offer.terms
    terms = el(
        "span.detail", el("span", total, title=offer.terms or None), " ", rule_link(offer.rule), " "
    )
    effect = offer.effect and el("span.detail", offer.effect, ". ")
    return el(
        "div.lattice-choice", control, el("div", odds_lines(offer.prospects), effect, terms, extra)
    )
