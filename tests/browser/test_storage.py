"""What every table shares: nothing is lost, and trouble is reported."""

import pytest
from playwright.sync_api import expect

PLACE, PANEL = "gm/table", "lattice-table"
FULL = """() => {
    window.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""
MENDED = "() => { IDBObjectStore.prototype.put = window.realPut; }"
REFUSED = 'indexedDB.open = () => { throw new DOMException("", "SecurityError"); };'
# As iOS does to a tab in the background.
CLOSABLE = """const open = indexedDB.open.bind(indexedDB), opened = [];
indexedDB.open = (...all) => opened[opened.push(open(...all)) - 1];
window.closeStorage = () => opened.forEach((each) => each.result.close());"""
DEAF = "BroadcastChannel.prototype.postMessage = () => {};"


def started(book):
    book.open(PLACE)
    table = book.panel(PANEL)
    book.press(table, "Start chase")
    return table


def steps(table):
    return table.get_by_role("log").locator(".cl-step")


def edit_turn(book, table, turn):
    """An action with no dice in it, so that its result is known."""
    if not table.get_by_label("Turn", exact=True).count():
        book.press(table, "Edit")
    table.get_by_label("Turn", exact=True).fill(str(turn))
    table.get_by_label("Turn", exact=True).press("Enter")
    book.idle(table.page)


def test_a_second_tab_follows_and_a_closed_tab_comes_back(book):
    first = started(book)
    edit_turn(book, first, 5)
    second = book.panel(PANEL, book.open_tab(PLACE))
    expect(second).to_contain_text("Turn 5")
    edit_turn(book, second, 6)
    expect(first).to_contain_text("Turn 6")
    book.press(first, "Undo")
    first.get_by_label("Real dice").check()
    book.idle()
    second.page.close()

    book.open(PLACE)
    expect(steps(first)).to_have_count(1)
    expect(first.get_by_label("Real dice")).to_be_checked()
    book.press(first, "Redo")
    expect(first).to_contain_text("Turn 6")


def test_two_tabs_that_clash_keep_both_chases(reader):
    book = reader("site")
    book.context.add_init_script(DEAF)
    first = started(book)
    second = book.panel(PANEL, book.open_tab(PLACE))
    edit_turn(book, first, 5)
    edit_turn(book, second, 9)
    expect(second).to_contain_text("Both are kept")
    for table, turn in ((first, 5), (second, 9)):
        book.reload(table.page)
        expect(table).to_contain_text(f"Turn {turn}")


@pytest.mark.either_host
def test_full_storage_is_reported_and_nothing_is_lost_once_there_is_room(book):
    table = started(book)
    book.page.evaluate(FULL)
    edit_turn(book, table, 5)
    expect(table).to_contain_text("Not saved. This browser's storage is full.")
    book.page.evaluate(MENDED)
    edit_turn(book, table, 6)
    expect(table).not_to_contain_text("Not saved")
    book.reload()
    expect(steps(table)).to_have_count(2)


@pytest.mark.either_host
def test_a_closed_connection_is_reopened_and_a_backup_moves_everything(reader, host):
    book = reader(host)
    book.context.add_init_script(CLOSABLE)
    table = started(book)
    for turn in (5, 6):
        book.page.evaluate("closeStorage()")
        edit_turn(book, table, turn)
        expect(table).not_to_contain_text("Not saved")
    book.press(table, "Chases")
    with book.page.expect_download() as download:
        book.press(table, "Back up everything")

    elsewhere = reader(host)
    elsewhere.open(PLACE)
    table = elsewhere.panel(PANEL)
    for report in ("New here: ", "Already here: "):
        table.get_by_label("Restore a backup").set_input_files(download.value.path())
        expect(table).to_contain_text(report)
    table.get_by_role("button", name="Open ").click()
    expect(table).to_contain_text("Turn 6")
    expect(steps(table)).to_have_count(2)


def test_refused_storage_is_reported_and_the_chase_can_still_be_played(reader):
    book = reader("site")
    book.context.add_init_script(REFUSED)
    table = started(book)
    edit_turn(book, table, 5)
    expect(table).to_contain_text("refused its storage")
    with book.page.expect_download() as download:
        book.press(table, "Export chase")
    assert '"turn":5' in download.value.path().read_text()


def test_bad_files_are_refused_and_a_large_good_one_opens(book, tmp_path):
    table = started(book)
    edit_turn(book, table, 5)
    book.press(table, "Chases")
    with book.page.expect_download() as download:
        book.press(table, "Export chase")
    good = download.value.path().read_bytes()

    def offer(data):
        file = tmp_path / f"{len(data)}.json"  # Playwright passes a path far faster than bytes.
        file.write_bytes(data)
        table.get_by_label("Import chase").set_input_files(file)

    for data, cause in ((good[:-20], "cut short"), (good.ljust(20_000_001), "limit of 20 MB")):
        offer(data)
        expect(table.get_by_role("alert").last).to_contain_text(cause)
        expect(table).to_contain_text("Turn 5")
    offer(good.replace(b'"turn":5', b'"turn":7').ljust(19_000_000))
    expect(table).to_contain_text("Turn 7")
