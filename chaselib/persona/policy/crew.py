"""Who should be where: at the wheel, at a gun, on a free ride or aboard the quarry."""

from collections.abc import Iterator
from math import inf

from chaselib.core.records.checks import altered
from chaselib.persona.actions import Action, GetIn, GetOut, MountUp, TakeSeat
from chaselib.persona.menu import foes
from chaselib.persona.policy.aim import best_share
from chaselib.persona.rules.moving import allowance, towards
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import DRIVER_SEAT, Body, Creature, Vehicle

_FARTHEST_RIDE = 4
"""A free ride is worth this many Runs on foot."""
_A_GUN = 20
"""The Operate that is worth giving up, for each more of the crew who gets a shot."""
_LATE = 50
"""The same for moving after the rival, since an escape is judged as the round ends."""
_SETTLED = 5
"""The Operate that the present Driver is credited with."""
_WORTH_A_JUMP = 0.05
_WORTH_A_STAND = 0.4
"""The least chance in a gunfight that is better than running on."""
_EDGE = 1.5
"""A fight takes few hits, so twice the firepower is far from a sure win."""


def crewing(
    state: Encounter, who: Creature, vehicle: Vehicle, rival: Body | None
) -> Iterator[Action]:
    driver = state.operator(vehicle)
    guns = {weapon.seat for weapon in vehicle.weapons if weapon.status != "destroyed"}
    if vehicle.mobile and driver is None:
        yield TakeSeat(who.id, DRIVER_SEAT)
    best = _best_driver(state, driver, guns, rival) if driver and vehicle.mobile else driver
    if best and best is not driver:
        # Whoever gives up the wheel before it has moved must be sure that the other will move it.
        if who is best:
            yield TakeSeat(who.id, DRIVER_SEAT)
        elif who is driver and (vehicle.moved or not best.done):
            yield TakeSeat(who.id, best.seat)
    if who.seat not in guns and not (driver is who and vehicle.mobile):
        unmanned = guns - {member.seat for member in state.crew(vehicle)}
        yield from (TakeSeat(who.id, seat) for seat in sorted(unmanned))
        has_prey = any(each.aboard == vehicle.id for each in foes(state, who))
        if not (vehicle.mobile or vehicle.last_move or has_prey):
            yield GetOut(who.id)


def _best_driver(
    state: Encounter, driver: Creature, guns: set[int], rival: Body | None
) -> Creature:
    """The one who evades best, and moves at the best point in the round."""
    crew = [each for each in state.crew(state.mover(driver)) if each.side == driver.side]
    free = [c for c in crew if c is driver or (c.seat not in guns and c.player == driver.player)]
    if not (rival and free[1:]):
        return driver
    return max(
        free, key=lambda c: c.skills.operate + _timing(state, c, rival) + _SETTLED * (c is driver)
    )


def _timing(state: Encounter, one: Creature, rival: Body) -> int:
    """What it is worth, in Operate, for the vehicle to move on this person's turn."""
    order, others = [each.id for each in state.turn_order()], foes(state, one)
    flees, mine, theirs = one.side == "quarry", order.index(one.id), state.operator(rival)
    is_duel = all(each.aboard in (None, rival.id) for each in others)
    if not (theirs and is_duel) or (flees and isinstance(rival, Vehicle) and rival.armed):
        return -_A_GUN // 2 * sum(order.index(each.id) < mine for each in others) * flees
    quarry, pursuer = (state.mover(one), rival) if flees else (rival, state.mover(one))
    run, closing = (allowance(each, state.settings, run=True) for each in (quarry, pursuer))
    apart, start = run + state.settings.reach + max(0, run - closing), order.index(theirs.id)
    shots, at = 0, (mine - start) % len(order)
    for turn, key in enumerate(order[start + 1 :] + order[:start], 1):
        # A weapon that falls short of a Run reaches only from the pursuer's move to the quarry's.
        each, is_close = state.creature(key), turn <= at if flees else turn >= at
        if is_close and 0 < max((weapon.range for weapon in each.weapons), default=0) < apart:
            shots += 1 if each.side == one.side else -1
    return _A_GUN * shots + _LATE * (mine > start and quarry.speed >= pursuer.speed)


def finding_a_ride(state: Encounter, who: Creature) -> Iterator[Action]:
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
    farthest = allowance(who, state.settings, run=True) * _FARTHEST_RIDE
    if state.settings.reach < state.gap(who, ride) <= farthest:
        yield towards(state, who.id, ride.at, run=True)


def boarding(state: Encounter, who: Creature, prey: Vehicle) -> Iterator[Action]:
    jump = GetIn(who.id, prey.id)
    if not any(jump.refusals(state)) and would_board(state, who, prey):
        yield jump


def would_board(state: Encounter, who: Creature, prey: Vehicle) -> bool:
    """The quarry cannot get away from a pursuer who is aboard, but it can shoot back."""
    ride = state.mover(who)
    temperament = ride.temperament if isinstance(ride, Vehicle) else "none"
    if temperament == "cautious":
        return False
    team = [c for c in state.creatures if c.side == who.side and c.alive and not c.rideable]
    rest = _stopping(state, [each for each in team if each is not who], prey)
    test = GetIn(who.id, prey.id).test(state)
    # Whoever falls beside a vehicle that is standing still can just climb in.
    lands = min(1, max(0, test.total / 100)) if test and prey.last_move else 1
    gain = rest + (1 - rest) * lands * _fight(state, who, prey) - _stopping(state, team, prey)
    return gain > _WORTH_A_JUMP or temperament == "boarder"


def stands(state: Encounter, vehicle: Vehicle) -> bool:
    """Whether a quarry that cannot outrun its pursuers should keep its passengers in range."""
    crew = [each for each in state.crew(vehicle) if each.side == "quarry"]
    hunters = [each for each in foes(state, crew[0]) if each.aboard] if crew[1:] else []
    rides = {each.aboard: state.mover(each) for each in hunters}.values()
    faster = {each.id for each in rides if each.speed > vehicle.speed and each.mobile}
    if not faster:
        return False
    fire = [(each.aboard in faster, best_share(state, each, vehicle)) for each in hunters]
    theirs = sum(share for _, share in fire)
    if 2 * sum(share for keeps_up, share in fire if keeps_up) < theirs:
        return False  # Most of their guns can be left behind.
    shares = [sum(best_share(state, each, ride) for each in crew) for ride in rides]
    return _first(_one_by_one(shares), theirs) > _WORTH_A_STAND


def _one_by_one(shares: list[float]) -> float:
    """How much of several jobs is done in a round, given that for each alone."""
    return 1 / max(1, sum(1 / each if each else inf for each in shares))


def _first(ours: float, theirs: float) -> float:
    """Roughly the chance of finishing first, from how much of the job each does in a round."""
    return ours**_EDGE / (ours**_EDGE + theirs**_EDGE) if ours else 0


def _fight(state: Encounter, who: Creature, prey: Vehicle) -> float:
    who = altered(who, aboard=prey.id, seat=state.free_seat(prey))
    state = state.with_changed(who)
    crew = [each for each in state.crew(prey) if each.side != who.side]
    ours = _one_by_one([best_share(state, who, each) for each in crew])
    return _first(ours, sum(best_share(state, each, who) for each in crew))


def _stopping(state: Encounter, team: list[Creature], prey: Vehicle) -> float:
    """The chance that these people stop it from outside, before it escapes or stops them."""
    riding = [each for each in team if each.aboard and state.mover(each).mobile]
    if not riding:
        return 0
    rides = {each.aboard: state.mover(each) for each in riding}.values()
    fastest = max(rides, key=lambda ride: ride.speed)
    run, theirs = (allowance(each, state.settings, run=True) for each in (fastest, prey))
    # An escape is judged as the round ends, so a Run still to come counts toward it.
    room = state.settings.escape_gap - state.gap(fastest, prey) - theirs * (not prey.moved)
    escape = max(0, theirs - run) / max(1, room + theirs - run) if room > 0 else 1
    fire = sum(best_share(state, each, fastest) for each in state.crew(prey)) / len(rides)
    return _first(sum(best_share(state, each, prey) for each in riding), escape + fire)
