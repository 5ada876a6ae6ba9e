"""Choosing the chase to start: a sample or a custom one, under the group's rules."""

from collections.abc import Callable
from typing import Any, Generic

from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.history import History
from chaselib.core.records.names import by_name
from chasewidgets.features.group.group import Group
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.features.group.seating import with_party, with_vehicle
from chasewidgets.features.group.setup.form import ChaseForm
from chasewidgets.ui.fields import Choice, Toggle
from chasewidgets.ui.layout import fields, muted
from chasewidgets.ui.markup import Child, el

_CUSTOM = "Custom chase"
_SAMPLES = "The sample’s own"


class Start(Generic[State]):
    """For a game that has no group, and so only samples."""

    def __init__(self, game: Game[State, Any], ours: GroupRules[State]) -> None:
        self._game, self._ours = game, ours
        self.samples = {each.name: each for each in game.scenarios.values()}
        self.scenario = Choice("Scenario", list(self.samples))

    def state(self, *, hurt: bool = True) -> State:
        """The chosen chase, as it would begin now. `hurt` keeps the harm from earlier chases."""
        return self._ours.applied(self.samples[self.scenario.value].start)

    def checked(self) -> State:
        """The same, or an error that says why it cannot start."""
        return self.state()

    def party_switch(self, state: State) -> Child:
        return None

    def view(self, picture: Callable[[State], Child]) -> Child:
        about = el("p", self.samples[self.scenario.value].about)
        return about, picture(self.state()), muted("A sample of our own."), self._ours.credit()


class GroupStart(Start[State]):
    """Brings the group into any sample, and adds a custom chase."""

    kept = ("_ride_for",)

    def __init__(
        self,
        group: Group[State],
        ours: GroupRules[State],
        last: Callable[[], History[State] | None],
    ) -> None:
        super().__init__(group.game, ours)
        self.scenario.offer([*self.samples, _CUSTOM])
        self._group, self._custom = group, ChaseForm(group, last)
        self._with_party = Toggle("Play it with your party", True)
        self._ride = Choice[str]("Their vehicle", {_SAMPLES: ""}, on_change=self._pick_ride)
        self._ride_for = ""

    def state(self, *, hurt: bool = True) -> State:
        if self.scenario.value in self.samples:
            state = self._recast(super().state())
        else:
            state = self._ours.applied(self._custom.start())
        return self._group.today(state) if hurt else self._group.current(state)

    def checked(self) -> State:
        self._group.check_start(state := self.state())
        self._group.pieces.check(state)
        return state

    def party_switch(self, state: State) -> Child:
        characters, seated = self._group.party.characters, self._game.people(state)
        left = ", ".join(p.name for p in characters if all(p.id != each.id for each in seated))
        is_on, has_rides = self._with_party.value, bool(self._group.garage.records)
        return (bool(characters) or has_rides) and (
            fields(self._with_party, is_on and has_rides and self._ride),
            is_on and left and muted(f"It has no seat for {left}."),
        )

    def view(self, picture: Callable[[State], Child]) -> Child:
        if sample := self.samples.get(self.scenario.value):
            state = self._recast(sample.start)
            return self.party_switch(state), self._group.remarks(state), super().view(picture)
        return self._group.remarks(self._custom.state), self._custom, self._ours.credit()

    def _recast(self, sample: State) -> State:
        """A sample chase, with the party and their vehicle in it if that is wanted."""
        group = self._group
        if not self._with_party.value:
            return sample
        if kept := group.garage.records.get(self._offer_rides(sample)):
            sample = with_vehicle(group.pieces, sample, kept)
        return with_party(group.pieces, sample, group.fittest_first())

    def _offer_rides(self, sample: State) -> str:
        """Until the GM picks, it is the group's vehicle of the sample's model that has been out."""
        pieces, garage = self._group.pieces, self._group.garage.records
        self._ride.offer(
            by_name([(_SAMPLES, ""), *((each.name, each.id) for each in garage.values())])
        )
        if self._ride_for != self.scenario.value:
            theirs = [each.vehicle for each in pieces.crews(sample) if each.players][:1]
            driven = (each for each in garage.values() if each.upkeep.outings)
            alike = (k for k in driven for ride in theirs if pieces.is_alike(k.sheet, ride))
            self._ride.value = next((each.id for each in alike), "")
        return self._ride.value

    def _pick_ride(self) -> None:
        self._ride_for = self.scenario.value
