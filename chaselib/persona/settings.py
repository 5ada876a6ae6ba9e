"""The sheet of assumed values: numbers the vehicle rules lean on but never give."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from chaselib.core.records.checks import Checked, Keyed
from chaselib.core.records.schema import Bounds, House, Label
from chaselib.core.records.shapes import fields_of
from chaselib.persona import places

Heading: TypeAlias = Annotated[int, Bounds(0, 359)]


@dataclass(frozen=True)
class Scatter(Checked):
    """Where each unexplained face of the Scatter Dice points. At first, as on a number pad."""

    face_1: Annotated[Heading, Label("Heading on a 1 (0 is north, 90 east)")] = 225
    face_2: Annotated[Heading, Label("Heading on a 2")] = 180
    face_3: Annotated[Heading, Label("Heading on a 3")] = 135
    face_4: Annotated[Heading, Label("Heading on a 4")] = 270
    face_6: Annotated[Heading, Label("Heading on a 6")] = 90
    face_7: Annotated[Heading, Label("Heading on a 7")] = 315
    face_8: Annotated[Heading, Label("Heading on an 8")] = 0
    face_9: Annotated[Heading, Label("Heading on a 9")] = 45
    relative: Annotated[bool, Label("0 is the way the vehicle faces, not north")] = False

    def heading(self, face: int, facing: int = 0) -> int:
        heading: int = getattr(self, f"face_{face}")
        return (heading + facing) % 360 if self.relative else heading


@dataclass(frozen=True)
class Settings(Checked, Keyed):
    """The assumed values, none of which is the game's own, then the numbers that a table bends."""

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
    hindered: Annotated[int, Bounds(1, 9), Label("Cost of a Hindered meter", "hindered")] = 2
    run_takes_action: Annotated[bool, Label("Running also takes the Action", "run-cost")] = False
    scatter_die: Annotated[
        int, Bounds(2, 100), Label("Sides of the scatter distance die", "scatter")
    ] = 10
    fall_metres: Annotated[
        int, Bounds(1, 99), Label("Meters in each step of a fall", "falling")
    ] = 2
    legs_from: Annotated[int, Bounds(1, 100), Label("Legs are hit from", "legs")] = 71
    crippled_at: Annotated[
        int, Bounds(0, 99), Label("Heavy Wounds left on a crippled mount", "crippled-mounts")
    ] = 0
    stampede_pace: Annotated[
        int, Bounds(1, 9), Label("Stampede meters per point of Speed", "stampede-pace")
    ] = 4
    width: Annotated[int, Bounds(1, 5), Label("Meters across per point of Size", "footprints")] = 1
    reach: Annotated[int, Bounds(1, 20), Label("Reach in meters, to climb on", "footprints")] = 2
    escape_gap: Annotated[int, Bounds(1, 9999), Label("Escape gap in meters", "escape")] = 80
    evasion: Annotated[
        Literal["any-pass", "as-many-degrees", "more-degrees"],
        Label("To evade a hit takes", "evasion"),
    ] = "any-pass"
    evasions: Annotated[
        int | None, Bounds(0, 99), Label("Evasions a round (blank: no limit)", "evasion")
    ] = None
    jam_takes: Annotated[
        Literal["the-action", "the-move", "no-time"], Label("Clearing a jam takes", "jams")
    ] = "the-action"
    jam_test: Annotated[bool, Label("Clearing a jam also takes a test", "jams")] = False
    ailment_advantages: Annotated[
        int, Bounds(-9, 9), Label("Advantages against an ailment", "ailments")
    ] = 0
    vehicle_resistance: Annotated[
        int | None, Bounds(0, 200), Label("Vehicles resist at (blank: Toughness)", "ailments")
    ] = None
    knockdown: Annotated[
        Literal["your-call", "on-a-failed-test", "always"],
        Label("Knockdown fells a person or mount", "knockdown"),
    ] = "your-call"
    rising_takes_move: Annotated[bool, Label("Getting up takes the Move", "knockdown")] = True
    fall_damage: Annotated[
        int, Bounds(0, 99), Label("Damage for each step of a fall", "falling")
    ] = 1
    scatter_dice: Annotated[
        int, Bounds(1, 9), Label("Number of scatter distance dice", "scatter")
    ] = 1
    scatter: Annotated[Scatter, Label("Scatter directions", "scatter")] = Scatter()
    spin_out: Annotated[
        int,
        Bounds(1, 20),
        Label("Degrees of Failure that spin a vehicle", "spin-margin"),
        House(places.OPERATE),
    ] = 3
    move_pace: Annotated[
        int,
        Bounds(1, 20),
        Label("Meters of a Move per point of Speed", "paces"),
        House(places.MOVING),
    ] = 2
    run_pace: Annotated[
        int,
        Bounds(1, 20),
        Label("Meters of a Run per point of Speed", "paces"),
        House(places.MOVING),
    ] = 4
    slow_turning_size: Annotated[
        int,
        Bounds(1, 51),
        Label("Smallest Size that pays to turn", "slow-turns"),
        House(places.TURNING),
    ] = 4
    moving_jump: Annotated[
        int,
        Bounds(0, 9),
        Label("Disadvantages on a jump while moving", "jump-penalties"),
        House(places.CREW),
    ] = 1
    running_jump: Annotated[
        int,
        Bounds(0, 9),
        Label("Disadvantages on a jump after a Run", "jump-penalties"),
        House(places.CREW),
    ] = 2
    thrown_metres: Annotated[
        int,
        Bounds(0, 99),
        Label("Meters thrown per Size of mount", "throw-height"),
        House(places.THROWN),
    ] = 10

    def thrown_from(self, size: int) -> int:
        """The meters that a rider falls from a mount of this Size."""
        return self.thrown_metres * size

    @cached_property
    def house_rules(self) -> frozenset[str]:
        """The keys of the rulings whose numbers differ from the game's own."""
        return frozenset(
            shape.label.ruling
            for name, shape in fields_of(Settings).items()
            if shape.house and shape.label and getattr(self, name) != getattr(Settings, name)
        )


SHEET = Settings()
"""The values that the book quotes, and that a new encounter starts with."""
