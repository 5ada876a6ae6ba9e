"""The working copy that one action changes, and the shape of an action."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, ClassVar, TypeVar

from chaselib.core.action import BaseAction, BaseScene
from chaselib.core.dice import Dice, DiceSource, Request, Roll
from chaselib.core.dice.terms import Sum
from chaselib.core.errors import Refusal
from chaselib.core.records.checks import altered
from chaselib.persona.rules.checks import Percentile, in_words
from chaselib.persona.settings import Settings
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Body, Thing

T = TypeVar("T")


@lru_cache(maxsize=1024)
def _percentile(who: str, why: str, target: Sum, settings: Settings) -> Request:
    return Request(who, why, Percentile.against(target, settings), str(target))


class Scene(BaseScene[Encounter]):
    """Collects changes and events, so that rules which set each other off read in order."""

    def __init__(self, state: Encounter, dice: DiceSource) -> None:
        super().__init__(state, dice)
        self.settings = state.settings

    def log(self, text: str, rule: str, *rulings: str, topic: str = "", **more: Any) -> None:
        """Unless it is given one, an event's topic is the heading of its rule, such as "wounds"."""
        super().log(text, rule, *rulings, topic=topic or rule.partition("#")[2], **more)

    def bent(self, ruling: str) -> tuple[str, ...]:
        """The key of a house rule, to mark an event with, if this table has changed its number."""
        return (ruling,) if ruling in self.settings.house_rules else ()

    def update(self, id: str, **changes: Any) -> None:
        self.state = self.state.with_changed(altered(self.state.find(id, Thing), **changes))

    def update_weapon(self, owner: str, index: int, **changes: Any) -> None:
        weapons = list(self.state.find(owner, Body).weapons)
        weapons[index] = altered(weapons[index], **changes)
        self.update(owner, weapons=tuple(weapons))

    def test(
        self, who: Thing, why: str, target: Sum, rule: str, *rulings: str, veiled: str = ""
    ) -> int:
        """Make a test and return its Degrees, negative for a failure.

        If `why` names a weapon or an ailment, `veiled` says the same without it.
        """
        roll = self.dice.roll(_percentile(who.ref, why, target, self.settings))
        if not self.is_read:
            return roll.result
        # Typed Degrees owe nothing to the assumed way of reading the die.
        if roll.faces:
            rulings += ("tests", "advantages") if len(target.terms) > 1 else ("tests",)
        text = f"{who.ref}, {why}: {in_words(roll.result)}."
        self.log(text, rule, *rulings, rolls=(roll,), topic="test")
        verb = "passes" if roll.result > 0 else "fails"
        self.confide(who.id, f"{who.ref}, {veiled or why}: {verb}.")
        return roll.result

    def roll(self, who: Thing, why: str, sides: int) -> Roll:
        return self.dice.roll(Request(who.ref, why, Dice((sides,))))

    def pick(self, who: Thing, why: str, options: Sequence[T]) -> tuple[T, tuple[Roll, ...]]:
        """One option at random, with the roll if it took one."""
        if len(options) == 1:
            return options[0], ()
        roll = self.roll(who, why, len(options))
        return options[roll.result - 1], (roll,)


class Action(BaseAction[Encounter, Scene]):
    """Something to do, with its label, its test and every rule against it."""

    place: ClassVar[str]

    def label(self, state: Encounter) -> str:
        raise NotImplementedError

    def actor(self, state: Encounter) -> str:
        return getattr(self, "who", "")

    def rule(self, state: Encounter) -> str:
        """Its place in the book. For most kinds, that is always `place`."""
        return self.place

    def refusal(self, state: Encounter) -> Refusal | None:
        # All of them are listed, so that malformed input surfaces even behind a refusal.
        return next(iter([*self.refusals(state)]), None)

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        """Each rule that it breaks, the plainest first."""
        yield from ()

    def test(self, state: Encounter) -> Sum | None:
        """The target of the test that it starts with, if any."""
        return None

    def blows(self, state: Encounter) -> tuple[Body, list[tuple[Sum, int]]] | None:
        """Whom it strikes at, with each blow's target and its damage before Degrees."""
        return None

    def can_spin(self, state: Encounter) -> bool:
        """Whether failing that test badly sends a vehicle Out of Control."""
        return False
