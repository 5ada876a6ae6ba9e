"""What a collision between a pursuer and the quarry does to the forecast."""

from math import inf, prod

from chaselib.grid import odds
from chaselib.grid.data import Speed
from chaselib.grid.policy.outlook import Outlook
from chaselib.grid.policy.worth import Blow, blow, life_of, log_odds, seizure, stops
from chaselib.grid.rules.collisions import impact_dice, softened
from chaselib.grid.settings import Settings
from chaselib.grid.state.pieces import Vehicle

_PUT_OFF = 0.25
"""However weak the quarry, a ram that is put off may never come."""


def risk_of_seizure(look: Outlook, car: Vehicle, speed: Speed) -> float:
    """The chance that the last pursuer is boarded and taken, if it ends its move by the quarry."""
    risks = (seizure(look.state, each, car, speed, look.weights) for each in look.defenders)
    return 1 - prod(1 - risk for risk in risks) if len(look.working) == 1 else 0


def gain_by_collision(look: Outlook, car: Vehicle, speed: Speed, kept: float = 1) -> float:
    """To the pursuers, in log odds. `kept` is the part of `car`'s ramming left if it waits."""
    state, quarry = look.state, look.quarry
    own, full = look.rams.get(car.id, 0), life_of(car.hull, car.condition)
    lasts = look.lasts(quarry.speed)
    ours, theirs = lasts.pop(car.id), sum(lasts.values())

    def other_damage(own_life: float) -> float:
        """It ends when the last pursuer is wrecked."""
        rounds = theirs + (own_life and ours * own_life / full)
        return (look.damage - own) * min(1, rounds / max(1, look.rounds))

    def chance(own_life: float, rams: float, life: float) -> float:
        rest = other_damage(own_life)
        with_rams, without = (stops(rest + each, life, look.leaps.values()) for each in (rams, 0))
        return (1 - _PUT_OFF) * with_rams + _PUT_OFF * without

    gap, crew = state.settings.escape_gap or inf, {person.id for person in state.crew(car)}
    has_help = any(v is not car and look.apart(v) + look.pace < gap for v in look.working)
    other_leaps = [each for key, each in look.leaps.items() if key not in crew]
    safe, again = 1 - risk_of_seizure(look, car, speed), 1 if speed is Speed.HIGH else kept
    after = 0.0
    results = map(float, odds.ram(state, car, quarry))
    for weight, loser in zip(results, (quarry, None, car), strict=True):
        stopped, life = _struck(quarry, car, speed, quarry is loser, state.settings)
        wrecked, own_life = _struck(car, quarry, speed, car is loser, state.settings)
        # To wreck the last pursuer along with the quarry is a draw.
        after += weight * stopped * (1 - (len(look.working) == 1) * wrecked / 2)
        if stopped < 1:
            going_on = safe * chance(own_life, again * look.ramming(car, own_life), life)
            without_it = has_help * stops(other_damage(0), life, other_leaps)
            after += weight * (1 - stopped) * (wrecked * without_it + (1 - wrecked) * going_on)
    return log_odds(after) - log_odds(chance(full, own * kept, look.life))


def _struck(vehicle: Vehicle, by: Vehicle, speed: Speed, loses: bool, settings: Settings) -> Blow:
    dice, sides = impact_dice(by.size, speed, settings), settings.damage_die
    hull = blow(dice if loses else softened(dice), sides, vehicle.hull)
    wear = blow(loses * settings.condition_dice.at(speed), sides, vehicle.condition)
    return Blow(1 - (1 - hull.out) * (1 - wear.out), life_of(hull.left, wear.left))
