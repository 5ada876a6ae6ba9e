"""How beats are played in Iron Lattice, and our two prepared chases."""

from dataclasses import replace

from chaselib.core.game import Scenario
from chaselib.core.gm import beats
from chaselib.core.gm.beats import Hazard, Upshot, When
from chaselib.core.gm.prep import BeatRules
from chaselib.lattice import actions as act
from chaselib.lattice import places
from chaselib.lattice.data.builds import STANDARD
from chaselib.lattice.data.conditions import Condition
from chaselib.lattice.data.terrain import Consequence, Harm, Injury, Timer, Who
from chaselib.lattice.data.terrain_tables import TABLES, feature_at
from chaselib.lattice.data.track import SIDES, TRACK, Position, Side
from chaselib.lattice.rules.endings import shift, take_out
from chaselib.lattice.rules.hazards import Cause, suffer
from chaselib.lattice.rules.pools import Attempt, move_pool, pilot_pool
from chaselib.lattice.rules.scene import Scene
from chaselib.lattice.samples import CREWS, SCENARIOS
from chaselib.lattice.settings import Settings
from chaselib.lattice.state.chase import Beat, Chase, End, Phase, Terrain
from chaselib.lattice.state.effects import Kind
from chaselib.lattice.state.vehicles import Status, Vehicle, new_vehicle

_OWN, _ROLLED = "own", "rolled"
_ROWS = {
    f"{terrain}-{number}": (terrain, number, row.name)
    for terrain, rows in TABLES.items()
    for number, row in enumerate(rows, 1)
}
_STEPS = {"gain": 1, "lose": -1}
_TIMERS = (Kind.STALL, Kind.MOVE_ADVANTAGE, Kind.MOVE_DISADVANTAGE)
_CONDITIONS = (Condition.TIRE_BLOWN, Condition.ENGINE_HIT, Condition.FRAME_COMPROMISED)


def _joining(key: str, name: str, crew: str) -> tuple[Vehicle, ...]:
    vehicle = new_vehicle(key, STANDARD, Side.PURSUER, CREWS[crew].people, name)
    return (replace(vehicle, hidden=True),)


_TERRAINS = {
    "city": Terrain.URBAN,
    "highway": Terrain.HIGHWAY,
    "docks": Terrain.INDUSTRIAL,
    "country": Terrain.BORDER,
}

# fmt: off
_SAMPLES = {
    "night-market": Scenario(
        "The night market run",
        "The couriers must keep a stolen ledger out of NVS hands for eight Turns, across town.",
        replace(
            SCENARIOS["highway-convoy"].start,
            vehicles=(SCENARIOS["highway-convoy"].start.vehicles[0],
                      SCENARIOS["ghost-run"].start.vehicles[1]),
            position=Position.NEAR, terrain=Terrain.URBAN, features=(),
            settings=Settings(turn_limit=8, destination="the safe house"),
            notes="The strike team wants the ledger whole, and offers a deal once the van is hurt.",
            beats=(
                Beat("Into the market", When.ROUND, feature="urban-1",
                     read_aloud="Lanterns, steam and a thousand shoppers. The street just ends."),
                Beat("Falling scaffold", When.ROUND, 2,
                     read_aloud="Six floors of scaffolding lean out over the road, and keep going.",
                     hazard=Hazard(2, Upshot(1, ("lose",)))),
                Beat("The patrol joins in", When.ROUND, 3,
                     read_aloud="A siren winds up in a side street.",
                     vehicles=_joining("patrol", "Patrol car", "security-guards")),
                Beat("The last train", When.OPENS, gap=Position.DISTANT.gap, feature="urban-5"),
                Beat("The offer", When.DAMAGED, watch="van",
                     read_aloud="Your radio clicks. “Drop the ledger, and we all go home.”"),
            ),
        ),
    ),
    "last-bridge": Scenario(
        "The last bridge",
        "The bounty hunters have ten Turns to stop an HIA cell, on a road that is falling apart.",
        replace(
            SCENARIOS["border-dash"].start,
            position=Position.FAR, features=(),
            settings=Settings(turn_limit=10, destination="home"),
            notes="The seer knows who set the bounty. The client’s guards want no witnesses.",
            beats=(
                Beat("Off the map", When.ROUND, 2, feature="border-1",
                     read_aloud="The map on your dashboard turns white, a street at a time."),
                Beat("Hired help", When.CLOSES, 2, gap=Position.NEAR.gap,
                     read_aloud="A sedan pulls out beside you. “The client sent us. Keep up.”",
                     vehicles=_joining("help", "Client’s sedan", "security-guards")),
                Beat("The broken bridge", When.ROUND, 4,
                     read_aloud="The middle span is gone. What is left of it slopes upward.",
                     hazard=Hazard(3, Upshot(2, ("lose",)), Upshot(0, (Kind.MOVE_ADVANTAGE,)))),
                Beat("The border post", When.ROUND, 6, feature="border-6"),
                Beat("The seer talks", read_aloud="“Ask who paid you. Then ask why.”"),
            ),
        ),
    ),
}
# fmt: on


class _Lattice(BeatRules[Chase]):
    beat = Beat
    samples = _SAMPLES
    features = {  # noqa: RUF012 - typed as a Mapping
        _OWN: "A feature of your own, by the base Exploit rule",
        _ROLLED: "A roll on the terrain table",
        **{key: f"{name} ({terrain.label} {n})" for key, (terrain, n, name) in _ROWS.items()},
    }
    effects = {  # noqa: RUF012
        "lose": "a Lead loses 1 step",
        "gain": "a Lead gains 1 step",
        Kind.STALL: "a stall in the next Move Phase",
        Kind.MOVE_DISADVANTAGE: "Disadvantage on the next Move Phase roll",
        Kind.MOVE_ADVANTAGE: "Advantage on the next Move Phase roll",
        **{condition: condition.label for condition in _CONDITIONS},
        "injury": "1D6 damage to the driver",
        "out": "out of the chase",
    }
    threshold_name, thresholds, usual_threshold = "Threshold", range(1, 11), 2
    usual_upshot, other_upshot = Upshot(1, ("lose",)), Upshot(0, (Kind.MOVE_DISADVANTAGE,))
    improvised_from = ("ghost-run", "highway-convoy", "tunnel-trap", "border-dash")
    clocks = (6, 8, 5)
    roll_words = "a Pilot roll at Threshold {}"
    damage_name, damage_words = "D6 of damage", "{}D6 Structural damage"
    gap_names = tuple(position.label for position in TRACK)

    def stats(self, state: Chase, vehicle: str) -> str:
        car = state.vehicle(vehicle)
        build, pace = car.build, f"Speed Rating {car.build.speed_rating}D"
        if car.driver:
            pace = f"Move Phase {move_pool(state, car.driver, car).size}D"
        return (
            f"{build.model.name}, {pace}, Structural Health {car.health}, "
            f"Armor {build.armor}, Defense {build.defense(state.settings)}"
        )

    def staged(self, state: Chase, place: str, clock: int) -> Chase:
        terrain = _TERRAINS[place]
        limited = replace(state.settings, turn_limit=clock, destination="safety")
        # From any farther, one good roll would take the quarry clear in the first Turn.
        near = replace(state, position=TRACK[min(state.position.gap, Position.FAR.gap)])
        return replace(near, terrain=terrain, features=(feature_at(terrain, 1),), settings=limited)

    def clock_words(self, state: Chase) -> str:
        return f"The quarry reaches safety at the end of Turn {state.settings.turn_limit}."

    def gap(self, state: Chase) -> int:
        return state.position.gap

    def last_round(self, state: Chase) -> int:
        return state.settings.turn_limit or 0

    def leads(self, state: Chase) -> tuple[str, ...]:
        return tuple(lead.id for lead in map(state.lead, SIDES) if lead)

    def bring(self, scene: Scene, beat: Beat) -> None:
        for vehicle in beat.vehicles:
            act.AddVehicle(vehicle).perform(scene)

    def place(self, scene: Scene, beat: beats.Beat) -> None:
        terrain, row, _ = _ROWS.get(beat.feature, (None, None, ""))
        own = beat.feature == _OWN
        (act.InventFeature(beat.name) if own else act.OfferFeature(terrain, row)).perform(scene)

    def face(self, scene: Scene, name: str, hazard: Hazard, vehicles: list[str]) -> None:
        """The Leads' steps are netted, so that it does not matter who rolls first."""
        state, opened = scene.state, 0
        for vehicle in map(state.vehicle, vehicles):
            driver, passed = vehicle.driver, False
            if driver:
                pool = pilot_pool(scene.state, driver, vehicle)
                attempt = Attempt(pool, hazard.threshold, "Gets through")
                passed = bool(scene.test(driver, name, attempt, places.FEATURES))
            upshot = hazard.upshot(passed)
            _undergo(scene, vehicle, upshot, Cause(name, places.FEATURES))
            if state.is_lead(vehicle):
                opened += sum(_STEPS.get(key, 0) for key in upshot.effects) * vehicle.side.direction
        if opened and all(map(scene.state.lead, SIDES)):
            shift(scene, Side.QUARRY if opened > 0 else Side.PURSUER, abs(opened), places.TRACK)


def _undergo(scene: Scene, vehicle: Vehicle, upshot: Upshot, cause: Cause) -> None:
    turns = int(scene.state.phase is not Phase.MOVE)  # Either way, one Move Phase.
    consequences: list[Consequence] = [Harm(upshot.damage)] if upshot.damage else []
    for key in upshot.effects:
        if key in _TIMERS:
            consequences.append(Timer(Kind(key), Who.OWN_VEHICLE, turns))
        elif key in _CONDITIONS:
            consequences.append(Harm(condition=Condition(key)))
        elif key == "injury":
            consequences.append(Injury())
    suffer(scene, vehicle.id, tuple(consequences), cause)
    if "out" in upshot.effects and (left := scene.state.vehicle(vehicle.id)).running:
        reason = f"{cause.name} puts {left.ref} out of the chase."
        take_out(scene, left, Status.STOPPED, End.STOPPED, reason, cause.rule)


BEAT_RULES = _Lattice()
