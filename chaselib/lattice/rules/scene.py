"""The scratch pad for one action: the state so far, the dice, and the events told so far."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Literal

from chaselib.core.action import BaseAction, BaseScene
from chaselib.core.dice import Dice, Request, Roll
from chaselib.core.records.checks import altered, altered_again
from chaselib.core.text.words import counted
from chaselib.lattice import places
from chaselib.lattice.rules import nudge
from chaselib.lattice.rules.dice import Pool, critical
from chaselib.lattice.rules.economy import beyond_the_book, supports
from chaselib.lattice.rules.pools import Attempt
from chaselib.lattice.state.chase import Act, Chase, Cost, Tag
from chaselib.lattice.state.effects import Effect
from chaselib.lattice.state.indexes import Roster
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Vehicle


@lru_cache(maxsize=1024)
def _requests(who: str, why: str, pool: Pool) -> tuple[Request, ...]:
    reasons = (f"{why}, first of two", f"{why}, second of two") if pool.twice else (why,)
    return tuple(Request(who, reason, pool.dice, str(pool)) for reason in reasons)


@lru_cache(maxsize=256)
def _d6s(who: str, why: str, count: int, secret: bool) -> Request:
    return Request(who, why, Dice((6,) * count), f"{count}D6", secret=secret)


@lru_cache(maxsize=256)
def _against(successes: int, name: str, threshold: int) -> str:
    return f"{counted(successes, 'success', 'successes')} against {name} {threshold}."


class Scene(BaseScene[Chase]):
    _untold: tuple[Roll, ...] = ()
    _rulings: tuple[str, ...] = ()

    def set(self, **changes: Any) -> None:
        self.state = self.state.altered(**changes)

    def update_vehicle(self, key: str, /, **changes: Any) -> None:
        chase = self.state
        vehicles = [altered(v, **changes) if v.id == key else v for v in chase.vehicles]
        self.state = chase.altered(vehicles=tuple(vehicles))

    def damage_vehicle(self, before: Vehicle, changes: dict[str, int]) -> Vehicle:
        chase, after = self.state, before.scratched(changes)
        vehicles = tuple([after if each is before else each for each in chase.vehicles])
        roster = chase.roster.scratched(after) if after.running else Roster(vehicles)
        self.state = chase.altered(vehicles=vehicles, roster=roster)
        return after

    def update_person(self, key: str, /, **changes: Any) -> None:
        self.update_people({key: changes})

    def update_people(self, changes: Mapping[str, dict[str, Any]]) -> None:
        vehicles = self.state.roster.vehicles.copy()
        for key, fields in changes.items():
            person, ride = self.state.find(key)
            after, ride = altered_again(person, **fields), vehicles[ride.id]
            crew = tuple([after if each is person else each for each in ride.crew])
            vehicles[ride.id] = ride.scratched({"crew": crew})
        self.set(vehicles=tuple(vehicles.values()))

    def spend(
        self, key: str, cost: Cost, slot: str = "", tag: Tag = Tag.NONE, target: str | None = None
    ) -> None:
        chase = self.state
        person, vehicle = chase.find(key)
        if slot and self.is_read and beyond_the_book(chase, vehicle):
            self._rulings += ("house-slots",)
        act = Act.reused(key, vehicle.id, cost, slot, tag, target, supports(chase, person, vehicle))
        self.state = chase.after(act)

    def start(self, effect: Effect) -> None:
        """Start an effect. A repeat refreshes it, and never shortens it."""
        kept = []
        for old in self.state.effects:
            if old.kind is not effect.kind or altered_again(old, turns=effect.turns) != effect:
                kept.append(old)
            elif old.turns is None or (effect.turns is not None and old.turns > effect.turns):
                return
        self.set(effects=(*kept, effect))

    def log(
        self,
        text: str,
        rule: str,
        *rulings: str,
        detail: str = "",
        rolls: tuple[Roll, ...] = (),
        kind: Literal["", "override", "prompt", "ending"] = "",
        topic: str = "",
    ) -> None:
        """Log an event, with every roll made since the last one."""
        if not self.is_read:
            return
        if self._rulings or len(rulings) > 1:
            rulings, self._rulings = tuple(dict.fromkeys((*rulings, *self._rulings))), ()
        if self._untold:
            rolls, self._untold = (*self._untold, *rolls), ()
        super().log(text, rule, *rulings, detail=detail, rolls=rolls, kind=kind, topic=topic)

    def roll(self, who: str, why: str, pool: Pool) -> Roll:
        requests = _requests(who, why, pool)
        if not (self.is_read or pool.twice):
            return self.dice.roll(requests[0])
        return self._kept(pool, iter(self._throw(requests)))

    def roll_together(self, why: str, *pools: tuple[str, Pool], move: bool = False) -> list[Roll]:
        """Roll each named pool before anyone may Nudge."""
        requests = [request for who, pool in pools for request in _requests(who, why, pool)]
        rolls = iter(self._throw(requests, move=move))
        return [self._kept(pool, rolls) for _, pool in pools]

    def _kept(self, pool: Pool, rolls: Iterator[Roll]) -> Roll:
        """Take a pool's own rolls off the front, and give the one that stands."""
        self._rulings += tuple(pool.rulings)
        kept = pool.standing(rolls)
        if pool.bent:
            self._rulings += tuple(pool.house_rules(kept.faces, self.state.settings))
        return kept

    def d6(self, who: str, why: str, count: int = 1) -> int:
        return self._throw([_d6s(who, why, count, False)])[0].result

    def damage(self, who: str, why: str, count: int) -> int:
        return self._throw([_d6s(who, why, count, True)])[0].result

    def wild_face(self, roll: Roll) -> int:
        """The Wild Die of a roll, asked for if only the successes were given."""
        if roll.faces:
            return roll.faces[0]
        asked = self.dice.roll(
            Request(roll.ref, f"{roll.purpose}: the Wild Die's face", Dice((6,)))
        )
        self._untold += (asked,)
        return asked.result

    def test(
        self, person: Person, why: str, attempt: Attempt, rule: str, *rulings: str, veiled: str = ""
    ) -> int:
        """Roll and log an attempt. Returns its successes on a pass, and 0 on a failure.

        If `why` tells of the person's gear, `veiled` says the same without it.
        """
        roll = self.roll(person.ref, why, attempt.pool)
        passed = roll.result >= attempt.threshold
        if not self.is_read:
            return roll.result if passed else 0
        self.tell_test(roll, attempt, rule, *rulings)
        if veiled:
            self.confide(person.id, f"{veiled}: {roll.ref} {attempt.verdicts[passed]}.")
        if self.state.settings.criticals:
            self.call_critical(roll, self.wild_face(roll), passed=passed)
        return roll.result if passed else 0

    def tell_test(self, roll: Roll, attempt: Attempt, rule: str, *rulings: str) -> None:
        verdict = attempt.verdicts[roll.result >= attempt.threshold]
        detail = _against(roll.result, attempt.against, attempt.threshold)
        self.log(f"{roll.purpose}: {roll.ref} {verdict}.", rule, *rulings, detail=detail)

    def call_critical(self, roll: Roll, wild_face: int, *, passed: bool) -> None:
        if kind := critical(passed=passed, wild_face=wild_face):
            text = f"A Critical {kind.title()} for {roll.ref}. The GM adds a twist."
            self.log(text, places.CRITICALS, kind="prompt")

    def _throw(self, requests: Sequence[Request], *, move: bool = False) -> list[Roll]:
        rolls = [*map(self.dice.roll, requests)]
        if not self.is_read:
            return rolls  # Nobody is there to ask for a Nudge.
        self._untold += tuple(rolls)
        for person in self.state.roster.crews.nudgers and nudge.practitioners(
            self.state, move=move
        ):
            if nudged := nudge.offer(self.dice, person, requests, rolls):
                before, rolls[nudged.which] = rolls[nudged.which], nudged.roll
                self.update_person(person.id, nudges=person.nudges - 1)
                self.spend(person.id, Cost.FREE, tag=Tag.NUDGE)
                self._untold += (nudged.reroll,)
                change = f"from {before.result} to {nudged.roll.result}"
                text = f"{person.ref} Nudges {before.ref}'s roll {change}."
                self.log(text, places.HARMONICS, "harmonics", "harmonics-values")
                self._untold += (nudged.roll,)
        return rolls


class Action(BaseAction[Chase, Scene]):
    """Something asked of the engine. People and vehicles are given by id."""

    def attempt(self, chase: Chase) -> Attempt | None:
        """Its pool and Threshold, if it is one roll."""
        return None


class InTurn(Action):
    """What someone does when their initiative comes up."""

    person: str

    def actor(self, state: Chase) -> str:
        return self.person
