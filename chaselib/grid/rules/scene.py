"""An action, and the working copy of the encounter that it changes."""

from functools import lru_cache
from typing import Any, ClassVar

from chaselib.core.action import BaseAction, BaseScene
from chaselib.core.dice import DiceSource, Request, Roll
from chaselib.core.errors import Refusal
from chaselib.core.records.checks import altered, altered_again
from chaselib.grid import places
from chaselib.grid.rules.checks import Check, Contest, DamageDice, d20, wear_marks
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import Tile
from chaselib.grid.state.pieces import Hazard, Obstacle, Person, Piece, Vehicle

SHELVES = {Vehicle: "vehicles", Person: "people", Obstacle: "obstacles", Hazard: "hazards"}
"""The field of an `Encounter` that holds each kind of piece."""


@lru_cache(maxsize=256)
def _damage(who: str, why: str, count: int, die: int, secret: bool) -> Request:
    return Request(who, why, DamageDice((die,) * count), f"{count}d{die}, assumed", secret=secret)


class Scene(BaseScene[Encounter]):
    """Collects the changes and events of one action. Dropped whole if the action fails."""

    def __init__(self, state: Encounter, dice: DiceSource) -> None:
        super().__init__(state, dice)
        self.settings = state.settings
        self.keep_clear: set[Tile] = set()
        """The path of a vehicle in motion: nobody is put down there."""

    def change(self, piece: Piece, **changes: Any) -> None:
        """Change the present version of `piece`, which may be newer than the one given."""
        shelf = SHELVES[type(piece)]
        row, key = getattr(self.state, shelf), piece.id
        changed = tuple([altered_again(p, **changes) if p.id == key else p for p in row])
        self.state = altered(self.state, **{shelf: changed})

    def remove(self, piece: Piece) -> None:
        shelf = SHELVES[type(piece)]
        self.set(**{shelf: tuple(p for p in getattr(self.state, shelf) if p.id != piece.id)})

    def spend(self, person: Person, ap: int) -> None:
        """Every action is paid for here, even a free one. Doing anything means letting go."""
        done = "acted" if self.state.turn == person.id else person.this_turn
        spent = person.ap_spent + min(ap, person.ap)
        self.change(person, ap_spent=spent, this_turn=done, braced=False)

    def passes(self, test: Check | Contest, rule: str, *rulings: str) -> bool:
        """Roll a test and log how it went."""
        if isinstance(test, Check):
            roll = self.dice.roll(d20(test.who, test.why, test.bonus))
            rolls: tuple[Roll, ...] = (roll,)
            marks = wear_marks(test.bonus)
            passed, against = roll.result >= test.dc, test.target
        else:
            roll = self.dice.roll(d20(test.who, test.why, test.bonus))
            answer = self.dice.roll(d20(test.rival, f"Resist: {test.why}", test.rival_bonus))
            rolls, marks = (roll, answer), wear_marks(test.bonus, test.rival_bonus)
            passed, against = roll.result > answer.result, str(answer.result)
        self.log(
            f"{test.why}: {test.who} {test.verbs[passed]}.",
            rule,
            *rulings,
            "difficulties",
            *marks,
            detail=f"{roll.result} against {against}.",
            rolls=rolls,
        )
        return passed

    def amount(
        self, who: str, why: str, count: int, *, secret: bool = True
    ) -> tuple[int, tuple[Roll, ...]]:
        """Roll damage or healing, or take the figure that the GM types."""
        if not count:
            return 0, ()
        roll = self.dice.roll(_damage(who, why, count, self.settings.damage_die, secret))
        return roll.result, (roll,)


class Action(BaseAction[Encounter, Scene]):
    """Something done on the board. Vehicles and people are named by their ids."""

    begins_turn: ClassVar[bool] = True
    """False for the GM's housekeeping, which leaves the turn order open."""

    def actor(self, state: Encounter) -> str:
        """A vehicle's actions are its driver's."""
        if person := getattr(self, "person", ""):
            return str(person)
        key = getattr(self, "vehicle", "")
        return driver.id if key and (driver := state.driver(state.vehicle(key))) else ""

    def test(self, state: Encounter) -> Check | Contest | None:
        """The roll that decides this, if there is one."""
        return None


def cannot_act(state: Encounter, person: Person, ap: int, rule: str) -> Refusal | None:
    """Why this person cannot spend `ap` on their own turn."""
    actor = state.actor
    if person.able and (actor is None or actor.id != person.id):
        return Refusal(f"It is not {person.name}’s turn.", places.TURN_ORDER)
    return cannot_pay(person, ap, rule)


def cannot_pay(person: Person, ap: int, rule: str) -> Refusal | None:
    if not person.able:
        return Refusal(f"{person.name} is incapacitated.", rule)
    if person.ap < ap:
        return Refusal(f"That takes {ap} AP, and {person.name} has {person.ap}.", rule)
    return None
