"""The solver's trees against the engine's enumerated outcomes."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from chaselib import lattice
from chaselib.core import InputError, RandomDice
from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import Build
from chaselib.lattice.data.harmonics import Discipline
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.data.terrain_tables import feature_at
from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.state.chase import Terrain
from chaselib.lattice.state.effects import Effect, Group, Kind
from chaselib.lattice.state.people import Band, Faction, Lineage, Person
from chaselib.lattice.strategy.duel import duel, situation_of
from chaselib.lattice.strategy.nodes import Worths
from chaselib.lattice.strategy.turns import Turns
from tests.lattice.strategy.reference import declarations, turn_outcomes

SWITCHES = {
    "disadvantage": ["only-sixes", "lose-dice", "roll-twice"],
    "maneuver_range": ["when-declared", "when-resolved"],
    "exploit_gain": [0, 1, 2],
    "ram_tie": ["no-damage", "rammer-hurt", "target-hurt"],
    "forced_stop_by_one": ["stalemate", "stops", "fails"],
    "stacking": ["two-families", "worst-only", "add-all"],
    "health_marks": ["round-up", "exact"],
    "escape": ["win-at-separated", "spill-over", "on-arrival"],
    "automatic_escape": ["end-of-turn", "on-arrival", "next-move-phase"],
}
SEEDS = range(15)


def any_vehicle(random, side, passengers):
    build = Build(random.choice(list(lattice.STOCK.values())))
    for mod in random.sample(list(Mod), 4):
        try:
            build = replace(build, mods=(*build.mods, mod))
        except InputError:
            continue
    # Small pools keep the enumeration short.
    driver = Person(
        "driver",
        "Driver",
        speed=random.randint(1, 2),
        pilot=random.randint(1, 2),
        player=random.random() < 0.15,
        initiative=random.choice([None, *Band]),
    )
    vehicle = lattice.new_vehicle(
        side, build, side, (driver, *[Person("mate", "Mate")] * passengers)
    )
    return replace(
        vehicle,
        health=random.randint(1, min(vehicle.health, 18)),
        tires_blown=int(random.random() < 0.2),
        engine_hit=random.random() < 0.3,
        frame_bent=random.random() < 0.1,
    )


def any_duel(seed):
    random = Random(seed)
    assist = random.sample(list(Side), random.randint(0, 2))
    vehicles = random.sample([any_vehicle(random, side, side in assist) for side in Side], 2)
    effects = tuple(
        Effect(kind, "Weather", random.choice([0, 1, 2, None]), random.choice([None, *Side]))
        for kind in random.sample(list(Kind), random.randint(0, 2))
    )
    settings = lattice.Settings(**{name: random.choice(ways) for name, ways in SWITCHES.items()})
    chase = lattice.Chase(tuple(vehicles), TRACK[seed % 5], effects=effects, settings=settings)
    return duel(chase, random.randint(0, 2)), assist


class Check:
    """Gives every later state a random worth. Only equal odds can then give an equal total."""

    def __init__(self, chase, assist=()):
        self.chase, self.assist = chase, assist
        self.trees = Turns(chase, 1, assist)
        random = np.random.default_rng(0)
        self.later = defaultdict(lambda: random.random((2, *self.trees.chances.shape)))
        self.dilemma = self.trees.dilemma(situation_of(chase))

    def at(self, worth, chase):
        row, column = (self.trees.chances.wear[side].index(chase.lead(side)) for side in Side)
        return worth[:, row, column]

    def worth_of(self, end):
        if isinstance(end, tuple):
            return np.array(end)
        return self.at(self.later[situation_of(end)], end)

    def compare(self, tree, move):
        ends = turn_outcomes(self.chase, move, self.assist)
        expected = sum(chance * self.worth_of(end) for end, chance in ends.items())
        worths = Worths({later: self.later[later] for later in self.trees.reached})
        assert self.at(worths[tree], self.chase) == pytest.approx(expected, abs=1e-12)

    def every_pair(self):
        quarry, pursuer, outcomes = self.dilemma
        assert [list(quarry), list(pursuer)] == [declarations(self.chase, side) for side in Side]
        for q, row in zip(quarry, outcomes, strict=True):
            for p, tree in zip(pursuer, row, strict=True):
                self.compare(tree, act.MovePhase(q, p))


@pytest.mark.parametrize("seed", SEEDS)
def test_every_pair_of_declarations_leads_where_the_engine_says(seed):
    Check(*any_duel(seed)).every_pair()


@pytest.mark.parametrize("seed", SEEDS)
def test_an_action_phase_ends_as_the_engine_says(seed):
    chase, assist = any_duel(seed)
    random = Random(seed)
    move = act.MovePhase(*(random.choice(declarations(chase, side)) for side in Side))
    chase = lattice.apply(chase, move, RandomDice(seed)).state
    if chase.ending:
        with pytest.raises(InputError, match="reached an ending"):
            duel(chase)
    else:
        check = Check(duel(chase), assist)
        check.compare(check.dilemma.outcomes[0][0], None)


def test_the_random_duels_try_all_six_maneuvers():
    duels = [any_duel(seed)[0] for seed in SEEDS]
    tried = {d.maneuver for chase in duels for side in Side for d in declarations(chase, side)}
    assert tried == {None, *Maneuver}


@pytest.mark.parametrize("kind", [Kind.STALL, Kind.NO_GAIN, Kind.WALLED, Kind.NARROW])
def test_timers_that_bear_on_driving(kind):
    chase = replace(any_duel(1)[0], settings=lattice.Settings())
    effects = (
        Effect(kind, "Weather", 1, Side.QUARRY),
        Effect(Kind.MOVE_LESS_TWO, "Not for these drivers", 1, only=Group.HALFLINGS),
    )
    Check(duel(replace(chase, position=Position.NEAR, effects=effects), 0)).every_pair()


ROWS = [feature_at(terrain, row) for terrain in Terrain for row in range(1, 7)]


def among_rows(seed, *features):
    """A duel out of Ram range, with drivers whom the rows single out."""
    random = Random(seed)
    chase, _ = any_duel(seed)
    cars = []
    for car in chase.vehicles:
        gifts = random.choice([(), (Discipline.NUDGE,), (Discipline.GROUND_SENSE,)])
        lineage, faction = random.choice(list(Lineage)), random.choice(list(Faction))
        driver = replace(
            car.driver, player=False, lineage=lineage, faction=faction, disciplines=gifts, nudges=0
        )
        cars.append(replace(car, crew=(driver,), health=random.randint(1, 9)))
    position = random.choice(TRACK[2:4])
    return duel(replace(chase, vehicles=tuple(cars), position=position, features=features))


@pytest.mark.parametrize("feature", ROWS, ids=lambda feature: feature.name)
def test_every_terrain_row_leads_where_the_engine_says(feature):
    Check(among_rows(ROWS.index(feature), feature)).every_pair()


def test_two_rows_are_two_choices_and_an_action_phase_remembers_which():
    chase = among_rows(3, feature_at(Terrain.BORDER, 6), feature_at(Terrain.HIGHWAY, 5))
    Check(chase).every_pair()
    older = act.Declaration(Maneuver.EXPLOIT, "Sovereign border")
    check = Check(duel(lattice.apply(chase, act.MovePhase(older), RandomDice(0)).state))
    check.compare(check.dilemma.outcomes[0][0], None)


@pytest.mark.parametrize("seed", range(3))
def test_the_trees_follow_house_rules(seed):
    chase, assist = any_duel(seed)
    bent = replace(
        chase.settings, success_on=4, two_step_margin=2, wild_six=3, wild_one=2, pit_threshold=2,
        hard_brake_threshold=3, exploit_threshold=1, forced_stop_margin=3, tire_penalty=3,
    )  # fmt: skip
    Check(replace(chase, settings=bent), assist).every_pair()
