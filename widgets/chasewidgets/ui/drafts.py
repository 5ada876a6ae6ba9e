"""Work in progress, which the page keeps through Back and a reload.

A draft is the value of each `kept` attribute of whatever a panel holds, by its dotted name. Every
field and session is kept. Any other object may name attributes that hold JSON: `kept = ("tab",)`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, TypeAlias

from chaselib.core.errors import InputError, Refusal
from chasewidgets.ui.fields import Field
from chasewidgets.ui.markup import Element, Raw

Draft: TypeAlias = Mapping[str, Any]
_Found: TypeAlias = dict[int, tuple[str, object]]


def fields_in(panel: object) -> dict[str, Field[Any]]:
    """Every field that a panel holds, however deep, by a name such as `custom.forms.0.health`."""
    return {name: held for name, held in _holdings(panel).values() if isinstance(held, Field)}


def draft_of(panel: object) -> Draft:
    return {name: getattr(held, attribute) for name, held, attribute in _kept(panel)}


def restore(panel: object, draft: Draft, redraw: Callable[[], object]) -> None:
    """Fields go first, since changing one may start a chase afresh. What no longer fits is left."""
    waiting = dict(draft)
    # Restoring one thing, or drawing it, may bring out another.
    while found := [each for each in _kept(panel) if each[0] in waiting]:
        fields = [each for each in found if isinstance(each[1], Field)]
        for name, held, attribute in fields or found[:1]:
            value = waiting.pop(name)
            if value != getattr(held, attribute):
                with suppress(InputError, Refusal):
                    setattr(held, attribute, value)
                    redraw()


def _kept(panel: object) -> Iterator[tuple[str, object, str]]:
    for name, held in _holdings(panel).values():
        for attribute in getattr(held, "kept", ()):
            yield f"{name}:{attribute}", held, attribute


def _holdings(held: object, name: str = "", found: _Found | None = None) -> _Found:
    found = found or {}
    found[id(held)] = name, held
    for key, part in _parts(held):
        if _may_hold(part.__class__) and id(part) not in found:
            _holdings(part, f"{name}.{str(key).lstrip('_')}".lstrip("."), found)
    return found


def _parts(held: object) -> Iterable[tuple[object, Any]]:
    if isinstance(held, dict):
        return held.items()
    if isinstance(held, list | tuple):
        return enumerate(held)
    return () if isinstance(held, Field) else getattr(held, "__dict__", {}).items()


@cache
def _may_hold(kind: type) -> bool:
    """Only plain containers and the panels' own objects hold fields. Finished markup does not."""
    if kind.__module__.partition(".")[0] in ("builtins", "chaselib", "functools"):
        return kind in (dict, list, tuple)
    return not issubclass(kind, Element | Raw)
