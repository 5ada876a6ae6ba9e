"""What the solver finds, as the strategy chapter tells it. Each study solves its own chases."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from chaselib.lattice.builds import GHOST, HEAVY, STANDARD, Model
from chaselib.lattice.maneuvers import Maneuver
from chaselib.lattice.people import Person
from chaselib.lattice.settings import DEFAULTS
from chaselib.lattice.state import Chase
from chaselib.lattice.strategy.solution import Option, Solution
from chaselib.lattice.track import TRACK, Position, Side
from chaselib.lattice.vehicles import Vehicle, new_vehicle
from chasewidgets.lattice.notes import NOTES
from chasewidgets.lattice.strategy.switches import DRIVING_SWITCHES
from chasewidgets.lattice.strategy.wording import (
    chance,
    mix_words,
    name_of,
    payoff_table,
    played,
    within,
)
from chasewidgets.parts.layout import columns, link, muted, stack, table
from chasewidgets.parts.markup import Child, Node, el

TURNS = 8
RIVAL_POOL = 7
POOLS = (5, 7, 9, 11)

Solved: TypeAlias = dict[Position, Solution]
Study: TypeAlias = Callable[[], Iterator[float | Node]]
"""Yields the share of its work that is done, and at last what it found."""

_SHORT_NAMES = {
    None: "Roll",
    Maneuver.EVASIVE_ROUTING: "Evade",
    Maneuver.EXPLOIT: "Exploit",
    Maneuver.RAM: "Ram",
    Maneuver.PIT: "PIT",
    Maneuver.HARD_BRAKE: "Brake",
    Maneuver.FORCED_STOP: "Stop",
}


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
    pool, chase = POOLS[0], _pools(POOLS[0], RIVAL_POOL)
    solution = (yield from _solved([chase]))[chase][Position.CONTACT]
    safest = max(solution.quarry, key=lambda option: option.guarantee)
    yield stack(
        el(
            "p",
            f"Take two Standard vehicles at Contact, with one feature in reach. The quarry has "
            f"{pool}D in the Move Phase and the pursuer has {RIVAL_POOL}D.",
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
    yield stack(
        columns(_map(side, maps[side]) for side in Side),
        muted(
            f"Two Standard vehicles, one feature each and {TURNS} Turns to go. Each row is that "
            f"side's Move Phase pool, against a rival with {RIVAL_POOL}D. A split square is a mix."
        ),
        (el("p", _map_words(side, maps[side])) for side in Side),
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
        parts.append(el("span", _SHORT_NAMES[maneuver], share, style=style))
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
    book = Chase((_car(Side.QUARRY, 6, GHOST), _car(Side.PURSUER, 8, HEAVY)))
    variants = [
        (switch, reading, replace(book, settings=switch.set_to(reading)))
        for switch in DRIVING_SWITCHES
        for reading in switch.readings
        if switch.set_to(reading) != DEFAULTS
    ]
    solved = yield from _solved([book, *(chase for *_, chase in variants)])
    starts = (Position.CONTACT, Position.FAR)
    changes = [
        (switch, reading, [solved[chase][at].escaped - solved[book][at].escaped for at in starts])
        for switch, reading, chase in variants
    ]
    changes.sort(key=lambda change: -max(map(abs, change[2])))
    rows: list[list[Child]] = [
        [(link(f"{NOTES.game}/rulings#{s.ruling}", s.label), f": {reading}"), *map(_points, moved)]
        for s, reading, moved in changes
    ]
    usual: list[Child] = [el("b", chance(solved[book][at].escaped, 1)) for at in starts]
    top, top_reading, top_moved = changes[0]
    slight = sum(max(map(abs, moved)) < 0.01 for *_, moved in changes)
    yield stack(
        el(
            "p",
            f"A Ghost with 6D flees a Heavy Transport with 8D, with one feature each. The switch "
            f"that matters most here is “{top.label}: {top_reading}”, which is worth "
            f"{_points(max(top_moved, key=abs))} points. Of the {len(changes)} other readings, "
            f"{slight} move the odds by less than one point.",
        ),
        table(
            ["Reading", *(f"From {at.label}" for at in starts)],
            [["As the book teaches", *usual], *rows],
            caption=f"Escape {within(TURNS)}, and the percentage points that each reading adds",
        ),
    )


def _points(change: float) -> str:
    points = round(100 * change, 1)
    return f"{points:+}".replace("-", "−") if points else "0.0"


STUDIES: dict[str, Study] = {
    "dilemma": dilemma,
    "best-choices": best_choices,
    "switches": switch_effects,
}
