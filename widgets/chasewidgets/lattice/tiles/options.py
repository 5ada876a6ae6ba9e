"""Who can do what from this Position, with each Threshold."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from chaselib.core.errors import Refusal
from chaselib.lattice import actions as act
from chaselib.lattice import declarations, offers
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.track import Side
from chaselib.lattice.odds.forecast import after_ceding
from chaselib.lattice.rules.dice import Edge
from chaselib.lattice.rules.driving import refuse_late
from chaselib.lattice.rules.pools import maneuver_threshold
from chaselib.lattice.state.chase import Chase, Feature, Phase
from chaselib.lattice.state.people import Band, Person
from chasewidgets.features.screen.pad import Pad, side_tabs
from chasewidgets.features.screen.tile import Tile, lead, repeated
from chasewidgets.lattice.tiles.contest import track_tabs
from chasewidgets.ui.fields import Field
from chasewidgets.ui.layout import details, link, rule_link
from chasewidgets.ui.markup import Child, Node, el

# Someone with a gun and a charge, so that only the Position and the vehicles can say no.
_PASSENGER = Person("passenger", "A passenger", initiative=Band.TOP, charges=1)
_AT_ANY_RANGE = (act.Pass, act.Surge, act.TakeWheel, act.WhiteNoise, act.Repair, act.Reload)


class _Line(NamedTuple):
    label: str
    needs: str
    rule: str
    refusal: Refusal | None


class Options(Tile):
    key, title, tab = "options", "Who can do what", "Actions"

    def __init__(self, pad: Pad[Chase]) -> None:
        self._pad, self.side = pad, side_tabs("For the side of")
        self._position = track_tabs(pad, "From this Position")

    def inputs(self) -> dict[str, Field[Any]]:
        return {"side": self.side}

    def answer(self) -> Child:
        state, side = replace(self._pad.state, ending=None, phase=Phase.MOVE), Side(self.side.value)
        if state.lead(side) is None or state.lead(side.rival) is None:
            return lead("A vehicle is Disabled, so the chase is over.")
        crew, driver = list(_for_passengers(state, side)), list(_for_the_driver(state, side))
        refused = [
            el(
                "li",
                el("b", line.label),
                ". ",
                line.refusal.reason,
                " ",
                rule_link(line.refusal.rule),
            )
            for line in (*crew, *driver)
            if line.refusal
        ]
        return (
            lead(el("b", f"At {state.position.label},"), f" the {side}’s passengers can:"),
            _allowed(crew),
            lead("Its driver can forgo the roll for:"),
            _allowed(driver),
            bool(refused) and details(f"Why not the others? ({len(refused)})", el("ul", refused)),
        )

    def controls(self) -> Child:
        return repeated(self._position), self.side


def _allowed(lines: list[_Line]) -> Node:
    items = (
        el("li", link(line.rule, line.label), " ", el("span.detail", line.needs))
        for line in lines
        if not line.refusal
    )
    return el("ul", items)


def _for_passengers(state: Chase, side: Side) -> Iterator[_Line]:
    seated = (
        replace(each, crew=(*each.crew, _PASSENGER)) if each.side is side else each
        for each in state.vehicles
    )
    chase = replace(state, vehicles=tuple(seated), phase=Phase.ACTION, plans=(), acts=())
    people = {person.id for person, _ in chase.people()}
    for offer in offers(chase, _PASSENGER.id, brief=True):
        if isinstance(offer.action, _AT_ANY_RANGE):
            continue
        needs = "no roll"
        if not offer.refusal and (roll := offer.action.attempt(chase)):
            # The screen does not know a person's own numbers.
            needs = (
                "their Defense" if offer.target in people else f"{roll.against} {roll.threshold}"
            )
            needs += "" if roll.pool.edge is Edge.NONE else f", at {roll.pool.edge.label}"
        yield _Line(offer.label, needs, offer.rule, offer.refusal)


def _for_the_driver(state: Chase, side: Side) -> Iterator[_Line]:
    chase = replace(state, features=state.features[-1:] or (Feature("any feature"),))
    ceded, vehicle = after_ceding(chase, side, rival_rolls=True)[0], chase.lead(side)
    for offer in declarations(chase, side):
        maneuver: Maneuver | None = offer.action.maneuver
        if maneuver and vehicle:
            threshold = maneuver_threshold(chase, vehicle, maneuver)
            needs = f"Threshold {threshold}" if threshold else "an opposed roll"
            late = None if offer.refusal else refuse_late(ceded, side, maneuver)
            yield _Line(offer.label, needs, offer.rule, offer.refusal or late)
