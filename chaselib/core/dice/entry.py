"""Real dice, typed the ways people type them."""

import re
import unicodedata

from chaselib.core.dice import Dice, Faces
from chaselib.core.errors import InputError

_RESULT = re.compile(r"=\s*(-?\d{1,6})|(-?\d{1,6})\s*(?:s|success(?:es)?|hits?|total)")
_SEPARATORS = re.compile(r"[\s,;.+/|、()\[\]-]+")


def parse_roll(text: str, dice: Dice) -> Faces | int:
    """Read `6 5 3 1`, `6,5,3,1` or `6531` as faces, and `3` or `=3` as the result alone."""
    text = unicodedata.normalize("NFKC", text).strip().lower().replace("−", "-")
    if marked := _RESULT.fullmatch(text):
        return dice.check_result(int(marked[1] or marked[2]))
    if re.fullmatch(r"-\d{1,6}", text):
        return dice.check_result(int(text))
    words = [word for word in _SEPARATORS.split(text) if word]
    if not words or not all(word.isdecimal() and len(word) < 1000 for word in words):
        raise InputError(f"Type the faces as numbers, or just the {dice.result_name}.")
    alone = len(words) == 1 and not text.startswith(("(", "["))
    return _one_number(words[0], dice) if alone else _faces(words, dice)


def _faces(words: list[str], dice: Dice) -> Faces:
    if max(dice.sides) < 10:
        words = list("".join(words))
    # A d10 shows its top face as 0, and percentile dice show 100 as 00.
    tops = {n: sides for n, sides in enumerate(dice.sides) if sides in (10, 100)}
    return dice.check(tuple(int(word) or tops.get(n, 0) for n, word in enumerate(words)))


def _one_number(word: str, dice: Dice) -> Faces | int:
    """One run of digits may be faces or a result. Where both fit and they disagree, ask."""
    number = int(word)
    could_be_result = number in dice.results() and len(word) <= len(str(dice.results()[-1]))
    try:
        faces = _faces([word], dice)
    except InputError:
        if could_be_result or (len(word) == 1 < len(dice.sides)):
            return dice.check_result(number)
        raise
    # A lone die with many sides is always read out by its face.
    if could_be_result and dice.score(faces) != number and max(dice.sides) < 10:
        raise InputError(
            f"{word} could be what the dice show or the {dice.result_name}. "
            f"Type ={word} for the {dice.result_name}, or ({' '.join(word)}) for the faces."
        )
    return faces
