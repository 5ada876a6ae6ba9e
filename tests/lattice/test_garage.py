from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from chaselib import lattice
from chaselib.core.errors import InputError
from chaselib.lattice import actions as act
from chaselib.lattice import garage
from chaselib.lattice.data.builds import (
    GHOST,
    HEAVY,
    ON_FOOT,
    STANDARD,
    STRIKE_RUNNER,
    Build,
    Model,
)
from chaselib.lattice.data.modifications import MODIFICATIONS, Mod
from chaselib.lattice.data.track import Side
from chaselib.lattice.engine import refusal
from chaselib.lattice.rules.dice import pool
from chaselib.lattice.rules.monitoring import monitoring_check, suppressed
from chaselib.lattice.rules.move import lead_pool
from tests.lattice.rig import (
    acting,
    asked,
    car,
    chase,
    conditions,
    declare,
    end,
    maneuver,
    play,
    refused,
    tie,
    told,
    words,
)


def with_mod(mod, position="near", **changes):
    return acting(position, car("q", STANDARD, mod, **changes), car("p", uses_grid=False))


def test_five_slots_hold_three_modifications_each():
    assert list(Counter(each.slot for each in MODIFICATIONS.values()).values()) == [3] * 5


def test_the_bill_and_the_rolls():
    build = Build(STANDARD, ("Performance Tune", "armored-shell", Mod.RELAY))
    assert garage.bill(build) == (15_000, 12, (Mod.RELAY,))
    assert garage.install_chance(Mod.SHIELDING, pool(6)) == lattice.successes(6).at_least(4)
    assert pool(6).chance(garage.REMOVAL_THRESHOLD) == Fraction(449, 729)
    assert garage.remove(build, Mod.ARMORED_SHELL).armor == 1
    with pytest.raises(InputError, match="built in"):
        garage.remove(Build(HEAVY), Mod.SONG_SMITHED)


@pytest.mark.parametrize(
    ("build", "mod", "message"),
    [
        (
            Build(STANDARD, (Mod.ROLLCAGE,)),
            Mod.ARMORED_SHELL,
            "Rollcage and Restraints both need the Chassis slot",
        ),
        (Build(STANDARD, (Mod.ARMORED_SHELL,)), Mod.ARMORED_SHELL, "already fitted"),
        (Build(HEAVY), Mod.SONG_SMITHED, "built in"),
        (Build(GHOST), Mod.SILENT_RUNNING, "built in"),
        (Build(GHOST), Mod.PILOT_ASSIST, "cannot work inside a Harmonic Shielding"),
        (Build(Model("Tank", 1, 80, 4)), Mod.ARMORED_SHELL, "past 4"),
        (Build(ON_FOOT), Mod.ROLLCAGE, "needs a vehicle"),
    ],
)
def test_an_illegal_build_names_its_clash(build, mod, message):
    with pytest.raises(InputError, match=message):
        garage.install(build, mod)


def test_built_ins_leave_their_slot_free():
    assert garage.install(Build(GHOST), Mod.PERFORMANCE_TUNE).speed_rating == 3


def test_traps():
    assert "from 2 to 1" in garage.traps(Build(STRIKE_RUNNER, (Mod.ARMORED_SHELL,)))[0].text
    assert garage.traps(Build(STANDARD, (Mod.RELAY, Mod.PILOT_ASSIST)))[0].ruling == "clashes"
    assert garage.traps(Build(STANDARD, (Mod.PERFORMANCE_TUNE,))) == ()


def test_performance_tune():
    assert lead_pool(with_mod(Mod.PERFORMANCE_TUNE), Side.QUARRY).size == 8
    shady = car("q", Build(STANDARD, (Mod.PERFORMANCE_TUNE,), black_market=True), tires_blown=1)
    state = replace(chase("far", shady), phase="over")
    assert conditions(play(state, act.Repair("q.a"), 3, 2), "q") == {"Tire Blown"}
    assert conditions(play(state, act.Repair("q.a"), 3, 3), "q") == set()


@pytest.mark.parametrize(("mod", "sense"), [(Mod.SILENT_RUNNING, "sound"), (Mod.SHIELDING, "scan")])
def test_quiet_vehicles_are_still_easy_to_see(mod, sense):
    edges = [act.Detect("p.a", "q", s).attempt(with_mod(mod)).pool.edge for s in (sense, "sight")]
    assert edges == ["disadvantage", "none"]


@pytest.mark.parametrize(
    ("model", "collision", "needed"), [(STANDARD, True, 12), (HEAVY, False, 12), (HEAVY, True, 15)]
)
def test_reinforced_drive_train(model, collision, needed):
    state = chase("far", car("q", model, Mod.DRIVE_TRAIN))
    hits = [play(state, act.Damage("q", amount, collision)) for amount in (needed - 1, needed)]
    assert [hit.vehicle("q").engine_hit for hit in hits] == [False, True]


@pytest.mark.parametrize("build", [Build(HEAVY), Build(STANDARD, (Mod.SONG_SMITHED,))])
def test_song_smithing_softens_collisions_but_not_gunfire(build):
    state, full = chase("contact", car("q", build)), build.model.health
    assert maneuver(state, "pursuer", "ram", 2, 0, 9).vehicle("q") == car(
        "q", build, health=full - 4
    )
    assert maneuver(state, "pursuer", "ram", 1, 0, 3).vehicle("q").health == full
    assert play(tie(state), act.Shoot("p.a", "q"), 3).vehicle("q").health == full - 3


def test_armored_shell_trades_speed_for_a_forced_stop():
    stop = act.MovePhase(pursuer=act.Declaration("forced-stop"))
    assert "Armor 2" in refused(chase("contact"), stop)
    state = chase("contact", car("p", STANDARD, Mod.ARMORED_SHELL))
    assert (refusal(state, stop), lead_pool(state, Side.PURSUER).size) == (None, 6)
    assert Build(Model("Cart", 0, 10, 0), (Mod.ARMORED_SHELL,)).speed_rating == 0


def test_rollcage():
    state = play(with_mod(Mod.ROLLCAGE), act.Damage("q", 30), (4, 4), 2, 2, (4, 3), 6)
    assert [person.health for person in state.vehicle("q").crew] == [22, 22, 22, 16]


@pytest.mark.parametrize("mod", [Mod.SUPPRESSOR, Mod.SHIELDING])
def test_suppression_works_as_a_ghost_does(mod):
    assert with_mod(mod, "separated").ending.kind == "escape"
    assert monitoring_check(chase("far", car("q", STANDARD, mod)))


def test_network_presence_can_find_a_suppressor():
    search = act.Detect("p.a", "q", "network")
    assert "Network Presence" in refused(with_mod(Mod.SUPPRESSOR), search)
    state = replace(
        chase(
            "far",
            car("q", STANDARD, Mod.SUPPRESSOR),
            car("p", rider={"can_pierce": True, "technical": 2}),
        ),
        phase="action",
    )
    assert ["learns" in words(told(state, search, roll)) for roll in (3, 4)] == [False, True]


@pytest.mark.parametrize("mod", [Mod.RELAY, Mod.STRESS_ARRAY])
def test_some_electronics_change_nothing_in_a_chase(mod):
    plain, fitted = (
        chase("far", car("q", GHOST), car("p", STANDARD, *mods)) for mods in ((), (mod,))
    )
    assert suppressed(fitted)
    assert (
        told(fitted, act.MovePhase(), 0, 2, 1).events
        == told(plain, act.MovePhase(), 0, 2, 1).events
    )


def test_fixed_hardpoint():
    shot = act.Shoot("p.d", "q", mounted=True)
    state = play(acting("near", car("p", STANDARD, Mod.FIXED_HARDPOINT)), shot, 2)
    assert state.vehicle("q").health == 28
    assert "reload" in refused(state, shot)
    state = play(state, act.Reload("p.a"))
    assert "no Minor Action" in refused(state, shot)
    assert refusal(tie(end(state)), shot) is None
    assert "wrong way" in refused(
        with_mod(Mod.FIXED_HARDPOINT), act.Shoot("q.d", "p", mounted=True)
    )


def test_swivel_hardpoint():
    state = acting("near", car("q", Build(STANDARD, (Mod.SWIVEL_HARDPOINT,), facing="rear")))
    state = play(play(state, act.Shoot("q.a", "p"), 0), act.Shoot("q.b", "p"), 0)
    state = play(state, act.Shoot("q.c", "p", mounted=True), 2)
    assert state.vehicle("p").health == 26
    assert act.Shoot("p.a", "q.c").attempt(state).threshold == 3
    assert "has fired" in refused(state, act.Shoot("q.a", "p", mounted=True))
    assert "Swivel Hardpoint" in words(told(state, act.Detect("p.a", "q", "scan"), 0))


def test_charge_dispenser():
    drop = act.ThrowCharge("q.d", "p", dispenser=True)
    state = play(with_mod(Mod.DISPENSER), drop, 2, 0)
    assert (state.vehicle("q").charges, lead_pool(end(state), Side.PURSUER)) == (3, None)
    assert "empty" in refused(with_mod(Mod.DISPENSER, charges=0), drop)
    behind = acting("near", car("p", STANDARD, Mod.DISPENSER))
    assert "rear" in refused(behind, act.ThrowCharge("p.d", "q", dispenser=True))


@pytest.mark.parametrize(
    ("changes", "helps"), [({}, True), ({"disrupted": True}, False), ({"health": 8}, False)]
)
def test_pilot_assist(changes, helps):
    state = end(with_mod(Mod.PILOT_ASSIST, **changes))
    assert ("Pilot-Assist 1" in asked(state, act.MovePhase()).terms) == helps
    assert "Pilot-Assist" not in asked(declare(state, "quarry", "hard-brake"), act.EndTurn()).terms


def test_ejection_replaces_the_crash_save():
    state, crash = with_mod(Mod.EJECTION), act.Damage("q", 30)
    ejected = play(state, crash, "Eject everyone", 1, 2, 3, 4)
    assert [person.health for person in ejected.vehicle("q").crew] == [21, 20, 19, 18]
    assert asked(state, crash, asked(state, crash).options[0]).why == "Body Save"
