"""One group across its pages: what a chase did, files that land anywhere, and its own rules."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from chaselib import lattice
from chasewidgets.features.group.rules import RulesPacking
from tests.support.reader import PATIENCE_MS, PHONE

AS_A_FILE = """(text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "backup.json"));
    return dragged;
}"""


@pytest.mark.either_host
def test_harm_is_kept_and_a_dropped_backup_replaces_nothing(reader, host):
    gm = reader(host, viewport=PHONE)
    gm.open("gm/party")
    party, table = gm.panel("party"), gm.panel("lattice-table")
    gm.press(party, "Add a character")
    party.get_by_label("Name", exact=True).fill("Rook, the Bold")
    gm.press(party, "Save")
    with gm.page.expect_download() as download:
        gm.press(party, "Back up everything")
    backup = Path(download.value.path()).read_text("utf-8")

    gm.open("gm/table")
    for name in ("Start chase", "Damage"):
        gm.press(table, name)
    table.get_by_label("Who or what is hit").select_option("Rook, the Bold")
    for name in ("Deal damage", "Ending", "End the chase", "Keep this for the next chase"):
        gm.press(table, name)
    table.dispatch_event("drop", {"dataTransfer": gm.page.evaluate_handle(AS_A_FILE, backup)})
    expect(table).to_contain_text("Different, and set aside: Rook, the Bold.")

    gm.open("gm/party")
    expect(party).to_contain_text("Harm: none (yours: Health 19 of 22)")
    expect(party.get_by_role("button", name="Workshop: Ghost")).to_be_visible()


@pytest.mark.either_host
def test_pasted_rules_reach_their_page_and_then_the_chapter(reader, host):
    gm = reader(host)
    gm.open("gm/prep")
    prep = gm.panel("prep")
    packed = RulesPacking(lattice.GAME).file_format.pack(lattice.Settings(success_on=4))
    prep.get_by_text("Paste a link").click()
    prep.get_by_label("Link", exact=True).fill(f"https://example.org/#{packed}")
    prep.get_by_role("button", name="Open the link").click()
    lab = gm.panel("house-rules")
    expect(lab).to_contain_text("succeeds: 4 (was 5)", timeout=PATIENCE_MS)
    gm.idle()
    gm.reload()
    gm.press(lab, "Take these to the table")

    note = gm.open("lattice/dice").locator(".cl-overruled")
    expect(note).to_have_count(1)
    expect(note).to_contain_text("succeeds: 4 (was 5)")
    gm.press(gm.panel("lattice-dice"), "Use the book’s")
    expect(gm.panel("lattice-dice")).to_contain_text("This uses the book’s rules")
