import pytest
from playwright.sync_api import expect


@pytest.mark.either_host
def test_a_built_vehicle_is_kept_and_can_take_on_terrain(book):
    book.open("lattice/garage")
    garage = book.panel("lattice-garage")
    garage.get_by_label("Start from").select_option("BVHI Heavy Transport")
    garage.get_by_label("Chassis", exact=True).select_option("Song-Smithed Plating")
    expect(garage).to_contain_text("cannot take a second")
    expect(garage.get_by_label("Chassis", exact=True)).to_have_value("Empty")
    garage.get_by_label("Name", exact=True).fill("Big Bertha")
    book.press(garage, "Save to garage")
    expect(garage.get_by_role("button", name="Open Big Bertha")).to_be_visible()

    book.open("lattice/terrain")
    roller = book.panel("terrain-roller")
    roller.get_by_text("Side, position and vehicles").click()
    roller.get_by_label("Your vehicle").select_option("Big Bertha (garage)")
    book.press(roller, "Try it")
    expect(roller).to_contain_text("Environment Exploit: Your driver")


def test_a_garage_moves_from_the_site_to_the_app(reader):
    site, app = reader("site"), reader("app")
    page = site.open("lattice/garage")
    there = site.panel("lattice-garage")
    there.get_by_label("Name", exact=True).fill("Zoë")
    site.press(there, "Save to garage")
    with page.expect_download() as download:
        site.press(there, "Export garage")

    app.open("lattice/garage")
    here = app.panel("lattice-garage")
    here.get_by_label("Import garage").set_input_files(download.value.path())
    expect(here).to_contain_text("Added 1 vehicle")
    app.open("lattice/garage")
    expect(app.panel("lattice-garage").get_by_role("button", name="Open Zoë")).to_be_visible()
