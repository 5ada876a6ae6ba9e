import pytest
from playwright.sync_api import expect


@pytest.mark.either_host
def test_the_hit_budget_previews_next_round_and_warns_of_a_crash(book):
    book.open("veil/index")
    budget = book.panel("veil-budget")
    book.press(budget, "Speed +1")
    book.press(budget, "Speed +1")
    expect(budget.get_by_role("img", name="Position −2, Speed 5, next round 0")).to_be_visible()
    expect(budget).to_contain_text("Crash ahead")
    book.press(budget, "Undo")
    expect(budget).not_to_contain_text("Crash ahead")
