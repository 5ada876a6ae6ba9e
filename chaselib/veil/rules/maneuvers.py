"""The maneuvers that cost AP and a Test of their own."""

from __future__ import annotations

from chaselib.core.dice.terms import Sum
from chaselib.core.errors import Refusal
from chaselib.core.text.mentions import concerning
from chaselib.veil import places
from chaselib.veil.data.dice import net_hits
from chaselib.veil.data.tables import MAX_HAZARD_COST, MAX_RAM_BONUS
from chaselib.veil.rules.boarding import link
from chaselib.veil.rules.collisions import collide, ram_impact
from chaselib.veil.rules.hazards import add_hazard
from chaselib.veil.rules.refusals import (
    cannot_maneuver,
    off_track,
    operator_cannot_act,
    two_vehicles,
    unless,
)
from chaselib.veil.rules.scene import Action, Scene
from chaselib.veil.rules.track import gap, nearest_hostile
from chaselib.veil.settings import USUAL
from chaselib.veil.state.chase import Boarding, Chase
from chaselib.veil.state.vehicles import Hazard, Origin, Vehicle, Zone


def _refuse_maneuver(chase: Chase, vehicle: Vehicle) -> Refusal | None:
    """Even a stopped vehicle must Test first, since a maneuver moves it."""
    return (
        cannot_maneuver(chase, vehicle)
        or operator_cannot_act(chase, vehicle)
        or unless(vehicle.now.tested_on_pass, "The Maneuvering Test comes first.", places.MANEUVERS)
    )


def followers(chase: Chase, stunt: Stunt) -> list[Vehicle]:
    if stunt.followers is not None:
        named = [two_vehicles(chase, stunt.vehicle, each)[1] for each in stunt.followers]
        return [each for each in chase.track if each in named]
    position = chase.vehicle(stunt.vehicle).position
    return [each for each in chase.track if each.position < position]


class Stunt(Action):
    """Leave a Hazard for `followers`: by default, every vehicle behind."""

    vehicle: str
    followers: tuple[str, ...] | None = None

    def refusal(self, chase: Chase) -> Refusal | None:
        nobody = unless(followers(chase, self), "No vehicle is following.", places.STUNT)
        return nobody or _refuse_maneuver(chase, chase.vehicle(self.vehicle))

    def perform(self, scene: Scene) -> None:
        vehicle = scene.vehicle(self.vehicle)
        scene.pay_ap(vehicle.operator)
        settings = scene.state.settings
        hits = scene.vehicle_test(
            vehicle.id, "Stunt", places.STUNT, enough=settings.max_hazard_cost
        ).hits
        cost = settings.hazard_cost(hits)
        house = settings.bent(
            "max_hazard_cost", cost >= min(settings.max_hazard_cost, MAX_HAZARD_COST + 1)
        )
        if not cost:
            text = f"{concerning(vehicle.id)}The Stunt leaves no Hazard behind."
            scene.log(text, places.STUNT, "stunt-route")
            return
        for follower in followers(scene.state, self):
            add_hazard(scene, follower.id, Hazard("the Stunt", cost, origin=Origin.STUNT), *house)


def break_away_target(chase: Chase, vehicle: Vehicle) -> Sum:
    nearest = nearest_hostile(chase, vehicle)
    modifier = chase.settings.break_away_modifier(gap(vehicle, nearest)) if nearest else 0
    return vehicle.vehicle_target.plus("separation", modifier)


class BreakAway(Action):
    """Try to escape a surface chase."""

    vehicle: str

    def refusal(self, chase: Chase) -> Refusal | None:
        vehicle = chase.vehicle(self.vehicle)
        nearest = nearest_hostile(chase, vehicle) if vehicle.on_track else None
        needed = chase.settings.break_away_gap
        if nearest and gap(vehicle, nearest) < needed:
            reason = f"Break Away needs a gap of {needed}. The gap to {nearest.name} is "
            return Refusal(f"{reason}{gap(vehicle, nearest)}.", places.BREAK_AWAY)
        return _refuse_maneuver(chase, vehicle)

    def perform(self, scene: Scene) -> None:
        vehicle = scene.vehicle(self.vehicle)
        target = break_away_target(scene.state, vehicle)
        scene.pay_ap(vehicle.operator)
        house = scene.state.settings.bent("break_away_gap")
        result = scene.vehicle_test(
            vehicle.id, "Break Away", places.BREAK_AWAY, target, enough=0, rulings=house
        )
        if result.passed:
            scene.set_vehicle(vehicle.id, zone=Zone.ESCAPED)
            scene.log(
                f"{vehicle.ref} breaks away and is gone.", places.BREAK_AWAY, "break-away-gap"
            )
        else:
            scene.log(f"{vehicle.ref} stays where it is.", places.BREAK_AWAY)


class Contest(Action):
    """A maneuver that is an opposed Vehicle Test in the same Position."""

    vehicle: str
    target: str

    def refusal(self, chase: Chase) -> Refusal | None:
        vehicle, target = two_vehicles(chase, self.vehicle, self.target)
        reason = f"{type(self).__name__} needs a target in the same Position."
        return (
            off_track(target)
            or unless(gap(vehicle, target) == 0, reason, CONTEST_RULES[type(self)])
            or _refuse_maneuver(chase, vehicle)
        )

    def perform(self, scene: Scene) -> None:
        vehicle, target = two_vehicles(scene.state, self.vehicle, self.target)
        name, rule = type(self).__name__, CONTEST_RULES[type(self)]
        scene.pay_ap(vehicle.operator)
        attack = scene.vehicle_test(vehicle.id, name, rule)
        # A failed attacker cannot win, so the defender is spared the roll.
        defense = (
            scene.vehicle_test(target.id, f"Resisting the {name}", rule, enough=attack.hits)
            if attack.passed
            else attack
        )
        net = net_hits(attack, defense)
        if net is None:
            scene.log(
                f"{concerning(vehicle.id)}The {name} on {target.ref} fails.", rule, "maneuver-costs"
            )
        else:
            self._win(scene, vehicle, target, net)

    def _win(self, scene: Scene, vehicle: Vehicle, target: Vehicle, net: int) -> None:
        raise NotImplementedError


class Board(Contest):
    """Come alongside, so that people can cross."""

    def _win(self, scene: Scene, vehicle: Vehicle, target: Vehicle, net: int) -> None:
        link(scene, scene.state.boarding(vehicle.id, target.id) or Boarding(vehicle.id, target.id))
        text = f"{vehicle.ref} comes alongside {target.ref}. People can cross."
        scene.log(text, places.BOARD, topic="boarding")


class Ram(Contest):
    """Collide with the target on purpose."""

    def _win(self, scene: Scene, vehicle: Vehicle, target: Vehicle, net: int) -> None:
        settings = scene.state.settings
        impact = ram_impact(vehicle.speed - target.speed, net, settings)
        house = settings.bent("max_ram_bonus", net > min(settings.max_ram_bonus, MAX_RAM_BONUS))
        text = f"{vehicle.ref} rams {target.ref}."
        scene.log(text, places.RAM, "ram-impact", *house, detail=f"Impact Speed: {impact}.")
        collide(scene, impact.total, vehicle.id, target.id)


class Force(Contest):
    """Push the target toward a Hazard."""

    def _win(self, scene: Scene, vehicle: Vehicle, target: Vehicle, net: int) -> None:
        cost = scene.state.settings.hazard_cost(net)
        house = scene.state.settings.bent("max_hazard_cost", cost != USUAL.hazard_cost(net))
        if cost:
            hazard = Hazard("the forced line", cost, origin=Origin.FORCE)
            add_hazard(scene, target.id, hazard, *house)
        else:
            scene.log(f"{target.ref} is crowded, but 0 Net Hits cost it nothing.", places.FORCE)


CONTEST_RULES = {Board: places.BOARD, Force: places.FORCE, Ram: places.RAM}
