"""Opening a chase that was stored when each game kept its ending in a way of its own."""

from dataclasses import fields
from typing import Any, Generic

from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.records.codec import decode, encode, patched


class Upgrade(Generic[State]):
    """Reads such a chase's start, and then each change in turn.

    A game's `upgrade` has `Old`, a record of the fields that have gone or changed, and
    `upgraded(old, state)`, which puts what they said into today's state.
    """

    def __init__(self, game: Game[State, Any]) -> None:
        self._state_type, self._rules = game.state_type, game.upgrade
        self._old = self._rules and self._rules.Old()
        self._names = {each.name for each in fields(self._old)} if self._rules else set()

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
        upgraded: State = self._rules.upgraded(self._old, state) if self._rules else state
        return upgraded


def upgraded(game: Game[State, Any], data: object) -> Any:
    """A lone state, from its JSON then to its JSON now."""
    return encode(Upgrade(game).start(data))
