"""Where the chapters are, what order they come in and which game each is about."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import yaml

import chaselib
from chaselib.core.reference import Source
from chaselib.registry import LISTED
from chasewidgets.ui.widget.assets import PACKAGE

FRONT = "index"


def book_root() -> Path:
    """Return the folder that holds `book/` and `_toc.yml`, in a wheel or in a checkout."""
    installed = PACKAGE / "_source"
    return installed if installed.is_dir() else PACKAGE.parents[1]


def notebook_name(place: str) -> str:
    """Return what a chapter is called as a download, such as "lattice-dice.ipynb"."""
    return f"{place.replace('/', '-')}.ipynb"


@dataclass(frozen=True)
class Page:
    """A chapter. `place` is its path under `book/`, such as "lattice/maneuvers"."""

    place: str
    title: str
    game: str

    @property
    def game_name(self) -> str:
        return LISTED[self.game].name if self.game else ""

    @cached_property
    def sources(self) -> Mapping[str, Sequence[Source]]:
        """Where the original has each of its sections, by place. Only rules have any."""
        known = chaselib.game(self.game).sources if self.game else {}
        return {place: each for place, each in known.items() if place.startswith(f"{self.place}#")}

    @property
    def root(self) -> str:
        """The way from this page up to the top of the site."""
        return "../" * (self.place.count("/") + 1)

    @property
    def notebook(self) -> str:
        """Its file among the styles and scripts."""
        return notebook_name(self.place)

    def link(self, place: str) -> str:
        """Return the address of a place in the book, relative to this page."""
        page, mark, heading = place.partition("#")
        folder = posixpath.dirname(f"/{self.place}")
        return posixpath.relpath(f"/{page}.html", folder) + mark + heading


@dataclass(frozen=True)
class Part:
    """A run of chapters under one caption, such as "Static Veil: Learn"."""

    caption: str
    pages: tuple[Page, ...]

    @property
    def group(self) -> str:
        return self.caption.rpartition(": ")[2]


class Book:
    """The chapters under `root`, in the order of its table of contents."""

    def __init__(self, root: Path) -> None:
        self.root = root
        contents = yaml.safe_load((root / "_toc.yml").read_text(encoding="utf-8"))
        self.parts = tuple(
            Part(part["caption"], tuple(map(self._listed, part["chapters"])))
            for part in contents.get("parts", ())
        )
        self.pages = (self.page(FRONT), *(page for part in self.parts for page in part.pages))

    def contents(self, game: str) -> dict[str, list[Page]]:
        """What a reader of one game is shown: its own pages and the shared ones, by group."""
        groups: dict[str, list[Page]] = {part.group: [] for part in self.parts}
        for part in self.parts:
            groups[part.group] += [page for page in part.pages if page.game in (game, "")]
        return {group: pages for group, pages in groups.items() if pages}

    def counterpart(self, page: Page, game: str) -> Page | None:
        """Where a reader of this page goes on changing games. A shared page serves them all."""
        theirs = [each for each in self.pages if each.game == game]
        name = posixpath.basename(page.place)
        alike = (each for each in theirs if posixpath.basename(each.place) == name)
        return next(alike, theirs[0]) if page.game and theirs else None

    def source(self, place: str) -> Path:
        """Return the file that a chapter is written in."""
        return self.root / "book" / f"{place}.md"

    def page(self, place: str) -> Page:
        """Return a chapter, whether or not the table of contents lists it."""
        text = self.source(place).read_text(encoding="utf-8")
        title = re.search(r"^# (.+)$", re.sub(r"(?s)```.*?```", "", text), re.MULTILINE)
        return Page(place, title[1] if title else place, _game_of(place, text))

    def _listed(self, entry: dict[str, str]) -> Page:
        return self.page(entry["file"].removeprefix("book/"))


def _game_of(place: str, text: str) -> str:
    """A page is about the game its path names, or else the only game that its code imports."""
    named = LISTED.keys() & re.split("[/-]", place)
    imported = LISTED.keys() & re.findall(r"\bchase(?:widgets|lib)(?:\.| import )(\w+)", text)
    games = named or imported
    return games.pop() if len(games) == 1 and place != FRONT else ""
