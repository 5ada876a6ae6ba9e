"""Numbers as people type them: `2,5`, `−3`, `25-7`."""

import re
import unicodedata
from fractions import Fraction

from chaselib.core.errors import InputError

_MARKS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{ARABIC DECIMAL SEPARATOR}", "--,")
_FIGURE = r"(?:\d{1,20}(?:[.,]\d{0,20})?|[.,]\d{1,20})(?:e[+-]?\d{1,2})?"
_TERM = re.compile(rf"([+-]?)\s*({_FIGURE})")
_SUM = re.compile(rf"[+-]?\s*{_FIGURE}(?:\s*[+-]\s*{_FIGURE}){{0,20}}")
_MAYBE_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
_WHOLE = re.compile(r"\d+(?:[.,]0?)?")


def read_number(label: str, text: str, *, whole: bool, base: int = 0) -> Fraction:
    """A number or a sum. One that starts with a sign is added to `base`."""
    text = unicodedata.normalize("NFKC", text).translate(_MARKS).strip()
    terms = _TERM.findall(text) if _SUM.fullmatch(text) else []
    if not terms or (whole and not all(_WHOLE.fullmatch(figure) for _, figure in terms)):
        raise InputError(f"{label} must be a {'whole number' if whole else 'number'}.")
    total = Fraction(base if terms[0][0] else 0)
    for sign, figure in terms:
        if _MAYBE_THOUSANDS.fullmatch(figure):
            either = f"{figure.replace(',', '')} or {figure.replace(',', '.')}"
            raise InputError(f"{figure} could be {either}. Type the one that you mean.")
        total += Fraction(sign + figure.replace(",", "."))
    return total
