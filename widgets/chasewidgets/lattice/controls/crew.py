"""The Action Phase: who acts, and what is open to the one person in focus."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from chaselib.core.action import Offer
from chaselib.core.game import Target
from chaselib.lattice import GAME
from chaselib.lattice import actions as act
from chaselib.lattice.data.track import Side
from chaselib.lattice.menu import offers
from chaselib.lattice.policy.crew import advised
from chaselib.lattice.rules.economy import waiting
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.people import Person
from chasewidgets.features.play.offers import PICK, leading, offer_card
from chasewidgets.features.play.session import Session
from chasewidgets.features.play.turn import fold
from chasewidgets.lattice.board.cards import Rider
from chasewidgets.lattice.controls.choices import choice_row
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import details, link, percent, rule_link
from chasewidgets.ui.markup import Child, Node, el

_QUEUE = 4


class Crew:
    """The people in one state of the chase. Focus starts on whoever is next."""

    def __init__(self, session: Session[Chase, act.Action]) -> None:
        self._session, self._chase = session, session.state
        self._people = {person.id: person for person, _ in self._chase.people()}
        self._waiting = [person.id for person in waiting(self._chase)]
        self.focus = next(iter(self._waiting), "")
        self._targets: dict[Side, str] = {}

    def keep_focus(self, earlier: Crew) -> None:
        """Carry on round the table from whoever was in focus, with the same targets."""
        self._targets = earlier._targets
        if revived := [key for key in self._waiting if key not in earlier._waiting]:
            self.focus = revived[0]  # An undo or a Surge has given them an action.
        elif earlier.focus in self._waiting:
            self.focus = earlier.focus
        elif earlier.focus in earlier._waiting:
            later = earlier._waiting[earlier._waiting.index(earlier.focus) :]
            self.focus = next((key for key in later if key in self._waiting), self.focus)

    def pick(self, key: str) -> None:
        self.focus = key

    def chip(self, rider: Rider, pick: Callable[[], object]) -> Node:
        """A person on the board, to tap."""
        return self._chip("seat", rider.id, rider.label(), pick)

    def _chip(self, place: str, key: str, label: Node, pick: Callable[[], object]) -> Node:
        return el(
            "button.button.lattice-chip",
            label,
            on=lambda _: pick(),
            key=f"{place}:{key}",
            type="button",
            aria_pressed="true" if key == self.focus else "false",
            data_waiting=key in self._waiting,
        )

    def queue(self) -> Node:
        """The next few to act and every player who waits, then the Lead drivers, who may Surge."""
        leads = (self._chase.lead(side) for side in Side)
        drivers = [lead.driver.id for lead in leads if lead and lead.driver]
        soon = [k for n, k in enumerate(self._waiting) if n < _QUEUE or self._people[k].player]
        keys = dict.fromkeys(soon + drivers)
        chips = (
            self._chip("queue", key, el("bdi", self._people[key].name), partial(self.pick, key))
            for key in keys
        )
        later = len(self._waiting) - len(soon)
        more = later > 0 and el("span.detail", f"and {later} more on the cards")
        return el("div.riders", chips, more, role="group", aria_label="Who acts")

    def view(self) -> Child:
        if not self.focus:
            return el("p.muted", "Everyone has acted. A driver may still Surge: tap their name.")
        person, vehicle = self._chase.find(self.focus)
        side = vehicle.side_of(person)
        targets = GAME.targets(self._chase, person.id)
        target = self._target(side, targets)
        on_hand = offers(self._chase, person.id, target, brief=True)
        legal = [o for o in on_hand if not o.refusal]
        done = [self._button(person, o) for o in legal if isinstance(o.action, act.Pass)]
        refused = (
            offer_card(o, press=partial(self._take, person, o)) for o in on_hand if o.refusal
        )
        title = el("b", el("bdi", person.name), ", in ", el("bdi", vehicle.name))
        return el(
            f"div.lattice-menu.lattice-actions.lattice-on-{side}",
            el("div.ride-title", title, done),
            self._target_tabs(side, targets, target),
            self._rows(person, legal),
            fold("Unavailable actions", refused),
            role="group",
            aria_label="Actions",
        )

    def _rows(self, person: Person, legal: list[Offer[act.Action]]) -> Child:
        """The few that matter come first. What needs no roll shares a row, and the rest fold."""
        pick = advised(self._chase, person.id) if person.id in self._waiting else None
        choices = [offer for offer in legal if not isinstance(offer.action, act.Pass)]
        rolled = [o for o in choices if o.prospects or o.effect or o.action == pick]
        sure = [(self._button(person, o), rule_link(o.rule)) for o in choices if o not in rolled]
        names = {each.id: each.name for each, _ in self._chase.people()}
        at_people = [o for o in rolled if o.action != pick and o.target in names]
        first, rest = leading([offer for offer in rolled if offer not in at_people], pick)
        more = (
            [choice_row(offer, self._button(person, offer)) for offer in rest],
            self._attacks(person, at_people, names),
        )
        folded = len(rest) + len(at_people)
        return (
            [choice_row(o, self._button(person, o), o.action == pick and PICK) for o in first],
            bool(sure) and el("div.riders", sure),
            folded > 0 and details(f"More actions ({folded})", more),
        )

    def _attacks(
        self, person: Person, at_people: list[Offer[act.Action]], names: dict[str, str]
    ) -> Child:
        """Each kind of attack on people shares a row."""
        attacks: dict[str, list[Child]] = {}
        for offer in at_people:
            action = offer.action
            mounted = isinstance(action, act.Shoot) and action.mounted
            kind = "Hardpoint" if mounted else type(action).__name__
            odds = f"{names[offer.target]}: {percent(offer.prospects[0].chance, 0)}"
            damage = f"{float(offer.damage or 0):.1f} damage"
            take = partial(self._take, person, offer)
            attack = button(f"{odds}, {damage}", take, name=offer.label)
            attacks.setdefault(kind, [link(offer.rule, kind, look="rule")]).append(attack)
        return [el("div.riders", line) for line in attacks.values()]

    def _target(self, side: Side, targets: Sequence[Target]) -> str:
        keys = [each.id for each in targets]
        return picked if (picked := self._targets.get(side, "")) in keys else next(iter(keys), "")

    def _target_tabs(self, side: Side, targets: Sequence[Target], target: str) -> Child:
        tabs = (
            button(
                rival.name,
                partial(self._targets.__setitem__, side, rival.id),
                pressed=rival.id == target,
                name=f"Aim at {rival.name}",
            )
            for rival in targets
        )
        return len(targets) > 1 and el("div.riders", el("span.label", "Aim at"), tabs)

    def _button(self, person: Person, offer: Offer[act.Action]) -> Node:
        shortcut = "d" if isinstance(offer.action, act.Pass) else ""
        return button(offer.label, partial(self._take, person, offer), shortcut=shortcut)

    def _take(self, person: Person, offer: Offer[act.Action]) -> None:
        label = f"{person.name}: {offer.label}"
        self._session.act(label, offer.action, override=offer.refusal is not None)
