import json

import pytest

import chaselib
from chaselib import core, lattice
from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.simulation import interval
from chasewidgets.features.what_if import comparison
from chasewidgets.features.what_if.comparison import OPENING
from chasewidgets.features.what_if.getaway import PLAYED, lattice_odds, versions
from tests.support.driver import Driver


def play(match, numbers):
    return [finished(each(numbers)) for each in versions(match).values()]


@pytest.fixture
def page(monkeypatch):
    monkeypatch.setattr(comparison, "_BATCH", 3)
    return Driver(comparison.Getaways(json.loads(json.dumps(comparison.played_ahead(1)))))


def test_wilsons_interval():
    assert interval(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_the_simulated_lattice_getaway_agrees_with_the_exact_odds():
    def car(side, pilot):
        driver = lattice.Person("driver", "Driver", pilot=pilot)
        return lattice.new_vehicle(side, lattice.STOCK["standard"], side, (driver,))

    chase = lattice.Chase((car("quarry", 3), car("pursuer", 2)), "far")
    rolling = lattice.Policy(maneuvers=False, passengers="sit-tight")
    tally = lattice.simulate(chase, chases=200, quarry=rolling, pursuer=rolling)
    low, high = tally.escaped.interval
    assert low < lattice_odds(OPENING._replace(car=0)) < high


def test_the_page_opens_with_the_exact_gain_and_adds_fresh_seeds(page):
    assert "A better driver adds 16 points." in page.text
    assert page.panel._sampler.totals == play(OPENING, range(3))
    assert "Simulated, not exact" in page.text
    assert "from 3 simulated getaways" in page.text


def test_the_reader_changes_the_match(page):
    page.enter("Rounds", 2)
    page.enter("Both drivers are", "Ace")
    page.enter("A faster car, in steps", 2)
    assert page.panel._sampler.totals == play(
        OPENING._replace(rounds=2, both_drivers=1, car=2), range(3)
    )
    assert f"{float(lattice.escape_odds(10, 8, start='far', turns=2)):.0%}" in page.text


@pytest.mark.parametrize(("key", "start"), PLAYED, ids=[key for key, _ in PLAYED])
def test_nobody_shoots(key, start):
    game, taken = chaselib.game(key), set()

    def watched(state):
        taken.add(type(action := game.next_action(state)).__name__)
        return action

    core.simulate(game, start(OPENING), chases=5, tactics=watched)
    assert taken
    assert "Attack" not in taken
