"""How beats are played in Persona, and our prepared chase."""

from dataclasses import replace

from chaselib.core.game import Scenario
from chaselib.core.gm import beats
from chaselib.core.gm.beats import Hazard, Upshot, When
from chaselib.core.gm.prep import BeatRules
from chaselib.core.records.names import unused
from chaselib.persona import places, samples
from chaselib.persona.rules import crashes, endings, harm, knockdown
from chaselib.persona.rules.moving import allowance
from chaselib.persona.rules.referee import Add, Operate
from chaselib.persona.rules.scene import Scene
from chaselib.persona.settings import Settings
from chaselib.persona.state.encounter import Beat, Encounter
from chaselib.persona.state.geometry import Point
from chaselib.persona.state.profiles import Body, Creature, Vehicle

_AHEAD = 12
_SCENERY = {thing.id: thing for thing in samples.SCENERY}

# fmt: off
_SAMPLE = Scenario(
    "After the last train",
    "Mika must shake off a patrol car before the hour turns, and the streets turn with it.",
    replace(
        samples.getaway(42, 75, quarry_speed=9, pursuer_speed=7),
        settings=Settings(escape_gap=40),
        notes="The officer is not what they seem, and will not call for real help.",
        beats=(
            Beat("Black ice", When.ROUND, 2,
                 read_aloud="Every clock stops. Frost races up the road to meet you.",
                 hazard=Hazard(0, Upshot(6), faced_by="everyone")),
            Beat("The rider", When.ROUND, 3,
                 read_aloud="A motorcycle comes out of a wall, with its lights off.",
                 vehicles=(replace(samples.MOTORCYCLE, side="pursuer", facing=90, hidden=True),),
                 creatures=(samples.person("Rider", "pursuer", 9, aboard="motorcycle"),)),
            Beat("Fallen stall", When.OPENS, gap=20, feature="crates"),
            Beat("The mask slips", When.DAMAGED, watch="pursuer",
                 read_aloud="The officer’s face slides down a little, and stays there."),
        ),
    ),
)
# fmt: on


def _undergo(scene: Scene, key: str, upshot: Upshot) -> None:
    ride = scene.state.find(key, Body)
    if upshot.damage and ride.alive:
        strike = crashes.strike if isinstance(ride, Vehicle) else harm.hit_creature
        strike(scene, key, upshot.damage)
    if upshot.effects and (ride := scene.state.find(key, Body)).alive:
        if isinstance(ride, Creature):
            knockdown.fell(scene, ride)
        else:
            crashes.spin_out(scene, key)


class _Persona(BeatRules[Encounter]):
    beat = Beat
    cast = ("vehicles", "creatures")
    samples = {"last-train": _SAMPLE}  # noqa: RUF012 - typed as a Mapping
    features = {  # noqa: RUF012
        key: f"{thing.name}, {_AHEAD} m ahead of the quarry" for key, thing in _SCENERY.items()
    }
    effects = {"spin": "goes Out of Control, or falls if it is a mount"}  # noqa: RUF012
    threshold_name, thresholds, usual_threshold = "Disadvantages", range(-9, 10), 0
    usual_upshot, other_upshot = Upshot(6), Upshot(0, ("spin",))
    improvised_from = ("getaway", "car-park")
    clocks = (45, 40, 50)  # Under one Run, a quarry that moved last could not fail to escape.
    roll_words = "an Operate test (Disadvantages: {})"
    damage_name, damage_words = "damage", "a hit for {} damage"
    gap_unit = "meter"

    def stats(self, state: Encounter, vehicle: str) -> str:
        ride = state.find(vehicle, Body)
        return (
            f"Speed {ride.speed}, Toughness {ride.toughness}, AP {ride.armour}, "
            f"wounds: {ride.wounds}"
        )

    def staged(self, state: Encounter, place: str, clock: int) -> Encounter:
        """Everyone is under way, so that a leap in the first round can fail like any other."""
        settings = replace(state.settings, escape_gap=clock)
        moving = (replace(v, last_move=allowance(v, settings, run=False)) for v in state.vehicles)
        return replace(state, vehicles=tuple(moving), settings=settings)

    def clock_words(self, state: Encounter) -> str:
        lead = self.gap_words(state.settings.escape_gap)
        return f"The quarry escapes by ending a round {lead} ahead."

    def gap(self, state: Encounter) -> int | None:
        return endings.lead(state)

    def bring(self, scene: Scene, beat: Beat) -> None:
        """The map has no edge and the chase has moved on, so they join beside their own side."""

        def caught_up(body: Body) -> Body:
            ally = next(iter(endings.runners(scene.state, body.side)), body)
            return replace(body, at=ally.at, facing=ally.facing)

        bodies = sorted(
            (*beat.vehicles, *beat.creatures), key=lambda b: bool(getattr(b, "aboard", 0))
        )
        add = Add(tuple(map(caught_up, bodies)))
        scene.enforce(add.refusal(scene.state), override=True)
        add.perform(scene)

    def place(self, scene: Scene, beat: beats.Beat) -> None:
        state = scene.state
        quarry = next(iter(endings.runners(state, "quarry")), None)
        at = quarry.at.step(quarry.facing, _AHEAD) if quarry else Point()
        thing = replace(
            _SCENERY[beat.feature],
            id=unused(beat.feature, {thing.id for thing in (*state.scenery, *self.cast_of(state))}),
            at=at,
        )
        Add((thing,)).perform(scene)

    def face(self, scene: Scene, name: str, hazard: Hazard, vehicles: list[str]) -> None:
        for key in vehicles:
            degrees = 0
            if driver := scene.state.operator(scene.state.find(key, Body)):
                target = Operate(driver.id, -hazard.threshold).test(scene.state)
                degrees = scene.test(driver, name, target, places.OPERATE)
                if isinstance(scene.state.find(key, Body), Vehicle):
                    crashes.spin_if_failed(scene, key, degrees)
            _undergo(scene, key, hazard.upshot(degrees > 0))


BEAT_RULES = _Persona()
