"""Every page of the book, as a reader finds it."""

import json
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from chasewidgets.hosts.pages.book import Book, book_root
from tests.support.axe import COLOR_RULES, serious_violations
from tests.support.reader import LAPTOP, PATIENCE_MS, PHONE, draw_charts
from tests.support.servers import NEEDS_INDEX

BOOK = Book(book_root())
MISFITS = """() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const work = document.querySelector(".cl-work");
    const first = work.querySelector("button:not(.cl-drawer-title *), input, select");
    const { top, bottom } = first.getBoundingClientRect();
    const boxes = [...work.querySelectorAll("[type=checkbox]")];
    return [
        scrollWidth > clientWidth && "the page scrolls sideways",
        (top < 0 || bottom > innerHeight) && "it opens off the screen",
        boxes.some((box) => box.offsetWidth > 24 || box.offsetHeight > 24) && "an outsize checkbox",
    ].filter(Boolean);
}"""


def pytest_generate_tests(metafunc):
    if "place" in metafunc.fixturenames:
        listed = [page.place for page in BOOK.pages]
        metafunc.parametrize("place", metafunc.config.getoption("pages") or listed)


def broken_links(page, book, site_folder, whole):
    """The build checks the links in a page's HTML. A live panel may have drawn others."""
    broken = []
    for href in set(page.evaluate("[...document.links].map((link) => link.href)")):
        if not href.startswith(book.base):
            continue
        path, _, anchor = href.removeprefix(book.base).partition("#")
        target = site_folder / path.partition("?")[0]
        if not target.is_file():
            broken += [href] if whole else []
        elif anchor and "=" not in anchor and f'id="{anchor}"' not in target.read_text("utf-8"):
            broken.append(href)
    return broken


def drawer_faults(book):
    """Open each of a table's drawers on a phone, and the editor at a vehicle."""
    page, faults = book.page, []
    book.press(page.locator(".cl-setup"), "Start chase")
    drawers = page.locator(".cl-tools button").all()
    vehicle = page.locator(".cl-work .cl-field .cl-row button").first
    for drawer in drawers:
        name = drawer.inner_text()
        for opener in (drawer, vehicle) if name == "Edit" else (drawer,):
            opener.click()
            book.idle()
            faults += [f"{name}: {fault}" for fault in page.evaluate(MISFITS)]
            found = serious_violations(page, "dark", within=".cl-work")
            faults += [f"{name}, {violation}" for violation in found]
    assert len(drawers) >= 3
    expect(page.locator(".cl-forecast")).to_contain_text("simulated", timeout=PATIENCE_MS)
    return faults


@pytest.mark.with_odds
def test_a_page_is_sound(place, reader, site_folder, pytestconfig):
    book = reader("site", viewport=PHONE)
    page = book.open(place)
    draw_charts(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert (site_folder / f"book/{place}.html").stat().st_size <= 300_000
    assert broken_links(page, book, site_folder, whole=not pytestconfig.getoption("pages")) == []
    violations = serious_violations(page, "dark")
    if page.locator(".cl-setup").count():
        violations += drawer_faults(book)
    page.set_viewport_size(LAPTOP)
    assert violations + serious_violations(page, "light", only=COLOR_RULES) == []


@NEEDS_INDEX
def test_the_app_has_every_anchor_that_the_site_has(app_address, site_folder):
    with urlopen(f"{app_address}_static/app/search.json") as response:
        in_app = json.load(response)
    on_site = json.loads(next(site_folder.glob("_static/*/search.json")).read_bytes())
    anchors = [{(entry["link"], entry["title"]) for entry in index} for index in (on_site, in_app)]
    assert anchors[0] - anchors[1] == set()


@NEEDS_INDEX
def test_the_apps_frame_and_search_have_no_serious_violation(reader):
    page = reader("app").open("index")
    assert serious_violations(page, "light") + serious_violations(page, "dark") == []
    page.get_by_role("button", name="Find a rule").click()
    page.get_by_role("searchbox").fill("roll")
    page.locator("#search li").first.wait_for(timeout=PATIENCE_MS)
    assert serious_violations(page, "light") + serious_violations(page, "dark") == []


def test_the_check_finds_faint_text_among_plenty_that_is_not(reader):
    page = reader("site").open("reference/credits")
    page.locator("article p").first.evaluate("(text) => { text.style.color = '#ccc' }")
    assert ["color-contrast" in found for found in serious_violations(page, "light")] == [True]
