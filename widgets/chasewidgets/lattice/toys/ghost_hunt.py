"""A Strike Runner hunts a Ghost, with and without the means to see it."""

from __future__ import annotations

from chaselib.core.dice import DiceSource
from chaselib.core.history import History
from chaselib.core.play import Outcome
from chaselib.lattice import actions as act
from chaselib.lattice import apply
from chaselib.lattice.odds.forecast import step_odds
from chaselib.lattice.rules.monitoring import monitoring_check
from chaselib.lattice.rules.summary import stakes
from chaselib.lattice.samples.staging import YOU, YOURS, hunt
from chaselib.lattice.state.chase import Chase
from chasewidgets.hosts.widget import Widget, show
from chasewidgets.lattice.board.road import chase_road
from chasewidgets.lattice.kit import NOTES
from chasewidgets.lattice.toys.own import OwnCharacter, driving
from chasewidgets.parts.controls import button
from chasewidgets.parts.fields import Number, Toggle
from chasewidgets.parts.layout import callout, fields, muted, percent, row, stat
from chasewidgets.parts.markup import Child
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.session import Session


def _whole_turn(
    chase: Chase, action: act.Action, dice: DiceSource, /, *, override: bool = False
) -> Outcome[Chase]:
    """Nobody here acts after the Move Phase, so the Turn ends with it."""
    moved = apply(chase, action, dice, override=override)
    if moved.state.ending:
        return moved
    ended = apply(moved.state, act.EndTurn(), dice)
    return Outcome(ended.state, moved.events + ended.events)


class GhostHunt(Panel):
    name = "ghost-hunt"
    game = "lattice"

    def __init__(self) -> None:
        super().__init__()
        self.technical = Number("Their Technical", 2, 0, 6, on_change=self._restart)
        self.piercing = Toggle("They have Network Presence", on_change=self._restart)
        self.jammed = Toggle("Your Network Warfare has landed", on_change=self._restart)
        self.seer = Toggle("You carry a seer who can Nudge", on_change=self._restart)
        self.own = OwnCharacter(self, driving, self._restart)
        self.session: Session[Chase, act.Action] = Session(self, _whole_turn, NOTES, self._start())

    def view(self) -> Child:
        chase, check = self.session.state, monitoring_check(self.session.state)
        wins = "that you win a Move Phase" + (", before any Nudge" if self.seer.value else "")
        odds = row(
            stat(percent(1 - check[1].chance if check else 0), "that they lose your signal"),
            stat(percent(step_odds(chase).at_least(1)), wins),
        )
        roll = button("Roll a Turn", self._turn, look="primary", disabled=chase.ending is not None)
        return (
            chase_road(chase),
            odds,
            callout(chase.ending.reason, tone="good") if chase.ending else muted(self._stake()),
            self.session.prompt() or row(roll, button("Start again", self._restart)),
            self.session.latest(),
            fields(self.technical, self.piercing, self.jammed, self.seer),
            self.own,
        )

    def _stake(self) -> str:
        return next(line for line in stakes(self.session.state) if "escapes" in line)

    def _start(self) -> Chase:
        chase = hunt(
            self.technical.value,
            piercing=self.piercing.value,
            jammed=self.jammed.value,
            seer=self.seer.value,
        )
        return self.own.seated(chase, f"{YOURS}.{YOU.id}")

    def _restart(self) -> None:
        self.session.load(History(self._start()))

    def _turn(self) -> None:
        self.session.act("Roll a Turn", act.MovePhase())


def ghost_hunt() -> Widget:
    """Run from a Strike Runner in a Ghost, with or without the monitoring check."""
    return show(GhostHunt)
