"""HTML as a tree of Python values. Strings are always escaped, so users' text stays text."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from html import escape
from itertools import islice
from typing import Any, TypeAlias

Handler: TypeAlias = Callable[[str], object]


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


class Drawing:
    """A view being written out, with the handler behind each of its controls.

    `fields` are those on show, by key. The `harmless` controls work while one of them is in error.
    """

    __slots__ = ("fields", "handlers", "harmless", "pieces")

    def __init__(self) -> None:
        self.fields: dict[str, Any] = {}
        self.harmless: set[str] = set()
        self.pieces: list[str] = []
        self.handlers: dict[str, Handler] = {}

    @property
    def html(self) -> str:
        return "".join(self.pieces)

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


class Raw(Node):
    """Markup that this package wrote. Never give it a user's text."""

    __slots__ = ("html",)

    def __init__(self, html: str) -> None:
        self.html = html

    def write(self, page: Drawing) -> None:
        page.pieces.append(self.html)


class Element(Node):
    __slots__ = ("children", "closing", "handler", "key", "opening")

    def __init__(
        self, opening: str, closing: str, children: list[Node | str], key: str, on: Handler | None
    ) -> None:
        self.opening = opening
        self.closing = closing
        self.children = children
        self.key = key
        self.handler = on

    def write(self, page: Drawing) -> None:
        put = page.pieces.append
        if self.handler is None:
            put(f"{self.opening}>")
        else:
            put(f"{self.opening}{_attribute('data_on', page.bind(self.key, self.handler))}>")
        for child in self.children:
            if isinstance(child, str):
                put(child)
            else:
                child.write(page)
        put(self.closing)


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
        if isinstance(child, Node):
            flat.append(child)
        elif isinstance(child, str):
            flat.append(_escaped(child))
        elif child is None or child is False or child is True:
            continue
        elif isinstance(child, (int, float)):
            flat.append(str(child))
        else:
            _flatten(child, flat)
    return flat


class Harmless(Node):
    """Controls that go ahead with nothing, such as Cancel, so that no error holds them back."""

    __slots__ = ("inner",)

    def __init__(self, inner: Node) -> None:
        self.inner = inner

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
    return Element(opening, closing, _flatten(children, []), key, on)


def render(view: Child) -> Drawing:
    page = Drawing()
    for piece in _flatten([view], []):
        if isinstance(piece, str):
            page.pieces.append(piece)
        else:
            piece.write(page)
    return page


def frozen(view: Child) -> Node:
    """A view with no controls, written out once so that it costs nothing to show again."""
    return Raw(render(view).html)
