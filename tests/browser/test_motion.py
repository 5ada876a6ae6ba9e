from playwright.sync_api import expect

from chasewidgets.ui.art.figures import ride_tag

_NOTE_MOTION = """
window.moved = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, options) {
  moved.push([this.dataset.ride, "translate" in frames]);
  return animate.call(this, frames, options);
};
"""


def test_arrows_walk_the_example_both_ways_and_a_ram_moves_only_if_motion_is_wanted(reader):
    book = reader("app")
    book.context.add_init_script(_NOTE_MOTION)
    page = book.open("lattice/example")
    example = book.panel("lattice-example-printed")
    onward = example.get_by_role("button", name="Next")

    def walk(key, button):
        while button.is_enabled():
            before = example.inner_text()
            page.keyboard.press(key)
            expect(example).not_to_have_text(before, use_inner_text=True)

    onward.focus()
    walk("ArrowRight", onward)
    assert page.evaluate("moved") == []

    page.emulate_media(reduced_motion="no-preference")
    walk("ArrowLeft", example.get_by_role("button", name="Back"))
    jolted = {name for name, crashed in page.evaluate("moved") if crashed}
    assert jolted == {ride_tag("ghost"), ride_tag("runner")}
