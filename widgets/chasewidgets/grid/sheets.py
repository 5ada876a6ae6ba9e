"""The chapters' tables and cheat sheet, and the moments that their examples start from."""

from __future__ import annotations

from dataclasses import astuple, replace
from typing import Any

from chaselib.core.text.words import signed
from chaselib.grid import GAME, data, samples
from chaselib.grid.data import MOVING, Mass, Momentum, Size, Speed, Task
from chaselib.grid.odds import ASSUMED
from chaselib.grid.settings import BySpeed, Edge, Settings
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Hazard, Person, Seat, Weapon
from chasewidgets.book.prose import run_in
from chasewidgets.book.rulings import Rulings
from chasewidgets.ui.layout import card, muted, row, table
from chasewidgets.ui.markup import Child, Node, el

_SIZE_EXAMPLES = (
    "A motorcycle or quad",
    "A car or pickup",
    "A van or armored carrier",
    "A tank or semi",
)
_MASS_EXAMPLES = (
    "A fence, furniture",
    "A barricade, a parked car",
    "A concrete barrier",
    "A building",
)
_SPEED_NOTES = (
    "Not moving",
    "Slow and under control",
    "Quick and pushy",
    "Flat out, and dangerous",
)


def dice(count: int) -> str:
    return f"{count}d{ASSUMED.damage_die}" if count else "none"


def _assumed(body: Node, *keys: str) -> Node:
    return el("div", body, row(map(Rulings.of(GAME).mark, keys)))


def _limit(speed: Speed) -> str:
    limit = data.TURN_LIMITS[speed]
    return "Any" if limit is None else f"{limit}°"


def _tasks(speed: Speed) -> str:
    allowed = data.PASSENGER_TASKS[speed]
    if allowed == tuple(Task):
        return "Do anything" if speed is Speed.STOPPED else "Do anything, at a small penalty"
    return " or ".join(allowed) or "Brace or Hold On"


def sizes() -> Node:
    spans = (
        f"{low}–{high}" if high else f"{low} or more" for low, high in data.FOOTPRINTS.values()
    )
    return table(("Size", "Tiles", "Such as"), zip(Size, spans, _SIZE_EXAMPLES, strict=True))


def speeds() -> Node:
    return table(("Speed", "What it is like"), zip(Speed, _SPEED_NOTES, strict=True))


def momentum() -> Node:
    rows = ([size, *(data.momentum(size, speed) for speed in MOVING)] for size in Size)
    return table(("Size", *(f"{speed} Speed" for speed in MOVING)), rows)


def example_points() -> Node:
    rows = ((speed, f"{low}–{high}") for speed, (low, high) in data.EXAMPLE_POINTS.items())
    return table(("Speed", "Typical Momentum Points"), rows)


def turn_costs() -> Node:
    header = ("Turn", *(f"{n}°" for n in data.PRICED_TURNS))
    return table(header, [("Points", *map(data.turn_cost, data.PRICED_TURNS))])


def turn_limits() -> Node:
    return table(("Speed", *Speed), [("Most in one turn", *map(_limit, Speed))])


def gunner_penalties() -> Node:
    return table(("Speed", *Speed), [("Attack", *map(signed, data.GUNNER_PENALTIES.values()))])


def passenger_limits() -> Node:
    return table(("Speed", "A passenger may"), ((speed, _tasks(speed)) for speed in Speed))


def creature_effects() -> Node:
    return table(("Speed", "The creature is"), data.CREATURE_EFFECTS.items())


def masses() -> Node:
    needed = (data.MOMENTUM_NEEDED.get(mass, "Never enough") for mass in Mass)
    header = ("Mass", "Such as", "Momentum needed†")
    return table(header, zip(Mass, _MASS_EXAMPLES, needed, strict=True))


def stat_blocks() -> Node:
    rows = (
        (
            v.name,
            f"{v.size}, {v.length}×{v.width}",
            "/".join(map(str, astuple(v.points))),
            signed(v.handling),
            v.hull,
            v.condition,
            v.evasion,
            ", ".join(f"{weapon.name} {dice(weapon.dice)}" for weapon in v.weapons) or "none",
        )
        for v in samples.MODELS.values()
    )
    header = ("Vehicle", "Size", "Points", "Handling", "Hull", "Condition", "Evasion", "Mounted")
    return _assumed(table(header, rows), "stat-blocks")


def impact_dice() -> Node:
    rows = ((tier, dice(ASSUMED.impact_dice.at(tier))) for tier in list(Momentum)[1:])
    return _assumed(table(("Momentum", "Damage"), rows), "damage-dice")


def rider_capacity() -> Node:
    body = table(("Size", *Size), [("Riders", *map(ASSUMED.riders.at, Size))])
    return _assumed(body, "rider-capacity")


_BY_SPEED: dict[str, tuple[BySpeed, str]] = {
    "Pilot check DC": (ASSUMED.pilot_dc, "difficulties"),
    "Evade DC": (ASSUMED.evade_dc, "difficulties"),
    "Bail Out DC": (ASSUMED.bail_dc, "difficulties"),
    "Hold On DC": (ASSUMED.hold_dc, "difficulties"),
    "Latch On DC": (ASSUMED.latch_dc, "difficulties"),
    "Driver’s bonus against boarders": (ASSUMED.boarding_edge, "difficulties"),
    "Breach DC": (ASSUMED.breach_dc, "difficulties"),
    "Evasion bonus": (ASSUMED.evasion, "combat-values"),
    "Condition lost": (ASSUMED.condition_dice, "damage-dice"),
    "Fall damage": (ASSUMED.fall_dice, "damage-dice"),
}


def _speed_table(names: tuple[str, ...]) -> Node:
    def line(name: str) -> list[Child]:
        values, key = _BY_SPEED[name]
        return [name, *(dice(n) if key == "damage-dice" else n for n in map(values.at, MOVING))]

    return table(("Speed", *MOVING), map(line, names))


def by_speed(*names: str) -> Node:
    """Rows of the assumed values that depend on Speed."""
    return _assumed(_speed_table(names), *dict.fromkeys(_BY_SPEED[name][1] for name in names))


def ranges() -> str:
    personal, mounted = Person("anyone", "Anyone").weapon_range, Weapon("any").range
    return (
        f"We assume that a personal weapon has a range of {personal} tiles, and a mounted one "
        f"{mounted}. Each further range, or part of one, is −{ASSUMED.range_penalty} to the attack."
    )


def cheat_sheet() -> Node:
    at_speed = (
        (speed, _limit(speed), signed(data.GUNNER_PENALTIES[speed]), _tasks(speed))
        for speed in Speed
    )
    costs = ", ".join(f"{n}° costs {data.turn_cost(n)}" for n in data.PRICED_TURNS)
    impacts = ", ".join(f"{t} {dice(ASSUMED.impact_dice.at(t))}" for t in list(Momentum)[1:])
    needed = ", ".join(f"{tier} for {mass}" for mass, tier in data.MOMENTUM_NEEDED.items())
    turn = {
        "Pay": f"{data.DRIVER_AP} AP if moving or changing Speed.",
        "Set Speed": "Before anything else: up or down one tier. Damaged: pass a Pilot check.",
        "Move": f"Spend every point, forward or back. {costs}.",
        "Points left": "Emergency Braking. Fail, and they are forced movement.",
        "No driver or no AP": "It runs straight on, then slows a tier.",
    }
    checks = {
        "Test": f"d20 + attribute − {data.AVERAGE_ATTRIBUTE} + skill. Meet the DC; beat Evasion.",
        "When": "Tight turns, hazards, rams, evasion, softening a crash.",
        "Failure": "The move goes on, with forced movement, a spin, lost Condition or control.",
    }
    crashes = {
        "Overlap": "Pass through, but never end on a creature or vehicle.",
        "Creature": "It may Evade, Brace, Hold Position or do nothing.",
        **{f"At {speed}": f"It is {effect}." for speed, effect in data.CREATURE_EFFECTS.items()},
        "Vehicle": "Both roll Pilot + Handling. Apply damage, facing and Condition loss.",
        "Object": "With enough Momentum, roll damage against Integrity. Always lose Condition.",
        "Enough†": f"{needed}. Immovable stops you.",
    }
    getting_on = table(
        ("Action", "AP", "When"),
        (
            ("Embark", data.EMBARK_AP, "Stopped or Low"),
            ("Disembark", data.DISEMBARK_AP, "Stopped or Low"),
            ("Mount outside", data.MOUNT_AP, "Stopped or Low"),
            ("Bail Out", "0†", "Medium or High. Fail: damage, Prone"),
            ("Latch On", data.LATCH_AP, "Adjacent, or as a reaction"),
            ("Seat, hijack, sabotage", data.BREACH_AP, "Once latched on"),
        ),
    )
    wear = {
        "Hull": "Mended only after the fight.",
        "Condition": "Losing it can cost Handling, Speed or a system.",
        "At 0†": "In either, the vehicle stops.",
    }
    stand_ins = {
        "Braking DC": f"{ASSUMED.braking_dc}, plus {ASSUMED.braking_step} a point.",
        "Damage": f"{impacts}.",
        "Points for a tile": f"{ASSUMED.tile_cost}, diagonal or not.",
        "Range": f"−{ASSUMED.range_penalty} for each range past the first.",
        "Prone": f"−{ASSUMED.prone_penalty} to attack or Evade; {ASSUMED.stand_ap} AP to stand.",
    }
    return el(
        "div.grid-sheet",
        card("The driver’s turn", run_in(turn)),
        card("By Speed", table(("Speed", "Turn", "Gunner", "Passenger"), at_speed)),
        card("Pilot checks", run_in(checks)),
        card(
            "Getting on and off",
            getting_on,
            el("p", "Riders Hold On in swerves and crashes. So do unbraced passengers at High.†"),
        ),
        card("Damage", run_in(wear)),
        card("Momentum", momentum()),
        card("Collisions", run_in(crashes)),
        card(
            "Assumed: not the game’s numbers",
            _speed_table(tuple(_BY_SPEED)),
            run_in(stand_ins),
            tone="warn",
        ),
        muted("† Our ruling. Unofficial: the game is at falloutttsrpg.pages.dev."),
    )


_FIRST = 99
_AHEAD: dict[str, Any] = {"x": 10, "y": 7}
_MOTH: dict[str, dict[str, Any]] = {
    "inside": {},
    "riding": {"seat": Seat.RIDER},
    "on foot": {"aboard": "", "x": 7, "y": 6},
}


def road(
    up: str = "juno", ahead: str = "", moth: str = "inside", edge: Edge = "none", **car: Any
) -> Encounter:
    """The roadblock's two vehicles on a bare road, with `up` to act and `car` changed.

    `ahead` stands in Rustbucket's way: a sample object, "Rubble", "Ghoul" or "Gun truck".
    `moth` is "inside", "riding" or "on foot", and the quarry escapes by `edge`.
    """
    start = samples.roadblock()
    rustbucket, truck = start.vehicles
    crews = (replace(p, initiative=_FIRST) if p.id == up else p for p in start.people if p.aboard)
    crews = (replace(p, **_MOTH[moth]) if p.id == "moth" else p for p in crews)
    in_the_way = replace(truck, x=12, y=7, speed=Speed.LOW) if ahead == truck.name else truck
    return replace(
        start,
        vehicles=(replace(rustbucket, **car), in_the_way),
        people=(*crews, *([Person("ghoul", ahead, **_AHEAD)] if ahead == "Ghoul" else [])),
        obstacles=(samples.block(ahead, **_AHEAD),) if ahead in samples.OBJECTS else (),
        hazards=(Hazard("rubble", ahead, **_AHEAD),) if ahead == "Rubble" else (),
        settings=Settings(exit_edge=edge),
    )


def on_the_roof() -> Encounter:
    """Tick has latched on to the water van, and is up."""
    start = samples.alongside()
    aboard = replace(start.person("tick"), aboard="water van", seat=Seat.RIDER)
    return replace(start, people=tuple(aboard if p.id == "tick" else p for p in start.people))
