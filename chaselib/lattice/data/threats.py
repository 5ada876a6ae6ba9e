"""Making a threat who can drive, and printing its stat line."""

from chaselib.core.errors import whole_number
from chaselib.lattice.state.people import THREAT_BASE_HEALTH, Person


def threat(
    name: str,
    *,
    speed: int = 3,
    body: int = 2,
    wit: int = 2,
    pilot: int | None = None,
    focus: str = "",
    tier_modifier: int = 0,
) -> Person:
    """A non-player driver. With no `pilot` they get the default, which suits a non-specialist."""
    for label, score in (("Speed", speed), ("Body", body), ("Wit", wit)):
        whole_number(label, score, 1, 12)
    if pilot is not None:
        whole_number("Pilot", pilot, 0, 12)
    health = THREAT_BASE_HEALTH + body + whole_number("The tier modifier", tier_modifier, -20, 200)
    return Person(
        "driver",
        name.strip(),
        health=health,
        body=body,
        speed=speed,
        wit=wit,
        pilot=pilot,
        focus=focus.strip(),
    )


def pilot_entry(person: Person) -> str:
    """The Pilot Talent as a stat block gives it, such as `PILOT: 3D (Focus: Strike Runner)`."""
    return f"PILOT: {person.pilot_dice}D" + (f" (Focus: {person.focus})" if person.focus else "")


def stat_line(person: Person) -> str:
    scores = f"BODY: {person.body}D | SPEED: {person.speed}D | WIT: {person.wit}D"
    derived = f"HEALTH: {person.health} | DEFENSE: {person.defense}"
    return f"{person.name} | {scores} | {derived} | {pilot_entry(person)}"
