"""The search index: one entry for each section, and for each card or row that has an anchor."""

import json
import re
from collections.abc import Iterable, Iterator
from copy import copy

from bs4 import BeautifulSoup, Comment, Tag

from chasewidgets.hosts.pages.article import HEADINGS
from chasewidgets.hosts.pages.book import Page

_UNSEARCHED = (
    ".cl-panel, .cell_input, .try-it, .runnable, .definition, svg, script, style, "
    ".cl-example, .cl-footnote > summary, .cl-reasons"
)
# Labels and links that stand before or after a rule, and say nothing of it.
_TRIMMINGS = ".cl-row:has(> .cl-mark), .cl-rule, a:-soup-contains-own('Read the rule')"
_TITLES = "h2, h3, h4, .cl-heading, caption, summary, th, td, strong, b"
_NAMES = "tbody tr > :first-child, .cl-heading, strong"
_SPACED = "p, li, div, th, td, dt, dd, caption, summary, small, .cl-mark, .cl-badge, .cl-stat b"
_SYNONYMS = re.compile(r"\s*also(?: #([\w-]+))?:(.+)", re.DOTALL)

Entry = dict[str, str]


def search_index(chapters: Iterable[tuple[Page, BeautifulSoup]]) -> bytes:
    """Return the index of finished chapters, as the JSON that `search.js` reads."""
    entries = []
    for page, article in chapters:
        synonyms = _synonyms(article)
        for entry in _entries(page, copy(article)):
            entries.append(entry | {"also": synonyms.get(entry["link"].partition("#")[2], "")})
    return json.dumps(entries, ensure_ascii=False, separators=(",", ":")).encode()


def _synonyms(article: BeautifulSoup) -> dict[str, str]:
    """Everyday words by anchor: `<!-- also: a, b -->` under a heading, or `also #anchor:`."""
    found = {}
    for comment in (child for child in article.children if isinstance(child, Comment)):
        heading = comment.find_previous_sibling(HEADINGS)
        if (match := _SYNONYMS.match(comment)) and isinstance(heading, Tag):
            found[match[1] or str(heading["id"])] = " ".join(match[2].split())
    return found


def _entries(page: Page, article: BeautifulSoup) -> Iterator[Entry]:
    for unsearched in article.select(f"{_UNSEARCHED}, {_TRIMMINGS}"):
        unsearched.extract()
    # A ruling's card opens with the gap in the text, but a reader wants what fills it.
    for label in article.select("dt:-soup-contains-own('We chose')"):
        if label.parent and (choice := label.find_next_sibling("dd")):
            label.parent.insert(0, choice)
            label.extract()
    for block in article.select(_SPACED):
        block.append(" ")
    # Innermost first, so that a row's words belong to the row and not to its table too.
    anchored = reversed(article.select(".cell_output [id]"))
    items = [_take_item(page, item) for item in anchored if item.select_one(_TITLES)]
    for heading in article.find_all(HEADINGS, recursive=False):
        yield _entry(page, heading, _words([heading]), _section_under(heading))
    yield from reversed(items)


def _section_under(heading: Tag) -> list[Tag]:
    blocks = []
    for block in heading.find_next_siblings(True):
        if block.name in HEADINGS:
            break
        blocks.append(block)
    return blocks


def _take_item(page: Page, item: Tag) -> Entry:
    title = _words([name.extract() for name in item.select(_TITLES, limit=1)])
    return _entry(page, item, title, [item.extract()])


def _entry(page: Page, anchor: Tag, title: str, body: list[Tag]) -> Entry:
    names = [name for block in body for name in block.select(_NAMES)]
    return {
        "link": f"{page.place}.html#{anchor['id']}",
        "title": title,
        "page": page.title,
        "game": page.game,
        "gameName": page.game_name or "All games",
        "names": " | ".join(_words([name]) for name in names),
        "text": _words(body),
    }


def _words(blocks: list[Tag]) -> str:
    return " ".join(" ".join(block.get_text() for block in blocks).split())
