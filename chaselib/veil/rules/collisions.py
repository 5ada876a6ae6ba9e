"""Crashes and damage. This edition has no Collision rules, so these numbers are assumed."""

from typing import Annotated

from chaselib.core.dice import Question, Request
from chaselib.core.dice.terms import Sum
from chaselib.core.records.schema import Bounds
from chaselib.core.text.mentions import concerning
from chaselib.veil import places
from chaselib.veil.data.dice import ImpactDice
from chaselib.veil.rules.refusals import two_vehicles
from chaselib.veil.rules.scene import Action, Scene
from chaselib.veil.settings import MAX_IMPACT_SPEED, Settings
from chaselib.veil.state.vehicles import MAX_DAMAGE, Vehicle

WORK_IT_OUT = "Work it out for me"


def impact_dice(impact_speed: int, settings: Settings) -> ImpactDice:
    return ImpactDice((6,) * impact_speed, settings.impact_die_hurts_from)


def ram_impact(speed_difference: int, net_hits: int, settings: Settings) -> Sum:
    impact = Sum().plus("Speed difference", abs(speed_difference))
    return impact.plus("base", settings.ram_base_speed).plus(
        "Net Hits", min(net_hits, settings.max_ram_bonus)
    )


def collide(scene: Scene, impact_speed: int, *vehicle_ids: str) -> None:
    """Every vehicle in a collision takes the whole of one figure, unless the GM gives its own."""
    settings, shared = scene.state.settings, None
    for vehicle in map(scene.vehicle, vehicle_ids):
        amount = _asked(scene, vehicle, impact_speed) if settings.ask_collision_damage else None
        if amount is None:
            amount = shared = _figure(scene, vehicle, impact_speed) if shared is None else shared
            amount = settings.after_armor(amount, vehicle.armor)
        if amount:
            damage(scene, vehicle.id, amount, places.COLLISIONS)


def _asked(scene: Scene, vehicle: Vehicle, impact_speed: int) -> int | None:
    text = f"Impact Speed is {impact_speed}. How much Health does {vehicle.ref} lose?"
    answer = scene.dice.choose(Question("The GM", text, (WORK_IT_OUT,), figure_up_to=MAX_DAMAGE))
    if answer == WORK_IT_OUT:
        return None
    text = f"The GM settles the collision of {vehicle.ref}, at Impact Speed {impact_speed}."
    scene.log(text, places.COLLISIONS)
    return int(answer)


def _figure(scene: Scene, vehicle: Vehicle, impact_speed: int) -> int:
    settings = scene.state.settings
    opening = f"{concerning(vehicle.id)}The collision, at Impact Speed {impact_speed},"
    if impact_speed == 0:
        text = f"{concerning(vehicle.id)}At Impact Speed 0 only the paint suffers."
        scene.log(text, places.COLLISIONS, "collision-damage")
        return 0
    if (listed := settings.listed_damage(impact_speed)) is not None:
        scene.log(f"{opening} deals {listed} damage, by the GM's table.", places.COLLISIONS)
        return listed
    flat, dice = settings.damage_per_speed * impact_speed, impact_dice(impact_speed, settings)
    terms = f"{flat} damage, and 1 for each die of {settings.impact_die_hurts_from} or more"
    roll = scene.dice.roll(Request(vehicle.ref, "Collision", dice, terms, secret=True))
    text = f"{opening} deals {flat + roll.result} damage."
    scene.log(text, places.COLLISIONS, "collision-damage", rolls=(roll,))
    return flat + roll.result


class Damage(Action):
    """Take Health off a vehicle. The GM has already allowed for Armor."""

    vehicle: str
    amount: Annotated[int, Bounds(1, MAX_DAMAGE)]

    def perform(self, scene: Scene) -> None:
        damage(scene, self.vehicle, self.amount, places.COLLISIONS)


class Collide(Action):
    """A collision that the GM calls, with the scenery or with an `other` vehicle."""

    vehicle: str
    impact_speed: Annotated[int, Bounds(0, MAX_IMPACT_SPEED)]
    other: str | None = None

    def perform(self, scene: Scene) -> None:
        if self.other is None:
            collide(scene, self.impact_speed, scene.vehicle(self.vehicle).id)
        else:
            two_vehicles(scene.state, self.vehicle, self.other)
            collide(scene, self.impact_speed, self.vehicle, self.other)


def crash(scene: Scene, vehicle_id: str) -> None:
    collide(scene, scene.vehicle(vehicle_id).speed, vehicle_id)
    vehicle, stops = scene.vehicle(vehicle_id), scene.state.settings.crash_stops
    if stops:
        scene.set_vehicle(vehicle_id, speed=0, uncontrolled=False, evade=0, steady=False)
    fate = "comes to a stop" if stops or vehicle.wrecked else "keeps going"
    text = f"{vehicle.ref} {fate}. The GM says what it hit, and who is hurt."
    scene.log(text, places.COLLISIONS, "crash-aftermath", kind="prompt")


def damage(scene: Scene, vehicle_id: str, amount: int, rule: str) -> None:
    vehicle = scene.vehicle(vehicle_id)
    left = max(0, vehicle.health - amount)
    scene.set_vehicle(vehicle_id, health=left, damaged=True)
    scene.log(
        f"{vehicle.ref} is damaged.",
        rule,
        detail=f"Health {vehicle.health} → {left}.",
        topic="damage",
    )
    if left == 0 and not vehicle.wrecked:
        scene.log(f"{vehicle.ref} is wrecked.", places.COLLISIONS, "vehicle-stats", topic="damage")
