"""The moments that the chapters' examples start from, where a plain `getaway` will not do."""

from dataclasses import replace
from typing import Any

from chaselib.core.dice import Request, ScriptedDice
from chaselib.core.events import Event
from chaselib.core.text.words import counted
from chaselib.lattice import GAME, Build, Chase, Settings, new_vehicle
from chaselib.lattice.data.builds import STANDARD
from chaselib.lattice.data.modifications import MODIFICATIONS, Mod
from chaselib.lattice.data.threats import threat
from chaselib.lattice.data.track import Side
from chaselib.lattice.examples import PRINTED
from chaselib.lattice.garage import price
from chaselib.lattice.rules.dice import pool
from chaselib.lattice.samples.staging import getaway
from chasewidgets.book.examples import told
from chasewidgets.lattice.sheets.setting import work_time
from chasewidgets.ui.markup import Node


def ruled(chase: Chase, **settings: Any) -> Chase:
    return replace(chase, settings=Settings(**settings))


def fitted(mod: str, chase: Chase) -> Chase:
    """The getaway, with one modification to the van."""
    van, *others = chase.vehicles
    build = Build(STANDARD, (Mod(mod),))
    return replace(chase, vehicles=(replace(van, build=build), *others))


def before_initiative() -> Chase:
    chase = getaway("far")
    van, sedan = chase.vehicles
    crew = tuple(replace(person, initiative=None) for person in van.crew)
    return replace(chase, vehicles=(replace(van, crew=crew), sedan))


def guard_behind(speed: int) -> Chase:
    """Mara's van, chased by a guard who has no Pilot of his own."""
    chase = getaway("far")
    car = new_vehicle("car", STANDARD, Side.PURSUER, (threat("Hob", speed=speed),), "Patrol car")
    return replace(chase, vehicles=(chase.vehicles[0], car))


def fitting(story: str, mod: str, who: str, faces: tuple[int, ...], so: str) -> Node:
    """An example of an install roll, which is made outside any chase."""
    part, mechanic = MODIFICATIONS[Mod(mod)], pool(len(faces))
    roll = ScriptedDice(faces).roll(Request(who, part.roll, mechanic.dice, f"{mechanic.size}D"))
    verb = "installs" if roll.result >= part.threshold else "fails to install"
    bill = Event(f"The {part.name} costs {price(part.cost)}, and takes {work_time(part)}.")
    score = f"{counted(roll.result, 'success', 'successes')} against Threshold {part.threshold}."
    return told(GAME, story, (bill, Event(f"{who} {verb} it.", detail=score, rolls=(roll,))), so)


def printed_end() -> Chase:
    """Where the game's own worked example ends."""
    return PRINTED.play(GAME.apply).state
