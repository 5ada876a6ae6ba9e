"""Static Veil behind the interface that every game gives."""

from collections.abc import Collection

from chaselib.core.action import Offer
from chaselib.core.endings import CALLED, Winner
from chaselib.core.errors import InputError, Refusal
from chaselib.core.game import Game, Member, Ride, Scenario, Target, dial
from chaselib.core.gm.hiding import in_sight
from chaselib.core.gm.temperament import TEMPERAMENTS
from chaselib.core.records.checks import one_of_kind
from chaselib.core.text.words import hyphenated
from chaselib.registry import LISTED
from chaselib.veil import odds, policy, samples, upgrade
from chaselib.veil.actions import Action, EndChase, PlayOn, Spend
from chaselib.veil.engine import apply, put_in_order
from chaselib.veil.examples import EXAMPLES
from chaselib.veil.menu import offers, one_by_one, shots, spending_offer, targets
from chaselib.veil.policy.reasons import reason
from chaselib.veil.prep import BEAT_RULES
from chaselib.veil.reference import GLOSSARY, PUZZLES, RULINGS, SOURCES
from chaselib.veil.rules.outlook import public
from chaselib.veil.rules.refusals import grounded, too_fast
from chaselib.veil.rules.scene import Scene
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Side, Zone

_STARTS = {name: make() for name, make in samples.SCENARIOS.items()}
_SCENARIOS = {hyphenated(name): Scenario(name, each.goals, each) for name, each in _STARTS.items()}


def _side(side: Side) -> str:
    return side.role or hyphenated(side)


class StaticVeil(Game[Chase, Action]):
    """Static Veil behind the interface that every game gives."""

    key = "veil"
    name = LISTED[key].name
    state_type = Chase
    scenarios = _SCENARIOS
    rulings = RULINGS
    sources = SOURCES
    glossary = GLOSSARY
    puzzles = PUZZLES
    examples = EXAMPLES
    beat_rules = BEAT_RULES
    upgrade = upgrade
    chase_settings = ("destination_round",)
    dials = (
        dial("driving skill", "people", 8, "skill"),
        dial("attack", "people", 10, "attack"),
        dial("top Speed", "vehicles", 1, "top_speed", caps="speed"),
        dial("Handling", "vehicles", 1, "handling"),
        dial("Health", "vehicles", 6, "health", toughens=True),
        dial("Armor", "vehicles", 1, "armor"),
        dial("the round in which the quarry arrives", "chase", 1, "settings.destination_round"),
    )
    tactics = f"{policy.POLICY} {TEMPERAMENTS}"
    scene = Scene
    apply = staticmethod(apply)
    reason = staticmethod(reason)
    put_in_order = staticmethod(put_in_order)
    _gauges = staticmethod(odds.gauges)
    offers = staticmethod(offers)

    def end(self, reason: str, winner: Winner = None) -> Action:
        return EndChase(one_of_kind("The reason", str, reason).strip() or CALLED, winner)

    def settle(self, confirm: bool) -> Action:
        return EndChase() if confirm else PlayOn()

    def next_action(self, state: Chase) -> Action:
        if self.checked(state).over:
            raise InputError("The chase is over, so nobody has anything to do.")
        return policy.next_action(state)

    def public(self, state: Chase) -> Chase:
        vehicles = self.checked(state).vehicles
        # A vehicle with nobody at its controls would seem to be adrift.
        needed = [each.operator_id or "" for each in vehicles if not each.unseen] or [
            vehicles[0].id
        ]
        return public(in_sight(self, state, needed))

    def objections(self, state: Chase) -> tuple[Refusal, ...]:
        vehicles = self.checked(state).vehicles
        speeding = (too_fast(each, each.speed) for each in vehicles)
        return tuple(filter(None, (*speeding, *map(grounded, state.dogfighters))))

    def round(self, state: Chase) -> int:
        return self.checked(state).round or 1

    def people(self, state: Chase) -> tuple[Member, ...]:
        return tuple(
            Member(
                one.id, one.name, _side(each.side_of(one)), each.id, one.player, not each.in_play
            )
            for each in self.checked(state).vehicles
            for one in each.crew
        )

    def vehicles(self, state: Chase) -> tuple[Ride, ...]:
        return tuple(
            Ride(
                each.id,
                each.name,
                _side(each.side),
                each.damaged,
                not each.in_play,
                each.hidden,
                each.zone is Zone.ESCAPED,
            )
            for each in self.checked(state).vehicles
        )

    def up(self, state: Chase) -> tuple[str, ...]:
        vehicle = None if self.verdict(state) else state.acting
        if vehicle is None:
            return ()
        crew = sorted(vehicle.crew, key=lambda person: person.id != vehicle.operator_id)
        return tuple(person.id for person in crew)

    def targets(self, state: Chase, person: str) -> tuple[Target, ...]:
        return targets(self.checked(state), person)

    def choices(
        self, state: Chase, person: str, target: str = "", part: str = ""
    ) -> tuple[Offer[Action], ...]:
        return (*offers(state, person, attacks=False), *shots(state, person, target))

    def advice(self, state: Chase, person: str) -> Action | None:
        """Our tactics spend several Hits at once, and a player is offered one at a time."""
        pick: Action | None = super().advice(state, person)
        return one_by_one(state, pick)[0].action if isinstance(pick, Spend) else pick

    def offer_for(self, state: Chase, person: str, choice: Action) -> Offer[Action] | None:
        if isinstance(choice, Spend) and choice.cost > 1 and choice.actor(state) == person:
            return spending_offer(state, choice)
        return super().offer_for(state, person, choice)

    def opposition_is_up(self, state: Chase, players: Collection[str]) -> bool:
        return policy.for_the_opposition(state, players) is not None

    def moving_on(self, state: Chase, players: Collection[str]) -> Action | None:
        return policy.closing(state, players)

    def opposition_action(self, state: Chase, players: Collection[str]) -> Action:
        return policy.without(state, players) or self.next_action(state)


GAME = StaticVeil()
