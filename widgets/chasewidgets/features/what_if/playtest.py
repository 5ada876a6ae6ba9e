"""Playing a prepared chase in the background, and saying in a GM's words how it goes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Generic

from chaselib.core.analysis import difficulty, playtest
from chaselib.core.analysis.difficulty import Version
from chaselib.core.analysis.playtest import DIFFICULTIES, FOREGONE, Report
from chaselib.core.analysis.simulation import Estimate
from chaselib.core.errors import InputError
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm.beats import When, beats_of
from chasewidgets.features.what_if.findings import how_it_goes, points, progress, share_bar
from chasewidgets.features.what_if.sampling import Sampler
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import (
    callout,
    card,
    details,
    heading,
    muted,
    row,
    simulated_badge,
    stack,
)
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel

CHASES = 240
_WAYS = {"opposition": ("people", "vehicles"), "chase": ("chase",)}
"""Each proposal turns one kind of dial."""
_STALLS = 0.3


class Playtest(Generic[State]):
    """`view` takes the chase as it is prepared now. `apply` gets a proposal's words and chase."""

    def __init__(
        self, panel: Panel, game: Game[State, Any], apply: Callable[[str, State], object]
    ) -> None:
        self._panel, self._game, self._apply = panel, game, apply
        self._sampler = Sampler[Report](panel, "playtest")
        self._about: State | None = None
        self._forget()

    def view(self, state: State) -> Node:
        if state != self._about:
            self._about = state
            self._forget()
        start = row(button("Playtest it", partial(self._test, state), look="primary"))
        done = self.report.tally.chases
        return card(
            "Playtest",
            progress(self._sampler) or self._searching() or start,
            self._findings(state)
            if done
            else muted(f"Plays this chase {CHASES} times, beats and all."),
            done >= CHASES and self._asking(state),
            self._offers(),
        )

    def _forget(self) -> None:
        self._sampler.stop()
        self._stop_searching()
        self.report = Report()
        self.proposals: dict[str, Version[State]] = {}
        self._wanted = ""

    def _test(self, state: State) -> None:
        if self._game.verdict(state):
            raise InputError("This chase is over before it starts, so there is nothing to play.")
        self._forget()

        def keep() -> None:
            (self.report,) = self._sampler.totals
            if self._sampler.finished:
                self._panel.announce(self._verdict(state))

        self._sampler.start([partial(playtest.playtest, self._game, state)], CHASES, keep)

    def _propose(self, state: State, wanted: str) -> None:
        self._wanted, self.proposals = wanted, {}
        for lane, (way, kinds) in enumerate(_WAYS.items()):
            if dials := [each for each in self._game.dials if each.of in kinds]:
                asked = self._game, state, DIFFICULTIES[wanted], dials
                take = partial(self._receive, state, way)
                spare = 0 < lane < self._panel.cores
                self._panel.start_job(way, difficulty.search, *asked, on_value=take, spare=spare)

    def _receive(self, state: State, way: str, version: Version[State]) -> None:
        if version.settled and version.state != state:
            self.proposals[way] = version

    def _searching(self) -> Child:
        return any(map(self._panel.is_running, _WAYS)) and row(
            button("Stop", self._stop_searching), "Trying changes…"
        )

    def _stop_searching(self) -> None:
        for way in _WAYS:
            self._panel.cancel_job(way)

    def _take(self, version: Version[State]) -> None:
        self._apply(version.words, version.state)
        self._forget()
        self._about, self.report = version.state, version.report

    def _wins(self, state: State, report: Report) -> Estimate:
        return report.tally.won_by(playtest.players_side(self._game, state))

    def _verdict(self, state: State) -> str:
        wins, tally = self._wins(state, self.report), self.report.tally
        who = (
            "The players"
            if any(p.player for p in self._game.people(state))
            else "The quarry’s crew"
        )
        name = f"{playtest.difficulty(wins.share)}." if wins.chases >= CHASES else "So far:"
        return (
            f"{name} {who} win {wins.share:.0%} of the time, give or "
            f"take {points(wins.margin)} points. "
            f"It lasts about {tally.mean_rounds:.0f} {self._game.round_name}s."
        )

    def _warning(self, state: State) -> Child:
        wins, open_ended = self._wins(state, self.report), self.report.tally.undecided
        words = ""
        if wins.share >= FOREGONE:
            words = "This is a walkover: the players hardly ever lose."
        elif wins.share <= 1 - FOREGONE:
            words = "This is all but hopeless: the players hardly ever win."
        elif open_ended.share >= _STALLS:
            words = f"It often stalls: {open_ended.share:.0%} of chases end with no winner."
        return words and wins.chases >= CHASES and callout(words, tone="warn")

    def _findings(self, state: State) -> Child:
        game, report = self._game, self.report
        risks = {"The players lose a vehicle": report.lost_vehicle}
        if any(each.down is not None for each in game.people(state)):
            risks["A character goes down"] = report.lost_character
        beats = (
            muted(f"{beat.name} waits for your tap, so it was left out.")
            if beat.when is When.TAP
            else share_bar(beat.name, report.share(report.beats[place]))
            for place, beat in enumerate(beats_of(state))
        )
        method = (
            f"{report.tally.chases} chases, of {playtest.ROUNDS} {game.round_name}s at most. "
            "Both sides follow our tactics, so it assumes that your players play well."
        )
        return stack(
            el("p.verdict", el("b", self._verdict(state))),
            self._warning(state),
            el(
                "div.prospects",
                (share_bar(words, report.share(hits)) for words, hits in risks.items()),
            ),
            bool(beats_of(state))
            and (heading("How often each beat comes up"), el("div.prospects", beats)),
            row(simulated_badge()),
            details("How this was played", el("p", method), muted(game.tactics)),
        )

    def _asking(self, state: State) -> Child:
        choices = (
            button(
                f"{name}, {share:.0%}",
                partial(self._propose, state, name),
                pressed=name == self._wanted,
            )
            for name, share in DIFFICULTIES.items()
        )
        return heading("Ask for another difficulty"), el("div.tabs", choices)

    def _offers(self) -> Iterator[Node]:
        for version in self.proposals.values():
            effect = how_it_goes(self._game, version, DIFFICULTIES[self._wanted])
            take = button("Apply", partial(self._take, version), name=f"Apply: {version.words}")
            yield el("div.offer", row(el("b", version.words), take), el("span.detail", effect))
        if self._wanted and not (self.proposals or self._searching()):
            yield muted("No change was found that comes any nearer.")
