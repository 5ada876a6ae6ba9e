"""The moments that the chapters' examples start from."""

from dataclasses import replace

from chaselib.veil import Chase, Vehicle, actions, samples
from chaselib.veil.state.vehicles import Side, Zone
from chasewidgets.book.examples import after


def street(gap: int = 2, speed: int = 3, grit: int = 0, model: str = "Sedan") -> Chase:
    """Before round 1: Juno and Pike in the Courier, with Rook and Vesper `gap` behind.

    Each driver has `grit`. The pursuers' vehicle is a `model`, and its id is that in lower case.
    """
    night, kind = samples.night_run(), model.lower()
    crew = samples.person("rook", "Rook", grit=grit), samples.person("vesper", "Vesper")
    pursuer = samples.vehicle(
        kind, f"Black {kind}", model, *crew, side=Side.PURSUERS, position=-gap, speed=speed
    )
    juno, pike = night.vehicle("courier").crew
    courier = replace(night.vehicle("courier"), speed=speed, crew=(replace(juno, grit=grit), pike))
    return replace(night, vehicles=(courier, pursuer))


def junos_turn(
    gap: int = 2, speed: int = 3, *, grit: int = 0, tested: bool = False, model: str = "Sedan"
) -> Chase:
    """Juno is up first. If `tested`, she has passed her Maneuvering Test."""
    chase = after(street(gap, speed, grit, model), (actions.StartRound(), (6,), (3,)))
    return after(chase, (actions.ManeuveringTest("courier"), (58,), (3,))) if tested else chase


def rooks_turn(grit: int = 0) -> Chase:
    """Rook is up first, and level with Juno."""
    return after(street(0, grit=grit), (actions.StartRound(), (1,), (10,)))


def cruiser() -> Vehicle:
    """A late entrant, waiting at a junction."""
    ilse = samples.person("ilse", "Ilse")
    return samples.vehicle(
        "cruiser", "Cruiser", "Sedan", ilse, side=Side.PURSUERS, position=2, speed=1
    )


def closing_in() -> Chase:
    """The Skyline duel before it is a dogfight."""
    duel = samples.skyline_duel()
    kestrel, gunship = (replace(each, zone=Zone.TRACK) for each in duel.vehicles)
    return replace(duel, vehicles=(kestrel, replace(gunship, position=-6)), engagements=())


def sables_turn() -> Chase:
    """Sable is up first in the Skyline duel, and has the Advantage."""
    opening = actions.StartRound(), (9,), (2,), (38,), (5,), (79,)
    return after(samples.skyline_duel(), opening)
