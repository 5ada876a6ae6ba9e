from playwright.sync_api import expect

from chaselib import lattice
from chasewidgets.ui.layout import percent


def test_a_comparison_is_rolled_and_shared_as_a_link(book):
    page = book.open("gm/calculator")
    calculator = book.panel("lattice-calculator")
    calculator.get_by_label("What is rolled").select_option("Boarding")
    calculator.get_by_label("Body or Speed", exact=True).fill("4")
    calculator.get_by_label("Compare two options").check()
    calculator.get_by_label("From", exact=True).nth(1).select_option("Near")
    book.idle()
    book.press(calculator.locator(".cl-columns > *").first, "Roll")
    expect(calculator.locator(".cl-event")).to_contain_text("success")

    shared = book.panel(
        "lattice-calculator", book.open_tab(f"gm/calculator?{page.url.split('?')[1]}")
    )
    for column, threshold in enumerate((2, 3)):
        option = shared.locator(".cl-columns > *").nth(column)
        expect(option).to_contain_text(f"= 6D against Threshold {threshold}")
        expect(option).to_contain_text(percent(lattice.successes(6).at_least(threshold)))
        option.locator(".cl-plot").first.scroll_into_view_if_needed()
        expect(option.locator(".cl-plot svg").first).to_be_visible()


def test_the_whole_screen_fits_a_laptop_and_a_phone_shows_one_tile_with_its_answer_first(book):
    page = book.open("gm/calculator")
    page.set_viewport_size({"width": 1366, "height": 768})
    screen = book.panel("lattice-calculator")
    screen.get_by_label("Damage dealt", exact=True).fill("11")
    for name in ("Pursuer: Tire Blown", "Roll a feature: Border", "Roll the contest"):
        book.press(screen, name)
    assert screen.evaluate("panel => panel.getBoundingClientRect().bottom + scrollY") <= 768
    assert "?" not in page.url
    book.reload()
    expect(screen.get_by_role("button", name="Pursuer: Tire Blown")).to_have_attribute(
        "aria-pressed", "true"
    )

    page.set_viewport_size({"width": 375, "height": 667})
    screen.get_by_role("group", name="Tile").get_by_text("Hit").click()
    expect(screen.locator(".cl-tile:visible")).to_have_count(1)
    expect(screen.get_by_text("11 damage leaves Strike Runner 9 of 20.")).to_be_in_viewport()
    expect(screen.get_by_role("button", name="Deal it")).to_be_in_viewport()
