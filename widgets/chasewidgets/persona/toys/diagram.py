"""A vehicle from above, that takes hits and shows its injuries adding up."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.persona import GAME, samples
from chaselib.persona.data.injuries import LOCATION_ROLLS, TABLES, Location
from chaselib.persona.rules.referee import Hit
from chaselib.persona.rules.scene import Action
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Vehicle
from chasewidgets.features.practice.playground import Playground
from chasewidgets.persona.board.cards import injury_list, roster
from chasewidgets.ui.controls import at_point, button
from chasewidgets.ui.fields import Choice, Field, Slider
from chasewidgets.ui.layout import columns, details, fields, muted, row, stack
from chasewidgets.ui.markup import Child, Node, el

# Each part's boxes as (x, y, width, height), in the order drawn. The nose points right.
_PARTS = {
    Location.MOTIVES: ((34, 4, 92, 36), (206, 4, 92, 36), (34, 140, 92, 36), (206, 140, 92, 36)),
    Location.CHASSIS: ((8, 32, 304, 116),),
    Location.COCKPIT: ((128, 44, 90, 92),),
    Location.WEAPONS: ((22, 58, 92, 64),),
}
_LABELS = {
    Location.MOTIVES: (80, 22),
    Location.CHASSIS: (265, 86),
    Location.COCKPIT: (173, 86),
    Location.WEAPONS: (68, 86),
}


def roll_range(location: Location) -> str:
    rolls = LOCATION_ROLLS[location]
    return f"{rolls[0]}–{rolls[-1]}"


def diagram(vehicle: Vehicle, tap: Callable[[Location], object]) -> Node:
    parts = [part for part in _PARTS if part is not Location.WEAPONS or vehicle.weapons]

    def tapped(x: float, y: float) -> None:
        for part in reversed(parts):
            if any(0 <= x - left <= w and 0 <= y - top <= h for left, top, w, h in _PARTS[part]):
                tap(part)
                return

    return el(
        "svg.persona-diagram",
        (_part(vehicle, part) for part in parts),
        el("path.persona-lamps", d="M303 52v12M303 116v12"),
        viewBox="0 0 320 180",
        role="img",
        aria_label=f"{vehicle.name} from above, with its hit locations",
        data_wrecked=not vehicle.alive,
        on=at_point(tapped),
        key="diagram",
    )


def _part(vehicle: Vehicle, part: Location) -> Node:
    rows = enumerate(TABLES[part].values(), 1)
    severity = max((n for n, line in rows if line.injury in vehicle.injuries), default=0)
    x, y = _LABELS[part]
    beside = part is Location.MOTIVES
    boxes = (
        el("rect", x=left, y=top, width=w, height=h, rx=26 if part is Location.CHASSIS else 10)
        for left, top, w, h in _PARTS[part]
    )
    return el(
        "g",
        boxes,
        el("text.persona-part", part, x=x, y=y),
        el("text", roll_range(part), x=252 if beside else x, y=y if beside else y + 16),
        el("text", "✕" * severity, x=x, y=167 if beside else y + 31),
        data_part=part,
        data_severity=severity,
    )


def _crewed(vehicle: Vehicle) -> Encounter:
    crew = (
        samples.person(name, "bystander", 0, aboard=vehicle.id, seat=seat)
        for seat, name in enumerate(("Mika", "Jun"))
    )
    return Encounter((vehicle,), tuple(crew))


class TargetPractice(Playground[Encounter, Action]):
    name = "persona-diagram"

    def __init__(self) -> None:
        profiles = {vehicle.name: vehicle for vehicle in samples.VEHICLES}
        self.profile = Choice(
            "Our sample vehicle", profiles, samples.GUN_TRUCK, on_change=self.restart
        )
        self.damage = Slider("Damage", 12, 1, 30)
        super().__init__(GAME, fit=lambda person: person.alive)

    def inputs(self) -> dict[str, Field[Any]]:
        return {"profile": self.profile, "damage": self.damage, **super().inputs()}

    def scene(self) -> Encounter:
        scene = _crewed(self.profile.value)
        return replace(scene, creatures=self.own.among(scene.creatures, "mika"))

    def _hit(self, location: Location | None) -> None:
        self.session.act("Hit", Hit(self.profile.value.id, self.damage.value, location))

    def view(self) -> Child:
        session = self.session
        vehicle = session.state.vehicles[0]
        shoot = button(
            "Hit it", partial(self._hit, None), look="primary", disabled=not vehicle.alive
        )
        aimed = (
            button(part, partial(self._hit, part), disabled=not vehicle.alive) for part in Location
        )
        return (
            fields(self.profile, self.damage),
            columns(
                stack(
                    diagram(vehicle, self._hit),
                    row(shoot, button("Repair", self.restart), session.undo_buttons()),
                    details("Tap a part to hit it there, or pick one", row(aimed)),
                ),
                stack(
                    roster(session.state),
                    injury_list(vehicle) if vehicle.injuries else muted("No injuries yet."),
                ),
            ),
            session.prompt() or session.latest(),
            self.own,
        )
