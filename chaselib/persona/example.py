"""A worked example of our own: fixed dice, played by the engine."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from chaselib.core.dice import Answer, ScriptedDice
from chaselib.core.play import Event, Outcome
from chaselib.persona.attacks import Attack
from chaselib.persona.encounter import Encounter
from chaselib.persona.engine import apply
from chaselib.persona.geometry import Point
from chaselib.persona.moving import Move
from chaselib.persona.samples import GUN_TRUCK, HATCHBACK, PILLAR, person
from chaselib.persona.scene import Action
from chaselib.persona.turns import EndTurn, Settle

START = Encounter(
    vehicles=(
        replace(HATCHBACK, side="quarry", facing=90),
        replace(GUN_TRUCK, side="pursuer", at=Point(20, -16)),
    ),
    creatures=(
        person("Mika", "quarry", 12, 50, aboard=HATCHBACK.id),
        person("Trucker", "pursuer", 8, aboard=GUN_TRUCK.id),
        person("Gunner", "pursuer", 6, aboard=GUN_TRUCK.id, seat=1),
    ),
    scenery=(replace(PILLAR, at=Point(31, 0)),),
)


class Beat(NamedTuple):
    story: str
    actions: tuple[Action, ...]
    answers: tuple[Answer, ...] = ()


BEATS = (
    Beat(
        "Mika floors it across the car park. That is a Run, so the car now has momentum.",
        (Move("mika", (Point(24, 0),), run=True), EndTurn()),
    ),
    Beat(
        "A gun truck noses out of a side lane. It is big, so even a slight turn costs metres.",
        (Move("trucker", (Point(22, -12),)), EndTurn()),
    ),
    Beat(
        "The Gunner opens fire. Mika dodges with Operate, but not well enough.",
        (Attack("gunner", HATCHBACK.id, "vehicle", 0), EndTurn()),
        ((31,), (77,), (52,)),
    ),
    Beat(
        "A pillar looms. Mika stands on the brakes, fails, and slides into it.",
        (Move("mika"), EndTurn()),
        ((64,),),
    ),
    Beat(
        "The Trucker rams. The truck is the bigger, so it takes no recoil.",
        (Move("trucker", (Point(26, -3),), run=True, ram=True),),
        ((22,), (90,), (80,), (35,)),
    ),
    Beat("The GM agrees that the chase is over.", (Settle(confirm=True),)),
)


def played() -> list[tuple[str, Outcome[Encounter]]]:
    """Each beat's story, with the state and events that the engine makes of it."""
    state, steps = START, []
    for beat in BEATS:
        dice = ScriptedDice(*beat.answers)
        events: list[Event] = []
        for action in beat.actions:
            outcome = apply(state, action, dice)
            state = outcome.state
            events += outcome.events
        steps.append((beat.story, Outcome(state, tuple(events))))
    return steps
