"""A Persona player's card, with a helm for whoever has something to steer."""

from dataclasses import replace
from typing import Any

from chaselib.core.action import Offer
from chaselib.core.gm.secrecy import PlayerKnowledge
from chaselib.core.history import History
from chaselib.persona.rules.crew import GetIn, GetOut, TakeSeat
from chaselib.persona.rules.endings import lead
from chaselib.persona.rules.mounts import Dismount
from chaselib.persona.rules.moving import Move
from chaselib.persona.rules.scene import Action
from chaselib.persona.rules.turns import EndTurn
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import Point
from chaselib.persona.state.profiles import Body, Thing, Vehicle
from chasewidgets.features.play.offers import offer_card
from chasewidgets.features.seat.card import SeatCard, Take
from chasewidgets.features.seat.situation import YOU, OnARoad
from chasewidgets.persona.board.cards import roster
from chasewidgets.persona.board.map import draw_map, frame_for
from chasewidgets.persona.controls.helm import Helm
from chasewidgets.ui.layout import meter
from chasewidgets.ui.markup import Child, Node


class Card(SeatCard[Encounter]):
    passing = (EndTurn,)
    drastic = (Dismount, GetIn, GetOut, TakeSeat)
    _helm: "_Helm | None" = None

    def picture(self, state: Encounter) -> Child:
        return draw_map(state, frame_for(state))

    def idle(self, state: Encounter) -> Encounter:
        return replace(state, creatures=tuple(replace(c, done=True) for c in state.creatures))

    def roster(self, state: Encounter) -> Child:
        return roster(state, for_players=True)

    def spots(self, state: Encounter) -> dict[str, tuple[float, float]]:
        return {b.id: (b.at.x, -b.at.y) for b in (*state.vehicles, *state.creatures)}

    def blocked(self, state: Encounter) -> list[tuple[float, float]]:
        return [(each.at.x, -each.at.y) for each in state.scenery]

    def vitals(self, state: Encounter) -> str:
        who = state.creature(self.person)
        ride = state.mover(who)
        known = "" if ride is who or ride.hidden else f" · {ride.name}: {ride.wounds}"
        return f"Wounds left: {who.wounds}{known}"

    def progress(self, state: Encounter) -> Child:
        gap, needed = lead(state), state.settings.escape_gap
        if gap is None or not needed:
            return None
        return meter("Gap to escape (house rule)", gap, needed, f"{gap} of {needed} m")

    def card(self, offer: Offer[Any], *extra: Child) -> Node:
        helm, action = self._helm, offer.action
        crash = (
            helm is not None
            and isinstance(action, Move)
            and not extra[1:]
            and helm.callouts(action)
        )
        return super().card(offer, *extra, crash)

    def wheel(self, state: Encounter) -> tuple[Child, Child] | None:
        if self._helm is None or self._helm.still.state != state:
            self._helm = _Helm(self, _Still(state, self.take))
        pilot = self._helm.pilot()
        mine = pilot is not None and pilot.id == self.person
        return (self._helm.map(), self._helm.steering()) if mine else None


class _Still:
    """One state, in place of a session."""

    waiting, intended = False, None

    def __init__(self, state: Encounter, take: Take) -> None:
        self.state, self.history, self._take = state, History(state), take

    def act(self, label: str, *actions: Action, override: bool = False) -> None:
        self._take(label, *actions)


class _Helm(Helm):
    """It has no "Allow anyway", and quotes no damage from a hidden vehicle's stand-in."""

    def __init__(self, seat: Card, still: _Still) -> None:
        super().__init__(still, on_aim=lambda body: seat.aim.pick(body.id))
        self._seat, self.still = seat, still

    def _card(self, move: Offer[Action], *extra: Child) -> Node:
        seat = self._seat
        move = PlayerKnowledge(seat.game, self.still.state, seat.person).honest(move)
        return offer_card(move) if move.refusal else seat.card(move, *extra)

    def _damage(self, thing: Thing) -> str:
        secret = getattr(thing, "hidden", False)
        return "the damage is the GM’s secret" if secret else super()._damage(thing)


class Setup(OnARoad[Encounter]):
    usual = "Hatchback"
    pace_at_first = 1
    gaps = "Gap, in meters", 15, 200
    paces = {"Moving": 1, "Running": 2, "Stopped": 0}  # noqa: RUF012 - typed as a Mapping

    def posed(self, vehicle: Body, ahead: bool) -> Body:
        x = vehicle.size / 2 + self.gap.value if ahead else -vehicle.size / 2
        if isinstance(vehicle, Vehicle):
            pace = self.pace.value
            vehicle = replace(vehicle, last_move=pace * vehicle.speed, ran=pace > 1)
        return replace(vehicle, at=Point(x, 0))

    def begun(self, state: Encounter) -> Encounter:
        return replace(state, begun=YOU)
