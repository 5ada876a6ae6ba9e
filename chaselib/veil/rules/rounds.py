"""Rounds, Passes, turns and Action Points."""

from chaselib.core.errors import InputError, Refusal
from chaselib.core.records.checks import altered, altered_again
from chaselib.veil import places
from chaselib.veil.rules import hazards
from chaselib.veil.rules.dogfight import roll_dogfight
from chaselib.veil.rules.refusals import out_of_play, unless
from chaselib.veil.rules.roster import initiative_order, refreshed, roll_initiative
from chaselib.veil.rules.scene import Action, Scene
from chaselib.veil.rules.track import drift
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Person, ThisRound, Vehicle

MAX_PASSES = 99
_FRESH = ThisRound()


def yet_to_act(chase: Chase) -> list[Vehicle]:
    """The groups that have not finished their first turn of the round."""
    if chase.round == 0:
        return []
    return [each for each in chase.vehicles if not each.now.acted_on_pass and each.in_play]


class StartRound(Action):
    """Close the round in hand, giving up unspent AP, and open the next."""

    def refusal(self, chase: Chase) -> Refusal | None:
        waiting = ", ".join(each.name for each in yet_to_act(chase))
        return unless(not waiting, f"Still to take a turn: {waiting}.", places.ROUNDS)

    def perform(self, scene: Scene) -> None:
        for vehicle in scene.state.track if scene.state.round else ():
            hazards.close_round(scene, vehicle.id)
        fresh = [
            altered(each, now=_FRESH, crew=tuple(map(refreshed, each.crew)))
            for each in scene.state.vehicles
        ]
        scene.set(vehicles=tuple(fresh), round=scene.state.round + 1, pass_number=1, turn_id=None)
        scene.log(f"Round {scene.state.round} begins.", places.ROUNDS, topic="turn")
        for vehicle in scene.state.vehicles:
            if vehicle.in_play and vehicle.needs_initiative:
                roll_initiative(scene, vehicle.id)
            if vehicle.speed > vehicle.top_speed and vehicle.in_play:
                scene.set_vehicle(vehicle.id, speed=vehicle.top_speed)
                scene.log(f"{vehicle.ref} drops back to its listed Speed.", places.CHANGE_SPEED)
                scene.confide(vehicle.id, f"{vehicle.ref} slows.")
        drift(scene)
        roll_dogfight(scene)


class EndTurn(Action):
    """End the acting group's turn. On its first, Hazards and reserved Hits fall due."""

    def perform(self, scene: Scene) -> None:
        vehicle = scene.state.acting
        if vehicle is None and yet_to_act(scene.state):
            return  # An edit has left the turn with nobody, and `keep_turn` hands it on.
        if vehicle is None:
            raise InputError("It is nobody's turn. Start a round.")
        if vehicle.owes_toll:
            hazards.close_first_turn(scene, vehicle.id)
        scene.set_now(vehicle.id, hits=0, acted_on_pass=max(1, scene.state.pass_number))
        scene.set(turn_id=None)


def keep_turn(scene: Scene) -> None:
    """If nobody in play has the turn, hand it on, opening a new Pass while anyone has AP."""
    chase = scene.state
    if chase.round == 0 or (chase.turn_id and chase.vehicle(chase.turn_id).in_play):
        return
    able = [
        each
        for each in initiative_order(chase)
        if not each.now.acted_on_pass or any(person.ap for person in each.crew)
    ]
    waiting = [each for each in able if each.now.acted_on_pass < chase.pass_number]
    if not waiting and able and chase.pass_number < MAX_PASSES:
        waiting = able
        # By the Pass, not by the group's turn, so that changing vehicles earns no second turn.
        rested = [altered(each, crew=tuple(map(_rested, each.crew))) for each in chase.vehicles]
        scene.set(vehicles=tuple(rested), pass_number=chase.pass_number + 1)
    scene.set(turn_id=waiting[0].id if waiting else None)
    if waiting and not waiting[0].now.acted_on_pass and (waiting[0].evade or waiting[0].steady):
        scene.set_vehicle(waiting[0].id, evade=0, steady=False)


def _rested(person: Person) -> Person:
    return altered_again(person, spent=0) if person.spent else person


class BuyAP(Action):
    """Spend 1 Grit for 1 AP."""

    person: str

    def refusal(self, chase: Chase) -> Refusal | None:
        vehicle, person = chase.locate(self.person)
        return (
            out_of_play(vehicle)
            or unless(chase.round, "AP bought before round 1 would be lost.", places.GRIT)
            or unless(person.grit, f"{person.name} has no Grit.", places.GRIT)
            or unless(not person.bought_ap, "Grit buys 1 AP only once a round.", places.GRIT)
        )

    def perform(self, scene: Scene) -> None:
        _, person = scene.state.locate(self.person)
        scene.set_person(person.id, grit=max(0, person.grit - 1), ap=person.ap + 1, bought_ap=True)
        scene.log(f"{person.ref} spends 1 Grit for 1 AP.", places.GRIT)
