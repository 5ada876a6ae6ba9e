"""The chase at a glance: the road, what would end it, the vehicles, timers and slots."""

from collections.abc import Callable, Iterable

from chaselib.lattice.data.track import Side
from chaselib.lattice.rules import summary
from chaselib.lattice.rules.economy import waiting
from chaselib.lattice.state.chase import Chase, Phase
from chaselib.lattice.state.hiding import public
from chaselib.lattice.state.vehicles import Vehicle
from chasewidgets.features.play.roster import ride_cards
from chasewidgets.lattice.board.cards import Rider, vehicle_card
from chasewidgets.lattice.board.road import chase_road
from chasewidgets.ui.layout import fact_list
from chasewidgets.ui.markup import Child, Node, el


def standing(chase: Chase) -> Child:
    """The Turn, the phase and who is next."""
    limit = chase.settings.turn_limit
    turn = f"Turn {chase.turn}" + (f" of {limit}" if limit else "")
    phase = "Chase over" if chase.phase is Phase.OVER else f"{chase.phase.label} Phase"
    queue = waiting(chase)
    return (
        el("b.heading", turn),
        el("span", f"{phase} · {chase.position.label}"),
        bool(queue) and el("span.detail", "Next: ", el("bdi", queue[0].name)),
    )


def board(
    chase: Chase,
    *,
    seat: Callable[[Rider], Node] | None = None,
    tools: Callable[[Vehicle], Child] = lambda vehicle: None,
) -> Child:
    """Everything, hidden or not. `seat` draws each person, and `tools` adds to each card."""
    cards = (vehicle_card(chase, v, tools(v), seat) for v in _in_order(chase))
    return el("div.stage", chase_road(chase)), _fleet(chase, cards)


def player_board(chase: Chase) -> Child:
    """The board with no controls, and without the stats of whatever is hidden."""
    chase = public(chase)
    return el("div.stage", chase_road(chase)), public_fleet(chase)


def public_fleet(chase: Chase) -> Child:
    return _fleet(chase, (vehicle_card(chase, v, public=True) for v in _in_order(chase)))


def _in_order(chase: Chase) -> list[Vehicle]:
    """A change of Lead moves no card, so that the GM's thumb finds each where it was."""
    return sorted(chase.vehicles, key=lambda vehicle: vehicle.side is Side.PURSUER)


def _fleet(chase: Chase, cards: Iterable[Node]) -> Node:
    stakes = [chase.ending.reason] if chase.ending else summary.stakes(chase)
    words = el("p.lattice-stakes", " ".join(stakes))
    return el("div.cast", words, _counters(chase), ride_cards(cards))


def _counters(chase: Chase) -> Node:
    slots = [el("span", f"{name} {used}/{limit} ") for name, used, limit in summary.slots(chase)]
    timers = [el("div", f"{on}: {what}, for {left}") for on, what, left in summary.timers(chase)]
    features = [f.name for f in chase.features if len(f.used_by) < len(Side)]
    lines: dict[str, Child] = {
        "Slots": slots,
        "Timers": timers,
        chase.terrain.label: " · ".join(features) or "No feature in reach",
    }
    return fact_list(lines, "lattice-counters")
