"""Finding a rule: by search, and from a link in a panel."""

import re
import tomllib
from pathlib import Path

from playwright.sync_api import expect

from tests.support.reader import PATIENCE_MS, PHONE
from tests.support.servers import NEEDS_INDEX

KINDS = tomllib.loads(Path(__file__).with_name("search_questions.toml").read_text("utf-8"))
QUESTIONS = {question: places for kind in KINDS.values() for question, places in kind.items()}
LINKS = "links => links.map(link => link.href.split('/book/')[1].replace('.html', ''))"


def search(page, query):
    """Return the places that the search lists."""
    page.get_by_role("searchbox").fill(query)
    expect(page.locator("#search [role=status]")).not_to_have_text("Searching…", timeout=120_000)
    return page.locator("#search li a").evaluate_all(LINKS)


@NEEDS_INDEX
def test_sixty_questions_find_their_rule(reader):
    page = reader("app").open("reference/look-up")
    page.keyboard.press("/")
    ranks = {}
    for question, places in QUESTIONS.items():
        right = [bool({found, found.split("#")[0]} & {*places}) for found in search(page, question)]
        ranks[question] = right.index(True) if any(right) else 99
    assert len(ranks) == 60
    assert [question for question, rank in ranks.items() if rank >= 3] == []
    assert sum(rank == 0 for rank in ranks.values()) >= 52


@NEEDS_INDEX
def test_results_can_be_narrowed_to_a_game_shown_in_full_and_opened(reader, host):
    book = reader(host, viewport=PHONE)
    page = book.open("reference/look-up")
    page.get_by_role("button", name="Find a rule").click()
    results = page.locator("#search li")
    assert len(search(page, "speed")) == 20
    show_all = page.get_by_role("button", name="Show all")
    count = int(re.search(r"\d+", show_all.inner_text())[0])
    show_all.click()
    expect(results).to_have_count(count)

    page.get_by_role("radio", name="Static Veil").check()
    assert set(results.locator("b").all_inner_texts()) == {"Static Veil"}
    assert search(page, "stampede") == []
    expect(page.locator("#search [role=status]")).to_contain_text("Nothing in this game")
    page.get_by_role("radio", name="All").check()

    assert search(page, "<img/> zzzz") == []
    expect(page.locator("#search [role=status]")).to_contain_text("Nothing matches “<img/>")
    search(page, "  Tire  BLOWN ")
    page.keyboard.press("Enter")
    page.wait_for_url("**/lattice/damage.html#tire-blown")
    expect(book.ready().locator("#tire-blown")).to_be_in_viewport()


def test_a_panels_rule_link_shows_the_rule_in_place(reader, host):
    book = reader(host, viewport=PHONE)
    page = book.open("gm/calculator")
    panel = page.locator(".cl-panel")
    book.press(panel, "Roll the contest")
    played = panel.inner_text()
    link = panel.locator("a[data-page]:visible").first
    rule = page.get_by_role("dialog")

    def follow(place):
        link.evaluate("(link, href) => link.href = href", book.url(place))
        link.click()
        expect(rule).not_to_contain_text("Fetching", timeout=PATIENCE_MS)
        expect(rule).to_be_in_viewport(ratio=1)

    follow("lattice/damage#structural-health")
    expect(rule.get_by_role("heading").first).to_have_text("Structural Health")
    expect(rule.get_by_role("table")).to_be_visible()
    expect(rule).not_to_contain_text("Field repair")
    rule.locator("a[href$='#vehicle-disabled']").first.click()
    expect(rule.get_by_role("heading").first).to_have_text("Vehicle Disabled", timeout=PATIENCE_MS)
    rule.get_by_role("button", name="Back").click()
    expect(rule.get_by_role("heading").first).to_have_text("Structural Health")
    page.keyboard.press("Escape")
    expect(link).to_be_focused()
    assert panel.inner_text() == played

    follow("lattice/damage#tire-blown")
    expect(rule).to_contain_text("Tire Blown")
    expect(rule).not_to_contain_text("Engine Hit")
    rule.get_by_role("link", name="Open the full chapter").click()
    page.wait_for_url("**/lattice/damage.html#tire-blown")
    book.ready()
