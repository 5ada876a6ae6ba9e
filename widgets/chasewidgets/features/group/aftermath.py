"""What a chase that is over did to the group, and the one tap that keeps it."""

from __future__ import annotations

from functools import partial
from typing import Any, NamedTuple

from chaselib.core.gm import hiding
from chaselib.core.gm.harm import Harm, Kept, between
from chaselib.core.history import History
from chaselib.core.records.names import unused
from chaselib.core.records.schema import MAX_NAME_LENGTH
from chasewidgets.features import pages
from chasewidgets.features.group.group import Group
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import card, link, muted, row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.storage.collection import Collection


class _Line(NamedTuple):
    """One that `joins` is a vehicle that the group did not have before this chase."""

    home: Collection[Kept]
    kept: Kept
    did: Harm
    joins: bool = False


class _Span(NamedTuple):
    first: Any
    last: Any


class Aftermath:
    def __init__(self, group: Group[Any]) -> None:
        self._group = group
        self._spans: tuple[object, dict[str, _Span], list[Any]] = None, {}, []

    def view(self, chase: str, history: History[Any]) -> Child:
        lines = self._lines(chase, history)
        if not lines:
            return None
        outings = [line.kept.outing(chase) for line in lines]
        is_kept = all(
            each and each.did == line.did for each, line in zip(outings, lines, strict=True)
        )
        tools = (
            (
                el(
                    "span",
                    "This is kept. Heal and repair on ",
                    link(pages.PARTY, "the party page"),
                    ".",
                    role="status",
                ),
                button("Take it back", partial(self._take_back, chase, lines)),
            )
            if is_kept
            else button(
                "Keep this for the next chase", partial(self._keep, chase, lines), look="primary"
            )
        )
        listed = el("ul", (self._words(chase, line, is_kept) for line in lines))
        later = (
            any(outings)
            and not is_kept
            and muted("This takes the place of what you kept from this chase before.")
        )
        return card("What this chase did to the group", listed, later, row(tools))

    def _words(self, chase: str, line: _Line, is_kept: bool) -> Child:
        kept = line.kept if is_kept else line.kept.after(chase, line.did)
        state = ", ".join(kept.hurts) if line.did and kept.hurts else "no new harm"
        joins = line.joins and " It joins the group’s vehicles."
        return el("li", el("b", el("bdi", kept.name)), f": {state}.", joins)

    def _lines(self, chase: str, history: History[Any]) -> list[_Line]:
        group, (spans, moments) = self._group, self._follow(history)
        own: dict[str, Kept] = {}
        for state in moments:
            own |= {key: kept for key, kept in group.own(state).items() if kept not in own.values()}
        homes = {True: group.party, False: group.garage}
        lines = [
            _Line(homes[kept.id in group.party.records], kept, between(*spans[key]))
            for key, kept in own.items()
        ]
        names = {each.name for each in group.garage.records.values()}
        for vehicle, people in group.pieces.crews(history.start):
            is_theirs = any(person.id in own for person in people)
            if is_theirs and vehicle.id not in own and group.pieces.can_be_owned(vehicle):
                key = f"{chase}/{vehicle.id}"[:MAX_NAME_LENGTH]
                fresh = Kept(group.pieces.parked(vehicle, key)).with_sheet(
                    name=unused(vehicle.name, names)
                )
                lines.append(
                    _Line(
                        group.garage,
                        group.garage.records.get(key, fresh),
                        between(*spans[vehicle.id]),
                        True,
                    )
                )
        return lines

    def _follow(self, history: History[Any]) -> tuple[dict[str, _Span], list[Any]]:
        """Each piece as it joined and as it was last seen, and each state in which any joined."""
        if self._spans[0] != (moment := (history, history.done[-1:])):
            spans: dict[str, _Span] = {}
            arrivals = []
            for state in (history.start, *(step.state for step in history.done)):
                known = len(spans)
                for piece in hiding.records(state):
                    spans[piece.id] = _Span(
                        spans[piece.id].first if piece.id in spans else piece, piece
                    )
                arrivals += [state] if len(spans) > known else []
            self._spans = moment, spans, arrivals
        return self._spans[1:]

    def _keep(self, chase: str, lines: list[_Line]) -> None:
        for line in lines:
            line.home.save({line.kept.id: line.kept.after(chase, line.did)})

    def _take_back(self, chase: str, lines: list[_Line]) -> None:
        for home, kept, _, joins in lines:
            earlier = kept.before(chase)
            if joins and earlier == Kept(earlier.sheet):
                home.remove(kept.id, undoable=False)
            else:
                home.save({kept.id: earlier})
