"""The sheet of assumed values: numbers the vehicle rules lean on but never give."""

from dataclasses import dataclass
from typing import Annotated

from chaselib.core.checks import Checked
from chaselib.core.schema import Bounds, Label


@dataclass(frozen=True)
class Settings(Checked):
    """The assumed values and switches. None of these numbers is the game's own."""

    ask_wounds: Annotated[bool, Label("Ask me for the wounds of every hit", "wounds")] = False
    ask_damage: Annotated[bool, Label("Ask me for the damage of every hit", "wounds")] = False
    damage_per_wound: Annotated[int, Bounds(1, 99), Label("Damage per wound", "wounds")] = 4
    toughness_step: Annotated[
        int, Bounds(1, 100), Label("Toughness per point of TB", "toughness-bonus")
    ] = 10
    advantage: Annotated[int, Bounds(0, 50), Label("An Advantage is worth", "advantages")] = 10
    degree_step: Annotated[int, Bounds(5, 50), Label("Margin per Degree", "tests")] = 10
    fumble: Annotated[int, Bounds(1, 20), Label("Degrees of Failure in a fumble", "fumbles")] = 3
    weak_spot: Annotated[int, Bounds(0, 99), Label("Extra damage to a weak spot", "weak-spots")] = 4
    cover: Annotated[int, Bounds(0, 9), Label("Disadvantages for Full Cover", "full-cover")] = 2
    called_shot: Annotated[
        int, Bounds(0, 9), Label("Disadvantages for a called shot", "called-shots")
    ] = 2
    hindered: Annotated[int, Bounds(1, 9), Label("Cost of a Hindered metre", "hindered")] = 2
    run_takes_action: Annotated[bool, Label("Running also takes the Action", "run-cost")] = False
    scatter_die: Annotated[
        int, Bounds(2, 100), Label("Sides of the scatter distance die", "scatter")
    ] = 10
    fall_metres: Annotated[
        int, Bounds(1, 99), Label("Metres fallen per point of damage", "falling")
    ] = 2
    legs_from: Annotated[int, Bounds(1, 100), Label("Legs are hit from", "legs")] = 71
    crippled_at: Annotated[
        int, Bounds(0, 99), Label("Heavy Wounds left on a crippled mount", "crippled-mounts")
    ] = 0
    stampede_pace: Annotated[
        int, Bounds(1, 9), Label("Stampede metres per point of Speed", "stampede-pace")
    ] = 4
    width: Annotated[int, Bounds(1, 5), Label("Metres across per point of Size", "footprints")] = 1
    reach: Annotated[int, Bounds(1, 20), Label("Reach in metres, to climb on", "footprints")] = 2
    escape_gap: Annotated[int, Bounds(1, 9999), Label("Escape gap in metres", "escape")] = 80


SHEET = Settings()
"""The values that the book quotes, and that a new encounter starts with."""
