"""The search index: one entry for each section, and for each card or row that has an anchor."""

import json
import re
from collections.abc import Iterable, Iterator
from copy import copy
from functools import cache
from typing import Any

from bs4 import BeautifulSoup, Comment, Tag

import chaselib
from chaselib.core.gm.house import by_the_book
from chasewidgets.book.answers import by_place
from chasewidgets.features.screens import screens_of
from chasewidgets.hosts.pages.article import HEADINGS
from chasewidgets.hosts.pages.book import Page

_UNSEARCHED = (
    ".cl-panel, .cell_input, .try-it, .runnable, .definition, svg, script, style, "
    ".cl-example, .cl-details > summary, .cl-reasons, .source"
)
# Labels and links that stand before or after a rule, and say nothing of it.
_TRIMMINGS = ".cl-row:has(> .cl-mark), .cl-rule, .cl-read-on, .cl-cited, dl:has(.cl-we-chose) dt"
_TITLES = "h2, h3, h4, .cl-heading, caption, summary, th, td, strong, b"
_NAMES = "tbody tr > :first-child, .cl-heading, strong"
_SPACED = "p, li, div, th, td, dt, dd, caption, summary, small, .cl-mark, .cl-badge, .cl-stat b"
_EXERCISES = ("check-yourself", "a-position-to-solve")
_SYNONYMS = re.compile(r"\s*also(?: #([\w-]+))?:(.+)", re.DOTALL)

Entry = dict[str, Any]


def search_index(chapters: Iterable[tuple[Page, BeautifulSoup]]) -> bytes:
    """Return the index of finished chapters, as the JSON that `search.js` reads."""
    entries = []
    for page, article in chapters:
        synonyms = _synonyms(article)
        for entry in _entries(page, copy(article)):
            also = synonyms.get(entry["link"].partition("#")[2], "")
            cards = _cards(page.game).get(entry["link"].replace(".html", ""), {})
            entries.append(entry | cards.get("", {}) | {"also": also})
            entries += (_named(entry, name, card) for name, card in cards.items() if name)
    return json.dumps(entries, ensure_ascii=False, separators=(",", ":")).encode()


def _named(section: Entry, name: str, card: Entry) -> Entry:
    text = " ".join(card["facts"].values())
    return section | card | {"title": name, "card": name, "names": "", "also": "", "text": text}


@cache
def _cards(key: str) -> dict[str, Any]:
    game = chaselib.game(key) if key else None
    return by_place(screens_of(game).answers(by_the_book(game))) if game else {}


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
    for choice in article.select("dd:has(> .cl-we-chose)"):
        if choice.parent:
            choice.parent.insert(0, choice)
    for block in article.select(_SPACED):
        block.insert(0, " ")
        block.append(" ")
    # Innermost first, so that a row's words belong to the row and not to its table too.
    anchored = reversed(article.select(".cell_output [id]"))
    items = [_take_item(page, item) for item in anchored if item.select_one(_TITLES)]
    for heading in article.find_all(HEADINGS, recursive=False):
        if heading["id"] not in _EXERCISES:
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
    facts = _facts(item) if page.sources else {}
    title = _words([name.extract() for name in item.select(_TITLES, limit=1)])
    return _entry(page, item, title, [item.extract()]) | ({"facts": facts} if facts else {})


def _facts(item: Tag) -> dict[str, str]:
    """A row's cells under their headings, or a card's list: both were made from the rules."""
    names, values = [*item.select("dt")], item.select("dd")
    if item.name == "tr" and (table := item.find_parent("table")):
        names, values = table.select("thead th")[1:], item.select("td")
    listed = {_words([name]): _words([value]) for name, value in zip(names, values, strict=False)}
    does = _words(item.select(":scope > p:not([class])"))
    return {"Effect": does} | listed if does and listed else listed


def _entry(page: Page, anchor: Tag, title: str, body: list[Tag]) -> Entry:
    names = [name for block in body for name in block.select(_NAMES)]
    return {
        "link": f"{page.place}.html#{anchor['id']}",
        "title": title,
        "page": page.title,
        "game": page.game,
        "gameName": page.game_name or "All games",
        "isRule": bool(page.sources),
        "names": " | ".join(_words([name]) for name in names),
        "text": _words(body),
    }


def _words(blocks: list[Tag]) -> str:
    return " ".join(" ".join(block.get_text() for block in blocks).split())
