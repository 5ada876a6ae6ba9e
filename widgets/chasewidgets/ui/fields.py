"""Inputs that keep their own value. Make them in `__init__`, place them in `view`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, Literal, TypeVar

from chaselib.core.errors import InputError, whole_number
from chaselib.core.records.names import by_name
from chaselib.core.records.schema import MAX_NAME_LENGTH
from chaselib.core.text.words import Word, hyphenated
from chasewidgets.ui.controls import button
from chasewidgets.ui.markup import Child, Drawing, Node, el
from chasewidgets.ui.numerals import read_number

T = TypeVar("T")
# Word pastes its bullets as letters of the Symbol and Wingdings fonts, which show as boxes.
_WORD_BULLETS = str.maketrans("\uf0b7\uf0a7\uf0d8\uf0fc\uf076", "•▪➢✓❖")


class Field(Node, Generic[T]):
    """`value` is the last good one. A bad entry stays on show, with its `error` beside it.

    `on_change` is called at each good keystroke.
    While a field that `holds_back` is shown in error, its panel goes ahead with nothing.
    """

    kept: tuple[str, ...] = ("draft",)
    holds_back = is_typed = True

    def __init__(self, label: str, value: T, on_change: Callable[[], object] | None) -> None:
        self.label = label
        self.on_change = on_change
        self._act: Callable[[], object] | None = None
        self.error = ""
        self.typing = False
        self._value = self._settled = value
        self._entry: str | None = None
        self._awaited = ""  # A draft that cannot be taken up yet.

    @property
    def value(self) -> T:
        return self._value

    @value.setter
    def value(self, value: T) -> None:
        self._awaited = ""
        self._value = self._settled = value
        self._entry, self.error, self.typing = None, "", False

    @property
    def text(self) -> str:
        """The value as it is typed, and as it stands in an address."""
        return self.written() if self._entry is None else self._entry

    @property
    def draft(self) -> str:
        return self._awaited or (self.text if self.error else self.written())

    @draft.setter
    def draft(self, text: str) -> None:
        self.restore(text)

    def restore(self, text: str) -> None:
        self.enter(text)

    def applies(self, act: Callable[[], object]) -> None:
        """Hand each finished entry to `act`, and keep no draft: the value lives elsewhere."""
        self.kept, self._act = (), act

    def written(self) -> str:
        return "" if self._value is None else str(self._value)

    def parse(self, text: str) -> T:
        raise NotImplementedError

    def enter(self, text: str) -> None:
        """Take a whole entry at once."""
        self.typing = False
        self._take(text)
        self.settle()

    def type_in(self, text: str) -> None:
        """Take what has been typed so far."""
        self.typing = True
        self._take(text)

    def settle(self) -> None:
        self.typing = False
        if not self.error:
            self._settled, self._entry = self._value, None
            if self._act:
                self._act()

    def write(self, page: Drawing) -> None:
        before = len(page.handlers)
        self.view().write(page)
        page.fields.update(dict.fromkeys(page.bound_since(before), self))

    def _take(self, text: str) -> None:
        self._entry = text if self.is_typed else None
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
            on=self.type_in if spec == "textarea" or attrs.get("type") == "text" else self.enter,
            key=f"field:{self.label}",
            aria_label=self.label,
            aria_invalid=invalid,
            **attrs,
        )

    def _text_box(self, **attrs: object) -> Node:
        return self._input("input", type="text", value=self.text, autocomplete="off", **attrs)

    def _complaint(self) -> Child:
        return self.error and el("span.error", self.error, role="alert")

    def _framed(self, control: Child, spec: str = "div.field", reading: Child = None) -> Node:
        unapplied = self._act and self.typing and not self.error
        hint = el("span.hint", "Enter applies it") if unapplied else None
        return el(spec, el("span.label", self.label, reading), control, self._complaint(), hint)


class Number(Field[int]):
    """A whole number, with a button on each side for thumbs.

    It adds up `25-7`. Where no value is negative, `+5` and `-3` move the one that was there.
    With `keypad`, a phone offers only digits. If it `runs_out`, taking off too much leaves 0.
    """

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
        self.keypad = low >= 0
        self.runs_out = False

    def parse(self, text: str) -> int:
        base = self._settled if self.typing and self.low >= 0 else 0
        number = int(read_number(self.label, text, whole=True, base=base))
        if self.runs_out and base and number < 0:
            return 0
        return whole_number(self.label, number, self.low, self.high)

    def _nudger(self, sign: str, verb: str, by: int) -> Node:
        def nudge() -> None:
            self.enter(str(max(self.low, min(self.high, self.value + by))))

        return button(sign, nudge, name=f"{verb} {self.label}", repeats=True)

    def view(self) -> Node:
        box = self._text_box(
            role="spinbutton",
            inputmode="numeric" if self.keypad else None,
            aria_valuemin=self.low,
            aria_valuemax=self.high,
            aria_valuenow=self.value,
        )
        less, more = self._nudger("−", "Lower", -self.step), self._nudger("+", "Raise", self.step)
        total = self.text != self.draft and el("b", f"={self.value}")
        return self._framed(el("div.stepper", less, box, more), "div.field.number", total)


class Decimal(Field[float | None]):
    """A number with a point or a comma in it, unless it is `whole`. `optional` allows a blank."""

    def __init__(
        self, label: str, value: float | None, *, whole: bool = False, optional: bool = False
    ) -> None:
        super().__init__(label, value, None)
        self.whole, self.optional = whole, optional
        self.check: Callable[[float], float] = lambda number: number

    def parse(self, text: str) -> float | None:
        if self.optional and not text.strip():
            return None
        number = read_number(self.label, text, whole=self.whole)
        return self.check(int(number) if self.whole else float(number))

    def view(self) -> Node:
        box = self._text_box(placeholder="none" if self.optional else None)
        return self._framed(box, "div.field.number")


class Slider(Number):
    holds_back = False  # Even after a bad link, it shows the value that is used.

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
        box = self._text_box(
            placeholder=self.placeholder or None,
            dir="auto",
            data_autofocus=self.autofocus,
            inputmode="numeric" if self.keypad else None,
        )
        return self._framed(box)


class Paragraph(Text):
    """Text that may run to many lines."""

    def parse(self, text: str) -> str:
        return super().parse("\n".join(text.translate(_WORD_BULLETS).splitlines()))

    def view(self) -> Node:
        hint = self.placeholder or None
        box = self._input("textarea", "\n", self.text, rows=3, dir="auto", placeholder=hint)
        return el("div.field.paragraph", el("span.label", self.label), box, self._complaint())


class Day(Text):
    """A date from the browser's own calendar, as 2031-04-26, or nothing."""

    def view(self) -> Node:
        return self._framed(self._input("input", type="date", value=self.text, max="9999-12-31"))


class Toggle(Field[bool]):
    is_typed = False

    def __init__(
        self, label: str, value: bool = False, *, on_change: Callable[[], object] | None = None
    ) -> None:
        super().__init__(label, value, on_change)

    def written(self) -> str:
        return "yes" if self.value else "no"

    def parse(self, text: str) -> bool:
        return text.strip().lower() in {"yes", "true", "1"}

    def view(self) -> Node:
        box = self._input("input", type="checkbox", checked=self.value)
        return el("label.toggle", box, el("span", self.label), self._complaint())


class Choice(Field[T]):
    """One of a few values. `options` maps labels to values, or lists values to label by `str`.

    It is a menu, or with `look="tabs"` a row of buttons. It starts on `value`, or on the first.
    What is chosen is an option, so two options may hold equal values.
    """

    holds_back = is_typed = False  # Even after a bad link, it shows the value that is used.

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
        self._chosen = ""

    def offer(self, options: Mapping[str, T] | Iterable[T]) -> None:
        """Change the options, keeping the choice if it is still among them."""
        self.options = _labelled(options)
        if self._awaited and self._awaited in self.options:
            self.value = self.parse(self._awaited)
        elif self.options and self.value not in self.options.values():
            self.value, self._awaited = next(iter(self.options.values())), self._awaited

    def written(self) -> str:
        fitting = [label for label, value in self.options.items() if value == self.value]
        if self._chosen in fitting:
            return self._chosen
        same = (label for label in fitting if self.options[label] is self.value)
        return next(same, fitting[0] if fitting else "")

    def restore(self, text: str) -> None:
        """An option that is not on offer yet, such as a garage car, is taken when it comes."""
        if text in self.options:
            self.enter(text)
        else:
            self._awaited = text

    def parse(self, text: str) -> T:
        alike = (label for label in self.options if hyphenated(label) == hyphenated(text))
        label = text if text in self.options else next(alike, None)
        if label is None:
            raise InputError(f"{self.label} has no option called {text[:40]!r}.")
        self._chosen, self._awaited = label, ""
        return self.options[label]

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


class Commands(Choice[Callable[[], object] | None]):
    """A menu of things to do. It does the one that is picked, and goes back to its first line."""

    def __init__(self, label: str) -> None:
        super().__init__(label, {"": None})
        self.applies(self._obey)

    def _obey(self) -> None:
        chosen, self.value = self.value, None
        if chosen:
            chosen()


def _labelled(options: Mapping[str, T] | Iterable[T]) -> dict[str, T]:
    if isinstance(options, Mapping):
        return dict(options)
    named = ((each.label if isinstance(each, Word) else str(each), each) for each in options)
    return by_name((name[:1].upper() + name[1:], value) for name, value in named)
