"""What each of a few actions does to the team's chance, by playing the chase out after it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeAlias

from chaselib.core.action import Offer
from chaselib.core.analysis.comparison import gain
from chaselib.core.analysis.simulation import Tally
from chaselib.core.analysis.weighing import ROUNDS, after
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm.choices import side_of
from chaselib.core.gm.secrecy import hidden_in
from chaselib.core.text.words import counted
from chasewidgets.features.what_if.findings import gain_words, points
from chasewidgets.features.what_if.sampling import Sampler
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import muted, row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel

CHASES = 200

Choosing: TypeAlias = tuple[State, str, Sequence[Offer[Any]]]
"""A public state, a person in it, and the offers that they are weighing."""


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
        self._sampler = Sampler[Tally](panel, f"{name} worth")
        self._about: Choosing[State] | None = None

    def follow(self, about: Choosing[State] | None) -> None:
        if self._about != about:
            self._about = about
            self._sampler.clear()

    def remark(self, offer: Offer[Any]) -> Child:
        if not (self._sampler.done and self._about):
            return None
        state, person, offers = self._about
        side, totals = side_of(self._game, state, person), self._sampler.totals
        mine = totals[offers.index(offer)]
        wins = mine.won_by(side)
        figure = el("b", f"Your side wins {wins.share:.0%} ±{points(wins.margin)}")
        if mine is totals[0] or not self._sampler.finished:
            return el("span.detail", figure)
        words = gain_words(gain(totals[0], mine, side))
        return el("span.detail", figure, f". Compared with the first, this {words}.")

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
        plays = [partial(after, game, state, person, offer.action) for offer in offers]
        self._sampler.start(plays, CHASES, self._on_news)
