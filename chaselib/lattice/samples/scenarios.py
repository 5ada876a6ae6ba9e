"""Chases ready to run. They are our own samples, not part of the game."""

from dataclasses import replace
from typing import Any

from chaselib.core.game import Scenario
from chaselib.lattice.data.builds import GHOST, HEAVY, STANDARD, STRIKE_RUNNER, Build, Model
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.data.terrain_tables import feature_at
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.samples.crews import CREWS
from chaselib.lattice.settings import Settings
from chaselib.lattice.state.chase import Chase, Terrain
from chaselib.lattice.state.vehicles import Vehicle, new_vehicle


def _quarry(key: str, name: str, build: Build | Model, crew: str) -> Vehicle:
    return new_vehicle(key, build, Side.QUARRY, CREWS[crew].people, name)


def _pursuer(key: str, name: str, build: Build | Model, crew: str) -> Vehicle:
    return new_vehicle(key, build, Side.PURSUER, CREWS[crew].people, name)


def _with(vehicle: Vehicle, seats: slice, **changes: Any) -> Vehicle:
    """Some of a ready crew are changed, so that either side can win."""
    changed = vehicle.crew[seats]
    crew = tuple(replace(each, **changes) if each in changed else each for each in vehicle.crew)
    return replace(vehicle, crew=crew)


def _chase(
    position: Position,
    terrain: Terrain,
    row: int,
    *vehicles: Vehicle,
    turns: int | None = None,
    to: str = "",
) -> Chase:
    features = (feature_at(terrain, row),)
    # The opposition starts behind the GM's screen.
    screened = tuple(replace(v, hidden=not any(p.player for p in v.crew)) for v in vehicles)
    return Chase(
        screened,
        position,
        terrain,
        features=features,
        settings=Settings(turn_limit=turns, destination=to),
    )


_DRIVER, _PASSENGERS, _ALL = slice(1), slice(1, None), slice(None)
_ARMED_HUNTERS = _with(
    _pursuer("runner", "Strike Runner", STRIKE_RUNNER, "bounty-hunters"),
    _ALL,
    weapon=2,
    precision=2,
)

# fmt: off
SCENARIOS = {
    "ghost-run": Scenario(
        "Ghost run",
        "The couriers are ambushed downtown. Their Ghost is the slower car, but hard to track.",
        _chase(Position.NEAR, Terrain.URBAN, 1,
               _quarry("ghost", "Ghost", GHOST, "couriers"),
               _with(_pursuer("runner", "Strike Runner", STRIKE_RUNNER, "nvs-strike-team"),
                     _PASSENGERS, precision=4)),
    ),
    "highway-convoy": Scenario(
        "Three on your tail",
        "The couriers are ten Turns from safety, and a convoy’s Supports can focus their fire.",
        _chase(Position.FAR, Terrain.HIGHWAY, 1,
               _quarry("van", "Tuned van", Build(STANDARD, (Mod.PERFORMANCE_TUNE,)), "couriers"),
               _pursuer("runner", "Strike Runner", STRIKE_RUNNER, "nvs-strike-team"),
               _pursuer("patrol", "Patrol car", STANDARD, "ntc-patrol"),
               _pursuer("sedan", "Security sedan", STANDARD, "security-guards"),
               turns=10, to="the safe house"),
    ),
    "hijack": Scenario(
        "The rolling hijack",
        "The bounty hunters are alongside a BVHI hauler, with eight Turns to board and seize it.",
        _chase(Position.CONTACT, Terrain.INDUSTRIAL, 1,
               _with(_quarry("hauler", "Hauler", HEAVY, "bvhi-haulers"), _DRIVER, health=10),
               _pursuer("pickup", "Pickup", STANDARD, "bounty-hunters"), turns=8, to="the depot"),
    ),
    "border-dash": Scenario(
        "Dash for the border",
        "From a standing start, an HIA cell runs for home. The bounty hunters have ten Turns.",
        _chase(Position.DISTANT, Terrain.BORDER, 2,
               _quarry("sedan", "Gray sedan", STANDARD, "hia-cell"),
               _ARMED_HUNTERS, turns=10, to="home"),
    ),
    "tunnel-trap": Scenario(
        "Boxed in below",
        "The couriers pull away from the curb as a Heavy Transport bears down for a Forced Stop.",
        _chase(Position.NEAR, Terrain.TUNNEL, 1,
               _quarry("van", "Van", Build(STANDARD, (Mod.ROLLCAGE, Mod.DISPENSER)), "couriers"),
               _pursuer("hauler", "Hauler", HEAVY, "bvhi-haulers"),
               _pursuer("sedan", "Security sedan", STANDARD, "security-guards")),
    ),
    "last-glimpse": Scenario(
        "One last glimpse",
        "The mark is at Separated and almost gone. The bounty hunters must not lose this roll.",
        _chase(Position.SEPARATED, Terrain.URBAN, 5,
               _quarry("coupe", "Stolen coupe", STANDARD, "lone-driver"),
               _ARMED_HUNTERS, turns=10, to="a hideout"),
    ),
}
# fmt: on
