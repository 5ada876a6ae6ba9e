"""How any chase ends. A game says what has been reached, and the GM has the last word."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self, TypeAlias

from chaselib.core.action import BaseScene
from chaselib.core.errors import InputError
from chaselib.core.records.checks import Checked, assembled
from chaselib.core.records.schema import MAX_VEHICLES, Bounds, Internal
from chaselib.core.text.mentions import Concerns, again, resolved

MAX_REASON = 200
"""The most that a GM may type."""
CALLED = "The GM ends the chase."

Winner: TypeAlias = Literal["quarry", "pursuer"] | None


@dataclass(frozen=True)
class Verdict(Checked):
    """How a chase ends. The rules only propose an ending, until the GM has `confirmed` it.

    `winner` is "quarry", "pursuer", or None if neither won. `reason` is a sentence, and `kind`
    is the game's short key for that sort of ending, such as "escape". `rule` is its place in the
    book, and `concerns` has the ids that the reason names. `round` is set if the ending was judged
    as the next round began.
    """

    winner: Annotated[str | None, Bounds(1, 40)]
    reason: Annotated[str, Bounds(1, 2 * MAX_REASON)]
    confirmed: bool
    kind: Annotated[str, Bounds(0, 40)]
    rule: Annotated[str, Bounds(0, 200)] = ""
    concerns: Concerns = None
    round: Annotated[int, Bounds(0, 99_999)] = 0

    @classmethod
    def reached(cls, kind: str, winner: str | None, reason: str, rule: str, round: int = 0) -> Self:
        """An ending to propose. `reason` names each vehicle or person by their `ref`."""
        words, concerns = resolved(reason)
        told = {"winner": winner, "reason": words, "confirmed": False, "kind": kind, "rule": rule}
        return assembled(cls, told | {"concerns": concerns, "round": round})

    @classmethod
    def called(cls, kind: str, winner: str | None, reason: str, rule: str) -> Self:
        """An ending in the GM's own words."""
        words = reason.strip() or CALLED
        if len(words) > 2 * MAX_REASON:
            raise InputError(f"Keep the reason to {2 * MAX_REASON} characters.")
        return replace(cls.reached(kind, winner, CALLED, rule), reason=words, concerns=None)

    @property
    def key(self) -> tuple[str, str | None, Concerns]:
        """What makes it this ending and no other, whatever anyone in it is called."""
        return self.kind, self.winner, self.concerns

    @property
    def ref(self) -> str:
        return again(self.reason, self.concerns)


Ending: TypeAlias = Annotated[Verdict | None, Internal()]
Dismissed: TypeAlias = Annotated[tuple[Verdict, ...], Bounds(0, MAX_VEHICLES**2), Internal()]


class Ends:
    """A state with an `ending`, and the endings that the GM has `dismissed` and that still hold."""

    __slots__ = ()
    ending: Verdict | None
    dismissed: tuple[Verdict, ...]

    @property
    def over(self) -> bool:
        return self.ending is not None and self.ending.confirmed

    @property
    def proposal(self) -> Verdict | None:
        """The ending, while it waits for the GM's word."""
        return None if self.over else self.ending

    def has_met(self, *kinds: str) -> bool:
        """Whether an ending of one of these kinds is proposed or was dismissed."""
        return any(each and each.kind in kinds for each in (self.ending, *self.dismissed))


def review(scene: BaseScene[Any], reached: Iterable[Verdict], *rulings: str) -> None:
    """Follow any change: `reached` is every ending that holds now, the most final first.

    A proposal or a dismissal lasts while its ending holds, so one that comes back is put again.
    """
    state = scene.state
    if state.ending and state.over:
        return
    if not ((found := [*reached]) or state.ending or state.dismissed):
        return
    holding = {each.key: each for each in found}
    dismissed = tuple(each for each in state.dismissed if each.key in holding)
    scene.set(dismissed=dismissed)
    aside = {each.key for each in dismissed}
    first = next((each for key, each in holding.items() if key not in aside), None)
    if first is None and state.ending:
        scene.set(ending=None)
        scene.log("The chase goes on after all.", state.ending.rule, topic="ending")
    elif first and not (state.ending and state.ending.key == first.key):
        propose(scene, first, *rulings)


def propose(scene: BaseScene[Any], ending: Verdict, *rulings: str) -> None:
    scene.set(ending=ending)
    scene.log(ending.ref, ending.rule, *rulings, kind="ending", topic="ending")


def standing(state: Ends) -> Verdict:
    if state.ending is None:
        raise InputError("No ending has been proposed.")
    return state.ending


def confirm(scene: BaseScene[Any]) -> None:
    ending = replace(standing(scene.state), confirmed=True)
    scene.set(ending=ending)
    scene.log(f"The chase is over. {ending.ref}", ending.rule, kind="ending", topic="ending")


def dismiss(scene: BaseScene[Any]) -> None:
    """Play on, whether the ending was only proposed or had been confirmed."""
    ending = replace(standing(scene.state), confirmed=False)
    scene.set(ending=None, dismissed=(*scene.state.dismissed, ending))
    scene.log("The chase goes on.", ending.rule, topic="ending")


def call(scene: BaseScene[Any], ending: Verdict) -> None:
    """End the chase at once."""
    scene.set(ending=ending)
    confirm(scene)
