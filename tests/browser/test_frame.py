"""What surrounds a chapter: contents, theme, terms and code."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.reader import PHONE, draw_charts


def test_the_contents_the_doors_and_the_shared_pages_follow_the_readers_game(reader, host):
    book = reader(host, viewport=PHONE)
    page = book.open("lattice/cheat-sheet")
    plays = page.get_by_label("The game that you play")
    plays.select_option("Static Veil")
    page.wait_for_url("**/book/veil/cheat-sheet.html")
    book.ready()

    book.open("index")
    expect(page.locator("main a[href$='veil/table.html']:visible").first).to_be_visible()
    expect(page.locator("#contents")).to_be_hidden()
    page.get_by_role("button", name="Contents", exact=True).click()
    groups = page.locator("#contents details:visible")
    expect(groups.locator("summary")).to_have_text(
        ["Learn", "Play", "Run", "Look up", "About the book"]
    )
    assert not groups.locator("a[href*='lattice/']").count()

    book.open("gm/party")
    party = page.locator(".cl-panel")
    expect(party.get_by_role("button", name="Static Veil", pressed=True)).to_be_visible()
    book.press(party, "Persona")
    expect(plays).to_have_value("persona")
    book.open("gm/seat")
    expect(party.get_by_role("button", name="Persona", pressed=True)).to_be_visible()


def test_rules_only_folds_the_toys_away_on_every_chapter_until_it_is_switched_off(book):
    page = book.open("lattice/move-phase")
    height = page.evaluate("document.documentElement.scrollHeight")
    page.get_by_label("Rules only").check()
    assert page.evaluate("document.documentElement.scrollHeight") < 0.6 * height
    expect(page.locator(".source").first).to_contain_text("In the original: Part One")
    page.goto(book.url("veil/track"))
    expect(page.get_by_label("Rules only")).to_be_checked()
    expect(page.locator(".cl-panel:visible, .cl-example:visible")).to_have_count(0)
    page.get_by_label("Rules only").uncheck()
    expect(page.locator(".cl-panel").first).to_be_visible()


def test_the_checklist_switches_a_ruling_for_the_group_and_leads_to_its_reasons(book):
    page = book.open("lattice/rulings")
    page.get_by_label("Disadvantage", exact=True).select_option(index=1)
    book.idle()
    expect(book.open("lattice/dice").locator(".cl-overruled")).to_contain_text("Disadvantage")
    book.open("lattice/rulings")
    page.locator(".cl-checklist a").first.evaluate("link => location.assign(link.href)")
    expect(page.locator(":target")).to_be_in_viewport()
    expect(page.locator(":target")).to_contain_text("Find it in")


def test_an_old_browser_still_has_the_text_and_the_contents(reader):
    book = reader("site", viewport=PHONE)
    book.context.add_init_script("delete HTMLElement.prototype.popover; delete DecompressionStream")

    def without_popovers(route):
        html = re.sub(r' popover\w*(="\w+")?', "", route.fetch().text())
        route.fulfill(content_type="text/html", body=html)

    book.context.route("**/*.html", without_popovers)
    page = book.page
    page.goto(book.url("lattice/move-phase"))
    contents = page.locator("#contents")
    expect(book.panel("pilot-contest")).to_contain_text("too old for the live panels")
    expect(contents).to_be_hidden()
    page.get_by_role("button", name="Contents", exact=True).click()
    contents.locator("li li a").last.click()
    expect(contents).to_be_hidden()
    assert "#" in page.url


def test_a_wrong_address_leads_back_to_the_book(book):
    book.page.goto(book.url("lattice/no/such-page"))
    way_back = book.page.get_by_role("link", name="front of the book")
    expect(way_back).to_have_js_property("href", book.base)
    book.problems[:] = [text for text in book.problems if "404" not in text]


@pytest.mark.either_host
def test_the_theme_follows_the_system_until_it_is_chosen(reader, host):
    book = reader(host, color_scheme="dark")
    page = book.open("index")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Dark theme").click()
    expect(book.reload().locator("html")).to_have_attribute("data-theme", "light")


@pytest.mark.either_host
def test_a_term_is_defined_on_tap_or_focus_and_code_shows_when_asked_for(reader, host):
    page = reader(host, viewport=PHONE, has_touch=True).open("lattice/move-phase")
    shown = page.locator(".definition:visible")
    page.locator(".term").first.tap()
    expect(shown).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(shown).to_have_count(0)

    for count in (1, 0):
        page.locator(".term").first.tap()
        expect(shown).to_have_count(count)

    page.locator(".term").last.focus()
    expect(shown).to_have_count(1)
    page.keyboard.press("Tab")
    expect(shown.get_by_role("link", name="Read the rule")).to_be_focused()

    code = page.locator(".cell_input").first
    expect(code).to_be_hidden()
    page.get_by_label("Show the Python").check()
    expect(code).to_be_visible()


@pytest.mark.either_host
def test_the_player_view_has_no_navigation(book):
    page = book.open("gm/table?view=player")
    assert page.url.endswith("?view=player")
    expect(page.locator(".cl-panel:visible")).to_have_count(1)
    expect(
        page.locator("header.bar, #contents, .chapter-end").locator("visible=true")
    ).to_have_count(0)


@pytest.mark.parametrize("game", ["lattice", "veil", "grid", "persona"])
def test_a_cheat_sheet_prints_on_one_page(reader, game):
    page = reader("site").open(f"{game}/cheat-sheet")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_dice_and_charts_print_whole(reader):
    page = reader("site").open("lattice/dice")
    draw_charts(page)
    expect(page.locator(".cl-plot:not(:has(.main-svg[viewBox]))")).to_have_count(0)
    chart = page.locator(".cl-plot .main-svg[viewBox]").first
    expect(chart).to_be_visible()
    # Paper is narrower than the screen, and gives a script no time to redraw.
    page.emulate_media(media="print")
    overhang = chart.evaluate("""svg => {
        const plot = svg.closest(".cl-plot");
        plot.style.width = "400px";
        return svg.querySelector(".cartesianlayer").getBoundingClientRect().right
            - plot.getBoundingClientRect().right;
    }""")
    assert overhang <= 0
    expect(page.locator(".cl-die").first).to_have_css("print-color-adjust", "exact")
