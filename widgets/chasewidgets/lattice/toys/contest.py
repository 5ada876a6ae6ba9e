"""The Pilot contest: roll a Move Phase, watch the Track, and tally a great many."""

from collections import Counter
from dataclasses import replace
from typing import Any

from chaselib.core.dice import RandomDice, Request, Roll
from chaselib.core.text.words import counted
from chaselib.lattice import Chase, apply
from chaselib.lattice.actions import EndTurn, MovePhase
from chaselib.lattice.data.track import Position, Side, margin_steps
from chaselib.lattice.game import GAME
from chaselib.lattice.rules.dice import FACES, Pool
from chaselib.lattice.rules.pools import move_pool
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.lattice.board.road import chase_road
from chasewidgets.lattice.builder.menus import GaragePanel
from chasewidgets.ui.art.tray import dice, result, unrolled
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Field
from chasewidgets.ui.layout import columns, heading, muted, percent, row, table
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.widget.show import Widget, show

_START = Position.FAR
_BATCH = 1000
_SHIFTS = {
    -2: "Pursuer, 2 steps",
    -1: "Pursuer, 1 step",
    0: "A tie",
    1: "Quarry, 1 step",
    2: "Quarry, 2 steps",
}


class PilotContest(GaragePanel):
    name = "pilot-contest"
    kept = ("position",)

    def __init__(self, compact: bool = False) -> None:
        super().__init__()
        self._compact = compact
        self._dice = RandomDice()
        self.entrants = self.rivals(self._recast)
        self._rules = GroupRules(self, GAME, self._recast)
        self._restart()

    @property
    def position(self) -> str:
        """Where the next roll starts from."""
        return (_START if self.chase.ending else self.chase.position).value

    @position.setter
    def position(self, position: str) -> None:
        self.chase = replace(self._staged(), position=Position(position))

    def inputs(self) -> dict[str, Field[Any]]:
        return {**self.entrants[0].inputs(), **self.entrants[1].inputs()}

    def result(self) -> Chase:
        return self.chase

    def view(self) -> Child:
        roll = button("Roll", self._roll, look="primary")
        verdict = el("p.lattice-verdict", self._verdict)
        hands = el("div.lattice-hands", map(self._hand, (Side.PURSUER, Side.QUARRY)))
        if self._compact:
            press = el("div.lattice-press", roll, verdict)
            return (
                chase_road(self.chase),
                hands,
                press,
                muted(self._wild(), " ", self._whose()),
                self._rules,
            )
        more = (
            button("Roll a thousand", self._roll_batch),
            button("Start again", self._restart, look="quiet"),
        )
        return (
            chase_road(self.chase),
            hands,
            verdict,
            row(roll, more),
            muted(self._wild()),
            self._tally_view() if self.tally else None,
            columns(reversed(self.entrants)),
            muted(
                self._whose() or "The drivers are our samples.",
                " This is the Pilot roll alone, with no crew.",
            ),
            self._rules,
        )

    def _whose(self) -> str:
        return " ".join(
            f"{each.own.name}, from your party, is driving the {each.side}."
            for each in self.entrants
            if each.own
        )

    def _restart(self) -> None:
        self.chase = self._staged()
        self._recast()

    def _recast(self) -> None:
        """Other drivers take up the Track where it is, as storage may hand them over late."""
        self.position = self.position
        self.tally: Counter[int] = Counter()
        self._rolls: dict[Side, Roll] = {}
        quarry, pursuer = map(self._successes, Side)
        whose = "" if quarry == pursuer else f" for the quarry, and each {pursuer} for the pursuer"
        self._verdict = f"Each {quarry} is a success{whose}. Roll more of them to gain ground."

    def _successes(self, side: Side) -> str:
        hits = [str(face) for face in FACES if face >= self._pool(side).hits_on]
        return " or ".join(filter(None, (", ".join(hits[:-1]), *hits[-1:]))) or "Wild 6"

    def _wild(self) -> str:
        settings = self.chase.settings
        six = counted(settings.wild_six, "success", "successes")
        one = f"its 1 takes {settings.wild_one} away"
        return f"The round die is the Wild Die. Its 6 counts as {six}, and {one}."

    def _staged(self) -> Chase:
        effects = tuple(effect for entrant in self.entrants for effect in entrant.effects())
        cars = tuple(entrant.car() for entrant in self.entrants)
        return self._rules.over(Chase(cars, _START, effects=effects))

    def _pool(self, side: Side) -> Pool:
        vehicle = self.chase.vehicle(side)
        return move_pool(self.chase, vehicle.crew[0], vehicle)

    def _roll(self) -> None:
        before = self._staged() if self.chase.ending else self.chase
        moved = apply(before, MovePhase(), self._dice)
        quarry, pursuer = (roll for event in moved.events for roll in event.rolls)
        self.chase = moved.state
        if not self.chase.ending:
            self.chase = apply(self.chase, EndTurn(), self._dice).state
        self._rolls = {Side.QUARRY: quarry, Side.PURSUER: pursuer}
        margin = quarry.result - pursuer.result
        self.tally[margin_steps(margin, self.chase.settings)] += 1
        self._verdict = self._told(margin, before.position)
        self.announce(self._verdict)

    def _told(self, margin: int, start: Position) -> str:
        end = self.chase.position
        winner = self.chase.vehicle(Side.QUARRY if margin > 0 else Side.PURSUER)
        twins = len({vehicle.name for vehicle in self.chase.vehicles}) == 1
        name = f"The {winner.side}" if twins else winner.name
        won = f"{name} wins by {abs(margin)}" if margin else "A tie"
        if self.chase.ending:
            return f"{won}, and the quarry escapes! Roll to start again from {_START.label}."
        if end is start:
            return f"{won}. The gap holds at {end.label}."
        steps = counted(abs(end.gap - start.gap), "step")
        return f"{won}: {steps}, from {start.label} to {end.label}."

    def _roll_batch(self) -> None:
        quarry, pursuer = (Request("", "", self._pool(side).dice) for side in Side)
        roll = self._dice.roll
        self.tally.update(
            margin_steps(roll(quarry).result - roll(pursuer).result, self.chase.settings)
            for _ in range(_BATCH)
        )
        self.announce(self._closeness())

    def _hand(self, side: Side) -> Node:
        pool, roll = self._pool(side), self._rolls.get(side)
        return el(
            "div.lattice-hand",
            el("b", result(roll) if roll else f"{pool.size} dice"),
            dice(roll) if roll else unrolled(pool.size),
            None if self._compact else el("span.terms", str(pool)),
            role="group",
            aria_label=f"{side.label} dice",
        )

    def _shares(self) -> dict[int, tuple[float, float]]:
        """For each shift, its share of the tally and its exact chance."""
        exact, total = (
            self._pool(Side.QUARRY).against(self._pool(Side.PURSUER), self.chase.settings),
            self.tally.total(),
        )
        return {steps: (self.tally[steps] / total, float(exact[steps])) for steps in _SHIFTS}

    def _closeness(self) -> str:
        gap = max(abs(rolled - exact) for rolled, exact in self._shares().values())
        rolls = f"{self.tally.total():,} roll{'' if self.tally.total() == 1 else 's'}"
        return f"After {rolls}, the tally is within {gap * 100:.1f} points of the exact odds."

    def _tally_view(self) -> Node:
        shares = self._shares()
        scale = 1.1 * max(max(pair) for pair in shares.values())

        def line(steps: int, rolled: float, exact: float) -> list[Child]:
            bar = el("span", style=f"width:{rolled / scale:.1%}")
            gauge = el("span.lattice-gauge", bar, el("i", style=f"left:{exact / scale:.1%}"))
            return [_SHIFTS[steps], gauge, percent(rolled), percent(exact)]

        lines = (line(steps, *pair) for steps, pair in shares.items())
        return el(
            "div.lattice-tally",
            heading("Your dice against the odds"),
            table(("Who gains", "Tally", "Rolled", "Exact"), lines),
            muted(self._closeness(), " Each notch marks an exact chance."),
        )


def pilot_contest(*, compact: bool = False, **inputs: object) -> Widget:
    """Roll Move Phases between two drivers. `compact` keeps just the road, the dice and "Roll"."""
    return show(PilotContest, inputs, compact=compact)
