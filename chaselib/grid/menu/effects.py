"""What an action is worth, in a phrase. Averages are exact, and count the failures."""

from fractions import Fraction

from chaselib.core.odds import dice_total
from chaselib.core.records.checks import altered
from chaselib.grid.data import Task, momentum
from chaselib.grid.odds import ram_damage
from chaselib.grid.rules.boarding import LatchOn, Sabotage, pace
from chaselib.grid.rules.crew import Attack, Mode, Support, damage_dice, enemies
from chaselib.grid.rules.driving import ChangeSpeed
from chaselib.grid.rules.routes import Course, Route
from chaselib.grid.rules.scene import Action
from chaselib.grid.rules.seats import BailOut, Brace, ride_of
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Vehicle


def effect(state: Encounter, action: Action, chance: Fraction | None) -> str:
    """`chance` is that of the action's test, if it has one."""
    settings = state.settings

    def average(dice: int, share: Fraction) -> str:
        return f"{float(share * dice * (settings.damage_die + 1) / 2):.1f}"

    match action, chance:
        case Attack() as shot, Fraction() as hit:
            dice = damage_dice(state, state.person(shot.person))
            called = shot.mode is Mode.CALLED and isinstance(state.piece(shot.target), Vehicle)
            return f"{average(dice, hit)} {'Condition ' if called else ''}damage on average"
        case Sabotage(), Fraction() as done:
            return f"{average(settings.sabotage_dice, done)} Condition damage on average"
        case (BailOut() | LatchOn()) as jump, Fraction() as safe:
            person = state.person(jump.person)
            vehicle = state.vehicle(jump.vehicle if isinstance(jump, LatchOn) else person.aboard)
            dice = settings.fall_dice.at(pace(state, person, vehicle))
            return f"Costs {average(dice, 1 - safe)} health on average"
        case Support() as support, _:
            return (
                _mending(state, support, chance) if chance is not None else _assist(state, support)
            )
        case ChangeSpeed(vehicle=key, change=change), _:
            vehicle = state.vehicle(key)
            speed = vehicle.speed.shifted(change)
            points, tier = vehicle.points.at(speed), momentum(vehicle.size, speed)
            return f"{points} points to spend, at {tier} Momentum" if points else ""
        case Brace(), _:
            return "Spares you Hold On checks until you next act"
    return ""


def route_effect(course: Course, route: Route) -> str:
    """What the first ram on a path does to each side."""
    other = next((piece for piece in route.met if isinstance(piece, Vehicle)), None)
    if other is None or not course.points:
        return ""
    dealt, taken = map(float, ram_damage(course.state, course.vehicle, other))
    return f"The ram deals {dealt:.1f} Hull damage on average, and takes {taken:.1f}"


def _mending(state: Encounter, action: Support, chance: Fraction) -> str:
    if action.task is Task.REPAIR:
        vehicle = ride_of(state, state.person(action.person))
        track, missing = "Condition", vehicle.max_condition - vehicle.condition
    else:
        ally = state.person(action.ally)
        track, missing = "health", ally.max_health - ally.health
    rolls = dice_total(state.settings.aid_dice, state.settings.damage_die)
    gain = rolls.map(lambda amount: max(0, min(amount, missing))).mean()
    return f"{float(chance * gain):.1f} {track} regained on average"


def _assist(state: Encounter, action: Support) -> str:
    if action.task is not Task.ASSIST:
        return ""
    gunner = state.person(action.ally)
    helped = tuple(altered(p, assisted=True) if p is gunner else p for p in state.people)
    for target in enemies(state, gunner)[:1]:
        shot = Attack(gunner.id, target.id)
        if (now := shot.test(state)) and (then := shot.test(altered(state, people=helped))):
            change = f"from {float(now.chance):.0%} to {float(then.chance):.0%}"
            if then.chance > now.chance:
                return f"Raises the chance to hit {target.name} {change}"
    return ""
