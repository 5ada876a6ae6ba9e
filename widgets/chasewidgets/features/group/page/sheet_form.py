"""The open sheet of one of a group's people or vehicles."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.core.gm.harm import Kept
from chasewidgets.features.group.group import Group
from chasewidgets.features.group.record_form import RecordForm
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Commands, Text, Toggle
from chasewidgets.ui.layout import fields, heading, muted, row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.storage.collection import Collection


class SheetForm:
    """`record` is None while it is closed. Nothing is stored until it is saved."""

    kept = ("draft",)

    def __init__(self, group: Group[Any]) -> None:
        self._group, self._pieces = group, group.pieces
        self._form = RecordForm(self._pieces)
        self._name, self._player = Text("Name", autofocus=True), Toggle("A player’s character")
        self._model = Commands("Start from")
        self.is_vehicle = False

    @property
    def record(self) -> Any:
        return self._form.record

    @property
    def draft(self) -> Any:
        return self.record and [self.is_vehicle, self._home.packing.document(Kept(self.record))]

    @draft.setter
    def draft(self, held: Any) -> None:
        self.is_vehicle = bool(held and held[0])
        self._form.record = held and self._home.packing.read("", held[1]).sheet

    @property
    def _home(self) -> Collection[Kept]:
        return self._group.garage if self.is_vehicle else self._group.party

    def open(self, record: Any, *, is_vehicle: bool) -> None:
        self._form, self.is_vehicle = RecordForm(self._pieces), is_vehicle
        self._form.record = record
        self._name.value = record.name if record.id in self._home.records else ""
        self._player.value = not is_vehicle and record.player

    def view(self) -> Child:
        save = button("Save", self._save, look="primary")
        return el(
            "div.card.accent",
            heading(self._name.value or ("A new vehicle" if self.is_vehicle else "Someone new")),
            self._vehicle()
            if self.is_vehicle
            else (fields(self._name, self._player), self._form.sheet()),
            row(save, button("Cancel", self._close, look="quiet")),
            muted(
                "These are the numbers when unhurt. A sheet starts with our samples. ",
                self._pieces.mark,
            ),
            data_reveal="sheet",
        )

    def _vehicle(self) -> Child:
        pieces = self._pieces

        def start_from(model: Any) -> None:
            self._form = RecordForm(pieces)
            self._form.record = pieces.parked(model, key)

        key = self.record.id
        models = {name: partial(start_from, model) for name, model in pieces.models.items()}
        self._model.offer({"Choose a model…": None} | models)
        unasked = (*pieces.staging, *self.record.lasting, "damaged", "unhurt", "disrupted")
        return fields(self._name, self._model), self._form.rest(unasked)

    def _close(self) -> None:
        self._form.record = None

    def _save(self) -> None:
        name, record, home = self._name.value, self.record, self._home
        if not name or name in {
            each.name for key, each in home.records.items() if key != record.id
        }:
            self._name.error = f"There is a {name} already." if name else "A name is needed."
            self._group.panel.effect("correct")
            return
        sheet = replace(record, name=name)
        sheet = sheet if self.is_vehicle else replace(sheet, player=self._player.value)
        home.overwrite(sheet.id, replace(home.records.get(sheet.id, Kept(sheet)), sheet=sheet))
        self._group.panel.announce(f"{name} is saved.")
        self._close()
