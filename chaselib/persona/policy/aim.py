"""What an attack is worth: the share that it should take of something that matters."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from operator import itemgetter

from chaselib.persona import odds
from chaselib.persona.actions import Action, Attack
from chaselib.persona.data.injuries import Location
from chaselib.persona.menu import attacks, foes
from chaselib.persona.rules import targets
from chaselib.persona.rules.harm import damage_through
from chaselib.persona.settings import Settings
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Body, Creature, Vehicle
from chaselib.persona.state.wounds import wounds_for

_SPIN = 0.1
"""What sending a vehicle Out of Control is worth, as a share of wrecking it."""
_OUTRUN = 0.4
"""The stake of a pursuer that the quarry can leave behind."""
_ON_FOOT = 0.2
_CALLS = (None, Location.COCKPIT, Location.MOTIVES)
_FINDS_MOTIVES = float(odds.location_odds()[Location.MOTIVES])


def best_attacks(state: Encounter, who: Creature, nearest: Body) -> Iterator[Action]:
    """At anything within reach, the best first. Clearing a jam comes before any of them."""
    ride, rated = state.mover(who), []
    reach = max((each.range for each in (*who.weapons, *ride.weapons)), default=-1)
    calls = isinstance(ride, Vehicle) and ride.temperament == "sharpshooter"
    for victim, stake in _stakes(state, who) or [(nearest, 1)]:
        for action in attacks(state, who, victim) if state.gap(who, victim) <= reach else ():
            if not isinstance(action, Attack):
                yield action
                continue
            shares = _shares(state, action)
            at = Location.MOTIVES if calls and Location.MOTIVES in shares else None
            at = at or max(shares, key=shares.__getitem__)
            rated.append(((action.is_free(state), stake * shares[at]), action, at))
    for _, action, at in sorted(rated, key=itemgetter(0), reverse=True):
        yield replace(action, location=at) if at else action


def best_share(state: Encounter, who: Creature, victim: Body) -> float:
    """How much of the victim one Action should take, once it is within range."""
    shots = (each for each in attacks(state, who, victim) if isinstance(each, Attack))
    return max((max(_shares(state, each).values()) for each in shots), default=0)


def blow_share(state: Encounter, victim: Body, aim: int, damage: int) -> float:
    """The same for a single blow, wherever it lands."""
    through = _through(victim, damage, state.settings)
    return _blow(aim, through, _evasion(state, victim), victim.wounds.count, 0, state.settings)[0]


def _stakes(state: Encounter, who: Creature) -> list[tuple[Body, float]]:
    """Each target, and how much its loss matters. A ride is lost with the last of its crew."""
    own, crews = state.mover(who), dict[str, list[Creature]]()
    for each in foes(state, who):
        crews.setdefault(each.aboard or each.id, []).append(each)
    found: list[tuple[Body, float]] = []
    for crew in crews.values():
        ride = state.mover(crew[0])
        stake = 1 if crew[0].aboard and ride.mobile else _ON_FOOT
        if who.side == "quarry" and ride.speed < own.speed:
            stake *= _OUTRUN
        if ride is not own and ride is not crew[0] and ride.alive:
            found.append((ride, stake))
        if ride is own or not isinstance(ride, Vehicle) or ride.exposed:
            found += ((each, stake / len(crew)) for each in crew)
    return found


def _shares(state: Encounter, attack: Attack) -> dict[Location | None, float]:
    """For a plain shot, and for each place worth calling."""
    (victim, blows), settings = attack.blows(state), state.settings
    facts = _evasion(state, victim), victim.wounds.count, victim.wounds.light, settings
    shares = dict.fromkeys(_CALLS if isinstance(victim, Vehicle) else _CALLS[:1], 0.0)
    for target, damage in blows:
        aim, through = target.total, _through(victim, damage, settings)
        plain, heavy = _blow(aim, through, *facts)
        shares[None] += plain
        if isinstance(victim, Vehicle):
            aim -= settings.called_shot * settings.advantage
            shares[None] += _SPIN * heavy * _FINDS_MOTIVES
            shares[Location.COCKPIT] += _blow(aim, through + settings.weak_spot, *facts)[0]
            plain, heavy = _blow(aim, through, *facts)
            shares[Location.MOTIVES] += plain + _SPIN * heavy
    return shares


def _through(victim: Body, damage: int, settings: Settings) -> int:
    """Before Degrees, and so perhaps below 0."""
    return damage_through(victim, damage, settings).unclamped


def _evasion(state: Encounter, victim: Body) -> int | None:
    evasion = targets.evasion_left(state, victim)
    return evasion[1].total if evasion else None


@lru_cache(maxsize=4096)
def _blow(
    aim: int, through: int, evasion: int | None, left: int, light: int, settings: Settings
) -> tuple[float, float]:
    """The mean share of the wounds left that it takes, and its chance of more than Light ones."""
    taken = [
        (min(left, wounds_for(max(0, through + degrees), settings)), chance)
        for degrees, chance in _landing(aim, evasion, settings)
    ]
    mean = sum(wounds * chance for wounds, chance in taken)
    return mean / max(1, left), sum(chance for wounds, chance in taken if wounds > light)


@lru_cache(maxsize=1024)
def _landing(aim: int, evasion: int | None, settings: Settings) -> list[tuple[int, float]]:
    landed = odds.landed_degrees(aim, evasion, settings)
    return [(degrees, float(chance)) for degrees, chance in landed.items() if degrees]
