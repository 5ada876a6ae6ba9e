"""The grid game's cards for the search, each with a yes or a no for every Speed."""

from collections.abc import Callable, Iterator

from chaselib.core.text.words import signed
from chaselib.grid import data, places
from chaselib.grid.data import PASSENGER_TASKS, SLOW, TURN_LIMITS, Speed
from chaselib.grid.settings import Settings
from chasewidgets.book.answers import Answer, action, ruled

_ATHLETICS = "d20 + AGI + Athletics"


def _by_speed(answer: Callable[[Speed], str]) -> dict[str, str]:
    return {speed.lower(): answer(speed) for speed in Speed}


def answers(settings: Settings) -> Iterator[Answer]:
    slow, step_on = "Stopped or at Low Speed", "The vehicle must be Stopped or at Low Speed."
    gently = _by_speed(lambda speed: ruled(speed in SLOW, step_on))
    costs = f"Anyone, for {data.EMBARK_AP} AP to get in, or {data.DISEMBARK_AP} AP to get out"
    yield action(
        places.EMBARK, costs, slow, "None", "You take a free seat, or a tile alongside.", gently
    )
    clinging = "You ride outside, with no cover."
    yield action(places.RIDERS, f"Anyone, for {data.MOUNT_AP} AP", slow, "None", clinging, gently)
    yield action(
        places.BAIL_OUT,
        "Anyone aboard",
        "At Medium or High Speed",
        _ATHLETICS,
        "If you fail, you take damage and are Prone.",
        _by_speed(
            lambda speed: (
                ruled(False, "At that Speed you simply Disembark.")
                if speed in SLOW
                else ruled(True, f"We assume DC {settings.bail_dc.at(speed)}.")
            )
        ),
    )
    yield action(
        places.LATCH_ON,
        f"Anyone, for {settings.latch_ap} AP",
        "Next to the vehicle, or as it drives past",
        f"{_ATHLETICS}, against its driver’s Pilot",
        "You become an external rider.",
        _by_speed(
            lambda s: ruled(True, f"We assume that its driver adds {settings.boarding_edge.at(s)}.")
        ),
    )
    yield action(
        places.BREACH,
        f"A boarder, for {data.BREACH_AP} AP",
        "After a Latch On",
        f"{_ATHLETICS}, against a DC or, to hijack, the driver’s Pilot",
        "You take a seat or the wheel, or damage the vehicle’s Condition.",
        _by_speed(lambda speed: ruled(True, f"We assume DC {settings.breach_dc.at(speed)}.")),
    )
    yield action(
        places.GUNNERS,
        f"A gunner, for what we assume is {settings.action_ap} AP",
        "At any Speed",
        "d20 + the weapon’s skill, above the target’s Evasion",
        "A hit deals the weapon’s damage dice.",
        _by_speed(
            lambda s: ruled(True, f"At {s}, the attack is at {signed(settings.speed_term(s))}.")
        ),
    )
    tasks = {speed: ", ".join(PASSENGER_TASKS[speed]) or "Only Brace or Hold On" for speed in Speed}
    limits = _by_speed(
        lambda s: ruled(bool(PASSENGER_TASKS[s]), f"A passenger at {s}: {tasks[s]}.")
    )
    limits["medium"] = f"Only some things. A passenger at Medium: {tasks[Speed.MEDIUM]}."
    yield Answer(places.PASSENGERS, {speed.value: words for speed, words in tasks.items()}, limits)
    turns = {s: "Any amount" if (n := TURN_LIMITS[s]) is None else f"{n}° at most" for s in Speed}
    cost = {"Cost": f"{settings.turn_points} for each {data.TURN_STEP}°, in Momentum Points"}
    at = _by_speed(lambda speed: f"At {speed}, in one move: {turns[speed].lower()}.")
    yield Answer(places.TURNING, cost | {speed.value: words for speed, words in turns.items()}, at)
