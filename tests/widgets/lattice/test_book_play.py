import pytest

from chaselib.lattice.examples import LEGAL, PRINTED
from chasewidgets.lattice.toys.example import LegalExample, PrintedExample
from tests.support.driver import Driver


def next_move(reader):
    return next(name for name in ("Roll Move Phase", "End Turn") if name in reader.controls)


def test_the_printed_example_shows_each_breach():
    reader = Driver(PrintedExample())
    for beat in PRINTED.beats:
        reader.press("Next")
        assert ("Breaks the rules" in reader.text) == bool(beat.breach)


@pytest.mark.parametrize(("panel", "example"), [(LegalExample, LEGAL), (PrintedExample, PRINTED)])
def test_the_reader_can_take_over_at_every_step(panel, example):
    reader = Driver(panel())
    for _ in example.beats:
        played = "Back to your game" in reader.controls
        for name in ("Take over here", "Give up your game") if played else ("Take over",):
            reader.press(name)
        ended = reader.panel.session.state.ending
        reader.press("End the chase" if ended else next_move(reader))
        assert len(reader.panel.session.history.done) == 1
        reader.press("Back to the example")
        reader.press("Next")


def test_a_chase_taken_over_survives_a_reload_and_a_look_at_the_example():
    before = Driver(LegalExample())
    for name in ("Next", "Take over"):
        before.press(name)
    before.press(next_move(before))
    reader = Driver(LegalExample(), before.draft)
    reader.press("Back to the example")
    assert "Step 1 of" in reader.text
    for name in ("Next", "Take over here", "Keep", "Back", "Back to your game"):
        reader.press(name)
    assert reader.text == before.text
