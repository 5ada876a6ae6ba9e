import pytest
from playwright.sync_api import expect


def start(book, scenario):
    book.open("veil/table")
    table = book.panel("veil-table")
    table.get_by_label("Scenario").select_option(scenario)
    book.idle()
    book.press(table, "Start chase")
    table.get_by_label("Real dice").check()
    book.idle()
    return table


def play(book, table, name, *rolls):
    book.press(table, name)
    for roll in rolls:
        entry = table.get_by_role("group", name="Dice needed").get_by_role("textbox")
        entry.fill(roll)
        entry.press("Enter")
        book.idle()


@pytest.mark.either_host
def test_a_chase_is_played_to_an_escape_across_a_reload(book):
    table = start(book, "Two-car getaway")
    play(book, table, "Start round 1", "9", "2")
    play(book, table, "Maneuvering Test", "34", "4")
    for name in ("Speed +1", "Position +1", "End turn"):
        play(book, table, name)
    play(book, table, "Maneuvering Test", "00")
    play(book, table, "End turn")
    play(book, table, "Start round 2")

    book.reload()
    expect(table.get_by_role("img", name="Unmarked car: Position −3, Speed 3")).to_be_visible()
    book.press(table, "Undo")
    expect(table.get_by_role("img", name="Unmarked car: Position −2, Speed 3")).to_be_visible()
    book.press(table, "Redo")
    play(book, table, "Maneuvering Test", "34", "4")
    play(book, table, "Position +1")
    expect(table).to_contain_text("separation 20 = 45")
    play(book, table, "Break Away", "45")
    book.press(table, "End the chase")
    expect(table.get_by_role("log")).to_contain_text("The chase is over. Taxi has escaped.")


@pytest.mark.either_host
def test_a_dogfight_is_played_to_a_break_off(book):
    table = start(book, "Skyline duel")
    play(book, table, "Start round 1", "9", "2", "18", "7", "79")
    expect(table).to_contain_text("Kestrel has the Advantage")
    play(book, table, "Sable: Nose cannon at Gunship", "26")
    expect(table).to_contain_text("Health 34")
    table.get_by_role("spinbutton", name="Gap after Breaking Off").fill("5")
    book.idle()
    book.press(table, "Break Off")
    expect(table.get_by_role("img", name="Gunship: Position −5, Speed 5")).to_be_visible()

    players = book.panel("veil-table", book.open_tab("veil/table?view=player"))
    expect(players).to_contain_text("Kestrel Breaks Off into a surface chase")
