from dataclasses import replace

import pytest

from chaselib import lattice
from chaselib.core import History, ScriptedDice
from chaselib.lattice import actions as act
from chaselib.lattice import solve
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.terrain_tables import feature_at
from chaselib.lattice.data.track import Side
from chaselib.lattice.state.chase import Terrain
from chasewidgets.lattice.strategy.advisor import Advisor
from chasewidgets.lattice.strategy.wording import chance
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Toggle
from chasewidgets.ui.panel import Panel
from tests.support.driver import Driver

CREW = (lattice.Person("driver", "Driver", pilot=2), lattice.Person("mate", "Mate"))
CARS = tuple(lattice.new_vehicle(side, lattice.STOCK["standard"], side, CREW) for side in Side)
CHASE = lattice.Chase(CARS, "distant", settings=lattice.Settings(turn_limit=3))
ADVICE = "Best With no shooting and a perfect reply, the quarry escapes"


class Table(Panel):
    def __init__(self, chase=CHASE, exploit=None):
        super().__init__()
        self.exploit = exploit
        self.history, self.advisor = History(chase), Advisor(self, Toggle("Advice", True))

    def play(self, action, *dice):
        self.history.record("Play", lattice.apply(self.history.state, action, ScriptedDice(*dice)))

    def view(self):
        chase = self.history.state
        return (
            self.advisor.shown,
            self.advisor.view(self.history),
            self.advisor.beside(chase, Side.QUARRY, act.ROLL),
            self.advisor.beside(chase, Side.QUARRY, self.exploit) if self.exploit else None,
            button("Redraw", lambda: None),
        )


def test_the_table_is_drawn_before_the_solver_answers():
    table = Table()
    assert "Working it out" in table.reply()["html"]
    assert len(table.take_jobs()) == 1


def test_the_odds_and_advice_are_the_solvers():
    text, solution = Driver(Table()).text, solve(CHASE)
    assert f"Escapes {chance(solution.escaped)}" in text
    assert "within 3 Turns" in text
    assert f"{ADVICE} at least {chance(solution.quarry[0].guarantee)} of the time." in text
    assert "It leaves out: Supports" in text
    assert "the two Leads alone" in text


def test_the_line_covers_turns_that_were_played_before_it_looked():
    table = Table()
    table.play(act.MovePhase(), 3, 2)
    table.play(act.EndTurn())
    second = solve(table.history.state).escaped
    table.play(act.MovePhase(), 3, 2)
    page = Driver(table)
    assert f"Turn 1: {chance(solve(CHASE).escaped)}. The end: 100%." in page.text
    assert f"Turn 2 {chance(second, 1)}" in page.text
    table.history.undo()
    page.press("Redraw")
    assert "The end" not in page.text


def test_an_action_that_the_solver_ignores_starts_no_work():
    table = Table()
    table.play(act.MovePhase(), 2, 2)
    Driver(table)
    table.play(act.Pass("quarry.mate"))
    assert "Working it out" not in table.reply()["html"]
    assert not table.take_jobs()


def test_hidden_advice_shows_nothing_and_does_no_work():
    table = Table()
    table.reply()
    (job,) = table.take_jobs()
    page = Driver(table)
    page.enter("Advice", "no")
    assert job.cancelled
    assert "escape" not in page.text.lower()


def test_a_chase_that_cannot_be_solved_says_why():
    driverless = replace(CHASE, vehicles=(replace(CARS[0], crew=()), CARS[1]))
    assert "Nobody is driving" in Driver(Table(driverless)).text


def test_an_exploit_is_judged_by_its_own_row():
    features = feature_at(Terrain.BORDER, 6), feature_at(Terrain.URBAN, 1)
    chase = replace(CHASE, position="far", turn=3, features=features)
    border = act.Declaration(Maneuver.EXPLOIT, "Sovereign border")
    asylum = chance(float(lattice.successes(5).at_least(2)))
    assert f"{ADVICE} at least {asylum}" in Driver(Table(chase, border)).text


def joined_by(person, car=0):
    cars = list(CARS)
    cars[car] = replace(cars[car], crew=(*cars[car].crew, person))
    return replace(CHASE, vehicles=tuple(cars))


@pytest.mark.parametrize(
    ("chase", "why"),
    [
        (joined_by(lattice.Person("rook", "Rook", seat="boarder")), "Rook has boarded"),
        (
            replace(CHASE, features=tuple(feature_at(Terrain.BORDER, n) for n in (6, 1, 2))),
            "Sovereign border is one feature more",
        ),
    ],
)
def test_the_card_says_when_it_cannot_advise(chase, why):
    text = Driver(Table(chase)).text
    assert f"cannot advise here. {why}" in text
    assert "Best" not in text
    assert "Escapes" not in text


def test_the_card_names_gear_that_it_takes_to_stay_unused():
    chase = joined_by(lattice.Person("wren", "Wren", white_noise=True))
    assert "It assumes: Wren leaves the White Noise off." in Driver(Table(chase)).text


def test_a_failed_job_is_not_started_over_and_over():
    table = Table()
    table.reply()
    (job,) = table.take_jobs()
    assert "The solver has stopped" in table.finish(job, OSError("numpy is missing"))["html"]
    assert not table.take_jobs()
