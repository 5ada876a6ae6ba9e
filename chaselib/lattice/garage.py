"""Fitting modifications: the bill, the odds of each install roll, and the traps."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from chaselib.core.errors import InputError
from chaselib.lattice.data.builds import Build
from chaselib.lattice.data.modifications import CRAFT, MODIFICATIONS, Mod
from chaselib.lattice.rules.dice import Pool
from chaselib.lattice.settings import DEFAULTS, Settings

REMOVAL_ROLL = CRAFT
REMOVAL_THRESHOLD = 2
REMOVAL_HOURS = 1


class Bill(NamedTuple):
    """`hours` leaves out the `untimed` modifications, for which the game gives no time."""

    cost: int
    hours: int
    untimed: tuple[Mod, ...]


class Trap(NamedTuple):
    text: str
    ruling: str


def price(cost: int) -> str:
    return f"℃{cost:,}"


def install(build: Build, mod: str) -> Build:
    """The build with one more modification. A clash raises an `InputError` that names it."""
    return replace(build, mods=(*build.mods, Mod(mod)))


def remove(build: Build, mod: str) -> Build:
    mod = Mod(mod)
    if mod not in build.mods:
        state = "is built in, and cannot come out" if build.has(mod) else "is not fitted"
        raise InputError(f"{mod.label} {state}.")
    black_market = build.black_market and mod is not Mod.PERFORMANCE_TUNE
    return replace(
        build, mods=tuple(m for m in build.mods if m is not mod), black_market=black_market
    )


def bill(build: Build) -> Bill:
    parts = [MODIFICATIONS[mod] for mod in build.mods]
    untimed = tuple(mod for mod in build.mods if MODIFICATIONS[mod].hours is None)
    return Bill(sum(part.cost for part in parts), sum(part.hours or 0 for part in parts), untimed)


def install_chance(mod: str, mechanic: Pool) -> Fraction:
    return mechanic.chance(MODIFICATIONS[Mod(mod)].threshold)


def traps(build: Build, settings: Settings = DEFAULTS) -> tuple[Trap, ...]:
    """Legal choices that do less than they seem to, or do harm."""
    has, found = build.has, []
    if Mod.ARMORED_SHELL in build.mods:
        before, after = remove(build, Mod.ARMORED_SHELL).defense(settings), build.defense(settings)
        if after < before:
            text = f"The shell's weight drops Vehicle Defense from {before} to {after}."
            found.append(Trap(text, "armored-shell"))
    checks = (
        (
            Mod.ARMORED_SHELL in build.mods,
            "Armor stops no damage. It helps you Ram, and Armor 2 unlocks Forced Stop.",
            "no-soak",
        ),
        (
            has(Mod.DRIVE_TRAIN) and has(Mod.SONG_SMITHED),
            "With a Song-Smithed chassis, the drive train helps only against gunfire.",
            "drive-train",
        ),
        (
            has(Mod.RELAY) and has(Mod.PILOT_ASSIST),
            "The relay garbles NTC electronics, and the Pilot-Assist is one. Ask your GM.",
            "clashes",
        ),
        (
            has(Mod.SUPPRESSOR) and has(Mod.SHIELDING),
            "The shielding already hides this vehicle from the NTC, so a suppressor adds nothing.",
            "suppression",
        ),
        (
            has(Mod.EJECTION),
            "Ejecting always deals 1D6. The crash Save deals the same 1D6 only if you fail it.",
            "ejection",
        ),
        (
            has(Mod.PERFORMANCE_TUNE) and build.black_market,
            "A black-market tune makes you pass each field repair twice.",
            "black-market-tune",
        ),
        (
            has(Mod.FIXED_HARDPOINT) or has(Mod.SWIVEL_HARDPOINT),
            f"A {build.facing} gun bears only when you are the {build.facing.serves}.",
            "mounts",
        ),
        (has(Mod.DISPENSER), "The dispenser faces the rear: it is no use to a pursuer.", "mounts"),
    )
    return (*found, *(Trap(text, ruling) for applies, text, ruling in checks if applies))
