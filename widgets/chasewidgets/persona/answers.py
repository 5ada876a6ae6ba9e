"""Persona's cards for the search. It has no Positions, so only a jump gets a yes or a no."""

from collections.abc import Iterator

from chaselib.core.text.words import counted
from chaselib.persona import places
from chaselib.persona.settings import Settings
from chasewidgets.book.answers import Answer, action, ruled


def answers(settings: Settings) -> Iterator[Answer]:
    paces = f"Speed × {settings.move_pace} meters, or Speed × {settings.run_pace} in a Run."
    cost = " A Run also takes the Action.†" if settings.run_takes_action else ""
    yield action(
        places.MOVING, f"The Driver, with their Move.{cost}", "Anywhere in reach", "None", paces
    )
    rolls_on = "If you fail, you roll on until you have covered your Speed in meters.†"
    yield action(places.BRAKING, "The Driver", "On the turn after a Run", "Operate", rolls_on)
    yield action(
        places.RAM,
        "The Driver, with their Move and their Action†",
        "Any target that they can drive into",
        "Operate",
        "It takes your Toughness Bonus + Size + Degrees of Success, and suffers Knockdown.",
    )
    yield action(
        places.WEAPONS,
        "Whoever has the weapon or its seat, with their Action",
        "Within its range",
        "Melee or Ballistic, or Operate for a weapon built in",
        "It deals its damage + your Degrees of Success, less Toughness Bonus and armor.",
    )
    moving, running = (
        counted(n, "Disadvantage") for n in (settings.moving_jump, settings.running_jump)
    )
    jumps = {
        "stopped": ruled(True, "It is free, as part of your Move."),
        "moving": ruled(True, f"Test Acrobatics (Balance), with {moving}."),
        "running": ruled(True, f"Test Acrobatics (Balance), with {running}."),
    }
    test = f"If it is moving, Acrobatics (Balance) with {moving}, or {running} if it Ran"
    yield action(places.CREW, "Anyone", "At the vehicle", test, "If you fail, you fall.", jumps)
    swap = "The vehicle still moves only once a round, and each weapon fires only once."
    yield action(places.SEATS, "Anyone aboard, for free", "Inside the vehicle", "None", swap)
    leap = "None if it takes your Move. To do it for free, Acrobatics (Leaping)"
    yield action(places.MOUNTING, "A rider", "Beside the mount", leap, "You are on, or off.")
