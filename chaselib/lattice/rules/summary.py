"""What a table shows at a glance: timers, slots, and what would end the chase now."""

from typing import NamedTuple

from chaselib.core.text.words import counted
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.rules.driving import refuse_maneuver
from chaselib.lattice.rules.economy import allowance, slot_limit, slots_used
from chaselib.lattice.rules.monitoring import suppressed
from chaselib.lattice.state.chase import Chase, Phase
from chaselib.lattice.state.effects import Effect


class RunningTimer(NamedTuple):
    on: str
    what: str
    left: str


class Slots(NamedTuple):
    name: str
    used: int
    limit: int


def timers(chase: Chase) -> tuple[RunningTimer, ...]:
    return tuple(RunningTimer(_holder(chase, e), str(e), _left(chase, e)) for e in chase.effects)


def _holder(chase: Chase, effect: Effect) -> str:
    if effect.vehicle:
        return chase.vehicle(effect.vehicle).name
    return effect.side.label if effect.side else "Everyone"


def _left(chase: Chase, effect: Effect) -> str:
    if effect.turns is None:
        return "the scene"
    if effect.turns == 0:
        return "this Turn"
    if chase.phase is Phase.MOVE:
        return f"this Turn and {effect.turns} more"
    return "next Turn" if effect.turns == 1 else f"the next {effect.turns} Turns"


def slots(chase: Chase) -> tuple[Slots, ...]:
    """The action slots of each Lead, and those that each side's Supports share."""
    found = (
        Slots(allowance(chase, v), slots_used(chase, v), slot_limit(chase, v))
        for side in Side
        for v in sorted(chase.running(side), key=chase.is_lead, reverse=True)
    )
    return tuple(dict.fromkeys(found))


def stakes(chase: Chase) -> tuple[str, ...]:
    """What would end the chase from here, nearest first. It gives away no hidden stat."""
    if chase.ending:
        return ()
    found = [_escape(chase)]
    quarry, pursuer = chase.running(Side.QUARRY), chase.lead(Side.PURSUER)
    if len(quarry) == 1 and pursuer and chase.position is Position.CONTACT:
        if quarry[0].driver is None:
            found.insert(0, "The quarry is caught this Turn, unless someone takes the wheel.")
        else:
            found.insert(0, f"{quarry[0].name} is caught if it loses its driver.")
        if not refuse_maneuver(pursuer, Maneuver.FORCED_STOP, None):
            margin = chase.settings.forced_stop_margin
            found.insert(0, f"A Forced Stop that wins by {margin} catches the quarry.")
    last = [running[0].name for side in Side if len(running := chase.running(side)) == 1]
    if last:
        found.append(f"It is over if {' or '.join(last)} is Disabled.")
    if limit := chase.settings.turn_limit:
        place = chase.settings.destination.strip()
        what = f"The quarry reaches {place}" if place else "Time runs out"
        found.append(f"{what} at the end of Turn {limit}.")
    return tuple(found)


def _escape(chase: Chase) -> str:
    settings, to_go = chase.settings, Position.SEPARATED.gap - chase.position.gap
    if settings.escape == "on-arrival" and to_go:
        how = "on arrival"
    elif suppressed(chase) and not to_go and chase.phase is Phase.MOVE:
        how = "in this Move Phase, whatever the roll"
    elif suppressed(chase):
        how = {
            "on-arrival": "on arrival" if to_go else "at the end of the Turn",
            "end-of-turn": "at the end of the Turn",
            "next-move-phase": "as the next Move Phase opens",
        }[settings.automatic_escape] + ", with no further roll"
    else:
        how = "by winning a Move Phase"
    if to_go:
        return f"Separated is {counted(to_go, 'step')} away. There the quarry escapes {how}."
    return f"The quarry is at Separated, and escapes {how}."
