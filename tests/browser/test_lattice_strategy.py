import re

import pytest
from playwright.sync_api import expect

from chaselib import lattice
from chasewidgets.lattice.strategy.wording import chance

SOLVING = 60_000


def test_the_chapter_counts_solves_and_simulates(book):
    page = book.open("lattice/strategy")
    curves = book.panel("lattice-escape-curves")
    curves.get_by_label("Pursuer pool").fill("10")
    curves.get_by_label("Start at").select_option("Near")
    expect(curves.locator(".cl-stat")).to_contain_text("4.9%")

    solver = book.panel("lattice-solver")
    solver.get_by_label("Turns", exact=True).fill("3")
    book.press(solver, "Solve")
    expect(solver).to_contain_text("Solved, within 3 Turns", timeout=SOLVING)
    expect(solver.get_by_role("rowheader", name="Brake")).to_be_visible()

    simulator = book.panel("lattice-simulator")
    simulator.get_by_label("Chases", exact=True).select_option("10,000")
    book.press(simulator, "Simulate")
    expect(simulator).to_contain_text("Simulated, not exact", timeout=SOLVING)
    book.press(simulator, "Stop")
    expect(simulator.get_by_role("button", name="Simulate")).to_be_visible()
    expect(simulator).to_contain_text(re.compile(r"exact (\d{1,3}|\d,\d{3}) chases"))

    expect(page.get_by_text("Best play is")).to_be_visible(timeout=SOLVING)


@pytest.mark.either_host
def test_an_improvised_chase_is_measured_in_the_background_and_can_be_kept(book):
    book.open("gm/balancer")
    panel = book.panel("improviser")
    expect(panel).to_contain_text("The players win", timeout=SOLVING)
    book.press(panel, "Keep it")
    panel.get_by_role("button", name="Open it in prep").click()
    expect(book.page.get_by_role("button", name="Playtest it")).to_be_visible(timeout=SOLVING)


@pytest.mark.with_odds
def test_the_table_gives_advice_that_can_be_hidden(book):
    book.open("gm/table")
    table = book.panel("lattice-table")
    table.get_by_label("Scenario").select_option("Ghost run")
    book.idle()
    book.press(table, "Start chase")
    escape = chance(lattice.solve(lattice.SCENARIOS["ghost-run"].start).escaped)
    expect(table).to_contain_text(f"escapes at least {escape}", timeout=SOLVING)

    book.press(table, "Roll Move Phase")
    expect(table).to_contain_text(f"Turn 1: {escape}. Now:", timeout=SOLVING)

    expect(table.locator(".cl-forecast")).to_contain_text("Turns, simulated", timeout=SOLVING)
    book.press(table, "Odds")
    expect(table.get_by_text("Simulated, not exact")).to_be_visible()

    table.get_by_label("Show odds and advice").uncheck()
    book.idle()
    book.reload()
    expect(table.get_by_label("Show odds and advice")).not_to_be_checked()
    expect(table.locator(".cl-forecast")).to_have_count(0)
    expect(table).not_to_contain_text("Still running")
