"""What the solver finds, as the strategy chapter tells it. Each study solves its own chases."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from chaselib.lattice.data.builds import GHOST, HEAVY, STANDARD, STRIKE_RUNNER, Model
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.rules.pools import move_pool
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Vehicle, new_vehicle
from chaselib.lattice.strategy.duel import driver_of
from chaselib.lattice.strategy.solution import Option, Solution
from chasewidgets.lattice.strategy import pacing
from chasewidgets.lattice.strategy.gunfire import gunfire_effects
from chasewidgets.lattice.strategy.switches import DRIVING_SWITCHES, departures
from chasewidgets.lattice.strategy.wording import (
    SHORT_NAMES,
    chance,
    mix_words,
    name_of,
    payoff_table,
    played,
    within,
)
from chasewidgets.ui.layout import columns, muted, table
from chasewidgets.ui.markup import Child, Node, el

TURNS = 8
RIVAL_POOL = 7
POOLS = (5, 7, 9, 11)

Solved: TypeAlias = dict[Position, Solution]
Study: TypeAlias = Callable[[], Iterator[float | Node]]
"""Yields the share of its work that is done, and at last what it found."""


def _car(side: Side, pool: int, model: Model = STANDARD) -> Vehicle:
    """A vehicle with this Move Phase pool, whose driver has about as much Pilot as Speed."""
    pilot = (pool - model.speed_rating) // 2
    driver = Person("driver", "Driver", speed=pool - model.speed_rating - pilot, pilot=pilot)
    return new_vehicle(side, model, side, (driver,))


def _pools(quarry: int, pursuer: int) -> Chase:
    return Chase((_car(Side.QUARRY, quarry), _car(Side.PURSUER, pursuer)))


def _solved(chases: Sequence[Chase]) -> Generator[float, None, dict[Chase, Solved]]:
    from chaselib.lattice.strategy.playbook import Playbook  # It needs numpy.

    found: dict[Chase, Solved] = {}
    distinct = dict.fromkeys(chases)
    for chase in distinct:
        found[chase] = Playbook(chase, TURNS, features=1).from_each_position()
        yield len(found) / len(distinct)
    return found


def dilemma() -> Iterator[float | Node]:
    quarry, pursuer, start = 9, 9, Position.DISTANT
    chase = _pools(quarry, pursuer)
    solution = (yield from _solved([chase]))[chase][start]
    safest = max(solution.quarry, key=lambda option: option.guarantee)
    yield el(
        "div.prose",
        el(
            "p",
            f"Take two Standard vehicles at {start.label}, with one feature in reach. The quarry "
            f"has {quarry}D in the Move Phase, and the pursuer has {pursuer}D.",
        ),
        payoff_table(solution),
        el(
            "p",
            f"If the pursuer can read you, your safest choice is {name_of(safest.declaration)}, "
            f"which guarantees {chance(safest.guarantee, 1)}. Best play is ",
            el("b", mix_words(solution.quarry)),
            f", and gets {chance(solution.escaped, 1)}. The pursuer's answer is ",
            el("b", mix_words(solution.pursuer)),
            ".",
        ),
    )


def best_choices() -> Iterator[float | Node]:
    chases = {
        Side.QUARRY: [_pools(pool, RIVAL_POOL) for pool in POOLS],
        Side.PURSUER: [_pools(RIVAL_POOL, pool) for pool in POOLS],
    }
    solved = yield from _solved([chase for side in Side for chase in chases[side]])
    maps = {
        side: [[solved[chase][at].options(side) for at in TRACK] for chase in chases[side]]
        for side in Side
    }
    yield el(
        "div.prose",
        columns(_map(side, maps[side]) for side in Side),
        muted(
            f"Two Standard vehicles, one feature each and {TURNS} Turns to go. Each row is that "
            f"side's Move Phase pool, against a rival with {RIVAL_POOL}D. A split square is a mix."
        ),
        el("p", " ".join(_map_words(side, maps[side]) for side in Side)),
    )


def _map(side: Side, rows: list[list[tuple[Option, ...]]]) -> Node:
    cells = ([f"{pool}D", *map(_cell, row)] for pool, row in zip(POOLS, rows, strict=True))
    header = ["Pool", *(position.label for position in TRACK)]
    return el("div.lattice-map", table(header, cells, caption=f"The {side}'s best choice"))


def _cell(options: tuple[Option, ...]) -> Child:
    mix, parts = played(options), []
    for option in mix:
        maneuver = option.declaration.maneuver
        shade = f"series-{list(Maneuver).index(maneuver) % 5 + 1}" if maneuver else "line"
        share = len(mix) > 1 and f" {chance(option.share)}"
        style = f"flex:{option.share:.2f} 0 auto;--shade:var(--cl-{shade})"
        parts.append(el("span", SHORT_NAMES[maneuver], share, style=style))
    return el("div.lattice-cell", parts)


def _map_words(side: Side, rows: list[list[tuple[Option, ...]]]) -> str:
    mixes = [(at, played(cell)) for row in rows for at, cell in zip(TRACK, row, strict=True)]
    uses = Counter(
        (name_of(option.declaration), at.label)
        for at, mix in mixes
        for option in mix
        if not option.declaration.rolls
    )
    rolls = sum(all(option.declaration.rolls for option in mix) for _, mix in mixes)
    words = f"The {side} should just roll in {rolls} of these {len(mixes)} squares."
    for (name, place), _ in uses.most_common(1):
        words += f" The commonest exception is {name} at {place}."
    return words


def switch_effects() -> Iterator[float | Node]:
    battered = replace(_car(Side.QUARRY, 7, STRIKE_RUNNER), health=12)
    trials = (
        Chase((_car(Side.QUARRY, 6, GHOST), _car(Side.PURSUER, 8, HEAVY)), Position.CONTACT),
        Chase((battered, _car(Side.PURSUER, 7)), Position.CONTACT),
    )
    variants = [
        (reading, [replace(trial, settings=reading.settings) for trial in trials])
        for reading in departures(DRIVING_SWITCHES)
    ]
    solved = yield from _solved([*trials, *(chase for _, chases in variants for chase in chases)])
    escapes = {chase: found[chase.position].escaped for chase, found in solved.items()}
    effects = [
        (reading, [escapes[c] - escapes[t] for c, t in zip(chases, trials, strict=True)])
        for reading, chases in variants
    ]
    effects.sort(key=lambda effect: -max(map(abs, effect[1])))
    top, largest = effects[0][0], [max(changes, key=abs) for _, changes in effects]
    rows = ([reading.linked(), *map(_points, changes)] for reading, changes in effects)
    slight = sum(abs(change) < 0.01 for change in largest)
    usual: list[Child] = [el("b", chance(escapes[trial], 1)) for trial in trials]
    yield el(
        "div.prose",
        el(
            "p",
            "Two chases start at Contact, with one feature each. ",
            " ".join(map(_cast, trials)),
        ),
        table(
            ["Reading", "First chase", "Second chase"],
            [["As the book teaches", *usual], *rows],
            caption=f"Escape {within(TURNS)}, and the percentage points that each reading adds",
        ),
        el(
            "p",
            f"The reading that matters most is “{top}”, at "
            f"{_points(largest[0])} points. Of the {len(effects)} readings, {slight} move "
            "neither chase by a whole point.",
        ),
    )


def _cast(chase: Chase) -> str:
    quarry, pursuer = chase.vehicles
    quarry_pool, pursuer_pool = (
        move_pool(chase, driver_of(each), each).size for each in chase.vehicles
    )
    worn = f" and {quarry.health} Structural Health" if quarry.damaged else ""
    fleeing = f"The {quarry.name}, with {quarry_pool}D{worn},"
    return f"{fleeing} flees the {pursuer.name}, with {pursuer_pool}D."


def _points(change: float) -> str:
    points = round(100 * change, 1)
    return f"{points:+}".replace("-", "−") if points else "0.0"


STUDIES: dict[str, Study] = {
    "dilemma": dilemma,
    "best-choices": best_choices,
    "switches": switch_effects,
    "gunfire": gunfire_effects,
    "lengths": pacing.lengths,
    "stalls": pacing.stalls,
    "beats": pacing.beats,
}
