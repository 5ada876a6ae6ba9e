"""On a phone, whatever a tap causes is on the screen, and work survives a reload."""

import pytest
from playwright.sync_api import expect

from tests.support.reader import PHONE


@pytest.mark.either_host
def test_the_garage_the_example_and_the_practice_chase(reader, host):
    phone = reader(host, viewport=PHONE)
    phone.open("lattice/garage")
    garage = phone.panel("lattice-garage")
    for name in ("Cab", "Van"):
        garage.get_by_label("Name", exact=True).fill(name)
        phone.press(garage, "Save to garage")
    phone.press(garage, "Open Cab")
    expect(garage.get_by_text("Cab: Standard Ground Vehicle")).to_be_in_viewport()
    expect(garage.get_by_label("Start from")).to_be_in_viewport()
    for name in ("Cab", "Van"):
        phone.press(garage, f"Scrap {name}")
        expect(garage.get_by_role("button", name=f"Undo: {name}")).to_be_in_viewport()
    phone.reload()
    phone.press(garage, "Undo: Van")
    phone.press(garage, "Undo: Cab")
    expect(garage.get_by_role("button", name="Open Cab")).to_be_visible()

    phone.open("lattice/example")
    example = phone.panel("lattice-example")
    phone.press(example, "Take over")
    expect(example.get_by_role("button", name="Roll Move Phase")).to_be_in_viewport()

    phone.open("lattice/play")
    chase = phone.panel("lattice-practice")
    phone.press(chase, "Start chase")
    phone.reload()
    phone.press(chase, "Roll")
    expect(chase.locator(".cl-seat-work .cl-tray").first).to_be_in_viewport()
