from playwright.sync_api import expect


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
