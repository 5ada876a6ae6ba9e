"""Each host when Python is slow to come, never comes, or goes away."""

import json
import os
import re

import psutil
import pytest
from playwright.sync_api import expect

from tests.support.reader import PATIENCE_MS
from tests.support.servers import free_port, running_app, serving

CONTEST = "lattice/move-phase"
NEEDED_AT_FIRST = ["pyodide.asm.wasm", "library.bytecode", "lattice.bytecode"]


def test_text_and_first_views_need_no_script(reader):
    book = reader("site", java_script_enabled=False)
    book.page.goto(book.url(CONTEST))
    expect(book.page.get_by_role("heading", level=1)).to_be_visible()
    expect(book.panel("pilot-contest")).to_have_attribute("data-state", "loading")
    expect(book.panel("pilot-contest").get_by_role("button", name="Roll").first).to_be_visible()


@pytest.mark.parametrize(
    "missing", [*NEEDED_AT_FIRST, "*.wasm", "snapshot.bin", "unpack.js", "worker.js", "site.js"]
)
def test_a_failed_load_says_so(reader, missing):
    book = reader("site", first_visit=missing in NEEDED_AT_FIRST)
    book.context.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    book.page.goto(book.url(CONTEST))
    contest = book.panel("pilot-contest")
    expect(contest).to_have_attribute("data-state", "failed")
    expect(contest).to_contain_text("could not load")
    book.page.goto("about:blank")
    book.problems.clear()


@pytest.mark.parametrize("place", ["index", "gm/table"])
@pytest.mark.with_odds
def test_a_first_visit_starts_from_bytecode_and_the_next_page_from_the_snapshot(reader, place):
    book = reader("site", first_visit=True)
    fetched = []
    book.context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    page = book.open(place)
    page.wait_for_function("localStorage.getItem('chaselib-snapshot')", timeout=PATIENCE_MS)
    early = fetched[: fetched.index("snapshot.bin")]
    assert "library.bytecode" in early
    assert not {"python_stdlib.zip", "code.zip"} & set(early)
    if place == "gm/table":
        table = book.panel("lattice-table")
        book.press(table, "Start chase")
        # The odds take modules that the bytecode lacks, and numpy.
        table.get_by_text("Where the advice beside each declaration comes from").click()
        expect(table.locator(".cl-meter", has_text="%").first).to_be_visible(timeout=PATIENCE_MS)
    fetched.clear()
    book.open(CONTEST)
    assert "snapshot.bin" in fetched
    assert "library.bytecode" not in fetched


def test_two_visits_roll_different_dice_unless_a_test_has_seeded_them(reader, host, site_folder):
    def visit(book):
        book.open(CONTEST)
        contest = book.panel("pilot-contest")
        book.press(contest, "Roll")
        rolled = contest.inner_html()
        book.page.goto("about:blank")
        return rolled

    assert visit(reader(host)) == visit(reader(host))
    if host == "site":
        with serving(site_folder) as address:
            assert visit(reader("site", address)) != visit(reader("site", address))


def test_leaving_a_page_ends_its_kernel_and_a_page_says_when_its_kernel_is_gone(reader):
    with running_app() as (address, server):

        def kernel_of(page):
            key = json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]
            kernels = psutil.Process(server.pid).children()
            return next(kernel for kernel in kernels if key in " ".join(kernel.cmdline()))

        book = reader("app", address)
        left = kernel_of(book.open("index"))
        kernel = kernel_of(book.open("index"))
        _, alive = psutil.wait_procs([left], timeout=30)
        assert alive == []

        kernel.kill()
        contest = book.page.locator(".cl-panel").first
        expect(contest).to_have_attribute("data-state", "failed")
        expect(contest).to_contain_text("connection to Python is lost")
        book.page.goto("about:blank")
    book.problems.clear()


def test_a_chase_outlasts_the_app_on_a_machine_with_a_long_temporary_folder(reader, tmp_path):
    folder = tmp_path / ("t" * 48)
    folder.mkdir()
    options = {"port": free_port(), "env": os.environ | {"TMPDIR": str(folder)}}
    with running_app(**options) as (address, _):
        book = reader("app", address)
        book.open("gm/table")
        table = book.panel("lattice-table")
        book.press(table, "Start chase")
        book.press(table, "Roll Move Phase")
        log = table.get_by_role("log").text_content()
    expect(table).to_contain_text("The app has stopped. Your chases are saved")
    expect(table).not_to_contain_text("Reload")
    with running_app(**options):
        expect(table).to_have_attribute("data-state", "live", timeout=PATIENCE_MS)
        expect(table.get_by_role("log")).to_have_text(log)
        book.page.goto("about:blank")
    book.problems.clear()


def test_the_app_says_when_a_panel_cannot_load(reader):
    book = reader("app")
    for missing in ("**/app.js", "**/voila.js", "**/anywidget/**", "**/api/kernels/*"):
        with book.context.route(missing, lambda route: route.fulfill(status=404)):
            book.page.goto(book.url(CONTEST), timeout=PATIENCE_MS)
            expect(book.panel("pilot-contest")).to_contain_text("Reload the page")
    book.page.goto("about:blank")
    book.problems.clear()


def test_taps_and_typing_made_while_warming_up_are_kept(reader, host):
    book = reader(host, first_visit=True)
    held = []
    last = "**/voila.js" if book.host == "app" else "**/lattice.bytecode"
    book.context.route(last, lambda route: held.append(route))
    book.page.goto(book.url(CONTEST), wait_until="commit")
    contest = book.panel("pilot-contest")
    contest.locator(".cl-view").wait_for(timeout=PATIENCE_MS)
    pool = contest.get_by_label("Pursuer Speed", exact=True)
    contest.locator("details", has=book.page.get_by_label("Pursuer Speed")).locator(
        "summary"
    ).click()
    pool.fill("12")
    contest.get_by_role("button", name="Roll", exact=True).click()
    expect(contest).to_have_attribute("data-state", "loading")
    if host == "site":
        expect(contest).to_have_attribute("data-progress", re.compile(r": [6-9]\d%"))
    book.context.unroute(last)
    book.ready()
    expect(pool).to_have_value("12")
    expect(contest).to_contain_text("After 1 roll,")
