"""Persona on the GM's screen: where a hit lands, and the injuries that it brings."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.core.events import Outcome
from chaselib.core.text.words import listed
from chaselib.persona import places
from chaselib.persona.actions import Action, Hit
from chaselib.persona.data.injuries import (
    EFFECTS,
    LOCATION_ROLLS,
    Injury,
    Location,
    injuries_at,
    rerouted,
)
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Vehicle
from chasewidgets.book.log import events_view
from chasewidgets.features.screen.hit import HitTile
from chasewidgets.features.screen.pad import Pad, side_tabs
from chasewidgets.features.screen.tile import Tile, lead
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field, Number
from chasewidgets.ui.layout import fields, rule_link
from chasewidgets.ui.markup import Child, el

_MOST_WOUNDS = 20


class PersonaPad(Pad[Encounter]):
    def tiles(self) -> Sequence[Tile]:
        hit = HitLocation(self)
        return hit, Injuries(self, hit.side)

    def suits(self, vehicle: Any) -> bool:
        """A mount has no hit locations."""
        return isinstance(vehicle, Vehicle)

    def apply(self, state: Encounter, action: Any, dice: Any) -> Outcome[Encounter]:
        """The screen has no rounds and no map, so each hit finds the two as they began."""
        pairs = zip(state.vehicles, self.blank().vehicles, strict=True)
        vehicles = tuple(replace(now, spun=False, at=first.at) for now, first in pairs)
        return super().apply(replace(state, vehicles=vehicles, ending=None), action, dice)

    def for_the_table(self) -> Encounter:
        return replace(self.state, ending=None)


class HitLocation(HitTile):
    title, rule = "Hit location", places.LOCATIONS

    def __init__(self, pad: Pad[Encounter]) -> None:
        super().__init__(pad)
        spans = {
            f"{place} {rolls[0]}–{rolls[-1]}": place for place, rolls in LOCATION_ROLLS.items()
        }
        self.location = Choice[Location | None](
            "Where it lands, by d100", {"Roll for it": None, **spans}, look="tabs"
        )

    def inputs(self) -> dict[str, Field[Any]]:
        return super().inputs() | {"location": self.location}

    def more(self) -> Sequence[Child]:
        return (el("div", self.location),)  # It needs a row of its own.

    def action(self) -> Action:
        return Hit(self.pad.vehicle(self.side.value).id, self.damage.value, self.location.value)

    def standing(self) -> str:
        car = self.pad.vehicle(self.side.value)
        armor = f"Toughness {car.toughness_now} and AP {car.armour_now}"
        return f"{car.name} has {car.wounds} left, with {armor}."

    def reading(self, hit: Outcome[Encounter]) -> Child:
        if hit.events:
            return lead(el("b", f"{self.damage.value} damage would do this:")), events_view(
                hit.events, self.pad.rulings
            )
        car = self.pad.vehicle(self.side.value)
        if not car.alive:
            return lead(self.standing())
        spots = dict.fromkeys(rerouted(place, armed=car.armed) for place in Location)
        return lead(
            el("b", f"{self.damage.value} damage would cost {car.name}:"), " ", rule_link(self.rule)
        ), el("ul", (el("li", el("b", f"{place}: "), self._cost(car, place)) for place in spots))

    def _cost(self, car: Vehicle, place: Location) -> str:
        after = self.pad.preview(Hit(car.id, self.damage.value, place)).state.vehicle(car.id)
        if not after.alive:
            return "its last wound. It is wrecked."
        new = [str(each) for each in after.injuries[len(car.injuries) :]]
        return f"{car.wounds - after.wounds}" + (f", with {listed(new)}." if new else ".")


class Injuries(Tile):
    key, title, tab = "injuries", "Injuries", "Injuries"

    def __init__(self, pad: Pad[Encounter], side: Choice[str]) -> None:
        self._pad, self._side = pad, side
        self._whose = pad.bound(
            side_tabs("Whose injuries"), lambda: side.value, partial(setattr, side, "value")
        )
        self.wounds = {kind: self._wound_field(kind) for kind in ("light", "heavy", "deadly")}

    def _wound_field(self, kind: str) -> Number:
        def write(left: int) -> None:
            car = self._car
            wounds = replace(car.wounds, **{kind: left})
            self._pad.set(self._side.value, "Wounds", wounds=wounds, unhurt=car.full_wounds)

        field = Number(f"{kind.capitalize()} Wounds left", 0, 0, _MOST_WOUNDS)
        field.runs_out = True
        return self._pad.bound(field, lambda: getattr(self._car.wounds, kind), write)

    def inputs(self) -> dict[str, Field[Any]]:
        return {**self.wounds}

    @property
    def _car(self) -> Vehicle:
        car: Vehicle = self._pad.vehicle(self._side.value)
        return car

    def answer(self) -> Child:
        car, rule = self._car, rule_link(places.INJURIES)
        held = (
            el("li", el("b", _counted(each, car)), " ", EFFECTS[each], " ", self._mend(each))
            for each in dict.fromkeys(car.injuries)
        )
        opening = (
            f"{car.name} has these injuries. " if car.injuries else f"{car.name} has no injury. "
        )
        spots = dict.fromkeys(rerouted(place, armed=car.armed) for place in Location)
        coming = ((place, injuries_at(place, car.wounds.heavy - 1)[-1]) for place in spots)
        return (
            lead(el("b", opening), rule),
            bool(car.injuries) and el("ul", held),
            car.wounds.heavy > 0
            and (
                lead("Its next Heavy Wound brings this, with the milder rows of that table:"),
                el(
                    "ul",
                    (
                        el("li", el("b", f"{place}: {each}."), " ", EFFECTS[each])
                        for place, each in coming
                    ),
                ),
            ),
        )

    def controls(self) -> Child:
        return self._whose, fields(self.wounds.values())

    def _mend(self, injury: Injury) -> Child:
        others = tuple(each for each in self._car.injuries if each is not injury)
        rub_out = partial(self._pad.set, self._side.value, "Injuries", injuries=others)
        return button("Remove", rub_out, look="quiet", name=f"Remove {injury}")


def _counted(injury: Injury, car: Vehicle) -> str:
    return f"{injury} ×{count}." if (count := car.injuries.count(injury)) > 1 else f"{injury}."
