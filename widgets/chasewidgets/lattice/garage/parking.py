"""The reader's saved vehicles: save, open, scrap, and move them between browsers."""

from __future__ import annotations

from functools import partial

from chaselib.core.codec import decode, encode
from chaselib.core.errors import InputError
from chaselib.core.names import by_name
from chaselib.core.words import counted
from chaselib.lattice.data.builds import Build
from chasewidgets.lattice.garage import file as garage_file
from chasewidgets.lattice.garage.build_form import BuildForm
from chasewidgets.lattice.garage.menus import GaragePanel
from chasewidgets.parts.controls import button, file_button, form
from chasewidgets.parts.fields import Text
from chasewidgets.parts.layout import heading, row
from chasewidgets.parts.markup import Child, el


class Parking:
    """Every build that is scrapped or replaced can be brought back, until the tab is closed."""

    kept = ("scrapyard",)

    def __init__(self, panel: GaragePanel, editor: BuildForm) -> None:
        self._panel, self._garage, self._editor = panel, panel.garage, editor
        self._title = Text("Name", placeholder="Old Faithful", limit=garage_file.MAX_NAME)
        self._lost: list[tuple[str, Build]] = []
        self.openings = 0

    @property
    def scrapyard(self) -> list[list[object]]:
        return [[name, encode(build)] for name, build in self._lost]

    @scrapyard.setter
    def scrapyard(self, entries: list[list[object]]) -> None:
        self._lost = [(str(name), decode(Build, build)) for name, build in entries]

    @property
    def on_the_bench(self) -> str:
        """The name of the saved vehicle that the editor shows, if it shows one."""
        name = self._title.value
        return name if self._garage.records.get(name) == self._editor.build else ""

    def view(self) -> Child:
        lost = by_name((name, (name, build)) for name, build in reversed(self._still_lost()))
        returns = [
            button(f"Bring back {label}", partial(self._admit, [entry]))
            for label, entry in lost.items()
        ]
        return (
            heading("Your garage"),
            form("Save to garage", self._save, self._title),
            (self._bay(name, build) for name, build in self._garage.records.items()),
            bool(returns) and el("div.row", returns, data_reveal=len(returns)),
            row(
                button("Export garage", self._export, disabled=not self._garage.records),
                file_button("Import garage", self._import, garage_file.MAX_BYTES),
            ),
        )

    def _still_lost(self) -> list[tuple[str, Build]]:
        """Judged by what the garage holds, since storage may refuse to scrap or to bring back."""
        held = self._garage.records
        return [entry for entry in self._lost if garage_file.bay_for(*entry, held) not in held]

    def _lose(self, name: str, build: Build) -> None:
        self._lost = list(dict.fromkeys([*self._still_lost(), (name, build)]))

    def _bay(self, name: str, build: Build) -> Child:
        return row(
            el("b", el("bdi", name)),
            button("Open", partial(self._open, name, build), name=f"Open {name}"),
            button("Scrap", partial(self._scrap, name, build), look="quiet", name=f"Scrap {name}"),
        )

    def _save(self) -> None:
        name, build = self._title.value, self._editor.build
        if not name:
            raise InputError("Give the vehicle a name first.")
        old = self._garage.records.get(name)
        if old is None:
            self._admit([(name, build)])
        elif old != build:
            self._lose(name, old)
            self._garage.save({name: build})
            self._panel.notify(f"This replaced the old {name}. Bring it back to keep both.")
        self._panel.announce(f"{name} is in the garage.")

    def _open(self, name: str, build: Build) -> None:
        self._title.value = name
        self._editor.show(build)
        self.openings += 1
        self._panel.announce(f"Opened {name}.")

    def _scrap(self, name: str, build: Build) -> None:
        self._lose(name, build)
        self._garage.remove(name)
        self._panel.announce(f"Scrapped {name}. It can be brought back.")

    def _export(self) -> None:
        self._panel.download("garage", garage_file.dumps(self._garage.records))

    def _import(self, data: bytes) -> None:
        added = self._admit(garage_file.loads(data))
        self._panel.notify(f"Added {counted(added, 'vehicle')} that you did not have.")

    def _admit(self, arriving: list[tuple[str, Build]]) -> int:
        new = garage_file.newcomers(arriving, self._garage.records)
        self._garage.save(new)
        return len(new)
