"""Dice drawn as dice: the Wild Die stands apart, and a success shows by shape as well as color."""

from functools import cache

from chaselib.core.dice import Roll
from chaselib.core.text.words import counted, signed
from chasewidgets.ui.markup import Node, el

# Results that, for one die, only repeat its face.
_FACE_NAMES = {"total", "roll", "face"}
_PAIRS = (((2, 0), (0, 2)), ((0, 0), (2, 2)), ((0, 1), (2, 1)))


@cache
def die(face: int, sides: int = 6, worth: int = 0, *, wild: bool = False) -> Node:
    """`worth` is what the die adds to a count of successes."""
    looks = {"pips": sides == 6, "numbered": sides != 6, "wild": wild}
    looks |= {"hit": worth > 0, "loss": worth < 0}
    name = "Wild Die" if wild else f"d{sides}"
    adds = f", worth {worth}" if worth else ""
    tag = {0: None, 1: "✓"}.get(worth, signed(worth))
    return el(
        "span.die." + ".".join(look for look, has in looks.items() if has),
        _pips(face) if sides == 6 else face,
        data_face=face,
        data_worth=tag,
        role="img",
        aria_label=f"{name}: {face}{adds}",
    )


def _pips(face: int) -> Node:
    """As shapes, since some PDF readers print a gradient blank."""
    spots = [(1, 1)] * (face % 2) + [spot for pair in _PAIRS[: face // 2] for spot in pair]
    path = el("path", d="".join(f"M{x} {y}h.01" for x, y in spots))
    return el("svg", path, viewBox="-.5 -.5 3 3", aria_hidden="true")


def dice(roll: Roll) -> Node:
    worth = roll.worth or (0,) * len(roll.faces)
    shown = (
        die(face, sides, adds, wild=roll.wild and n == 0)
        for n, (face, sides, adds) in enumerate(zip(roll.faces, roll.sides, worth, strict=False))
    )
    return el("span.dice", shown)


def unrolled(count: int) -> Node:
    """A pool waiting to be thrown, with its Wild Die first."""
    blanks = (el("span.die" if n else "span.die.wild") for n in range(count))
    return el("span.dice", blanks, aria_hidden="true")


def result(roll: Roll) -> str:
    if roll.result_name == "successes":
        return counted(roll.result, "success", "successes")
    return f"{roll.result_name} {roll.result}"


def tray(roll: Roll) -> Node:
    """One roll in full: who, why, the pool's terms, the dice and the result."""
    caption = el("div.roller", el("b", roll.who), " ", roll.why, el("span.terms", roll.terms))
    if roll.result_name in _FACE_NAMES and roll.faces == (roll.result,):
        return el("div.tray.lone", dice(roll), caption)
    return el("div.tray", caption, el("div.thrown", dice(roll), el("b.result", result(roll))))
