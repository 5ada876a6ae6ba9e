"""Real dice, as people type them or paste them from a dice bot. Nothing is guessed at."""

import re
import unicodedata

from chaselib.core.dice import Dice, Faces
from chaselib.core.errors import InputError

_COUNTED = r"(-?\d{1,6})\s*(?:s|success(?:es)?|hits?|total)"
_NAMED = r"(?:=|\b(?:total|result|sum|successes|hits)\s*[:=]?)\s*\[?(-?\d{1,6})\]?"
_STATED = re.compile(rf"(?:{_NAMED}(?:\s*(?:success(?:es)?|hits?))?|(?<![\d-]){_COUNTED})[\s.]*$")
_NOTATION = re.compile(r"(?<![a-z\d])(\d{0,3})d(\d{1,4}|%)")
_BONUS = re.compile(r"([+-])\s*(\d{1,3})(?![\dd])")
_BRACKETED = re.compile(r"[(\[{]([\d\s,;+]*\d[\d\s,;+]*)[)\]}]")
_SEPARATORS = re.compile(r"[\s,;:.+/|、()\[\]-]+")
_WITH_BONUS = re.compile(r"[(\[]?(\d{1,3})[)\]]?\s*([+-])\s*(\d{1,3})")


def parse_roll(text: str, dice: Dice) -> Faces | int:
    """Read `6 5 3 1`, `6531` or `4d6 (6, 5, 3, 1)` as faces, and `3` or `=3` as the result alone.

    A result that follows the faces is checked against them.
    """
    text = unicodedata.normalize("NFKC", text).lower().replace("−", "-")
    if "~~" in text:
        raise InputError("Some of those dice are struck out. Type just the ones that count.")
    text = re.sub(r"[*_`]", "", text).strip()
    if re.fullmatch(r"-\d{1,6}", text):
        return dice.check_result(int(text))
    stated = _STATED.search(text)
    if not stated:
        return _shown(text, dice)
    result, rest = int(stated[1] or stated[2]), text[: stated.start()].strip()
    if type(dice) is Dice and _NOTATION.fullmatch(rest):  # Such as `3d6 = 12`.
        _check_notation(_NOTATION.findall(rest), dice)
        rest = ""
    if not rest:
        return dice.check_result(result)
    return _agreeing(_shown(rest, dice, has_result=True), result, dice)


def _shown(text: str, dice: Dice, *, has_result: bool = False) -> Faces | int:
    if named := _NOTATION.findall(text):
        _check_notation(named, dice)
        # What a bot puts around its faces, such as a player's name, may have digits too.
        if groups := _BRACKETED.findall(text):
            faces = _listed(_SEPARATORS.split(" ".join(groups).strip()), dice)
            added = _BONUS.search(_BRACKETED.sub(" ", text[text.index("d" + named[0][1]) :]))
            return _with_bonus(faces, int(added[1] + added[2]), dice) if added else faces
        text = _NOTATION.sub(" ", text)
    elif len(dice.sides) == 1 and dice.sides != (100,) and (added := _WITH_BONUS.fullmatch(text)):
        return _with_bonus(dice.check((int(added[1]),)), int(added[2] + added[3]), dice)
    words = [word for word in _SEPARATORS.split(text) if word]
    if not words or not all(word.isdecimal() and len(word) < 1000 for word in words):
        raise InputError(f"Type the faces as numbers, or just the {dice.result_name}.")
    if len(words) == 1 and not (named or has_result or text.startswith(("(", "["))):
        return _one_number(words[0], dice)
    faces, total = _listed(words, dice), sum(map(int, words))
    if len(faces) > len(words) > 1 and total in dice.results():
        raise _two_ways(text, " ".join(map(str, faces)), total, dice)
    return faces


def _listed(words: list[str], dice: Dice) -> Faces:
    is_percentile = len(words) == 2 and dice.sides == (100,)
    return (_percentile(*words),) if is_percentile else _faces([*filter(None, words)], dice)


def _check_notation(named: list[tuple[str, str]], dice: Dice) -> None:
    rolled = [100 if n == "%" else int(n) for count, n in named for _ in range(int(count or 1))]
    is_percentile = dice.sides == (100,) and rolled == [10, 10]
    if sorted(rolled) != sorted(dice.sides) and not is_percentile:
        given = " + ".join(f"{count or 1}d{sides}" for count, sides in named)
        raise InputError(f"That is a roll of {given:.40}, and this one takes {notation(dice)}.")


def notation(dice: Dice) -> str:
    return " then ".join(f"{dice.sides.count(n)}d{n}" for n in dict.fromkeys(dice.sides))


def _with_bonus(faces: Faces, bonus: int, dice: Dice) -> Faces:
    """Such as `14+3`, for a die whose bonus is 3."""
    due = dice.score(faces) - sum(faces) if dice.result_name == Dice.result_name else 0
    if due != bonus:
        raise InputError(
            f"This roll adds {due}, not {bonus}. Type just what the dice show, or put = before "
            f"the {dice.result_name}."
        )
    return faces


def _percentile(first: str, second: str) -> int:
    """A die that shows 00 to 90 is the tens. Of two plain d10s, the tens is read out first."""
    tens, units = (second, first) if len(second) > len(first) else (first, second)
    if len(units) > 1 or not re.fullmatch(r"\d0?", tens):
        raise InputError(
            "Type percentile dice as the tens and then the units, such as 40 7, or as one number."
        )
    return int(tens[0] + units) or 100


def _agreeing(faces: Faces | int, stated: int, dice: Dice) -> Faces | int:
    """A bot adds the faces up, whatever the game makes of them, so their sum will do too."""
    assert isinstance(faces, tuple)
    if stated in (score := dice.score(faces), sum(faces)):
        return faces
    wild = f", with the {faces[0]} as the Wild Die" if dice.wild else ""
    raise InputError(
        f"Those dice come to {score}{wild}, not {stated}. "
        f"Correct the dice, or type ={stated} to give the {dice.result_name} alone."
    )


def _two_ways(text: str, faces: str, result: int, dice: Dice) -> InputError:
    return InputError(
        f"{text:.40} could be what the dice show or the {dice.result_name}. "
        f"Type ={result} for the {dice.result_name}, or ({faces}) for the faces."
    )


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
        raise _two_ways(word, " ".join(word), number, dice)
    return faces
