"""The API reference, read from the packages themselves."""

import inspect
from enum import Enum
from importlib import import_module
from typing import Any

from chasewidgets.book.rulings import slug
from chasewidgets.ui.layout import card, stack
from chasewidgets.ui.markup import Child, Node, el


def public_names(package: str) -> Node:
    """A card for each name in a package's `__all__`, and for what its public modules hold."""
    named = dict(_members(import_module(package)))
    return stack(_entry(package, name, held) for name, held in named.items())


def _entry(package: str, name: str, held: Any) -> Node:
    call = _call(held)
    title = el("p", el("strong", el("code", name)), call and el("code", call))
    former = (el("span", id=_anchor(package, each)) for each in _former_names(package, name))
    return card(None, former, title, el("p", _summary(held)), anchor=_anchor(package, name))


def _former_names(package: str, name: str) -> list[str]:
    """People have sent links to these."""
    if package == "chaselib.persona" and name.startswith("actions."):
        return [name.removeprefix("actions.")]
    return {"Encounter": ["Chase"], "Creature": ["Person"]}.get(name, [])


def _members(module: Any) -> list[tuple[str, Any]]:
    members = []
    for name in module.__all__:
        held = inspect.unwrap(getattr(module, name))
        members.append((name, held))
        if inspect.ismodule(held):
            members += [(f"{name}.{inner}", each) for inner, each in _members(held)]
    return members


def _anchor(package: str, name: str) -> str:
    # Ids ignore case, and `Momentum` is not `momentum`.
    return slug(f"{package} {name} {'' if name.islower() else 'type'}")


def _call(held: Any) -> str:
    if not callable(held) or _is(held, Enum) or _is(held, Exception):
        return ""
    signature = inspect.signature(held)
    bare = [
        each.replace(annotation=each.empty, default=_shown(each.default))
        for each in signature.parameters.values()
    ]
    return str(signature.replace(parameters=bare, return_annotation=signature.empty))


class _Unquoted(str):
    __repr__ = str.__str__


def _shown(default: object) -> object:
    """A plain default prints as it would be typed, and any other as an ellipsis."""
    value = default.value if isinstance(default, Enum) else default
    plain = isinstance(value, str | int | float | None) or value in ((), inspect.Parameter.empty)
    return value if plain else _Unquoted("…")


def _is(held: Any, base: type) -> bool:
    return isinstance(held, type) and issubclass(held, base)


def _summary(held: Any) -> Child:
    if isinstance(held, dict):
        return f"By key: {', '.join(held)}."
    if isinstance(held, tuple) and all(isinstance(each, str) for each in held):
        return f"{', '.join(held)}."
    text = inspect.cleandoc(held.__doc__ or "").partition("\n\n")[0]
    if text.startswith(f"{getattr(held, '__name__', '')}("):  # A dataclass's stand-in docstring.
        text = ""
    if _is(held, Enum):
        text += f" One of: {', '.join(repr(member.value) for member in held)}."
    return [el("code", part) if n % 2 else part for n, part in enumerate(text.split("`"))]
