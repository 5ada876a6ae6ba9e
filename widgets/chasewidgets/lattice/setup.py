"""The table's drawers: the scene, who is in the chase, and damage."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from chaselib.core.records.editing import Path
from chaselib.lattice import actions as act
from chaselib.lattice.data.terrain_tables import TABLES
from chaselib.lattice.rules.gm import MAX_DAMAGE
from chaselib.lattice.state.chase import Chase, Terrain
from chaselib.lattice.state.people import Attribute, Person, Seat, Severity
from chaselib.lattice.state.vehicles import Vehicle
from chasewidgets.features.play.menu import Menu
from chasewidgets.features.table import panel
from chasewidgets.ui.controls import button, form
from chasewidgets.ui.fields import Choice, Number, Text, Toggle
from chasewidgets.ui.layout import callout, details, fields, muted, row
from chasewidgets.ui.markup import Child, Node, el

Table: TypeAlias = panel.Table[Chase, act.Action]


class SceneDrawer:
    def __init__(self, table: Table) -> None:
        self._take = table.take
        self._terrain = Choice[Terrain]("Terrain table", Terrain)
        self._followed: Terrain | None = None
        self._feature = Text("A feature of your own", placeholder="A fruit stall")

    def view(self, chase: Chase) -> Child:
        if chase.terrain is not self._followed:
            self._followed = self._terrain.value = chase.terrain
        terrain = self._terrain.value
        roll = partial(self._take, "Roll terrain", act.OfferFeature(terrain))
        rows = (
            el(
                "div.lattice-choice",
                button(row.name, partial(self._take, "Terrain", act.OfferFeature(terrain, number))),
                el(
                    "div.lattice-odds",
                    el("span", el("b", f"{number}. Pass: "), row.on_pass(chase.settings)),
                    el("span", el("b", "Failure: "), row.on_failure(chase.settings)),
                ),
            )
            for number, row in enumerate(TABLES[terrain], 1)
        )
        return (
            fields(self._terrain, button("Roll terrain", roll, look="primary", shortcut="t")),
            el("div.lattice-menu.lattice-on-quarry", rows),
            form("Add feature", self._invent, self._feature),
            muted("Turn the chase round, so that the hunter is hunted."),
            el("div.row", button("Swap roles", partial(self._take, "Swap roles", act.SwapRoles()))),
        )

    def _invent(self) -> None:
        self._take("Terrain", act.InventFeature(self._feature.value))
        self._feature.value = ""


class DamageDrawer:
    def __init__(self, table: Table) -> None:
        self._take = table.take
        self.target = Menu("Who or what is hit")
        self._amount = Number("Damage", 3, 1, MAX_DAMAGE)
        self._collision = Toggle("A collision")
        self._attribute = Choice[Attribute]("Attribute", Attribute)
        self._severity = Choice("Severity", Severity, Severity.MINOR)

    def view(self, chase: Chase) -> Child:
        if not chase.vehicles:
            return muted("There is nothing to hit.")
        people = [person for person, _ in chase.people()]
        self.target.of([*chase.vehicles, *people])
        personal = any(person.id == self.target.value for person in people)
        return (
            self.target,
            form("Deal damage", self._deal, self._amount, not personal and self._collision),
            personal and form("Set Condition", self._afflict, self._attribute, self._severity),
            muted(
                "This is one hit, with every condition and Save that follows. To heal, use Edit."
            ),
        )

    def _deal(self) -> None:
        hit = act.Damage(self.target.value, self._amount.value, self._collision.value)
        self._take(f"Damage to {self.target.text}", hit)

    def _afflict(self) -> None:
        condition = act.Afflict(self.target.value, self._attribute.value, self._severity.value)
        self._take(f"Condition for {self.target.text}", condition)


def _names(people: Iterable[Person]) -> str:
    return ", ".join(person.name for person in people)


class CastDrawer:
    """Changes to a crew leave it open, since they come several at a time."""

    def __init__(self, table: Table, open_damage: Callable[[str], object]) -> None:
        self._session, self._take = table.session, table.take
        self._edit_button, self._open_damage = table.edit_button, open_damage
        self.vehicle = Menu("Manage")
        self._doomed: Vehicle | None = None
        self._newcomers = table.newcomers

    def view(self, chase: Chase) -> Child:
        order = partial(self._take, "Initiative", act.RollInitiative(npcs_too=True))
        return (
            self._one_vehicle(chase),
            details("Add a vehicle or a person", self._newcomers.adding()),
            row(button("Roll initiative for everyone", order, look="quiet")),
        )

    def _one_vehicle(self, chase: Chase) -> Child:
        if not chase.vehicles:
            return muted("No vehicle is left in this chase.")
        vehicle = chase.vehicle(self.vehicle.of(chase.vehicles).value)
        path = ("vehicles", chase.vehicles.index(vehicle))
        build = vehicle.build
        fittings = (mod.label for mod in (*build.model.built_in, *build.mods))
        return (
            el("div.lattice-managed", self.vehicle, data_reveal=vehicle.id),
            muted(" · ".join([build.model.name, f"Speed Rating {build.speed_rating}", *fittings])),
            row(self._tools(chase, vehicle, path), self._edit_button(path, vehicle.name)),
            vehicle is self._doomed and self._removal(chase, vehicle),
            el(
                f"div.lattice-menu.lattice-on-{vehicle.side}",
                (self._member(p, (*path, "crew", seat)) for seat, p in enumerate(vehicle.crew)),
            ),
        )

    def _tools(self, chase: Chase, vehicle: Vehicle, path: Path) -> Child:
        key, name, take = vehicle.id, vehicle.name, self._take
        lead = partial(take, f"Make {name} the Lead", act.ChangeLead(key))
        hide = partial(self._session.edit, (*path, "hidden"), not vehicle.hidden)
        veil = partial(self._session.edit, (*path, "unseen"), not vehicle.unseen)
        return (
            button("Damage it", partial(self._open_damage, key)),
            not chase.is_lead(vehicle) and button("Make it the Lead", lead),
            button("Hide its stats", hide, pressed=vehicle.hidden),
            not chase.is_lead(vehicle)
            and button("Hide it altogether", veil, pressed=vehicle.unseen),
            button("Stop it", partial(take, f"Stop {name}", act.StopVehicle(key))),
            button("Remove it", partial(self._ask_to_remove, vehicle), look="danger"),
        )

    def _ask_to_remove(self, vehicle: Vehicle) -> None:
        if any(person.player or person.seat is Seat.BOARDER for person in vehicle.crew):
            self._doomed = vehicle
        else:
            self._remove(vehicle)

    def _removal(self, chase: Chase, vehicle: Vehicle) -> Node:
        """Who would go with a vehicle, and a way to get its boarders off first."""
        home = chase.lead(vehicle.side.rival)
        boarders = [person for person in vehicle.crew if person.seat is Seat.BOARDER]
        rescue: Child = None
        if home and boarders:
            label = f"Move {_names(boarders)} to {home.name}, then remove it"
            rescue = button(label, partial(self._rescue, vehicle, boarders, home), look="primary")
        choices = row(
            rescue,
            button("Remove it and everyone in it", partial(self._remove, vehicle), look="danger"),
            button("Keep it", partial(setattr, self, "_doomed", None), look="quiet"),
        )
        warning = el("p", f"{_names(vehicle.crew)} would leave the chase with {vehicle.name}.")
        return el("div", callout(warning, choices, tone="warn"), role="alert", data_reveal="remove")

    def _rescue(self, vehicle: Vehicle, boarders: list[Person], home: Vehicle) -> None:
        moves: list[act.Action] = []
        for person in boarders:
            seated = replace(person, seat=Seat.PASSENGER)
            moves += act.RemovePerson(person.id), act.AddPerson(home.id, seated)
        self._remove(vehicle, *moves)

    def _remove(self, vehicle: Vehicle, *first: act.Action) -> None:
        self._doomed = None
        self._take(f"Remove {vehicle.name}", *first, act.RemoveVehicle(vehicle.id))

    def _member(self, person: Person, path: Path) -> Node:
        name = person.name
        remove = partial(self._session.act, f"Remove {name}", act.RemovePerson(person.id))
        tools = (
            button(
                "Hurt", partial(self._open_damage, person.id), look="quiet", name=f"Hurt {name}"
            ),
            self._edit_button(path, name),
            button("Remove", remove, look="quiet", name=f"Remove {name}"),
        )
        return el("div.ride-title", el("b", el("bdi", name)), tools)
