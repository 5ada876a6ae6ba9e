"""The form that seats people in vehicles, for a chase that has yet to start."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic

from chaselib.core.errors import InputError
from chaselib.core.events import State
from chaselib.core.history import History
from chaselib.core.records.codec import decode, encode
from chaselib.core.records.names import told_apart, unused
from chaselib.core.records.schema import MAX_VEHICLES
from chasewidgets.features import pages
from chasewidgets.features.group.group import Group
from chasewidgets.features.group.pieces import Crewed
from chasewidgets.features.group.record_form import RecordForm
from chasewidgets.features.group.seating import with_party
from chasewidgets.features.group.setup.vehicle_card import VehicleCard
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Commands
from chasewidgets.ui.layout import columns, fields, link, muted, row, stack
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.storage.shelf import new_id


class ChaseForm(Node, Generic[State]):
    """It edits a state. Until it is touched, that is a plain chase with the party in it."""

    kept = ("saved",)

    def __init__(
        self, group: Group[State], last: Callable[[], History[State] | None] = lambda: None
    ) -> None:
        self._group, self._pieces, self._last = group, group.pieces, last
        self._plain = next(iter(self._pieces.starts.values()))
        self._edited: State | None = None
        self._saved: Any = None
        self._cards: dict[str, VehicleCard] = {}
        self._scene = RecordForm(self._pieces, self._edit)
        self._base = Commands("Begin from")

    @property
    def state(self) -> State:
        """The chase as it stands in the form, unchecked."""
        if self._edited is None:
            return self._seated(self._plain)
        return self._group.current(self._edited)

    @property
    def saved(self) -> Any:
        return self._saved

    @saved.setter
    def saved(self, data: Any) -> None:
        self._edit(decode(self._pieces.game.state_type, data))

    def load(self, state: State) -> None:
        self._cards.clear()
        self._edit(state)

    def start(self) -> State:
        """The chase, or an error that says why it cannot start."""
        state = self.state
        crews = self._pieces.crews(state)
        for problem in filter(None, map(self._pieces.crowding, crews)):
            raise InputError(problem)
        if len({crewed.vehicle.side for crewed in crews}) == 1:
            raise InputError("A chase needs vehicles on at least two sides.")
        self._pieces.check(state)
        return state

    def view(self) -> Node:
        self._scene.record = state = self.state
        self._offer_bases()
        crews, sides = self._pieces.crews(state), self._pieces.sides
        self._cards = {each.vehicle.id: self._card(each, crews) for each in crews}
        return stack(
            fields(self._base, self._scene.some(self._pieces.scene)),
            columns(
                self._column(side, crews)
                for side in sides
                if side in sides[:2] or any(each.vehicle.side == side for each in crews)
            ),
            self._left_out(crews),
            muted(
                "The ready crews are our own samples. Keep your own in ",
                link(pages.PARTY, "the party"),
                ". ",
                self._pieces.mark,
            ),
        )

    def _edit(self, state: State) -> None:
        self._edited = told_apart(state, self._edited)
        self._saved = encode(self._edited)

    def _offer_bases(self) -> None:
        pieces, last = self._pieces, self._last()
        samples = {f"Sample: {each.name}": each.start for each in pieces.game.scenarios.values()}
        bases: dict[str, Callable[[], object] | None] = {"Choose…": None}
        if last:
            bases["The last chase’s line-up"] = partial(self.load, last.start)
        for name, state in {**pieces.starts, **samples}.items():
            bases[name] = partial(self._begin, state)
        self._base.offer(bases)

    def _begin(self, state: State) -> None:
        self.load(self._seated(state))

    def _seated(self, state: State) -> State:
        group = self._group
        return group.current(
            group.recognized(with_party(self._pieces, state, group.fittest_first()))
        )

    def _card(self, crewed: Crewed, crews: Sequence[Crewed]) -> VehicleCard:
        card = self._cards.get(crewed.vehicle.id) or VehicleCard(self._group, crewed, self._put)
        card.crewed, card.others = crewed, [each for each in crews if each is not crewed]
        return card

    def _column(self, side: str, crews: Sequence[Crewed]) -> Child:
        cards = []
        for n, crewed in enumerate(each for each in crews if each.vehicle.side == side):
            title, key = self._pieces.title(side, n), crewed.vehicle.id
            remove = partial(self._stage, [each for each in crews if each is not crewed])
            tool = len(crews) > 2 and button("Remove", remove, look="quiet", name=f"Remove {title}")
            cards.append(self._cards[key].view(title, tool))
        label = f"Add a {side.lower().removesuffix('s')} vehicle"
        return stack(cards, row(button(label, partial(self._add, side))))

    def _unseated(self, crews: Sequence[Crewed]) -> list[Any]:
        seated = {person.id for crewed in crews for person in crewed.people}
        return [person for person in self._group.party.characters if person.id not in seated]

    def _left_out(self, crews: Sequence[Crewed]) -> Child:
        names = ", ".join(person.name for person in self._unseated(crews))
        return names and el("p", el("b", "Not in this chase: "), names)

    def _stage(self, crews: Sequence[Crewed]) -> None:
        state = self.state
        self._edit(self._pieces.staged(state, numbered(crews, self._pieces.crews(state))))

    def _put(self, changed: Crewed) -> None:
        """A player who takes a seat leaves the one that they had."""
        crews, key = self._pieces.crews(self.state), changed.vehicle.id
        moved = {person.id for person in changed.people}

        def without(crewed: Crewed) -> Crewed:
            staying = (p for p in crewed.people if p.id not in moved)
            return Crewed(crewed.vehicle, tuple(staying))

        self._stage([changed if each.vehicle.id == key else without(each) for each in crews])

    def _add(self, side: str) -> None:
        """Another like the last on its side. On the players' side, it is for players too."""
        pieces, state = self._pieces, self.state
        crews = pieces.crews(state)
        if len(crews) >= MAX_VEHICLES:
            raise InputError(f"A chase holds at most {MAX_VEHICLES} vehicles.")
        like = [e for e in (*pieces.crews(self._plain), *crews) if e.vehicle.side == side][-1]
        name = unused(like.vehicle.name, vehicle_names(crews))
        vehicle = pieces.placed(replace(like.vehicle, id=new_id(), name=name), state)
        people = [replace(person, id=new_id()) for person in like.people]
        if like.players:
            driver = replace(pieces.blank, id=new_id(), name=f"{name[:60]} driver", player=True)
            people = self._unseated(crews)[: pieces.seats(vehicle)] or [driver]
        self._stage([*crews, Crewed(vehicle, tuple(people))])


def numbered(crews: Sequence[Crewed], before: Sequence[Crewed]) -> list[Crewed]:
    """Namesakes told apart. Whoever had a name `before` keeps it."""
    held = {(person.id, person.name) for crewed in before for person in crewed.people}
    taken = {p.name for crewed in crews for p in crewed.people if (p.id, p.name) in held}

    def named(person: Any) -> Any:
        if (person.id, person.name) in held:
            return person
        taken.add(name := unused(person.name, taken))
        return replace(person, name=name)

    return [Crewed(vehicle, tuple(map(named, people))) for vehicle, people in crews]


def vehicle_names(crews: Sequence[Crewed]) -> set[str]:
    return {crewed.vehicle.name for crewed in crews}
