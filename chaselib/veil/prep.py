"""How beats are played in Static Veil, and our prepared chase."""

from dataclasses import replace
from typing import Any

from chaselib.core import beats
from chaselib.core.beats import Upshot, When
from chaselib.core.game import Scenario
from chaselib.core.prep import Stagehand
from chaselib.core.words import signed
from chaselib.veil import places, samples
from chaselib.veil.actions import AddVehicle, PlaceHazard
from chaselib.veil.data.dice import count_hits
from chaselib.veil.engine import put_in_order
from chaselib.veil.rules import collisions, hazards, track
from chaselib.veil.rules.scene import Scene
from chaselib.veil.settings import Settings
from chaselib.veil.state.chase import Beat, Chase
from chaselib.veil.state.vehicles import Consequence, Hazard, Side

_HAZARDS = {
    f"{cost}-{consequence.name.lower()}": (cost, consequence)
    for cost in (1, 2, 3)
    for consequence in Consequence
}
_POSITIONS = {"gain": 1, "lose": -1}
_COURIER, _SEDAN, _BIKE = samples.night_run().vehicles

# fmt: off
_SAMPLE = Scenario(
    "Curfew",
    "A courier has until round 5 to cross the river, with security closing the roads behind.",
    replace(
        samples.night_run(),
        vehicles=(_COURIER, replace(_SEDAN, position=-1)),
        settings=Settings(destination_round=5),
        notes="Security wants the parcel unopened. They break off at the far bank.",
        beats=(
            Beat("Closing shutters", When.ROUND, feature="1-lose_position",
                 read_aloud="Steel shutters grind down across the avenue, one lane at a time."),
            Beat("The outrider", When.ROUND, 2,
                 read_aloud="A single headlight drops off the overpass behind you.",
                 vehicles=(replace(_BIKE, position=-2),)),
            Beat("The lifting bridge", When.ROUND, 3,
                 read_aloud="Bells. The road ahead splits, and begins to rise.",
                 hazard=beats.Hazard(2, Upshot(5, ("lose",)), faced_by="everyone")),
            Beat("The warning", When.DAMAGED, watch="courier",
                 read_aloud="Something inside the parcel has started to tick."),
        ),
    ),
)
# fmt: on


class _Veil(Stagehand[Chase]):
    scene, beat = Scene, Beat
    finish = staticmethod(put_in_order)
    samples = {"curfew": _SAMPLE}  # noqa: RUF012 - typed as a Mapping
    features = {  # noqa: RUF012
        key: f"A Hazard that costs {count_hits(cost)} (or else: {consequence})"
        for key, (cost, consequence) in _HAZARDS.items()
    }
    effects = {  # noqa: RUF012
        "lose": "loses 1 Position",
        "gain": "gains 1 Position",
        "uncontrolled": "is Uncontrolled",
        "crash": "crashes",
    }
    threshold_name, thresholds, usual_threshold = "Hits needed", range(1, 10), 2
    roll_words = "a Vehicle Test that needs {} or more Hits"
    damage_name, damage_words = "damage after Armor", "{} damage"
    gap_unit = "Position"

    def stats(self, state: Chase, vehicle: str) -> str:
        car = state.vehicle(vehicle)
        return (
            f"Position {signed(car.position)}, Speed {car.speed} of {car.top_speed}, "
            f"Handling {car.handling}, Health {car.health}, Armor {car.armor}"
        )

    def recast(self, state: Chase, **cast: Any) -> Chase:
        ids = {each.id for each in cast["vehicles"]}
        return replace(
            state,
            reference_id=state.reference_id if state.reference_id in ids else None,
            boardings=tuple(p for p in state.boardings if {p.first, p.second} <= ids),
            engagements=tuple(p for p in state.engagements if {p.first, p.second} <= ids),
            **cast,
        )

    def gap(self, state: Chase) -> int | None:
        quarry = (each for each in state.track if each.side is Side.QUARRY)
        gaps = (abs(q.position - other.position) for q in quarry for other in state.hostiles(q))
        return min(gaps, default=None)

    def bring(self, scene: Scene, beat: Beat) -> None:
        for vehicle in beat.vehicles:
            AddVehicle(vehicle).perform(scene)

    def place(self, scene: Scene, beat: beats.Beat) -> None:
        PlaceHazard(Hazard(beat.name, *_HAZARDS[beat.feature])).perform(scene)

    def face(self, scene: Scene, name: str, hazard: beats.Hazard, vehicles: list[str]) -> None:
        for key in vehicles:
            result = scene.vehicle_test(key, name, places.HAZARDS, enough=hazard.threshold)
            passed = result.hits >= hazard.threshold
            text = f"{scene.vehicle(key).name} {'clears' if passed else 'fails to avoid'} {name}."
            scene.log(text, places.HAZARDS, detail=f"It needed {count_hits(hazard.threshold)}.")
            _undergo(scene, key, hazard.upshot(passed))


def _undergo(scene: Scene, key: str, upshot: Upshot) -> None:
    if upshot.damage:
        collisions.damage(scene, key, upshot.damage, places.HAZARDS)
    for effect in upshot.effects:
        vehicle = scene.vehicle(key)
        if effect == "uncontrolled" and vehicle.in_play:
            hazards.lose_control(scene, vehicle)
        elif effect == "crash" and vehicle.in_play:
            collisions.crash(scene, key)
        elif effect in _POSITIONS and vehicle.on_track and not scene.state.towed(vehicle):
            track.shift(scene, key, _POSITIONS[effect])
            scene.log(f"{vehicle.name}: {signed(_POSITIONS[effect])} Position.", places.HAZARDS)


STAGEHAND = _Veil()
