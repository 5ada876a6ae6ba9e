"""The frame around a chapter: the top bar, the contents, search and the way on."""

from functools import cache
from typing import Literal

from bs4 import BeautifulSoup
from jinja2 import Environment, PackageLoader, Template

from chaselib.registry import LISTED
from chasewidgets.hosts.pages.book import FRONT, Book, Page


def framed(
    book: Book, page: Page, article: BeautifulSoup, host: Literal["site", "app"], assets: str
) -> str:
    """Return a page up to the end of its content. The host adds its scripts and closes the body.

    `assets` is the folder of styles and scripts, from the top of the site.
    """
    before, after = _neighbours(book, page)
    return _template("layout.html").render(
        book=book,
        page=page,
        front=FRONT,
        game_name=page.game_name,
        games={key: listing.name for key, listing in LISTED.items()},
        host=host,
        assets=page.root + assets,
        article=article,
        sections=[(h2["id"], h2.get_text()) for h2 in article.find_all("h2", recursive=False)],
        has_code=article.select_one(".cell_input") is not None,
        before=before,
        after=after,
    )


def dead_end(title: str, text: str) -> str:
    """Return a page that says why there is no chapter here, and leads back to the book."""
    return _template("dead-end.html").render(title=title, text=text)


def _neighbours(book: Book, page: Page) -> tuple[Page | None, Page | None]:
    if page not in book.pages:
        return None, None
    padded = (None, *book.pages, None)
    position = padded.index(page)
    return padded[position - 1], padded[position + 1]


@cache
def _template(name: str) -> Template:
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(name)
