import subprocess
import sys
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from chaselib import lattice
from chaselib.core import InputError, RandomDice, ScriptedDice
from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.simulation import play_out
from chaselib.lattice import actions as act
from chaselib.lattice import solve
from chaselib.lattice.data.builds import ON_FOOT
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.terrain_tables import feature_at
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.policy import Policy, choose
from chaselib.lattice.state.chase import Terrain
from chaselib.lattice.strategy.duel import duel
from chaselib.lattice.strategy.playbook import TIE_BREAK, Playbook
from tests.lattice.strategy.reference import plain_recursion

STANDARD, HEAVY, GHOST = (lattice.STOCK[key] for key in ("standard", "heavy", "ghost"))


def car(side, model=STANDARD, speed=3, pilot=2, passengers=(), **changes):
    crew = (lattice.Person("driver", "Driver", speed=speed, pilot=pilot), *passengers)
    return replace(lattice.new_vehicle(side, model, side, crew), **changes)


def chase(position="far", quarry=None, pursuer=None, **more):
    return lattice.Chase((quarry or car("quarry"), pursuer or car("pursuer")), position, **more)


@pytest.mark.parametrize(
    ("start", "turns"),
    [
        (
            chase(
                "contact",
                car("quarry", speed=1, pilot=1, health=1),
                car("pursuer", speed=1, pilot=0, health=1),
            ),
            3,
        ),
        (chase("distant", car("quarry", GHOST, 2, 1), car("pursuer", speed=2, pilot=1)), 2),
    ],
)
def test_values_match_plain_recursion_over_the_engine(start, turns):
    start = duel(start, int(start.position is Position.DISTANT))
    solution = solve(start, turns)
    assert solution.escaped > 0
    expected = plain_recursion(start, turns, TIE_BREAK)
    assert (solution.escaped, solution.caught) == pytest.approx(expected, abs=1e-9)


def test_seeded_play_of_the_policy_comes_out_as_solved():
    turns, chases = 5, 400
    start = chase(
        "contact",
        car("quarry", passengers=[lattice.Person("mate", "Mate")], health=12),
        car("pursuer", HEAVY, pilot=3),
    )
    playbook = Playbook(start, turns, features=1, assist=["quarry"], keep=True)
    *_, solved = playbook.work()
    random, dice = Random(1), RandomDice(1)

    @cache
    def best_play(now):
        return playbook.solution(now, turns - now.turn + 1)

    def tactics(now):
        if now.phase == "move":
            return act.MovePhase(*(best_play(now).declare(side, random) for side in Side))
        return choose(now, Policy(False, "assist"), Policy(False, "sit-tight"))

    runs = (
        finished(play_out(lattice.GAME, playbook.duel, dice, turns, tactics)) for _ in range(chases)
    )
    endings = [run.verdict for run in runs]
    winners = [ending and ending.winner for ending in endings]
    for winner, chance in zip(
        (*Side, None), (solved.escaped, solved.caught, solved.running), strict=True
    ):
        assert chance > 0.05
        three_sigma = 3 * (chance * (1 - chance) / chases) ** 0.5
        assert winners.count(winner) / chases == pytest.approx(chance, abs=three_sigma)


def test_a_mix_beats_every_single_choice_that_the_rival_knows():
    solution = solve(chase("contact", car("quarry", speed=2, pilot=1)), 8)
    assert sum(option.share > 0.01 for option in solution.quarry) == 2
    assert max(option.guarantee for option in solution.quarry) < solution.escaped
    assert min(option.guarantee for option in solution.pursuer) > solution.escaped
    assert [option.guarantee for option in solution.quarry] == [min(r) for r in solution.payoffs]
    assert solution.escaped + solution.caught + solution.running == pytest.approx(1)


def test_with_nothing_to_gain_by_a_maneuver_it_agrees_with_the_exact_count():
    assert solve(chase("distant"), 2).escaped == pytest.approx(
        lattice.escape_odds(7, 7, "distant", 2)
    )


def test_a_turn_limit_shortens_the_horizon():
    limited = chase(turn=4, settings=lattice.Settings(turn_limit=5))
    assert solve(limited, 10) == solve(chase(), 2)


def test_lasting_until_a_destination_counts_as_escape():
    settings = lattice.Settings(turn_limit=2, destination="the docks")
    weak = car("quarry", speed=1, pilot=1, health=1), car("pursuer", speed=1, pilot=0, health=1)
    start = chase("near", *weak, settings=settings)
    solution = solve(start, 10)
    expected = plain_recursion(start, 2, TIE_BREAK)
    assert (solution.escaped, solution.caught) == pytest.approx(expected)
    assert solution.escaped == pytest.approx(1 - solution.caught)
    assert 0 < solution.caught < 1
    assert solve(start, 1).escaped == 0


def test_supports_are_left_out_and_a_number_of_features_replaces_those_in_reach():
    convoy = lattice.SCENARIOS["highway-convoy"].start
    leads = replace(convoy, vehicles=convoy.vehicles[:2], features=())
    assert solve(convoy, 2, features=1) == solve(leads, 2, features=1) != solve(leads, 2)


def test_a_sovereign_border_wins_outright():
    outrun = chase("near", pursuer=car("pursuer", speed=6, pilot=6))
    solution = solve(replace(outrun, features=(feature_at(Terrain.BORDER, 6),)), 1)
    best = max(solution.quarry, key=lambda option: option.share)
    assert best.declaration.maneuver is Maneuver.EXPLOIT
    assert solution.payoffs[solution.quarry.index(best)][0] == pytest.approx(
        lattice.successes(5).at_least(2)
    )


def test_piercing_counts_the_same_from_a_support_as_from_the_lead():
    piercer = lattice.Person("seer", "Seer", can_pierce=True, piercing=True)
    ghost = car("quarry", GHOST)
    support = lattice.new_vehicle("van", STANDARD, "pursuer", (piercer,))
    unseen = chase("distant", ghost)
    from_support = solve(replace(unseen, vehicles=(*unseen.vehicles, support)), 3).escaped
    assert (
        from_support
        == solve(chase("distant", ghost, car("pursuer", passengers=[piercer])), 3).escaped
    )
    assert from_support < solve(unseen, 3).escaped - 0.2


def test_an_action_phase_is_solved_with_its_declared_maneuver():
    start = chase("contact", pursuer=car("pursuer", HEAVY))
    move = act.MovePhase(pursuer=act.Declaration(Maneuver.FORCED_STOP))
    solution = solve(lattice.apply(start, move, ScriptedDice()).state, 1)
    pool = lattice.successes(5)
    assert solution.caught == pytest.approx(pool.combine(pool, int.__sub__).at_least(2))
    assert solution.quarry == solution.pursuer == ()


def test_someone_on_foot_takes_no_structural_damage():
    assert solve(chase("contact", car("quarry", ON_FOOT)), 2).caught == 0


@pytest.mark.parametrize(
    ("start", "options", "cause"),
    [
        (lattice.SCENARIOS["hijack"], {}, "must be a Chase"),
        (chase(), {"turns": 21}, "from 1 to 20"),
        (chase(), {"features": 4}, "from 0 to 3"),
        (chase(), {"assist": ["nobody"]}, "Side must be one of"),
        (chase(quarry=car("quarry", crew=())), {}, "Nobody is driving"),
        (chase(pursuer=car("pursuer", health=0)), {}, "no vehicle running"),
        (chase(quarry=car("quarry", replace(STANDARD, health=999))), {}, "at most 120"),
    ],
)
def test_what_cannot_be_solved_says_why(start, options, cause):
    with pytest.raises(InputError, match=cause):
        solve(start, **options)


def test_the_game_imports_without_numpy():
    check = "import sys, chaselib.lattice; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
