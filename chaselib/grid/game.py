"""The grid game, behind the interface that every game gives."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from chaselib.core.action import Offer
from chaselib.core.errors import InputError, Refusal
from chaselib.core.game import Game, Member, Ride, Scenario, Target, dial
from chaselib.core.gm.hiding import in_sight
from chaselib.core.gm.temperament import TEMPERAMENTS
from chaselib.grid import places, policy, samples, upgrade
from chaselib.grid.engine import apply, put_in_order
from chaselib.grid.examples import ROADBLOCK
from chaselib.grid.menu import offer, offers, reactions
from chaselib.grid.odds import gauges
from chaselib.grid.policy.reasons import reason
from chaselib.grid.prep import BEAT_RULES
from chaselib.grid.reference import GLOSSARY, PUZZLES, RULINGS, SOURCES
from chaselib.grid.rules.crew import enemies
from chaselib.grid.rules.driving import Drive, EndTurn
from chaselib.grid.rules.endings import EndChase, SettleEnding
from chaselib.grid.rules.routes import Course
from chaselib.grid.rules.scene import Action, Scene
from chaselib.grid.rules.staging import objections
from chaselib.grid.state.encounter import Actor, Encounter
from chaselib.grid.state.pieces import Person, Vehicle
from chaselib.grid.state.public import public
from chaselib.registry import LISTED

_ABOUT = {
    "roadblock": "A car runs a raiders’ checkpoint with a gun truck on its tail.",
    "convoy": "Two bikes try to board a van before it crosses the flats.",
    "getaway": "Two like cars race down a long road, strewn with rubble.",
    "yard": "One car, nobody chasing it, and one of everything to hit.",
}
_GAUGES = "max_hull", "hull", "max_condition", "condition"
SCENARIOS = {
    key: Scenario(name, about, make())
    for (key, about), (name, make) in zip(_ABOUT.items(), samples.SCENARIOS.items(), strict=True)
}


class GridGame(Game[Encounter, Action]):
    """The grid game's rules, behind the names that every game shares."""

    key = "grid"
    name = LISTED[key].name
    state_type = Encounter
    scenarios = SCENARIOS
    rulings = RULINGS
    sources = SOURCES
    glossary = GLOSSARY
    puzzles = PUZZLES
    examples = {"roadblock": ROADBLOCK}  # noqa: RUF012
    beat_rules = BEAT_RULES
    upgrade = upgrade
    chase_settings = ("exit_edge", "escape_gap")
    dials = (
        dial("Pilot", "people", 2, "pilot"),
        dial("attack", "people", 2, "attack"),
        dial("Momentum Points", "vehicles", 1, "points.low", "points.medium", "points.high"),
        dial("Hull and Condition", "vehicles", 5, *_GAUGES, toughens=True),
        dial("health", "people", 3, "max_health", "health", toughens=True),
        dial("the escape gap", "chase", 2, "settings.escape_gap"),
    )
    patience = 9
    tactics = f"{policy.POLICY} {TEMPERAMENTS}"
    scene = Scene
    apply = staticmethod(apply)
    reason = staticmethod(reason)
    put_in_order = staticmethod(put_in_order)
    _gauges = staticmethod(gauges)
    end = EndChase
    settle = SettleEnding

    def offers(self, state: Encounter, person: str | None = None) -> tuple[Offer[Action], ...]:
        return self.choices(state, person) if person else offers(state)

    def targets(self, state: Encounter, person: str) -> tuple[Target, ...]:
        foes = enemies(state, self.checked(state).person(person))
        everyone: list[Actor] = [*foes, *state.vehicles, *state.people]
        return tuple(
            dict.fromkeys(Target(each.id, each.name) for each in everyone if each.id != person)
        )

    def choices(
        self, state: Encounter, person: str, target: str = "", part: str = ""
    ) -> tuple[Offer[Action], ...]:
        found = offers(state, person, target)
        if self.up(state)[:1] == (person,):
            return found
        return tuple(offer for offer in found if not isinstance(offer.action, EndTurn))

    def offer_for(self, state: Encounter, person: str, choice: Any) -> Offer[Any] | None:
        listed = super().offer_for(state, person, choice)
        if listed or not isinstance(choice, Drive):
            return listed
        x, y = Course(state, choice.vehicle).plan(choice.path).end.tile
        label = f"Drive{' evasively' if choice.evasive else ''} to column {x}, row {y}"
        return offer(state, choice, label, places.POINTS)

    def openings(self, state: Encounter) -> Mapping[str, Action]:
        people = {each.actor for each in reactions(state)}
        return {key: policy.next_action(state, people) for key in sorted(people)}

    def opposition_is_up(self, state: Encounter, players: Collection[str]) -> bool:
        """So is one who falls in their own turn, and a driverless vehicle with no player aboard."""
        if any(each.actor in players for each in reactions(state)):
            return False  # Ending the turn would take away their chance to Latch On.
        if isinstance(actor := state.actor, Vehicle):
            return all(each.id not in players for each in state.crew(actor))
        return actor is not None and actor.id not in players

    def opposition_action(self, state: Encounter, players: Collection[str]) -> Action:
        return policy.next_action(state, players)

    def next_action(self, state: Encounter) -> Action:
        return policy.next_action(self.checked(state))

    def public(self, state: Encounter) -> Encounter:
        seen = public(in_sight(self, self.checked(state)))
        return replace(seen, trail=seen.trail if seen.mover else ())

    def against(self, state: Encounter, person: str, action: Any) -> tuple[str, ...]:
        if isinstance(action, Drive):
            return tuple(each.id for each in Course(state, action.vehicle).plan(action.path).met)
        return super().against(state, person, action)

    def objections(self, state: Encounter) -> tuple[Refusal | InputError, ...]:
        return objections(self.checked(state))

    def round(self, state: Encounter) -> int:
        ending = self.verdict(state)
        return ending.round if ending and ending.round else state.round

    def people(self, state: Encounter) -> tuple[Member, ...]:
        return tuple(
            Member(
                p.id, p.name, p.side.lower(), p.aboard or None, p.player, not p.able, not p.health
            )
            for p in self.checked(state).people
        )

    def vehicles(self, state: Encounter) -> tuple[Ride, ...]:
        return tuple(
            Ride(
                v.id,
                v.name,
                v.side.lower(),
                v.damaged or v.hull < v.max_hull,
                not v.working,
                v.hidden,
            )
            for v in self.checked(state).vehicles
        )

    def up(self, state: Encounter) -> tuple[str, ...]:
        actor = None if self.verdict(state) else state.actor
        return (actor.id,) if isinstance(actor, Person) and actor.able else ()


GAME = GridGame()
