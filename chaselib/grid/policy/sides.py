"""One side of a chase, as the network reads it. `outlook` puts the two sides together."""

from chaselib.grid.data import Speed, action_points
from chaselib.grid.policy import worth
from chaselib.grid.policy.paths import approach
from chaselib.grid.rules.checks import piloting
from chaselib.grid.rules.collisions import impact_dice
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import distance
from chaselib.grid.state.pieces import Person, Vehicle

_STOPPED, _MEDIUM = Speed.STOPPED, Speed.MEDIUM


def eased(amount: float) -> float:
    """However large it is, it stays under 2. At 1 it is 1."""
    return 2 * amount / (1 + abs(amount))


def _nearness(tiles: list[int]) -> float:
    return 2 - eased(min(tiles) / 8) if tiles else 0


class Crew:
    """The `car` that matters most, and all that its side's people can do to the other's."""

    def __init__(
        self, state: Encounter, car: Vehicle, cars: list[Vehicle], foe: Vehicle, foes: list[Vehicle]
    ) -> None:
        self.state, self.car, self.cars = state, car, cars
        self.driver = driver = state.driver(car)
        self.turn = driver.initiative if driver else car.slot
        self.skill = piloting(driver, car, state.settings).total if driver else -10
        self.grip = worth.grip(state, car, driver)
        self.apart = distance(car.tiles, foe.tiles)
        self.volleys: dict[str, tuple[float, ...]] = {}
        self.aboard: list[Person] = []
        self.shooters: list[Person] = []
        self.walkers: list[int] = []
        """How far from the `foe` each person on foot is."""
        self.boarders = 0
        now = stopped = medium = called = elsewhere = others = self.due = 0.0
        for each in (p for p in state.people if p.side is car.side and p.able):
            apart = self.apart if each.aboard == car.id else state.apart(each, foe)
            volleys = self.volleys[each.id] = worth.volleys(state, each, foe, apart)
            if each.aboard == foe.id:
                self.boarders += 1
                continue
            self.shooters.append(each)
            if each.aboard == car.id:
                now, stopped = now + (volley := volleys[car.speed.rank]), stopped + volleys[0]
                medium, called = medium + volleys[_MEDIUM.rank], called + volleys[-1]
                self.aboard.append(each)
            else:
                volley = volleys[state.speed(each).rank]
                elsewhere, others = elsewhere + volley, others + volleys[0]
                self.walkers += () if each.aboard else (apart,)
            self.due += 0 if each.acted else volley
        self.fire = now, medium, stopped, others
        """The car's crew now, at Medium and Stopped. Then the rest of the side, Stopped."""
        stamina = max(1, 2 * worth.health(state, foe.side))
        self.mark, self.fleet = min(foe.hull, stamina), min(sum([v.hull for v in foes]), stamina)
        """What must be shot off the `foe`, and all the `foes`. Their crews may give out first."""
        self.called = called
        self.pace, self.best_pace = (now + elsewhere) / self.fleet, (stopped + others) / self.fleet
        """The part of the `fleet` that a round takes: as things are, and if all stop."""

    def figures(self, other: "Crew") -> tuple[float, ...]:
        return *self._vehicles(other.car), *self._guns(other), *self._people(other)

    def _vehicles(self, foe: Vehicle) -> tuple[float, ...]:
        state, car, settings = self.state, self.car, self.state.settings
        faster = car.speed.shifted(1)
        ram = impact_dice(car.size, faster if faster.rank > foe.speed.rank else foe.speed, settings)
        escorts = [each for each in self.cars if each is not car]
        gaps = [distance(each.tiles, foe.tiles) for each in escorts]
        return (
            car.speed.rank / 3,
            car.speed is _STOPPED,
            car.stage == "moved",
            car.points.low / 5,
            car.points.at(state.top_speed(car)) / 10,
            eased(car.hull / 30),
            eased(car.hull / 8),
            eased(car.condition / 15),
            car.damaged,
            approach(foe.x - car.x, foe.y - car.y, car.facing.rank)[1] / 4,
            self.apart <= car.points.at(faster),
            eased((self.apart - car.points.at(faster)) / 4),
            worth.harm(ram, settings.damage_die, foe.hull),
            eased(len(escorts)),
            eased(sum([each.speed.rank for each in escorts]) / 3),
            _nearness(gaps),
            bool(gaps) and escorts[gaps.index(min(gaps))].stage != "moved",
        )

    def _guns(self, other: "Crew") -> tuple[float, ...]:
        """`early` is the fire that comes before the other driver's turn."""
        early = sum([self.volleys[p.id][0] for p in self.shooters if p.initiative > other.turn])
        drivers = self.volleys[self.driver.id][0] if self.driver else 0
        return (
            *[eased(3 * each / self.mark) for each in (*self.fire, self.due, early, drivers)],
            eased(3 * self.called / other.car.condition),
            eased(self.best_pace),
            eased(self.fleet / 50),
        )

    def _people(self, other: "Crew") -> tuple[float, ...]:
        driver, settings = self.driver, self.state.settings
        leaps = {p.id: worth.beats(worth.nimbleness(p) - other.grip) for p in self.aboard}
        return (
            driver is not None,
            bool(driver and driver.perk),
            bool(driver and action_points(driver.agility) >= 2 * settings.action_ap),
            worth.passes(settings.pilot_dc.high - self.skill),
            eased(len(leaps) / 2),
            max(leaps.values(), default=0),
            max([leaps[p.id] for p in self.aboard if p is not driver], default=0),
            eased(self.boarders),
            eased(len(self.walkers)),
            _nearness(self.walkers),
        )
