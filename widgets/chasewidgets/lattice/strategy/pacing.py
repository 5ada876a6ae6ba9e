"""What simulated chases show about pacing, as the GM's chapter tells it."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import accumulate

from chaselib.core.analysis.simulation import Tally, tally
from chaselib.core.gm.beats import When
from chaselib.lattice.data.builds import GHOST, HEAVY
from chaselib.lattice.data.track import Position
from chaselib.lattice.game import GAME
from chaselib.lattice.samples.scenarios import SCENARIOS
from chaselib.lattice.samples.staging import backup_car, stalemate
from chaselib.lattice.settings import DEFAULTS
from chaselib.lattice.state.chase import Beat, Chase
from chasewidgets.features.what_if.findings import points
from chasewidgets.features.what_if.sampling import batches
from chasewidgets.lattice.strategy.wording import about
from chasewidgets.ui.layout import muted, simulated_badge, table
from chasewidgets.ui.markup import Child, Node, el

LONG, PATIENCE = 12, 8
"""The Turns for which a sample is followed, and after which a chase counts as stalled."""
SAMPLE_CHASES, STALL_CHASES = 100, 150


def play_each(
    chases: Mapping[str, Chase], turns: int, count: int, seed: int = 0
) -> Generator[float, None, dict[str, Tally]]:
    """Yields the share that is done, and returns each chase's tally."""
    found, done = dict.fromkeys(chases, Tally()), 0
    plays = [partial(tally, GAME, chase, turns, seed=seed) for chase in chases.values()]
    for more, sums in filter(None, batches(plays, range(count))):
        found = {name: found[name] + new for name, new in zip(found, sums, strict=True)}
        yield (done := done + more) / count
    return found


def over_by(played: Tally, share: float) -> int | None:
    """The Turn by which this share of the chases had ended, if they ever did."""
    wanted, turns = share * played.chases, sorted(played.lengths)
    if played.chases - played.undecided.hits < wanted:
        return None
    totals = accumulate(played.lengths[turn] for turn in turns)
    return next(turn for turn, total in zip(turns, totals, strict=True) if total >= wanted)


def _report(found: Mapping[str, Tally], *body: Child) -> Node:
    margin = points(max(each.undecided.margin for each in found.values()))
    count = next(iter(found.values())).chases
    basis = f" Each row is {count} chases, so a percentage may be off by {margin} points."
    return el("div.prose", body, muted(simulated_badge(), basis))


def lengths() -> Iterator[float | Node]:
    unlimited = {s.name: replace(s.start, settings=DEFAULTS) for s in SCENARIOS.values()}
    found = yield from play_each(unlimited, LONG, SAMPLE_CHASES)
    halves = {name: over_by(played, 1 / 2) for name, played in found.items()}
    rows = (
        (name, f"Turn {halves[name]}" if halves[name] else "Later", about(played.undecided))
        for name, played in found.items()
    )
    whole = sum(found.values(), Tally())
    rolls = whole.rolls / sum(turns * count for turns, count in whole.lengths.items())
    yield _report(
        found,
        table(("Sample chase", "Half are over by", f"Still going after Turn {LONG}"), rows),
        el(
            "p",
            f"Taken together, a quarter are over by Turn {over_by(whole, 1 / 4)}, half by Turn "
            f"{over_by(whole, 1 / 2)} and three quarters by Turn {over_by(whole, 3 / 4)}. A Turn "
            f"takes about {rolls:.0f} rolls, counting both sides.",
        ),
    )


def stalls() -> Iterator[float | Node]:
    stuck = stalemate()
    variants = {
        "No change": stuck,
        "The quarry starts at Distant": replace(stuck, position=Position.DISTANT),
        "The pursuer carries a gunner": stalemate(gunner=True),
        "The pursuer has a Heavy Transport": stalemate(pursuer=HEAVY),
        "The quarry has a Ghost": stalemate(quarry=GHOST),
    }
    found = yield from play_each(variants, PATIENCE, STALL_CHASES)
    yield _report(found, _fates("The change", found))


def beats() -> Iterator[float | Node]:
    variants = {
        f"Turn {turn}": replace(
            stalemate(), beats=(Beat("Backup", When.ROUND, turn, vehicles=(backup_car(),)),)
        )
        for turn in (2, 4, 6)
    }
    found = yield from play_each(variants, PATIENCE, STALL_CHASES)
    yield _report(found, _fates("The gunner arrives", found))


def _fates(title: str, found: Mapping[str, Tally]) -> Node:
    rows = (
        (name, *(f"{end.share:.0%}" for end in (played.undecided, played.escaped, played.caught)))
        for name, played in found.items()
    )
    caption = f"How things stand after {PATIENCE} Turns"
    return table((title, "Still going", "Escaped", "Caught"), rows, caption=caption)
