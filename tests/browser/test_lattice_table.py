import pytest
from playwright.sync_api import expect

from tests.support.reader import PHONE

HOSTILE = "<script>alert(1)</script> \"'*[x](y) 追跡"


def start(book, scenario="Three on your tail"):
    book.open("gm/table")
    table = book.panel("lattice-table")
    table.get_by_label("Scenario").select_option(scenario)
    book.idle()
    book.press(table, "Start chase")
    return table


def type_dice(book, table, *entries):
    for entry in entries:
        box = table.get_by_role("group", name="Dice needed").get_by_role("textbox")
        box.fill(entry)
        box.press("Enter")
        book.idle()


def real_dice(book, table):
    table.get_by_label("Real dice").check()
    book.idle()


def standing(table):
    return table.locator(".cl-standing")


def download(book, table, button):
    with book.page.expect_download() as arriving:
        book.press(table, button)
    return arriving.value.path()


@pytest.mark.either_host
@pytest.mark.with_odds
def test_a_convoy_chase_is_played_to_its_end_across_a_reload(book):
    table = start(book)
    real_dice(book, table)
    book.press(table, "Pursuer: Roll")
    book.page.keyboard.press("m")
    book.press(table, "Roll it for me")
    type_dice(book, table, "6", "2", "6 5 3")
    expect(table).to_contain_text("takes 8 dice, and you gave 3")
    expect(table.get_by_label("Your dice, or just the successes")).to_have_value("6 5 3")
    type_dice(book, table, "6 5 3 1 2 2 2 2", "5,5,3,1,1,1,2,2,4,4")
    expect(standing(table)).to_contain_text("Action Phase · Distant")

    book.press(table.get_by_role("group", name="Who acts"), "Jax")
    book.press(table, "Aim at Patrol car")
    book.press(table, "Shoot Patrol car")
    type_dice(book, table, "666111")
    patrol = table.get_by_role("group", name="Patrol car", exact=True)
    expect(patrol).to_contain_text("22/30")
    expect(patrol).to_contain_text("Tire Blown")
    book.press(table, "End Turn")
    book.press(table, "Make Patrol car the Lead")

    book.reload()
    expect(patrol).to_contain_text("Pursuer Lead")
    for _ in range(3):
        book.press(table, "Undo")
    expect(standing(table)).to_contain_text("Turn 1")
    expect(patrol).to_contain_text("30/30")
    book.press(table, "Redo")
    book.press(table, "Redo")

    real_dice(book, table)
    for _ in range(2):
        book.press(table, "Pursuer: Roll")
        book.press(table, "Roll Move Phase")
        book.press(table, "9 successes")
        book.press(table, "0 successes")
        if table.get_by_role("button", name="End Turn").count():
            book.press(table, "End Turn")
    book.press(table, "End the chase")
    expect(standing(table)).to_contain_text("Turn 3")
    expect(table).to_contain_text("The quarry wins.")
    expect(table.get_by_role("log")).to_contain_text("The chase is over. The quarry escapes")


def test_a_file_goes_from_the_site_to_the_app_and_back(reader):
    site, app = reader("site"), reader("app")
    there = start(site)
    for name in ("Roll Move Phase", "End Turn", "Chases"):
        site.press(there, name)
    app.open("gm/table")
    here = app.panel("lattice-table")
    here.get_by_label("Import chase").set_input_files(download(site, there, "Export chase"))
    expect(standing(here)).to_contain_text("Turn 2")
    assert here.get_by_role("log").inner_text() == there.get_by_role("log").inner_text()

    app.press(here, "Undo")
    app.press(here, "Chases")
    there.get_by_label("Import chase").set_input_files(download(app, here, "Export chase"))
    expect(standing(there)).to_contain_text("Turn 1")
    site.press(there, "Redo")
    expect(standing(there)).to_contain_text("Turn 2")


@pytest.mark.either_host
def test_players_follow_live_without_hidden_stats_and_names_stay_text(book):
    book.open("gm/table")
    table = book.panel("lattice-table")
    table.get_by_label("Scenario").select_option("Custom chase")
    hunter = table.get_by_role("group", name="Pursuer Lead")
    hunter.get_by_label("Vehicle", exact=True).select_option("Homebrew")
    hunter.get_by_label("Full Structural Health", exact=True).fill("777")
    hunter.get_by_label("Vehicle name").fill(HOSTILE)
    hunter.get_by_label("Add someone").select_option("Someone new")
    hunter.get_by_label("Their name").fill("<img src=x onerror=alert(2)>")
    hunter.get_by_label("Hide its stats").check()
    book.press(table, "Start chase")
    players = book.panel("lattice-table", book.open_tab("gm/table?view=player"))
    expect(players).to_contain_text("Turn 1")

    for name in (f"Manage {HOSTILE}", "Damage it", "Deal damage", "Roll Move Phase", "End Turn"):
        book.press(table, name)
    expect(players).to_contain_text("Turn 2")
    for view, news in ((table, "takes 3 Structural damage"), (players, "is hit")):
        expect(view.get_by_role("log")).to_contain_text(f"{HOSTILE} {news}")
        expect(view.locator("script, img")).to_have_count(0)
    expect(table).to_contain_text("774/777")
    assert not [secret for secret in ("774", "777") if secret in players.inner_html()]
    book.press(table, "Chases")
    assert "<script>" not in download(book, table, "Export log").read_text().replace("\\<", "")


@pytest.mark.with_odds
def test_a_convoy_fits_a_laptop_and_a_turn_needs_no_scrolling_on_a_phone(reader):
    book = reader("site")
    table = start(book)
    expect(table).to_be_in_viewport(ratio=1)
    for part in (".cl-cast", ".cl-lattice-declaring.cl-lattice-on-pursuer"):
        expect(table.locator(part)).to_be_in_viewport(ratio=0.99)
    book.page.set_viewport_size(PHONE)
    for name in ("Roll Move Phase", "End Turn"):
        expect(table.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
        expect(table.get_by_role("img", name="The Track is at")).to_be_in_viewport(ratio=1)
        assert book.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        book.press(table, name)
    book.press(table, "Manage Security sedan")
    expect(table.get_by_role("button", name="Damage it")).to_be_in_viewport()
    table.get_by_role("group", name="Security sedan").get_by_text("Guard with a pistol").click()
    expect(table.get_by_role("button", name="Back to the Move Phase")).to_be_in_viewport()
