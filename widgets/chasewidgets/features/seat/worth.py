"""What each of a few actions does to the team's chance, by playing the chase out after it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import ceil, sqrt
from typing import Any, Generic, TypeAlias

from chaselib.core.action import Offer
from chaselib.core.analysis.pauses import Paused
from chaselib.core.analysis.simulation import Estimate, dice_for, play_out
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm.secrecy import hidden_in
from chaselib.core.text.words import counted
from chasewidgets.features.what_if.sampling import Sampler
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import muted, row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel

CHASES = 200
ROUNDS = 10
_SURE = 1.96

Choosing: TypeAlias = tuple[State, str, Sequence[Offer[Any]]]
"""A public state, a person in it, and the offers that they are weighing."""


def as_action(game: Game[State, Any], state: State, person: str, choice: object) -> Any:
    """A lone declaration meets whatever the rules of thumb declare for the other side."""
    return game.declared(state, {person: choice}) if person in game.declarers(state) else choice


def trials(
    game: Game[State, Any], state: State, side: str, actions: Sequence[Any], numbers: Iterable[int]
) -> Paused[Counter[tuple[bool, ...]]]:
    """How often each pattern of wins came up. Every action meets the same dice."""
    found = Counter[tuple[bool, ...]]()
    for number in numbers:
        wins = []
        for action in actions:
            after = game.apply(state, action, dice_for(number, 1)).state
            run = yield from play_out(game, after, dice_for(number), ROUNDS)
            wins.append(run.verdict is not None and run.verdict.winner == side)
        found[tuple(wins)] += 1
    return found


class Worth(Generic[State]):
    """Call `follow` before each drawing. A figure is only ever about that state.

    Its simulation is a job of `panel`, under `name`, and `on_news` is called as figures come.
    """

    def __init__(
        self,
        panel: Panel,
        game: Game[State, Any],
        name: str,
        on_news: Callable[[], object] = lambda: None,
    ) -> None:
        self._game, self._on_news = game, on_news
        self._sampler = Sampler[Counter[tuple[bool, ...]]](panel, f"{name} worth")
        self._about: Choosing[State] | None = None

    def follow(self, about: Choosing[State] | None) -> None:
        if self._about != about:
            self._about = about
            self._sampler.clear()

    def remark(self, offer: Offer[Any]) -> Child:
        if not (self._sampler.done and self._about):
            return None
        (found,), chases = self._sampler.totals, self._sampler.done
        mine = self._about[2].index(offer)
        wins = Estimate(sum(n for won, n in found.items() if won[mine]), chases)
        figure = el("b", f"Your side wins {wins.share:.0%} ±{ceil(100 * wins.margin)}")
        if not mine:
            return el("span.detail", figure)
        better = sum(n for won, n in found.items() if won[mine] > won[0])
        worse = sum(n for won, n in found.items() if won[mine] < won[0])
        words = "too close to the first to call"
        if abs(better - worse) > _SURE * sqrt(better + worse):
            points = counted(round(100 * abs(better - worse) / chases), "point")
            words = f"about {points} {'better' if better > worse else 'worse'} than the first"
        return el("span.detail", figure, f", {words}")

    def view(self) -> Child:
        if not self._about or not self._about[2]:
            return None
        if hidden_in(self._about[0]):
            return muted("While stats are hidden, your team’s chance cannot be simulated.")
        if not self._sampler.goal:
            return row(button("What do these do to our chance?", self._start))
        return muted(
            f"Simulated, not exact: {self._sampler.done} of {CHASES} chases after each action, "
            f"for {counted(ROUNDS, self._game.round_name)} at most, with everyone on our tactics."
        )

    def _start(self) -> None:
        assert self._about
        game, (state, person, offers) = self._game, self._about
        side = next(each.side for each in game.people(state) if each.id == person)
        actions = [as_action(game, state, person, offer.action) for offer in offers]
        self._sampler.start([partial(trials, game, state, side, actions)], CHASES, self._on_news)
