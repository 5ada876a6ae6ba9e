import pickle
from dataclasses import replace
from random import Random

import pytest

from chaselib import lattice
from chasewidgets.features.chapter_panels import KitGuess
from chasewidgets.lattice.quizzes import strategy as teaching
from chasewidgets.lattice.strategy import findings, gunfire
from chasewidgets.lattice.strategy.curves import EscapeCurves
from chasewidgets.lattice.strategy.simulator import Simulator
from chasewidgets.lattice.strategy.solving import Solver
from chasewidgets.lattice.strategy.study import LiveStudy
from chasewidgets.lattice.strategy.switches import SWITCHES
from chasewidgets.ui.layout import percent
from tests.support.driver import Driver


def test_the_curves_follow_the_sliders():
    page = Driver(EscapeCurves())
    assert "38.3% escape within 10 Turns" in page.text
    page.enter("Pursuer pool", 10)
    page.enter("Start at", "Near")
    assert "gone 4.9% of the time, or 15.8% with no signal" in page.text
    page.enter("Chart", "Position")
    assert "the thickest is Contact" in page.text
    page.enter("Chart", "Length")
    assert "95.1% of chases are still running" in page.text
    page.enter("Turns", 1)
    assert "no time to escape" in page.text


def test_the_solver_waits_to_be_asked_then_follows_the_controls():
    page = Driver(Solver())
    page.enter("Turns", 2)
    assert "Escapes" not in page.text
    page.press("Solve")
    assert "Solved, within 2 Turns" in page.text
    assert "Brake" in page.text
    page.enter("Position", "Separated")
    assert "Evade" in page.text
    assert "Escapes 100%" in page.text
    page.enter("Position", "Distant")
    page.enter("Turns", 1)
    assert "Escapes 0%" not in page.text
    page.enter("Automatic escape", "Next move phase")
    assert "Escapes 0%" in page.text
    page.enter("Quarry damage", 99)
    assert "no vehicle running" in page.text


def test_every_switch_is_offered():
    assert len({switch.ruling for switch in SWITCHES}) == 10


def test_a_cancelled_simulation_keeps_what_it_has_and_says_how_much():
    panel = Simulator()
    page = Driver(panel)
    page.enter("Chases", "10,000")
    panel.dispatch({"kind": "use", "key": "Simulate"})
    (job,) = panel.take_jobs()
    batch = _, (tally,) = pickle.loads(
        pickle.dumps(next(filter(None, pickle.loads(pickle.dumps(job.work))())))
    )
    page.html = panel.deliver(job, batch)["html"]
    assert f"Playing {tally.chases}/10000" in page.text
    page.press("Stop")
    assert job.cancelled
    assert f"Simulated, not exact {tally.chases} chases" in page.text
    assert "(95% sure)" in page.text
    page.enter("Seed", 2)
    assert "Simulated" not in page.text


@pytest.mark.parametrize(
    ("key", "finding"),
    [
        ("dilemma", "Best play is"),
        ("best-choices", "should just roll"),
        ("switches", "matters most"),
    ],
)
def test_each_study_reaches_a_finding(monkeypatch, key, finding):
    monkeypatch.setattr(findings, "TURNS", 1)
    monkeypatch.setattr(findings, "POOLS", (5,))
    monkeypatch.setattr(findings, "DRIVING_SWITCHES", SWITCHES[:1])
    assert finding in Driver(LiveStudy(key)).text


def test_the_gunfire_study_reports_the_simulators_figures(monkeypatch):
    monkeypatch.setattr(gunfire, "CHASES", 10)
    text = Driver(LiveStudy("gunfire")).text
    flat = replace(gunfire.SCENARIO.start, settings=lattice.Settings(weapon_damage="flat"))
    escaped = lattice.simulate(flat, gunfire.TURNS, chases=10, seed=1).escaped
    assert f"Weapon damage : Flat about {escaped.share:.0%} " in text
    assert "Simulated, not exact From 10 chases each" in text


def test_the_guess_is_the_exact_figure():
    page = Driver(KitGuess("lattice", "strategy"))
    page.press("Show the odds")
    assert f"The dice say {percent(lattice.escape_odds(7, 10, 'near'))}" in page.text


@pytest.mark.parametrize("maker", teaching.QUESTIONS)
def test_each_question_has_its_answer_among_others(maker):
    for seed in range(40):
        problem = maker(Random(seed))
        assert {problem.answer} < set(problem.wrong)
