"""Results as rows of plain values, and as the short table that a notebook shows."""

import re
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

Row: TypeAlias = dict[str, Any]

MOST_ROWS = 16
_LONGEST_FRACTION = 10**12
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$!@]|:(?=\S)|(?<=www)\.|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def plain(text: str) -> str:
    """One line that Markdown shows as it stands: no emphasis, HTML, link or list."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)


def percent(chance: Fraction | float, digits: int = 1) -> str:
    """Rounded for display, but never to 0% or 100% unless it is."""
    smallest = 10**-digits
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    if chance * 100 < smallest:
        return f"<{smallest:.{digits}f}%"
    if chance * 100 > 100 - smallest:
        return f">{100 - smallest:.{digits}f}%"
    return f"{float(chance) * 100:.{digits}f}%"


class Summary(NamedTuple):
    """A table of text. `lines` starts with the header, or is empty."""

    caption: str
    lines: list[list[str]]

    def __str__(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.lines, strict=True)]
        padded = ("  ".join(map(str.rjust, line, widths)) for line in self.lines)
        return "\n".join((*padded, self.caption)).rstrip()


class Shown:
    """A value that shows in a notebook as a short table."""

    __slots__ = ()

    def _rows(self) -> list[Row]:
        raise NotImplementedError

    def _caption(self) -> str:
        return ""

    def _repr_markdown_(self) -> str:
        caption, lines = summary(self)
        cells = [[plain(cell) for cell in line] for line in lines]
        cells[1:1] = [[":--"] * len(header) for header in lines[:1]]
        return "".join(f"| {' | '.join(line)} |\n" for line in cells) + f"\n{plain(caption)}"


class Tabular(Shown):
    """A result whose table is public."""

    __slots__ = ()

    def rows(self) -> list[Row]:
        """Plain dicts, ready for pandas or plotly.express. Chances are floats."""
        raise NotImplementedError

    def _rows(self) -> list[Row]:
        return self.rows()


def summary(value: Shown) -> Summary:
    """A long table keeps its first and last rows."""
    rows, caption = value._rows(), value._caption()
    if len(rows) > MOST_ROWS:
        caption = f"{caption} There are {len(rows):,} rows in all.".lstrip()
        rows[MOST_ROWS // 2 : -MOST_ROWS // 2] = [dict.fromkeys(rows[0], "…")]
    header = [[name.replace("_", " ").capitalize() for name in row] for row in rows[:1]]
    return Summary(caption, header + [list(map(_cell, row.values())) for row in rows])


def _cell(value: object) -> str:
    return percent(value) if isinstance(value, float) else str(value)


def chance_rows(chances: Mapping[Any, Fraction | float]) -> list[Row]:
    return [
        {"outcome": getattr(outcome, "value", outcome), "chance": float(chance)}
        for outcome, chance in chances.items()
    ]


class Chance(Fraction, Tabular):
    """A `Fraction` that always prints. With too many digits for Python, it prints as a decimal."""

    __slots__ = ()

    def rows(self) -> list[Row]:
        return [{"chance": float(self)}]

    def exact(self) -> str:
        """The bare fraction, however long."""
        return f"{Decimal(self.numerator)}/{Decimal(self.denominator)}"

    def _caption(self) -> str:
        is_short = self.denominator < _LONGEST_FRACTION
        return f"Exactly {self}." if is_short else "exact() gives the bare fraction."

    def __str__(self) -> str:
        try:
            return super().__str__()
        except ValueError:
            return str(float(self))

    def __repr__(self) -> str:
        try:
            return f"Fraction({self.numerator}, {self.denominator})"
        except ValueError:
            return f"<about {float(self)}; exact() gives the bare fraction>"

    def __format__(self, spec: str, /) -> str:
        return format(float(self) if spec.endswith(tuple("eEfFgG%")) else str(self), spec)
