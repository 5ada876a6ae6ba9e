"""The grid game on the GM's screen: Momentum, and a collision between the two vehicles."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.core.text.tables import percent
from chaselib.grid import odds, places
from chaselib.grid.data import Mass, Size, Speed, can_damage, momentum
from chaselib.grid.rules import collisions
from chaselib.grid.rules.checks import piloting
from chaselib.grid.rules.scene import Action, Scene
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Vehicle
from chasewidgets.book.log import events_view, marks
from chasewidgets.features.screen.pad import SIDES, Pad, side_tabs
from chasewidgets.features.screen.tile import Tile, lead, per_side
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field, Number
from chasewidgets.ui.layout import fields, rule_link
from chasewidgets.ui.markup import Child, el

_MOST_BONUS = 30


class Collide(Action):
    """The screen has no board, so the two meet wherever they are."""

    mover: str
    other: str

    def perform(self, scene: Scene) -> None:
        mover, other = map(scene.state.vehicle, (self.mover, self.other))
        collisions.hit_vehicle(scene, mover, scene.state.speed(mover), other, controlled=True)


class GridPad(Pad[Encounter]):
    def tiles(self) -> Sequence[Tile]:
        return MomentumTile(self), Collision(self)

    def blank(self) -> Encounter:
        start = super().blank()
        return replace(
            start, vehicles=tuple(replace(v, speed=Speed.MEDIUM) for v in start.vehicles)
        )

    def apply(self, state: Encounter, action: Any, dice: Any) -> Any:
        action.perform(scene := Scene(state, dice))
        return scene.outcome()


class MomentumTile(Tile):
    key, title, tab = "momentum", "Momentum", "Momentum"

    def __init__(self, pad: Pad[Encounter]) -> None:
        self._pad = pad
        self.choices: dict[str, Field[Any]] = {
            f"{side}_{name}": pad.number(
                Choice[Any](f"{side.capitalize()} {name.capitalize()}", options, look="tabs"),
                partial(str, side),
                name,
            )
            for side in SIDES
            for name, options in (("speed", list(Speed)), ("size", list(Size)))
        }

    def inputs(self) -> dict[str, Field[Any]]:
        return self.choices

    def answer(self) -> Child:
        ours = marks(("damage-dice", "mass"), self._pad.rulings)
        lines = map(self._reading, self._pad.state.vehicles)
        return lines, el("p", rule_link(places.MOMENTUM), " ", ours)

    def controls(self) -> Child:
        return list(self.choices.values())

    def _reading(self, car: Vehicle) -> Child:
        state = self._pad.state
        if (speed := state.speed(car)) is Speed.STOPPED:
            return lead(el("b", f"{car.name} has no Momentum"), ", as it is not moving.")
        tier, dice = (
            momentum(car.size, speed),
            collisions.impact_dice(car.size, speed, state.settings),
        )
        broken = [mass for mass in Mass if can_damage(tier, mass)]
        objects = (
            f"can damage objects of up to {broken[-1]} Mass" if broken else "can damage no object"
        )
        return lead(
            el("b", f"{car.name} has {tier} Momentum."),
            f" It hits for {dice}d{state.settings.damage_die}, {objects}, and has "
            f"{car.points.at(speed)} Momentum Points to spend.",
        )


class Collision(Tile):
    key, title, tab = "collision", "A collision", "Collision"

    def __init__(self, pad: Pad[Encounter]) -> None:
        self._pad, self.side = pad, side_tabs("Who drives into the other", SIDES[1])
        self.numbers = {side: self._numbers(side) for side in SIDES}

    def _numbers(self, side: str) -> dict[str, Number]:
        pad, whose = self._pad, side.capitalize()

        def bonus() -> int:
            return piloting(pad.driver(side), pad.vehicle(side), pad.state.settings).total

        def set_gauge(name: str, left: int) -> None:
            full = max(left, getattr(pad.vehicle(side), f"max_{name}"))
            changes: dict[str, Any] = {name: left, f"max_{name}": full}
            pad.set(side, name.capitalize(), **changes)

        found = {
            "bonus": pad.bound(
                Number(f"{whose} Pilot bonus", 0, -_MOST_BONUS, _MOST_BONUS),
                bonus,
                lambda n: pad.set(side, "Pilot", {"pilot": pad.driver(side).pilot + n - bonus()}),
            )
        }
        for name in ("hull", "condition"):
            gauge = found[name] = Number(f"{whose} {name.capitalize()}", 0, 0, 999)
            gauge.runs_out = True
            pad.bound(gauge, partial(self._gauge, side, name), partial(set_gauge, name))
        return found

    def _gauge(self, side: str, name: str) -> int:
        return int(getattr(self._pad.vehicle(side), name))

    def inputs(self) -> dict[str, Field[Any]]:
        each = {
            f"{side}_{name}": f for side, held in self.numbers.items() for name, f in held.items()
        }
        return {"side": self.side, **each}

    def answer(self) -> Child:
        state, (mover, other) = self._pad.state, self._pair()
        if told := self._pad.latest(self):
            return events_view(told, self._pad.rulings)
        if not self._is_moving():
            return lead(f"{mover.name} is not moving, so it can drive into nothing.")
        win, _, lose = odds.ram(state, mover, other)
        speed = max(state.speed(mover), state.speed(other), key=lambda tier: tier.rank)
        die = state.settings.damage_die

        def stakes(car: Vehicle, striker: Vehicle) -> Child:
            dice = collisions.impact_dice(striker.size, speed, state.settings)
            worn = state.settings.condition_dice.at(speed)
            return el(
                "p.detail",
                f"If it loses, {car.name} takes {dice}d{die} Hull and {worn}d{die} Condition. "
                f"Otherwise it takes {collisions.softened(dice)}d{die} Hull.",
            )

        verdict = (
            f"{mover.name} wins {percent(win, 0)} of the time, "
            f"and {other.name} {percent(lose, 0)}. "
        )
        ours = marks(["damage-dice"], self._pad.rulings)
        return (
            lead(el("b", verdict), rule_link(places.VEHICLES), " ", ours),
            stakes(other, mover),
            stakes(mover, other),
        )

    def controls(self) -> Child:
        collide = partial(self._pad.act, self, "Collision", Collide(*(v.id for v in self._pair())))
        roll = button(
            "Roll the collision",
            collide,
            look="primary",
            shortcut="m",
            disabled=not self._is_moving(),
        )
        return fields(self.side, roll), per_side(*(held.values() for held in self.numbers.values()))

    def _pair(self) -> tuple[Vehicle, Vehicle]:
        mover, other = sorted(SIDES, key=lambda side: side != self.side.value)
        return self._pad.vehicle(mover), self._pad.vehicle(other)

    def _is_moving(self) -> bool:
        return self._pad.state.speed(self._pair()[0]) is not Speed.STOPPED
