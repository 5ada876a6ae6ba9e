"""A Strike Runner hunts a Ghost, with and without the means to see it."""

from __future__ import annotations

from chaselib.lattice import actions as act
from chaselib.lattice.odds.forecast import step_odds
from chaselib.lattice.rules.monitoring import monitoring_check
from chaselib.lattice.rules.summary import stakes
from chaselib.lattice.samples.staging import YOU, YOURS, hunt
from chaselib.lattice.state.chase import Chase
from chasewidgets.lattice.board.road import chase_road
from chasewidgets.lattice.toys.drill import Drill
from chasewidgets.lattice.toys.own import seated
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Number, Toggle
from chasewidgets.ui.layout import callout, fields, muted, percent, row, stat
from chasewidgets.ui.markup import Child


class GhostHunt(Drill):
    name = "ghost-hunt"

    def __init__(self) -> None:
        self.technical = Number("Their Technical", 2, 0, 6, on_change=self.restart)
        self.piercing = Toggle("They have Network Presence", on_change=self.restart)
        self.jammed = Toggle("Your Network Warfare has landed", on_change=self.restart)
        self.seer = Toggle("You carry a seer who can Nudge", on_change=self.restart)
        super().__init__()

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
            callout(chase.ending.reason, tone="good")
            if chase.ending
            else muted(" ".join(stakes(chase))),
            self.session.prompt() or row(roll, button("Start again", self.restart)),
            self.session.latest(),
            fields(self.technical, self.piercing, self.jammed, self.seer),
            self.own,
        )

    def scene(self) -> Chase:
        chase = hunt(
            self.technical.value,
            piercing=self.piercing.value,
            jammed=self.jammed.value,
            seer=self.seer.value,
        )
        return seated(self.own, chase, f"{YOURS}.{YOU.id}")

    def _turn(self) -> None:
        self.act("Roll a Turn", act.MovePhase(), act.EndTurn())
