"""A simple way to play both sides, so that whole chases can be run and compared."""

from collections.abc import Iterator

from chaselib.persona.actions import (
    Action,
    Attack,
    EndTurn,
    GetIn,
    GetOut,
    GetUp,
    MountUp,
    Move,
    Settle,
    Soothe,
    TakeSeat,
)
from chaselib.persona.menu import attacks, nearest_rival
from chaselib.persona.rules import ground
from chaselib.persona.rules.crashes import stops
from chaselib.persona.rules.knockdown import fallen_mount
from chaselib.persona.rules.moving import allowance, towards
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import angle_between
from chaselib.persona.state.profiles import DRIVER_SEAT, Body, Creature, Thing, Vehicle

DRIVING = (
    "The quarry Runs straight ahead, swerving round obstacles and away from pursuers. A pursuer "
    "Runs at the nearest quarry, and rams it if it is in reach and no bigger. Empty Driver's and "
    "Gunner's seats are filled, riders soothe a stampede, and those on foot make for a free ride."
)
POLICY = (
    f"{DRIVING} Anyone with an Action left clears a jam, or makes their heaviest attack on the "
    "nearest rival."
)
_END_TURN = EndTurn()
_FARTHEST_RIDE = 4
"""A free ride is worth this many Runs on foot."""
_SWERVES = (0, 20, -20, 45, -45, 90, -90, 135, -135, 180)


def next_action(state: Encounter, *, shooting: bool = True) -> Action:
    """What `POLICY` does now. Without `shooting`, it does only what `DRIVING` says."""
    if state.ending:
        return Settle(confirm=True)
    who = state.current
    if (
        who is None
        or who.side == "bystander"
        or (who.moved and who.acted and not state.mount_of(who))
    ):
        return _END_TURN
    wishes = _wishes(state, who, shooting)
    return next((wish for wish in wishes if not any(wish.refusals(state))), _END_TURN)


def _wishes(state: Encounter, who: Creature, shooting: bool) -> Iterator[Action]:
    """What they would like to do, the best first."""
    mover, rival = state.mover(who), nearest_rival(state, who)
    if who.prone or fallen_mount(state, who):
        yield GetUp(who.id)
    if isinstance(mover, Vehicle):
        yield from _crewing(state, who, mover)
    elif mover is not who:
        if isinstance(mover, Creature) and mover.stampede is not None:
            yield Soothe(who.id)
    elif not who.rideable:
        yield from _finding_a_ride(state, who)
    steers = mover is not who or not who.rideable  # A loose mount waits for its rider.
    if steers and not (who.moved or mover.moved) and state.operator(mover) in (who, None):
        yield from _moves(state, who, mover, rival)
    if shooting and rival:
        yield from _fighting(state, who, rival)


def _crewing(state: Encounter, who: Creature, vehicle: Vehicle) -> Iterator[Action]:
    driver = state.operator(vehicle)
    if driver is who and vehicle.mobile:
        return
    guns = {weapon.seat for weapon in vehicle.weapons if weapon.status != "destroyed"}
    if vehicle.mobile and driver is None:
        yield TakeSeat(who.id, DRIVER_SEAT)
    elif who.seat not in guns:
        unmanned = guns - {member.seat for member in state.crew(vehicle)}
        yield from (TakeSeat(who.id, seat) for seat in sorted(unmanned))
        if not vehicle.mobile and not vehicle.last_move:
            yield GetOut(who.id)


def _finding_a_ride(state: Encounter, who: Creature) -> Iterator[Action]:
    mounts = (c for c in state.creatures if c.rideable and c.stampede is None)
    free: list[Body] = [
        ride
        for ride in (*state.vehicles, *mounts)
        if ride.side == who.side and ride.mobile and not state.operator(ride)
    ]
    ride = min(free, key=lambda ride: state.gap(who, ride), default=None)
    if ride is None:
        return
    if isinstance(ride, Vehicle):
        yield GetIn(who.id, ride.id)
    else:
        yield from (MountUp(who.id, ride.id, leap) for leap in (False, True))
    if (
        state.settings.reach
        < state.gap(who, ride)
        <= allowance(who, state.settings, run=True) * _FARTHEST_RIDE
    ):
        yield towards(state, who.id, ride.at, run=True)


def _moves(state: Encounter, who: Creature, mover: Body, rival: Body | None) -> Iterator[Move]:
    heading, metres = mover.facing, float(allowance(mover, state.settings, run=True))
    threat = None
    if rival and state.mover(rival) is not mover:
        bearing = mover.at.heading(rival.at)
        if who.side == "quarry":
            threat = bearing
        else:
            gap = state.gap(mover, rival)
            if isinstance(mover, Vehicle) and rival.size <= mover.size and gap <= metres:
                ram = towards(state, who.id, rival.at, run=True, ram=True)
                if all(thing is rival for thing in _in_the_way(state, mover, ram, harmed=True)):
                    yield ram
            heading, metres = bearing, min(metres, gap - 1)
    elif who.side != "quarry":
        return
    # Stopping short after a Run takes a test, so it is better to go round.
    least = mover.speed if isinstance(mover, Vehicle) and mover.ran else 0
    for swerve in _SWERVES if max(metres, least) > 0 else ():
        if threat is not None and angle_between(heading + swerve, threat) < 90:
            continue
        goal = mover.at.step(heading + swerve, max(metres, least))
        move = towards(
            state, who.id, goal, run=metres > allowance(mover, state.settings, run=False)
        )
        if not _in_the_way(state, mover, move):
            yield move


def _in_the_way(state: Encounter, mover: Body, move: Move, *, harmed: bool = False) -> list[Thing]:
    """What would stop the move. With `harmed`, also whoever a ram along it would hit."""
    met = [thing for _, thing in ground.in_the_way(state, mover, move.route(state))]
    return [t for t in met if stops(mover, t) or (harmed and isinstance(t, Body))]


def _fighting(state: Encounter, who: Creature, rival: Body) -> Iterator[Action]:
    if who.acted and not state.mount_of(who):
        return

    def weight(action: Action) -> tuple[bool, int]:
        if not isinstance(action, Attack):
            return True, 0  # Clearing a jam.
        return action.is_free(state), sum(weapon.damage for _, weapon in action.chosen(state))

    yield from sorted(attacks(state, who, rival), key=weight, reverse=True)
