"""Things to press."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from chasewidgets.ui.markup import Child, Handler, Harmless, Node, el

Look: TypeAlias = Literal["plain", "primary", "quiet", "danger"]


def button(
    label: str,
    press: Callable[[], object],
    *,
    look: Look = "plain",
    shortcut: str = "",
    disabled: bool = False,
    pressed: bool | None = None,
    name: str = "",
    repeats: bool = False,
    harmless: bool | None = None,
) -> Node:
    """`shortcut` is a `KeyboardEvent.key`. `name` says in full what a terse label means.

    One that `repeats` counts both halves of a double tap, even at a table. A `harmless` one works
    while a field is in error: by default, those that are quiet or that Escape presses.
    """
    control = el(
        f"button.button.{look}",
        label,
        on=lambda _: press(),
        key=name or label,
        type="button",
        disabled=disabled,
        aria_label=name or None,
        aria_pressed=None if pressed is None else str(pressed).lower(),
        aria_keyshortcuts=shortcut or None,
        data_repeats=repeats or shortcut.startswith("Arrow"),
    )
    if harmless is None:
        harmless = look == "quiet" or shortcut == "Escape"
    return Harmless(control) if harmless else control


class AskFirst(Node):
    """A button for what cannot be undone: it takes a second tap, on `sure`, to go ahead."""

    def __init__(self, label: str, sure: str, press: Callable[[], object], name: str = "") -> None:
        self._label, self._sure, self._press, self._name = label, sure, press, name
        self._asking = False

    def view(self) -> Node:
        if not self._asking:
            return button(self._label, self._toggle, look="quiet", name=self._name)
        keep = button("Keep", self._toggle, look="quiet")
        return el("span.row", button(self._sure, self._go_ahead, look="danger"), keep)

    def _toggle(self) -> None:
        self._asking = not self._asking

    def _go_ahead(self) -> None:
        self._asking = False
        self._press()


def form(label: str, submit: Callable[[], object], *fields: Child, extra: Child = None) -> Node:
    """Fields and the button that acts on them. Enter submits."""
    send = el("button.button.primary", label, type="submit")
    return el(
        "form.form",
        el("div.fields", fields),
        el("div.row", send, extra),
        on=lambda _: submit(),
        key=f"form:{label}",
    )


def file_button(label: str, receive: Callable[[str], object], max_bytes: int) -> Node:
    """`receive` gets the file in Base64, or "too large": the page reads none past the limit."""
    chooser = el("input.unseen", on=receive, key=label, type="file", data_max_bytes=max_bytes)
    return el("label.button.plain", label, chooser)


def at_point(tap: Callable[[float, float], object]) -> Handler:
    """A handler for `el("svg", on=...)`, called with a tap's place in the viewBox."""

    def receive(point: str) -> None:
        x, y = point.split(",")
        tap(float(x), float(y))

    return receive


def copy_button(label: str, text: str) -> Node:
    """The text is in the page already, since a browser allows copying only during the tap."""
    return el("button.button.plain", label, type="button", data_copy=text)
