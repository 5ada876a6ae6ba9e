"""Work on a group's vehicle between chases: each job, its roll, and its line of the bill."""

from dataclasses import replace
from typing import NamedTuple

from chaselib.core.dice import DiceSource, Request
from chaselib.core.errors import InputError
from chaselib.core.events import Event, Outcome
from chaselib.core.gm.harm import Work
from chaselib.lattice import garage, places
from chaselib.lattice.data.conditions import REPAIR_MINUTES, REPAIR_THRESHOLD
from chaselib.lattice.data.modifications import MODIFICATIONS, TECHNICAL, Mod
from chaselib.lattice.rules.dice import Pool
from chaselib.lattice.rules.seats import repair_rolls
from chaselib.lattice.state.vehicles import Vehicle

WORKSHOP_HOURS = 1
"""The least that a workshop takes. The game gives no price."""
_HOUR = 60


class Job(NamedTuple):
    """Pass `rolls` of this `talent` against the `threshold`, and the vehicle is as `done`."""

    work: Work
    talent: str
    threshold: int
    done: Vehicle
    rule: str
    rolls: int = 1


def field_repair(vehicle: Vehicle) -> Job:
    if not vehicle.tires_blown:
        raise InputError("Only a blown tire can be mended without a workshop.")
    done = replace(vehicle, tires_blown=vehicle.tires_blown - 1)
    work = Work("Change a tire", 0, REPAIR_MINUTES)
    return Job(work, TECHNICAL, REPAIR_THRESHOLD, done, places.FIELD_REPAIR, repair_rolls(vehicle))


def fitting(vehicle: Vehicle, mod: Mod) -> Job:
    part, done = MODIFICATIONS[mod], replace(vehicle, build=garage.install(vehicle.build, mod))
    work = Work(f"Fit {part.name}", part.cost, part.hours and part.hours * _HOUR)
    return Job(work, part.roll, part.threshold, done, places.INSTALLING)


def removal(vehicle: Vehicle, mod: Mod) -> Job:
    done = replace(vehicle, build=garage.remove(vehicle.build, mod))
    work = Work(f"Take out {mod.label}", 0, garage.REMOVAL_HOURS * _HOUR)
    return Job(work, garage.REMOVAL_ROLL, garage.REMOVAL_THRESHOLD, done, places.INSTALLING)


class Attempt(NamedTuple):
    job: Job
    who: str
    pool: Pool


def apply(
    vehicle: Vehicle, attempt: Attempt, dice: DiceSource, /, *, override: bool = False
) -> Outcome[Vehicle]:
    job, who, pool = attempt
    request, rolls = Request(who, job.work.what, pool.dice, str(pool)), []
    for _ in range(job.rolls):
        rolls.append(dice.roll(request))
        if rolls[-1].result < job.threshold:
            text = f"{job.work.what}: {who} fails. The time is spent, and the parts are not."
            return Outcome(
                vehicle, (Event(text, job.rule, rolls=tuple(rolls), rulings=("failed-work",)),)
            )
    return Outcome(
        job.done, (Event(f"{job.work.what}: {who} passes.", job.rule, rolls=tuple(rolls)),)
    )


def charge(job: Job, result: Vehicle) -> Work:
    return (
        job.work
        if result == job.done
        else replace(job.work, what=f"{job.work.what} (failed)", cost=0)
    )


def workshop_repair(vehicle: Vehicle, restored: int, hours: int, cost: int) -> tuple[Vehicle, Work]:
    """It clears every condition that Structural Health does not cause. The GM sets the figures."""
    if hours < WORKSHOP_HOURS:
        raise InputError(f"A workshop takes at least {WORKSHOP_HOURS} hour.")
    health = min(vehicle.build.model.health, vehicle.health + restored)
    done = replace(vehicle, health=health, tires_blown=0, engine_hit=False, frame_bent=False)
    return done, Work("Workshop repair", cost, hours * _HOUR)
