"""The table of a game that has a party."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from chaselib.core.game import Game
from chaselib.core.play import Action, State
from chasewidgets.parts.fields import Toggle
from chasewidgets.parts.layout import muted, row, stack
from chasewidgets.parts.markup import Child, Node
from chasewidgets.parts.party.seating import with_party, worn
from chasewidgets.parts.party.setup import ChaseForm
from chasewidgets.parts.party.stock import Stock
from chasewidgets.parts.roster import path_to
from chasewidgets.parts.table.game import GameTable


class PartyTable(GameTable[State, Action]):
    """Adds the custom form, and switches that bring the party and its wounds into any chase."""

    def __init__(self, rules: Game[State, Action]) -> None:
        super().__init__(rules)
        self.stock = Stock(self, rules, lambda: self.session.history if self.has_chase else None)
        self._custom = ChaseForm(self.stock)
        self._with_party = Toggle("Play it with your party", True)
        self._worn = Toggle("Carry over wounds and damage from the last chase")

    def custom_setup(self) -> Child:
        return self._custom

    def custom_start(self) -> State:
        return self._custom.start()

    def edit_tool(self, state: State) -> Callable[[Any], Child]:
        """Gives the Edit button for the card of any vehicle or person in `state`."""
        return lambda piece: self.edit_button(path_to(state, piece), piece.name)

    def recast(self, sample: State) -> State:
        """A sample chase, with the party in it if that is wanted."""
        characters = self.stock.party.characters if self._with_party.value else []
        return with_party(self.stock.casting, sample, characters)

    def party_switch(self, recast: State) -> Child:
        characters, seated = self.stock.party.characters, self.rules.people(recast)
        left = ", ".join(p.name for p in characters if all(p.id != each.id for each in seated))
        note = self._with_party.value and left and muted(f"It has no seat for {left}.")
        return bool(characters) and row(self._with_party, note)

    def _setup(self) -> Node:
        sample = self._scenarios.get(self._scenario.value)
        state = self.recast(sample) if sample else self._custom.state
        hurt = ", ".join(self._wear(state)[1])
        wounds = hurt and row(self._worn, muted(hurt))
        return stack(bool(sample) and self.party_switch(state), wounds, super()._setup())

    def _starting(self) -> State:
        state = super()._starting()
        if self._scenario.value in self._scenarios:
            state = self.recast(state)
        return self._wear(state)[0] if self._worn.value else state

    def _wear(self, state: State) -> tuple[State, list[str]]:
        last = self.stock.last()
        return worn(self.stock.casting, state, last.state) if last else (state, [])
