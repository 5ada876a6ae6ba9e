"""Finding a rule: by search, and from a link in a panel."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

import chaselib
from chaselib import lattice
from chaselib.core.gm.house import by_the_book
from chasewidgets.features.group.rules import RulesPacking
from chasewidgets.features.screens import screens_of
from tests.support.reader import PATIENCE_MS, PHONE
from tests.support.servers import NEEDS_INDEX

KINDS, BY_GAME = (
    tomllib.loads(Path(__file__).with_name(f"{name}_questions.toml").read_text("utf-8"))
    for name in ("search", "reader")
)
QUESTIONS = {question: places for kind in KINDS.values() for question, places in kind.items()}
LINKS = "links => links.map(link => link.href.split('/book/')[1].replace('.html', ''))"


def search(page, query):
    """Return the places that the search lists."""
    page.get_by_role("searchbox").fill(query)
    expect(page.locator("#search [role=status]")).not_to_have_text("Searching…", timeout=120_000)
    return page.locator("#search li a").evaluate_all(LINKS)


def rank(page, question, places):
    right = [bool({found, found.split("#")[0]} & {*places}) for found in search(page, question)]
    return right.index(True) if any(right) else 99


@NEEDS_INDEX
def test_nine_in_ten_of_a_readers_questions_find_their_rule_among_the_first_three(reader):
    page = reader("site").open("reference/look-up")
    page.keyboard.press("/")
    search(page, "")
    found = ([], [])
    for game, questions in BY_GAME.items():
        page.locator(f"#search input[value={game}]").check()
        for number, (question, places) in enumerate(questions.items()):
            found[number % 2].append(rank(page, question, places) < 3)
    tuning, held_out = found
    assert len(tuning) == len(held_out) == 75
    assert sum(tuning) >= 73
    assert sum(held_out) >= 68


@NEEDS_INDEX
def test_a_result_is_a_card_that_says_yes_or_no_under_the_groups_rules(reader, host):
    book = reader(host, viewport=PHONE)
    page = book.open("lattice/rulings")
    first = page.locator("#search li").first

    def ask(question):
        page.get_by_role("button", name="Find a rule").click()
        search(page, question)
        words = first.inner_text()
        page.keyboard.press("Escape")
        return words

    assert "No. Ram needs Contact, not Near." in ask("can I ram at Near?")
    assert "Yes. Ram can be declared at Contact" in ask("ram at contact")
    assert "Persona" in ask("persona ramming")
    assert "No. It needs a target" in ask("static veil ram, 2 apart")
    assert "\nRam\nWho" in ask("static veil ram with 2 cars")
    assert "Win by 2+" in ask("forced stop")

    ours = RulesPacking(lattice.GAME).file_format.pack(lattice.Settings(forced_stop_margin=4))
    book.open(f"reference/house-rules#{ours}")
    book.press(book.panel("house-rules"), "Take these to the table")
    book.open("lattice/glossary")
    assert "Win by 4+" in ask("forced stop")


@NEEDS_INDEX
def test_sixty_questions_find_their_rule_in_any_game(reader):
    page = reader("app").open("reference/look-up")
    page.keyboard.press("/")
    page.get_by_role("radio", name="All").check(timeout=120_000)
    ranks = {question: rank(page, question, places) for question, places in QUESTIONS.items()}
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
    assert set(results.locator("b").all_inner_texts()) - {"All games"} == {"Static Veil"}
    assert search(page, "tectonic") == []
    expect(page.locator("#search [role=status]")).to_contain_text("Nothing in this game")
    page.get_by_role("radio", name="All").check()

    assert search(page, "<img/> zzzz") == []
    expect(page.locator("#search [role=status]")).to_contain_text("Nothing matches “<img/>")
    search(page, "  Tire  BLOWN ")
    page.keyboard.press("Enter")
    page.wait_for_url("**/lattice/damage.html#tire-blown")
    expect(book.ready().locator("#tire-blown")).to_be_in_viewport()


@pytest.mark.parametrize("key", BY_GAME)
def test_every_card_is_in_the_index(key, site_folder):
    game = chaselib.game(key)
    entries = json.loads(next(site_folder.glob("_static/*/search.json")).read_bytes())
    indexed = {(e["link"].replace(".html", ""), e.get("card", "")): e.get("facts") for e in entries}
    cards = {(a.place, a.name): a.facts for a in screens_of(game).answers(by_the_book(game))}
    assert cards
    assert {key: indexed.get(key) for key in cards} == cards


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
