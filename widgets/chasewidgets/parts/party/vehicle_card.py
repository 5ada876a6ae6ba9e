"""One vehicle in set-up, with everyone aboard."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.core.errors import InputError
from chaselib.core.names import by_name
from chaselib.core.schema import MAX_NAME_LENGTH
from chasewidgets.parts.controls import button
from chasewidgets.parts.fields import Choice, Commands, Text, Toggle
from chasewidgets.parts.layout import badge, callout, fields, heading, link, row
from chasewidgets.parts.markup import Child, el
from chasewidgets.parts.party.casting import Crewed
from chasewidgets.parts.party.record_form import RecordForm
from chasewidgets.parts.party.stock import Stock
from chasewidgets.parts.party.store import PAGE
from chasewidgets.parts.shelf import new_id

_COMMAS = re.compile("[,\N{FULLWIDTH COMMA}\N{IDEOGRAPHIC COMMA}\N{ARABIC COMMA}]")
_HOMEBREW = "Homebrew"
_LABELS = {
    "name": "Vehicle name",
    "side": "Side",
    "hidden": "Hide its stats from the players",
}


class VehicleCard:
    """Its owner sets `crewed` and `others` before each view, and `put` hears of each change."""

    kept = ("_opened",)

    def __init__(self, stock: Stock[Any], crewed: Crewed, put: Callable[[Crewed], object]) -> None:
        self.crewed, self.others = crewed, list[Crewed]()
        self._stock, self._casting, self._put = stock, stock.casting, put
        self._vehicle = RecordForm(self._casting, self._set_vehicle)
        self._person = RecordForm(self._casting, self._set_person)
        self._opened = ""
        self._model = Choice("Vehicle", [""])
        self._players = Toggle("Run by players")
        self._crew, self._joiner = Commands("Crew"), Commands("Add someone")
        self._names = Text("Crew names", placeholder="Or type them: Ada, Bo", limit=1000)
        self._model.applies(self._refit)
        self._players.applies(self._hand_over)
        self._names.applies(self._name_crew)

    def view(self, title: str, tools: Child = None) -> Child:
        (vehicle, people), casting = self.crewed, self._casting
        self._vehicle.record, self._players.value = vehicle, self.crewed.players
        self._offer_models()
        self._offer_people()
        first = ("name", "side", *casting.placing)
        return el(
            f"div.card.{'accent' if self.crewed.players else 'plain'}",
            el("div.drawer-title", heading(title), row(self._opener(vehicle), tools)),
            fields(self._model, self._vehicle.some(first, _LABELS)),
            fields(self._players, self._vehicle.some(["hidden"], _LABELS)),
            self._opened == vehicle.id and self._vehicle.rest((*first, "hidden", "player")),
            (self._seat(*pair) for pair in enumerate(people)),
            (crowded := casting.crowding(self.crewed)) and callout(crowded, tone="warn"),
            fields(self._crew, self._names, self._joiner),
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
            el("div", row(who), el("span.detail", self._casting.summary(person))),
            row(tools),
        ), self._opened == person.id and self._stats(person)

    def _stats(self, person: Any) -> Child:
        if person.id in self._stock.party.records:
            return el(
                "p", "These numbers come from ", link(PAGE, "the party"), ". Edit them there."
            )
        self._person.record = person
        who = self._person.some(["name", "player"], {"name": "Their name"})
        return fields(who), self._person.sheet()

    def _offer_models(self) -> None:
        models, profile = self._stock.models(), self._casting.profile
        fitting = [k for k, each in models.items() if profile(each) == profile(self.crewed.vehicle)]
        chosen = self._model.value
        self._model.offer({name: name for name in (*models, _HOMEBREW)})
        if chosen not in (*fitting, _HOMEBREW):
            self._model.value = fitting[0] if fitting else _HOMEBREW

    def _offer_people(self) -> None:
        party, aboard = self._stock.party, {p.name for p in self.crewed.people if p.player}
        groups = {"Your party": party.characters}
        groups["The players from the last chase"] = self._stock.veterans()
        crews: list[tuple[str, Any]] = [("Choose a whole crew…", None)]
        crews += [(k, partial(self._seat_players, v)) for k, v in groups.items() if v]
        crews += [(k, partial(self._seat_samples, v)) for k, v in self._casting.ready.items()]
        self._crew.offer(by_name(crews))
        players = {p.name: p for group in reversed(groups.values()) for p in group}
        known = [p for name, p in players.items() if name not in aboard] + party.opponents
        new = replace(self._casting.blank, player=self.crewed.players)
        joiners = [(p.name, partial(self._join, p)) for p in (*known, new)]
        self._joiner.offer(by_name([("Choose…", None), *joiners]))

    def _refit(self) -> None:
        vehicle, models = self.crewed.vehicle, self._stock.models()
        if (model := models.get(self._model.value)) is None:
            self._opened = vehicle.id
            return
        made = self._casting.refitted(vehicle, model)
        if vehicle.name.rstrip(" 0123456789") in {each.name for each in models.values()}:
            made = replace(made, name=model.name)
        self._set_vehicle(made)

    def _hand_over(self) -> None:
        players = self._players.value
        people = tuple(
            replace(each, player=players, id=each.id if each.player == players else new_id())
            for each in self.crewed.people
        )
        self._change(Crewed(replace(self.crewed.vehicle, hidden=not players), people))

    def _seat_players(self, group: Sequence[Any]) -> None:
        """Those who are in no other vehicle, as far as the seats go."""
        placed = {p.name for other in self.others for p in other.people if p.player}
        free = [person for person in group if person.name not in placed]
        if not free:
            raise InputError("They all have seats already. To move one, use Add someone.")
        if all(person.id in self._stock.party.records for person in free):
            free.sort(key=self._casting.driving, reverse=True)
        seats = self._casting.seats(self.crewed.vehicle)
        self._seat_all([self._cast(person) for person in free[:seats]])
        if left := ", ".join(person.name for person in free[seats:]):
            self._stock.panel.notify(f"There is no seat left for {left}. Add another vehicle.")

    def _seat_samples(self, crew: Sequence[Any]) -> None:
        self._seat_all([replace(p, id=new_id(), player=self.crewed.players) for p in crew])

    def _join(self, person: Any) -> None:
        vehicle, people = self.crewed
        if person.name == self._casting.blank.name:
            person = replace(person, name=f"{vehicle.name[:60]} crew")
        joined = Crewed(vehicle, (*people, self._cast(person)))
        if crowded := self._casting.crowding(joined):
            raise InputError(crowded)
        self._seat_all(joined.people)

    def _name_crew(self) -> None:
        """Exactly those named: whoever is known by that name, or else whoever had that seat."""
        names = [name.strip() for name in _COMMAS.split(self._names.value) if name.strip()]
        vehicle, people = self.crewed
        stock, blank = self._stock, replace(self._casting.blank, player=self.crewed.players)
        known = {p.name.casefold(): p for p in (*stock.veterans(), *stock.party.records.values())}
        known |= {p.name.casefold(): p for p in people}
        if any(len(name) > MAX_NAME_LENGTH for name in names):
            self._names.error = f"A name can be at most {MAX_NAME_LENGTH} characters long."
            return
        crew = []
        for n, name in enumerate(names):
            seated = people[n] if n < len(people) else blank
            model = blank if seated.id in stock.party.records else seated
            found = known.pop(name.casefold(), None)
            crew.append(self._cast(found) if found else replace(model, id=new_id(), name=name))
        self._names.error = self._casting.crowding(Crewed(vehicle, tuple(crew)))
        if crew and not self._names.error:
            self._names.value = ""
            self._seat_all(crew)

    def _cast(self, person: Any) -> Any:
        stays = person in self._stock.party.characters or person in self.crewed.people
        return person if stays else replace(person, id=new_id())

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
