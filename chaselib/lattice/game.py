"""Iron Lattice behind the interface that every game gives."""

from collections.abc import Collection, Mapping
from typing import Any

from chaselib.core.action import Offer
from chaselib.core.analysis.pauses import Paused
from chaselib.core.endings import Winner
from chaselib.core.errors import InputError
from chaselib.core.game import Game, Member, Ride, Target, dial
from chaselib.core.gm.hiding import in_sight
from chaselib.core.gm.temperament import TEMPERAMENTS
from chaselib.core.records.checks import one_of_kind
from chaselib.lattice import actions as act
from chaselib.lattice import upgrade
from chaselib.lattice.data.maneuvers import MANEUVERS, Maneuver
from chaselib.lattice.data.track import Side
from chaselib.lattice.engine import apply, put_in_order, refusal
from chaselib.lattice.examples import EXAMPLES
from chaselib.lattice.menu import declarations, offers
from chaselib.lattice.odds import gauges
from chaselib.lattice.policy import USUAL, before_declaring, choose, last_surge, queue, surged
from chaselib.lattice.policy.crew import advised
from chaselib.lattice.policy.reasons import reason
from chaselib.lattice.prep import BEAT_RULES
from chaselib.lattice.reference import GLOSSARY, PUZZLES, RULINGS, SOURCES
from chaselib.lattice.rules.economy import ahead_of
from chaselib.lattice.rules.scene import Scene
from chaselib.lattice.samples import SCENARIOS
from chaselib.lattice.state.chase import Chase, End, Phase
from chaselib.lattice.state.hiding import public
from chaselib.lattice.strategy.judging import is_a_pure_duel, worths
from chaselib.registry import LISTED


def _unbidden(state: Chase, players: Collection[str]) -> act.Action | None:
    """What a side with no players does while nobody is up, such as changing its Lead."""
    if state.ending or state.phase is Phase.OVER or queue(state):
        return None
    if state.phase is Phase.ACTION:
        return last_surge(state, dict.fromkeys(Side, USUAL), players)
    played = {ride.side_of(person) for person, ride in state.people() if person.id in players}
    return before_declaring(state, {side: USUAL for side in Side if side not in played})


class IronLattice(Game[Chase, act.Action]):
    """Iron Lattice, as `chaselib.game("lattice")` gives it."""

    key = "lattice"
    name = LISTED[key].name
    state_type = Chase
    scenarios = SCENARIOS
    rulings = RULINGS
    sources = SOURCES
    glossary = GLOSSARY
    puzzles = PUZZLES
    examples = EXAMPLES
    beat_rules = BEAT_RULES
    upgrade = upgrade
    chase_settings = ("turn_limit", "destination")
    dials = (
        dial("Pilot", "people", 1, "pilot"),
        dial("Precision", "people", 1, "precision"),
        dial("Speed Rating", "vehicles", 1, "build.model.speed_rating"),
        dial("Structural Health", "vehicles", 4, "build.model.health", "health", toughens=True),
        dial("the Turn limit", "chase", 1, "settings.turn_limit"),
        dial("the starting Position", "chase", -1, "position"),
    )
    tactics = f"{USUAL} {TEMPERAMENTS}"
    patience = 4
    scene = Scene
    apply = staticmethod(apply)
    reason = staticmethod(reason)
    put_in_order = staticmethod(put_in_order)
    _gauges = staticmethod(gauges)
    offers = staticmethod(offers)
    round_name = "Turn"
    out_of_time = End.TURN_LIMIT

    def end(self, reason: str, winner: Winner = None) -> act.Action:
        return act.Negotiate(reason, None if winner is None else Side(winner), confirmed=True)

    def settle(self, confirm: bool) -> act.Action:
        confirmed = one_of_kind("confirm", bool, confirm)
        return act.ConfirmEnding() if confirmed else act.DismissEnding()

    def next_action(self, state: Chase) -> act.Action:
        return choose(self.checked(state))

    def public(self, state: Chase) -> Chase:
        """The Track measures the gap between the Leads, so they and their drivers cannot go."""
        leads = [lead for lead in map(self.checked(state).lead, Side) if lead]
        needed = [each.id for lead in leads for each in (lead, lead.driver) if each]
        return public(in_sight(self, state, needed))

    def against(self, state: Chase, person: str, action: Any) -> tuple[str, ...]:
        if isinstance(action, act.Declaration | act.Perform):
            maneuver = action.maneuver
            opposed = MANEUVERS[maneuver].threshold is None if maneuver else action == act.ROLL
            opposed |= maneuver is Maneuver.PIT  # Its outcome quotes the target's Body Save.
        else:
            opposed = isinstance(action, act.Assist)
        actor, vehicle = state.find(person)
        rival = state.lead(vehicle.side_of(actor).rival)
        return (rival.id,) if rival and opposed else super().against(state, person, action)

    def objections(self, state: Chase) -> tuple[InputError, ...]:
        if (self.checked(state).phase is Phase.OVER) == state.over:
            return ()
        return (InputError("Use Ending to end a chase, and Play on to take one up again."),)

    def round(self, state: Chase) -> int:
        return self.checked(state).turn

    def people(self, state: Chase) -> tuple[Member, ...]:
        return tuple(
            Member(
                p.id,
                p.name,
                v.side_of(p),
                v.id,
                p.player,
                not (p.health and v.running),
                not p.health,
            )
            for p, v in self.checked(state).people()
        )

    def vehicles(self, state: Chase) -> tuple[Ride, ...]:
        return tuple(
            Ride(v.id, v.name, v.side, v.damaged, not v.running, v.hidden)
            for v in self.checked(state).vehicles
        )

    def up(self, state: Chase) -> tuple[str, ...]:
        """Nobody in a Move Phase: both Leads declare at once, so the table takes that action."""
        return tuple(person.id for person in queue(self.checked(state)))

    def declarers(self, state: Chase) -> tuple[str, ...]:
        if self.checked(state).phase is not Phase.MOVE or state.ending:
            return ()
        return tuple(lead.driver.id for lead in map(state.lead, Side) if lead and lead.driver)

    def declared(self, state: Chase, declarations: Mapping[str, Any]) -> act.Action:
        made = {self.checked(state).find(key)[1].side: each for key, each in declarations.items()}
        return act.MovePhase(*(made.get(side) or USUAL.declare(state, side) for side in Side))

    def declarations_in(self, state: Chase, action: act.Action) -> Mapping[str, Any]:
        if not isinstance(action, act.MovePhase):
            return {}
        made = {Side.QUARRY: action.quarry, Side.PURSUER: action.pursuer}
        return {key: made[state.find(key)[1].side] for key in self.declarers(state)}

    def openings(self, state: Chase) -> Mapping[str, act.Action]:
        """A Lead driver who has rolled may Surge, once their initiative comes up."""
        drivers = (state.person(plan.driver) for plan in self.checked(state).plans)
        return {
            each.id: act.Pass(each.id)
            for each in drivers
            if each.surges and each.id not in state.ledger.done and not ahead_of(state, each)
            if each.id not in self.up(state) and not refusal(state, act.Surge(each.id))
        }

    def advice(self, state: Chase, person: str) -> Any:
        if person in self.declarers(state):
            return USUAL.declare(state, state.find(person)[1].side)
        if state.phase is not Phase.ACTION or state.ending:
            return None
        return surged(state, state.person(person), USUAL) or advised(state, person)

    def solved(self, state: Chase, person: str) -> Paused[Mapping[Any, float]] | None:
        is_covered = person in self.declarers(state) and is_a_pure_duel(state)
        return worths(state, state.find(person)[1].side) if is_covered else None

    def opposition_is_up(self, state: Chase, players: Collection[str]) -> bool:
        return super().opposition_is_up(state, players) or bool(_unbidden(state, players))

    def opposition_action(self, state: Chase, players: Collection[str]) -> act.Action:
        return _unbidden(state, players) or choose(state, players=players)

    def targets(self, state: Chase, person: str) -> tuple[Target, ...]:
        """The rival's vehicles. Aiming at one also offers attacks on each of its crew."""
        actor, vehicle = self.checked(state).find(person)
        rivals = state.running(vehicle.side_of(actor).rival)
        return tuple(Target(v.id, v.name) for v in sorted(rivals, key=state.is_lead, reverse=True))

    def choices(
        self, state: Chase, person: str, target: str = "", part: str = ""
    ) -> tuple[Offer[Any], ...]:
        if person in self.declarers(state):
            return declarations(state, state.find(person)[1].side)
        return offers(state, person, target, brief=True)


GAME = IronLattice()
