"""Persona behind the interface that every game shares."""

from typing import Any

from chaselib.core.action import Offer
from chaselib.core.game import Game, Member, Ride, Scenario, Target, dial
from chaselib.core.gm.hiding import in_sight
from chaselib.core.gm.temperament import TEMPERAMENTS
from chaselib.persona import odds, policy, samples, upgrade
from chaselib.persona.actions import Action, EndChase, Settle
from chaselib.persona.engine import apply, put_in_order
from chaselib.persona.examples import EXAMPLE
from chaselib.persona.menu import called_shots, nearest_rival, offer, offers
from chaselib.persona.policy.reasons import reason
from chaselib.persona.prep import BEAT_RULES
from chaselib.persona.reference import GLOSSARY, PUZZLES, RULINGS, SOURCES
from chaselib.persona.rules.attacks import Attack
from chaselib.persona.rules.ground import in_the_way
from chaselib.persona.rules.moving import Move
from chaselib.persona.rules.scene import Scene
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Body, Vehicle
from chaselib.persona.state.public import public
from chaselib.registry import LISTED

_ABOUT = {
    "Car park": "Two in a van dodge pillars, with a gun truck and a motorcycle behind them.",
    "Getaway": "A tuned hatchback runs from a patrol car with a crack shot at the wheel.",
    "Wild ride": "Jun rides a Shadow lion, with a hunter on horseback close behind.",
}
SCENARIOS = {
    name.lower().replace(" ", "-"): Scenario(name, _ABOUT[name], start)
    for name, start in samples.SCENARIOS.items()
}


def _ride(body: Body) -> Ride:
    damaged = body.wounds != body.full_wounds or (isinstance(body, Vehicle) and bool(body.injuries))
    return Ride(body.id, body.name, body.side, damaged, not body.alive, body.hidden)


class Persona(Game[Encounter, Action]):
    """Persona behind the interface that every game shares."""

    key = "persona"
    name = LISTED[key].name
    state_type = Encounter
    scenarios = SCENARIOS
    rulings = RULINGS
    sources = SOURCES
    glossary = GLOSSARY
    puzzles = PUZZLES
    examples = {"level-three": EXAMPLE}  # noqa: RUF012 - typed as a Mapping
    harm_topics = ("wounds", "spin", "boarding")
    beat_rules = BEAT_RULES
    upgrade = upgrade
    chase_settings = ("escape_gap",)
    dials = (
        dial("Operate", "people", 8, "skills.operate"),
        dial("Ballistic", "people", 8, "skills.ballistic"),
        dial("Acrobatics", "people", 8, "skills.balance"),
        dial("Speed", "vehicles", 1, "speed"),
        dial("Toughness", "vehicles", 8, "toughness", toughens=True),
        dial("the escape gap", "chase", 10, "settings.escape_gap"),
    )
    patience = 16
    tactics = f"{policy.POLICY} {TEMPERAMENTS}"
    scene = Scene
    apply = staticmethod(apply)
    reason = staticmethod(reason)
    put_in_order = staticmethod(put_in_order)
    _gauges = staticmethod(odds.gauges)
    end = EndChase
    settle = Settle

    def offers(self, state: Encounter, person: str | None = None) -> tuple[Offer[Action], ...]:
        return offers(state, person=person)

    def targets(self, state: Encounter, person: str) -> tuple[Target, ...]:
        who = self.checked(state).creature(person)
        bodies: list[Body | None] = [nearest_rival(state, who), *state.vehicles, *state.creatures]
        others = (b for b in bodies if b and b.alive and b.id not in (who.id, who.aboard))
        return tuple(dict.fromkeys(Target(b.id, b.name, called_shots(b)) for b in others))

    def choices(
        self, state: Encounter, person: str, target: str = "", part: str = ""
    ) -> tuple[Offer[Action], ...]:
        return offers(state, target, person=person, part=part)

    def offer_for(self, state: Encounter, person: str, choice: Any) -> Offer[Any] | None:
        if isinstance(choice, Move | Attack):  # Too many to list.
            return offer(state, choice)
        return super().offer_for(state, person, choice)

    def next_action(self, state: Encounter) -> Action:
        return policy.next_action(self.checked(state))

    def public(self, state: Encounter) -> Encounter:
        return public(in_sight(self, self.checked(state)))

    def against(self, state: Encounter, person: str, action: Any) -> tuple[str, ...]:
        if isinstance(action, Move) and action.ram:
            met = in_the_way(state, action.mover(state), action.route(state))
            return tuple(thing.id for _, thing in met)
        return super().against(state, person, action)

    def round(self, state: Encounter) -> int:
        ending = self.verdict(state)
        return ending.round if ending and ending.round else state.round

    def people(self, state: Encounter) -> tuple[Member, ...]:
        return tuple(
            Member(c.id, c.name, c.side, c.aboard, c.player, not c.alive, not c.alive)
            for c in self.checked(state).creatures
            if not c.rideable
        )

    def vehicles(self, state: Encounter) -> tuple[Ride, ...]:
        rides = (*self.checked(state).vehicles, *(c for c in state.creatures if c.rideable))
        return tuple(map(_ride, rides))

    def up(self, state: Encounter) -> tuple[str, ...]:
        who = self.checked(state).current
        # A loose mount has a turn, but it is the table's to play.
        return (who.id,) if who and not who.rideable and not self.verdict(state) else ()


GAME = Persona()
