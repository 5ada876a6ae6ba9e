"""Persona in a real browser."""

import pytest
from playwright.sync_api import expect


def tap(book, shape):
    # A result that is off the screen floats over the bottom of it.
    shape.evaluate("shape => shape.scrollIntoView({ block: 'center' })")
    box = shape.bounding_box()
    book.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    book.idle()


def roll(book, table, text):
    table.get_by_label("Your dice, or").fill(text)
    book.idle()
    book.press(table, "Enter")


@pytest.mark.either_host
def test_drive_into_a_pillar_wreck_the_van_and_reload(book):
    book.open("persona/table")
    table = book.panel("persona-table")
    book.press(table, "Start chase")
    table.get_by_label("Real dice").check()
    book.idle()

    tap(book, table.locator('[data-key="pillar"]'))
    expect(table).to_contain_text("Collision with Pillar after 11 m")
    book.press(table, "Run 15 m")
    roll(book, table, "62")
    log = table.get_by_role("log")
    expect(log).to_contain_text("Van collides with Pillar")
    expect(log).to_contain_text("Van loses 2 Light")

    book.press(table, "Damage")
    table.get_by_role("spinbutton", name="Damage").fill("30")
    book.idle()
    book.press(table, "Land the hit")
    for typed in ("50", "=1", "=2"):
        roll(book, table, typed)
    expect(log).to_contain_text("Van is wrecked!")

    book.reload()
    table = book.panel("persona-table")
    expect(table.get_by_text("Wrecked", exact=True)).to_be_visible()
    book.press(table, "Close")
    expect(table).to_contain_text("Is this the end?")
    book.press(table, "Undo")
    expect(table.get_by_text("Wrecked", exact=True)).to_have_count(0)


@pytest.mark.either_host
def test_steer_by_keyboard(book):
    page = book.open("persona/driving")
    track = book.panel("persona-track")
    track.get_by_role("button", name="Farther").focus()
    for key in ("ArrowUp", "ArrowRight"):
        page.keyboard.press(key)
        book.idle()
    expect(track).to_contain_text("distance 8 + turning 4 = 12 m")
    book.press(track, "Move 8 m")
    expect(track).to_contain_text("Van travels 8 m east")


@pytest.mark.either_host
def test_tap_the_diagram(book):
    book.open("persona/index")
    panel = book.panel("persona-diagram")
    for _ in range(2):
        tap(book, panel.locator('[data-part="Cockpit"] rect'))
    expect(panel).to_contain_text("Gun truck suffers Exposure")
    expect(panel.get_by_text("Stress 5")).to_have_count(2)
