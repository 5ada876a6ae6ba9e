"""The Move Phase: each Lead driver's declaration, then the roll."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeAlias

from chaselib.core.action import Offer
from chaselib.core.gm import choices
from chaselib.core.records.codec import encode
from chaselib.lattice import GAME
from chaselib.lattice import actions as act
from chaselib.lattice.data.track import Side
from chaselib.lattice.menu import declarations
from chaselib.lattice.policy import simple_declaration
from chaselib.lattice.rules.monitoring import monitoring_check
from chaselib.lattice.state.chase import Chase
from chasewidgets.features.play.offers import offer_card
from chasewidgets.features.play.session import Session
from chasewidgets.features.play.turn import fold
from chasewidgets.lattice.controls.choices import choice_row
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import badge, row
from chasewidgets.ui.markup import Child, Node, el

Advice: TypeAlias = Callable[[Side, act.Declaration], Child]


class Declaring:
    """The declarations for one state of the chase. Each side starts on the plain roll.

    With `tactics`, a non-player's is left to our tactics, in secret, until the GM picks one.
    """

    kept = ("declared",)

    def __init__(
        self,
        session: Session[Chase, act.Action],
        advice: Advice,
        tactics: bool,
    ) -> None:
        self._session, self._advice = session, advice
        self._chase = session.state
        self._menu = cache(partial(declarations, self._chase))
        self._chosen = dict.fromkeys(Side, act.ROLL)
        players = choices.players(GAME, self._chase, session.seats.real_dice)
        drivers = {side: lead.driver for side in Side if (lead := self._chase.lead(side))}
        self._theirs = {
            s for s, who in drivers.items() if tactics and who and who.id not in players
        }
        self._secret = set(self._theirs)

    @property
    def declared(self) -> dict[str, Any]:
        """What the GM has picked for each side, if it is not what that side starts on."""
        picked = self._theirs - self._secret
        return {s.value: encode(d) for s, d in self._chosen.items() if d != act.ROLL or s in picked}

    @declared.setter
    def declared(self, held: dict[str, Any]) -> None:
        for side in self._chosen:
            for offer in self._offers(side):
                if encode(offer.action) == held.get(side.value):
                    self._choose(side, offer)

    def keep_choices(self, earlier: Declaring) -> None:
        """Carry over what was declared before, say, terrain was rolled."""
        for side, chosen in earlier._chosen.items():
            if any(offer.action == chosen and not offer.refusal for offer in self._offers(side)):
                self._chosen[side] = chosen
                if side in earlier._theirs - earlier._secret:
                    self._secret.discard(side)

    def view(self) -> Child:
        return map(self._side, self._chosen)

    def roll_button(self) -> Node:
        return button("Roll Move Phase", self._roll, look="primary", shortcut="m")

    def _offers(self, side: Side) -> tuple[Offer[act.Declaration], ...]:
        """Where each choice leads depends on what the rival has chosen, if that is known."""
        return self._menu(side, self._chosen[side.rival])

    def _chosen_offer(self, side: Side) -> Offer[act.Declaration]:
        return next(offer for offer in self._offers(side) if offer.action == self._chosen[side])

    def _choose(self, side: Side, offer: Offer[act.Declaration]) -> None:
        self._chosen[side] = offer.action
        self._secret.discard(side)

    def _leave_to_us(self, side: Side) -> None:
        self._chosen[side] = act.ROLL
        self._secret.add(side)

    def _sealed(self, side: Side) -> act.Declaration | None:
        """What a player has declared on their own phone."""
        lead = self._chase.lead(side)
        move = self._session.seats.sealed.get(lead.driver.id) if lead and lead.driver else None
        return move.action if move else None

    def _declaration(self, side: Side) -> act.Declaration:
        if side in self._secret:
            return simple_declaration(self._chase, side)
        return self._chosen[side]

    def _roll(self) -> None:
        quarry, pursuer = (self._sealed(side) or self._declaration(side) for side in Side)
        ours = (side for side in self._chosen if not self._sealed(side))
        allowed = any(self._chosen_offer(side).refusal for side in ours)
        by = tuple(self._session.seats.sealed)
        self._session.act("Move Phase", act.MovePhase(quarry, pursuer), override=allowed, by=by)

    def _side(self, side: Side) -> Node:
        offers, chosen = self._offers(side), self._chosen_offer(side)
        lead = self._chase.lead(side)
        driver = lead.driver if lead else None
        title = el("b", side.label, (": ", el("bdi", driver.name)) if driver else None)
        if self._sealed(side):
            return el(
                f"div.lattice-menu.lattice-on-{side}", el("p", title, " has declared in secret.")
            )
        refused = (offer for offer in offers if offer.refusal and offer is not chosen)
        return el(
            f"div.lattice-menu.lattice-declaring.lattice-on-{side}",
            el("div", title, " ", el("span.terms", offers[0].terms), self._check(side)),
            self._leads(side),
            side in self._theirs and self._secret_row(side),
            (self._row(side, offer) for offer in offers if offer is chosen or not offer.refusal),
            fold("Unavailable maneuvers", (self._refused(side, offer) for offer in refused)),
            role="group",
            aria_label=f"{side.label} declaration",
        )

    def _secret_row(self, side: Side) -> Node:
        label, leave = "Play the opposition, in secret", partial(self._leave_to_us, side)
        pressed = side in self._secret
        return row(button(label, leave, pressed=pressed, name=f"{side.label}: {label}"))

    def _refused(self, side: Side, offer: Offer[act.Declaration]) -> Node:
        named = replace(offer, label=f"{side.label}: {offer.label}")
        return offer_card(named, press=partial(self._choose, side, offer))

    def _check(self, side: Side) -> Child:
        check = side is Side.PURSUER and monitoring_check(self._chase)
        words = check and f" If both roll, a monitoring check of {check[1].pool.size}D comes first."
        return words and el("span.terms", words)

    def _leads(self, side: Side) -> Child:
        swaps = []
        for vehicle in self._chase.running(side):
            if not self._chase.is_lead(vehicle):
                label = f"Make {vehicle.name} the Lead"
                swap = partial(self._session.act, label, act.ChangeLead(vehicle.id))
                swaps.append(button(vehicle.name, swap, name=label))
        return bool(swaps) and el("div.riders", el("span.label", "Swap Lead to"), swaps)

    def _row(self, side: Side, offer: Offer[act.Declaration]) -> Node:
        control = button(
            offer.label,
            partial(self._choose, side, offer),
            pressed=offer.action == self._chosen[side] and side not in self._secret,
            name=f"{side.label}: {offer.label}",
        )
        return choice_row(
            offer,
            control,
            offer.refusal is not None and badge("Against the rules", "warn"),
            self._advice(side, offer.action),
        )
