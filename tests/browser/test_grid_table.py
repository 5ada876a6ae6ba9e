import pytest
from playwright.sync_api import expect

from tests.support.reader import PHONE

_TILE_ON_SCREEN = """(svg, [x, y]) => {
    const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(svg.getScreenCTM());
    return [point.x, point.y];
}"""


def tap(book, panel, x, y):
    board = panel.locator(".cl-grid-board")
    board.scroll_into_view_if_needed()
    book.page.mouse.click(*board.evaluate(_TILE_ON_SCREEN, [x, y]))
    book.idle()


def type_dice(book, panel, *entries):
    for entry in entries:
        panel.get_by_role("group", name="Dice needed").get_by_role("textbox").fill(entry)
        book.press(panel, "Enter")


@pytest.mark.either_host
def test_a_ram_wrecks_a_car_and_survives_a_reload(book):
    book.open("grid/table")
    table = book.panel("grid-table")
    book.press(table, "Start chase")
    for name in ("Slow Down", "Drive", "End turn", "Speed Up"):
        book.press(table, name)
    table.get_by_label("Real dice").check()
    tap(book, table, 11, 7)
    expect(table).to_contain_text("Hits Rustbucket")
    book.press(table, "Drive")
    # The tight turn, both drivers' rolls, the car's Hull and Condition, then the truck's Hull.
    type_dice(book, table, "19", "18", "=6", "6 6 6 6 6 6", "=4", "1,2,1")
    book.press(table, "No change")
    expect(table.get_by_role("log")).to_contain_text("Rustbucket is wrecked")

    book.reload()
    expect(table.locator(".cl-roster")).to_contain_text("Wrecked")
    players = book.panel("grid-table", book.open_tab("grid/table?view=player"))
    expect(players).to_contain_text("Wrecked")
    assert "31/35" in table.inner_text()
    assert "31/35" not in players.inner_html()
    book.press(table, "End the chase")
    expect(players).to_contain_text("The quarry is caught")
    book.press(table, "Undo")
    book.press(table, "Undo")
    expect(table.locator(".cl-roster")).not_to_contain_text("Wrecked")


def test_the_sandbox_drives_by_tap_and_by_keyboard_at_phone_size(reader):
    book = reader("site", viewport=PHONE)
    page = book.open("grid/index")
    sandbox = book.panel("grid-sandbox")
    tap(book, sandbox, 6, 3)
    expect(sandbox).to_contain_text("Ends at 6, 3, facing Northeast")
    for key in ["ArrowDown"] * 4 + ["ArrowUp", "ArrowUp", "ArrowRight", "f", "d"]:
        page.keyboard.press(key)
    expect(sandbox.get_by_role("img", name="column 6, row 7, facing Southeast")).to_be_visible()
