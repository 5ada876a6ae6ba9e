"""A Static Veil player's card."""

from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.core.action import Offer
from chaselib.core.dice import RandomDice
from chaselib.veil.actions import EndTurn, Spend, StartRound
from chaselib.veil.data.dice import count_hits
from chaselib.veil.data.tables import MAX_SPEED, STEADY_BONUS
from chaselib.veil.rules.outlook import crash_ahead
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Vehicle
from chasewidgets.features.seat.card import SeatCard
from chasewidgets.features.seat.situation import YOU, OnARoad
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import meter
from chasewidgets.ui.markup import Child, el
from chasewidgets.veil.board.overview import roster
from chasewidgets.veil.board.road import road
from chasewidgets.veil.board.sky import sky


class Card(SeatCard[Chase]):
    passing = (EndTurn,)

    def picture(self, state: Chase) -> Child:
        return road(state), sky(state, masked=True)

    def roster(self, state: Chase) -> Child:
        return roster(state, masked=True)

    def spots(self, state: Chase) -> dict[str, tuple[float, float]]:
        return {each.id: (each.position, 0) for each in state.track}

    def vitals(self, state: Chase) -> str:
        vehicle, person = state.locate(self.person)
        facts = [f"{person.ap} AP", f"{person.grit} Grit", f"Speed {vehicle.speed}"]
        if not vehicle.hidden:
            facts.append(f"Health {vehicle.health}")
            if vehicle is state.acting and vehicle.operator_id == person.id:
                facts.append(f"{count_hits(vehicle.now.hits)} to spend")
                if crash_ahead(state, vehicle):
                    facts.append("Ending the turn now would crash it")
        return " · ".join(facts)

    def progress(self, state: Chase) -> Child:
        arrival = state.settings.destination_round
        reading = f"Round {state.round} of {arrival}"
        return arrival > 0 and meter("To the destination", state.round, arrival, reading)

    def worded(self, state: Chase, offer: Offer[Any]) -> Offer[Any] | None:
        return None if isinstance(offer.action, Spend) and not offer.refusal else offer

    def wheel(self, state: Chase) -> tuple[Child, Child] | None:
        """Hits are spent one tap at a time, so all that they buy sits above the other actions."""
        offers = self.game.choices(state, self.person)
        spends = [
            el(
                "div",
                button(each.label, partial(self.take, each.label, each.action)),
                el("span.detail", _bought(state, each.action)),
            )
            for each in offers
            if isinstance(each.action, Spend) and not each.refusal
        ]
        return (self.picture(state), el("div.veil-spends", spends)) if spends else None


def _bought(state: Chase, spend: Spend) -> str:
    gain = f"Speed becomes {state.vehicle(spend.vehicle).speed + spend.speed}"
    if spend.position:
        gain = f"One Position {'forward' if spend.position > 0 else 'back'}"
    elif spend.evade:
        gain = f"−{state.settings.evade_penalty} more to shots at your vehicle, and from it"
    elif spend.steady:
        gain = f"Your shooters are steady, and shots at you get +{STEADY_BONUS}"
    return f"{count_hits(spend.cost)}. {gain}."


class Setup(OnARoad[Chase]):
    usual = "Sedan"
    pace_at_first = 2
    gaps = "Gap, in Positions", 1, 12
    paces = {str(speed): speed for speed in range(MAX_SPEED + 1)}  # noqa: RUF012 - a Mapping
    tunable = ("ap_a_round",)

    def posed(self, vehicle: Vehicle, ahead: bool) -> Vehicle:
        speed = min(self.pace.value, vehicle.top_speed)
        return replace(vehicle, speed=speed, position=0 if ahead else -self.gap.value)

    def begun(self, state: Chase) -> Chase:
        """Initiative is rolled with fixed dice, and then set aside."""
        started = self.game.apply(state, StartRound(), RandomDice(0)).state
        for each in state.vehicles:
            started = started.with_vehicle(each.id, position=each.position)
        return replace(started, turn_id=state.locate(YOU)[0].id)
