"""The group's vehicles in the garage: save, open, scrap, and move them between browsers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from chaselib.core.errors import InputError
from chaselib.core.gm.harm import Kept
from chaselib.core.text.words import counted
from chaselib.lattice.data.builds import Build
from chasewidgets.features import pages
from chasewidgets.features.files.opener import Opener
from chasewidgets.lattice.builder import file as garage_file
from chasewidgets.lattice.builder.build_form import BuildForm
from chasewidgets.lattice.builder.menus import GaragePanel
from chasewidgets.ui.controls import button, form
from chasewidgets.ui.fields import Text
from chasewidgets.ui.layout import heading, link, muted, row
from chasewidgets.ui.markup import Child, el


class Parking:
    def __init__(self, panel: GaragePanel, editor: BuildForm) -> None:
        self._panel, self._garage, self._editor = panel, panel.garage, editor
        self.title = Text("Name", placeholder="Old Faithful", limit=garage_file.MAX_NAME)
        self._opener = Opener(panel, {"garage": self._import})
        self.openings = 0
        panel.once_live(self._opener.listen)

    @property
    def on_the_bench(self) -> str:
        """The name of the saved vehicle that the editor shows, if it shows one."""
        name = self.title.value
        return name if self._garage.builds.get(name) == self._editor.build else ""

    def view(self) -> Child:
        named = self._garage.named
        return (
            heading("Your garage"),
            form("Save to garage", self._save, self.title),
            (self._bay(name, kept) for name, kept in named.items()),
            self._garage.undo_offer(),
            bool(named)
            and muted(
                "These are your group’s vehicles. Their damage, repairs and bills are on ",
                link(pages.PARTY, "the party page"),
                ".",
            ),
            row(
                button("Export garage", self._export, disabled=not named),
                self._opener.button("Import garage"),
            ),
            self._opener,
        )

    def _bay(self, name: str, kept: Kept) -> Child:
        return row(
            el("b", el("bdi", name)),
            button("Open", partial(self._open, name, kept.sheet.build), name=f"Open {name}"),
            button(
                "Scrap", partial(self._garage.remove, kept.id), look="quiet", name=f"Scrap {name}"
            ),
        )

    def _save(self) -> None:
        name, build = self.title.value, self._editor.build
        if not name:
            raise InputError("Give the vehicle a name first.")
        if name in self._garage.named:
            self._garage.park(name, build)
        else:
            self._admit([(name, build)])
        self._panel.announce(f"{name} is in the garage.")

    def _open(self, name: str, build: Build) -> None:
        self.title.value = name
        self._editor.show(build)
        self.openings += 1
        self._panel.announce(f"Opened {name}.")

    def _export(self) -> None:
        self._panel.download("garage", garage_file.dumps(self._garage.builds))

    def _import(self, document: Any) -> None:
        added = self._admit(garage_file.read(document))
        self._panel.notify(f"Added {counted(added, 'vehicle')} that you did not have.")

    def _admit(self, arriving: Sequence[tuple[str, Build]]) -> int:
        new = garage_file.newcomers(arriving, self._garage.builds)
        for name, build in new.items():
            self._garage.park(name, build)
        return len(new)
