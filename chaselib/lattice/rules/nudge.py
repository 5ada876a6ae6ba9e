"""Nudge: reroll one die before the result stands."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from chaselib.core.dice import Dice, DiceSource, Question, Request, Roll
from chaselib.lattice.rules.dice import FACES, SuccessDice
from chaselib.lattice.rules.economy import did
from chaselib.lattice.state.chase import Chase, Tag
from chaselib.lattice.state.people import Person

KEEP = "Let it stand"


class Nudged(NamedTuple):
    """Which of the rolls changed, what it became, and the die that did it."""

    which: int
    roll: Roll
    reroll: Roll


class _Die(NamedTuple):
    wild: bool
    face: int


def practitioners(chase: Chase, *, move: bool) -> list[Person]:
    """Those who could Nudge this roll, and want to be asked."""
    return [
        person
        for person in chase.roster.crews.nudgers
        if person.nudge_on == "every-roll" or (move and person.nudge_on == "move-phase")
        if person.nudges and not chase.sits_out(chase.find(person.id)[1])
        if did(chase, person, Tag.NUDGE) < chase.settings.nudges_a_turn
    ]


def offer(
    dice: DiceSource, person: Person, requests: Sequence[Request], rolls: list[Roll]
) -> Nudged | None:
    options: dict[str, tuple[int, _Die]] = {}
    for index, (request, roll) in enumerate(zip(requests, rolls, strict=True)):
        alike = sum(other.by == roll.by for other in rolls) > 1
        owner = f"{roll.who} (roll {index + 1})" if alike else roll.who
        for name, die in _dice_in(request, roll).items():
            options[f"{owner}: {name}"] = index, die
    results = ", ".join(f"{roll.ref} {roll.result}" for roll in rolls)
    text = f"{rolls[0].purpose}: {results}. Nudge a die?"
    about = rolls[0] if len(rolls) == 1 else None
    answer = dice.choose(Question(person.ref, text, (KEEP, *options), about))
    if answer == KEEP:
        return None
    index, die = options[answer]
    reroll = dice.roll(Request(person.ref, "Nudge", Dice((6,))))
    return Nudged(index, _changed(dice, requests[index], rolls[index], die, reroll.result), reroll)


def _worth(request: Request, die: _Die) -> int:
    if isinstance(request.dice, SuccessDice):
        return request.dice.die(die.face, wild=die.wild)
    return die.face


def _dice_in(request: Request, roll: Roll) -> dict[str, _Die]:
    """The different dice in a roll or, if only its result is known, those it could hold."""
    if roll.faces:
        held = [
            _Die(request.dice.wild and not index, face) for index, face in enumerate(roll.faces)
        ]
    else:
        wilds = (True, False) if request.dice.wild else (False,)
        held = [_Die(wild, face) for wild in wilds for face in FACES]
        held = [die for die in held if _could_hold(request, roll.result, die)]
    return {_name(request, die): die for die in sorted(held, key=lambda d: (not d.wild, d.face))}


def _could_hold(request: Request, result: int, die: _Die) -> bool:
    others, rest = len(request.dice.sides) - 1, result - _worth(request, die)
    if not request.dice.wild:
        return others <= rest <= 6 * others
    if die.wild:
        return 0 <= rest <= others or (result == 0 and die.face == 1)
    lowest, highest = (_worth(request, _Die(True, face)) for face in (1, 6))
    return others > 0 and (lowest <= rest < others + highest)


def _name(request: Request, die: _Die) -> str:
    if not request.dice.wild:
        return f"a {die.face}"
    worth = _worth(request, die)
    if not die.wild:
        return "a success" if worth else "a miss"
    if worth not in (0, 1):
        return f"the Wild {die.face}"
    return "the Wild Die, a success" if worth else "the Wild Die, a miss"


def _changed(dice: DiceSource, request: Request, roll: Roll, die: _Die, face: int) -> Roll:
    why = f"{roll.why}, after the Nudge"
    if roll.faces:
        faces = list(roll.faces)
        faces[faces.index(die.face, int(request.dice.wild and not die.wild))] = face
        return replace(request.read(tuple(faces)), why=why)
    result = roll.result
    lost = -_worth(request, _Die(True, 1))
    if (
        result == 0
        and lost > 0
        and (die == _Die(True, 1) or not (die.wild or _worth(request, die) >= lost))
    ):
        # A count of 0 may hide a total below it.
        if lost == 1:
            text = "Before the Nudge, was there a Wild 1 and no success at all?"
            result -= dice.choose(Question(roll.ref, text, ("No", "Yes"))) == "Yes"
        else:
            text = "Before the Nudge, how far below 0 did a Wild 1 take the count?"
            result -= int(dice.choose(Question(roll.ref, text, tuple(map(str, range(lost + 1))))))
    result += _worth(request, _Die(die.wild, face)) - _worth(request, die)
    legal = request.dice.results()
    return replace(roll, why=why, result=max(legal[0], min(legal[-1], result)))
