"""A dogfight, drawn a pair at a time: how each faces the other, and what it can fire."""

from chaselib.veil.attacks import bears
from chaselib.veil.state import Chase, Engagement
from chaselib.veil.tables import ADVANTAGE_BONUS, Arc
from chaselib.veil.vehicles import Vehicle
from chasewidgets.parts.layout import signed
from chasewidgets.parts.markup import Child, Node, el
from chasewidgets.veil.road import side_class

_JET = "M17 0L5-3-4-15H-9L-6-3-11-2-14-7H-17L-15 0-17 7H-14L-11 2-6 3-9 15H-4L5 3z"
_TURNED = {Arc.FRONT: 0, Arc.SIDE: -90, Arc.REAR: 180, None: -60}


def sky(chase: Chase, *, masked: bool = False) -> Child:
    """With `masked`, the weapons of a hidden vehicle are unknown."""
    pairs = [_pair(chase, pair, masked) for pair in chase.engagements]
    return el("div.veil-sky", pairs) if pairs else None


def _pair(chase: Chase, pair: Engagement, masked: bool) -> Node:
    first, second = chase.vehicle(pair.first), chase.vehicle(pair.second)
    verdict = f"{first.name} has the Advantage" if pair.decided else "No Advantage"
    picture = el(
        "svg",
        _flier(first, pair, "translate(40 26)"),
        _flier(second, pair, "translate(200 26) rotate(180)"),
        viewBox="0 0 240 52",
        aria_hidden="true",
    )
    sides = el("div.veil-guns", (_guns(each, pair, masked) for each in (first, second)))
    return el("div.veil-pair", el("b", verdict), picture, sides)


def _bearing(vehicle: Vehicle, pair: Engagement) -> list[str]:
    weapons = (*vehicle.weapons, *(each for person in vehicle.crew for each in person.weapons))
    arc = pair.arc_of(vehicle.id)
    return list(dict.fromkeys(each.name for each in weapons if bears(each, arc)))


def _flier(vehicle: Vehicle, pair: Engagement, place: str) -> Node:
    """Drawn with its opponent to the right."""
    fire = _bearing(vehicle, pair) and el("path.veil-fire", d="M26-7H128m-8-5l8 5-8 5")
    jet = el("path", d=_JET, transform=f"rotate({_TURNED[pair.arc_of(vehicle.id)]})")
    return el(f"g.{side_class(vehicle)}", jet, fire, transform=place)


def _guns(vehicle: Vehicle, pair: Engagement, masked: bool) -> Node:
    arc, edge, names = pair.arc_of(vehicle.id), pair.edge(vehicle.id), _bearing(vehicle, pair)
    can = "Cannot fire"
    if masked and vehicle.hidden:
        can = "Weapons unknown"
    elif names:
        can = f"Fires {', '.join(names)}" + (f" at {signed(edge * ADVANTAGE_BONUS)}" * abs(edge))
    where = arc and el("span", f"Enemy in {arc} arc")
    return el(f"div.{side_class(vehicle)}", el("b", vehicle.name), where, el("span", can))
