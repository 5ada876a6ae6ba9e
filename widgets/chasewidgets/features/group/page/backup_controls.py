"""Backing up all that the browser holds, and restoring it with an account of what changed."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from chaselib.core.text.words import counted
from chasewidgets.features import pages
from chasewidgets.features.group.page import backup
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import link
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.shelf import Document, Shelf

_FAULTS_SHOWN = 3
_NAMES_SHOWN = 8


class BackupControls:
    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._shelf = Shelf(panel, "backup", lambda why: panel.notify(why, " Nothing was changed."))

    def button(self) -> Child:
        return button("Back up everything", self._back_up, harmless=True)

    def restore(self, file: Any) -> None:
        arriving, faults = backup.read(file)

        def add_to(held: Sequence[Document]) -> None:
            found = backup.restoring(arriving, held)
            self._shelf.add_to_shelves(found.added, partial(self._report, found, faults))

        self._shelf.load_every_shelf(add_to)

    def _back_up(self) -> None:
        def download(held: Sequence[Document]) -> None:
            self._panel.download(f"chaselib-backup-{date.today()}", backup.dumps(held))

        self._shelf.load_every_shelf(download)

    def _report(self, found: backup.Restoring, faults: Sequence[str]) -> None:
        choose = (
            "Yours is still in use. Choose between them on ",
            link(pages.PARTY, "the party page"),
            ".",
        )
        lines = (
            "The backup is restored, and nothing was replaced.",
            _listed("New here", found.new),
            _listed("Already here", found.same),
            _listed(
                "Different, so both are kept", found.copied, "The backup’s is marked “(restored)”."
            ),
            _listed("Different, and set aside", found.aside, choose),
            bool(faults)
            and (
                f"Left out {counted(len(faults), 'damaged item')}. ",
                " ".join(faults[:_FAULTS_SHOWN]),
            ),
        )
        self._panel.notify([el("span.line", line, " ") for line in lines if line])


def _listed(title: str, names: Sequence[str], then: Child = None) -> Child:
    more = f"; and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    return bool(names) and (
        el("b", f"{title}: "),
        "; ".join(names[:_NAMES_SHOWN]),
        more,
        ". ",
        then,
    )
