"""The table of a game that has a group."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from chaselib.core.action import Action
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.records.names import by_name
from chasewidgets.features.group.aftermath import Aftermath
from chasewidgets.features.group.group import Group
from chasewidgets.features.group.seating import with_party, with_vehicle
from chasewidgets.features.group.setup.form import ChaseForm
from chasewidgets.features.group.setup.newcomers import Newcomers
from chasewidgets.features.play.roster import path_to
from chasewidgets.features.table.game import GameTable
from chasewidgets.ui.fields import Choice, Toggle
from chasewidgets.ui.layout import fields, muted
from chasewidgets.ui.markup import Child

_SAMPLES = "The sample’s own"


class PartyTable(GameTable[State, Action]):
    """Brings the group into any chase, and takes away what the chase did to it."""

    kept = (*GameTable.kept, "_ride_for")

    def __init__(self, rules: Game[State, Action]) -> None:
        super().__init__(rules)
        self.group = Group(self, rules)
        self.newcomers = Newcomers(self.group, self.session, self.close_drawer)
        self._aftermath = Aftermath(self.group)
        self._custom = ChaseForm(
            self.group, lambda: self.session.history if self.has_chase else None
        )
        self._with_party = Toggle("Play it with your party", True)
        self._ride = Choice[str]("Their vehicle", {_SAMPLES: ""}, on_change=self._pick_ride)
        self._ride_for = ""

    def custom_setup(self) -> Child:
        return self._custom

    def custom_start(self) -> State:
        return self._custom.start()

    def edit_tool(self, state: State) -> Callable[[Any], Child]:
        """Gives the Edit button for the card of any vehicle or person in `state`."""
        return lambda piece: self.edit_button(path_to(state, piece), piece.name)

    def recast(self, sample: State) -> State:
        """A sample chase, with the party and their vehicle in it if that is wanted."""
        group = self.group
        if not self._with_party.value:
            return sample
        if kept := group.garage.records.get(self._offer_rides(sample)):
            sample = with_vehicle(group.pieces, sample, kept)
        return with_party(group.pieces, sample, group.fittest_first())

    def party_switch(self, recast: State) -> Child:
        characters, seated = self.group.party.characters, self.rules.people(recast)
        left = ", ".join(p.name for p in characters if all(p.id != each.id for each in seated))
        is_on, has_rides = self._with_party.value, bool(self.group.garage.records)
        return (bool(characters) or has_rides) and (
            fields(self._with_party, is_on and has_rides and self._ride),
            is_on and left and muted(f"It has no seat for {left}."),
        )

    def as_it_is_today(self, state: State) -> State:
        return self.group.today(state)

    def _offer_rides(self, sample: State) -> str:
        """Until the GM picks, it is the group's vehicle of the sample's model that has been out."""
        pieces, garage = self.group.pieces, self.group.garage.records
        self._ride.offer(
            by_name([(_SAMPLES, ""), *((each.name, each.id) for each in garage.values())])
        )
        if self._ride_for != self._scenario.value:
            theirs = [each.vehicle for each in pieces.crews(sample) if each.players][:1]
            driven = (each for each in garage.values() if each.upkeep.outings)
            alike = (k for k in driven for ride in theirs if pieces.is_alike(k.sheet, ride))
            self._ride.value = next((each.id for each in alike), "")
        return self._ride.value

    def _pick_ride(self) -> None:
        self._ride_for = self._scenario.value

    def _chosen(self) -> Child:
        sample = self._scenarios.get(self._scenario.value)
        state = self.recast(sample) if sample else self._custom.state
        switch = bool(sample) and self.party_switch(state)
        return switch, self.group.remarks(state), super()._chosen()

    def _starting(self) -> State:
        state = super()._starting()
        is_sample = self._scenario.value in self._scenarios
        return self.as_it_is_today(self.recast(state) if is_sample else state)

    def _start(self) -> None:
        self.group.check_start(state := self._starting())
        self.group.pieces.check(state)
        super()._start()

    def _next(self, state: State) -> Child:
        verdict = self.rules.verdict(state)
        is_over = self.has_chase and verdict is not None and verdict.confirmed
        return super()._next(state), is_over and self._aftermath.view(
            self.chase_key, self.session.history
        )
