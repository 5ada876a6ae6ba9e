"""HTML as a tree of Python values. Strings are always escaped, so users' text stays text."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from html import escape
from itertools import islice
from typing import Any, TypeAlias

Handler: TypeAlias = Callable[[str], object]
_ONLY_TEXT = {str}


class Node:
    """Anything that can stand in a view. As a cell's last value, it shows itself."""

    __slots__ = ()

    def write(self, page: Drawing) -> None:
        self.view().write(page)

    def view(self) -> Node:
        raise NotImplementedError

    def _repr_html_(self) -> str:
        return render(el("div", self, class_="cl")).html


Child: TypeAlias = "Node | str | int | float | Iterable[Child] | None"


@dataclass(slots=True)
class Drawing:
    """A view being written out, with the handler behind each of its controls.

    `fields` are those on show, by key. The `harmless` controls work while one of them is in error.
    """

    fields: dict[str, Any] = field(default_factory=dict)
    harmless: set[str] = field(default_factory=set)
    pieces: list[str] = field(default_factory=list)
    handlers: dict[str, Handler] = field(default_factory=dict)

    @property
    def html(self) -> str:
        return "".join(self.pieces)

    def add(self, children: Iterable[Node | str]) -> None:
        for child in children:
            if isinstance(child, str):
                self.pieces.append(child)
            else:
                child.write(self)

    def bind(self, key: str, handler: Handler) -> str:
        """Keys come from labels, so a late tap finds the control it meant or none at all."""
        unique, repeat = key, 1
        while unique in self.handlers:
            repeat += 1
            unique = f"{key}~{repeat}"
        self.handlers[unique] = handler
        return unique

    def bound_since(self, count: int) -> Iterator[str]:
        """The keys that were bound after the first `count`."""
        return islice(reversed(self.handlers), len(self.handlers) - count)


@dataclass(slots=True, eq=False)
class Raw(Node):
    """Markup that this package wrote. Never give it a user's text."""

    html: str

    def write(self, page: Drawing) -> None:
        page.pieces.append(self.html)


@dataclass(slots=True, eq=False)
class Element(Node):
    """One that is a control or holds one, so that it cannot be written out until it is shown."""

    opening: str
    closing: str
    children: list[Node | str]
    key: str
    handler: Handler | None

    def write(self, page: Drawing) -> None:
        control = _attribute("data_on", page.bind(self.key, self.handler)) if self.handler else ""
        page.add((f"{self.opening}{control}>", *self.children, self.closing))


@cache
def _tag(spec: str) -> tuple[str, str, str]:
    name, *classes = spec.split(".")
    closing = "" if name in {"input", "br", "hr"} else f"</{name}>"
    return name, " ".join(f"cl-{word}" for word in classes), closing


# A view is mostly the words and attributes of the last one.
_escaped = lru_cache(maxsize=2048)(partial(escape, quote=False))


@lru_cache(maxsize=2048)
def _attribute(keyword: str, text: str) -> str:
    return f' {keyword.rstrip("_").replace("_", "-")}="{escape(text)}"'


def _flatten(children: Iterable[Child], flat: list[Node | str]) -> list[Node | str]:
    for child in children:
        if type(child) is Raw:
            flat.append(child.html)
        elif isinstance(child, str):
            flat.append(_escaped(child))
        elif isinstance(child, Node):
            flat.append(child)
        elif child is None or child is False or child is True:
            continue
        elif isinstance(child, (int, float)):
            flat.append(str(child))
        else:
            _flatten(child, flat)
    return flat


@dataclass(slots=True, eq=False)
class Harmless(Node):
    """Controls that go ahead with nothing, such as Cancel, so that no error holds them back."""

    inner: Node

    def write(self, page: Drawing) -> None:
        before = len(page.handlers)
        self.inner.write(page)
        page.harmless.update(page.bound_since(before))


def el(
    spec: str, *children: Child, on: Handler | None = None, key: str = "", **attrs: object
) -> Node:
    """An HTML or SVG element. `el("p.muted", "Hi", aria_label="x")` has the class `cl-muted`.

    Children that are None or a bool are dropped, and so are attributes that are None or False.
    `on` makes it a control, which `key` tells apart from the others.
    """
    name, classes, closing = _tag(spec)
    opening = f'<{name} class="{classes}"' if classes else f"<{name}"
    for attribute, value in attrs.items():
        if value is not None and value is not False:
            opening += _attribute(attribute, "" if value is True else str(value))
    inside: list[Any] = _flatten(children, [])
    if on is None and _ONLY_TEXT.issuperset(map(type, inside)):
        return Raw(f"{opening}>{''.join(inside)}{closing}")
    return Element(opening, closing, inside, key, on)


def render(view: Child) -> Drawing:
    page = Drawing()
    page.add(_flatten([view], []))
    return page
