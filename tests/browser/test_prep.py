"""Prep in a real browser: lines of notes, paper, a link, and the way to the table."""

import re

import pytest
from playwright.sync_api import expect

NOTES = "First line\nSecond <i>line</i>"


@pytest.mark.either_host
def test_a_prepared_chase_is_changed_printed_shared_and_played(book):
    page = book.open("gm/prep")
    prep = book.panel("prep")
    book.press(prep, "Open The night market run")
    notes = prep.get_by_label("Your notes")
    notes.fill("")
    notes.press_sequentially(NOTES)
    prep.get_by_label("Date").fill("2031-04-26")
    book.idle()
    book.reload()
    expect(notes).to_have_value(NOTES)
    link = prep.get_by_role("link", name="Copy a link").get_attribute("href")

    book.press(prep, "Run sheet")
    expect(prep).to_contain_text("26 April 2031")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) == 1

    page.goto(link + ".")
    book.ready()
    expect(prep).to_contain_text("This chase has just been opened")
    prep.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_url(re.compile("gm/table"))
    book.ready()
    table = book.panel("lattice-table")
    book.press(table, "Reveal Into the market")
    book.reload()
    expect(table.get_by_role("log")).to_contain_text("Lanterns, steam")
    expect(table.get_by_role("button", name="Reveal Into the market")).to_have_count(0)
