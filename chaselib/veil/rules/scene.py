"""The scratch pad on which one action is worked out."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from math import inf
from typing import Any

from chaselib.core.action import BaseAction, BaseScene
from chaselib.core.dice import Question, Request, Roll
from chaselib.core.dice.terms import Sum
from chaselib.core.records.checks import altered, altered_again, assembled
from chaselib.veil import places
from chaselib.veil.data.dice import (
    COMPLICATIONS,
    FAILURE,
    HANDLING_SIDES,
    HandlingDie,
    Percentile,
    Reading,
    bonus_hits,
    read_test,
)
from chaselib.veil.data.tables import ACTION_COST
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Person, Vehicle

KEEP, REROLL = "Keep the failure", "Spend 1 Grit to reroll"


class Scene(BaseScene[Chase]):
    """Holds the chase as it changes, the dice, and the events so far."""

    def vehicle(self, vehicle_id: str) -> Vehicle:
        return self.state.vehicle(vehicle_id)

    def recast(self, **changes: Any) -> None:
        """Change who is in the chase, checking the whole of it again."""
        self.state = replace(self.state, **changes)

    def set_vehicle(self, vehicle_id: str, **changes: Any) -> None:
        vehicles = [*self.state.vehicles]
        for number, each in enumerate(vehicles):
            if each.id == vehicle_id:
                vehicles[number] = altered(each, **changes)
        self.state = assembled(Chase, self.state.__dict__ | {"vehicles": tuple(vehicles)})

    def set_now(self, vehicle_id: str, **changes: Any) -> None:
        self.set_vehicle(
            vehicle_id, now=altered_again(self.state.vehicle(vehicle_id).now, **changes)
        )

    def set_person(self, person_id: str, **changes: Any) -> None:
        vehicle, person = self.state.locate(person_id)
        crew = [altered_again(each, **changes) if each is person else each for each in vehicle.crew]
        self.set_vehicle(vehicle.id, crew=tuple(crew))

    def pay_ap(self, person: Person | None, cost: int = ACTION_COST, **changes: Any) -> None:
        """An override may leave nobody to pay, or too little to pay with."""
        if person:
            paid = min(person.ap, cost)
            self.set_person(person.id, ap=person.ap - paid, spent=person.spent + paid, **changes)

    def vehicle_test(
        self, vehicle_id: str, why: str, rule: str, target: Sum | None = None, **options: Any
    ) -> Reading:
        """A Test by the operator. An empty seat fails."""
        vehicle = self.vehicle(vehicle_id)
        operator = vehicle.operator
        if operator is None:
            self.log(f"{why}: nobody is at the controls of {vehicle.ref}, so it fails.", rule)
            return FAILURE
        target = target or operator.vehicle_target
        return self.test(operator, why, rule, target, vehicle.handling, **options)

    def test(
        self,
        person: Person,
        why: str,
        rule: str,
        target: Sum,
        handling: int = 0,
        *,
        enough: float = inf,
        vital: bool = False,
        tell: Callable[[Reading], str] = str,
        rulings: tuple[str, ...] = (),
        veiled: str = "",
    ) -> Reading:
        """If the Test is `vital`, a reroll is the default answer to a failure.

        The Handling die is left out once the Hits are `enough`, since it could change nothing.
        If `why` names a weapon, `veiled` says the same without it.
        """
        request, total = _percentile(person.ref, why, target)
        roll = self.dice.roll(request)
        result = read_test(roll.result, total)
        if not result.passed and person.grit and self._rerolls(person, roll, vital):
            roll = self.dice.roll(request)
            result = read_test(roll.result, total)
        rolls = [roll]
        if result.passed and handling and result.hits < enough:
            rolls.append(self.dice.roll(_handling_die(person.ref, handling)))
            result = result.plus_hot(bonus_hits(rolls[-1].result))
        if not self.is_read:
            return result
        # Where Hits count for nothing, naming them would suggest a missing die.
        told = "passes" if result.passed and not enough else tell(result)
        self.log(f"{why}: {person.ref} {told}.", rule, *rulings, rolls=tuple(rolls))
        verb = "passes" if result.passed else "fails"
        self.confide(person.id, f"{veiled or why}: {person.ref} {verb}.")
        if roll.result in COMPLICATIONS:
            text = f"{person.ref} rolled {roll.result}: a Complication. The GM adds a twist."
            self.log(text, places.COMPLICATIONS, kind="prompt")
        return result

    def regain_control(self, vehicle: Vehicle, result: Reading) -> None:
        if vehicle.uncontrolled and result.passed:
            self.set_vehicle(vehicle.id, uncontrolled=False)
            text = f"{vehicle.ref} is back under control."
            self.log(text, places.UNCONTROLLED, "recovering-control")

    def _rerolls(self, person: Person, failed: Roll, vital: bool) -> bool:
        text = f"{failed.purpose} failed. {person.ref} has {person.grit} Grit."
        options = (REROLL, KEEP) if vital else (KEEP, REROLL)
        if self.dice.choose(Question(person.ref, text, options, failed)) == KEEP:
            return False
        self.set_person(person.id, grit=person.grit - 1)
        text = f"{person.ref} spends 1 Grit to reroll."
        self.log(text, places.GRIT, "grit-reroll", rolls=(failed,))
        return True


class Action(BaseAction[Chase, Scene]):
    """Something done in a chase. Vehicles and people are named by id."""

    def actor(self, state: Chase) -> str:
        """A vehicle's actions are its operator's."""
        if person := getattr(self, "person", None):
            return person if isinstance(person, str) else ""
        vehicle = getattr(self, "vehicle", None)
        return (state.vehicle(vehicle).operator_id or "") if isinstance(vehicle, str) else ""


@lru_cache(maxsize=1024)
def _percentile(who: str, why: str, target: Sum) -> tuple[Request, int]:
    return Request(who, why, Percentile(), str(target)), target.total


@lru_cache(maxsize=256)
def _handling_die(who: str, handling: int) -> Request:
    return Request(who, "Handling die", HandlingDie((HANDLING_SIDES[handling],)))
