"""How a chase looks to one person: the figures that the network reads, each of them near 0 to 1.

The learned weights depend on their order. After any change here, run `benchmarks/self_play.py`.
"""

from math import inf

from chaselib.core.records.checks import altered
from chaselib.grid.data import Mass
from chaselib.grid.policy import worth
from chaselib.grid.policy.paths import approach
from chaselib.grid.policy.sides import Crew, eased
from chaselib.grid.policy.ways import way_out
from chaselib.grid.rules.crew import blocker
from chaselib.grid.rules.routes import Course
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import distance
from chaselib.grid.state.ground import to_exit
from chaselib.grid.state.pieces import Obstacle, Person, Seat, Side, Vehicle

_EXITS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0), "none": (0, 0)}
_SEATS = Seat.DRIVER, Seat.GUNNER, Seat.PASSENGER
_LOOK_AHEAD, _MOST_ROUNDS, _MOST_MOVES = 12, 6, 8


def outlook(state: Encounter, person: Person) -> list[float]:
    """It is about their vehicle and the nearest enemy's. It is empty if a side has none."""
    here, enemy = state.whereabouts(person), person.side.enemy
    own = [v for v in state.vehicles if v.side is person.side and v.working]
    foes = [v for v in state.vehicles if v.side is enemy and v.working]
    if not (own and foes):
        return []
    theirs = min(foes, key=lambda each: distance(here, each.tiles)) if foes[1:] else foes[0]
    ours = min(own, key=lambda each: distance(here, each.tiles)) if own[1:] else own[0]
    us, them = Crew(state, ours, own, theirs, foes), Crew(state, theirs, foes, ours, own)
    fleeing, hunting = (us, them) if person.side is Side.QUARRY else (them, us)
    return [
        *_race(state, fleeing, hunting),
        *_road(state, fleeing.car),
        *fleeing.figures(hunting),
        *hunting.figures(fleeing),
        *_part_of(state, person, us, them),
        *_gunfight(state, us.volleys[person.id], theirs, us.mark, fleeing, hunting),
    ]


def _race(state: Encounter, fleeing: Crew, hunting: Crew) -> tuple[float, ...]:
    quarry, hunter, apart, settings = fleeing.car, hunting.car, fleeing.apart, state.settings
    away, behind = to_exit(state, quarry.tiles), to_exit(state, hunter.tiles)
    left = inf if away is None else away
    return (
        eased(apart / 8),
        apart <= 1,
        quarry.x == hunter.x or quarry.y == hunter.y,
        min(8, left / quarry.points.high) / 4,
        min(2, left / quarry.points.high),
        left <= quarry.points.at(quarry.speed.shifted(1)),
        eased(((behind or 0) - (away or 0)) / 4),
        approach(*_EXITS[settings.exit_edge], quarry.facing.rank)[1] / 4,
        eased((settings.escape_gap - apart) / 10) if settings.escape_gap else 2,
        eased((hunter.points.high - quarry.points.high) / 2),
        worth.beats(hunting.skill - fleeing.skill),
        fleeing.turn > hunting.turn,
        min(apart, 30) / 15,
        eased(min(abs(quarry.x - hunter.x), abs(quarry.y - hunter.y)) / 4),
    )


def _road(state: Encounter, quarry: Vehicle) -> tuple[float, ...]:
    """The moves that it needs to get away, its detour, and the hazards and objects before it."""
    if (left := to_exit(state, quarry.tiles)) is None:
        return _MOST_MOVES / 4, 0, 0, 0, 0
    moves, rest, top = 0, left, state.top_speed(quarry)
    while rest > 0 and moves < _MOST_MOVES:
        moves += 1
        speed = quarry.speed.shifted(moves)
        rest -= quarry.points.at(speed if speed.rank < top.rank else top)
    way, hazards, walls, breakable = way_out(state, quarry), 0, 0, 0
    for each in (*state.hazards, *state.obstacles):
        if (to_exit(state, (each.tiles[0], each.tiles[-1])) or 0) < left:
            if not isinstance(each, Obstacle):
                hazards += 1
            elif each.mass is Mass.IMMOVABLE:
                walls += 1
            else:
                breakable += 1
    detour = way(quarry.pose) - left if way else 0
    return moves / 4, eased(detour / 4), eased(hazards / 3), eased(walls / 3), eased(breakable / 3)


def _part_of(state: Encounter, person: Person, us: Crew, them: Crew) -> tuple[float, ...]:
    car, foe, settings = us.car, them.car, state.settings
    volleys, speed = us.volleys[person.id], state.speed(person)
    is_steering = person is us.driver and car.stage == "waiting"
    room = Course(state, car.id).room_ahead(car.pose, _LOOK_AHEAD) if is_steering else _LOOK_AHEAD
    mount, at_the_gun = len(state.crew(car, Seat.GUNNER)) + 1, 0.0
    if person.aboard == car.id and mount <= len(car.weapons):
        gunner = altered(person, seat=Seat.GUNNER, mount=mount)
        at_the_gun = worth.volleys(state, gunner, foe, us.apart)[0]
    return (
        *map(person.sits, _SEATS),
        person.aboard == car.id,
        state.actor is person,
        person.ap >= 2 * settings.action_ap,
        eased(state.apart(person, foe) / 8),
        blocker(state, person, foe) is not None,
        eased(3 * volleys[speed.rank] / us.mark),
        eased(3 * volleys[0] / us.mark),
        eased(3 * volleys[-1] / foe.condition),
        worth.beats(worth.nimbleness(person) - them.grip),
        worth.passes(settings.bail_dc.at(speed) - worth.nimbleness(person)),
        worth.harm(settings.fall_dice.at(speed), settings.damage_die, person.health),
        1 - room / _LOOK_AHEAD,
        eased(3 * at_the_gun / us.mark),
        person.perk,
    )


def _gunfight(
    state: Encounter,
    volleys: tuple[float, ...],
    foe: Vehicle,
    mark: int,
    fleeing: Crew,
    hunting: Crew,
) -> tuple[float, ...]:
    """What gunfire would come to before the quarry is away, and who would win a standing fight."""
    quarry, away = fleeing.car, to_exit(state, fleeing.car.tiles)
    rounds = _MOST_ROUNDS if away is None else min(_MOST_ROUNDS, away / quarry.points.high + 0.5)
    return (
        *[
            eased((rounds * pace) ** 2)
            for side in (fleeing, hunting)
            for pace in (side.pace, side.best_pace)
        ],
        eased((rounds * volleys[0] / mark) ** 2),
        _lead(fleeing.best_pace, hunting.best_pace),
        _lead(fleeing.best_pace, hunting.pace),
        _lead(fleeing.pace, hunting.best_pace),
        _lead(volleys[-1] / foe.condition, volleys[0] / mark) if volleys[-1] else 0,
        _lead(mark, 1.5 * foe.condition),
    )


def _lead(one: float, other: float) -> float:
    return 2 * (one - other) / (one + other + 0.01)
