"""Our own vehicles, crews and scenarios. The game's text has no stat blocks: all are assumed."""

from dataclasses import replace
from typing import Any

from chaselib.core.errors import InputError, whole_number
from chaselib.core.records.checks import customized, one_of_kind
from chaselib.veil.data.dice import MAX_TARGET
from chaselib.veil.data.tables import Arc, Cover, Environment, Mount, Scale
from chaselib.veil.rules.refusals import grounded
from chaselib.veil.settings import Settings
from chaselib.veil.state.chase import Chase, Engagement
from chaselib.veil.state.vehicles import MAX_POSITION, Person, Side, Vehicle, Weapon, Zone

__all__ = ["dogfight", "getaway", "night_run", "person", "skyline_duel", "vehicle"]

PISTOL = Weapon("Pistol", 30, 4)
CARBINE = Weapon("Carbine", 100, 6)
NOSE_CANNON = Weapon("Nose cannon", 600, 10, Mount.FIXED, (Arc.FRONT,))
PINTLE_GUN = Weapon("Pintle gun", 200, 8, Mount.PINTLE, (Arc.FRONT, Arc.SIDE))
TURRET_GUN = Weapon("Turret gun", 300, 7, Mount.TURRET)
LIGHT_CANNON = replace(NOSE_CANNON, name="Light cannon", damage=6)
WEAPONS = (PISTOL, CARBINE, PINTLE_GUN, TURRET_GUN, LIGHT_CANNON, NOSE_CANNON)


_EXPOSED: dict[str, Any] = dict.fromkeys(("front_cover", "side_cover", "rear_cover"), Cover.NONE)


def _model(name: str, speed: int, acceleration: int, handling: int, **more: Any) -> Vehicle:
    return Vehicle(
        name, name, top_speed=speed, acceleration=acceleration, handling=handling, **more
    )


MODELS = {
    model.name: model
    for model in (
        _model("Bike", 5, 3, 4, health=15, armor=0, surface_only=True, **_EXPOSED),
        _model("Coupe", 5, 2, 3, health=25, armor=1, surface_only=True),
        _model("Sedan", 4, 2, 2, health=30, armor=2, surface_only=True),
        _model("Gun truck", 4, 1, 1, health=40, armor=4, weapons=(PINTLE_GUN,), surface_only=True),
        _model("Hauler", 3, 1, 0, health=60, armor=5, surface_only=True, rear_cover=Cover.HEAVY),
        _model("Speedboat", 4, 2, 2, health=25, armor=1, surface_only=True),
        _model("Interceptor", 8, 3, 4, health=30, armor=2, weapons=(NOSE_CANNON,)),
        _model("Gunship", 6, 2, 2, health=45, armor=4, weapons=(NOSE_CANNON, TURRET_GUN)),
        _model("Drone", 7, 3, 1, health=12, armor=0, weapons=(LIGHT_CANNON,)),
    )
}

CREWS = {
    "Rookie": Person("rookie", "Rookie", 15, 15, 15, attack=45, defense=30, weapons=(PISTOL,)),
    "Professional": Person("professional", "Professional", 20, 20, 25, weapons=(PISTOL,)),
    "Ace": Person("ace", "Ace", 25, 25, 35, attack=65, defense=50, weapons=(PISTOL,), ap_a_round=4),
}


def _pick(kind: str, name: str, stock: dict[str, Any]) -> Any:
    for key, value in stock.items():
        if key.casefold() == one_of_kind(f"The {kind}", str, name).strip().casefold():
            return value
    raise InputError(f"There is no sample {kind} {name!r:.40}. Choose from: {', '.join(stock)}.")


def person(person_id: str, name: str, crew: str = "Professional", **changes: Any) -> Person:
    """A sample person: a Rookie, a Professional or an Ace."""
    template: Person = _pick("crew", crew, CREWS)
    return customized(template, **{"id": person_id, "name": name} | changes)


def vehicle(vehicle_id: str, name: str, model: str, *crew: Person, **changes: Any) -> Vehicle:
    """A sample vehicle. The first of the crew is its operator."""
    template: Vehicle = _pick("vehicle", model, MODELS)
    crew = tuple(one_of_kind("Each of the crew", Person, each) for each in crew)
    if template.side_cover:
        crew = tuple(replace(each, cover=template.side_cover) for each in crew)
    if changes.get("player"):
        crew = tuple(replace(each, player=True) for each in crew)
    operator = crew[0].id if crew else None
    usual = {"id": vehicle_id, "name": name, "crew": crew, "operator_id": operator}
    return customized(template, **usual | changes)


def crewed(
    vehicle_id: str,
    name: str,
    model: str,
    crew: str = "Professional",
    *,
    gunner: bool = False,
    **changes: Any,
) -> Vehicle:
    """A sample vehicle with a ready crew, named after it."""
    people = [person(f"{vehicle_id}-operator", f"{name[:70]} operator", crew)]
    if gunner:
        people.append(
            person(f"{vehicle_id}-gunner", f"{name[:70]} gunner", crew, weapons=(CARBINE,))
        )
    return vehicle(vehicle_id, name, model, *people, **changes)


def dogfight(*vehicles: Vehicle, goals: str = "") -> Chase:
    """A dogfight in which every hostile pair is engaged."""
    vehicles = tuple(one_of_kind("Each vehicle", Vehicle, each) for each in vehicles)
    for refusal in filter(None, map(grounded, vehicles)):
        raise InputError(refusal.reason)
    pairs = tuple(
        Engagement(one.id, other.id)
        for index, one in enumerate(vehicles)
        for other in vehicles[index + 1 :]
        if one.side != other.side
    )
    flying = tuple(replace(each, zone=Zone.DOGFIGHT) for each in vehicles)
    return Chase(flying, Scale.OPEN, Environment.OPEN, goals, engagements=pairs)


def getaway(
    quarry_target: int = 65,
    pursuer_target: int = 65,
    quarry_top_speed: int = 4,
    pursuer_top_speed: int = 4,
    environment: Environment = Environment.OPEN,
    gap: int = 2,
) -> Chase:
    """Two sedans at Speed 3. Each driver has 4 AP: enough for the Test and one maneuver."""

    def car(name: str, target: int, **changes: Any) -> Vehicle:
        fifth = whole_number("A Success Target", target, 0, MAX_TARGET) // 5
        driver = Person(f"{name}-operator", f"{name} driver", fifth, fifth, target - 2 * fifth)
        return vehicle(
            name.lower(), name, "Sedan", replace(driver, ap_a_round=4), speed=3, **changes
        )

    quarry = car("Quarry", quarry_target, top_speed=quarry_top_speed, player=True)
    pursuer = car(
        "Pursuer",
        pursuer_target,
        top_speed=pursuer_top_speed,
        side=Side.PURSUERS,
        position=-whole_number("The gap", gap, -MAX_POSITION, MAX_POSITION),
    )
    goals = "The quarry wants to Break Away. The pursuer wants to stop it."
    return Chase((quarry, pursuer), environment=environment, goals=goals)


def night_run() -> Chase:
    """A courier with a sedan and a bike on its tail."""
    juno = person("juno", "Juno", "Ace", grit=2)
    pike = person("pike", "Pike", weapons=(CARBINE,))
    hunter: dict[str, Any] = {"side": Side.PURSUERS, "speed": 3}
    return Chase(
        (
            vehicle("courier", "Courier", "Coupe", juno, pike, speed=3, player=True),
            crewed("sedan", "Black sedan", "Sedan", gunner=True, position=-2, **hunter),
            crewed("bike", "Outrider", "Bike", position=-3, **hunter),
        ),
        environment=Environment.CLEAR,
        goals="The Courier wants to vanish. Corporate security wants it stopped.",
    )


def _with_an_ace(vehicle: Vehicle) -> Vehicle:
    """Its operator can keep up with a player's, and has the AP to Board."""
    operator, *others = vehicle.crew
    return replace(vehicle, crew=(replace(operator, skill=45, ap_a_round=4), *others))


def closing_in() -> Chase:
    """The night run, once the sedan has a better driver and has made up ground."""
    courier, sedan, bike = (start := night_run()).vehicles
    return replace(start, vehicles=(courier, _with_an_ace(replace(sedan, position=-1)), bike))


def close_getaway() -> Chase:
    start, names = getaway(65, 75, gap=1), (("Taxi", "Ines"), ("Unmarked car", "Corvin"))
    cars = tuple(
        replace(car, name=name, crew=(replace(car.crew[0], name=driver),))
        for car, (name, driver) in zip(start.vehicles, names, strict=True)
    )
    return replace(start, vehicles=cars, settings=Settings(destination_round=10))


def convoy_heist() -> Chase:
    raider: dict[str, Any] = {"side": Side.PURSUERS, "speed": 3, "player": True}
    guard: dict[str, Any] = {"speed": 3, "grouped": True, "gunner": True, "hidden": True}
    return Chase(
        (
            crewed("hauler", "Hauler", "Hauler", prize=True, **guard),
            crewed("escort", "Escort", "Gun truck", position=-1, **guard),
            crewed("jackal", "Jackal", "Coupe", "Ace", gunner=True, position=-4, **raider),
            crewed("wasp", "Wasp", "Bike", "Ace", position=-5, **raider),
        ),
        environment=Environment.OPEN,
        goals="The raiders want to board the Hauler before it reaches the depot in round 4.",
        settings=Settings(destination_round=4),
    )


def canal_run() -> Chase:
    hunter: dict[str, Any] = {"side": Side.PURSUERS, "position": -1, "speed": 2, "gunner": True}
    return Chase(
        (
            crewed("skiff", "Skiff", "Speedboat", "Ace", gunner=True, speed=2, player=True),
            _with_an_ace(
                crewed("patrol", "Patrol boat", "Speedboat", health=40, armor=3, **hunter)
            ),
        ),
        Scale.CLOSE,
        Environment.CONSTRAINED,
        "The Skiff wants open water. The patrol wants to come alongside.",
    )


def skyline_duel() -> Chase:
    """A dogfight between an interceptor and a gunship."""
    pilot = person("sable", "Sable", "Ace", weapons=(), cover=Cover.MEDIUM)
    crew = (person(role.lower(), f"Gunship {role}", weapons=()) for role in ("pilot", "gunner"))
    return dogfight(
        vehicle("kestrel", "Kestrel", "Interceptor", pilot, speed=5, player=True),
        vehicle("gunship", "Gunship", "Gunship", *crew, side=Side.PURSUERS, speed=5),
        goals="The Kestrel wants to Break Off and run. The Gunship wants it shot down.",
    )


def drone_swarm() -> Chase:
    swarm: dict[str, Any] = {"side": Side.PURSUERS, "speed": 5, "grouped": True}
    drones = (
        vehicle(
            f"drone-{n}",
            f"Drone {n}",
            "Drone",
            person(
                f"autopilot-{n}",
                f"Autopilot {n}",
                "Rookie",
                attack=60,
                weapons=(),
                cover=Cover.CONCEALED,
            ),
            **swarm,
        )
        for n in (1, 2, 3)
    )
    goals = "The Kestrel wants out. The drones want it down."
    return dogfight(skyline_duel().vehicle("kestrel"), *drones, goals=goals)


SCENARIOS = {
    "Night run": closing_in,
    "Two-car getaway": close_getaway,
    "Convoy heist": convoy_heist,
    "Canal run": canal_run,
    "Skyline duel": skyline_duel,
    "Drone swarm": drone_swarm,
}
