"""The search index: one entry for each section, and for each card or row that has an anchor."""

import json
from collections.abc import Iterable, Iterator
from copy import copy

from bs4 import BeautifulSoup, Tag

from chasewidgets.hosts.pages.article import HEADINGS
from chasewidgets.hosts.pages.book import GAMES, Page

_UNSEARCHED = ".cl-panel, .cell_input, .definition, svg, script, style"
_NAMING = [*HEADINGS, "h5", "caption", "summary", "dt", "th", "td", "strong", "b"]
_BLOCKS = [*_NAMING[:-2], "p", "li", "dd", "div", "small"]

Entry = dict[str, str]


def search_index(chapters: Iterable[tuple[Page, BeautifulSoup]]) -> bytes:
    """Return the index of finished chapters, as the JSON that `search.js` reads."""
    entries = [entry for page, article in chapters for entry in _entries(page, copy(article))]
    return json.dumps(entries, ensure_ascii=False, separators=(",", ":")).encode()


def _entries(page: Page, article: BeautifulSoup) -> Iterator[Entry]:
    for unsearched in article.select(_UNSEARCHED):
        unsearched.extract()
    for block in article.find_all(_BLOCKS):
        block.append(" ")
    # Innermost first, so that a row's words belong to the row and not to its table too.
    items = [_item(page, item) for item in reversed(article.select(".cell_output [id]"))]
    for heading in article.find_all(HEADINGS, recursive=False):
        yield _entry(page, heading, _words([heading]), _section_under(heading), "section")
    yield from (item for item in reversed(items) if item["title"])


def _section_under(heading: Tag) -> list[Tag]:
    blocks = []
    for block in heading.find_next_siblings(True):
        if block.name in HEADINGS:
            break
        blocks.append(block)
    return blocks


def _item(page: Page, item: Tag) -> Entry:
    if item.name in HEADINGS:
        title, body = _words([item]), _section_under(item)
    elif item.name == "dt":
        title, body = _words([item]), list(item.find_next_siblings("dd", limit=1))
    else:
        name = item.find(_NAMING)
        if name is None:
            return {"title": ""}
        title, body = _words([name.extract()]), [item]
    entry = _entry(page, item, title, body, "item")
    for block in [item, *body]:
        block.extract()
    return entry


def _entry(page: Page, anchor: Tag, title: str, body: list[Tag], kind: str) -> Entry:
    names = [name for block in body for name in block.select("tbody tr > :first-child, strong, dt")]
    return {
        "link": f"{page.place}.html#{anchor['id']}",
        "kind": kind,
        "title": title,
        "page": page.title,
        "game": page.game,
        "gameName": GAMES.get(page.game, "All games"),
        "names": " | ".join(_words([name]) for name in names),
        "text": _words(body),
    }


def _words(blocks: list[Tag]) -> str:
    return " ".join(" ".join(block.get_text() for block in blocks).split())
