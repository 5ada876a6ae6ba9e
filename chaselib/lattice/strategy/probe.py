"""Questions about a situation that need no dice, put to the engine."""

from dataclasses import replace
from functools import cache
from itertools import product

from chaselib.core.dice import ScriptedDice
from chaselib.core.records.checks import altered
from chaselib.lattice.actions import Declaration, RollInitiative
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.rules.dice import FACES
from chaselib.lattice.rules.driving import chosen_feature, exploit_gain, refuse_late
from chaselib.lattice.rules.endings import may_gain, shift, slips_away
from chaselib.lattice.rules.move import refuse_declaration, stalled, win_escapes
from chaselib.lattice.rules.scene import Scene
from chaselib.lattice.state.chase import Chase, Feature
from chaselib.lattice.strategy.duel import (
    Situation,
    choices,
    driver_of,
    effects_of,
    first_to_act,
    lead_of,
)


class Probe:
    """Sets a duel up in any situation, to see what the rules say there."""

    def __init__(self, chase: Chase) -> None:
        self._duel = replace(chase, plans=(), acts=())
        self._chase = cache(self._staged)
        self._landing = cache(self._shifted)

    def declarations(self, now: Situation, side: Side) -> tuple[Declaration, ...]:
        chase = self._chase(now)
        return tuple(d for d in choices(chase, side) if refuse_declaration(chase, side, d) is None)

    def feature_name(self, now: Situation, side: Side, declaration: Declaration) -> str:
        feature = chosen_feature(self._chase(now), side, declaration.maneuver, declaration.feature)
        return feature.name if feature else ""

    def exploit_steps(self, side: Side, feature: Feature | None, *, ceded: bool) -> int:
        chase = altered(self._duel, ceded=side if ceded else None)
        return exploit_gain(chase, lead_of(chase, side), feature)

    def can_roll(self, now: Situation, side: Side) -> bool:
        return not stalled(self._chase(now), side)

    def wins_count(self, now: Situation, side: Side) -> bool:
        return may_gain(self._chase(now), side)

    def lapses(self, now: Situation, side: Side, maneuver: Maneuver) -> bool:
        return refuse_late(self._chase(_essentials(now)), side, maneuver) is not None

    def slips_away(self, now: Situation) -> bool:
        """Whether automatic escape is due, if this is the moment for it."""
        return slips_away(self._chase(_essentials(now)))

    def landing(
        self, now: Situation, side: Side, steps: int, *, engine_hit: bool, won: bool
    ) -> Position | None:
        """Where steps for a side lead, or None for an escape. `won` is for a Move Phase's."""
        return self._landing(_essentials(now), side, steps, engine_hit, won)

    def first_to_act(self) -> dict[Side | None, float]:
        """The chance that each side's driver acts first, once initiative is rolled."""
        alone = tuple(replace(v, crew=(driver_of(v),)) for v in self._duel.vehicles)
        firsts = []
        for faces in product(FACES, repeat=len(alone)):
            scene = Scene(replace(self._duel, vehicles=alone), ScriptedDice(*faces))
            RollInitiative().perform(scene)
            firsts.append(first_to_act(scene.state))
        return {side: firsts.count(side) / len(firsts) for side in dict.fromkeys(firsts)}

    def _staged(self, now: Situation) -> Chase:
        return self._duel.altered(
            position=now.position,
            effects=effects_of(now.timers),
            features=tuple(_used_up(feature, now) for feature in self._duel.features),
            began_at=now.began_at,
        )

    def _shifted(
        self, now: Situation, side: Side, steps: int, engine_hit: bool, won: bool
    ) -> Position | None:
        scene = Scene(self._chase(now), ScriptedDice())
        for vehicle in scene.state.running(side):
            scene.update_vehicle(vehicle.id, engine_hit=engine_hit)
        if won and win_escapes(scene.state, steps * side.direction):
            return None
        shift(scene, side, steps, "")
        return None if scene.state.ending else scene.state.position


def _used_up(feature: Feature, now: Situation) -> Feature:
    left = zip(Side, now.features, strict=True)
    return altered(feature, used_by=tuple(s for s, names in left if feature.name not in names))


def _essentials(now: Situation) -> Situation:
    """Only what bears on moving the Track, so that more situations share an answer."""
    return Situation(now.position, now.in_force(moving=False), ((), ()), None, now.began_at)
