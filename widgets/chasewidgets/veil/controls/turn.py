"""What can be done now. The table and the worked examples both play through this."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.core.action import Offer
from chaselib.veil import GAME, places
from chaselib.veil import actions as do
from chaselib.veil.actions import Action
from chaselib.veil.data.dice import count_hits
from chaselib.veil.data.tables import Arc
from chaselib.veil.engine import refusal
from chaselib.veil.menu import offers
from chaselib.veil.rules.dogfight import MAX_BREAK_OFF_GAP, pursuers
from chaselib.veil.rules.hazards import hits_for_hazards
from chaselib.veil.rules.maneuvers import followers
from chaselib.veil.rules.rounds import yet_to_act
from chaselib.veil.state.chase import Chase, Engagement
from chaselib.veil.state.vehicles import Vehicle
from chasewidgets.features.play.offers import PICK
from chasewidgets.features.play.turn import ending, fold
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Number
from chasewidgets.ui.layout import callout, details, fields, heading, muted, percent, row
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.veil.controls.gunnery import Gunnery
from chasewidgets.veil.controls.spending import VeilSession, purse, spend_buttons, warnings

Offers = Sequence[Offer[Action]]


def _of(listed: Offers, *kinds: type) -> list[Offer[Any]]:
    return [offer for offer in listed if isinstance(offer.action, kinds)]


class Controls:
    kept = ("not_following",)

    def __init__(self, session: VeilSession) -> None:
        self._session = session
        self._gunnery = Gunnery(session)
        self._gap = Number("Gap after Breaking Off", do.BreakOff.gap, 0, MAX_BREAK_OFF_GAP)
        self.not_following: list[str] = []

    def view(self, chase: Chase) -> Child:
        if ended := ending(self._session, GAME):
            return ended
        listed, vehicle = offers(chase, attacks=False), chase.acting
        if vehicle is None:
            return (
                row(self._next_steps(chase, listed)),
                muted(chase.goals),
                self._hazards(chase, listed),
            )
        return (
            heading(vehicle.name),
            row(self._next_steps(chase, listed)),
            self._driving(chase, vehicle, listed),
            self._hazards(chase, listed),
            self._open_arcs(chase, vehicle),
            self._options(chase, vehicle, listed),
        )

    def _next_steps(self, chase: Chase, listed: Offers) -> Child:
        """The likeliest step comes first, always under the same key."""
        steps = [offer for offer in _of(listed, do.StartRound, do.EndTurn) if not offer.refusal]
        if not yet_to_act(chase):
            steps.reverse()
        if _test_is_due(chase.acting):
            tests = _of(listed, do.ManeuveringTest)
            steps = steps + tests if tests[0].refusal else tests + steps
        first, *others = steps or _of(listed, do.StartRound)
        press = self._session.button
        return press(first, look="primary", shortcut="n"), map(press, others)

    def _driving(self, chase: Chase, vehicle: Vehicle, listed: Offers) -> Child:
        if not vehicle.on_track:
            return None
        if _test_is_due(vehicle):
            (test,) = _of(listed, do.ManeuveringTest)
            (outcome, chance), toll = test.prospects[0], chase.toll(vehicle)
            risk = f"The road wants {count_hits(toll)}: {percent(chance, 0)} to {outcome}."
            terms = el("span.terms", test.terms), el("span.detail", test.effect)
            return terms, toll > 0 and callout(risk, tone="warn")
        shop = vehicle.now.hits > 0 and spend_buttons(self._session, vehicle, listed)
        has_purse = vehicle.now.hits > 0 or vehicle.owes_toll
        return has_purse and purse(chase, vehicle), shop, warnings(chase, vehicle)

    def _hazards(self, chase: Chase, listed: Offers) -> Child:
        def choices(vehicle: Vehicle) -> Node:
            hazard = vehicle.hazards[0]
            waits = not vehicle.owes_toll and hits_for_hazards(vehicle) < hazard.cost
            own = (o for o in _of(listed, do.FaceHazard) if o.action.vehicle == vehicle.id)
            words = el(
                "p",
                el("b", vehicle.name),
                f" faces {hazard.name}. If not avoided: ",
                f"{hazard.consequence}.",
                waits and el("b", " It waits for the next Test."),
            )
            return callout(words, row(map(self._session.button, own)), tone="warn")

        # Anyone yet to roll meets their Hazard on their own turn.
        return [
            choices(each)
            for each in chase.track
            if each.hazards and (each.id == chase.turn_id or not each.owes_toll)
        ]

    def _open_arcs(self, chase: Chase, vehicle: Vehicle) -> Child:
        """An opponent with the Advantage may want other arcs before this vehicle fires."""
        pairs = [p for p in chase.engagements_of(vehicle) if p.decided and not p.shots_fired]
        own = [self._arcs(chase, pair) for pair in pairs if pair.first == vehicle.id]
        theirs = [self._arcs(chase, pair) for pair in pairs if pair.first != vehicle.id]
        return own, details("Arcs that its opponents choose", theirs) if theirs else None

    def _arcs(self, chase: Chase, pair: Engagement) -> Node:
        holder, other = chase.vehicle(pair.first).name, chase.vehicle(pair.second).name
        chosen = do.ChooseArcs(pair.first, pair.second, pair.first_arc, pair.second_arc)

        def picker(words: str, actions: list[do.ChooseArcs]) -> Node:
            take = partial(self._session.act, "Choose arcs")
            tabs = (
                button(arc, partial(take, each), pressed=each == chosen, name=f"{words}: {arc}")
                for arc, each in zip(Arc, actions, strict=True)
            )
            return el("div.field", el("span.label", words), el("div.tabs", tabs))

        return fields(
            picker(f"{holder} has {other} to its", [replace(chosen, own_arc=arc) for arc in Arc]),
            picker(f"{other} has {holder} to its", [replace(chosen, their_arc=arc) for arc in Arc]),
        )

    def _options(self, chase: Chase, vehicle: Vehicle, listed: Offers) -> Child:
        kinds: list[type] = [do.BreakAway, do.Contest, do.Stunt, do.BreakOff]
        kinds += [] if _test_is_due(vehicle) else [do.ManeuveringTest]
        maneuvers = _of(listed, *kinds)
        pick = GAME.next_action(chase)
        cards = [
            self._maneuver(chase, offer, offer.action == pick and PICK)
            for offer in sorted(maneuvers, key=lambda offer: offer.action != pick)
            if _within_reach(offer, vehicle)
        ]
        refused = (self._maneuver(chase, o) for o in maneuvers if not _within_reach(o, vehicle))
        small = _of(listed, do.BuyAP, do.Tether, do.Cross)
        rare = _of(listed, do.TakeControls, do.Engage, do.Disengage)
        rare_title = "Change operator" if vehicle.surface_only else "Dogfight, or change operator"
        return (
            cards,
            row(self._session.button(offer) for offer in small if _worth_showing(offer)),
            self._gunnery.view(chase, vehicle, pick),
            fold("Not allowed now", refused),
            details(rare_title, row(map(self._session.button, rare))) if rare else None,
        )

    def _maneuver(self, chase: Chase, offer: Offer[Action], note: Child = None) -> Node:
        action = offer.action
        extra: Child = None
        if isinstance(action, do.Stunt):
            ids, extra = self._who_follows(followers(chase, action), "follows the Stunt")
            action = replace(action, followers=ids)
        elif isinstance(action, do.BreakOff):
            ids, toggles = self._who_follows(pursuers(chase, action), "pursues")
            action = replace(action, pursuers=ids, gap=self._gap.value)
            extra = toggles, fields(self._gap)
        return self._session.offer(
            replace(offer, action=action, refusal=refusal(chase, action)), extra, note
        )

    def _who_follows(self, vehicles: list[Vehicle], verb: str) -> tuple[tuple[str, ...], Child]:
        left_out = self.not_following
        toggles = (
            el(
                "label.toggle",
                el(
                    "input",
                    type="checkbox",
                    checked=each.id not in left_out,
                    on=partial(self._follow, each.id),
                    key=f"{each.id} {verb}",
                ),
                f"{each.name} {verb}",
            )
            for each in vehicles
        )
        return tuple(each.id for each in vehicles if each.id not in left_out), row(toggles)

    def _follow(self, vehicle_id: str, _: str) -> None:
        self.not_following = sorted({*self.not_following} ^ {vehicle_id})


def _within_reach(offer: Offer[Action], vehicle: Vehicle) -> bool:
    """Allowed, or a rare opening for which the operator is just short of AP."""
    if offer.refusal is None:
        return True
    opening = isinstance(offer.action, do.BreakAway | do.Contest)
    some_ap = vehicle.operator is not None and vehicle.operator.ap > 0
    return opening and some_ap and offer.refusal.rule == places.ACTION_POINTS


def _worth_showing(offer: Offer[Action]) -> bool:
    """A crossing that is short of AP stays in view, so that the GM can allow it."""
    return offer.refusal is None or isinstance(offer.action, do.Cross)


def _test_is_due(vehicle: Vehicle | None) -> bool:
    return vehicle is not None and vehicle.owes_toll and not vehicle.now.tested_on_pass
