"""A rule for a phone: the one passage that a link on its card names, and no more of the book."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import lru_cache
from itertools import takewhile

from chasewidgets.hosts.pages.article import HEADINGS, parse

ReadText = Callable[[str], Awaitable[str]]
"""Gives a chapter's text by its address in the app, such as `text/lattice/dice.html`."""


async def read_rule(read: ReadText, place: str) -> str:
    chapter, _, anchor = place.partition("#")
    return await asyncio.to_thread(_passage, await read(f"text/{chapter}.html"), anchor)


@lru_cache(maxsize=128)
def _passage(text: str, anchor: str) -> str:
    """The chapter's title, and the section or the generated output that has the anchor."""
    chapter = parse(text)
    title = chapter.select("h1")[0]
    found = chapter.find(id=anchor) or title
    blocks = [next(each for each in (found, *found.parents) if each.parent is chapter)]
    if found.name in HEADINGS:
        ends = HEADINGS if found is title else HEADINGS[: HEADINGS.index(found.name) + 1]
        blocks += takewhile(lambda block: block.name not in ends, found.find_next_siblings())
    passage = parse("".join(map(str, blocks if found is title else [title, *blocks])))
    for code in passage.select(".cell_input, .try-it, .definition"):
        code.extract()
    for link in passage.select("a"):
        link.unwrap()
    return str(passage)
