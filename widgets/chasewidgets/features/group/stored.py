"""The stored people or vehicles of one game. The front page reads them, so this imports little."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from chaselib.core.gm.harm import Kept, Upkeep, harmed
from chaselib.core.records.codec import decode, encode
from chaselib.core.storage.documents import FileFormat, format_of
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.collection import Collection, Packing


class Sheets(Packing[Kept]):
    """A sheet is stored as it travels, with its upkeep beside it. `kinds` names each record."""

    def __init__(self, game: str, **kinds: type) -> None:
        self._formats: list[FileFormat[Any]] = [
            FileFormat(kind, game, it) for kind, it in kinds.items()
        ]

    def file_format(self, sheet: object) -> FileFormat[Any]:
        return next(each for each in self._formats if each.record is type(sheet))

    def document(self, value: Kept) -> dict[str, Any]:
        upkeep = encode(value.upkeep)
        return self.file_format(value.sheet).document(value.sheet) | (
            {"upkeep": upkeep} if upkeep else {}
        )

    def read(self, key: str, head: Any) -> Kept:
        named = (each for each in self._formats if format_of(each.kind) == head.get("format"))
        kept = Kept(
            next(named, self._formats[0]).read(head), decode(Upkeep, head.get("upkeep", {}))
        )
        harmed(kept.sheet, kept.upkeep.harm)
        return kept

    def gist(self, value: Kept) -> dict[str, Any]:
        return self.document(replace(value, upkeep=replace(value.upkeep, outings=())))

    def identity(self, key: str, value: Kept) -> str:
        return value.id


class Party(Collection[Kept]):
    """Players' characters, and the GM's opponents. Each is a `record`, the game's own."""

    def __init__(
        self, panel: Panel, game: str, record: type, on_change: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(panel, f"{game}-party", Sheets(game, character=record), on_change)

    def sheet(self, key: str) -> Any:
        """Someone's numbers when unhurt, or None."""
        return self.records[key].sheet if key in self.records else None

    @property
    def characters(self) -> list[Any]:
        return [each.sheet for each in self.records.values() if each.sheet.player]

    @property
    def opponents(self) -> list[Any]:
        return [each.sheet for each in self.records.values() if not each.sheet.player]
