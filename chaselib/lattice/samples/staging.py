"""Small chases, on which the book tries out one rule at a time."""

from dataclasses import replace

from chaselib.lattice.data.builds import GHOST, HEAVY, STANDARD, STRIKE_RUNNER, Build, Model
from chaselib.lattice.data.harmonics import Discipline
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.samples.crews import CREWS
from chaselib.lattice.state.chase import Chase, Phase
from chaselib.lattice.state.effects import Effect, Kind
from chaselib.lattice.state.people import Band, Lineage, Person
from chaselib.lattice.state.vehicles import Vehicle, new_vehicle

YOURS, THEIRS = "yours", "theirs"
YOU = Person("driver", "Your driver", pilot=2, fortitude=1)
RIVAL = Person("driver", "Rival driver", wit=3, pilot=2, technical=2, fortitude=1)

DRIVER = CREWS["lone-driver"].people[0]
_SEER = Person("seer", "Your seer", lineage=Lineage.HALFLING, disciplines=(Discipline.NUDGE,))
_COURIERS = tuple(replace(person, initiative=Band.TOP) for person in CREWS["couriers"].people)
_PIM = Person("pim", "Pim", player=True, initiative=Band.TOP, disciplines=(Discipline.NUDGE,))
_HUNTERS = (
    Person("voss", "Voss", pilot=3, fortitude=1),
    Person("kell", "Kell", wit=3, precision=2, technical=1),
)
_GUNNER = Person("dov", "Dov", precision=2, weapon=2)
_NAMES = {GHOST: "Ghost", HEAVY: "Truck", STRIKE_RUNNER: "Strike Runner"}


def car(side: Side, build: Build | Model = STANDARD, *crew: Person, name: str = "") -> Vehicle:
    """A side's Lead, with the side as its id. It owes no monitoring check."""
    people = crew or (replace(DRIVER, name=f"{side.label} driver"),)
    return replace(new_vehicle(side.value, build, side, people, name), uses_grid=False)


def duel(
    position: Position, quarry: Vehicle | None = None, pursuer: Vehicle | None = None
) -> Chase:
    """Two vehicles, about to roll. Either defaults to an ordinary driver in an ordinary car."""
    return Chase(
        (quarry or car(Side.QUARRY, name="Coupe"), pursuer or car(Side.PURSUER, name="Sedan")),
        position,
    )


def pure_duel(position: str, quarry_pilot: int, pursuer_pilot: int) -> Chase:
    """Two drivers with no gun and no Surge, so that the solver leaves nothing out."""
    cars = (
        car(side, STANDARD, Person("driver", name, pilot=pilot, weapon=0, surges=0), name=model)
        for side, name, pilot, model in (
            (Side.QUARRY, "Mara", quarry_pilot, "Coupe"),
            (Side.PURSUER, "Voss", pursuer_pilot, "Sedan"),
        )
    )
    return duel(Position(position), *cars)


def mid_turn(chase: Chase) -> Chase:
    return replace(chase, phase=Phase.ACTION)


def matchup(
    side: Side,
    position: Position,
    yours: Build | Model,
    theirs: Build | Model,
    crew: tuple[Person, ...] = (YOU,),
    rivals: tuple[Person, ...] = (RIVAL,),
) -> Chase:
    vehicles = (
        new_vehicle(YOURS, yours, side, crew, "Your car"),
        new_vehicle(THEIRS, theirs, side.rival, rivals, "Rival car"),
    )
    return Chase(vehicles, position)


def hunt(
    technical: int = 2, *, piercing: bool = False, jammed: bool = False, seer: bool = False
) -> Chase:
    hunter = replace(RIVAL, speed=4, pilot=3, wit=1, technical=0)
    tracker = Person(
        "tracker",
        "Their tracker",
        wit=3,
        technical=technical,
        can_pierce=piercing,
        piercing=piercing,
    )
    crew = (YOU, _SEER) if seer else (YOU,)
    chase = matchup(Side.QUARRY, Position.FAR, GHOST, STRIKE_RUNNER, crew, (hunter, tracker))
    jamming = Effect(Kind.JAMMED, "Network Warfare", None, Side.PURSUER)
    return replace(chase, effects=(jamming,) if jammed else ())


def getaway(
    position: str,
    *,
    acting: bool = False,
    van: Model = STANDARD,
    sedan: Model = STANDARD,
    seer: bool = False,
    backup: bool = False,
) -> Chase:
    """Mara, Jax and Wren flee in `van` from Voss and Kell in `sedan`, which are also the ids.

    `acting` starts in the Action Phase, `seer` seats Pim, and `backup` adds two Supports.
    """
    crew = (*_COURIERS, _PIM) if seer else _COURIERS
    vehicles = (
        new_vehicle("van", van, Side.QUARRY, crew, _NAMES.get(van, "Van")),
        new_vehicle("sedan", sedan, Side.PURSUER, _HUNTERS, _NAMES.get(sedan, "Sedan")),
        *((_support("Coupe", "Ash"), _support("Pickup", "Brill")) if backup else ()),
    )
    return Chase(vehicles, Position(position), phase=Phase.ACTION if acting else Phase.MOVE)


def _support(name: str, driver: str) -> Vehicle:
    crew = (Person(driver.lower(), driver, precision=1),)
    return new_vehicle(name.lower(), STANDARD, Side.PURSUER, crew, name)


def stalemate(
    *, quarry: Model = STANDARD, pursuer: Model = STRIKE_RUNNER, gunner: bool = False
) -> Chase:
    """A pursuer who is hard to shake, with no good way to finish the chase."""
    mara, voss = (replace(crew[0], weapon=0) for crew in (_COURIERS, _HUNTERS))
    hunters = (voss, _GUNNER) if gunner else (voss,)
    vehicles = (
        new_vehicle("van", quarry, Side.QUARRY, (mara,), _NAMES.get(quarry, "Van")),
        new_vehicle("sedan", pursuer, Side.PURSUER, hunters, _NAMES.get(pursuer, "Sedan")),
    )
    return Chase(vehicles, Position.NEAR)


def backup_car() -> Vehicle:
    """What breaks a `stalemate`: its gunner, in a second car."""
    crew = (Person("ash", "Ash", weapon=0), _GUNNER)
    return new_vehicle("coupe", STANDARD, Side.PURSUER, crew, "Coupe")
