"""An action on offer: its pool and odds, or the rule that refuses it."""

from collections.abc import Callable, Sequence
from typing import Any

from chaselib.core.action import Action, Offer
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import badge, prospects, row, rule_link
from chasewidgets.ui.markup import Child, Node, el

PICK = el("span.pick", badge("Our pick", "good"), title="What our rules of thumb would do")
_LEADING = 3


def leading(
    offers: Sequence[Offer[Action]], pick: Action | None
) -> tuple[list[Offer[Action]], list[Offer[Action]]]:
    """The few to lead with, and the rest. `pick` comes first, then the likeliest to work."""

    def rank(offer: Offer[Action]) -> tuple[bool, float]:
        return offer.action != pick, -float(offer.prospects[0].chance) if offer.prospects else 0

    ranked = sorted(offers, key=rank)
    return ranked[:_LEADING], ranked[_LEADING:]


def offer_card(offer: Offer[Any], *extra: Child, press: Callable[[], object] | None = None) -> Node:
    """Without `press` it is only for reading."""
    if refusal := offer.refusal:
        name = f"Allow anyway: {offer.label}"
        allow = press and button("Allow anyway", press, look="quiet", name=name, harmless=False)
        why = el("p.muted", refusal.reason, " ", rule_link(refusal.rule))
        return el("div.offer.refused", row(el("b", offer.label), allow), why, extra)
    title = button(offer.label, press) if press else el("b", offer.label)
    return el(
        "div.offer",
        row(title, rule_link(offer.rule)),
        offer.terms and el("span.terms", offer.terms),
        prospects(offer.prospects) if offer.prospects else None,
        offer.effect and el("span.detail", offer.effect),
        extra,
    )
