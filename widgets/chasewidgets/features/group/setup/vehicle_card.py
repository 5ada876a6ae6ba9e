"""One vehicle in set-up, with everyone aboard."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.core.errors import InputError
from chaselib.core.gm.harm import Kept
from chaselib.core.records.names import by_name
from chasewidgets.features import pages
from chasewidgets.features.group.group import Group
from chasewidgets.features.group.pieces import Crewed
from chasewidgets.features.group.record_form import RecordForm
from chasewidgets.features.group.seating import driven
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Commands, Toggle
from chasewidgets.ui.layout import badge, callout, fields, heading, link, row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.storage.shelf import new_id

_HOMEBREW = "Homebrew"
_LABELS = {
    "name": "Vehicle name",
    "side": "Side",
    "hidden": "Hide its stats from the players",
}


class VehicleCard:
    """Its owner sets `crewed` and `others` before each view, and `put` hears of each change."""

    kept = ("_opened",)

    def __init__(self, group: Group[Any], crewed: Crewed, put: Callable[[Crewed], object]) -> None:
        self.crewed, self.others = crewed, list[Crewed]()
        self._group, self._pieces, self._put = group, group.pieces, put
        self._vehicle = RecordForm(self._pieces, self._set_vehicle)
        self._person = RecordForm(self._pieces, self._set_person)
        self._opened = ""
        self._model = Choice("Vehicle", [""])
        self._players = Toggle("Run by players")
        self._crew, self._joiner = Commands("Crew"), Commands("Add someone")
        self._model.applies(self._refit)
        self._players.applies(self._hand_over)

    def view(self, title: str, tools: Child = None) -> Child:
        (vehicle, people), pieces = self.crewed, self._pieces
        self._vehicle.record, self._players.value = vehicle, self.crewed.players
        self._offer_models()
        self._offer_people()
        source, first = self._group.source(vehicle), ("name", "side", *pieces.placing)
        is_own = source and self.crewed.players and vehicle.name == source.name
        return el(
            f"div.card.{'accent' if self.crewed.players else 'plain'}",
            el("div.drawer-title", heading(title), row(self._opener(vehicle), tools)),
            fields(self._model, self._vehicle.some(first[1:] if is_own else first, _LABELS)),
            fields(self._players, self._vehicle.some(["hidden"], _LABELS)),
            self._opened == vehicle.id
            and (
                self._from_the_group(vehicle, self._set_vehicle)
                if source
                else self._vehicle.rest((*first, "hidden", "player"))
            ),
            (self._seat(*pair) for pair in enumerate(people)),
            (crowded := pieces.crowding(self.crewed)) and callout(crowded, tone="warn"),
            fields(self._crew, self._joiner),
            role="group",
            aria_label=title,
            data_key=vehicle.id,
        )

    def _opener(self, thing: Any) -> Child:
        opened = self._opened == thing.id
        press = partial(setattr, self, "_opened", "" if opened else thing.id)
        return button("Stats", press, look="quiet", pressed=opened, name=f"Stats of {thing.name}")

    def _seat(self, index: int, person: Any) -> Child:
        name, people = person.name, self.crewed.people
        others = people[:index] + people[index + 1 :]
        drive = partial(self._seat_all, (person, *others))
        tools = (
            index > 0 and button("Drive", drive, look="quiet", name=f"{name} drives"),
            self._opener(person),
            button("Remove", partial(self._seat_all, others), look="quiet", name=f"Remove {name}"),
        )
        who = (
            el("b", el("bdi", name)),
            index == 0 and badge("Drives"),
            badge("Player", "accent") if person.player else badge("GM"),
        )
        return el(
            "div.person",
            el("div", row(who), el("span.detail", self._pieces.summary(person))),
            row(tools),
        ), self._opened == person.id and self._stats(person)

    def _stats(self, person: Any) -> Child:
        if self._group.source(person):
            return self._from_the_group(person, self._set_person)
        self._person.record = person
        who = self._person.some(["name", "player"], {"name": "Their name"})
        return fields(who), self._person.sheet()

    def _from_the_group(self, piece: Any, put: Callable[[Any], object]) -> Child:
        words = (
            "These numbers come from ",
            link(pages.PARTY, "the party page"),
            ". Edit them there.",
        )
        apart = partial(put, replace(piece, origin=""))
        return el("p", words), piece.origin and row(button("Change this copy alone", apart))

    def _models(self) -> dict[str, Any]:
        own = ((f"{each.name} (garage)", each) for each in self._group.garage.records.values())
        return by_name([*self._pieces.models.items(), *own])

    def _offer_models(self) -> None:
        vehicle, models, profile = self.crewed.vehicle, self._models(), self._pieces.profile
        source = self._group.source(vehicle)
        fitting = [name for name, each in models.items() if each is source] or [
            name for name, each in self._pieces.models.items() if profile(each) == profile(vehicle)
        ]
        chosen = self._model.value
        self._model.offer({name: name for name in (*models, _HOMEBREW)})
        if chosen not in fitting and (source or chosen != _HOMEBREW):
            self._model.value = fitting[0] if fitting else _HOMEBREW

    def _offer_people(self) -> None:
        party, aboard = self._group.party, {person.id for person in self.crewed.people}
        crews: list[tuple[str, Any]] = [("Choose a whole crew…", None)]
        crews += [("Your party", self._seat_players)] if party.characters else []
        crews += [(k, partial(self._seat_samples, v)) for k, v in self._pieces.ready.items()]
        self._crew.offer(by_name(crews))
        known = [each for each in party.characters if each.id not in aboard] + party.opponents
        joiners = [(each.name, partial(self._join, each)) for each in known]
        self._joiner.offer(by_name([("Choose…", None), *joiners, ("Someone new", self._join_new)]))

    def _refit(self) -> None:
        vehicle, models = self.crewed.vehicle, self._pieces.models
        model = self._models().get(self._model.value)
        if isinstance(model, Kept):
            made = driven(self._pieces, vehicle, model)
        elif model is None:
            made, self._opened = replace(vehicle, origin=""), vehicle.id
        else:
            made = self._pieces.refitted(vehicle, model)
            is_stock = vehicle.name.rstrip(" 0123456789") in {each.name for each in models.values()}
            made = replace(made, name=model.name) if is_stock or vehicle.origin else made
        self._set_vehicle(made)

    def _hand_over(self) -> None:
        players = self._players.value
        people = tuple(
            replace(each, player=players, id=each.id if each.player == players else new_id())
            for each in self.crewed.people
        )
        self._change(Crewed(replace(self.crewed.vehicle, hidden=not players), people))

    def _seat_players(self) -> None:
        """Those who are in no other vehicle, as far as the seats go."""
        placed = {person.id for other in self.others for person in other.people}
        free = [person for person in self._group.fittest_first() if person.id not in placed]
        if not free:
            raise InputError("They all have seats already. To move one, use Add someone.")
        seats = self._pieces.seats(self.crewed.vehicle)
        self._seat_all(free[:seats])
        if left := ", ".join(person.name for person in free[seats:]):
            self._group.panel.notify(f"There is no seat left for {left}. Add another vehicle.")

    def _seat_samples(self, crew: Sequence[Any]) -> None:
        self._seat_all([replace(p, id=new_id(), player=self.crewed.players) for p in crew])

    def _join_new(self) -> None:
        name, self._opened = f"{self.crewed.vehicle.name[:60]} crew", new_id()
        self._join(
            replace(self._pieces.blank, id=self._opened, name=name, player=self.crewed.players)
        )

    def _join(self, person: Any) -> None:
        vehicle, people = self.crewed
        joined = Crewed(vehicle, (*people, self._group.cast(person)))
        if crowded := self._pieces.crowding(joined):
            raise InputError(crowded)
        self._seat_all(joined.people)

    def _seat_all(self, people: Sequence[Any]) -> None:
        vehicle = self.crewed.vehicle
        if not self.crewed.players and any(person.player for person in people):
            vehicle = replace(vehicle, hidden=False)
        self._change(Crewed(vehicle, tuple(people)))

    def _set_vehicle(self, vehicle: Any) -> None:
        self._change(Crewed(vehicle, self.crewed.people))

    def _set_person(self, person: Any) -> None:
        self._seat_all([person if each.id == person.id else each for each in self.crewed.people])

    def _change(self, crewed: Crewed) -> None:
        self._put(crewed)
        self.crewed = crewed
