"""The chapters' tables, drawn from the engine's data."""

from __future__ import annotations

from chaselib.core.game import Scenario
from chaselib.core.text.words import counted
from chaselib.lattice import SCENARIOS, Chase, places
from chaselib.lattice.data.harmonics import DISCIPLINES
from chaselib.lattice.data.modifications import MODIFICATIONS, Modification, Slot
from chaselib.lattice.data.terrain import Row
from chaselib.lattice.data.terrain_tables import TABLES
from chaselib.lattice.data.threats import stat_line
from chaselib.lattice.data.track import Side
from chaselib.lattice.garage import price
from chaselib.lattice.reference import GLOSSARY
from chaselib.lattice.samples.crews import CREWS
from chaselib.lattice.state.chase import Terrain
from chaselib.lattice.state.people import Person, default_pilot
from chasewidgets.book.rulings import slug
from chasewidgets.ui.layout import (
    badge,
    card,
    columns,
    details,
    fact_list,
    muted,
    row,
    stack,
    table,
)
from chasewidgets.ui.markup import Child, Node, el

_TALENTS = ("precision", "technical", "athletics", "acrobatics", "fortitude", "melee", "notice")


def row_note(feature: Row) -> Child:
    return feature.note and el("p.note.ruling", el("span.mark.ruling", "Ruling"), " ", feature.note)


def terrain_table(terrain: str) -> Node:
    return stack(
        card(
            f"{number}. {feature.name}",
            muted(feature.scene),
            fact_list({"Pass": feature.on_pass(), "Fail": feature.on_failure()}),
            row_note(feature),
            anchor=slug(feature.name),
        )
        for number, feature in enumerate(TABLES[Terrain(terrain)], 1)
    )


def work_time(part: Modification) -> str:
    return counted(part.hours, "hour") if part.hours else "No time given"


def slot_table(slot: str) -> Node:
    return stack(
        card(
            part.name,
            el("p", part.effect),
            fact_list(
                {
                    "Roll": f"{part.roll}, Threshold {part.threshold}",
                    "Cost": price(part.cost),
                    "Time": work_time(part),
                    "Access": part.needs,
                }
            ),
            anchor=mod.value,
        )
        for mod, part in MODIFICATIONS.items()
        if part.slot is Slot(slot)
    )


def discipline_table() -> Node:
    rows = (
        [(name.label, el("div.detail", entry.tradition.label)), entry.text]
        for name, entry in DISCIPLINES.items()
    )
    every = table(["Discipline", "From a moving vehicle"], rows, anchors=DISCIPLINES)
    return details(f"All {len(DISCIPLINES)} in one table", every)


def default_pilot_table() -> Node:
    rows = ([f"{s}D", f"{default_pilot(s)}D", f"{s + default_pilot(s)}D"] for s in range(1, 7))
    return table(["Speed", "Default Pilot", "Speed + Pilot"], rows)


def _extras(person: Person) -> str:
    talents = [f"{t.title()} {getattr(person, t)}D" for t in _TALENTS if getattr(person, t)]
    gear = {
        f"gun rated {person.weapon}": person.weapon,
        counted(person.charges, "Breaching Charge"): person.charges,
        "White Noise Generator": person.white_noise,
        "Burn Suit": person.burn_suit,
        "Network Presence": person.can_pierce,
    }
    held = [name for name, has in gear.items() if has]
    return ", ".join([*talents, *held, *(known.label for known in person.disciplines)]) + "."


def _member(person: Person) -> Node:
    stats = stat_line(person).removeprefix(f"{person.name} | ")
    return el(
        "div", el("b", person.name), el("div.detail", stats), el("div.detail", _extras(person))
    )


def crew_cards() -> Node:
    return stack(
        card(
            (crew.name, " ", badge("Our sample")),
            muted(crew.about),
            map(_member, crew.people),
            anchor=f"crew-{key}",
        )
        for key, crew in CREWS.items()
    )


def _scenario_card(key: str, scenario: Scenario[Chase]) -> Node:
    chase = scenario.start
    tags = "Our sample", f"Starts at {chase.position.label}", chase.terrain.label
    sides: dict[str, Child] = {
        side.label: ", ".join(vehicle.name for vehicle in chase.running(side)) for side in Side
    }
    return card(
        scenario.name,
        row(map(badge, tags)),
        el("p", scenario.about),
        fact_list(sides),
        anchor=f"scenario-{key}",
    )


def scenario_cards() -> Node:
    return columns(_scenario_card(key, scenario) for key, scenario in SCENARIOS.items())


def names_table() -> Node:
    named = {term.name: term.meaning for term in GLOSSARY if term.rule == places.NAMES}
    return fact_list(named, "wordy")
