"""Static Veil on the GM's screen: Hits to spend, Safe Speed, and damage."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.core.dice import DiceSource
from chaselib.core.events import Outcome
from chaselib.core.game import PURSUER, QUARRY
from chaselib.core.text.tables import percent
from chaselib.veil import actions as do
from chaselib.veil import places
from chaselib.veil.data.dice import MAX_HANDLING, MAX_TARGET, MIN_TARGET, count_hits
from chaselib.veil.data.tables import MAX_AP_A_TURN, MAX_SPEED, Environment
from chaselib.veil.menu import spends
from chaselib.veil.odds import handling_hits
from chaselib.veil.rules.outlook import forecast
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import MAX_DAMAGE, ThisRound, Vehicle
from chasewidgets.book.log import events_view
from chasewidgets.features.screen.hit import HitTile
from chasewidgets.features.screen.pad import SIDES, Pad, side_tabs
from chasewidgets.features.screen.tile import Tile, lead, per_side
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field, Number
from chasewidgets.ui.layout import row, rule_link
from chasewidgets.ui.markup import Child, el
from chasewidgets.veil.controls.spending import purse

_MOST_TAPPED = 13
_MOST_GAP = 99


class VeilPad(Pad[Chase]):
    def tiles(self) -> Sequence[Tile]:
        return Spending(self), SafeSpeed(self), Hit(self)

    def blank(self) -> Chase:
        start = super().blank()
        ours, theirs = start.vehicles
        return replace(start, vehicles=(ours, replace(theirs, hidden=True)), round=1, pass_number=1)

    def for_the_table(self) -> Chase:
        def rested(vehicle: Vehicle) -> Vehicle:
            crew = tuple(replace(person, ap=0, spent=0) for person in vehicle.crew)
            return replace(vehicle, now=ThisRound(), crew=crew)

        vehicles = tuple(map(rested, self.state.vehicles))
        return replace(
            self.state, vehicles=vehicles, round=0, pass_number=0, turn_id=None, ending=None
        )

    def tidied(self, state: Chase) -> Chase:
        vehicles = (replace(each, speed=min(each.speed, each.top_speed)) for each in state.vehicles)
        return replace(state, vehicles=tuple(vehicles))

    def apply(self, state: Chase, action: Any, dice: DiceSource) -> Outcome[Chase]:
        return super().apply(_its_turn(state, action), action, dice)


def _its_turn(state: Chase, action: Any) -> Chase:
    """The screen has no turn order, so it is the turn of whoever acts."""
    if isinstance(action, do.ManeuveringTest):
        crew = (replace(p, ap=MAX_AP_A_TURN, spent=0) for p in state.vehicle(action.vehicle).crew)
        state = state.with_vehicle(action.vehicle, now=ThisRound(), crew=tuple(crew))
    return replace(state, turn_id=action.vehicle, ending=None)


class Spending(Tile):
    key, title, tab = "hits", "Hits to spend", "Hits"

    def __init__(self, pad: Pad[Chase]) -> None:
        self._pad, self.side = pad, side_tabs("Whose Test")
        self.rolled = pad.bound(
            Choice[int | None]("Hits in hand", range(_MOST_TAPPED + 1), look="tabs"),
            lambda: self._car.now.hits if self._car.now.tested_on_pass else None,
            lambda hits: pad.set(self.side.value, "Hits", now=ThisRound(hits, tested_on_pass=1)),
        )
        self.gap = pad.bound(
            Number("Quarry’s lead, in Positions", 0, -_MOST_GAP, _MOST_GAP),
            lambda: pad.vehicle(QUARRY).position - pad.vehicle(PURSUER).position,
            lambda gap: pad.set(PURSUER, "Gap", position=pad.vehicle(QUARRY).position - gap),
        )

    def inputs(self) -> dict[str, Field[Any]]:
        return {"side": self.side, "rolled": self.rolled, "gap": self.gap}

    @property
    def _car(self) -> Vehicle:
        car: Vehicle = self._pad.vehicle(self.side.value)
        return car

    def answer(self) -> Child:
        state, car, rule = self._pad.state, self._car, rule_link(places.MANEUVERING)
        if not all(each.on_track for each in state.vehicles):
            return lead("A vehicle is wrecked, so the chase is over.")
        ahead = forecast(state).positions
        drift = ahead[state.vehicles[0].id] - ahead[state.vehicles[1].id]
        gap = el(
            "p.detail",
            f"At these Speeds, the quarry’s lead next round is {drift}. ",
            rule_link(places.RELATIVE_SPEED),
        )
        if not car.now.tested_on_pass:
            odds = handling_hits(car.vehicle_target.total, car.handling)
            average = (
                f" averages {float(odds.mean()):.1f} Hits. Roll its Test, or tap what it got. "
            )
            return lead(el("b", car.name), average, rule), gap
        short = car.now.hits < state.toll(car)
        verdict = (
            el("b", "That is too few for its Speed, so it crashes. ")
            if short
            else "That is enough for its Speed. "
        )
        told = self._pad.latest(self)
        return (
            purse(state, car),
            lead(verdict, rule),
            bool(told) and events_view(told, self._pad.rulings),
            gap,
        )

    def controls(self) -> Child:
        pad, car = self._pad, self._car
        test = partial(pad.act, self, "Maneuvering Test", do.ManeuveringTest(car.id))
        shop = (
            button(
                label,
                partial(pad.act, self, label, spend),
                disabled=not self._may(spend),
                repeats=True,
            )
            for label, spend, *_ in spends(car)
        )
        return (
            self.side,
            el("div.counts", self.rolled),
            el("div.veil-shop", shop, role="group", aria_label="Spend 1 Hit"),
            row(
                button("Roll the Test", test, look="primary", shortcut="m"),
                button("Next round", self._next_round),
            ),
            self.gap,
        )

    def _may(self, spend: do.Spend) -> bool:
        fits = 0 <= self._car.speed + spend.speed <= MAX_SPEED
        return fits and not spend.refusal(_its_turn(self._pad.state, spend))

    def _next_round(self) -> None:
        state = self._pad.state
        for key, position in forecast(state).positions.items():
            state = state.with_vehicle(
                key, position=position, now=ThisRound(), evade=0, steady=False
            )
        self._pad.pencil("Next round", state)


class SafeSpeed(Tile):
    key, title, tab = "speed", "Safe Speed", "Speed"

    def __init__(self, pad: Pad[Chase]) -> None:
        self._pad = pad
        self.environment = pad.bound(
            Choice[Environment]("The road", Environment, look="tabs"),
            lambda: pad.state.environment,
            lambda chosen: pad.pencil("Environment", replace(pad.state, environment=chosen)),
        )
        self.numbers = {side: self._numbers(side) for side in SIDES}

    def _numbers(self, side: str) -> dict[str, Number]:
        pad, whose, which = self._pad, side.capitalize(), partial(str, side)
        return {
            "now": pad.bound(
                Number(f"{whose} Speed now", 0, 0, MAX_SPEED),
                lambda: pad.vehicle(side).speed,
                lambda n: pad.set(
                    side, "Speed", speed=n, top_speed=max(n, pad.vehicle(side).top_speed)
                ),
            ),
            "target": pad.bound(
                Number(f"{whose} target", MIN_TARGET, MIN_TARGET, MAX_TARGET, step=5),
                lambda: pad.vehicle(side).vehicle_target.total,
                partial(self._set_target, side),
            ),
            "handling": pad.number(
                Number(f"{whose} Handling", 0, 0, MAX_HANDLING), which, "handling"
            ),
        }

    def inputs(self) -> dict[str, Field[Any]]:
        each = {
            f"{side}_{name}": f for side, held in self.numbers.items() for name, f in held.items()
        }
        return {"environment": self.environment, **each}

    def answer(self) -> Child:
        state = self._pad.state
        safe = state.settings.safe_speed(state.environment.safe_speed)
        opening = lead(el("b", f"Safe Speed is {safe}. "), rule_link(places.SAFE_SPEED))
        return opening, (lead(_toll(state, each)) for each in state.vehicles if each.on_track)

    def controls(self) -> Child:
        return self.environment, per_side(*(held.values() for held in self.numbers.values()))

    def _set_target(self, side: str, target: int) -> None:
        """The skill takes up the change, unless the Attributes alone come to more."""
        driver = self._pad.driver(side)
        skill = target - driver.agility - driver.instinct
        changes = {"skill": skill} if skill >= 0 else {"agility": 0, "instinct": 0, "skill": target}
        self._pad.set(side, "Success Target", changes)


def _toll(state: Chase, car: Vehicle) -> str:
    if not (toll := state.toll(car)):
        return f"At Speed {car.speed}, {car.name} need keep no Hits back."
    short = 1 - handling_hits(car.vehicle_target.total, car.handling).at_least(toll)
    return (
        f"At Speed {car.speed}, {car.name} must keep back {count_hits(toll)}. "
        f"It falls short and crashes in {percent(short, 0)} of Tests."
    )


class Hit(HitTile):
    title, tab, rule = "Damage", "Damage", places.ATTACKS
    damage_label = "Damage, after Armor"

    def __init__(self, pad: Pad[Chase]) -> None:
        super().__init__(pad)
        self.health = pad.number(
            Number("Health it has now", 0, 0, MAX_DAMAGE), lambda: self.side.value, "health"
        )
        self.health.runs_out = True

    def inputs(self) -> dict[str, Field[Any]]:
        return super().inputs() | {"health": self.health}

    def more(self) -> Sequence[Child]:
        return (self.health,)

    def action(self) -> do.Action:
        return do.Damage(self.pad.vehicle(self.side.value).id, self.damage.value)

    def standing(self) -> str:
        car = self.pad.vehicle(self.side.value)
        return f"{car.name} has {car.health} Health, and Armor {car.armor}."

    def reading(self, hit: Outcome[Chase]) -> Child:
        car = self.pad.vehicle(self.side.value, hit.state)
        left = f"{self.damage.value} damage leaves {car.name} {car.health} Health."
        fate = " It is wrecked. " if car.wrecked else " It drives as well as before. "
        return lead(
            el("b", left), fate, rule_link(self.rule), " ", self.pad.rulings.mark("vehicle-stats")
        )
