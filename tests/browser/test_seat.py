from playwright.sync_api import expect

from tests.support.reader import PHONE

_IN_VIEW = "node => node.getBoundingClientRect().bottom <= innerHeight"


def test_a_player_rolls_on_a_phone_and_finds_their_numbers_again(reader):
    book = reader("site", viewport=PHONE)
    book.open("lattice/what-now")
    card = book.panel("what-now")
    book.press(card, "Set your seat, place and numbers")
    card.get_by_text("Your numbers, gear and vehicles").click()
    card.get_by_role("spinbutton", name="Precision").fill("5")
    expect(card).to_contain_text("Speed 3 + Precision 5 = 8D")
    again = book.panel("what-now", book.open_tab("lattice/what-now"))
    expect(again).to_contain_text("Speed 3 + Precision 5 = 8D")
    again.locator(".cl-offer .cl-button").first.click()
    expect(again.locator(".cl-tray").first).to_be_visible()


def test_the_table_fills_a_big_screen_and_hands_a_phone_its_seat(reader):
    book = reader("site", viewport={"width": 1440, "height": 900})
    book.open("grid/table")
    table = book.panel("grid-table")
    for name in ("Start chase", "Chases", "QR code"):
        book.press(table, name)
    expect(table.locator(".cl-seat-code svg")).to_be_visible()
    link = table.get_by_role("link", name="Copy a link for the players").evaluate("a => a.href")

    screen = book.panel("grid-table", book.open_tab("grid/table?view=player"))
    expect(screen).to_contain_text("Juno is up")
    assert screen.locator(".cl-tv-board svg").first.bounding_box()["width"] > 800
    assert screen.locator(".cl-tv").evaluate(_IN_VIEW)

    book.page.set_viewport_size(PHONE)
    book.open("gm/seat#" + link.partition("#")[2])
    seat = book.panel("seat")
    expect(seat).to_contain_text("Juno · Rustbucket")
    assert seat.locator(".cl-offer").first.evaluate(_IN_VIEW)
    for name in ("One tile on", "Straight on to the end"):
        book.press(seat, name)
    expect(seat).to_contain_text("7 of 7 Momentum Points")
