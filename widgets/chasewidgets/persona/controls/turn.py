"""The controls for one turn: moving, attacking and everything else."""

from chaselib.core.action import Offer
from chaselib.persona import GAME
from chaselib.persona.rules.attacks import Attack
from chaselib.persona.rules.knockdown import GetUp
from chaselib.persona.rules.mounts import Soothe
from chaselib.persona.rules.moving import Move
from chaselib.persona.rules.scene import Action
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Creature, Vehicle
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.play.aiming import Aim
from chasewidgets.features.play.turn import ending, led, not_allowed
from chasewidgets.persona.controls.helm import Helm, Play
from chasewidgets.ui.layout import badge, details, fields, heading, muted, row
from chasewidgets.ui.markup import Child, el

_FIRST = Soothe | GetUp
"""What a turn has to start with."""


def whose_turn(state: Encounter, who: Creature) -> str:
    mover = state.mover(who)
    if isinstance(mover, Vehicle):
        return f"{who.name}, {mover.role(who.seat)} of {mover.name}"
    return who.name if mover is who else f"{who.name}, riding {mover.name}"


class TurnControls:
    def __init__(self, session: Play) -> None:
        self._session = session
        self._aim = Aim()
        self.helm = Helm(session, on_aim=lambda body: self._aim.pick(body.id))

    def view(self) -> Child:
        session, state = self._session, self._session.state
        who = state.current
        if ended := ending(session, GAME):
            return ended
        if who is None:
            return row(session.button(o, look="primary", shortcut="e") for o in GAME.offers(state))
        aim = self._aim.follow(GAME.targets(state, who.id), who.id)
        *choices, end = GAME.choices(state, who.id, *aim)
        finish = session.button(end, look="primary", shortcut="e")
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
            row(el("span.detail", "Rolls and odds rest on"), Rulings.of(GAME).mark("tests")),
        )

    def _moving(self, open_: list[Offer[Action]]) -> Child:
        moves = [choice for choice in open_ if isinstance(choice.action, Move)]
        return None if self.helm.plan else self.helm.straight_on(moves), self.helm.steering()

    def _attacking(self, state: Encounter, who: Creature, choices: list[Offer[Action]]) -> Child:
        attacks = [choice for choice in choices if isinstance(choice.action, Attack)]
        barred = attacks[0].refusal if attacks and all(each.refusal for each in attacks) else None
        if not attacks or (who.acted and barred):
            return None
        return (
            fields(self._aim.view()),
            led(self._session, attacks, GAME.next_action(state)),
            muted(barred.reason) if barred else None,
        )

    def _others(self, open_: list[Offer[Action]]) -> Child:
        rest = [choice for choice in open_ if not isinstance(choice.action, Move | Attack | _FIRST)]
        return details("Other things to do", map(self._session.offer, rest)) if rest else None
