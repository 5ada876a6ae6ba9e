"""The chapters' tables and cheat sheet, and the moments that their examples start from."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from chaselib.core.records.editing import StateSlot, in_words, slot_at
from chaselib.persona import GAME, samples
from chaselib.persona.data.injuries import TABLES, TOP_ROW, Location, Row
from chaselib.persona.odds import location_odds
from chaselib.persona.rules.crashes import FLIP_FACE, ONWARD_FACE, compass
from chaselib.persona.rules.moving import TURN_ANGLE, allowance, turning_cost
from chaselib.persona.settings import SHEET
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import Point
from chaselib.persona.state.profiles import Body, Creature, Thing, Vehicle
from chasewidgets.book.prose import run_in
from chasewidgets.book.rulings import Rulings, slug
from chasewidgets.persona.board.cards import profile_line
from chasewidgets.persona.toys.diagram import roll_range
from chasewidgets.ui.layout import card, columns, muted, percent, table
from chasewidgets.ui.markup import Child, Node, el


def _profile(body: Body) -> Node:
    facts = [f"Toughness {body.toughness}", f"Wounds {body.wounds}"]
    if isinstance(body, Vehicle):
        gunners = f" ({body.gunners} Gunner)" if body.gunners else ""
        facts.append(f"Crew {body.crew}{gunners}")
        if body.open_topped:
            facts.append("Open Topped")
    elif isinstance(body, Creature) and body.bestial:
        facts.append(f"Bestial ({'flees' if body.bolts == 'away' else 'charges'} in a stampede)")
    weapons = ", ".join(f"{w.name} (damage {w.damage}, {w.range} m)" for w in body.weapons)
    lines = (
        el("p", text) for text in (profile_line(body, SHEET), " · ".join(facts), weapons) if text
    )
    return card(body.name, lines, anchor=f"sample-{body.id}")


def profiles(*bodies: Body) -> Node:
    return el(
        "div.stack",
        columns(map(_profile, bodies)),
        muted("These samples are ours, not the game's, and TB is on our assumed scale."),
    )


def paces() -> Node:
    rows: Iterable[list[Child]] = (
        [
            v.name,
            v.speed,
            f"{allowance(v, run=False)} m",
            f"{allowance(v, run=True)} m",
            f"{turning_cost(v.size, TURN_ANGLE)} m",
        ]
        for v in samples.VEHICLES
    )
    return table(["Our sample", "Speed", "Move", "Run", f"{TURN_ANGLE}° turn"], rows)


def jumps() -> Node:
    test = "Acrobatics (Balance), with"
    rows = (
        ["Is standing still", "Free, as part of your Move"],
        ["Is moving", f"{test} {SHEET.moving_jump} Disadvantage"],
        ["Ran", f"{test} {SHEET.running_jump} Disadvantages"],
    )
    return table(["The vehicle", "Getting in or out"], rows)


def locations() -> Node:
    armed, unarmed = location_odds(), location_odds(armed=False)
    rows = (
        [at, roll_range(at), percent(armed[at], 0), percent(unarmed.get(at, 0), 0)]
        for at in Location
    )
    return table(
        ["Location", "d100", "Chance", "If unarmed"],
        rows,
        anchors=(f"hit-{slug(at)}" for at in Location),
    )


def _left(count: int) -> str:
    return f"{count}+" if count == TOP_ROW else str(count)


def _effect(row: Row) -> Child:
    also = row.brings and el("span.detail", f" Also {', '.join(row.brings)}.")
    return row.effect, also or None


def injuries(location: Location) -> Node:
    rows = TABLES[location]
    return table(
        ["Injury", "Heavy left", "Effect"],
        ([row.injury, _left(left), _effect(row)] for left, row in rows.items()),
        anchors=(slug(row.injury) for row in rows.values()),
    )


def scatter_pad() -> Node:
    def key(face: int) -> Node:
        words = {FLIP_FACE: "flips", ONWARD_FACE: "keeps its course"}
        meaning = words.get(face) or compass(SHEET.scatter.heading(face))
        return el("div", el("b", face % 10), " ", meaning, data_rule=face in words)

    return el("div.persona-pad", map(key, (7, 8, 9, 4, 5, 6, 1, 2, 3, ONWARD_FACE)))


def assumed_values(*, house: bool = False) -> Node:
    def starts_at(slot: StateSlot) -> str:
        return (
            "a number pad"
            if slot.shape.is_record
            else in_words(slot.value).replace("-", " ").replace("none", "blank")
        )

    rows: Iterable[list[Child]] = (
        [slot.label, starts_at(slot), Rulings.of(GAME).mark(slot.shape.label.ruling)]
        for slot in slot_at(Encounter(), ("settings",)).children()
        if slot.shape.label and bool(slot.shape.house) == house
    )
    return table(["Setting", "Starts at", "Why"], rows)


def _box(title: str, **lines: str) -> Node:
    return card(title, run_in({name.replace("_", " "): text for name, text in lines.items()}))


def _injury_grid() -> Node:
    def cell(row: Row) -> Child:
        return el("b", row.injury, ". "), row.effect

    return table(
        ["Heavy left", *(f"{at} {roll_range(at)}" for at in Location)],
        (
            [_left(left), *(cell(TABLES[at][left]) for at in Location)]
            for left in range(TOP_ROW, -1, -1)
        ),
        caption="Injuries, on losing a Heavy Wound†. Each row brings those above it, except that "
        "Mass Harm replaces Harm and Weapons rows bring only Off-Kilter.",
    )


def cheat_sheet() -> Node:
    boxes = (
        _box(
            "Driving",
            Operate="Handling gives Advantages, or Disadvantages if negative. "
            f"{SHEET.spin_out}+ Degrees of Failure: Out of Control.",
            Move=f"Speed × {SHEET.move_pace} m, or Run Speed × {SHEET.run_pace} m. Once a round.",
            After_a_Run="Go at least Speed meters, or test Operate.",
            Turning=f"Free, but Size {SHEET.slow_turning_size}+ pays its Size in meters per "
            f"{TURN_ANGLE}°.",
            In_or_out="Free if parked. Moving: Acrobatics (Balance), "
            f"{SHEET.moving_jump} Disadvantage ({SHEET.running_jump} if it Ran), or fall its "
            "last move. Diving out as you evade: the same Disadvantages. "
            "Swapping seats is free.",
        ),
        _box(
            "Crashes",
            Ram="Test Operate. TB + Size + Degrees, with Knockdown. They may evade. A target "
            "your Size or more is also a Collision.",
            Collision="Stop dead. Take its Size + its TB, less Degrees of Success or plus "
            "Degrees of Failure.",
            Out_of_Control=f"Scatter, adding Speed. {FLIP_FACE} flips it: a Ram hit on all "
            f"aboard. {ONWARD_FACE % 10} keeps its course. Once a round.",
        ),
        _box(
            "Fighting",
            Weapons="Each once a round†, with Melee, Ballistic or Operate.",
            Dodging="The Driver tests Operate, and never spins.",
            Location="The Cockpit is a weak spot. With no weapons, those hits go to the Chassis.",
            Crew="Targets only if Open Topped, in Full Cover.",
            Wrecked="Dodge or Anticipate, or take the killing hit + Size.",
        ),
        _box(
            "Mounts",
            Riding="Your initiative, its Agility. Evade with Operate (Mounted). Leg hits go to "
            "the mount. One ailment roll, at the better resistance.",
            On_or_off="A Move, or free with Acrobatics (Leaping), one try a turn†.",
            Attacks="One free for the mount. All its weapons, or another spell†, take your Action.",
            Thrown=f"Acrobatics (Leaping), or fall {SHEET.thrown_metres} m × its Size.",
            Bestial="For each wound: Operate (Mounted), Survival (Animals) or Authority (Command), "
            "or it stampedes, and takes no orders†. Retry free each turn.",
        ),
    )
    assumed = (
        f"† Our ruling. Assumed, not the game's: roll d100 at or under the target, for 1 Degree "
        f"+ 1 per {SHEET.degree_step} of margin. An Advantage is ±{SHEET.advantage}. TB is "
        f"Toughness ÷ {SHEET.toughness_step}, rounded down. Each {SHEET.damage_per_wound} damage "
        "past TB and AP, or part of it, is a wound. A weak spot adds "
        f"{SHEET.weak_spot}. Scatter is d{SHEET.scatter_die} m. Falls deal {SHEET.fall_damage} per "
        f"{SHEET.fall_metres} m."
    )
    return el(
        "div.stack.persona-sheet", el("div.persona-boxes", boxes), _injury_grid(), muted(assumed)
    )


def mika_driving(
    ahead: Thing | None = None, up: str = "mika", model: Vehicle = samples.HATCHBACK, **changes: Any
) -> Encounter:
    """Mika and Jun in a vehicle that faces east, with `up` to act and `ahead` 10 m on."""
    car = replace(model, side="quarry", facing=90, **changes)
    crew = (
        samples.person("Mika", "quarry", 12, 50, aboard=car.id),
        samples.person("Jun", "quarry", 13 if up == "jun" else 11, 50, aboard=car.id, seat=1),
    )
    scenery = (replace(ahead, at=Point(10, 0)),) if ahead else ()
    return Encounter(vehicles=(car,), creatures=crew, scenery=scenery)


def jun_on_foot() -> Encounter:
    """Jun is up, and standing beside a horse."""
    horse = replace(samples.HORSE, side="quarry", at=Point(2, 0))
    return Encounter(creatures=(samples.person("Jun", "quarry", 12, 50), horse))


def under_fire(**hatchback: Any) -> Encounter:
    """The same, with Goro up first at the weapons of a gun truck."""
    start = mika_driving(**hatchback)
    truck = replace(samples.GUN_TRUCK, side="pursuer", at=Point(-20, 0), facing=90)
    goro = samples.person("Goro", "pursuer", 20, aboard=truck.id, seat=1)
    return replace(start, vehicles=(*start.vehicles, truck), creatures=(*start.creatures, goro))
