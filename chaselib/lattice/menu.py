"""What is on offer: to the table, to a Lead driver declaring, and to each seat."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from chaselib.core.action import Offer, Prospect
from chaselib.core.records.checks import one_of_kind
from chaselib.lattice import actions as act
from chaselib.lattice import places
from chaselib.lattice.data.harmonics import DISCIPLINES, Discipline, Reach
from chaselib.lattice.data.maneuvers import MANEUVERS, Maneuver
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.data.track import Side
from chaselib.lattice.data.weapons import Aim
from chaselib.lattice.engine import refusal
from chaselib.lattice.odds.forecast import (
    ESCAPE,
    Forecast,
    after_ceding,
    maneuver_forecast,
    move_prospects,
    rolling,
)
from chaselib.lattice.odds.worth import mean_damage, ram_worth, worth
from chaselib.lattice.rules.driving import chosen_feature, feature_for, refuse_late
from chaselib.lattice.rules.economy import refuse_outside
from chaselib.lattice.rules.interference import swerve_attempt
from chaselib.lattice.rules.monitoring import concealment, monitoring_check
from chaselib.lattice.rules.move import lead_pool, refuse_declaration, stalled
from chaselib.lattice.rules.seats import repair_rolls
from chaselib.lattice.rules.turn import pending_maneuvers
from chaselib.lattice.state.chase import Chase, Feature, Phase
from chaselib.lattice.state.people import Person, Seat
from chaselib.lattice.state.vehicles import MAX_CREW, Vehicle

Candidate = tuple[act.Action, str, str]
"""An action, its label and its place in the book."""

FAILS = "Fails"

_REACHES = {
    Reach.HERE: "",
    Reach.PASSED: " on a place behind you",
    Reach.CLOSE: " outside, at Close range",
    Reach.NEAR: " outside, at Near range",
    Reach.DISTANT: " outside, at Distant range",
}
_SENSES = {
    act.Sense.SIGHT: "Look for",
    act.Sense.SOUND: "Listen for",
    act.Sense.SCAN: "Scan for",
    act.Sense.NETWORK: "Search the network for",
}


def offers(
    chase: Chase, person: str | None = None, target: str | None = None, *, brief: bool = False
) -> tuple[Offer[act.Action], ...]:
    """The actions on hand for one person or, with no `person`, for the table.

    A person's attacks are aimed at the vehicle `target` and its crew: by default, the rival Lead.
    With `brief`, no odds are worked out for an action that is refused.
    """
    one_of_kind("The chase", Chase, chase)
    if person is None:
        candidates = _for_table(chase)
    else:
        actor, vehicle = chase.find(person)
        aimed_at = chase.vehicle(target) if target else chase.lead(vehicle.side_of(actor).rival)
        candidates = _for_seat(chase, actor, vehicle, aimed_at)
    return tuple(_offer(chase, *candidate, brief) for candidate in candidates)


def declarations(
    chase: Chase, side: str, rival: act.Declaration = act.ROLL
) -> tuple[Offer[act.Declaration], ...]:
    """A Lead driver's choices, with where each leads against the rival's declaration."""
    one_of_kind("The chase", Chase, chase)
    one_of_kind("The rival's choice", act.Declaration, rival)
    side = Side(side)
    closed, lead = refuse_outside(chase, Phase.MOVE), chase.lead(side)
    ceded, escapes = after_ceding(chase, side, rival_rolls=rival.rolls)
    pool, rolled = (
        lead_pool(chase, side),
        move_prospects(chase, () if rival.rolls else (side.rival,)),
    )
    driver = lead.driver if lead else None

    def offer(
        choice: act.Declaration, label: str, rule: str, forecast: Forecast, effect: str = ""
    ) -> Offer[act.Declaration]:
        why_not = closed or refuse_declaration(chase, side, choice)
        actor = driver.id if driver else ""
        return Offer(
            choice, label, why_not, rule=rule, effect=effect, actor=actor, **forecast._asdict()
        )

    roll = rolling(rolled, pool) if pool else Forecast(rolled, *[stalled(chase, side)] * 3)
    found = [offer(act.ROLL, "Roll" if pool else "Lose the roll", places.PILOT_ROLL, roll)]
    gone = (Prospect(ESCAPE if escapes else ceded.position.label, Fraction(1)),)
    for maneuver, name, label in _maneuvers(chase, side):
        forecast, effect = Forecast(gone), ""
        if lead and driver:
            feature = chosen_feature(chase, side, maneuver, name)
            forecast = maneuver_forecast(ceded, driver, lead, maneuver, feature)
        if escapes:
            forecast = forecast._replace(prospects=gone)
        elif refuse_late(ceded, side, maneuver):
            late = Prospect(f"Out of range at {ceded.position.label}", Fraction(1))
            forecast = forecast._replace(prospects=(late,))
        elif lead and maneuver is Maneuver.RAM:
            effect = ram_worth(chase, lead)
        choice = act.Declaration(maneuver, name)
        found.append(offer(choice, label, MANEUVERS[maneuver].rule, forecast, effect))
    return (*found, offer(act.FORGO, "Another action", places.DILEMMA, Forecast(gone)))


def _maneuvers(chase: Chase, side: Side) -> Iterator[tuple[Maneuver, str, str]]:
    """Each maneuver with its feature and label. Exploit comes once for each feature in reach."""
    for maneuver in Maneuver:
        features: tuple[Feature, ...] = ()
        if maneuver is Maneuver.EXPLOIT:
            features = chase.features_for(side)
        yield from ((maneuver, f.name, f"Exploit: {f.name}") for f in features)
        if not features:
            yield maneuver, "", maneuver.label


def _for_table(chase: Chase) -> Iterator[Candidate]:
    if chase.ending and chase.phase is not Phase.OVER:
        yield act.ConfirmEnding(), "End the chase", chase.ending.rule
        yield act.DismissEnding(), "Play on", places.NEGOTIATED
    yield act.MovePhase(), "Roll Move Phase", places.PILOT_ROLL
    if chase.phase is Phase.MOVE and monitoring_check(chase):
        yield act.CheckSignal(), "Monitoring check first", places.GHOST
    for declared in pending_maneuvers(chase):
        yield declared, f"Resolve {declared.maneuver.label}", MANEUVERS[declared.maneuver].rule
    yield act.EndTurn(), "End Turn", places.TURN
    for vehicle in chase.vehicles:
        if vehicle.running and not chase.is_lead(vehicle):
            yield act.ChangeLead(vehicle.id), f"Make {vehicle.name} the Lead", places.LEAD
        if vehicle.running and vehicle.driver is None:
            yield act.StopVehicle(vehicle.id), f"Stop {vehicle.name}", places.DRIVER_DOWN
    yield act.OfferFeature(), "Roll terrain", places.FEATURES


def _for_seat(
    chase: Chase, person: Person, vehicle: Vehicle, target: Vehicle | None
) -> Iterator[Candidate]:
    key, plan = person.id, chase.plan(person.id)
    if person.seat is Seat.DRIVER:
        declared = plan.maneuver if plan else None
        if declared:
            yield act.Perform(key, declared), declared.label, MANEUVERS[declared].rule
        for maneuver, name, label in _maneuvers(chase, vehicle.side):
            if maneuver is not declared:
                yield act.Perform(key, maneuver, name), label, MANEUVERS[maneuver].rule
    else:
        yield act.Assist(key), "Assist the driver", places.ASSIST
        yield act.TakeWheel(key), "Take the wheel", places.DRIVER_DOWN
    yield from _at_people(person, vehicle, target)
    if target:
        yield from _at_vehicle(chase, person, vehicle, target)
    if person.seat is Seat.BOARDER and (home := chase.lead(vehicle.side.rival)):
        yield act.Board(key, home.id), f"Jump across to {home.name}", places.BOARDING
    yield act.NetworkWarfare(key), "Network Warfare", places.INTERFERENCE
    yield act.WhiteNoise(key), "Switch on White Noise", places.WHITE_NOISE
    yield act.Surge(key), "Adrenaline Surge", places.SURGE
    yield from _with_gifts(person, vehicle)
    yield act.Pass(key), "Done for this Turn", places.ACTIONS


def _at_people(person: Person, vehicle: Vehicle, target: Vehicle | None) -> Iterator[Candidate]:
    side = vehicle.side_of(person)
    for ride in (vehicle, target) if target and target is not vehicle else (vehicle,):
        for foe in ride.crew:
            if foe.health and ride.side_of(foe) is not side:
                yield act.Shoot(person.id, foe.id), f"Shoot {foe.name}", places.SHOOTING
                yield act.Strike(person.id, foe.id), f"Strike {foe.name}", places.RANGES
                if ride is not vehicle and _has_gun(vehicle):
                    mounted = act.Shoot(person.id, foe.id, mounted=True)
                    yield mounted, f"Shoot {foe.name} with the hardpoint", places.WEAPON_MODS


def _has_gun(vehicle: Vehicle) -> bool:
    return vehicle.build.has(Mod.FIXED_HARDPOINT) or vehicle.build.has(Mod.SWIVEL_HARDPOINT)


def _at_vehicle(
    chase: Chase, person: Person, vehicle: Vehicle, target: Vehicle
) -> Iterator[Candidate]:
    key, name = person.id, target.name
    parts = {Aim.PLAIN: name, Aim.TIRE: f"a tire of {name}", Aim.ENGINE: f"the engine of {name}"}
    if not target.on_foot:
        for aim, part in parts.items():
            rule = places.SHOOTING if aim is Aim.PLAIN else places.CALLED_SHOTS
            yield act.Shoot(key, target.id, aim), f"Shoot {part}", rule
            if _has_gun(vehicle):
                label = f"Shoot {part} with the hardpoint"
                yield act.Shoot(key, target.id, aim, mounted=True), label, places.WEAPON_MODS
        yield act.Disrupt(key, target.id), f"Disrupt the electronics of {name}", places.CALLED_SHOTS
        if target is not vehicle and len(target.crew) < MAX_CREW:
            yield act.Board(key, target.id), f"Board {name}", places.BOARDING
    yield act.ThrowCharge(key, target.id), f"Throw a charge at {name}", places.INTERFERENCE
    if vehicle.build.has(Mod.DISPENSER):
        dropped = act.ThrowCharge(key, target.id, dispenser=True)
        yield dropped, f"Drop a charge for {name}", places.WEAPON_MODS
    for sense, verb in _SENSES.items():
        if _worth_seeking(chase, target, sense):
            yield act.Detect(key, target.id, sense), f"{verb} {name}", places.DETECTION


def _worth_seeking(chase: Chase, target: Vehicle, sense: act.Sense) -> bool:
    """Searches are listed only where the target's build or its hiding bears on them."""
    if sense is act.Sense.SIGHT:
        return bool(concealment(chase, target))
    mods = {
        act.Sense.SOUND: (Mod.SILENT_RUNNING,),
        act.Sense.SCAN: (Mod.SHIELDING, Mod.SWIVEL_HARDPOINT),
        act.Sense.NETWORK: (Mod.SUPPRESSOR,),
    }
    return any(target.build.has(mod) for mod in mods.get(sense, ()))


def _with_gifts(person: Person, vehicle: Vehicle) -> Iterator[Candidate]:
    key = person.id
    if person.can_pierce or person.piercing:
        label = "Stop piercing" if person.piercing else "Pierce the monitoring gap"
        yield act.Pierce(key, on=not person.piercing), label, places.GHOST
    if person.plane_walking:
        yield act.UseHarmonics(key, Discipline.PLANE_WALK), "End the Plane-Walk", places.HARMONICS
    for known in () if person.plane_walking else person.disciplines:
        reaches = DISCIPLINES[known].reaches
        for reach in reaches:
            label = known.label + (_REACHES[reach] if len(reaches) > 1 else "")
            yield act.UseHarmonics(key, known, reach), label, places.HARMONICS
    if vehicle.build.has(Mod.FIXED_HARDPOINT):
        yield act.Reload(key), "Reload the hardpoint", places.WEAPON_MODS
    if vehicle.tires_blown:
        yield act.Repair(key), "Change a tire", places.FIELD_REPAIR


def _offer(
    chase: Chase, action: act.Action, label: str, rule: str, brief: bool
) -> Offer[act.Action]:
    why_not, target = refusal(chase, action), getattr(action, "target", "")
    known = partial(
        Offer, action, label, why_not, rule=rule, actor=action.actor(chase), target=target
    )
    if why_not and brief:
        return known()
    damage = mean_damage(chase, action) if isinstance(action, act.Shoot | act.Strike) else None
    return known(effect=worth(chase, action), damage=damage, **_forecast(chase, action)._asdict())


def _forecast(chase: Chase, action: act.Action) -> Forecast:
    if isinstance(action, act.MovePhase):
        return Forecast(move_prospects(chase), _move_terms(chase))
    if isinstance(action, act.Perform):
        driver, vehicle = chase.find(action.person)
        return maneuver_forecast(
            chase, driver, vehicle, action.maneuver, feature_for(chase, action)
        )
    roll = action.attempt(chase)
    if roll is None:
        return Forecast()
    against, chance = f"{roll.against} {roll.threshold}", roll.chance
    if isinstance(action, act.Repair) and repair_rolls(chase.find(action.person)[1]) > 1:
        against, chance = f"{against}, twice", chance**2
    prospects: tuple[Prospect, ...] = Prospect(roll.goal, chance), Prospect(FAILS, 1 - chance)
    if isinstance(action, act.ThrowCharge):
        swerve = swerve_attempt(chase, chase.vehicle(action.target))
        dodged = chance * swerve.chance if swerve else Fraction()
        prospects = (
            Prospect("They lose their next Move Phase roll", chance - dodged),
            Prospect("They swerve in time", dodged),
            Prospect("It lands wide", 1 - chance),
        )
    return rolling(prospects, roll.pool, against)


def _move_terms(chase: Chase) -> str:
    sides = [f"{side.label}: {lead_pool(chase, side) or 'no roll'}" for side in Side]
    if (check := monitoring_check(chase)) and not any(stalled(chase, side) for side in Side):
        sides.append(f"Monitoring check first: {check[1]}")
    return ". ".join(sides)
