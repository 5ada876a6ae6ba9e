"""The controls for one turn: moving, attacking and everything else."""

from collections.abc import Mapping
from dataclasses import replace

from chaselib.core.play import Offer
from chaselib.persona import GAME
from chaselib.persona.data.injuries import Location
from chaselib.persona.offers import nearest_rival, offer, offers
from chaselib.persona.rules.attacks import Attack
from chaselib.persona.rules.knockdown import GetUp
from chaselib.persona.rules.mounts import Soothe
from chaselib.persona.rules.moving import Move
from chaselib.persona.rules.scene import Action
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Body, Creature, Vehicle
from chasewidgets.parts.fields import Choice
from chasewidgets.parts.layout import badge, details, fields, heading, muted, row
from chasewidgets.parts.markup import Child, el
from chasewidgets.parts.menu import Menu
from chasewidgets.parts.turn import ending, led, not_allowed
from chasewidgets.persona.controls.helm import Helm, Play
from chasewidgets.persona.kit import NOTES

_FIRST = Soothe | GetUp
"""What a turn has to start with."""
Aim = tuple[Location | None, int | None]


def whose_turn(state: Encounter, who: Creature) -> str:
    mover = state.mover(who)
    if isinstance(mover, Vehicle):
        return f"{who.name}, {mover.role(who.seat)} of {mover.name}"
    return who.name if mover is who else f"{who.name}, riding {mover.name}"


def _aims(target: Body) -> Mapping[str, Aim]:
    aims: dict[str, Aim] = {"No": (None, None)}
    if isinstance(target, Vehicle):
        aims |= {str(at): (at, None) for at in Location if at is not Location.WEAPONS}
        aims |= {
            f"Weapon {n + 1}: {weapon.name}": (Location.WEAPONS, n)
            for n, weapon in enumerate(target.weapons)
            if weapon.status != "destroyed"
        }
    return aims


class TurnControls:
    def __init__(self, session: Play) -> None:
        self._session = session
        self.helm = Helm(session, on_aim=self._aim_at)
        self._target = Menu("Target")
        self._called: Choice[Aim] = Choice("Called shot", {"No": (None, None)})
        self._aiming_for = ""

    def view(self) -> Child:
        session, state = self._session, self._session.state
        who = state.current
        if ended := ending(session, GAME, reopens=True):
            return ended
        *choices, end = offers(state, self._aimed(state, who))
        finish = session.button(end, look="primary", shortcut="e")
        if who is None:
            return row(finish)
        choices = [self._as_called(state, choice) for choice in choices]
        open_ = [choice for choice in choices if not choice.refusal]
        spent = (who.moved and badge("Move used"), who.acted and badge("Action used"))
        return (
            el("div.drawer-title", heading(whose_turn(state, who)), finish),
            row(spent) if any(spent) else None,
            [session.offer(choice) for choice in open_ if isinstance(choice.action, _FIRST)],
            self._moving(open_),
            self._attacking(state, who, choices),
            self._others(open_),
            not_allowed(session, choices),
            row(el("span.detail", "Rolls and odds rest on"), NOTES.mark("tests")),
        )

    def _aim_at(self, target: Body) -> None:
        self._target.value = target.id

    def _aimed(self, state: Encounter, who: Creature | None) -> str | None:
        """The chosen target. Each new turn starts on the nearest rival."""
        if who is None:
            return None
        bodies = (*state.vehicles, *state.creatures)
        others = [body for body in bodies if body.alive and body.id not in (who.id, who.aboard)]
        self._target.of(others)
        if self._aiming_for != who.id and (rival := nearest_rival(state, who)):
            self._target.value, self._called.value = rival.id, (None, None)
        self._aiming_for = who.id
        if not others:
            return None
        self._called.offer(_aims(state.find(self._target.value, Body)))
        return self._target.value

    def _as_called(self, state: Encounter, choice: Offer[Action]) -> Offer[Action]:
        location, weapon = self._called.value
        if location is None or not isinstance(choice.action, Attack):
            return choice
        return offer(state, replace(choice.action, location=location, called_weapon=weapon))

    def _moving(self, open_: list[Offer[Action]]) -> Child:
        moves = [choice for choice in open_ if isinstance(choice.action, Move)]
        return None if self.helm.plan else self.helm.straight_on(moves), self.helm.steering()

    def _attacking(self, state: Encounter, who: Creature, choices: list[Offer[Action]]) -> Child:
        attacks = [choice for choice in choices if isinstance(choice.action, Attack)]
        barred = attacks[0].refusal if attacks and all(each.refusal for each in attacks) else None
        if not attacks or (who.acted and barred):
            return None
        return (
            fields(self._target, len(self._called.options) > 1 and self._called),
            led(self._session, attacks, GAME.next_action(state)),
            muted(barred.reason) if barred else None,
        )

    def _others(self, open_: list[Offer[Action]]) -> Child:
        rest = [choice for choice in open_ if not isinstance(choice.action, Move | Attack | _FIRST)]
        return details("Other things to do", map(self._session.offer, rest)) if rest else None
