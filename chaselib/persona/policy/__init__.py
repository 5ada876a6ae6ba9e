"""Our tactics for both sides, so that whole chases can be run and compared."""

from collections.abc import Iterator
from functools import partial

from chaselib.persona.actions import Action, EndTurn, GetUp, Move, Settle, Soothe
from chaselib.persona.menu import nearest_rival
from chaselib.persona.policy import aim, crew
from chaselib.persona.rules import ground, targets
from chaselib.persona.rules.crashes import collision_damage, ram_damage, stops
from chaselib.persona.rules.knockdown import fallen_mount
from chaselib.persona.rules.moving import ahead, allowance, towards
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import angle_between
from chaselib.persona.state.profiles import Body, Creature, Thing, Vehicle

DRIVING = (
    "The quarry Runs straight ahead, swerving round obstacles and away from pursuers. A pursuer "
    "Runs at the nearest quarry, and rams it if that would do more harm than a shot, less the "
    "recoil. Empty Driver's and Gunner's seats are filled, riders soothe a stampede, and those "
    "on foot make for a free ride."
)
POLICY = (
    f"{DRIVING} Anyone with an Action clears a jam, or makes the attack that should take the "
    "largest share of a ride or of its crew, with a called shot if that does more. The quarry "
    "attacks before it opens the gap. The wheel goes to whoever evades best and moves at the best "
    "point in the round. A pursuer boards when the fight inside is the better chance. A quarry "
    "that cannot outrun its rivals, and can outfight them, stays close. A pursuer keeps out of "
    "the reach of a stronger mount."
)
_END_TURN = EndTurn()
_RECOIL_EASED = 6
"""The Degrees that add to a hit come off a recoil instead."""
_SPIN_RISK = 1.5
_ALONGSIDE = 15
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
    mover, rival = state.mover(who), _rival(state, who)
    if who.prone or fallen_mount(state, who):
        yield GetUp(who.id)
    hunts = shooting and _may_board(who)
    if hunts and isinstance(rival, Vehicle) and state.gap(who, rival) <= state.settings.reach:
        yield from crew.boarding(state, who, rival)
    if isinstance(mover, Vehicle):
        yield from crew.crewing(state, who, mover, rival if shooting else None)
    elif mover is not who:
        if isinstance(mover, Creature) and mover.stampede is not None:
            yield Soothe(who.id)
    elif not who.rideable:
        yield from crew.finding_a_ride(state, who)
    steers = mover is not who or not who.rideable  # A loose mount waits for its rider.
    if steers and not (who.moved or mover.moved) and state.operator(mover) in (who, None):
        flees = who.side == "quarry" and not (shooting and rival and _at_bay(mover, rival))
        if shooting and rival and flees:
            yield from _fighting(state, who, rival)
        yield from _moves(state, who, mover, rival, flees=flees, shooting=shooting)
    if shooting and rival:
        yield from _fighting(state, who, rival)


def _rival(state: Encounter, who: Creature) -> Body | None:
    """The nearest, but a side is stopped by losing its rides, so someone on foot can wait."""
    nearest = nearest_rival(state, who)
    if not isinstance(nearest, Creature) or nearest.rideable or nearest.aboard:
        return nearest
    foes = (
        state.mover(c) for c in state.creatures if c.side == nearest.side and c.aboard and c.alive
    )
    return min((f for f in foes if f.mobile), key=partial(state.gap, who), default=nearest)


def _bite(body: Body) -> int:
    melee = (w.damage for w in body.weapons if w.kind == "melee")
    return sum(melee) if isinstance(body, Creature) and body.rideable else 0


def _at_bay(mover: Body, rival: Body) -> bool:
    return mover.speed <= rival.speed and _bite(mover) > _bite(rival)


def _moves(
    state: Encounter, who: Creature, mover: Body, rival: Body | None, *, flees: bool, shooting: bool
) -> Iterator[Move]:
    heading, metres = mover.facing, float(allowance(mover, state.settings, run=True))
    threat = None
    if rival and state.mover(rival) is not mover:
        bearing = mover.at.heading(rival.at)
        if flees:
            threat = bearing
            if shooting and isinstance(mover, Vehicle) and crew.stands(state, mover):
                metres = allowance(mover, state.settings, run=False)
        else:
            gap = state.gap(mover, rival)
            if (
                isinstance(mover, Vehicle)
                and gap <= metres
                and _rams(state, who, mover, rival, shooting=shooting)
            ):
                ram = towards(state, who.id, rival.at, run=True, ram=True)
                if all(thing is rival for thing in _in_the_way(state, mover, ram, harmed=True)):
                    yield ram
            if isinstance(mover, Vehicle) and mover.temperament in ("none", "sharpshooter"):
                # Turning can cost ground, and a pursuer that gets past makes the quarry swerve.
                straight = ahead(state, who.id, run=True)
                turned = towards(state, who.id, rival.at, run=True)
                short, near = (each.path[-1].distance(rival.at) for each in (straight, turned))
                is_open = short <= max(near, _ALONGSIDE) and not _in_the_way(state, mover, straight)
                if is_open and not (shooting and gap <= metres and _boards(state, who, rival)):
                    yield straight
            outmatched = shooting and _bite(rival) > _bite(mover)
            keep = max([1, *(w.range for w in who.weapons if outmatched)])
            away = 180 if gap < keep and outmatched else 0
            heading, metres = bearing + away, min(metres, keep - gap if away else gap - keep)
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


def _may_board(who: Creature) -> bool:
    return who.side == "pursuer" and not (who.rideable or who.acted)


def _boards(state: Encounter, who: Creature, rival: Body) -> bool:
    """Whether to pull up alongside, so as to jump."""
    return _may_board(who) and isinstance(rival, Vehicle) and crew.would_board(state, who, rival)


def _in_the_way(state: Encounter, mover: Body, move: Move, *, harmed: bool = False) -> list[Thing]:
    """What would stop the move. With `harmed`, also whoever a ram along it would hit."""
    met = [thing for _, thing in ground.in_the_way(state, mover, move.route(state))]
    return [t for t in met if stops(mover, t) or (harmed and isinstance(t, Body))]


def _fighting(state: Encounter, who: Creature, rival: Body) -> Iterator[Action]:
    if not who.acted or state.mount_of(who):
        yield from aim.best_attacks(state, who, rival)


def _rams(state: Encounter, who: Creature, car: Vehicle, rival: Body, *, shooting: bool) -> bool:
    if car.temperament != "none":
        return car.temperament == "rammer"
    if rival.size > car.size:
        return False
    settings = state.settings
    skill = targets.operate(who, car, settings).total
    worth = aim.blow_share(state, rival, skill, ram_damage(car, settings).total)
    if stops(car, rival):
        worth -= aim.blow_share(
            state, car, skill, collision_damage(rival, settings).total - _RECOIL_EASED
        )
    # Whatever a ram does, a badly failed test sends the rammer spinning.
    return worth > (aim.best_share(state, who, rival) * _SPIN_RISK if shooting else 0)
