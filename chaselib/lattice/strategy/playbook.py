"""Backward induction over a duel. Each Turn is a zero-sum game between the two declarations."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

import numpy as np

from chaselib.core.analysis.pauses import Paused
from chaselib.core.errors import InputError
from chaselib.lattice.actions import Declaration
from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.state.chase import Chase, Phase
from chaselib.lattice.strategy.duel import Situation, duel, lead_of, situation_of
from chaselib.lattice.strategy.games import Floats, equilibria
from chaselib.lattice.strategy.nodes import CAUGHT, ESCAPED, Layer, Worth, Worths
from chaselib.lattice.strategy.solution import Option, Solution, horizon, turns_left
from chaselib.lattice.strategy.turns import Turns

MAX_HEALTH = 120
MAX_STATES = 7_000_000

TIE_BREAK = 1e-7
"""What a capture counts against the quarry. It only settles choices that are equal on escape."""


class Playbook:
    """Best play from a chase. Run `work` to its end, then ask for any `solution`.

    That may be of the same chase from another position or with fewer Turns to go. With `keep`
    it may also be of any state that the duel reaches, at the cost of memory for every Turn.
    """

    def __init__(
        self,
        chase: Chase,
        turns: int,
        *,
        features: int | None = None,
        assist: Collection[str] = (),
        keep: bool = False,
    ) -> None:
        self.turns = horizon(chase, turns)
        self.duel = duel(chase, features)
        for lead in self.duel.vehicles:
            if lead.health > MAX_HEALTH:
                limit_text = f"The solver takes at most {MAX_HEALTH} Structural Health"
                raise InputError(f"{limit_text}, and {lead.name} has {lead.health}.")
        sides = [assist] if isinstance(assist, str) or not isinstance(assist, Iterable) else assist
        self._trees = Turns(self.duel, self.turns, {Side(side) for side in sides})
        self._keep = keep
        self._layers: dict[int, Layer] = {}

    def work(self) -> Iterator[Solution | None]:
        """Solve for 1 Turn, then 2, and so on, yielding each answer for the chase as it stands.

        In between, None is a pause.
        """
        depths = yield from self._explore()
        self._check_size(len(depths))
        time_up = np.zeros((2, *self._trees.chances.shape))
        if self.duel.settings.destination.strip() and self.turns == turns_left(self.duel):
            time_up[ESCAPED] = 1
        layer: Layer = dict.fromkeys(depths, time_up)
        for turns in range(1, self.turns + 1):
            if not self._keep:
                self._layers.clear()
            self._layers[turns] = layer
            yield self.solution(self.duel, turns)
            if turns < self.turns:
                later, layer = Worths(layer.items()), {}
                for now, depth in depths.items():
                    if depth <= self.turns - turns:
                        layer[now] = self._value(now, later)
                        yield None

    def from_each_position(self) -> dict[Position, Solution]:
        """Do the work, and answer for this Move Phase wherever on the Track it might start."""
        for _ in self.work():
            pass
        return {at: self.solution(replace(self.duel, position=at), self.turns) for at in TRACK}

    def solution(self, chase: Chase, turns: int) -> Solution:
        """Best play in a state of the duel, with `turns` to go."""
        now, wear = situation_of(chase), self._trees.chances.wear
        row, column = (wear[side].index(lead_of(chase, side)) for side in Side)
        outcomes = self._outcomes(now, Worths(self._layers[turns].items()))[..., row, column]
        rows, columns = (mix[:, 0] for mix in equilibria(_payoffs(outcomes[..., np.newaxis])))
        escaped, caught = np.einsum("i,j,ijk->k", rows, columns, outcomes).clip(0, 1)
        dilemma, escapes = self._trees.dilemma(now), outcomes[:, :, ESCAPED].clip(0, 1)
        return Solution(
            turns,
            float(escaped),
            float(caught),
            _options(dilemma.quarry, rows, escapes.min(axis=1)),
            _options(dilemma.pursuer, columns, escapes.max(axis=0)),
            tuple(map(tuple, escapes.tolist())) if dilemma.quarry else (),
        )

    def _explore(self) -> Paused[dict[Situation, int]]:
        """Every situation that can come up, with the fewest Turns that it takes."""
        starts = TRACK if self.duel.phase is Phase.MOVE else (self.duel.position,)
        newest = {situation_of(replace(self.duel, position=start)) for start in starts}
        depths = dict.fromkeys(newest, 0)
        for depth in range(1, self.turns + 1):
            for now in newest:
                self._trees.dilemma(now)
                yield
            newest = self._trees.reached - depths.keys()
            depths |= dict.fromkeys(newest, depth)
        return depths

    def _check_size(self, situations: int) -> None:
        rows, columns = self._trees.chances.shape
        layers = max(1, self.turns // 2) if self._keep else 1
        if situations * rows * columns * layers > MAX_STATES:
            raise InputError(
                "This chase has too many states to solve. Try fewer features or fewer Turns."
            )

    def _outcomes(self, now: Situation, later: Worths) -> Floats:
        """The worth of each pair of declarations."""
        trees = self._trees.dilemma(now).outcomes
        return np.array([[later[tree] for tree in row] for row in trees])

    def _value(self, now: Situation, later: Worths) -> Worth:
        outcomes = self._outcomes(now, later)
        if outcomes.shape[:2] == (1, 1):
            only: Worth = outcomes[0, 0]
            return only
        games = outcomes.reshape((*outcomes.shape[:3], -1))
        rows, columns = equilibria(_payoffs(games))
        value: Worth = np.einsum("ijn,ijkn->kn", rows[:, np.newaxis] * columns, games)
        return value.reshape(outcomes.shape[2:])


def _payoffs(games: Floats) -> Floats:
    return games[:, :, ESCAPED] - TIE_BREAK * games[:, :, CAUGHT]


def _options(
    declarations: tuple[Declaration, ...], shares: Floats, guarantees: Floats
) -> tuple[Option, ...]:
    return tuple(map(Option, declarations, shares.tolist(), guarantees.tolist()))
