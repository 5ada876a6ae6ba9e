"""What a program can rely on in a module: each public name, how it is called and what it holds."""

import dataclasses
import inspect
from importlib import import_module
from types import FunctionType, MethodType


def surface(module_name):
    """Lines such as `chaselib.core.loads(data, state_type)` and `chaselib.core.History.undo`."""
    module = import_module(module_name)
    for name in module.__all__:
        held, path = getattr(module, name), f"{module_name}.{name}"
        yield path, parameters(held)
        if inspect.isclass(held):
            for member in members(held):
                yield f"{path}.{member}", parameters(inspect.getattr_static(held, member, None))
        elif isinstance(held, dict):
            yield from ((f"{path}[{key}]", "") for key in held)


def members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("chase")]
    fields = [f.name for f in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    named = {name for base in ours for name in vars(base) if not name.startswith("_")}
    return sorted({*fields, *named})


def parameters(held):
    """Such as `state/ dice *override=`: `/` is by position only, `*` by name only."""
    if not isinstance(held, FunctionType | MethodType | type) or _takes_anything(held):
        return ""
    marks = {"POSITIONAL_ONLY": "{}/", "KEYWORD_ONLY": "*{}", "POSITIONAL_OR_KEYWORD": "{}"}
    return " ".join(
        marks[each.kind.name].format(each.name) + ("" if each.default is each.empty else "=")
        for each in inspect.signature(held).parameters.values()
        if each.kind.name in marks
    )


def _takes_anything(held):
    return inspect.isclass(held) and issubclass(held, (str, ValueError))
