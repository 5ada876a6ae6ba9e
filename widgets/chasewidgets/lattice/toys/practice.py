"""A chase to play on either side, against an opponent that runs the other."""

from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.core.history import History
from chaselib.lattice import CREWS, Chase, Settings
from chaselib.lattice.actions import Action
from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.game import GAME
from chaselib.lattice.rules.turn import pending_maneuvers
from chaselib.lattice.state.chase import Phase
from chaselib.lattice.state.people import Band, Seat
from chaselib.lattice.state.vehicles import Vehicle
from chasewidgets.book.log import verdict_card
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.features.group.seating import with_party
from chasewidgets.features.play.session import Session
from chasewidgets.lattice.board import board, standing
from chasewidgets.lattice.builder.menus import GaragePanel, VehicleMenu
from chasewidgets.lattice.controls import Controls
from chasewidgets.lattice.pieces import PIECES
from chasewidgets.lattice.strategy.opponent import Opponent
from chasewidgets.lattice.toys.rival import against
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field, Toggle
from chasewidgets.ui.layout import callout, details, fields, row, stack
from chasewidgets.ui.markup import Child, el

TURN_LIMIT = 10
_SIDES = {"Flee": Side.QUARRY, "Give chase": Side.PURSUER}
_CREW_KEYS = {crew.name: key for key, crew in CREWS.items()}
_MATCHES = {
    Side.QUARRY: ("Ghost", "couriers", "Strike Runner", "nvs-strike-team"),
    Side.PURSUER: ("Strike Runner", "bounty-hunters", "Standard car", "security-guards"),
}
_GOALS = {
    Side.QUARRY: "You are the quarry: reach Separated and escape.",
    Side.PURSUER: "You are the pursuer: close in, then wreck their car or take their wheel.",
}


class Practice(GaragePanel):
    name = "lattice-practice"

    def __init__(self) -> None:
        super().__init__()
        restart = self._restage
        mine, my_crew, theirs, their_crew = _MATCHES[Side.QUARRY]
        self.side = Choice[Side]("You want to", _SIDES, look="tabs", on_change=self._change_sides)
        self.mine = self.vehicle_menu("Your vehicle", mine, restart)
        self.my_crew = Choice("Your crew", _CREW_KEYS, my_crew, on_change=restart)
        self.theirs = self.vehicle_menu("Their vehicle", theirs, restart)
        self.their_crew = Choice("Their crew", _CREW_KEYS, their_crew, on_change=restart)
        self.start = Choice("Start at", TRACK, Position.NEAR, on_change=restart)
        self.opponent = Opponent(self)
        self._ours = GroupRules(self, GAME, self._recast)
        self._party = PIECES.party(self, self._recast)
        self._with_party = Toggle("Play it with your party", True, on_change=restart)
        self._left: History[Chase] | None = None
        self._restart()

    def inputs(self) -> dict[str, Field[Any]]:
        return {
            "your_vehicle": self._menus[0],
            "their_vehicle": self._menus[1],
            "side": self.side,
            "my_crew": self.my_crew,
            "their_crew": self.their_crew,
            "start": self.start,
            "solved": self.opponent.solved,
            "with_party": self._with_party,
            "real_dice": self.session.real_dice,
        }

    def view(self) -> Child:
        session, chase = self.session, self.session.state
        latest = el("div.lattice-latest", session.latest())
        work = stack(
            session.prompt() or self._verdict() or (self._coaching(), self._controls.view())
        )
        status = el("div.standing", standing(chase))
        return (
            None if session.history.done else self._set_up(),
            el("div.lattice-status", status, self._tools(), data_reveal=session.history.position),
            el("div.lattice-practice", board(chase, seat=self._controls.seat), latest, work),
            self.opponent.view(chase),
            details("The log", session.log()),
        )

    def _set_up(self) -> Child:
        choices = fields(self.mine, self.my_crew, self.theirs, self.their_crew, self.start)
        return (
            self.side,
            details("Choose the vehicles and crews", choices),
            bool(self._party.characters) and self._with_party,
            self._ours.credit(),
        )

    def _tools(self) -> Child:
        if not self.session.history.done:
            back = button("Back to the last chase", self._take_up, look="quiet")
            return self._left is not None and back
        return row(
            button("Undo", self.session.undo, look="quiet"),
            button("New chase", self._leave, look="quiet"),
        )

    def _coaching(self) -> Child:
        chase = self.session.state
        for declared in pending_maneuvers(chase):
            if chase.person(declared.person).player:
                name = declared.maneuver.label
                return callout(f"You gave up the roll for {name}, and you act first. Resolve it.")
        if chase.turn > 1:
            return None
        if chase.phase is Phase.MOVE:
            return callout(_GOALS[self.side.value], " Just roll, or pick a maneuver first.")
        ours = (p for p, vehicle in chase.people() if vehicle.side_of(p) is self.side.value)
        if all(person.seat is Seat.DRIVER for person in ours):
            return callout("Passengers would act now, but you drive alone. End the Turn.")
        return callout("Now your passengers act. An Assist is rarely wrong. Then end the Turn.")

    def _verdict(self) -> Child:
        ending, side = self.session.state.ending, self.side.value
        if ending is None:
            return None
        again = (
            button("Play again", self._leave, look="primary"),
            button("Swap sides", partial(self.side.enter, _label(side.rival))),
        )
        return verdict_card(ending.winner, side, ending.reason, again)

    def _change_sides(self) -> None:
        mine, self.my_crew.value, theirs, self.their_crew.value = _MATCHES[self.side.value]
        self.mine.pick(mine)
        self.theirs.pick(theirs)
        self._restart()

    def _restage(self) -> None:
        """A change in the garage, made in another tab, must not wipe a chase in play."""
        if not self.session.history.done:
            self._restart()

    def _leave(self) -> None:
        left = self.session.history
        self._restart()
        self._left = left

    def _take_up(self) -> None:
        if self._left:
            self.session.load(self._left)
        self._left = None

    def _recast(self) -> None:
        """Storage answers after a reload has brought back a declaration, which must stand."""
        if not self.session.history.done:
            self.session.load(History(self._staged()))

    def _staged(self) -> Chase:
        side = self.side.value
        vehicles = (
            _entered(side, self.mine, self.my_crew.value, player=True),
            _entered(side.rival, self.theirs, self.their_crew.value, player=False),
        )
        chase = Chase(vehicles, self.start.value, settings=Settings(turn_limit=TURN_LIMIT))
        own = self._party.characters if self._with_party.value else []
        first = [
            replace(person, initiative=Band.TOP)
            for person in sorted(own, key=PIECES.driving, reverse=True)
        ]
        return self._ours.applied(with_party(PIECES, chase, first))

    def _restart(self) -> None:
        self._left = None
        side, chase = self.side.value, self._staged()
        self.session: Session[Chase, Action] = Session(self, against, Rulings.of(GAME), chase)
        self._controls = Controls(self.session, side=side, rival=self.opponent.declare)


def _label(side: Side) -> str:
    return next(label for label, each in _SIDES.items() if each is side)


def _entered(side: Side, menu: VehicleMenu, crew: str, *, player: bool) -> Vehicle:
    band = Band.TOP if player else Band.MIDDLE
    people = (replace(person, player=player, initiative=band) for person in CREWS[crew].people)
    return replace(menu.car(side, *people), uses_grid=True)
