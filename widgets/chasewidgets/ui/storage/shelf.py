"""Documents kept in the reader's browser, which serves the site and Voila alike."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias
from uuid import uuid4

from chasewidgets.ui.fields import Toggle
from chasewidgets.ui.panel import Panel

Document: TypeAlias = Mapping[str, Any]
"""Has an `id`, a `revision`, a `head` and the time it was `updated`; when loaded, `parts` too."""


UNKEPT = "-players"
"""Ends the name of a shelf that no backup holds, such as that of the player view."""


def new_id() -> str:
    return uuid4().hex[:12]


class Shelf:
    """Answers come later, through callbacks. `on_trouble` gets the reason that storage failed."""

    def __init__(self, panel: Panel, name: str, on_trouble: Callable[[str], object]) -> None:
        self._panel, self._name = panel, name
        self._failed = panel.listen(lambda error: on_trouble(_reason(error)), f"{name}:failed")

    def list(self, then: Callable[[Sequence[Document]], object]) -> None:
        """Every document without its parts, the last saved first."""

        def newest_first(found: Sequence[Document]) -> None:
            then(sorted(found, key=lambda document: -document["updated"]))

        self._ask("list", reply=self._panel.listen(newest_first))

    def load(self, key: str, then: Callable[[Document | None], object]) -> None:
        self._ask("load", id=key, reply=self._panel.listen(then))

    def save(
        self,
        key: str,
        head: Mapping[str, Any],
        *,
        keep: int = 0,
        added: Sequence[str] = (),
        expected: str | None = None,
        on_conflict: Callable[[str, str], object] = lambda *_: None,
    ) -> str:
        """Keep the first `keep` parts and add more, and return the new revision.

        If the stored revision is not the `expected` one ("" for a new document), nothing is
        written and `on_conflict` gets the id and the revision that is there.
        """
        revision = new_id()
        conflict = self._panel.listen(lambda found: on_conflict(*found), f"{self._name}:conflict")
        self._ask(
            "save",
            id=key,
            head=head,
            keep=keep,
            added=added,
            expected=expected,
            revision=revision,
            conflict=conflict,
        )
        return revision

    def remove(self, key: str) -> None:
        self._ask("remove", id=key)

    def watch(self, then: Callable[[str], object]) -> None:
        """Hear the id of each document that another tab or panel saves or removes."""
        self._ask("watch", reply=self._panel.listen(then, f"{self._name}:changed"))

    def follow(self, read: Callable[[], object]) -> None:
        """Call `read` once the panel is live, and again whenever another changes this shelf."""
        self._panel.once_live(lambda: self.watch(lambda _: read()))
        self._panel.once_live(read)

    def load_every_shelf(self, then: Callable[[Sequence[Document]], object]) -> None:
        """All that the browser holds, with its parts. Each document names its `shelf`."""
        self._ask("everything", reply=self._panel.listen(then))

    def add_to_shelves(self, documents: Sequence[Document], then: Callable[[], object]) -> None:
        """Store all of these new documents, each on its own `shelf`, or else none of them."""
        stamped = [{**document, "revision": new_id()} for document in documents]
        self._ask("add", documents=stamped, reply=self._panel.listen(lambda _: then()))

    def _ask(self, kind: str, **details: object) -> None:
        self._panel.effect(kind, shelf=self._name, failed=self._failed, **details)


def remember(panel: Panel, toggle: Toggle, name: str, key: str, entry: str) -> None:
    """Keep a switch from one visit to the next. Without storage it still works."""
    shelf, usual = Shelf(panel, name, lambda _: None), toggle.value

    def recall(document: Document | None) -> None:
        if document and document["head"].get(entry) is (not usual):
            toggle.value = not usual
        else:
            panel.spare_redraw()

    toggle.kept, toggle.on_change = (), lambda: shelf.save(key, {entry: toggle.value})
    panel.once_live(lambda: shelf.load(key, recall))


def _reason(error: str) -> str:
    if error == "QuotaExceededError":
        return "This browser's storage is full."
    return f"This browser refused its storage ({error})."
