import pytest
from playwright.sync_api import expect

from chaselib.lattice.examples import PRINTED


@pytest.mark.either_host
def test_a_contest_shows_its_dice_and_tallies_a_thousand(book):
    book.open("lattice/move-phase")
    contest = book.panel("pilot-contest")
    book.press(contest, "Roll")
    expect(contest.get_by_role("group", name="Quarry dice").get_by_role("img")).to_have_count(7)
    expect(contest.get_by_role("group", name="Pursuer dice").get_by_role("img")).to_have_count(10)
    book.press(contest, "Roll a thousand")
    expect(contest).to_contain_text("After 1,001 rolls")
    expect(contest.get_by_role("row", name="A tie")).to_contain_text("16.1%")
    heat_map = book.panel("lattice-contest-map")
    heat_map.locator(".cl-plot").scroll_into_view_if_needed()
    expect(heat_map.locator(".cl-plot .hm image")).to_be_visible()


@pytest.mark.either_host
def test_the_printed_example_steps_both_ways_and_can_be_taken_over(book):
    book.open("lattice/example")
    example = book.panel("lattice-example-printed")
    for _ in PRINTED.beats[:-1]:
        book.press(example, "Next")
    expect(example).to_contain_text("Breaks the rules")
    book.press(example, "Back")
    expect(example.get_by_role("img", name="The Track is at Contact.")).to_be_visible()
    expect(example).to_contain_text("23/25")
    expect(example).to_contain_text("16/20")
    book.press(example, "Take over")
    book.press(example, "Roll Move Phase")
    expect(example.get_by_role("button", name="End Turn")).to_be_visible()


@pytest.mark.either_host
def test_a_puzzle_is_marked_and_remembered_and_a_practice_chase_is_reviewed(book):
    book.open("lattice/move-phase")
    puzzle = book.panel("lattice-puzzle")
    book.press(puzzle, "Evasive Routing")
    expect(puzzle).to_contain_text("There is a better choice.", timeout=60_000)
    book.press(puzzle, "Choose again")
    book.press(puzzle, "Roll")
    book.reload()
    expect(puzzle).to_contain_text("Solved")

    book.open("lattice/play")
    chase = book.panel("lattice-practice")
    book.press(chase, "Start chase")
    book.press(chase, "Roll")
    if chase.get_by_role("button", name="Review it so far").count():
        book.press(chase, "Review it so far")
    expect(chase.locator(".cl-review .cl-verdict")).to_contain_text("chance", timeout=60_000)
    chase.locator(".cl-plot").scroll_into_view_if_needed()
    expect(chase.locator(".cl-plot .scatterlayer .point").first).to_be_visible()
