"""Every page of the book, as a reader finds it."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from chasewidgets.hosts.pages.book import Book, book_root
from tests.support.reader import LAPTOP, PHONE

BOOK = Book(book_root())
_ANCHORS = "[...document.querySelectorAll('article [id]:not(.cl-panel *, .cell_output)')]"
_OUTLINE = f"""() => ({{
    anchors: {_ANCHORS}.map((element) => element.id).sort(),
    panels: [...document.querySelectorAll(".cl-panel")].map((root) => root.dataset.panel),
    links: [...document.querySelectorAll("article a[href]:not(.cl-panel a)")]
        .map((link) => link.getAttribute("href")),
}})"""


def pytest_generate_tests(metafunc):
    if "place" in metafunc.fixturenames:
        listed = [page.place for page in BOOK.pages]
        metafunc.parametrize("place", metafunc.config.getoption("pages") or listed)


def serious_violations(page, theme):
    page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
    found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    return [
        f"{theme}, {violation['id']}: {node['html'][:160]} {node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:3]
    ]


def broken_links(page, book, site_folder, whole):
    """The build checks the links in a page's HTML. A live panel may have drawn others."""
    broken = []
    for href in set(page.evaluate("[...document.links].map((link) => link.href)")):
        if not href.startswith(book.base):
            continue
        path, _, anchor = href.removeprefix(book.base).partition("#")
        target = site_folder / path.partition("?")[0]
        if not target.is_file():
            broken += [href] * whole
        elif anchor and "=" not in anchor and f'id="{anchor}"' not in target.read_text("utf-8"):
            broken.append(href)
    return broken


def test_a_page_is_sound_on_the_site_and_the_same_in_the_app(
    place, reader, site_folder, pytestconfig
):
    site = reader("site", viewport=PHONE)
    page = site.open(place)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert (site_folder / f"book/{place}.html").stat().st_size <= 300_000
    assert broken_links(page, site, site_folder, whole=not pytestconfig.getoption("pages")) == []
    violations = serious_violations(page, "dark")
    page.set_viewport_size(LAPTOP)
    assert violations + serious_violations(page, "light") == []

    if pytestconfig.getoption("host") is None:
        in_app = reader("app", viewport=PHONE).open(place)
        assert in_app.evaluate(_OUTLINE) == page.evaluate(_OUTLINE)
        assert in_app.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_app_and_its_search_have_no_serious_violation(reader, theme):
    page = reader("app").open("index")
    assert serious_violations(page, theme) == []
    page.get_by_role("button", name="Find a rule").click()
    page.get_by_role("searchbox").fill("speed")
    page.locator("#search li").first.wait_for(timeout=120_000)
    assert serious_violations(page, theme) == []
