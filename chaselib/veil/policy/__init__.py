"""Our tactics for driving, shooting and dogfighting, so that whole chases can be played."""

from collections.abc import Collection, Iterator

from chaselib.veil import actions as do
from chaselib.veil.actions import Action
from chaselib.veil.data.tables import ACTION_COST, MAX_SPEED
from chaselib.veil.engine import refusal
from chaselib.veil.policy import crew, wheel
from chaselib.veil.rules.hazards import default_response
from chaselib.veil.rules.rounds import yet_to_act
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import MAX_POSITION, Person, Side, Vehicle

_LOST = MAX_POSITION - 2 * MAX_SPEED
"""A vehicle this far off is dropped, before it runs off the end of the track."""
_END_TURN, _START_ROUND = do.EndTurn(), do.StartRound()
POLICY = (
    "Each action goes to the shot or maneuver that does most to win: a Board of the prize or of "
    "the last pursuer, a Break Away, or harm to a vehicle that matters. A crewmate takes the "
    "controls when their AP are needed for it. The Maneuvering Test goes to whoever gives up least "
    "by making it, and is skipped only for a better shot. Hits pay for Hazards and the reserve. "
    "The rest buy the Speed, Position, Evade or Hold Steady that leaves the best chances over the "
    "next rounds, less the risk of a crash. Armed aircraft start a dogfight, where everyone fires "
    "and the quarry Breaks Off when it can. Grit rerolls a crash, or buys the AP for an action "
    "that is worth it. A second Pass is used only against a rival that has drawn level."
)


def next_action(chase: Chase) -> Action:
    """The first thing that the acting group wants to do and may."""
    return do.EndChase() if chase.ending else without(chase, ()) or do.StartRound()


def for_the_opposition(chase: Chase, players: Collection[str]) -> Action | None:
    """The same with nothing done for these people, or None if play waits for one of them."""
    vehicle = chase.acting
    return without(chase, players) if vehicle and vehicle.operator_id not in players else None


def closing(chase: Chase, players: Collection[str]) -> Action | None:
    """A second Pass waits for a player with the AP to act, or a rival that could Board."""
    if chase.pass_number < 2 or yet_to_act(chase) or _lying_in_wait(chase):
        return None
    crews = (each.crew for each in chase.vehicles if each.now.acted_on_pass < 2 and each.in_play)
    if any(p.id in players and p.ap >= ACTION_COST for crew in crews for p in crew):
        return None
    theirs = (each for each in _between_rounds(chase) if each.actor(chase) not in players)
    return next((each for each in theirs if refusal(chase, each) is None), do.StartRound())


def without(chase: Chase, players: Collection[str]) -> Action | None:
    """The next action that is not for any of these people to take."""
    for each in chase.vehicles:
        if abs(each.position) > _LOST and each.on_track and not _holds(each, players, 0):
            return do.RemoveVehicle(each.id)
    vehicle = chase.acting
    is_fresh = vehicle and not vehicle.now.acted_on_pass and vehicle.in_play
    ready = [] if is_fresh or chase.pass_number != 2 else _lying_in_wait(chase)
    if vehicle and (is_fresh or vehicle in ready):
        wishes = _turn(chase, vehicle) if is_fresh else _acting(chase, vehicle, crew.able(vehicle))
        if wish := _first_allowed(chase, wishes, players):
            return wish
    if vehicle and players and _holds(vehicle, players, 1):
        return None
    # A new round would take away the AP that a player has kept for a later Pass.
    waits = players and any(each.in_play and _holds(each, players, 1) for each in chase.vehicles)
    others = ready and any(each is not vehicle for each in ready)
    if (is_fresh and chase.round) or waits or others or yet_to_act(chase):
        return _END_TURN
    return _first_allowed(chase, _between_rounds(chase), players) or _START_ROUND


def _lying_in_wait(chase: Chase) -> list[Vehicle]:
    """Those whose operator has kept an action for the second Pass, and has a rival level."""
    return [
        each
        for each in chase.vehicles
        if (driver := each.operator) and driver.ap >= ACTION_COST and each.now.acted_on_pass == 1
        if each.on_track and any(each.position == other.position for other in chase.hostiles(each))
    ]


def _holds(vehicle: Vehicle, players: Collection[str], ap: int) -> bool:
    return any(each.id in players and each.ap >= ap for each in vehicle.crew)


def _first_allowed(
    chase: Chase, wishes: Iterator[Action], players: Collection[str]
) -> Action | None:
    for each in wishes:
        if not (players and _is_theirs(chase, each, players)) and refusal(chase, each) is None:
            return each
    return None


def _is_theirs(chase: Chase, action: Action, players: Collection[str]) -> bool:
    """Nobody takes the controls from a player."""
    ousts = isinstance(action, do.TakeControls) and chase.locate(action.person)[0].operator_id
    return action.actor(chase) in players or ousts in players


def _between_rounds(chase: Chase) -> Iterator[Action]:
    for vehicle in chase.vehicles:
        yield from _engaging(chase, vehicle) if vehicle.weapons else ()


def _engaging(chase: Chase, vehicle: Vehicle) -> Iterator[Action]:
    hunts = not (vehicle.surface_only or vehicle.side is Side.QUARRY)
    if hunts and vehicle.in_play and not chase.engagements_of(vehicle):
        foes = (each for each in chase.vehicles if each.side is not vehicle.side)
        yield from (do.Engage.reused(vehicle.id, each.id) for each in foes)


def _turn(chase: Chase, vehicle: Vehicle) -> Iterator[Action]:
    operator, able = vehicle.operator, crew.able(vehicle)
    if operator is None:
        yield from (do.TakeControls(each.id) for each in vehicle.crew)
        yield from _acting(chase, vehicle, able)
    elif vehicle.dogfighting:
        yield from _flying(chase, vehicle, operator, able)
    else:
        for engage in _engaging(chase, vehicle) if vehicle.weapons else ():
            if refusal(chase, engage) is None:
                yield from _acting(chase, vehicle, able)  # A dogfight may leave them no shot.
                yield engage
        yield from _driving(chase, vehicle, operator, able)


def _flying(chase: Chase, vehicle: Vehicle, pilot: Person, able: list[Person]) -> Iterator[Action]:
    """A quarry that can Break Off keeps the AP for it, and fires first with any to spare."""
    leaving = vehicle.side is Side.QUARRY and all(
        pair.edge(vehicle.id) > 0 for pair in chase.engagements_of(vehicle)
    )
    busy = leaving and (pilot.ap < 2 * ACTION_COST or pilot.spent > 0)
    yield from _acting(chase, vehicle, [each for each in able if not (busy and each is pilot)])
    if leaving:
        yield from _at_any_cost(pilot, do.BreakOff(vehicle.id))


def _driving(
    chase: Chase, vehicle: Vehicle, driver: Person, able: list[Person]
) -> Iterator[Action]:
    is_untested = not vehicle.now.tested_on_pass and vehicle.owes_toll
    if is_untested and (tester := wheel.tester(chase, vehicle)):
        if tester != driver.id:
            yield do.TakeControls.reused(tester)
        test = do.ManeuveringTest.reused(vehicle.id)
        yield from _at_any_cost(driver, test, chase.settings.test_ap)
    if vehicle.hazards and vehicle.owes_toll:
        response = default_response(chase, vehicle)
        if response.response != "pay" and vehicle.side is not Side.QUARRY:
            yield from _acting(chase, vehicle, able)  # Before they lose ground.
        yield response
    # Evade is bought last, so a vehicle that has it is done with its Hits.
    has_hits, plans = vehicle.now.hits and not vehicle.evade, None
    if has_hits and able and not any(each.attacks for each in vehicle.crew):
        plans = wheel.spending(chase, vehicle, may_act=True)
        yield from plans[0]
    yield from _acting(chase, vehicle, able)
    if has_hits:
        yield from (plans or wheel.spending(chase, vehicle, may_act=False))[1]
    if vehicle.crew[1:] and (best := wheel.defender(chase, vehicle)) not in (None, driver.id):
        yield do.TakeControls.reused(best)


def _acting(chase: Chase, vehicle: Vehicle, able: list[Person]) -> Iterator[Action]:
    for _, person, action in crew.deeds(chase, vehicle, able) if able else ():
        if person.id == vehicle.operator_id or isinstance(action, do.Attack):
            yield from _at_any_cost(person, action)
        else:
            yield do.TakeControls.reused(person.id)


def _at_any_cost(person: Person, action: Action, cost: int = ACTION_COST) -> Iterator[Action]:
    """The action, or the Grit that would pay for it."""
    yield action
    if person.ap == cost - 1 and person.grit:
        yield do.BuyAP(person.id)
