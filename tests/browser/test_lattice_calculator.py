from playwright.sync_api import expect

from chaselib import lattice
from chasewidgets.ui.layout import percent


def test_a_comparison_is_rolled_and_shared_as_a_link(book):
    page = book.open("gm/calculator")
    calculator = book.panel("lattice-calculator")
    calculator.get_by_label("What is rolled").select_option("Boarding")
    calculator.get_by_label("Body or Speed", exact=True).fill("4")
    calculator.get_by_label("Compare two options").check()
    calculator.get_by_label("From").nth(1).select_option("Near")
    book.idle()
    book.press(calculator.locator(".cl-card").first, "Roll")
    expect(calculator.locator(".cl-event")).to_contain_text("success")

    shared = book.panel(
        "lattice-calculator", book.open_tab(f"gm/calculator?{page.url.split('?')[1]}")
    )
    for column, threshold in enumerate((2, 3)):
        option = shared.locator(".cl-card").nth(column)
        expect(option).to_contain_text(f"= 6D against Threshold {threshold}")
        expect(option).to_contain_text(percent(lattice.successes(6).at_least(threshold)))
        option.locator(".cl-plot").first.scroll_into_view_if_needed()
        expect(option.locator(".cl-plot svg").first).to_be_visible()
