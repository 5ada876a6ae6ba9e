"""What chases have done to one of a group's people or vehicles, kept apart from its sheet."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Self, TypeAlias

from chaselib.core.errors import InputError
from chaselib.core.history import compact_json
from chaselib.core.records.checks import Checked
from chaselib.core.records.codec import change_at, encode, patched
from chaselib.core.records.editing import in_words, read, slot_at
from chaselib.core.records.schema import Bounds, Name

MOST_OUTINGS = 20
MOST_WORK = 200


class Wearing:
    """A person or a vehicle. Each of these is the dotted path of a field that outlasts a chase."""

    wears_down: ClassVar[tuple[str, ...]] = ()
    """Numbers that are used up, such as health."""
    lasting: ClassVar[tuple[str, ...]] = ()
    """Anything else, such as an injury."""

    def worn_from(self, sheet: Self) -> Self:
        """With whatever the game derives from its being worse off than its sheet."""
        return self


@dataclass(frozen=True)
class Hurt(Checked):
    """So much `lost` from a field that wears down, or the JSON `value` of one that lasts."""

    field: Name
    lost: Annotated[int, Bounds(-99_999, 99_999)] = 0
    value: Annotated[str, Bounds(0, 10_000)] = ""


Harm: TypeAlias = Annotated[tuple[Hurt, ...], Bounds(0, 20)]


def between(earlier: Any, later: Any) -> Harm:
    lost = (Hurt(at, read(earlier, at) - read(later, at)) for at in earlier.wears_down)
    changed = (at for at in earlier.lasting if read(earlier, at) != read(later, at))
    marks = (Hurt(at, value=compact_json(encode(read(later, at)))) for at in changed)
    return (*(each for each in lost if each.lost), *marks)


def harmed(sheet: Any, harm: Harm) -> Any:
    """It is never better off than its sheet, nor below 0."""
    piece = sheet
    for hurt in harm:
        if hurt.field in sheet.wears_down:
            full = read(sheet, hurt.field)
            change: Any = max(0, min(full, full - hurt.lost))
        elif hurt.field in sheet.lasting:
            change = _decoded(hurt)
        else:
            raise InputError(f"{sheet.name} cannot be hurt in {hurt.field!r}.")
        piece = patched(piece, change_at(hurt.field.split("."), change))
    return piece.worn_from(sheet) if harm else sheet


def words(sheet: Any, harm: Harm) -> list[str]:
    """Such as "Health 18 of 22" and "Engine Hit"."""
    today = harmed(sheet, harm)
    return [_in_words(sheet, today, hurt) for hurt in between(sheet, today)]


def label(sheet: Any, field: str) -> str:
    return ": ".join(slot_at(sheet, tuple(field.split("."))).trail)


@dataclass(frozen=True)
class Outing(Checked):
    """What one chase `did`, and the harm from `before` it, so that it can be taken back."""

    chase: Name
    did: Harm = ()
    before: Harm = ()


@dataclass(frozen=True)
class Work(Checked):
    """A line of the bill. `minutes` is None where the game gives no time."""

    what: Annotated[str, Bounds(1, 200)]
    cost: Annotated[int, Bounds(0, 999_999_999)] = 0
    minutes: Annotated[int | None, Bounds(0, 999_999)] = None


@dataclass(frozen=True)
class Upkeep(Checked):
    harm: Harm = ()
    outings: Annotated[tuple[Outing, ...], Bounds(0, MOST_OUTINGS)] = ()
    bill: Annotated[tuple[Work, ...], Bounds(0, MOST_WORK)] = ()


@dataclass(frozen=True)
class Kept:
    """One of a group's people or vehicles: its `sheet` has the numbers of one who is unhurt."""

    sheet: Any
    upkeep: Upkeep = Upkeep()

    @property
    def id(self) -> str:
        return str(self.sheet.id)

    @property
    def name(self) -> str:
        return str(self.sheet.name)

    @property
    def today(self) -> Any:
        return harmed(self.sheet, self.upkeep.harm)

    @property
    def hurts(self) -> list[str]:
        return words(self.sheet, self.upkeep.harm)

    def with_sheet(self, **changes: Any) -> Kept:
        return replace(self, sheet=replace(self.sheet, **changes))

    def with_harm(self, harm: Iterable[Hurt]) -> Kept:
        settled = between(self.sheet, harmed(self.sheet, tuple(harm)))
        return replace(self, upkeep=replace(self.upkeep, harm=settled))

    def billed(self, *work: Work) -> Kept:
        if len(bill := (*self.upkeep.bill, *work)) > MOST_WORK:
            raise InputError(f"A bill holds {MOST_WORK} lines. Settle it first.")
        return replace(self, upkeep=replace(self.upkeep, bill=bill))

    def settled(self) -> Kept:
        return replace(self, upkeep=replace(self.upkeep, bill=()))

    def outing(self, chase: str) -> Outing | None:
        return next((each for each in self.upkeep.outings if each.chase == chase), None)

    def after(self, chase: str, did: Harm) -> Kept:
        """A chase counts once, however often it is ended and kept."""
        base = self.before(chase)
        outings = (*base.upkeep.outings, Outing(chase, did, base.upkeep.harm))[-MOST_OUTINGS:]
        hurt = base.with_harm(_added(base.upkeep.harm, did))
        return replace(hurt, upkeep=replace(hurt.upkeep, outings=outings))

    def before(self, chase: str) -> Kept:
        """As if that chase had never been kept."""
        if (outing := self.outing(chase)) is None:
            return self
        marked = {each.field for each in outing.did if each.value}
        others = (each for each in self.upkeep.harm if each.field not in marked)
        undone = [Hurt(each.field, -each.lost) for each in outing.did if each.lost]
        undone += (each for each in outing.before if each.field in marked)
        outings = tuple(each for each in self.upkeep.outings if each is not outing)
        mended = self.with_harm(_added(others, undone))
        return replace(mended, upkeep=replace(mended.upkeep, outings=outings))


def _added(harm: Iterable[Hurt], more: Iterable[Hurt]) -> Harm:
    total = {each.field: each for each in harm}
    for each in more:
        earlier = total.get(each.field)
        total[each.field] = replace(each, lost=each.lost + (earlier.lost if earlier else 0))
    return tuple(total.values())


def _decoded(hurt: Hurt) -> Any:
    try:
        return json.loads(hurt.value)
    except (ValueError, RecursionError):
        raise InputError(f"The harm to {hurt.field} is damaged.") from None


def _in_words(sheet: Any, today: Any, hurt: Hurt) -> str:
    name, now = label(sheet, hurt.field), read(today, hurt.field)
    if hurt.lost:
        return f"{name} {now} of {read(sheet, hurt.field)}"
    return name if now is True else f"{name}: {in_words(now)}"
