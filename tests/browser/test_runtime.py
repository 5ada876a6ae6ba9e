"""Each host when Python is slow to come, never comes, or goes away."""

import psutil
import pytest
from playwright.sync_api import expect

from tests.support.servers import running_app

CONTEST = "lattice/move-phase"


def test_text_and_first_views_need_no_script(reader):
    book = reader("site", java_script_enabled=False)
    book.page.goto(book.url(CONTEST))
    expect(book.page.get_by_role("heading", level=1)).to_be_visible()
    expect(book.panel("pilot-contest")).to_have_attribute("data-state", "loading")
    expect(book.panel("pilot-contest").get_by_role("button", name="Roll").first).to_be_visible()


@pytest.mark.parametrize("missing", ["pyodide.asm.wasm", "snapshot.bin", "worker.js", "site.js"])
def test_a_failed_load_says_so(reader, missing):
    book = reader("site")
    book.context.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    book.page.goto(book.url(CONTEST))
    contest = book.panel("pilot-contest")
    expect(contest).to_have_attribute("data-state", "failed")
    expect(contest).to_contain_text("could not load")
    book.page.goto("about:blank")
    book.problems.clear()


def test_two_visits_roll_different_dice(reader):
    book = reader("site")

    def visit():
        book.open(CONTEST)
        contest = book.panel("pilot-contest")
        book.press(contest, "Roll")
        return contest.inner_html()

    assert visit() != visit()


def first_kernel(server):
    """The first page's kernel. A later one is the spare."""
    return min(psutil.Process(server.pid).children(), key=psutil.Process.create_time)


@pytest.mark.parametrize("lost", ["kernel", "server"])
def test_the_app_says_when_python_is_gone(reader, lost):
    with running_app() as (address, server):
        book = reader("app", address)
        book.open(CONTEST)
        if lost == "server":
            server.terminate()
        else:
            first_kernel(server).kill()
        contest = book.panel("pilot-contest")
        expect(contest).to_have_attribute("data-state", "failed")
        expect(contest).to_contain_text("connection to Python is lost")
        book.page.goto("about:blank")
    book.problems.clear()


def test_leaving_a_page_ends_its_kernel(reader):
    with running_app() as (address, server):
        book = reader("app", address)
        page = book.open(CONTEST)
        kernel = first_kernel(server)
        page.goto("about:blank")
        _, alive = psutil.wait_procs([kernel], timeout=30)
        assert alive == []
