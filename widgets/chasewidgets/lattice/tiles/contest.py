"""The Move Phase: who is favored, and where the Track goes."""

from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.core.errors import InputError
from chaselib.core.text.tables import percent
from chaselib.lattice import actions as act
from chaselib.lattice import places
from chaselib.lattice.data.conditions import Condition, from_health, health_marks
from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.odds.forecast import move_prospects
from chaselib.lattice.rules.dice import Edge, Pool
from chaselib.lattice.rules.move import lead_pool, stalled
from chaselib.lattice.rules.pools import move_pool
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.effects import Effect, Kind
from chaselib.lattice.state.vehicles import Vehicle
from chasewidgets.book.log import spoken
from chasewidgets.features.screen.pad import Pad
from chasewidgets.features.screen.tile import Tile, lead, per_side
from chasewidgets.ui.art.tray import dice
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field, Number
from chasewidgets.ui.layout import row, rule_link
from chasewidgets.ui.markup import Child, Node, el

_MOST_SCORE = 12
_MOST_TAPPED = 9
_EDGES = {Kind.MOVE_ADVANTAGE: "Advantage", Kind.MOVE_DISADVANTAGE: "Disadvantage"}
_CHIPS = {
    Condition.TIRE_BLOWN: "Tire",
    Condition.ENGINE_HIT: "Engine",
    Condition.FRAME_COMPROMISED: "Frame",
    Condition.SYSTEMS_FAILURE: "Systems",
}
_UNEVEN = 0.005


def track_tabs(pad: Pad[Chase], label: str) -> Choice[Position]:
    return pad.bound(
        Choice[Position](label, TRACK, look="tabs"),
        lambda: pad.state.position,
        lambda position: pad.pencil("Position", replace(pad.state, position=position)),
    )


def pool_words(pool: Pool) -> str:
    return f"{pool.size}D" + ("" if pool.edge is Edge.NONE else f" with {pool.edge.label}")


class Contest(Tile):
    key, title, tab = "contest", "The contest", "Contest"

    def __init__(self, pad: Pad[Chase]) -> None:
        self._pad, self.position = pad, track_tabs(pad, "Position")
        self.pools = {
            side: pad.bound(
                Number(f"{side.label} pool", 1, 1, 2 * _MOST_SCORE),
                partial(self._sound_pool, side),
                partial(self._set_pool, side),
            )
            for side in Side
        }
        self.results = {
            side: Choice[int | None](
                f"{side.label} rolled", {"": None}, look="tabs", on_change=self._tapped
            )
            for side in Side
        }

    def inputs(self) -> dict[str, Field[Any]]:
        return {"position": self.position, **{str(side): self.pools[side] for side in Side}}

    def answer(self) -> Child:
        state = self._pad.state
        pools = [lead_pool(state, side) for side in Side]
        if pools[0] is None or pools[1] is None:
            why = next(filter(None, (stalled(state, side) for side in Side)))
            return lead(f"There is no contest. {why} ", rule_link(places.DILEMMA))
        told = self._pad.latest(self, skip=("order", "turn", "lapse"))
        rolls = [roll for event in told for roll in event.rolls][-2:]
        news = spoken(event for event in told if not event.kind and event.rule != places.TURN)
        ending = el("b", " ", state.ending.reason) if state.ending else None
        return (
            lead(self._favorite(pools[0], pools[1]), " ", rule_link(places.PILOT_ROLL)),
            self._curve(),
            el(
                "p.callout.accent.standing-now",
                news or f"The Track is at {state.position.label}.",
                ending,
            ),
            el("div.thrown", per_side(*(dice(roll) for roll in rolls if roll.faces))),
        )

    def controls(self) -> Child:
        can_roll = all(lead_pool(self._pad.state, side) for side in Side)
        roll = button("Roll the contest", self._roll, look="primary", shortcut="m")
        return (
            self.position,
            can_roll and per_side(*map(self._result_tabs, Side)),
            can_roll and row(roll, el("span.detail", "or tap both results.")),
            per_side(*((self.pools[side], self._chips(side)) for side in Side)),
        )

    def _favorite(self, quarry: Pool, pursuer: Pool) -> Child:
        steps = quarry.against(pursuer, self._pad.state.settings)
        ahead, behind = steps.at_least(1), steps.chance(lambda n: n < 0)
        shares = {"the quarry": ahead, "the pursuer": behind}
        first, second = sorted(shares, key=shares.__getitem__, reverse=True)
        verdict = (
            "It is even" if abs(ahead - behind) < _UNEVEN else f"{first.capitalize()} is favored"
        )
        return (
            el("b", f"{verdict}."),
            f" At {pool_words(quarry)} against {pool_words(pursuer)}, {first} wins "
            f"{percent(shares[first], 0)} of rolls and {second} {percent(shares[second], 0)}. "
            f"The other {percent(1 - ahead - behind, 0)} are ties.",
        )

    def _curve(self) -> Node:
        prospects = move_prospects(self._pad.state)
        top = max(chance for _, chance in prospects)
        bars = (
            el(
                "div",
                percent(chance, 0),
                el("i", style=f"height:{2.4 * chance / top:.2f}rem"),
                el("span", text),
            )
            for text, chance in prospects
        )
        return el("div.curve", bars, role="group", aria_label="Where the next roll leads")

    def _result_tabs(self, side: Side) -> Node:
        pool, tabs = lead_pool(self._pad.state, side), self.results[side]
        most = min(_MOST_TAPPED, pool.dice.results()[-1] if pool else 0)
        tabs.options = {str(n): n for n in range(most + 1)}
        if tabs.value not in tabs.options.values():
            tabs.value = None
        return el("div.counts", tabs)

    def _tapped(self) -> None:
        quarry, pursuer = (self.results[side].value for side in Side)
        if quarry is not None and pursuer is not None:
            # Where Disadvantage means rolling twice, what is tapped is the result that stands.
            pools = (lead_pool(self._pad.state, side) for side in Side)
            given = zip((quarry, pursuer), pools, strict=True)
            self._roll([n for n, pool in given for _ in range(2 if pool and pool.twice else 1)])

    def _roll(self, results: list[int] | None = None) -> None:
        for tabs in self.results.values():
            tabs.value = None
        self._pad.act(self, "Move Phase", act.MovePhase(), act.EndTurn(), answers=results or ())

    def _sound_pool(self, side: Side) -> int:
        """The pool before any Vehicle Condition."""
        old: Vehicle = self._pad.vehicle(side)
        full = old.build.model.health
        sound = replace(old, health=full, tires_blown=0, engine_hit=False, frame_bent=False)
        return move_pool(self._pad.state, self._pad.driver(side), sound).size

    def _set_pool(self, side: Side, size: int) -> None:
        """Pilot takes up the change as far as it can, then Speed, then the Speed Rating."""
        driver, build = self._pad.driver(side), self._pad.vehicle(side).build
        own = driver.speed + driver.pilot_dice + size - self._sound_pool(side)
        if own > 2 * _MOST_SCORE:
            raise InputError(f"This driver and vehicle cannot make a pool of {size}D.")
        pilot = max(0, min(_MOST_SCORE, own - driver.speed))
        rating = max(0, build.model.speed_rating + min(0, own - 1))
        slower = replace(build, model=replace(build.model, speed_rating=rating))
        self._pad.set(side, "Pool", {"pilot": pilot, "speed": max(1, own - pilot)}, build=slower)

    def _chips(self, side: Side) -> Node:
        state, vehicle = self._pad.state, self._pad.vehicle(side)
        held = vehicle.conditions(state.settings)
        conditions = (
            button(
                word,
                partial(self._toggle, side, each, each not in held),
                pressed=each in held,
                name=f"{side.label}: {each.label}",
            )
            for each, word in _CHIPS.items()
        )
        edges = (
            button(
                word,
                partial(self._toggle_edge, vehicle, kind),
                pressed=bool(state.sources(kind, vehicle)),
                name=f"{side.label}: {word}",
            )
            for kind, word in _EDGES.items()
        )
        return el("div.chips", conditions, edges)

    def _toggle(self, side: Side, condition: Condition, on: bool) -> None:
        """A condition that follows from Structural Health moves that to just past its mark."""
        vehicle, settings = self._pad.vehicle(side), self._pad.state.settings
        full = vehicle.build.model.health
        half, quarter = health_marks(full, settings)
        is_worn = condition in from_health(vehicle.health, full, settings)
        changes: dict[Condition, dict[str, Any]] = {
            Condition.TIRE_BLOWN: {"tires_blown": int(on)},
            Condition.ENGINE_HIT: {"engine_hit": on},
            Condition.FRAME_COMPROMISED: {"frame_bent": on}
            | ({"health": half + 1} if is_worn else {}),
            Condition.SYSTEMS_FAILURE: {"health": quarter + (not on)},
        }
        self._pad.set(side, condition.label, **changes[condition])

    def _toggle_edge(self, vehicle: Vehicle, kind: Kind) -> None:
        state = self._pad.state
        others = tuple(e for e in state.effects if not (e.kind is kind and e.touches(vehicle)))
        added = (
            (Effect(kind, "the GM", None, vehicle=vehicle.id),) if others == state.effects else ()
        )
        self._pad.pencil(_EDGES[kind], replace(state, effects=(*others, *added)))
