from base64 import b64encode
from itertools import product

import pytest

from chaselib import lattice
from chaselib.lattice.data.builds import GHOST, STANDARD, Build
from chaselib.lattice.data.terrain_tables import TABLES
from chaselib.lattice.data.track import TRACK
from chaselib.lattice.state.chase import Terrain
from chasewidgets.lattice.builder.panel import Builder
from chasewidgets.lattice.toys.disciplines import Disciplines
from chasewidgets.lattice.toys.ghost import GhostHunt
from chasewidgets.lattice.toys.new_driver import DriverMaker
from chasewidgets.lattice.toys.seat_card import WhatNow
from chasewidgets.lattice.toys.terrain import TerrainRoller
from chasewidgets.ui.layout import percent
from tests.support.driver import Driver


def stock_garage(page, *documents):
    page.answer(
        page.last("list", shelf="lattice-garage")["reply"],
        [{"updated": 1, **each} for each in documents],
    )


@pytest.mark.parametrize("terrain", Terrain)
def test_every_terrain_row_can_be_tried(terrain):
    page = Driver(TerrainRoller())
    page.enter("Terrain", terrain.label)
    for number, row in enumerate(TABLES[terrain], 1):
        page.enter("Feature", f"{number}. {row.name}")
        assert row.on_failure() in page.text
        page.press("Try it")
        if "Go around" in page.controls:
            page.press("Go around")
        assert f"Environment Exploit ({row.name})" in page.text


def test_terrain_odds_follow_the_driver():
    page = Driver(TerrainRoller())
    page.enter("Terrain", "Industrial")
    page.enter("Feature", "5. Song-Smithed rubble field")
    page.enter("Pilot", 4)
    assert percent(lattice.successes(7).at_least(2)) in page.text
    page.enter("Driver", "Tectonic practitioner")
    assert percent(lattice.successes(7, "advantage").at_least(2)) in page.text


def test_a_pursuer_at_separated_is_too_late_for_terrain():
    page = Driver(TerrainRoller())
    page.enter("Your side", "Pursuer")
    page.enter("Position", "Separated")
    page.press("Try it")
    assert page.panel.session.state.ending.kind == "escape"


def test_the_builder_warns_of_a_trap_and_shows_the_change():
    page = Driver(Builder())
    page.enter("Engine", "Empty")
    page.enter("Start from", "NVS Strike Runner")
    page.enter("Chassis", "Armored Shell")
    assert "drops Vehicle Defense from 2 to 1" in page.text
    assert "℃8,000" in page.text
    now, was = (percent(lattice.move_odds(dice, 8).at_least(1)) for dice in (7, 8))
    assert f"{now} of the time. Unmodified, it was {was}" in page.text


def test_a_clash_is_named_and_the_build_is_kept():
    page = Driver(Builder())
    page.enter("Special", "Pilot-Assist System")
    build = page.panel.form.build
    page.enter("Start from", GHOST.name)
    assert "cannot work inside a Harmonic Shielding Package" in page.text
    assert (page.panel.form.build, page.panel.form.base.value) == (build, STANDARD.name)


def test_a_saved_homebrew_reaches_other_panels_and_its_name_stays_text():
    builder = Driver(Builder())
    builder.enter("Start from", "Homebrew vehicle")
    builder.enter("Speed Rating", 5)
    builder.press("Save to garage")
    assert "a name first" in builder.text
    builder.enter("Name", " <b>Bolt</b> ")
    builder.press("Save to garage")
    assert "<b>Bolt" not in builder.html
    maker = Driver(DriverMaker())
    stock_garage(maker, builder.last("save"))
    maker.enter("Vehicle", "<b>Bolt</b> (garage)")
    assert "Speed Rating 6 = 10D" in maker.text


def test_a_scrapped_vehicle_can_be_brought_back():
    page = Driver(Builder())
    page.panel.garage.park("Van", Build(GHOST))
    page.enter("Engine", "Empty")
    page.press("Scrap Van")
    assert page.panel.garage.builds == {}
    page.press("Undo: Van")
    page.press("Open Van")
    assert page.panel.form.build == Build(GHOST)


def garage_with(**builds):
    page = Driver(Builder())
    for name, build in builds.items():
        page.panel.garage.park(name, build)
    page.enter("Engine", "Empty")
    return page


def test_every_scrapped_vehicle_can_be_brought_back_even_after_a_reload():
    cars = {"Cab": Build(STANDARD), "Van": Build(GHOST)}
    before = garage_with(**cars)
    before.press("Scrap Cab")
    before.press("Scrap Van")
    page = Driver(Builder(), before.draft)
    page.press("Undo: Van")
    page.press("Undo: Cab")
    assert page.panel.garage.builds == cars
    assert "Undo" not in page.text


def test_a_change_that_storage_refuses_is_not_shown_as_made():
    page = garage_with(Van=Build(GHOST))
    stock_garage(page, page.last("save"))
    page.enter("Name", "Cab")
    for change in ("Save to garage", "Scrap Van"):
        page.press(change)
        page.answer(page.last("save")["failed"], "QuotaExceededError")
        assert "storage is full" in page.text
        assert [key for key in page.controls if key.startswith("Open ")] == ["Open Van"]
        assert "Undo" not in page.text


@pytest.mark.parametrize("panel", [DriverMaker])
def test_two_garage_cars_with_one_build_are_told_apart_through_a_reload(panel):
    saves = [e for e in garage_with(A=Build(GHOST), B=Build(GHOST)).effects if e["kind"] == "save"]
    page = Driver(panel())
    stock_garage(page, *saves)
    page.enter(page.panel.vehicle.label, "B (garage)")
    reloaded = Driver(panel(), page.draft)
    stock_garage(reloaded, *saves)
    for each in (page, reloaded):
        assert 'value="B (garage)" selected' in each.html


def import_garage(page, text):
    page.press("Import garage", b64encode(text.encode()).decode())


def test_a_replaced_vehicle_is_announced_and_can_be_brought_back():
    page = garage_with(Van=Build(GHOST))
    page.enter("Name", "Van")
    page.press("Save to garage")
    assert "Van was rebuilt" in page.text
    page.press("Undo: Van")
    assert page.panel.garage.builds == {"Van": Build(GHOST)}


def test_an_exported_garage_joins_another_and_replaces_nothing():
    tuned = Build(GHOST, ("performance-tune",), black_market=True)
    site, app = garage_with(Van=tuned, Zoë=Build(STANDARD)), garage_with(Van=Build(GHOST))
    site.press("Export garage")
    for added in ("2 vehicles", "0 vehicles"):
        import_garage(app, site.last("download")["text"])
        assert f"Added {added}" in app.text
    expected = {"Van": Build(GHOST), "Van (2)": tuned, "Zoë": Build(STANDARD)}
    assert app.panel.garage.builds == expected


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{", "", "not JSON"),
        ("chaselib-garage", "garage", "not from chaselib"),
        ('"version": 1', '"version": 2', "newer"),
        ("rollcage-and-restraints", "pilot-assist-system", "cannot work inside"),
    ],
)
def test_a_bad_garage_file_names_its_fault_and_adds_nothing(old, new, cause):
    site = garage_with(Car=Build(STANDARD), Van=Build(GHOST, ("rollcage",)))
    site.press("Export garage")
    app = garage_with()
    import_garage(app, site.last("download")["text"].replace(old, new))
    assert cause in app.text
    assert app.panel.garage.builds == {}


@pytest.mark.parametrize(("head", "cause"), [({"version": 2}, "newer"), ({"version": 1}, "")])
def test_a_garage_entry_that_will_not_open_says_so(head, cause):
    page = Driver(Builder())
    stock_garage(page, {"id": "Van", "head": head})
    assert "Van is in the garage but will not open" in page.text
    assert cause in page.text


def test_the_ghost_hunt_checks_for_a_signal_unless_pierced():
    page = Driver(GhostHunt())
    page.press("Roll a Turn")
    assert "Monitoring check" in page.text
    page.enter("They have Network Presence", "yes")
    page.enter("You carry a seer who can Nudge", "yes")
    page.press("Roll a Turn")
    page.press("Let it stand")
    assert "Monitoring check" not in page.text
    assert page.panel.session.state.turn == 2


def test_disciplines_filter_and_follow_the_position():
    page = Driver(Disciplines())
    page.enter("Find", " GROUND sense ")
    page.enter("Position", "Far")
    assert "needs Near or closer" in page.text
    assert "Covenant" not in page.text
    page.enter("Tradition", "Temporal")
    assert "No discipline matches" in page.text


def test_the_driver_maker_prints_the_stat_line():
    page = Driver(DriverMaker())
    page.enter("Speed", 5)
    assert "PILOT: 2D" in page.text
    page.enter("Drives for a living", "yes")
    page.enter("Focus", "Ghost")
    assert "PILOT: 3D (Focus: Ghost)" in page.text


@pytest.mark.parametrize("seat", ["Passenger", "Driver", "Support", "Boarder"])
def test_every_seat_has_something_to_do_everywhere(seat):
    page = Driver(WhatNow())
    page.enter("Your seat", seat)
    for side, position in product(["Quarry", "Pursuer"], TRACK):
        page.enter("Your side", side)
        page.enter("Position", position.label)
        assert 'class="cl-offer"' in page.html
        assert "Why not the others?" in page.text


def test_a_passenger_learns_why_not():
    page = Driver(WhatNow())
    page.enter("Position", "Far")
    assert "Speed 3 + Precision 2 = 5D against Threshold 3" in page.text
    assert "Boarding needs Near or closer" in page.text
