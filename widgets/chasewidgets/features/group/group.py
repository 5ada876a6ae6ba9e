"""One game's group: the people and vehicles that chases are made from, each with one home."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from typing import Any, Generic

from chaselib.core.errors import InputError
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm import hiding, prep
from chaselib.core.gm.harm import Kept
from chaselib.core.records.schema import MAX_NAME_LENGTH
from chasewidgets.features import pages
from chasewidgets.features.group.pieces import Pieces, pieces_of
from chasewidgets.features.group.stored import Party
from chasewidgets.ui.layout import callout, link
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.collection import Collection
from chasewidgets.ui.storage.shelf import new_id

_NUMBER = re.compile(r" \d+$")


class Group(Generic[State]):
    """A character has the same id in every chase. Any other piece names its `origin`.

    An opponent can be used any number of times, and so can a vehicle. Harm belongs to the
    characters, and to the one copy of a vehicle that the players ride in.
    """

    def __init__(
        self,
        panel: Panel,
        game: Game[State, Any],
        on_change: Callable[[], object] = lambda: None,
        party: Party | None = None,
    ) -> None:
        self.panel, self.game = panel, game
        self.pieces: Pieces[State, Any] = pieces_of(game)
        self.party = party or self.pieces.party(panel, on_change)
        self.garage = Collection(panel, f"{game.key}-garage", self.pieces.garage, on_change)

    def source(self, piece: Any) -> Kept | None:
        """Where a person or a vehicle in a chase gets its numbers, if not from the chase itself."""
        key = piece.origin or piece.id
        kept = self.party.records.get(key) or self.garage.records.get(piece.origin)
        return kept if kept and type(kept.sheet) is type(piece) else None

    def own(self, state: State) -> dict[str, Kept]:
        """Those who take their harm away with them, by their ids in the chase."""
        crewed = {each.vehicle.id for each in self.pieces.crews(state) if each.players}
        found: dict[str, Kept] = {}
        for piece in hiding.records(state):
            kept = self.source(piece)
            if (
                kept
                and kept not in found.values()
                and (piece.id == kept.id in self.party.records or piece.id in crewed)
            ):
                found[piece.id] = kept
        return found

    def current(self, whole: State, *, hurt: bool = False) -> State:
        """With the numbers that the group has today and, if `hurt`, its wounds and damage."""
        own = self.own(whole)

        def numbers(piece: Any) -> dict[str, Any]:
            if not (hasattr(piece, "origin") and (kept := self.source(piece))):
                return {}
            sheet = kept.today if hurt and piece.id in own else kept.sheet
            staged = self.pieces.staging.difference(self.pieces.nature)
            found = {f.name: getattr(sheet, f.name) for f in fields(sheet) if f.name not in staged}
            if piece.id in own:
                return found | {"name": kept.name}
            is_opponent = kept.id in self.party.records and not piece.name.startswith(kept.name)
            number = "".join(_NUMBER.findall(piece.name))
            renamed = kept.name[: MAX_NAME_LENGTH - len(number)] + number
            return found | ({"name": renamed} if is_opponent else {})

        return (
            hiding.rebuilt(whole, numbers) if self.party.records or self.garage.records else whole
        )

    def today(self, start: State) -> State:
        """A chase as it would begin now, with any reinforcements that it holds back."""
        if not getattr(start, "beats", ()):
            return self.current(start, hurt=True)
        return prep.held_back(self.game, self.current(prep.gathered(self.game, start), hurt=True))

    def apart(self, whole: State) -> State:
        """Each copy whose numbers have been changed in this chase stops following the group."""
        own = self.own(whole)
        today = {each.id: each for each in hiding.records(self.current(whole))}

        def loosed(piece: Any) -> dict[str, Any]:
            is_copy = getattr(piece, "origin", "") and piece.id not in own
            return {"origin": ""} if is_copy and self._differ(piece, today[piece.id]) else {}

        return hiding.rebuilt(whole, loosed)

    def check_edit(self, whole: State) -> None:
        own = self.own(whole)
        pairs = zip(hiding.records(whole), hiding.records(self.current(whole)), strict=True)
        for piece, today in pairs:
            if piece.id in own and self._differ(piece, today):
                raise InputError(
                    f"{today.name} belongs to the group. Change that on the party page."
                )

    def _differ(self, piece: Any, today: Any) -> bool:
        names = (f.name for f in fields(piece) if f.name not in self.pieces.staging - {"name"})
        return any(getattr(piece, name) != getattr(today, name) for name in names)

    def recognized(self, state: State) -> State:
        """A vehicle that joined the group from an earlier run of this chase is that vehicle."""
        own, garage = self.own(state), self.garage.records.values()
        taken = {kept.id for kept in own.values()}
        origins = {
            vehicle.id: kept.id
            for vehicle, people in self.pieces.crews(state)
            if not vehicle.origin and any(person.id in own for person in people)
            for kept in garage
            if kept.id not in taken and kept.id.partition("/")[2] == vehicle.id
            if self.pieces.is_alike(kept.sheet, vehicle)
        }

        def linked(piece: Any) -> dict[str, Any]:
            key = getattr(piece, "id", None)
            return {"origin": origins[key]} if key in origins and hasattr(piece, "origin") else {}

        return hiding.rebuilt(state, linked) if origins else state

    def fittest_first(self) -> list[Any]:
        """The characters, in the order in which they should take a wheel."""
        pieces, people = self.pieces, self.party.records.values()
        ranked = sorted(
            people,
            key=lambda each: (pieces.can_drive(each.today), pieces.driving(each.today)),
            reverse=True,
        )
        return [each.sheet for each in ranked if each.sheet.player]

    def cast(self, person: Any) -> Any:
        """Someone to put in a chase: a character as they are, or a new copy of an opponent."""
        is_opponent = person.id in self.party.records and not person.player
        return replace(person, id=new_id(), origin=person.id) if is_opponent else person

    def check_start(self, state: State) -> None:
        for kept in self._wrecks(state):
            raise InputError(
                f"{kept.name} is a wreck. Repair it on the party page, or take another."
            )

    def remarks(self, state: State) -> Child:
        """What the group would start with that is the worse for earlier chases."""
        hurt = [each for each in self.own(state).values() if each.hurts]
        wrecks = list(self._wrecks(state))
        lines = (
            el(
                "li",
                el("b", el("bdi", each.name)),
                " is a wreck" if each in wrecks else "",
                ": ",
                ", ".join(each.hurts),
            )
            for each in hurt
        )
        mend = el("p", "Heal and repair them on ", link(pages.PARTY, "the party page"), ".")
        return bool(hurt) and callout(
            el("p", "They start as earlier chases left them."), el("ul", lines), mend, tone="warn"
        )

    def _wrecks(self, state: State) -> Iterator[Kept]:
        rides = (each for each in self.own(state).values() if each.id in self.garage.records)
        return (each for each in rides if self.pieces.is_wreck(each.today))
