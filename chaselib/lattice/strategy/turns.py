"""One Turn of a duel, from each pair of declarations to the next Turn, as a tree of chances.

Pools, odds and landings are the engine's. Only the order of events is set out again here,
and tests hold it to the engine's enumerated outcomes.
"""

from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from typing import NamedTuple, TypeAlias

import numpy as np

from chaselib.lattice.actions import Declaration
from chaselib.lattice.data import terrain
from chaselib.lattice.data.conditions import SAVE_THRESHOLD, Condition
from chaselib.lattice.data.maneuvers import Degree, Maneuver, evasion_turns, hard_brake_steps
from chaselib.lattice.data.terrain import BASE_FAILURE, Consequence
from chaselib.lattice.data.terrain_tables import row_of
from chaselib.lattice.data.track import Side
from chaselib.lattice.rules.driving import needs_no_roll
from chaselib.lattice.rules.hazards import those_named, timer_effect
from chaselib.lattice.rules.interference import assist_effect
from chaselib.lattice.state.chase import Chase, End, Feature
from chaselib.lattice.state.effects import Kind
from chaselib.lattice.strategy.chances import Chances
from chaselib.lattice.strategy.duel import Clock, Pending, Situation, lead_of, timers_of
from chaselib.lattice.strategy.nodes import CAUGHT, ESCAPED, Collision, Forks, Marked, Node, Over
from chaselib.lattice.strategy.probe import Probe

_AXES = {Side.QUARRY: 1, Side.PURSUER: 2}


Onward: TypeAlias = Callable[[Situation], Node]


class Dilemma(NamedTuple):
    """`outcomes[i][j]` follows the quarry's choice `i` and the pursuer's choice `j`."""

    quarry: tuple[Declaration, ...]
    pursuer: tuple[Declaration, ...]
    outcomes: list[list[Node]]


class Turns:
    """The trees of one duel. The sides in `assist` have a passenger Assist every Turn."""

    def __init__(self, chase: Chase, turns: int, assist: Collection[Side]) -> None:
        self.chances = Chances(chase, turns)
        self._probe, self._settings = Probe(chase), chase.settings
        self._chase, self._features = chase, {f.name: f for f in chase.features}
        self._assists = timers_of(chase, *(assist_effect(lead_of(chase, side)) for side in assist))
        self._initiative = {side: np.array(p) for side, p in self._probe.first_to_act().items()}
        self._escaped, self._caught = self._verdict(ESCAPED), self._verdict(CAUGHT)
        self.reached: set[Situation] = set()
        """Where the trees that are built so far can lead."""
        self._collision, self._fork = cache(Collision), Forks()
        self._marked = cache(self._mark)
        self._rest = cache(self._rest_of_turn)
        self.dilemma = cache(self._dilemma)

    def _verdict(self, which: int) -> Over:
        verdict = np.zeros((2, *self.chances.shape))
        verdict[which] = 1
        return Over(verdict)

    def _dilemma(self, now: Situation) -> Dilemma:
        if now.began_at:
            return Dilemma((), (), [[self._rest(now)]])
        quarry, pursuer = (self._probe.declarations(now, side) for side in Side)
        return Dilemma(quarry, pursuer, [[self._open(now, q, p) for p in pursuer] for q in quarry])

    def _open(self, now: Situation, *declared: Declaration) -> Node:
        if self._probe.slips_away(now):
            return self._escaped
        if now.first is None:
            return self._fork(
                self._initiative, lambda side: self._open(now._replace(first=side), *declared)
            )
        plans = dict(zip(Side, declared, strict=True))
        rolling = [side for side in Side if plans[side].rolls and self._probe.can_roll(now, side)]
        pending = tuple(
            Pending(side, maneuver, self._probe.feature_name(now, side, plans[side]))
            for side in (now.first, now.first.rival)
            if (maneuver := plans[side].maneuver)
        )
        acting = now._replace(began_at=now.position, pending=pending)
        if len(rolling) == 2:
            odds = self.chances.steps(now.in_force(moving=True))
            return self._fork(odds, partial(self._contest, acting))
        if rolling and self._probe.wins_count(now, rolling[0]):
            return self._unopposed(acting, rolling[0])
        return self._rest(acting)

    def _contest(self, now: Situation, steps: int) -> Node:
        winner = Side.QUARRY if steps > 0 else Side.PURSUER
        return self._gain(now, winner, abs(steps), won=True)

    def _unopposed(self, now: Situation, winner: Side) -> Node:
        def then(after: Situation) -> Node:
            ceded = None if after.position is now.position else winner.rival
            return self._rest(after._replace(ceded=ceded))

        return self._gain(now, winner, 1, won=True, then=then)

    def _gain(
        self,
        now: Situation,
        side: Side,
        steps: int,
        *,
        won: bool = False,
        then: Onward | None = None,
    ) -> Node:
        """Steps in a side's favor. How far they go can depend on its engine."""

        def after(engine_hit: bool) -> Node:
            end = self._probe.landing(now, side, steps, engine_hit=engine_hit, won=won)
            return (then or self._rest)(now._replace(position=end)) if end else self._escaped

        return self._fork(self.chances.engines(side), after)

    def _rest_of_turn(self, now: Situation) -> Node:
        if not now.pending:
            return self._close(now)
        (side, maneuver, name), now = now.pending[0], now._replace(pending=now.pending[1:])
        if self._probe.lapses(now, side, maneuver):
            return self._rest(now)
        timers = now.in_force(moving=False)
        if maneuver is Maneuver.RAM:
            return self._collision(self.chances.impact(timers), self._rest(now))
        if maneuver is Maneuver.EXPLOIT:
            return self._exploit(now.using_feature(side, name), side, self._features.get(name))
        odds = self.chances.results(timers, side, maneuver, None)
        return self._fork(odds, partial(self._after, now, side, maneuver))

    def _after(self, now: Situation, side: Side, maneuver: Maneuver, result: Degree) -> Node:
        match maneuver, result:
            case Maneuver.EVASIVE_ROUTING, Degree.PASS | Degree.STRONG_PASS:
                turns = evasion_turns(result)
                return self._rest(now.starting(Clock(Kind.MOVE_DISADVANTAGE, side.rival, turns)))
            case Maneuver.HARD_BRAKE, Degree.PASS:
                return self._gain(now, Side.QUARRY, hard_brake_steps(now.position))
            case Maneuver.HARD_BRAKE, Degree.FAIL:
                return self._suffer(side, BASE_FAILURE, "", self._rest, now)
            case Maneuver.PIT, Degree.PASS:
                ends = {True: self._rest(now), False: self._stall(now, side.rival)}
                return self._fork(self.chances.saves(side.rival, SAVE_THRESHOLD), ends.__getitem__)
            case Maneuver.PIT, Degree.FUMBLE:
                return self._stall(now, side)
            case Maneuver.FORCED_STOP, Degree.PASS:
                return self._caught
            case Maneuver.FORCED_STOP, Degree.FAIL:
                return self._gain(now, side.rival, 1)
        return self._rest(now)

    def _exploit(self, now: Situation, side: Side, feature: Feature | None) -> Node:
        row, ceded = row_of(feature), now.ceded is side
        source, benefit, failure = (
            (row.name, row.benefit, row.failure) if row else ("", (), BASE_FAILURE)
        )
        passed = self._gain(
            now._replace(ceded=None) if ceded else now,
            side,
            self._probe.exploit_steps(side, feature, ceded=ceded),
            then=partial(self._suffer, side, benefit, source, self._rest),
        )
        if needs_no_roll(lead_of(self._chase, side), feature):
            return passed
        failed = self._suffer(side, failure, source, self._rest, now)
        timers, rolled_for = now.in_force(moving=False), feature if row and row.favors else None
        odds = self.chances.results(timers, side, Maneuver.EXPLOIT, rolled_for)
        return self._fork(odds, lambda result: passed if result is Degree.PASS else failed)

    def _suffer(
        self, side: Side, due: Sequence[Consequence], source: str, then: Onward, now: Situation
    ) -> Node:
        """Terrain's consequences for a side, in order. No rival chooses to break off."""
        if not due:
            return then(now)
        lead, then = lead_of(self._chase, side), partial(self._suffer, side, due[1:], source, then)
        match due[0]:
            case terrain.Timer() as timer:
                effect = timer_effect(self._chase, lead, timer, source)
                return then(now.starting(*timers_of(self._chase, effect)))
            case terrain.Harm(dice, condition):
                node = then(now)
                if condition:
                    node = self._marked(side, condition, node)
                return self._collision(self.chances.knock(side, dice), node) if dice else node
            case terrain.Check() as check:
                for tested in reversed(those_named(self._chase, lead, check.who)):
                    if check.only.includes(tested):
                        then = partial(self._check, tested.side, check, source, then)
            case terrain.Finish(kind):
                if kind is End.DETAINED:
                    return self._caught if side is Side.QUARRY else self._escaped
                if side is Side.QUARRY:
                    return self._escaped
        return then(now)

    def _check(
        self, side: Side, check: terrain.Check, source: str, then: Onward, now: Situation
    ) -> Node:
        if check.roll == "Body Save":
            odds = self.chances.saves(side, check.threshold)
        else:
            odds = self.chances.pilots(now.in_force(moving=False), side, check.threshold)
        ends = {True: then(now), False: self._suffer(side, (check.otherwise,), source, then, now)}
        return self._fork(odds, ends.__getitem__)

    def _mark(self, side: Side, condition: Condition, then: Node) -> Node:
        return Marked(_AXES[side], self.chances.wear[side].marked[condition], then)

    def _stall(self, now: Situation, side: Side) -> Node:
        return self._rest(now.starting(Clock(Kind.STALL, side, 1)))

    def _close(self, now: Situation) -> Node:
        if self._settings.automatic_escape != "next-move-phase" and self._probe.slips_away(now):
            return self._escaped
        self.reached.add(later := now.starting(*self._assists).next_turn())
        return later
