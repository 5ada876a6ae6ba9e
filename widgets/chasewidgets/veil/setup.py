"""The table's drawers: the scene, weapons and damage."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from chaselib.core.errors import InputError
from chaselib.core.records.names import by_name
from chaselib.veil import GAME, samples
from chaselib.veil import actions as do
from chaselib.veil.data.tables import HAZARD_COSTS, Mount
from chaselib.veil.settings import MAX_IMPACT_SPEED, Settings
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import MAX_DAMAGE, Consequence, Hazard, Weapon
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.play.menu import Menu
from chasewidgets.ui.controls import button, form
from chasewidgets.ui.fields import Choice, Number, Text
from chasewidgets.ui.layout import card, details, muted, row, stack
from chasewidgets.ui.markup import Child, el
from chasewidgets.veil.calculations.staging import ENVIRONMENTS, SCALES
from chasewidgets.veil.controls.spending import VeilSession

T = TypeVar("T")


class SceneDrawer:
    def __init__(self, session: VeilSession) -> None:
        self._session = session
        self._hazard = Text("Hazard", placeholder="A barricade")
        self._cost: Choice[int] = Choice(
            "Severity", {f"{k} ({v})": v for k, v in HAZARD_COSTS.items()}
        )
        self._consequence = Choice("If not avoided", list(Consequence))
        self._victim = Menu("In the way of", "Everyone")
        self._pair = Menu("Vehicle"), Menu("Opponent")

    def view(self) -> Child:
        chase = self._session.state
        hazard = self._hazard, self._cost, self._consequence, self._victim.of(chase.track)
        track = by_name((each.name, each.id) for each in chase.track)
        reference = chase.reference and chase.reference.id
        return stack(
            form("Place Hazard", self._place, hazard),
            muted("Hits in hand can pay for it. Otherwise it waits for each vehicle's next Test."),
            self._tabs("Environment", ENVIRONMENTS, chase.environment, do.SetEnvironment),
            self._tabs("Chase Scale", SCALES, chase.scale, do.Rescale),
            self._tabs("Reference Vehicle", track, reference, do.SetReference),
            self._dogfights(chase),
        )

    def _dogfights(self, chase: Chase) -> Child:
        one, other = self._pair
        fliers = [each for each in chase.vehicles if each.dogfighting or not each.surface_only]
        one.of(fliers)
        rivals = [each for each in fliers if each.side != chase.vehicle(one.value).side]
        if not rivals:
            return None
        engaged = chase.engagement(one.value, other.of(rivals).value)
        label = "Stop engaging" if engaged else "Engage in a dogfight"
        action = (do.Disengage if engaged else do.Engage)(one.value, other.value)
        return form(label, partial(self._session.act, label, action), one, other)

    def _tabs(
        self, title: str, options: Mapping[str, T], now: object, to: Callable[[T], do.Action]
    ) -> Child:
        tabs = [
            button(label, partial(self._session.act, title, to(value)), pressed=value == now)
            for label, value in options.items()
        ]
        group = el("div.tabs", tabs, role="group", aria_label=title)
        return el("div.field", el("span.label", title), group) if tabs else None

    def _place(self) -> None:
        name = self._hazard.value or "an obstacle"
        hazard = Hazard(name, self._cost.value, self._consequence.value)
        self._session.act("Place Hazard", do.PlaceHazard(hazard, self._victim.value or None))


class Armory:
    def __init__(self, session: VeilSession) -> None:
        self._session = session
        self._holder: Choice[tuple[str, str | None]] = Choice("For", {"": ("", None)})
        self._weapon = Text("Weapon's name", placeholder="Gun")
        self._range = Number("Range in meters", samples.CARBINE.range, 1, 99_999, step=10)
        self._damage = Number("Weapon damage", samples.CARBINE.damage, 0, 999)
        self._mount = Choice("Mount", [Mount.TURRET, Mount.FIXED, Mount.PINTLE])

    def view(self) -> Child:
        holders: list[tuple[str, tuple[str, str | None]]] = []
        for each in self._session.state.vehicles:
            holders.append((each.name, (each.id, None)))
            holders += [(f"{p.name} in {each.name}", (each.id, p.id)) for p in each.crew]
        self._holder.offer(by_name(holders))
        mount = None if self._holder.value[1] else self._mount
        weapon = self._holder, self._weapon, self._range, self._damage, mount
        return details("Add a weapon", form("Add weapon", self._add_weapon, weapon))

    def _add_weapon(self) -> None:
        vehicle, person = self._holder.value
        mount = Mount.PERSONAL if person else self._mount.value
        weapon = Weapon(self._weapon.value or "Gun", self._range.value, self._damage.value, mount)
        self._session.act("Add weapon", do.AddWeapon(vehicle, weapon, person))


class DamageDrawer:
    def __init__(self, session: VeilSession) -> None:
        self._session = session
        self._vehicle = Menu("Vehicle")
        self._amount = Number("Health lost", 5, 1, MAX_DAMAGE)
        self._crasher = Menu("Who collides")
        self._other = Menu("With", "The scenery")
        self._impact = Number("Impact Speed", 3, 0, MAX_IMPACT_SPEED)
        self._figures = Text("Damage at Impact Speed 1, 2, 3…", placeholder="3, 6, 10", limit=200)

    def view(self) -> Child:
        chase = self._session.state
        crasher = self._crasher.of(chase.vehicles)
        other = self._other.of(each for each in chase.vehicles if each.id != crasher.value)
        return stack(
            form("Deal damage", self._deal, self._vehicle.of(chase.vehicles), self._amount),
            form("Collide", self._collide, crasher, other, self._impact),
            card("Your own collision damage", self._own_damage(chase.settings)),
        )

    def _own_damage(self, settings: Settings) -> Child:
        listed, asking = settings.collision_table, settings.ask_collision_damage
        if listed:
            now = f"Your figures are in force: {', '.join(map(str, listed))}. "
            now += f"Above Impact Speed {len(listed)}, our stand-in is used. "
        else:
            now = "The game gives no collision damage, so our stand-in is in force. "
        ask = partial(self._set, "ask_collision_damage", not asking)
        clear = partial(self._set, "collision_table", ())
        return (
            el("p", now, Rulings.of(GAME).mark("collision-damage")),
            form("Use these figures", self._use_figures, self._figures),
            row(
                button("Ask me at each collision", ask, pressed=asking),
                button("Forget my figures", clear, look="quiet") if listed else None,
            ),
            muted("If your rule rolls dice, have the table ask, and type in each result."),
        )

    def _deal(self) -> None:
        self._session.act("Damage", do.Damage(self._vehicle.value, self._amount.value))

    def _collide(self) -> None:
        action = do.Collide(self._crasher.value, self._impact.value, self._other.value or None)
        self._session.act("Collision", action)

    def _use_figures(self) -> None:
        words = re.findall(r"[^\s,;]+", self._figures.value)
        if not 0 < len(words) <= MAX_IMPACT_SPEED or not all(map(str.isdecimal, words)):
            raise InputError(f"Give 1 to {MAX_IMPACT_SPEED} whole numbers, such as 3, 6, 10.")
        self._set("collision_table", tuple(map(int, words)))

    def _set(self, name: str, value: object) -> None:
        self._session.edit(("settings", name), value, "Collision damage")
