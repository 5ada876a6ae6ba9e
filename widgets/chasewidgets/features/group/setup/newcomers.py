"""The drawer that brings people and vehicles into a running chase, at every table."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic

from chaselib.core.errors import InputError
from chaselib.core.events import State
from chaselib.core.gm import hiding
from chaselib.core.records.names import by_name, unused
from chasewidgets.features.group.group import Group
from chasewidgets.features.group.pieces import Crewed
from chasewidgets.features.group.record_form import RecordForm
from chasewidgets.features.group.setup.form import numbered, vehicle_names
from chasewidgets.features.group.setup.vehicle_card import VehicleCard
from chasewidgets.features.play.menu import Menu
from chasewidgets.features.play.session import Session
from chasewidgets.ui.controls import button, form
from chasewidgets.ui.fields import Choice
from chasewidgets.ui.layout import details, fields, muted
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.storage.shelf import new_id

_NEW = "Someone new"


class Newcomers(Node, Generic[State]):
    """`done` is called once a vehicle has been added. People often come several at a time."""

    def __init__(
        self, group: Group[State], session: Session[State, Any], done: Callable[[], object]
    ) -> None:
        self._group, self._session, self._done = group, session, done
        self._pieces = pieces = group.pieces
        plain = pieces.crews(next(iter(pieces.starts.values())))[-1]
        plain = plain._replace(vehicle=replace(plain.vehicle, hidden=True))
        self._card = VehicleCard(group, plain, lambda _: None)
        self._task = Choice[str]("Change the cast", ["Add a vehicle"], look="tabs")
        self._who = Choice[str]("Who joins", {_NEW: ""})
        self._aboard = Menu("Aboard", "On foot" if pieces.standing else "")
        self._leaver = Menu("Who or what leaves")
        self._sheet = RecordForm(pieces)
        self._sheet.record = pieces.blank

    @property
    def vehicle(self) -> Any:
        return self._card.crewed.vehicle

    def place(self, **where: object) -> None:
        """Set where the next vehicle or person on foot comes in."""
        vehicle, people = self._card.crewed
        self._card.crewed = Crewed(replace(vehicle, **where), people)
        self._sheet.record = replace(self._sheet.record, **where)

    def view(self) -> Node:
        return el("div.stack", self.adding(Remove=self._removal))

    def adding(self, **more: Callable[[], Child]) -> Child:
        forms = {"Add a vehicle": self._vehicle, "Add a person": self._person, **more}
        self._task.offer(list(forms))
        return self._task, forms[self._task.value]()

    def _vehicle(self) -> Child:
        self._card.others = self._pieces.crews(self._session.state)
        return form("Add vehicle", self._add_vehicle, self._card.view("The newcomer"))

    def _person(self) -> Child:
        group, state = self._group, self._session.state
        here = hiding.names_in(group.game, state)
        known = [each for each in group.party.records.values() if each.id not in here]
        self._who.offer(by_name([(_NEW, ""), *((each.name, each.id) for each in known)]))
        if not self._aboard.of(group.game.vehicles(state)).options:
            return muted("Add a vehicle first.")
        place = not self._aboard.value and self._sheet.some(
            self._pieces.standing, {"side": "Their side"}
        )
        if chosen := group.party.sheet(self._who.value):
            numbers: Child = muted(self._pieces.summary(chosen))
        else:
            named = self._sheet.some(["name", "player"], {"name": "Their name"})
            numbers = named, details("Their numbers", self._sheet.sheet())
        return form("Add person", self._add_person, self._who, self._aboard, place, numbers)

    def _removal(self) -> Child:
        game, state = self._group.game, self._session.state
        if not self._leaver.of([*game.vehicles(state), *game.people(state)]).options:
            return None
        crew = ", ".join(
            each.name for each in game.people(state) if each.aboard == self._leaver.value
        )
        remove = button("Remove", self._remove, look="danger")
        return fields(self._leaver, remove), crew and muted(
            f"Aboard it: {crew}. Undo brings them back."
        )

    def _remove(self) -> None:
        leaving = self._pieces.leaving(self._session.state, self._leaver.value)
        self._session.act(f"Remove {self._leaver.text}", leaving)

    def _add_vehicle(self) -> None:
        group, pieces, state = self._group, self._pieces, self._session.state
        (vehicle, people), crews = self._card.crewed, pieces.crews(state)
        if crowded := pieces.crowding(self._card.crewed):
            raise InputError(crowded)
        here = hiding.names_in(group.game, state)
        for person in (
            each for each in people if each.id in here and each.id in group.party.records
        ):
            raise InputError(f"{person.name} is in this chase already.")
        taken = vehicle_names(crews)
        name = unused(vehicle.name, taken)
        crew = (
            each if each.id in group.party.records else replace(each, id=new_id())
            for each in people
        )
        ride = pieces.placed(replace(vehicle, id=new_id(), name=name), state)
        alone = pieces.staged(state, [Crewed(ride, tuple(crew))])
        if ride.origin in {each.id for each in group.own(state).values()}:
            alone = group.current(alone)  # The players' own is here already, so this is its twin.
        else:
            group.check_start(alone)
            alone = group.current(alone, hurt=True)
        arriving = numbered([*crews, *pieces.crews(alone)], crews)[-1]
        arriving = arriving._replace(vehicle=replace(arriving.vehicle, name=name))
        self._session.act(f"Add {name}", pieces.arrival(arriving))
        self._done()

    def _add_person(self) -> None:
        group, state, drafted = self._group, self._session.state, self._sheet.record
        kept = group.party.records.get(self._who.value)
        person = group.cast(kept.today) if kept else replace(drafted, id=new_id())
        tops = {path.partition(".")[0] for path in self._pieces.standing}
        names = {each.name for each in group.game.people(state)}
        person = replace(
            person, name=unused(person.name, names), **{top: getattr(drafted, top) for top in tops}
        )
        if not person.player:
            person = replace(person, hidden=True)
        self._session.act(
            f"Add {person.name}", self._pieces.joining(state, person, self._aboard.value)
        )
