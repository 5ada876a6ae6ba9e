from fractions import Fraction

import pytest

from chaselib import lattice
from chaselib.core.dice import ScriptedDice
from chaselib.lattice.rules.pools import maneuver_pool
from chasewidgets.features.screen.panel import Screen
from chasewidgets.lattice.calculations import CALCULATIONS, driving
from chasewidgets.lattice.calculations.combat import Boarding, DamageRoll, Shot
from chasewidgets.ui.fields import Number
from tests.support.driver import Driver

KINDS = list(Screen("lattice")._roll._first.kind.options.values())


def entered(kind, **texts):
    made = kind()
    for name, text in texts.items():
        made.inputs()[name.replace("_", "-")].enter(str(text))
    return made


def odds(made):
    return dict(made.estimate().prospects)


def test_the_contest_shows_its_terms_and_exact_odds():
    made = entered(driving.PilotContest, quarry_modifier=-1, pursuer_edge=" disadvantage ")
    expected = lattice.move_odds(6, 10, "none", "disadvantage")
    assert odds(made)["Quarry gains 1 step"] == expected[1]
    assert odds(made)["Pursuer gains 2 steps"] == expected[-2]
    assert (
        made.estimate().terms[0] == "Quarry: Speed 3 + Pilot 2 + Speed Rating 2 − Modifier 1 = 6D"
    )


def test_boarding_is_harder_from_near():
    assert odds(Boarding())["Gets across"] == lattice.successes(5).at_least(2)
    assert odds(entered(Boarding, position="Near"))["Gets across"] == lattice.successes(5).at_least(
        3
    )


def test_cover_counts_for_a_person_and_not_for_a_tire():
    assert odds(entered(Shot, cover="yes"))["Hit"] == lattice.successes(6).at_least(3)
    tire = entered(Shot, cover="yes", defense=3, aim="A tire")
    assert odds(tire)["Hit: Tire Blown"] == lattice.successes(6).at_least(3)


def test_damage_counts_only_the_conditions_that_are_new():
    assert odds(entered(DamageRoll, health=15)) == {
        "Tire Blown": Fraction(30, 36),
        "Engine Hit": Fraction(6, 36),
        "Systems Failure": Fraction(21, 36),
        "No new condition": Fraction(6, 36),
    }


def test_health_above_full_is_explained():
    page = Driver(Screen("lattice"), **{"a": "damage-into-conditions", "a.health": "31"})
    assert "cannot be above Full Structural Health" in page.text


def test_a_ram_rolls_its_damage():
    dice = ScriptedDice(4, 2, (6, 5, 4))
    events = entered(driving.Ram, compromised="yes").roll(dice)
    assert events[-1].text == "The target takes 15."


def test_a_ram_with_no_armor_has_the_pool_that_the_engine_gives():
    chase = lattice.SCENARIOS["ghost-run"].start
    runner = chase.vehicle("runner")
    pool = maneuver_pool(chase, runner.driver, runner, driving.Ram().maneuver)
    assert entered(driving.Ram, rammer_armor=0).estimate().terms[0] == f"Rammer: {pool}"


def test_a_pit_fumbles_on_a_wild_one_with_no_successes():
    (event,) = CALCULATIONS["pit"]().roll(ScriptedDice((1, 2, 2, 3, 4)))
    assert event.text.startswith("Fumble")


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.title)
@pytest.mark.parametrize("end", ["low", "high"])
def test_each_kind_rolls_and_travels_in_a_link_at_the_ends_of_its_ranges(kind, end):
    page = Driver(Screen("lattice"))
    page.enter("What is rolled", kind.title)
    for field in kind.inputs().values():
        if isinstance(field, Number):
            page.enter(field.label, getattr(field, end))
    shared = Driver(Screen("lattice"), **page.last("address")["query"])
    assert shared.text == page.text
    page.press("Roll")
    assert page.last("announce")["text"].partition(".")[0] in page.html.partition("cl-events")[2]
