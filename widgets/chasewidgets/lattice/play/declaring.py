"""The Move Phase: each Lead driver's declaration, then the roll."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from chaselib.core.play import Offer
from chaselib.lattice import actions as act
from chaselib.lattice.menus import declarations
from chaselib.lattice.monitoring import monitoring_check
from chaselib.lattice.state import Chase
from chaselib.lattice.track import Side
from chasewidgets.lattice.play.choices import choice_row, refused_fold
from chasewidgets.parts.controls import button
from chasewidgets.parts.layout import badge
from chasewidgets.parts.markup import Child, Node, el
from chasewidgets.parts.session import Session

Rival: TypeAlias = Callable[[Chase, Side], act.Declaration]
Advice: TypeAlias = Callable[[Side, act.Declaration], Child]


class Declaring:
    """The declarations for one state of the chase. Each side starts on the plain roll."""

    def __init__(
        self,
        session: Session[Chase, act.Action],
        sides: tuple[Side, ...],
        rival: Rival,
        advice: Advice,
    ) -> None:
        self._session, self._rival, self._advice = session, rival, advice
        self._chase = session.state
        self._offers = {side: declarations(self._chase, side) for side in sides}
        self._chosen = {side: offers[0] for side, offers in self._offers.items()}

    def keep_choices(self, earlier: Declaring) -> None:
        """Carry over what was declared before, say, terrain was rolled."""
        for side, chosen in earlier._chosen.items():
            same = (o for o in self._offers[side] if o.action == chosen.action and not o.refusal)
            self._chosen[side] = next(same, self._chosen[side])

    def view(self) -> Child:
        return map(self._side, self._offers)

    def roll_button(self) -> Node:
        return button("Roll Move Phase", self._roll, look="primary", shortcut="m")

    def _roll(self) -> None:
        quarry, pursuer = (
            self._chosen[side].action if side in self._chosen else self._rival(self._chase, side)
            for side in Side
        )
        allowed = any(offer.refusal for offer in self._chosen.values())
        self._session.act("Move Phase", act.MovePhase(quarry, pursuer), override=allowed)

    def _side(self, side: Side) -> Node:
        offers, chosen = self._offers[side], self._chosen[side]
        lead = self._chase.lead(side)
        driver = lead.driver if lead else None
        choose = partial(self._chosen.__setitem__, side)
        others = (offer for offer in offers if offer is not chosen)
        return el(
            f"div.lattice-menu.lattice-declaring.lattice-on-{side}",
            el("b", side.label, (": ", el("bdi", driver.name)) if driver else None, " declares"),
            self._leads(side),
            (self._row(side, offer) for offer in offers if offer is chosen or not offer.refusal),
            refused_fold("Unavailable maneuvers", others, choose, f"{side.label}: "),
            role="group",
            aria_label=f"{side.label} declaration",
        )

    def _leads(self, side: Side) -> Child:
        swaps = []
        for vehicle in self._chase.running(side):
            if not self._chase.is_lead(vehicle):
                label = f"Make {vehicle.name} the Lead"
                swap = partial(self._session.act, label, act.ChangeLead(vehicle.id))
                swaps.append(button(vehicle.name, swap, name=label))
        return bool(swaps) and el("div.lattice-riders", el("span.label", "Swap Lead to"), swaps)

    def _row(self, side: Side, offer: Offer[act.Declaration]) -> Node:
        control = button(
            offer.label,
            partial(self._chosen.__setitem__, side, offer),
            pressed=offer is self._chosen[side],
            name=f"{side.label}: {offer.label}",
        )
        check = side is Side.PURSUER and offer.action.rolls and monitoring_check(self._chase)
        return choice_row(
            offer,
            control,
            check and el("span.detail", f" Monitoring check first: {check[1].pool.size}D."),
            offer.refusal is not None and badge("Against the rules", "warn"),
            self._advice(side, offer.action),
        )
