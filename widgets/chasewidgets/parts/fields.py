"""Inputs that keep their own value. Make them in `__init__`, place them in `view`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, Literal, TypeVar

from chaselib.core.errors import InputError, whole_number
from chaselib.core.schema import MAX_NAME_LENGTH
from chaselib.core.words import hyphenated
from chasewidgets.parts.controls import button
from chasewidgets.parts.markup import Child, Node, el

T = TypeVar("T")


class Field(Node, Generic[T]):
    """`value` is the last good one. A bad entry stays on show, with its `error` beside it."""

    def __init__(self, label: str, value: T, on_change: Callable[[], object] | None) -> None:
        self.label = label
        self.on_change = on_change
        self.error = ""
        self._value = value
        self._entry: str | None = None

    @property
    def value(self) -> T:
        return self._value

    @value.setter
    def value(self, value: T) -> None:
        self._value, self._entry, self.error = value, None, ""

    @property
    def text(self) -> str:
        """The value as it is typed, and as it stands in an address."""
        return str(self._value) if self._entry is None else self._entry

    def parse(self, text: str) -> T:
        raise NotImplementedError

    def enter(self, text: str) -> None:
        self._entry = text
        try:
            self._value, self.error = self.parse(text), ""
        except InputError as error:
            self.error = str(error)
        if self.on_change and not self.error:
            self.on_change()

    def _input(self, spec: str, *children: Child, **attrs: object) -> Node:
        invalid = "true" if self.error else None
        return el(
            spec,
            children,
            on=self.enter,
            key=f"field:{self.label}",
            aria_label=self.label,
            aria_invalid=invalid,
            **attrs,
        )

    def _framed(self, control: Child, spec: str = "div.field", reading: Child = None) -> Node:
        error = self.error and el("span.error", self.error, role="alert")
        return el(spec, el("span.label", self.label, reading), control, error)


class Number(Field[int]):
    """A whole number, with a button on each side for thumbs."""

    def __init__(
        self,
        label: str,
        value: int,
        low: int,
        high: int,
        *,
        step: int = 1,
        on_change: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(label, value, on_change)
        self.low, self.high, self.step = low, high, step

    def parse(self, text: str) -> int:
        try:
            number = int(text.replace("−", "-"))
        except ValueError:
            raise InputError(f"{self.label} must be a whole number.") from None
        return whole_number(self.label, number, self.low, self.high)

    def _nudge(self, by: int) -> None:
        self.enter(str(max(self.low, min(self.high, self.value + by))))

    def view(self) -> Node:
        box = self._input(
            "input", type="number", value=self.text, min=self.low, max=self.high, required=True
        )
        less = button("−", lambda: self._nudge(-self.step), name=f"Lower {self.label}")
        more = button("+", lambda: self._nudge(self.step), name=f"Raise {self.label}")
        return self._framed(el("div.stepper", less, box, more), "div.field.number")


class Slider(Number):
    def view(self) -> Node:
        track = self._input(
            "input", type="range", min=self.low, max=self.high, step=self.step, value=self.value
        )
        return self._framed(track, "div.field.slider", el("b", self.value))


class Text(Field[str]):
    """`value` has no space at either end. With `keypad`, a phone offers only digits."""

    def __init__(
        self,
        label: str,
        value: str = "",
        *,
        placeholder: str = "",
        limit: int = MAX_NAME_LENGTH,
        autofocus: bool = False,
        on_change: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(label, value, on_change)
        self.placeholder, self.limit, self.autofocus = placeholder, limit, autofocus
        self.keypad = False

    def parse(self, text: str) -> str:
        if len(text.strip()) > self.limit:
            raise InputError(f"{self.label} can be at most {self.limit} characters long.")
        return text.strip()

    def view(self) -> Node:
        box = self._input(
            "input",
            type="text",
            value=self.text,
            placeholder=self.placeholder or None,
            autocomplete="off",
            dir="auto",
            data_autofocus=self.autofocus,
            inputmode="numeric" if self.keypad else None,
        )
        return self._framed(box)


class Toggle(Field[bool]):
    def __init__(
        self, label: str, value: bool = False, *, on_change: Callable[[], object] | None = None
    ) -> None:
        super().__init__(label, value, on_change)

    @property
    def text(self) -> str:
        return "yes" if self.value else "no"

    def parse(self, text: str) -> bool:
        return text.strip().lower() in {"yes", "true", "1"}

    def view(self) -> Node:
        box = self._input("input", type="checkbox", checked=self.value)
        return el("label.toggle", box, el("span", self.label))


class Choice(Field[T]):
    """One of a few values. `options` maps labels to values, or lists values to label by `str`.

    It is a menu, or with `look="tabs"` a row of buttons. It starts on `value`, or on the first.
    """

    def __init__(
        self,
        label: str,
        options: Mapping[str, T] | Iterable[T],
        value: T | None = None,
        *,
        look: Literal["menu", "tabs"] = "menu",
        on_change: Callable[[], object] | None = None,
    ) -> None:
        self.options = _labelled(options)
        self.look = look
        first = next(iter(self.options.values()))
        super().__init__(label, first if value is None else value, on_change)

    def offer(self, options: Mapping[str, T] | Iterable[T]) -> None:
        """Change the options, keeping the value if it is still among them."""
        self.options = _labelled(options)
        if self.options and self.value not in self.options.values():
            self.value = next(iter(self.options.values()))

    @property
    def text(self) -> str:
        return next((label for label, value in self.options.items() if value == self.value), "")

    def parse(self, text: str) -> T:
        if text in self.options:
            return self.options[text]
        for label, value in self.options.items():
            if hyphenated(label) == hyphenated(text):
                return value
        raise InputError(f"{self.label} has no option called {text[:40]!r}.")

    def _tab(self, label: str, chosen: str) -> Node:
        return el(
            "button.button",
            label,
            on=lambda _: self.enter(label),
            key=f"{self.label}:{label}",
            type="button",
            aria_pressed=str(label == chosen).lower(),
        )

    def view(self) -> Node:
        chosen = self.text
        if self.look == "tabs":
            tabs = (self._tab(label, chosen) for label in self.options)
            row = el("div.tabs", tabs, role="group", aria_label=self.label)
            return self._framed(row, "div.field.wide")
        items = (el("option", name, value=name, selected=name == chosen) for name in self.options)
        return self._framed(self._input("select", items))


def _labelled(options: Mapping[str, T] | Iterable[T]) -> dict[str, T]:
    if isinstance(options, Mapping):
        return dict(options)
    return {str(value)[:1].upper() + str(value)[1:]: value for value in options}
