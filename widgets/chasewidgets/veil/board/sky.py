"""A dogfight, drawn a pair at a time: how each faces the other, and what it can fire."""

from functools import lru_cache
from typing import NamedTuple

from chaselib.core.text.words import signed
from chaselib.veil.data.tables import Arc
from chaselib.veil.state.chase import Chase, Engagement
from chasewidgets.ui.art.figures import Look, top_view
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.veil.board.looks import look_of

_TURNED = {Arc.FRONT: 0, Arc.SIDE: -90, Arc.REAR: 180, None: -60}


class _Flier(NamedTuple):
    """One half of a pair. `weapons` are those that bear, or None if they are a secret."""

    look: Look
    arc: Arc | None
    edge: int
    bonus: int
    weapons: tuple[str, ...] | None


def sky(chase: Chase, *, masked: bool = False) -> Child:
    """With `masked`, the weapons of a hidden vehicle are unknown."""

    def flier(key: str, pair: Engagement) -> _Flier:
        vehicle, arc, bonus = chase.vehicle(key), pair.arc_of(key), chase.settings.advantage_bonus
        bearing = tuple(dict.fromkeys(each.name for each in vehicle.guns if each.bears(arc)))
        known = None if masked and vehicle.hidden else bearing
        return _Flier(look_of(chase, vehicle), arc, pair.edge(key), bonus, known)

    pairs = [_pair(flier(each.first, each), flier(each.second, each)) for each in chase.engagements]
    return el("div.veil-sky", pairs) if pairs else None


# Pairs grow as the square of the vehicles, and stay the same all round.
@lru_cache(maxsize=2048)
def _pair(first: _Flier, second: _Flier) -> Node:
    verdict = f"{first.look.name} has the Advantage" if first.edge else "No Advantage"
    picture = el(
        "svg",
        _jet(first, "translate(40 26)"),
        _jet(second, "translate(200 26) rotate(180)"),
        viewBox="0 0 240 52",
        aria_hidden="true",
    )
    guns = el("div.veil-guns", _guns(first), _guns(second))
    return el("div.veil-pair", el("b", verdict), picture, guns)


def _jet(flier: _Flier, place: str) -> Node:
    """Drawn with its opponent to the right."""
    fire = el("path.veil-fire", d="M26-7H128m-8-5l8 5-8 5") if flier.weapons else None
    jet = el("g", top_view(flier.look), transform=f"rotate({90 + _TURNED[flier.arc]}) scale(3 2.3)")
    return el("g", jet, fire, transform=place, data_side=flier.look.side.lower())


def _guns(flier: _Flier) -> Node:
    can = "Weapons unknown" if flier.weapons is None else "Cannot fire"
    if flier.weapons:
        modifier = f" at\u00a0{signed(flier.edge * flier.bonus)}" if flier.edge else ""
        can = f"Fires {', '.join(flier.weapons)}{modifier}"
    where = flier.arc and el("span", f"Enemy in {flier.arc} arc")
    name, side = flier.look.name, flier.look.side.lower()
    return el("div", el("b", name), where, el("span", can), data_side=side)
