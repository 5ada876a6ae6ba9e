"""Typing that outruns Python."""

import pytest
from playwright.sync_api import expect

TYPE_AND_SUBMIT = """(box, text) => {
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    box.form.requestSubmit();
}"""

# This host never answers a keystroke, and a job's redraw arrives meanwhile.
REDRAW_DURING_A_KEYSTROKE = """async () => {
    const script = document.querySelector("script[src*='site.js']");
    const { mount } = await import(new URL("panel.js", script.src));
    const root = document.body.appendChild(document.createElement("div"));
    const reply = { html: '<input data-on="dice" value="">', effects: [] };
    const send = ({ kind }) => (kind === "start" ? reply : new Promise(() => {}));
    const panel = mount(root, { send });
    await panel.start();
    const box = root.querySelector("input");
    box.value = "6";
    box.dispatchEvent(new Event("input", { bubbles: true }));
    await panel.show(reply);
    return box.value;
}"""


@pytest.mark.either_host
def test_enter_straight_after_a_correction_counts(book):
    book.open("gm/table")
    table = book.panel("lattice-table")
    book.press(table, "Start chase")
    table.get_by_label("Real dice").check()
    book.press(table, "Roll Move Phase")
    prompt = table.get_by_role("group", name="Dice needed")
    box = prompt.get_by_role("textbox")
    box.evaluate(TYPE_AND_SUBMIT, "9")
    expect(box).to_have_attribute("aria-invalid", "true")
    box.evaluate(TYPE_AND_SUBMIT, "6")
    expect(box).to_have_value("")


def test_a_background_redraw_keeps_a_keystroke_that_is_on_its_way(reader):
    page = reader("site").open("index")
    assert page.evaluate(REDRAW_DURING_A_KEYSTROKE) == "6"
