"""Rules of thumb for driving, shooting and dogfighting, so that whole chases can be played."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import lru_cache, partial

from chaselib.core.dice.terms import Sum
from chaselib.veil import actions as do
from chaselib.veil.actions import Action
from chaselib.veil.data.tables import ACTION_COST, MAX_SPEED, Mount, hazard_hits
from chaselib.veil.engine import refusal
from chaselib.veil.odds import Operator, crash_chance
from chaselib.veil.rules.attacks import arc_holding, line_up, weapons_for
from chaselib.veil.rules.hazards import default_response
from chaselib.veil.rules.rounds import yet_to_act
from chaselib.veil.rules.track import gap, nearest_hostile
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import MAX_HAZARDS, MAX_POSITION, Person, Side, Vehicle, Weapon

ACCEPTED_RISK = Fraction(1, 4)
MOST_EVADE = 2
_LOST = MAX_POSITION - 2 * MAX_SPEED
"""A vehicle this far off is dropped, before it runs off the end of the track."""
_END_TURN = do.EndTurn()
POLICY = (
    "Each driver makes the Maneuvering Test, pays for Hazards, keeps back the Hits to be reserved, "
    f"and speeds up while the risk of a crash stays within {ACCEPTED_RISK} a round. The quarry "
    "gains ground and tries to Break Away, Boards a lone pursuer that draws level, or else Forces "
    "one or pulls a Stunt. "
    "A pursuer closes on the prize, if there is one, and tries to Board when level. Passengers and "
    "mounted guns take their best shot at a vehicle, and spare Hits go on Hold Steady or Evade. "
    "Armed aircraft start a dogfight, where everyone fires and the quarry Breaks Off when it can. "
    "A driver hands over to a crewmate who drives much better, or who has the AP that they lack "
    "to Break Away or Board. "
    "Grit rerolls a crash, or buys the AP to escape or Board. Nobody uses a second Pass."
)


def next_action(chase: Chase) -> Action:
    """The first thing that the acting group wants to do and may."""
    return do.EndChase() if chase.ending else without(chase, ()) or do.StartRound()


def for_the_opposition(chase: Chase, players: Collection[str]) -> Action | None:
    """The same with nothing done for these people, or None if play waits for one of them."""
    vehicle = chase.acting
    return without(chase, players) if vehicle and vehicle.operator_id not in players else None


def closing(chase: Chase, players: Collection[str]) -> Action | None:
    """A player gets a second Pass if they have the AP for an action, and no third."""
    if chase.pass_number < 2 or yet_to_act(chase):
        return None
    crews = (each.crew for each in chase.vehicles if each.now.acted_on_pass < 2 and each.in_play)
    if any(p.id in players and p.ap >= ACTION_COST for crew in crews for p in crew):
        return None
    theirs = (each for each in _between_rounds(chase) if each.actor(chase) not in players)
    return next((each for each in theirs if refusal(chase, each) is None), do.StartRound())


def without(chase: Chase, players: Collection[str]) -> Action | None:
    """The next action that is not for any of these people to take."""

    def holds_a_player(vehicle: Vehicle, ap: int = 0) -> bool:
        return bool(players) and any(p.id in players and p.ap >= ap for p in vehicle.crew)

    def first_allowed(wishes: Iterator[Action]) -> Action | None:
        for each in wishes:
            if not (players and each.actor(chase) in players) and refusal(chase, each) is None:
                return each
        return None

    for each in chase.vehicles:
        if abs(each.position) > _LOST and each.on_track and not holds_a_player(each):
            return do.RemoveVehicle(each.id)
    vehicle = chase.acting
    is_fresh = vehicle and vehicle.in_play and not vehicle.now.acted_on_pass
    if vehicle and is_fresh and (wish := first_allowed(_turn(chase, vehicle))):
        return wish
    if vehicle and holds_a_player(vehicle, ap=1):
        return None
    # A new round would take away the AP that a player has kept for a later Pass.
    if yet_to_act(chase) or any(
        each.in_play and holds_a_player(each, 1) for each in chase.vehicles
    ):
        return _END_TURN
    return first_allowed(_between_rounds(chase)) or do.StartRound()


def _between_rounds(chase: Chase) -> Iterator[Action]:
    for vehicle in chase.vehicles:
        yield from _engaging(chase, vehicle)


def _engaging(chase: Chase, vehicle: Vehicle) -> Iterator[Action]:
    hunts = vehicle.weapons and not (vehicle.surface_only or vehicle.side is Side.QUARRY)
    if hunts and vehicle.in_play and not chase.engagements_of(vehicle):
        foes = (each for each in chase.vehicles if each.side is not vehicle.side)
        yield from (do.Engage(vehicle.id, each.id) for each in foes)


def _turn(chase: Chase, vehicle: Vehicle) -> Iterator[Action]:
    operator = vehicle.operator
    if operator is None:
        yield from (do.TakeControls(each.id) for each in vehicle.crew)
        yield from _shots(chase, vehicle)
    elif vehicle.dogfighting:
        yield from _flying(chase, vehicle, operator)
    else:
        for engage in _engaging(chase, vehicle):
            yield from _shots(chase, vehicle)  # A dogfight may leave them no shot.
            yield engage
        yield from _driving(chase, vehicle, operator)


def _flying(chase: Chase, vehicle: Vehicle, pilot: Person) -> Iterator[Action]:
    """A quarry that can Break Off keeps the AP for it, and fires first with any to spare."""
    pairs = chase.engagements_of(vehicle)
    leaving = vehicle.side is Side.QUARRY and all(pair.edge(vehicle.id) > 0 for pair in pairs)
    busy = leaving and (pilot.ap < 2 * ACTION_COST or pilot.spent > 0)
    yield from _shots(chase, vehicle, pilot if busy else None)
    if leaving:
        yield from _at_any_cost(pilot, do.BreakOff(vehicle.id))


def _driving(chase: Chase, vehicle: Vehicle, driver: Person) -> Iterator[Action]:
    if vehicle.owes_toll and not vehicle.now.tested_on_pass:
        yield from _better_drivers(vehicle, driver)
        yield from _at_any_cost(
            driver, do.ManeuveringTest.reused(vehicle.id), chase.settings.test_ap
        )
    if vehicle.hazards and vehicle.owes_toll:
        yield default_response(chase, vehicle)
    rival = _rival(chase, vehicle)
    spare = vehicle.now.hits - chase.toll(vehicle)
    yield from _seizing(chase, vehicle, driver, rival)
    if vehicle.now.hits:
        yield from _spending(chase, vehicle, rival, spare)
    if rival is None:
        if vehicle.side is Side.QUARRY:
            yield from _at_any_cost(driver, do.BreakAway(vehicle.id))
        return
    if vehicle.weapons or len(vehicle.crew) > 1:
        yield from _relief(chase, vehicle, driver, rival)
        shaky = vehicle.speed and not (vehicle.weapons or vehicle.steady or vehicle.evade)
        for shot in _shots(chase, vehicle, driver):
            if shaky and spare > 0:
                yield do.Spend.reused(vehicle.id, steady=True)
            yield shot
    if vehicle.temperament == "sharpshooter":
        yield from _shots(chase, vehicle)
    yield from _maneuvers(chase, vehicle, driver, rival)
    if vehicle.weapons:
        yield from _shots(chase, vehicle)
    if spare > 0 and vehicle.evade < MOST_EVADE and (rival.weapons or len(rival.crew) > 1):
        yield do.Spend.reused(vehicle.id, evade=1)


def _better_drivers(vehicle: Vehicle, driver: Person) -> list[Action]:
    others = [each for each in vehicle.crew if each is not driver and each.side is None]
    return [do.TakeControls(each.id) for each in others if drives_better(each, driver)]


def drives_better(person: Person, than: Person) -> bool:
    """By enough for one more Hit."""
    return person.vehicle_target.total >= than.vehicle_target.total + 10


def _rival(chase: Chase, vehicle: Vehicle) -> Vehicle | None:
    """The nearest hostile prize or, failing that, the nearest hostile."""
    prizes = [each for each in chase.hostiles(vehicle) if each.prize]
    return min(prizes, key=partial(gap, vehicle)) if prizes else nearest_hostile(chase, vehicle)


def _spending(
    chase: Chase, vehicle: Vehicle, rival: Vehicle | None, spare: int
) -> Iterator[Action]:
    wanted = _fastest_dared(
        vehicle.vehicle_target,
        vehicle.handling,
        min(vehicle.top_speed, MAX_SPEED),
        chase.safe_speed,
    )
    if rival:
        fleeing, lead = vehicle.side is Side.QUARRY, rival.position - vehicle.position
        if spare > 0 and (fleeing or lead) and not vehicle.now.changed_position:
            yield do.Spend.reused(vehicle.id, position=1 if fleeing or lead > 0 else -1)
        if not fleeing:
            wanted = max(0, min(wanted, rival.speed + lead))
    faster = wanted > vehicle.speed and vehicle.now.accelerated < vehicle.acceleration
    if faster and vehicle.now.hits > hazard_hits(vehicle.speed + 1, chase.safe_speed):
        yield do.Spend.reused(vehicle.id, speed=1)
    if wanted < vehicle.speed:
        yield do.Spend.reused(vehicle.id, speed=-1)


@lru_cache(maxsize=1024)
def _fastest_dared(target: Sum, handling: int, top_speed: int, safe_speed: int) -> int:
    operator = Operator(target.total, handling)
    for speed in range(top_speed, 1, -1):
        if speed < safe_speed or crash_chance(operator, speed, safe_speed) <= ACCEPTED_RISK:
            return speed
    return min(1, top_speed)


def _relief(chase: Chase, vehicle: Vehicle, driver: Person, rival: Vehicle) -> Iterator[Action]:
    """A driver with no AP for a maneuver that could end the chase hands over to one who has."""
    apart, fleeing = gap(vehicle, rival), vehicle.side is Side.QUARRY
    decisive = apart >= chase.settings.break_away_gap if fleeing else not apart
    if decisive and driver.ap + min(1, driver.grit) < ACTION_COST and vehicle.now.tested_on_pass:
        for each in vehicle.crew:
            if each.ap >= ACTION_COST and each.skill >= driver.skill and each.side is None:
                yield do.TakeControls(each.id)


def _maneuvers(chase: Chase, vehicle: Vehicle, driver: Person, rival: Vehicle) -> Iterator[Action]:
    if driver.ap + min(1, driver.grit) < ACTION_COST or not vehicle.now.tested_on_pass:
        return
    apart = gap(vehicle, rival)
    fleeing, temperament = vehicle.side is Side.QUARRY, vehicle.temperament
    if not apart and temperament == "rammer":
        yield from _at_any_cost(driver, do.Ram(vehicle.id, rival.id))
    yield from _boarding(chase, vehicle, driver, rival)
    if not fleeing:
        if not apart and len(rival.hazards) < MAX_HAZARDS and temperament == "cautious":
            yield do.Force(vehicle.id, rival.id)
    elif apart >= chase.settings.break_away_gap:
        yield from _at_any_cost(driver, do.BreakAway(vehicle.id))
    elif len(rival.hazards) < MAX_HAZARDS and not apart:
        yield do.Force(vehicle.id, rival.id)
    else:
        behind = [each for each in chase.track if each.position < vehicle.position]
        if behind and all(
            each.side != vehicle.side and len(each.hazards) < MAX_HAZARDS for each in behind
        ):
            yield do.Stunt(vehicle.id)


def _seizing(
    chase: Chase, vehicle: Vehicle, driver: Person, rival: Vehicle | None
) -> Iterator[Action]:
    """A quarry Boards while it is still level, before it spends a Hit to gain ground."""
    is_ready = vehicle.side is Side.QUARRY and vehicle.now.tested_on_pass
    if rival and is_ready and vehicle.temperament != "rammer":
        yield from _boarding(chase, vehicle, driver, rival)


def _boarding(chase: Chase, vehicle: Vehicle, driver: Person, rival: Vehicle) -> Iterator[Action]:
    """To board the last pursuer is to win, so even a quarry tries it."""
    if gap(vehicle, rival) or vehicle.temperament == "cautious":
        return
    is_keen = vehicle.side is not Side.QUARRY or vehicle.temperament == "boarder"
    if (is_keen or not chase.hostiles(vehicle)[1:]) and not chase.boarding(vehicle.id, rival.id):
        yield from _at_any_cost(driver, do.Board(vehicle.id, rival.id))


def _at_any_cost(person: Person, action: Action, cost: int = ACTION_COST) -> Iterator[Action]:
    """The action, or the Grit that would pay for it."""
    yield action
    if person.ap == cost - 1 and person.grit:
        yield do.BuyAP(person.id)


def _shots(chase: Chase, vehicle: Vehicle, busy: Person | None = None) -> Iterator[Action]:
    """The next gunner's shots, best first. Boarders hold their fire."""
    for person in vehicle.crew:
        if person is busy or person.ap < ACTION_COST or vehicle.side_of(person) != vehicle.side:
            continue
        driving = person.id == vehicle.operator_id and vehicle.on_track
        rated = [
            (worth, weapon.name, target.id)
            for weapon in weapons_for(vehicle, person)
            if not (driving and weapon.mount is Mount.PERSONAL)
            for target in chase.hostiles(vehicle)
            if (worth := _worth(chase, vehicle, person, weapon, target))
        ]
        for _, weapon_name, target_id in sorted(rated, key=lambda each: -each[0]):
            yield do.Attack.reused(person.id, weapon_name, target_id)


def _worth(
    chase: Chase, vehicle: Vehicle, gunner: Person, weapon: Weapon, target: Vehicle
) -> float:
    """Roughly the share of the target's Health that a shot takes off. 0 if it cannot be taken."""
    if not weapon.bears(arc_holding(chase, vehicle, target)):
        return 0
    shot = line_up(chase, vehicle, gunner, weapon, target)
    if not shot.in_range:
        return 0
    most_hits = shot.target.total // 10
    return most_hits * max(0, weapon.damage + most_hits - target.armor) / target.health
