"""How a chase looks to one person: the figures that the network reads, each of them near 0 to 1.

The learned weights depend on their order. After any change here, run `benchmarks/self_play.py`.
"""

from math import inf

from chaselib.grid.data import Speed
from chaselib.grid.policy import worth
from chaselib.grid.policy.paths import approach
from chaselib.grid.rules.checks import piloting
from chaselib.grid.rules.collisions import impact_dice
from chaselib.grid.rules.crew import blocker
from chaselib.grid.rules.routes import Course
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import distance
from chaselib.grid.state.ground import to_exit
from chaselib.grid.state.pieces import Person, Seat, Side, Vehicle

_EXITS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0), "none": (0, 0)}
_STOPPED, _MEDIUM, _HIGH = Speed.STOPPED, Speed.MEDIUM, Speed.HIGH
_SEATS = Seat.DRIVER, Seat.GUNNER, Seat.PASSENGER
_LOOK_AHEAD, _MOST_ROUNDS = 12, 6


def outlook(state: Encounter, person: Person) -> list[float]:
    """It is about their vehicle and the nearest enemy's. It is empty if a side has none."""
    here, enemy = state.whereabouts(person), person.side.enemy
    own = [v for v in state.vehicles if v.side is person.side and v.working]
    foes = [v for v in state.vehicles if v.side is enemy and v.working]
    if not (own and foes):
        return []
    theirs = min(foes, key=lambda each: distance(here, each.tiles)) if foes[1:] else foes[0]
    ours = min(own, key=lambda each: distance(here, each.tiles)) if own[1:] else own[0]
    us, them = _Crew(state, ours, own, theirs, foes), _Crew(state, theirs, foes, ours, own)
    sides = (us, them) if person.side is Side.QUARRY else (them, us)
    return [
        *_race(state, *sides),
        *us.figures(them),
        *them.figures(us),
        *_part_of(state, person, us, them),
        *_gunfight(state, us.volleys[person.id], theirs, *sides),
    ]


def _eased(amount: float) -> float:
    """However large it is, it stays under 2. At 1 it is 1."""
    return 2 * amount / (1 + abs(amount))


class _Crew:
    """One side: the `car` that matters most, and all that its people can do to the other's."""

    def __init__(
        self, state: Encounter, car: Vehicle, cars: list[Vehicle], foe: Vehicle, foes: list[Vehicle]
    ) -> None:
        self.state, self.car, self.cars = state, car, cars
        self.driver = driver = state.driver(car)
        self.skill = piloting(driver, car, state.settings).total if driver else -10
        self.grip = worth.grip(state, car, driver)
        self.people = [p for p in state.people if p.side is car.side and p.able]
        self.apart = distance(car.tiles, foe.tiles)
        self.volleys = {
            p.id: worth.volleys(
                state, p, foe, self.apart if p.aboard == car.id else state.apart(p, foe)
            )
            for p in self.people
        }
        now = stopped = medium = afoot = called = others = 0.0
        self.nimblest, self.boarders, self.aboard = -99, 0, 0
        for each in self.people:
            volleys = self.volleys[each.id]
            if each.aboard == car.id:
                now, stopped = now + volleys[car.speed.rank], stopped + volleys[0]
                medium, called = medium + volleys[_MEDIUM.rank], called + volleys[-1]
                self.nimblest = max(self.nimblest, worth.nimbleness(each))
                self.aboard += 1
            elif each.aboard == foe.id:
                self.boarders += 1
            else:
                afoot, others = afoot + volleys[state.speed(each).rank], others + volleys[0]
        self.fire = now, stopped, medium, called, afoot, others
        """The car's crew now, Stopped, at Medium and calling shots. The rest now, and Stopped."""
        fleet = sum([each.hull for each in foes])
        self.pace, self.best_pace = (now + afoot) / fleet, (stopped + others) / fleet
        """The part of all the enemy's Hull that a round takes: as things are, and if all stop."""

    def figures(self, other: "_Crew") -> tuple[float, ...]:
        state, car, foe, settings = self.state, self.car, other.car, self.state.settings
        now, stopped, medium, called, afoot, others = self.fire
        ram = impact_dice(car.size, _HIGH, settings) * settings.damage_die / 2
        return (
            car.speed.rank / 3,
            car.speed is _STOPPED,
            car.stage == "moved",
            self.driver is not None,
            car.points.at(state.top_speed(car)) / 10,
            _eased(car.hull / 30),
            _eased(car.hull / 8),
            _eased(car.condition / 15),
            worth.passes(settings.pilot_dc.high - self.skill),
            car.damaged,
            _eased(self.aboard / 2),
            _eased(len(self.cars) - 1),
            _eased(sum([each.speed.rank for each in self.cars if each is not car]) / 3),
            _eased(3 * now / foe.hull),
            _eased(3 * medium / foe.hull),
            _eased(3 * stopped / foe.hull),
            _eased(3 * called / foe.condition),
            _eased(3 * afoot / foe.hull),
            _eased(3 * others / foe.hull),
            _eased(3 * self.best_pace),
            _eased(self.best_pace),
            _eased(ram / foe.hull),
            worth.beats(self.nimblest - other.grip) if self.aboard else 0,
            _eased(self.boarders),
            approach(foe.x - car.x, foe.y - car.y, car.facing.rank)[1] / 4,
            self.apart <= car.points.at(car.speed.shifted(1)),
        )


def _race(state: Encounter, fleeing: _Crew, hunting: _Crew) -> tuple[float, ...]:
    quarry, hunter, apart, settings = fleeing.car, hunting.car, fleeing.apart, state.settings
    away, behind = to_exit(state, quarry.tiles), to_exit(state, hunter.tiles)
    left = inf if away is None else away
    turns = [
        each.driver.initiative if each.driver else each.car.slot for each in (fleeing, hunting)
    ]
    return (
        _eased(apart / 8),
        apart <= 1,
        quarry.x == hunter.x or quarry.y == hunter.y,
        min(8, left / quarry.points.high) / 4,
        min(2, left / quarry.points.high),
        left <= quarry.points.at(quarry.speed.shifted(1)),
        _eased(((behind or 0) - (away or 0)) / 4),
        approach(*_EXITS[settings.exit_edge], quarry.facing.rank)[1] / 4,
        _eased((settings.escape_gap - apart) / 10) if settings.escape_gap else 2,
        _eased((hunter.points.high - quarry.points.high) / 2),
        worth.beats(hunting.skill - fleeing.skill),
        turns[0] > turns[1],
    )


def _part_of(state: Encounter, person: Person, us: _Crew, them: _Crew) -> tuple[float, ...]:
    car, foe, settings = us.car, them.car, state.settings
    volleys, speed = us.volleys[person.id], state.speed(person)
    is_steering = person is us.driver and car.stage == "waiting"
    room = Course(state, car.id).room_ahead(car.pose, _LOOK_AHEAD) if is_steering else _LOOK_AHEAD
    return (
        *map(person.sits, _SEATS),
        person.aboard == car.id,
        state.actor is person,
        person.ap >= 2 * settings.action_ap,
        _eased(state.apart(person, foe) / 8),
        blocker(state, person, foe) is not None,
        _eased(3 * volleys[speed.rank] / foe.hull),
        _eased(3 * volleys[0] / foe.hull),
        _eased(3 * volleys[-1] / foe.condition),
        worth.beats(worth.nimbleness(person) - them.grip),
        worth.passes(settings.bail_dc.at(speed) - worth.nimbleness(person)),
        worth.harm(settings.fall_dice.at(speed), settings.damage_die, person.health),
        1 - room / _LOOK_AHEAD,
    )


def _gunfight(
    state: Encounter, volleys: tuple[float, ...], foe: Vehicle, fleeing: _Crew, hunting: _Crew
) -> tuple[float, ...]:
    """What gunfire would come to before the quarry is away, and who would win a standing fight."""
    quarry, away = fleeing.car, to_exit(state, fleeing.car.tiles)
    rounds = _MOST_ROUNDS if away is None else min(_MOST_ROUNDS, away / quarry.points.high + 0.5)
    return (
        *[
            _eased((rounds * pace) ** 2)
            for side in (fleeing, hunting)
            for pace in (side.pace, side.best_pace)
        ],
        _eased((rounds * volleys[0] / foe.hull) ** 2),
        _lead(fleeing.best_pace, hunting.best_pace),
        _lead(fleeing.best_pace, hunting.pace),
        _lead(fleeing.pace, hunting.best_pace),
        _lead(volleys[-1] / foe.condition, volleys[0] / foe.hull) if volleys[-1] else 0,
        _lead(foe.hull, 1.5 * foe.condition),
    )


def _lead(one: float, other: float) -> float:
    return 2 * (one - other) / (one + other + 0.01)
