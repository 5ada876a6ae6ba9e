"""How beats are played in Static Veil, and our prepared chase."""

from dataclasses import replace
from typing import Any

from chaselib.core.game import Scenario
from chaselib.core.gm import beats
from chaselib.core.gm.beats import Upshot, When
from chaselib.core.gm.prep import BeatRules
from chaselib.core.text.mentions import typed
from chaselib.core.text.words import signed
from chaselib.veil import places, samples
from chaselib.veil.actions import AddVehicle, Engage, PlaceHazard
from chaselib.veil.data.dice import count_hits
from chaselib.veil.data.tables import Environment
from chaselib.veil.rules import collisions, hazards, track
from chaselib.veil.rules.dogfight import tip_advantage
from chaselib.veil.rules.refusals import grounded
from chaselib.veil.rules.scene import Scene
from chaselib.veil.settings import Settings
from chaselib.veil.state.chase import Beat, Chase
from chaselib.veil.state.vehicles import Consequence, Hazard, Side, Zone

_HAZARDS = {
    f"{cost}-{consequence.name.lower()}": (cost, consequence)
    for cost in (1, 2, 3)
    for consequence in Consequence
}
_OPENING_GAP = 2
"""Nearer, the quarry is often boarded in the first round. Farther, it soon can Break Away."""
_POSITIONS = {"gain": 1, "lose": -1}
_COURIER, _SEDAN, _BIKE = samples.closing_in().vehicles

# fmt: off
_SAMPLE = Scenario(
    "Curfew",
    "A courier has until round 5 to cross the river, with security closing the roads behind.",
    replace(
        samples.night_run(),
        vehicles=(_COURIER, _SEDAN),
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


class _Veil(BeatRules[Chase]):
    beat = Beat
    samples = {"curfew": _SAMPLE}  # noqa: RUF012 - typed as a Mapping
    features = {  # noqa: RUF012
        key: f"A Hazard that costs {count_hits(cost)} (or else: {consequence})"
        for key, (cost, consequence) in _HAZARDS.items()
    }
    effects = {  # noqa: RUF012
        "lose": "loses 1 Position, or the Advantage in a dogfight",
        "gain": "gains 1 Position, or the Advantage in a dogfight",
        "uncontrolled": "is Uncontrolled",
        "crash": "crashes",
    }
    threshold_name, thresholds, usual_threshold = "Hits needed", range(1, 10), 2
    usual_upshot, other_upshot = Upshot(4, ("lose",)), Upshot(0, ("uncontrolled",))
    improvised_from = ("night-run", "two-car-getaway", "convoy-heist")
    clocks = (5, 6, 7)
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

    def staged(self, state: Chase, place: str, clock: int) -> Chase:
        environment = Environment.OPEN if place == "highway" else Environment.CLEAR
        timed = replace(state.settings, destination_round=clock)
        by = (self.gap(state) or 0) - _OPENING_GAP
        # All start at one Speed that any vehicle has, so nobody drifts level and Boards at once.
        vehicles = tuple(
            replace(each, speed=1, position=each.position + by * (each.side is not Side.QUARRY))
            for each in state.vehicles
        )
        return replace(state, vehicles=vehicles, environment=environment, goals="", settings=timed)

    def clock_words(self, state: Chase) -> str:
        return f"The quarry reaches safety in round {state.settings.destination_round}."

    def gap(self, state: Chase) -> int | None:
        quarry = (each for each in state.track if each.side is Side.QUARRY)
        gaps = (abs(q.position - other.position) for q in quarry for other in state.hostiles(q))
        return min(gaps, default=None)

    def last_round(self, state: Chase) -> int:
        return state.settings.destination_round

    def objection(self, state: Chase, beat: Beat) -> str:
        refusals = map(grounded, beat.vehicles) if state.dogfighters and not state.track else ()
        return next((each.reason for each in refusals if each), "")

    def bring(self, scene: Scene, beat: Beat) -> None:
        """Whatever can fly joins a dogfight, if that is all there is, and takes on each hostile."""
        for vehicle in beat.vehicles:
            chase = scene.state
            flies = not vehicle.surface_only and (vehicle.dogfighting or not chase.track)
            zone = Zone.DOGFIGHT if flies and chase.dogfighters else Zone.TRACK
            AddVehicle(entrant := replace(vehicle, zone=zone)).perform(scene)
            for hostile in chase.hostiles(entrant) if entrant.dogfighting else ():
                Engage(entrant.id, hostile.id).perform(scene)

    def place(self, scene: Scene, beat: beats.Beat) -> None:
        cost, consequence = _HAZARDS[beat.feature]
        PlaceHazard(Hazard(beat.name, cost, consequence)).perform(scene)
        for vehicle in scene.state.dogfighters:
            if not _clears(scene, vehicle.id, typed(beat.name), cost, "dogfight-hazards"):
                hazards.suffer(scene, scene.vehicle(vehicle.id), consequence)

    def face(self, scene: Scene, name: str, hazard: beats.Hazard, vehicles: list[str]) -> None:
        for key in vehicles:
            _undergo(scene, key, hazard.upshot(_clears(scene, key, name, hazard.threshold)))


def _clears(scene: Scene, key: str, name: str, hits: int, *rulings: str) -> bool:
    passed = scene.vehicle_test(key, name, places.HAZARDS, enough=hits).hits >= hits
    text = f"{scene.vehicle(key).ref} {'clears' if passed else 'fails to avoid'} {name}."
    scene.log(text, places.HAZARDS, *rulings, detail=f"It needed {count_hits(hits)}.")
    return passed


def _undergo(scene: Scene, key: str, upshot: Upshot) -> None:
    if upshot.damage:
        collisions.damage(scene, key, upshot.damage, places.HAZARDS)
    for effect in upshot.effects:
        vehicle = scene.vehicle(key)
        if effect == "uncontrolled" and vehicle.in_play:
            hazards.lose_control(scene, vehicle)
        elif effect == "crash" and vehicle.in_play:
            collisions.crash(scene, key)
        elif effect in _POSITIONS and vehicle.dogfighting:
            tip_advantage(scene, vehicle, gains=_POSITIONS[effect] > 0)
        elif effect in _POSITIONS and vehicle.on_track and not scene.state.towed(vehicle):
            track.shift(scene, key, _POSITIONS[effect])
            scene.log(f"{vehicle.ref}: {signed(_POSITIONS[effect])} Position.", places.HAZARDS)


BEAT_RULES = _Veil()
