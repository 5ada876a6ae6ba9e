"""The actions on offer, each with its odds or the rule against it."""

from collections.abc import Iterator
from dataclasses import replace

from chaselib.core.action import Offer, Prospect
from chaselib.core.records.checks import one_of_kind
from chaselib.persona.data.injuries import Location
from chaselib.persona.odds import mean_damage
from chaselib.persona.rules import targets
from chaselib.persona.rules.attacks import Attack, Source
from chaselib.persona.rules.checks import Percentile, spins_out
from chaselib.persona.rules.crew import ClearJam, GetIn, GetOut, TakeSeat
from chaselib.persona.rules.endings import Settle
from chaselib.persona.rules.knockdown import GetUp, fallen_mount
from chaselib.persona.rules.mounts import Dismount, MountUp, Soothe
from chaselib.persona.rules.moving import Move, ahead
from chaselib.persona.rules.scene import Action
from chaselib.persona.rules.turns import EndTurn
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import DRIVER_SEAT, Body, Creature, Vehicle


def offer(state: Encounter, action: Action) -> Offer[Action]:
    """Any action as a button: its label, its odds, and the rule against it if there is one."""
    refusal = next(action.refusals(state), None)
    known = Offer(
        action,
        action.label(state),
        refusal,
        rule=action.rule(state),
        actor=action.actor(state),
        target=getattr(action, "target", ""),
    )
    target = action.test(state)
    if target is None:
        return known
    degrees = Percentile.against(target, state.settings).odds()
    prospects = [Prospect("pass", degrees.at_least(1))]
    if action.can_spin(state):
        prospects.append(
            Prospect("spin out", degrees.chance(lambda n: spins_out(n, state.settings)))
        )
    terms, effect = str(target), _worth(state, action)
    return replace(known, terms=terms, pool=terms, prospects=tuple(prospects), effect=effect)


def _worth(state: Encounter, action: Action) -> str:
    strike = action.blows(state)
    if strike is None:
        return ""
    victim, blows = strike
    evasion = targets.evasion_left(state, victim)
    # A hidden skill must not show in the figure, and a volley may use its evasions up.
    unknown = evasion and (state.is_hidden(evasion[0]) or state.is_hidden(victim) or len(blows) > 1)
    dodge = evasion[1].total if evasion and not unknown else None
    mean = sum(mean_damage(aim.total, damage, dodge, state.settings) for aim, damage in blows)
    before = "evasion, TB and AP" if unknown else "TB and AP"
    return f"{float(mean):.1f} damage on average, before {before}"


def offers(
    state: Encounter, target: str | None = None, *, person: str | None = None, part: str = ""
) -> tuple[Offer[Action], ...]:
    """What the one whose turn it is might do. Attacks aim at `target`, or the nearest rival.

    Given a `person`, it is what they might do, with a refusal on each until their turn comes.
    `part` is the key of one of the target's `called_shots`.
    """
    one_of_kind("The chase", Encounter, state)
    who = state.current if person is None else state.creature(person)
    if state.ending:
        answers = [False] if state.over else [True, False]
        return () if person else tuple(offer(state, Settle(confirm)) for confirm in answers)
    actions: list[Action] = []
    if who:
        victim = state.find(target, Body) if target else nearest_rival(state, who)
        actions += _moves(state, who)
        actions += (_called(each, part) for each in attacks(state, who, victim)) if victim else ()
        actions += _comings_and_goings(state, who)
    if who is state.current:
        actions.append(EndTurn())
    return tuple(offer(state, action) for action in actions)


def called_shots(target: Body) -> tuple[tuple[str, str], ...]:
    """A key and the words for each. A hidden vehicle may have weapons, for all that is known."""
    if not isinstance(target, Vehicle):
        return ()
    spots = (at for at in Location if at is not Location.WEAPONS or target.armed or target.hidden)
    weapons = (
        (f"{Location.WEAPONS}/{n}", f"Weapon {n + 1}: {weapon.name}")
        for n, weapon in enumerate(target.weapons)
        if weapon.status != "destroyed"
    )
    return (*((at.value, at.value) for at in spots), *weapons)


def _called(action: Action, part: str) -> Action:
    if not (part and isinstance(action, Attack)):
        return action
    location, _, weapon = part.partition("/")
    return replace(
        action, location=Location(location), called_weapon=int(weapon) if weapon else None
    )


def foes(state: Encounter, who: Creature) -> list[Creature]:
    friends = (who.side, "bystander")
    return [c for c in state.creatures if c.side not in friends and c.alive and not c.rideable]


def nearest_rival(state: Encounter, who: Creature) -> Body | None:
    """What carries the nearest of the other side, or failing that their nearest empty vehicle."""
    friends, people = (who.side, "bystander"), foes(state, who)
    rivals = [state.mover(person) for person in people] or [
        body
        for body in state.on_the_ground()
        if isinstance(body, Body) and body.alive and body.side not in friends
    ]
    # One who has boarded shares the vehicle, and is the target in person.
    own = state.mover(who)
    aboard = [person for person in people if person.aboard == own.id]
    others = [rival for rival in rivals if rival is not own and rival.alive]
    return min((*aboard, *others), key=lambda rival: state.gap(who, rival), default=None)


def _moves(state: Encounter, who: Creature) -> Iterator[Action]:
    mover = state.mover(who)
    if who.prone or fallen_mount(state, who):
        yield GetUp(who.id)
    if isinstance(mover, Creature) and mover.stampede is not None and mover is not who:
        yield Soothe(who.id)
    if not isinstance(mover, Vehicle) or who.seat == DRIVER_SEAT:
        yield ahead(state, who.id, run=False)
        yield ahead(state, who.id, run=True)
    if isinstance(mover, Vehicle) and mover.ran and who.seat == DRIVER_SEAT and not mover.moved:
        yield Move(who.id)


def attacks(state: Encounter, who: Creature, victim: Body) -> Iterator[Action]:
    mover = state.mover(who)
    owners: dict[Source, Body] = {"own": who}
    if mover is not who:
        owners["vehicle" if isinstance(mover, Vehicle) else "mount"] = mover
    for source, owner in owners.items():
        at_hand = [
            (index, weapon)
            for index, weapon in enumerate(owner.weapons)
            if source != "vehicle" or weapon.seat == who.seat
        ]
        for index, weapon in at_hand:
            jammed = source == "vehicle" and weapon.status == "jammed"
            yield ClearJam(who.id, index) if jammed else Attack(who.id, victim.id, source, index)
        if sum(not weapon.magical for _, weapon in at_hand) > 1:
            yield Attack(who.id, victim.id, source, None)


def _comings_and_goings(state: Encounter, who: Creature) -> Iterator[Action]:
    mover = state.mover(who)
    if isinstance(mover, Vehicle):
        manned = {weapon.seat for weapon in mover.weapons}
        seats = {DRIVER_SEAT, *manned, state.free_seat(mover)} - {who.seat}
        yield from (TakeSeat(who.id, seat) for seat in sorted(seats) if seat < mover.crew)
        yield GetOut(who.id)
    elif mover is not who:
        yield from (Dismount(who.id, leap) for leap in (False, True))
    if who.rideable:
        return
    for thing in state.on_the_ground():
        if thing is mover or state.gap(who, thing) > state.settings.reach:
            continue
        if isinstance(thing, Vehicle) and thing.alive:
            yield GetIn(who.id, thing.id)
        elif isinstance(thing, Creature) and thing.rideable:
            yield from (MountUp(who.id, thing.id, leap) for leap in (False, True))
