"""Playing a prepared chase in the background, and saying in a GM's words how it goes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Generic

from chaselib.core.analysis import playtest
from chaselib.core.analysis.playtest import DIFFICULTIES, FOREGONE, Change, Report
from chaselib.core.analysis.simulation import Estimate
from chaselib.core.errors import InputError
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm.beats import When, beats_of
from chasewidgets.features.what_if.findings import points, progress, share_bar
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
SCREENING = 40
_PROPOSALS = 3
_FIRST_NOTCHES = 2
_MOST_NOTCHES = 5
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
            progress(self._sampler, self._stage) or start,
            self._findings(state)
            if done
            else muted(f"Plays this chase {CHASES} times, beats and all."),
            done == CHASES and self._asking(state),
            self._offers(state),
        )

    def _forget(self) -> None:
        self._sampler.stop()
        self.report = Report()
        self.proposals: list[tuple[Change[State], Report]] = []
        self._wanted = self._stage = ""

    def _run(
        self, stage: str, states: Sequence[State], chases: int, grown: Callable[[], object]
    ) -> None:
        self._stage = stage
        plays = [partial(playtest.playtest, self._game, state) for state in states]
        self._sampler.start(plays, chases, grown)

    def _test(self, state: State) -> None:
        if self._game.verdict(state):
            raise InputError("This chase is over before it starts, so there is nothing to play.")
        self._forget()

        def keep() -> None:
            (self.report,) = self._sampler.totals
            if self._sampler.finished:
                self._panel.announce(self._verdict(state))

        self._run("Playing", [state], CHASES, keep)

    def _propose(self, state: State, wanted: str) -> None:
        """Try every dial on a few chases, turn the best as far as it takes, and measure those."""
        self._wanted, self.proposals = wanted, []
        now = self._wins(state, self.report).share
        gap = DIFFICULTIES[wanted] - now
        tried = playtest.changes(self._game, state, _FIRST_NOTCHES * (1 if gap < 0 else -1))

        def choose() -> None:
            if not self._sampler.finished:
                return
            base, *shares = (self._wins(state, report).share for report in self._sampler.totals)
            helps = [
                ((share - base) / (gap or 1), change)
                for share, change in zip(shares, tried, strict=True)
            ]
            chosen: dict[str, Change[State]] = {}
            for part, change in sorted(helps, key=lambda pair: -pair[0]):
                far = round(_FIRST_NOTCHES / max(part, _FIRST_NOTCHES / _MOST_NOTCHES)) or 1
                far *= 1 if change.notches > 0 else -1
                chosen.setdefault(
                    change.dial.name, playtest.turned(self._game, state, change.dial, far) or change
                )
            self._measure(list(chosen.values())[:_PROPOSALS])

        if not tried:
            raise InputError("There is no opposition here to make stronger or weaker.")
        states = [state, *(change.state for change in tried)]
        self._run("Trying changes", states, SCREENING, choose)

    def _measure(self, chosen: list[Change[State]]) -> None:
        def keep() -> None:
            if self._sampler.finished:
                self.proposals = list(zip(chosen, self._sampler.totals, strict=True))

        self._run("Measuring them", [change.state for change in chosen], CHASES, keep)

    def _take(self, change: Change[State], report: Report) -> None:
        self._apply(change.words, change.state)
        self._forget()
        self._about, self.report = change.state, report

    def _wins(self, state: State, report: Report) -> Estimate:
        return report.tally.won_by(playtest.players_side(self._game, state))

    def _verdict(self, state: State) -> str:
        wins, tally = self._wins(state, self.report), self.report.tally
        who = (
            "The players"
            if any(p.player for p in self._game.people(state))
            else "The quarry’s crew"
        )
        name = f"{playtest.difficulty(wins.share)}." if wins.chases == CHASES else "So far:"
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
        return words and wins.chases == CHASES and callout(words, tone="warn")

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
            "Clever players will do better than our tactics, which both sides follow."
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

    def _offers(self, state: State) -> Iterator[Node]:
        before = self._wins(state, self.report)
        for change, report in self.proposals:
            after = self._wins(state, report)
            effect = (
                f"Wins go from {before.share:.0%} to {after.share:.0%}, give or take "
                f"{points(after.margin)}: {playtest.difficulty(after.share).lower()}."
            )
            take = button(
                "Apply", partial(self._take, change, report), name=f"Apply: {change.words}"
            )
            yield el("div.offer", row(el("b", change.words), take), el("span.detail", effect))
