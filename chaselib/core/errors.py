"""The two ways a request goes wrong: it makes no sense, or the rules forbid it."""

from math import inf


class InputError(ValueError):
    """A value, entry or file is malformed or past a limit. No override helps."""


class Refusal(Exception):  # noqa: N818 - the players' word for it
    """A well-formed action that a rule forbids. A GM may allow it anyway.

    `rule` is the rule's place in the book, such as "lattice/maneuvers#ram".
    """

    def __init__(self, reason: str, rule: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = rule


def described(value: object) -> str:
    """A wrong value in a few words. Games share class names, so a record comes with its game."""
    return f"a {kind_name(type(value))}" if _is_ours(type(value)) else f"{value!r:.40}"


def kind_name(kind: type) -> str:
    package = ".".join(kind.__module__.split(".")[:2])
    return f"{kind.__name__} from {package}" if _is_ours(kind) else kind.__name__


def _is_ours(kind: type) -> bool:
    return kind.__module__.startswith("chaselib.") and not issubclass(kind, str)


def whole_number(name: str, value: object, low: float, high: float) -> int:
    """Return `value` as an int if it is a whole number from `low` to `high`."""
    if type(value) is int and low <= value <= high:
        return value
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise InputError(f"{name} must be a whole number, not {value!r:.40}.")
    number: int = value.__index__()
    if not low <= number <= high:
        raise InputError(f"{name} must be {span(low, high)}, not {number:,}.")
    return number


def span(low: float, high: float) -> str:
    return f"from {low:,} to {high:,}" if high < inf else f"{low:,} or more"
