"""Opening a chase that was stored when each game kept its ending in a way of its own."""

from dataclasses import fields
from importlib import import_module
from typing import Any, Generic

from chaselib.core.events import State
from chaselib.core.records.codec import decode, encode, patched


class Upgrade(Generic[State]):
    """Reads such a chase's start, and then each change in turn.

    A game's `upgrade` module has `Old`, a record of the fields that have gone or changed, and
    `upgraded(old, state)`, which puts what they said into today's state.
    """

    def __init__(self, state_type: type[State]) -> None:
        self._state_type, package = state_type, state_type.__module__.split(".")[:2]
        self._game: Any = None
        self._names = set[str]()
        if package[0] == "chaselib":
            self._game = import_module(f"chaselib.{package[1]}.upgrade")
            self._old = self._game.Old()
            self._names = {each.name for each in fields(self._old)}

    def start(self, data: object) -> State:
        rest = self._without_old(data)
        return self._upgraded(decode(self._state_type, rest))

    def patched(self, state: State, change: object) -> State:
        rest = self._without_old(change)
        return self._upgraded(patched(state, rest))

    def _without_old(self, data: object) -> object:
        if not isinstance(data, dict) or self._names.isdisjoint(data):
            return data
        self._old = patched(self._old, {key: data[key] for key in self._names & data.keys()})
        return {key: held for key, held in data.items() if key not in self._names}

    def _upgraded(self, state: State) -> State:
        upgraded: State = self._game.upgraded(self._old, state) if self._game else state
        return upgraded


def upgraded(state_type: type[State], data: object) -> Any:
    """A lone state, from its JSON then to its JSON now."""
    return encode(Upgrade(state_type).start(data))
