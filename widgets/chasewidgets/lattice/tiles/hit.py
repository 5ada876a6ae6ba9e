"""Damage to a vehicle: what is left, the conditions, and what they cost its driver."""

from collections.abc import Sequence
from typing import Any

from chaselib.core.events import Outcome
from chaselib.core.text.words import listed
from chaselib.lattice import actions as act
from chaselib.lattice import places
from chaselib.lattice.data.conditions import CONDITIONS, Condition, pilot_penalties
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.rules.pools import move_pool
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.vehicles import Vehicle
from chasewidgets.book.log import marks
from chasewidgets.features.screen.hit import HitTile
from chasewidgets.features.screen.pad import Pad
from chasewidgets.features.screen.tile import lead
from chasewidgets.ui.fields import Field, Number, Toggle
from chasewidgets.ui.layout import muted, rule_link
from chasewidgets.ui.markup import Child, el


class Hit(HitTile):
    rule = places.VEHICLE_CONDITIONS

    def __init__(self, pad: Pad[Chase]) -> None:
        super().__init__(pad)
        self.health = pad.number(
            Number("Health it has now", 0, 0, 999), lambda: self.side.value, "health"
        )
        self.health.runs_out = True
        self.collision = Toggle("It is a collision")

    def inputs(self) -> dict[str, Field[Any]]:
        return super().inputs() | {"health": self.health, "collision": self.collision}

    def more(self) -> Sequence[Child]:
        """Only a Song-Smithed chassis takes a collision differently."""
        self.health.high = self._now.build.model.health
        return self.health, self._now.build.has(Mod.SONG_SMITHED) and self.collision

    def action(self) -> act.Action:
        return act.Damage(self._now.id, self.damage.value, self.collision.value)

    def deal(self) -> None:
        """The screen knows nothing of the crew, so any Saves are the GM's to call for."""
        hit = self.pad.preview(self.action())
        self.pad.pencil("Hit", hit.state)

    def standing(self) -> str:
        now = self._now
        full = now.build.model.health
        return f"{now.name} has {now.health} of {full} Structural Health. {self._cost(now)}"

    def reading(self, hit: Outcome[Chase]) -> Child:
        after, settings = hit.state.vehicle(self._now.id), hit.state.settings
        new = [c for c in after.conditions(settings) if c not in self._now.conditions(settings)]
        full = after.build.model.health
        left = f"{self.damage.value} damage leaves {after.name} {after.health} of {full}."
        asides = (
            f"{each.label}: {CONDITIONS[each].also}. " for each in new if CONDITIONS[each].also
        )
        keys = dict.fromkeys(key for event in hit.events for key in event.rulings)
        return (
            lead(el("b", left), " ", self._cost(after), " ", rule_link(self.rule)),
            bool(new) and muted(asides, marks(keys, self.pad.rulings)),
        )

    @property
    def _now(self) -> Vehicle:
        vehicle: Vehicle = self.pad.vehicle(self.side.value)
        return vehicle

    def _cost(self, vehicle: Vehicle) -> str:
        state = self.pad.state
        held = vehicle.conditions(state.settings)
        if Condition.DISABLED in held:
            return "It is Disabled."
        if not held:
            return "It has no condition."
        lost = -sum(dice for _, dice in pilot_penalties(held, state.settings))
        pool = move_pool(state, self.pad.driver(self.side.value), vehicle)
        names = listed([each.label for each in held])
        return f"With {names}, its driver loses {lost}D and rolls {pool.size}D in the Move Phase."
