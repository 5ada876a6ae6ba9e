"""The built site in Firefox and WebKit: one pass over all that depends on the browser."""

from contextlib import ExitStack
from importlib.resources import files

import pytest
from selenium.webdriver import Keys

from tests.support import engines
from tests.support.servers import RepeatableDiceHandler, serving

# Selenium's WebKit driver calls its own deprecated code.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

LOG = "[role=log]"
# Neither driver says where a download went, so the file is read as the page hands it over.
NOTE_DOWNLOADS = """HTMLAnchorElement.prototype.click = async function () {
    window.downloaded = await (await fetch(this.href)).text();
}"""
# Presses Player view, which puts the imported chase on the players' screen, but opens no window.
SHOW_THIS_CHASE = """const link = document.querySelector("[data-on='Player view']");
link.addEventListener("click", (event) => event.preventDefault());
link.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }))"""
KEEP_SAVING = """const [source] = arguments;
const save = { shelf: "x", id: "y", expected: null, revision: "1", head: "", keep: 0, added: [] };
const module = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
import(module).then(async ({ saveDocument }) => {
    for (;; window.hasSaved = true) await saveDocument(save);
})"""
IS_IN_VIEW = """const rule = document.getElementById(location.hash.slice(1));
const { top } = rule.getBoundingClientRect();
return top >= 0 && top < innerHeight"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request):
    with getattr(engines, request.param)() as started:
        yield started


@pytest.fixture
def server():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def book(driver, server, site_folder):
    """Each test has a port, and so a storage, of its own."""
    address = server.enter_context(serving(site_folder, RepeatableDiceHandler))
    yield engines.Visitor(driver, address)
    driver.get("about:blank")


def roll(book):
    contest = book.find("[data-panel=pilot-contest]")
    before = contest.get_property("innerHTML")
    book.press("Roll")
    assert contest.get_property("innerHTML") != before


def test_a_chase_is_played_reloaded_exported_imported_and_shown_to_players(book, tmp_path):
    book.open("gm/table.html")
    book.press("Start chase")
    book.press("Pursuer: Roll")  # Our tactics would give up the roll, leaving no contest.
    book.press("Roll Move Phase")
    played = book.text(LOG)
    assert "Move Phase" in played
    book.driver.refresh()
    book.settle()
    book.sees(played, LOG)

    book.run(NOTE_DOWNLOADS)
    book.press("Chases")
    book.press("Export chase")
    saved = tmp_path / "chase.json"
    saved.write_text(book.until(lambda: book.run("return window.downloaded")), "utf-8")
    book.press("Undo")
    assert played not in book.text(LOG)
    book.find("article input[type=file]").send_keys(str(saved))
    book.sees(played, LOG)

    book.run(SHOW_THIS_CHASE)
    book.settle()
    table = book.driver.current_window_handle
    book.driver.switch_to.new_window("window")
    book.open("gm/table.html?view=player")
    book.sees("Move Phase", LOG)
    assert not book.find("header.bar").is_displayed()
    players = book.driver.current_window_handle
    seen = book.text(LOG)
    book.driver.switch_to.window(table)
    book.press("Undo")
    book.driver.switch_to.window(players)
    book.until(lambda: book.text(LOG) != seen, "the players' window to follow")
    book.driver.close()
    book.driver.switch_to.window(table)


def test_a_page_that_is_left_in_the_middle_of_a_save_does_not_block_the_next(book):
    book.open("lattice/move-phase.html")
    book.run(KEEP_SAVING, (files("chasewidgets.ui") / "web/shelves.js").read_text("utf-8"))
    book.until(lambda: book.run("return window.hasSaved"), "the first save")
    book.open("lattice/move-phase.html?next")
    roll(book)


def test_a_reader_rolls_finds_a_rule_and_carries_on_offline(book, server):
    book.open("lattice/move-phase.html")
    roll(book)

    book.press("Find a rule")
    book.find("#search input[type=search]").send_keys("tire blown")
    book.sees("Tire Blown", "#search li:first-child")
    book.find("#search input[type=search]").send_keys(Keys.ENTER)
    book.until(lambda: "#" in book.driver.current_url, "the rule's page")
    book.settle()
    book.until(lambda: book.run(IS_IN_VIEW), "the rule to be in view")

    book.sees("Saved for reading offline", "#offline")
    server.close()
    # Neither address has been opened, so the browser's own cache cannot stand in.
    book.open("lattice/move-phase?offline")
    roll(book)
    book.open("gm/table.html")
    book.press("Start chase")
    # This figure comes from a job, in a worker of its own.
    book.sees("Turns, simulated")
