"""Spending Handling Hits, with the toll and next round in view."""

from collections.abc import Iterable
from typing import TypeAlias

from chaselib.core.action import Offer
from chaselib.veil import places
from chaselib.veil.actions import Action, Spend
from chaselib.veil.data.dice import count_hits
from chaselib.veil.menu import spends
from chaselib.veil.rules.outlook import crash_ahead, forecast
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Vehicle
from chasewidgets.features.play.session import Session
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import callout, rule_link
from chasewidgets.ui.markup import Child, Node, el

VeilSession: TypeAlias = Session[Chase, Action]

_KEYS = "fpeboh"
"""A key for each of a vehicle's `spends`, in order."""
_MAX_TOKENS = 20


def purse(chase: Chase, vehicle: Vehicle) -> Node:
    """The Hits in hand as tokens: free ones, reserved ones, and any that are missing."""
    hits, toll = vehicle.now.hits, chase.toll(vehicle)
    kinds = ["free"] * (hits - toll) + ["held"] * min(hits, toll) + ["owed"] * (toll - hits)
    tokens = (el(f"span.veil-token.veil-{kind}") for kind in kinds[-_MAX_TOKENS:])
    words = f"{count_hits(hits)} in hand"
    reserve = f": reserve {toll}, spend {max(0, hits - toll)}" if toll else ""
    return el("div.veil-purse", el("span", tokens, aria_hidden="true"), el("b", words + reserve))


def spend_buttons(session: VeilSession, vehicle: Vehicle, offers: Iterable[Offer[Action]]) -> Node:
    """A refused one looks it, and says why when pressed."""
    on_offer = {offer.action: offer for offer in offers}

    def spend(label: str, action: Spend, key: str) -> Node:
        if (offer := on_offer.get(action)) is None:
            return button(label, lambda: None, look="quiet", disabled=True)
        return session.button(offer, look="quiet" if offer.refusal else "plain", shortcut=key)

    buttons = (spend(*each[:2], key) for each, key in zip(spends(vehicle), _KEYS, strict=True))
    return el("div.veil-shop", buttons, role="group", aria_label="Spend 1 Hit")


def warnings(chase: Chase, vehicle: Vehicle) -> Child:
    crash = crash_ahead(chase, vehicle) and callout(
        el("b", "Crash ahead. "),
        f"{vehicle.name} has too few Hits to end the turn safely. ",
        rule_link(places.SAFE_SPEED),
        tone="bad",
    )
    return crash, overshoot_warning(chase, vehicle)


def overshoot_warning(chase: Chase, vehicle: Vehicle) -> Child:
    passing = [
        f"{fast.name} will shoot past {slow.name} next round. "
        for fast, slow in forecast(chase).overshoots
        if vehicle.id in (fast.id, slow.id)
    ]
    words = el("b", "Overshoot. "), passing, rule_link(places.RELATIVE_SPEED)
    return callout(words, tone="warn") if passing else None
