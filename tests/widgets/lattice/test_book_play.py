import pytest

from chaselib.core.dice import RandomDice
from chaselib.lattice.actions import Declaration
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.track import Side
from chaselib.lattice.examples import LEGAL, PRINTED
from chasewidgets.lattice.toys.example import LegalExample, PrintedExample
from chasewidgets.lattice.toys.practice import TURN_LIMIT, Practice
from tests.support.driver import Driver


def practice(side="Flee", seed=1):
    reader = Driver(Practice())
    reader.enter("You want to", side)
    reader.panel.session._dice = RandomDice(seed)
    return reader


def next_move(reader):
    return next(name for name in ("Roll Move Phase", "End Turn") if name in reader.controls)


def test_a_lone_driver_is_not_told_that_passengers_act():
    reader = practice()
    reader.enter("Your crew", "A lone driver")
    reader.press("Roll Move Phase")
    assert "you drive alone" in reader.text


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


@pytest.mark.parametrize("side", ["Flee", "Give chase"])
def test_a_practice_chase_ends_on_either_side(side):
    reader = practice(side)
    for _ in range(2 * TURN_LIMIT):
        if not reader.panel.session.state.ending:
            reader.press(next_move(reader))
    assert reader.panel.session.state.ending.reason in reader.text
    reader.press("Swap sides")
    assert reader.panel.side.text != side
    assert not reader.panel.session.history.done


def test_the_rivals_crew_acts_and_undo_takes_that_back():
    reader = practice()
    reader.enter("Start at", "Contact")
    start = reader.panel.session.state
    reader.press("Roll Move Phase")
    reader.press("End Turn")
    assert "Shot at Ghost: NVS gunner" in reader.text
    reader.press("Undo")
    reader.press("Undo")
    assert reader.panel.session.state == start


def test_the_reader_never_declares_for_the_rival():
    reader = practice("Give chase")
    assert f"{Side.PURSUER.label}: Roll" in reader.controls
    assert f"{Side.QUARRY.label}: Roll" not in reader.controls


def test_the_reader_is_not_asked_to_nudge_for_the_rival():
    reader = practice()
    reader.enter("Their crew", "HIA cell")
    reader.press("Roll Move Phase")
    assert not reader.panel.session.waiting
    assert "End Turn" in reader.controls


@pytest.mark.parametrize("seed", range(4))
def test_end_turn_resolves_the_readers_maneuver_before_the_rival_crew_acts(seed):
    reader = practice(seed=seed)
    reader.press("Quarry: Hard Brake")
    reader.press("Roll Move Phase")
    assert "You gave up the roll for Hard Brake" in reader.text
    assert "Done for this Turn" not in reader.controls
    reader.press("End Turn")
    events = reader.panel.session.history.done[-1].entry.events
    rolls = [roll for event in events for roll in event.rolls]
    assert (rolls[0].who, rolls[0].why) == ("Mara", "Hard Brake")
    assert not [event for event in events if event.topic in ("order", "lapse")]


def test_the_rivals_maneuver_is_announced_and_is_not_the_readers_to_resolve():
    reader = practice()
    reader.enter("Start at", "Contact")
    reader.panel.opponent.declare = lambda chase, side: Declaration(Maneuver.PIT)
    reader.enter("Your crew", reader.panel.my_crew.text)
    reader.press("Roll Move Phase")
    assert "NVS driver has declared PIT Maneuver." in reader.text
    assert not [key for key in reader.controls if key.startswith("Resolve")]
    reader.press("End Turn")
    events = reader.panel.session.history.done[-1].entry.events
    assert "PIT Maneuver" in [roll.why for event in events for roll in event.rolls]


def test_a_practice_chase_survives_a_reload_and_a_slip_on_new_chase():
    before = practice("Give chase")
    before.enter("Start at", "Far")
    before.press("Roll Move Phase")
    reader = Driver(Practice(), before.draft)
    assert reader.text == before.text
    reader.press("New chase")
    reader.press("Back to the last chase")
    assert reader.text == before.text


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
