"""How any simulation is shown: its progress, its figures, and what a change is worth."""

from math import ceil
from typing import Any

from chaselib.core.analysis.comparison import Comparison, Gain
from chaselib.core.analysis.difficulty import NEAR_ENOUGH, Version
from chaselib.core.analysis.playtest import players_side
from chaselib.core.analysis.simulation import Estimate
from chaselib.core.game import PURSUER, QUARRY, Game
from chaselib.core.text.words import counted
from chasewidgets.features.what_if.sampling import Sampler
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import meter, muted, row, simulated_badge, table
from chasewidgets.ui.markup import Child, Node, el

_ENDS = {"Escapes": QUARRY, "Caught": PURSUER, "Neither": None}


def points(margin: float) -> int:
    """A margin is rounded up, so that it never claims too much."""
    return ceil(100 * margin)


def share_bar(label: str, estimate: Estimate) -> Node:
    return meter(label, estimate.share, 1, f"{estimate.share:.0%}")


def progress(sampler: Sampler[Any]) -> Child:
    """Nothing, once the run is over."""
    return sampler.running and row(
        button("Stop", sampler.stop),
        el("div.progress", meter("Playing", sampler.done, sampler.goal)),
    )


def gain_words(gain: Gain) -> str:
    """Follows the name of whatever was changed."""
    if gain.is_clear:
        size = counted(round(100 * abs(gain.share)), "point")
        spread = f", give or take {points(gain.margin)}" if gain.margin else ""
        return f"{'adds' if gain.share > 0 else 'costs'} {size}{spread}"
    if not gain.margin:
        return "changes nothing"
    most = counted(points(abs(gain.share) + gain.margin), "point")
    return f"makes no clear difference ({most} at most)"


def outcomes(game: Game[Any, Any], found: Comparison, rounds: int, title: str = "") -> Child:
    """A column for each version."""
    tallies = found.tallies.values()
    lines = [[end, *(f"{t.won_by(s).share:.0%}" for t in tallies)] for end, s in _ENDS.items()]
    lines.append([f"Length in {game.round_name}s", *(f"{t.mean_rounds:.1f}" for t in tallies)])
    margin = max(tally.won_by(side).margin for tally in tallies for side in _ENDS.values())
    each = " each way, on the same dice" if len(tallies) > 1 else ""
    method = (
        f" {counted(found.first.chases, 'chase')}{each}, of {counted(rounds, game.round_name)} at "
        f"most. Each share is good to {counted(points(margin), 'point')} (95% sure)."
    )
    return table([title or "The quarry", *found.tallies], lines), muted(simulated_badge(), method)


def how_it_goes(game: Game[Any, Any], version: Version[Any], wanted: float) -> str:
    """What a search for a difficulty came to. It says so if that is not what was asked for."""
    tally = version.report.tally
    side = players_side(game, version.state)
    wins, missed = tally.won_by(side), version.miss(side, wanted) > NEAR_ENOUGH
    return (
        f"The players win {wins.share:.0%} of the time, give or take {points(wins.margin)} points. "
        f"It lasts about {counted(round(tally.mean_rounds), game.round_name)}."
        + (f" That is as near to {wanted:.0%} as this could get." if missed else "")
    )
