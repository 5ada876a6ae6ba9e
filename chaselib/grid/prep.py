"""How beats are played in the grid game, and our prepared chase."""

from dataclasses import replace

from chaselib.core.game import Scenario
from chaselib.core.gm import beats
from chaselib.core.gm.beats import Upshot, When
from chaselib.core.gm.prep import BeatRules
from chaselib.core.records.names import unused
from chaselib.core.text.words import hyphenated
from chaselib.grid import places, samples
from chaselib.grid.data import Speed
from chaselib.grid.rules.checks import Check, piloting
from chaselib.grid.rules.harm import damage_condition, damage_hull, hurt
from chaselib.grid.rules.scene import Scene
from chaselib.grid.rules.staging import Add
from chaselib.grid.samples.scenery import furnished, spread_out
from chaselib.grid.state.encounter import Beat, Encounter
from chaselib.grid.state.geometry import FORWARD, ring
from chaselib.grid.state.ground import Ground
from chaselib.grid.state.pieces import Hazard, Piece, Seat, Side, Vehicle

_AHEAD = 6
_PIECES: dict[str, Piece] = {
    "rubble": Hazard("rubble", "Rubble", columns=2, rows=2),
    **{hyphenated(name): piece for name, piece in samples.OBJECTS.items()},
}
_TRUCK = samples.vehicle("Pickup", "Gun truck", Side.PURSUER, 22, 2, speed=Speed.LOW, hidden=True)

# fmt: off
_SAMPLE = Scenario(
    "Water run",
    "A van must cross the flats to the east edge. The two bikes behind it are not alone.",
    replace(
        samples.convoy(),
        notes="The raiders want the water, and will not wreck the van if they can board it.",
        beats=(
            Beat("Dust storm", When.ROUND, 2,
                 read_aloud="The horizon turns brown, and then there is no horizon.",
                 hazard=beats.Hazard(12, Upshot(0, ("slow",)), faced_by="everyone")),
            Beat("Spilled scrap", When.ROUND, 3, feature="rubble"),
            Beat("The ambush", When.ROUND, 4,
                 read_aloud="A heap of tarpaulin ahead shakes itself, and starts its engine.",
                 vehicles=(_TRUCK,),
                 people=(samples.crew("Brick", _TRUCK, Seat.DRIVER, 14),
                         samples.crew("Sprocket", _TRUCK, Seat.GUNNER, 10))),
            Beat("The leak", When.DAMAGED, watch="water van",
                 read_aloud="Something cold runs over your boots. The tank is holed."),
        ),
    ),
)
# fmt: on


def _add_near(scene: Scene, add: Add, x: int, y: int) -> None:
    """On that tile, or the nearest on which it fits."""
    state, ground = scene.state, Ground(scene.state)
    rings = (ring((x, y), radius) for radius in range(1, max(state.columns, state.rows)))
    for tiles in ([(x, y)], *rings):
        for column, row in (tile for tile in tiles if ground.holds([tile])):
            if ground.is_free((piece := replace(add.piece, x=column, y=row)).tiles):
                Add(piece, add.crew).perform(scene)
                return
    scene.log(f"The board has no room for {add.piece.ref}.", "", kind="prompt")


def _undergo(scene: Scene, vehicle: Vehicle, upshot: Upshot) -> None:
    if upshot.damage:
        damage_hull(scene, vehicle, upshot.damage, places.DAMAGE)
    for effect in upshot.effects:
        vehicle = scene.state.vehicle(vehicle.id)
        if effect == "condition":
            damage_condition(scene, vehicle, 1, places.DAMAGE)
        elif effect == "injury" and (driver := scene.state.driver(vehicle)):
            hurt(scene, driver, 1, places.DAMAGE)
        elif effect in ("slow", "stop") and vehicle.speed is not Speed.STOPPED:
            speed = list(Speed)[vehicle.speed.rank - 1 if effect == "slow" else 0]
            scene.change(vehicle, speed=speed)
            scene.log(f"The Speed of {vehicle.ref} drops to {speed}.", "")


class _Grid(BeatRules[Encounter]):
    beat = Beat
    cast = ("vehicles", "people")
    samples = {"water-run": _SAMPLE}  # noqa: RUF012 - typed as a Mapping
    features = {  # noqa: RUF012
        key: f"{piece.name}, {_AHEAD} tiles ahead of the quarry" for key, piece in _PIECES.items()
    }
    effects = {  # noqa: RUF012
        "slow": "drops one Speed",
        "stop": "stops dead",
        "condition": "1 die of Condition damage",
        "injury": "1 die of damage to the driver",
    }
    threshold_name, thresholds, usual_threshold = "DC", range(1, 41), 12
    usual_upshot, other_upshot = Upshot(0, ("slow",)), Upshot(0, ("condition",))
    improvised_from = ("roadblock", "convoy", "getaway")
    clocks = (26, 22, 30)
    roll_words = "a Pilot check at DC {}"
    damage_name, damage_words = "Hull dice", "Hull damage dice: {}"
    gap_unit = "tile"

    def stats(self, state: Encounter, vehicle: str) -> str:
        car = state.vehicle(vehicle)
        return (
            f"Column {car.x}, row {car.y}, {car.speed} Speed, Hull {car.hull}, "
            f"Condition {car.condition}, Evasion {car.evasion}"
        )

    def staged(self, state: Encounter, place: str, clock: int) -> Encounter:
        board = furnished(spread_out(state), place)
        return replace(board, settings=replace(state.settings, escape_gap=clock))

    def clock_words(self, state: Encounter) -> str:
        edge, lead = state.settings.exit_edge, self.gap_words(state.settings.escape_gap)
        return f"The quarry escapes at the {edge} edge, or by ending a round {lead} ahead."

    def gap(self, state: Encounter) -> int | None:
        quarry, pursuers = (
            [v for v in state.vehicles if v.side is side and v.working]
            for side in (Side.QUARRY, Side.PURSUER)
        )
        return min((state.apart(q, p) for q in quarry for p in pursuers), default=None)

    def bring(self, scene: Scene, beat: Beat) -> None:
        for vehicle in beat.vehicles:
            crew = tuple(each for each in beat.people if each.aboard == vehicle.id)
            _add_near(scene, Add(vehicle, crew), vehicle.x, vehicle.y)

    def place(self, scene: Scene, beat: beats.Beat) -> None:
        state = scene.state
        key = unused(beat.feature, {piece.id for piece in state.pieces})
        quarry = (v for v in state.vehicles if v.side is Side.QUARRY and v.working)
        x, y = state.columns // 2, state.rows // 2
        if vehicle := next(quarry, None):
            pose = vehicle.pose
            for _ in range(_AHEAD):
                pose = pose.after(FORWARD)
            x, y = pose.tile
        _add_near(scene, Add(replace(_PIECES[beat.feature], id=key)), x, y)

    def face(self, scene: Scene, name: str, hazard: beats.Hazard, vehicles: list[str]) -> None:
        for vehicle in map(scene.state.vehicle, vehicles):
            passed = False
            if driver := scene.state.driver(vehicle):
                bonus = piloting(driver, vehicle, scene.settings)
                check = Check(driver.ref, name, bonus, hazard.threshold)
                passed = scene.passes(check, places.DAMAGE)
            _undergo(scene, vehicle, hazard.upshot(passed))


BEAT_RULES = _Grid()
