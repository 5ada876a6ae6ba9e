"""Iron Lattice's cards for the search. Each yes or no is the engine's own, on a staged chase."""

from collections.abc import Iterator
from dataclasses import replace

from chaselib.core.text.words import hyphenated
from chaselib.lattice import actions as act
from chaselib.lattice import places
from chaselib.lattice.data.builds import HEAVY
from chaselib.lattice.data.conditions import CONDITIONS
from chaselib.lattice.data.maneuvers import MANEUVERS, Maneuver
from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.data.weapons import Aim
from chaselib.lattice.rules.interference import SWERVE_THRESHOLD
from chaselib.lattice.rules.move import refuse_declaration
from chaselib.lattice.rules.pools import Mark
from chaselib.lattice.rules.scene import InTurn
from chaselib.lattice.samples.staging import car, duel, mid_turn
from chaselib.lattice.settings import Settings
from chaselib.lattice.state.chase import Chase, Feature
from chaselib.lattice.state.people import Person
from chasewidgets.book.answers import Answer, action, ruled
from chasewidgets.lattice.sheets import maneuvers
from chasewidgets.lattice.sheets.tables import condition_effect

_ABLE = Person("you", "You", precision=1, technical=1, athletics=1, speed=1, charges=1)
_YOU, _THEM = "quarry.you", "pursuer"
_PASSENGER = "A passenger, with their Primary Action and one of the vehicle’s slots"
_CREW: dict[str, tuple[InTurn, str]] = {
    places.SHOOTING: (act.Shoot(_YOU, _THEM), "Each success deals the weapon’s rating.†"),
    places.BOARDING: (
        act.Board(_YOU, _THEM),
        "You are aboard. You may roll Speed + Acrobatics instead.",
    ),
    "lattice/passengers#tire-shot": (act.Shoot(_YOU, _THEM, Aim.TIRE), "Tire Blown."),
    "lattice/passengers#engine-shot": (act.Shoot(_YOU, _THEM, Aim.ENGINE), "Engine Hit."),
    "lattice/passengers#electronic-disruption": (
        act.Disrupt(_YOU, _THEM),
        "Their electronics are out.",
    ),
    f"{places.INTERFERENCE} Breaching Charge": (
        act.ThrowCharge(_YOU, _THEM),
        f"They pass Speed + Pilot at Threshold {SWERVE_THRESHOLD}, or lose their next roll.",
    ),
    f"{places.INTERFERENCE} Network Warfare": (
        act.NetworkWarfare(_YOU),
        "Their Technical rolls are at Disadvantage for the scene.†",
    ),
}


def answers(settings: Settings) -> Iterator[Answer]:
    cars = (car(side, HEAVY, replace(_ABLE, id="driver"), _ABLE) for side in Side)
    staged = replace(duel(Position.FAR, *cars), settings=settings, features=(Feature("A feature"),))
    chases = {position: replace(staged, position=position) for position in TRACK}
    for maneuver in Maneuver:
        yield _maneuver(chases, maneuver, settings)
    acting = {position: mid_turn(chase) for position, chase in chases.items()}
    for key, (deed, then) in _CREW.items():
        place, _, name = key.partition(" ")
        yield _crew_action(acting, place, deed, then)._replace(name=name)
    helps = "Your driver has Advantage in the next Move Phase."
    anywhere = {each.value: ruled(True, "An Assist works at any Position.") for each in TRACK}
    yield action(places.ASSIST, "One passenger a Turn", "Any Position", "None", helps, anywhere)
    for condition, rule in CONDITIONS.items():
        facts = {"Cause": f"{rule.cause}.", "Effect": condition_effect(condition, settings)}
        yield Answer(f"lattice/damage#{hyphenated(condition)}", facts)


def _maneuver(chases: dict[Position, Chase], maneuver: Maneuver, settings: Settings) -> Answer:
    side, at = MANEUVERS[maneuver].side or Side.QUARRY, {}
    for position, chase in chases.items():
        refusal = refuse_declaration(chase, side, act.Declaration(maneuver))
        why = f"{maneuver.label} can be declared at {position.label}, in place of the roll."
        at[position.value] = ruled(not refusal, refusal.reason if refusal else why)
    return Answer(MANEUVERS[maneuver].rule, maneuvers.facts(maneuver, settings), at)


def _crew_action(chases: dict[Position, Chase], place: str, deed: InTurn, then: str) -> Answer:
    at, rolls = {}, {}
    for position, chase in chases.items():
        if refusal := deed.refusal(chase):
            at[position.value] = ruled(False, refusal.reason)
        elif roll := deed.attempt(chase):
            pool = " + ".join(name for name, _ in roll.pool.terms.terms) + roll.pool.note
            is_fixed = roll.against is Mark.THRESHOLD
            needed = f"{roll.against} {roll.threshold}" if is_fixed else "their Defense"
            rolls[position] = f"{pool}, against {needed}"
            at[position.value] = ruled(True, f"At {position.label}, roll {rolls[position]}.")
    nearest = rolls[Position.CONTACT]
    others = [f"At {p.label}: {roll}" for p, roll in rolls.items() if roll != nearest]
    farthest = max(rolls, key=lambda position: position.gap)
    where = f"{farthest.label} or closer"
    return action(place, _PASSENGER, where, ". ".join([nearest, *others]), then, at)
