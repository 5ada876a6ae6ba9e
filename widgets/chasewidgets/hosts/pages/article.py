"""Finishes a chapter's HTML, so that anchors, links and tables match on every host."""

import re

from bs4 import BeautifulSoup, Tag

from chasewidgets.book.rulings import cited, slug
from chasewidgets.hosts.pages.book import Page
from chasewidgets.hosts.pages.glossary import add_definitions, mark_terms
from chasewidgets.ui.markup import render

HEADINGS = ["h1", "h2", "h3", "h4"]

_OUR_OWN = "This section is our own. The original’s chase rules do not have it."
_CHAPTER_LINK = re.compile(r"^([^:#]+)\.md(?=#|$)")
# The site shows the buttons. The app's kernels take no code from a page, so it shows the note.
_CELL_CONTROLS = (
    '<div class="cl cell-bar"><button class="cl-button cl-primary" data-does="run">Run</button>'
    '<button class="cl-button" data-does="stop" disabled>Stop</button>'
    '<button class="cl-button" data-does="reset">Reset</button>'
    '<span role="status">Edit the code, then press Run.</span></div>'
    '<p class="cell-note">To change this code, download the notebook at the foot of the page.</p>'
)


def parse(html: str) -> BeautifulSoup:
    """Return the tree of a piece of HTML."""
    return BeautifulSoup(html, "html.parser")


def finish_article(html: str, page: Page) -> BeautifulSoup:
    """Return a chapter with its anchors, links, tables and glossary terms in place."""
    article = parse(html)
    # Sphinx nests sections and numbers repeated anchors. The app does neither.
    for section in article.select("section:not(.cell section)"):
        section.unwrap()
    for target in article.select("a.headerlink, span[id]:empty:not(.cell span)"):
        target.decompose()
    _point_links(article, page)
    _anchor_headings(article)
    for table in article.select("table:not(.cell table)"):
        _let_scroll(article, table)
    for code in article.select(".highlight > pre"):
        code["tabindex"] = "0"
    for cell in article.select(".cell.tag_show-input, .cell.tag_try-it"):
        _make_runnable(article, cell)
    mark_terms(article, page)
    _cite_sources(article, page)
    add_definitions(article, page)
    return article


def finish_output(html: str, page: Page) -> str:
    """Return one cell's output with its links and glossary terms in place."""
    output = parse(html)
    _point_links(output, page)
    mark_terms(output, page)
    return str(output)


def _point_links(tree: BeautifulSoup, page: Page) -> None:
    for link in tree.select("a[href]"):
        link["href"] = _CHAPTER_LINK.sub(r"\1.html", str(link["href"]))
    for link in tree.select("a[data-page]"):
        link["href"] = page.link(str(link["data-page"]))


def _anchor_headings(article: BeautifulSoup) -> None:
    for heading in article.find_all(HEADINGS, recursive=False):
        heading["id"] = slug(heading.get_text())
        if heading.name != "h1" and not heading.a:
            link = article.new_tag("a", href=f"#{heading['id']}", attrs={"class": "anchor"})
            link.extend(list(heading.contents))
            heading.append(link)


def _cite_sources(article: BeautifulSoup, page: Page) -> None:
    """Each section of the rules ends by saying where the original has it."""
    for heading in article.find_all("h2", recursive=False):
        sources = page.sources.get(f"{page.place}#{heading['id']}")
        if sources is None:
            continue
        words = ("In the original: ", cited(sources)) if sources else _OUR_OWN
        line = article.new_tag("p", attrs={"class": "source"})
        line.append(parse(render(words).html))
        if following := heading.find_next_sibling("h2"):
            following.insert_before(line)
        else:
            article.append(line)


def _make_runnable(article: BeautifulSoup, cell: Tag) -> None:
    """A shown cell gets its buttons, and one tagged `try-it` is folded away until asked for."""
    cell.get_attribute_list("class").append("runnable")
    for code in cell.select(".cell_input"):
        code.insert_after(*parse(_CELL_CONTROLS).contents)
    if "tag_try-it" in cell["class"]:
        fold = cell.wrap(article.new_tag("details", attrs={"class": "try-it"}))
        fold.insert(0, article.new_tag("summary", string="Try it in Python"))


def _let_scroll(article: BeautifulSoup, table: Tag) -> None:
    """A wide table scrolls by itself, by keyboard too, and leaves the page still."""
    table.wrap(article.new_tag("div", attrs={"class": "table-scroll", "tabindex": "0"}))
