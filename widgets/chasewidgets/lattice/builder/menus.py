"""Choosing who drives what, and where. Vehicle menus list the reader's garage too."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from chaselib.lattice import CREWS, STOCK, Build, Person
from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.rules.dice import Edge
from chaselib.lattice.samples.staging import car
from chaselib.lattice.state.effects import Effect, Kind
from chaselib.lattice.state.vehicles import Vehicle
from chasewidgets.features.group.stored import Party
from chasewidgets.lattice.builder.shelf import GarageShelf
from chasewidgets.ui.fields import Choice, Field, Number
from chasewidgets.ui.layout import card, details, fields
from chasewidgets.ui.markup import Node
from chasewidgets.ui.panel import Panel

EDGES = {"Plain": Edge.NONE, "Advantage": Edge.ADVANTAGE, "Disadvantage": Edge.DISADVANTAGE}

_SHORT_NAMES = {
    "standard": "Standard car",
    "heavy": "Heavy Transport",
    "strike-runner": "Strike Runner",
    "ghost": "Ghost",
}
_STOCK = {name: (name, Build(STOCK[key])) for key, name in _SHORT_NAMES.items()}
_OWN = "Your own driver"
_DRIVERS = {crew.people[0].name: crew.people[0] for crew in CREWS.values()}
_EFFECTS = {
    Edge.ADVANTAGE: (Kind.MOVE_ADVANTAGE, "Assist"),
    Edge.DISADVANTAGE: (Kind.MOVE_DISADVANTAGE, "hampered"),
}


def side_tabs() -> Choice[Side]:
    return Choice("Your side", Side, look="tabs")


def position_tabs(start: Position) -> Choice[Position]:
    return Choice("Position", TRACK, start, look="tabs")


class VehicleMenu(Choice[tuple[str, Build]]):
    """The stock vehicles, and those that the reader has built. Its value is a name and a build."""

    def __init__(
        self, label: str, stock: str, on_change: Callable[[], object] | None = None
    ) -> None:
        super().__init__(label, _STOCK, _STOCK[stock], on_change=on_change)

    @property
    def build(self) -> Build:
        return self.value[1]

    def car(self, side: Side, *crew: Person) -> Vehicle:
        name, build = self.value
        return car(side, build, *crew, name=name)

    def add_built(self, built: Mapping[str, Build]) -> None:
        chosen = self.value
        self.offer(_STOCK | {f"{name} (garage)": (name, build) for name, build in built.items()})
        if self.value != chosen and self.on_change:
            self.on_change()


class GaragePanel(Panel):
    """A panel whose vehicle menus also list what the reader has built."""

    game = "lattice"

    def __init__(self) -> None:
        super().__init__()
        self._menus: list[VehicleMenu] = []
        self.garage = GarageShelf(self, self._restock)

    def vehicle_menu(
        self, label: str, stock: str, on_change: Callable[[], object] | None = None
    ) -> VehicleMenu:
        self._menus.append(VehicleMenu(label, stock, on_change))
        return self._menus[-1]

    def rivals(self, on_change: Callable[[], object]) -> tuple["Entrant", "Entrant"]:
        """The two sides of a contest. The reader's stored characters can drive either."""

        def meet_party() -> None:
            for entrant in pair:
                entrant.add_characters(party.characters)

        pair = (
            Entrant(self, Side.QUARRY, "Mara", "Ghost", on_change),
            Entrant(self, Side.PURSUER, "NVS driver", "Strike Runner", on_change),
        )
        party = Party(self, self.game, Person, meet_party)
        return pair

    def _restock(self) -> None:
        for menu in self._menus:
            menu.add_built(self.garage.builds)


class Entrant(Node):
    """One side of a Pilot contest: a sample driver or the reader's own, in a vehicle."""

    kept = ("seated",)

    def __init__(
        self,
        panel: GaragePanel,
        side: Side,
        driver: str,
        vehicle: str,
        on_change: Callable[[], object],
    ) -> None:
        self.side, self._on_change, self._usual = side, on_change, driver
        self._characters: dict[str, Person] = {}
        whose, sample = side.label, _DRIVERS[driver]
        names = {name: name for name in (*_DRIVERS, _OWN)}
        self.driver = Choice(f"{whose} driver", names, driver, on_change=self._pick)
        self.vehicle = panel.vehicle_menu(f"{whose} vehicle", vehicle, on_change)
        self.speed = Number(f"{whose} Speed", sample.speed, 1, 12, on_change=self._tune)
        self.pilot = Number(f"{whose} Pilot", sample.pilot_dice, 0, 12, on_change=self._tune)
        self.edge = Choice[Edge](f"{whose} roll", EDGES, on_change=on_change)
        self.driver.kept = self.speed.kept = self.pilot.kept = ()
        self._awaited, self._is_picked = "", False

    @property
    def seated(self) -> list[Any]:
        """The driver and their numbers together, since setting one of them changes the others."""
        return [
            self._awaited or self.driver.value,
            self.speed.value,
            self.pilot.value,
            self._is_picked,
        ]

    @seated.setter
    def seated(self, held: list[Any]) -> None:
        name, self.speed.value, self.pilot.value, self._is_picked = held
        is_listed = name in self.driver.options
        self.driver.value, self._awaited = (name, "") if is_listed else (_OWN, name)
        self._on_change()

    def inputs(self) -> dict[str, Field[Any]]:
        return {
            f"{self.side}_vehicle": self.vehicle,
            f"{self.side}_driver": self.driver,
            f"{self.side}_speed": self.speed,
            f"{self.side}_pilot": self.pilot,
            f"{self.side}_roll": self.edge,
        }

    @property
    def own(self) -> Person | None:
        """The reader's stored character, if one is driving."""
        return self._characters.get(self.driver.value)

    def add_characters(self, people: Sequence[Person]) -> None:
        """The best of them takes the quarry's wheel, unless the reader has given it to another."""
        unclaimed = not (self._characters or self._is_picked) and self.driver.value == self._usual
        ranked = sorted(people, key=lambda person: -person.speed - person.pilot_dice)
        self._characters = {f"{person.name} (party)": person for person in ranked}
        self.driver.offer([*_DRIVERS, *self._characters, _OWN])
        if self._awaited in self._characters:
            self.driver.value = self._awaited
        elif people and unclaimed and self.side is Side.QUARRY:
            self.driver.value = next(iter(self._characters))
        if self.own:
            self._seat()

    def car(self) -> Vehicle:
        name = self.own.name if self.own else self.driver.value
        driver = Person("driver", name, speed=self.speed.value, pilot=self.pilot.value)
        return self.vehicle.car(self.side, driver)

    def effects(self) -> tuple[Effect, ...]:
        if self.edge.value not in _EFFECTS:
            return ()
        return (Effect(*_EFFECTS[self.edge.value], None, self.side),)

    def view(self) -> Node:
        finer = details("Speed, Pilot and Advantage", fields(self.speed, self.pilot, self.edge))
        return card(None, fields(self.driver, self.vehicle), finer)

    def _pick(self) -> None:
        self._is_picked = True
        self._seat()

    def _seat(self) -> None:
        self._awaited = ""
        if sample := self.own or _DRIVERS.get(self.driver.value):
            self.speed.value, self.pilot.value = sample.speed, sample.pilot_dice
        self._on_change()

    def _tune(self) -> None:
        self.driver.value, self._awaited = _OWN, ""
        self._on_change()
