"""Thumbs, keyboards and the Back button. The page's side is the same on both hosts."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.reader import PHONE

# Timed inside the page, so that a busy machine cannot stretch the gap.
DOUBLE_TAP = """async (button, gap) => {
    button.scrollIntoView({ block: "center" });
    const { left, top, width, height } = button.getBoundingClientRect();
    const at = { clientX: left + width / 2, clientY: top + height / 2, detail: 1, bubbles: true };
    const under = () => document.elementFromPoint(at.clientX, at.clientY);
    const tap = () => under().dispatchEvent(new MouseEvent("click", at));
    const second = new Promise((resolve) => setTimeout(() => resolve(tap()), gap));
    tap();
    await second;
}"""
RUSSIAN_KEY = """([key, code, ctrlKey]) => document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { key, code, ctrlKey, bubbles: true }))"""
RESULT_IN_SIGHT = """(table) => {
    const logged = table.querySelector(".cl-step .cl-event:last-child");
    const shown = document.querySelector(".cl-float .cl-event:last-child") ?? logged;
    const { top, bottom } = shown.getBoundingClientRect();
    return shown.textContent === logged.textContent && top >= 0 && bottom <= innerHeight;
}"""
EM, YA = "\N{CYRILLIC SMALL LETTER SOFT SIGN}", "\N{CYRILLIC SMALL LETTER YA}"
TABLES = {"lattice": "gm/table"} | {game: f"{game}/table" for game in ("veil", "grid", "persona")}


def started(book, game):
    book.open(TABLES[game])
    table = book.panel(f"{game}-table")
    book.press(table, "Start chase")
    return table


def steps(table):
    return table.get_by_role("log").locator(".cl-step")


def double_tap(book, scope, name, gap):
    expect(book.page.locator(".cl-shield")).to_have_count(0)
    scope.get_by_role("button", name=name, exact=True).evaluate(DOUBLE_TAP, gap)
    book.idle()


@pytest.mark.with_odds
def test_a_double_tap_is_one_action_but_a_stepper_counts_both(reader):
    book = reader("app")
    table = started(book, "veil")
    book.press(table, "Start round 1")
    for gap in (100, 300):
        double_tap(book, table, "Maneuvering Test", gap)
        expect(steps(table)).to_have_count(2)
        expect(table).not_to_contain_text("just gone")
        book.press(table, "Undo")
    book.press(table, "Edit")
    double_tap(book, table, "Raise Round", 100)
    expect(table.get_by_label("Round", exact=True)).to_have_value("3")


def test_keys_prompts_and_errors_at_a_table(reader):
    book = reader("app")
    page = book.open("gm/table")
    table = book.panel("lattice-table")
    table.get_by_label("Scenario").select_option("Custom chase")
    table.get_by_label("Vehicle", exact=True).first.select_option("Homebrew")
    health = table.get_by_label("Full Structural Health", exact=True)
    health.fill("1200")
    book.press(table, "Start chase")
    expect(health).to_be_focused()
    book.reload()
    expect(health).to_have_value("1200")
    health.fill("18")
    health.press("Enter")
    health.select_text()
    health.press_sequentially("+15")
    health.press("Enter")
    health.press("ArrowDown")
    expect(health).to_have_value("32")
    book.press(table, "Start chase")

    page.evaluate(RUSSIAN_KEY, [EM, "KeyM", False])
    expect(steps(table)).to_have_count(1)
    page.evaluate(RUSSIAN_KEY, [YA, "KeyZ", True])
    expect(steps(table)).to_have_count(0)

    table.get_by_label("Real dice").check()
    book.press(table, "Roll Move Phase")
    prompt = table.get_by_role("group", name="Dice needed")
    first = prompt.locator(".cl-heading").inner_text()
    double_tap(book, prompt, re.compile("^3 "), 200)
    expect(prompt).not_to_contain_text(first)
    book.press(table, "Undo")
    expect(prompt).to_contain_text(first)
    prompt.get_by_role("textbox").press("Escape")
    expect(prompt).to_have_count(0)
    expect(steps(table)).to_have_count(0)


def test_a_practice_chase_survives_back(book):
    page = book.open("lattice/play")
    practice = book.panel("lattice-practice")
    book.press(practice, "Start chase")
    book.press(practice, "Roll")
    played = practice.locator(".cl-log").text_content()
    page.goto("about:blank")
    page.go_back()
    book.ready()
    assert practice.locator(".cl-log").text_content() == played
    assert "Move Phase" in played


@pytest.mark.parametrize(
    ("game", "action"),
    [
        ("lattice", "Roll Move Phase"),
        ("veil", "Start round 1"),
        ("grid", "Slow Down"),
        ("persona", "Move 16 m"),
    ],
)
def test_a_result_is_seen_on_a_phone_without_scrolling(reader, game, action):
    book = reader("app", viewport=PHONE, has_touch=True)
    table = started(book, game)
    book.press(table, action)
    assert table.evaluate(RESULT_IN_SIGHT)
