"""One person's card: who they are, the board, whose turn it is, and what they can do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from importlib import import_module
from typing import Any, Generic, TypeAlias

from chaselib import GAMES
from chaselib.core.game import Game, Member, Ride
from chaselib.core.names import by_name
from chaselib.core.play import Offer, State
from chaselib.core.secrecy import Sight, Vantage
from chasewidgets.parts.controls import button
from chasewidgets.parts.fields import Choice
from chasewidgets.parts.layout import badge, columns, details, fact_list, muted, row, rule_link
from chasewidgets.parts.markup import Child, Node, el, frozen
from chasewidgets.parts.offers import offer_card
from chasewidgets.parts.seat.news import news, whose_turn

Take: TypeAlias = Callable[[str, Any], object]
"""Gets the label and the action that a player chose, or their declaration if they owe one."""
Remark: TypeAlias = Callable[[Offer[Any]], Child]

BEST_FEW = 3


class SeatCard(Generic[State]):
    """Every state that it is given is public. As it stands it serves any `Game`, plainly."""

    passing: tuple[type, ...] = ()
    """The kinds of action that only end a turn."""
    drastic: tuple[type, ...] = ()
    """Those that give up a seat, and so are never among the best few unless our tactics say so."""

    def __init__(self, game: Game[State, Any], person: str, take: Take) -> None:
        self.game, self.person, self.take = game, person, take
        self.best: Sequence[Offer[Any]] = ()
        self._target = Choice("Aim at", {"": ""})
        self._target.kept = ()
        self._listed_for: tuple[State, str] | None = None
        self._others: Sequence[Offer[Any]] = ()

    # What a game provides.

    def picture(self, state: State) -> Child:
        """The board, with no controls."""
        return None

    def roster(self, state: State) -> Child:
        return fact_list({ride.name: ride.side for ride in self.game.vehicles(state)})

    def vitals(self, state: State) -> str:
        """What the person and their vehicle have left."""
        return ""

    def progress(self, state: State) -> Child:
        """How near the quarry is to getting away."""
        return None

    def choices(self, state: State, target: str) -> Sequence[Offer[Any]]:
        """Attacks are aimed at `target`, or at the game's usual one if that is empty."""
        return self.game.choices(state, self.person)

    def advice(self, state: State) -> object:
        """What the rules of thumb would do in this seat, if they have a view."""
        return self.game.next_action(state) if self.game.up(state)[:1] == (self.person,) else None

    def wheel(self, state: State) -> tuple[Child, Child] | None:
        """While the person can steer: the board to steer on, and its controls."""
        return None

    # The card.

    def view(
        self, sight: Sight[State], instead: Child = None, remark: Remark = lambda _: None
    ) -> Child:
        """`instead` takes the place of the actions: a dice prompt, or a word on who is awaited."""
        game, state = self.game, sight.state
        me = next((each for each in game.people(state) if each.id == self.person), None)
        picture, roster = drawn(game, state)
        work = instead
        if me is None:
            work = muted("Your character is not in this chase.")
        elif not instead and me.id in sight.early:
            work = muted("The GM has something to settle before your turn.")
        elif not instead and not game.verdict(state):
            picture, steering = self.wheel(state) or (picture, None)
            work = steering, self._actions(state, remark)
        return el(
            "div.seat",
            self._header(sight, me),
            el("div.seat-board", picture, role="group", aria_label="The chase"),
            el("div.seat-work", news(sight.news[:1], brief=True), work),
            details("Everyone in the chase", self.progress(state), roster, news(sight.news)),
            data_game=game.key,
        )

    def card(self, offer: Offer[Any], *extra: Child) -> Node:
        return offer_card(offer, *extra, press=partial(self.take, offer.label, offer.action))

    def _header(self, sight: Sight[State], me: Member | None) -> Node:
        game, state = self.game, sight.state
        up = () if sight.offstage else game.up(state)
        mine = self.person in (*game.declarers(state), *up[:1])
        turn = badge("Your turn", "good") if mine else el("span.detail", whose_turn(game, sight))
        ride = next((each for each in game.vehicles(state) if me and each.id == me.aboard), None)
        who = me and (el("b", me.name), f" · {ride.name if ride else 'on foot'}")
        when = el("span.detail", f"{game.round_name.capitalize()} {game.round(state)}")
        vitals = me and el("div.detail", self.vitals(state))
        return el("div.seat-head", row(el("span", who), when, turn), vitals)

    def _actions(self, state: State, remark: Remark) -> Child:
        self.list_for(state)
        legal = [offer for offer in self._others if not offer.refusal]
        ends = [offer for offer in legal if isinstance(offer.action, self.passing)]
        more = [offer for offer in legal if offer not in ends]
        reasons = [
            el("p", el("b", offer.label), ". ", refusal.reason, " ", rule_link(refusal.rule))
            for offer in self._others
            if (refusal := offer.refusal)
        ]
        if self.person not in self.game.up(state):
            ends = []
        declaring = self.person in self.game.declarers(state)
        aiming = len(self._target.options) > 2 and bool(self.best) and not declaring
        return (
            declaring and muted("Choose in secret. Nobody sees it until both drivers have."),
            columns(self.card(offer, remark(offer)) for offer in self.best),
            not (self.best or ends or more)
            and muted("There is nothing else for you to do just now."),
            row(
                aiming and self._target,
                (button(o.label, partial(self.take, o.label, o.action)) for o in ends),
            ),
            bool(more) and details(f"More actions ({len(more)})", columns(map(self.card, more))),
            bool(reasons) and details(f"Why not the others? ({len(reasons)})", reasons),
        )

    def list_for(self, state: State) -> None:
        """Fill `best`. Our tactics' choice leads, then one of each kind whose worth is known."""
        game = self.game
        if self._listed_for == (state, self._target.value):
            return
        me = next((each for each in game.people(state) if each.id == self.person), None)
        if me is None or game.verdict(state):
            self.best, self._others, self._listed_for = (), (), None
            return
        afoot = (each for each in game.people(state) if each.aboard is None)
        others: list[Ride | Member] = [*game.vehicles(state), *afoot]
        rivals = (e for e in others if e.side != me.side and not e.out)
        self._target.offer(by_name([("The usual target", ""), *((e.name, e.id) for e in rivals)]))
        self._listed_for = state, self._target.value
        honest = Vantage(game, state, me.id).honest
        offers = [o if o.refusal else honest(o) for o in self.choices(state, self._target.value)]
        legal = [o for o in offers if not o.refusal and not isinstance(o.action, self.passing)]
        advised = legal and self.advice(state)
        legal = [o for o in legal if o.action == advised or not isinstance(o.action, self.drastic)]
        legal.sort(key=lambda o: (o.action != advised, not (o.prospects or o.effect)))
        kinds = [type(offer.action) for offer in legal]
        repeats = {offer.action for n, offer in enumerate(legal) if kinds[n] in kinds[:n]}
        self.best = sorted(legal, key=lambda offer: offer.action in repeats)[:BEST_FEW]
        self._others = [offer for offer in offers if offer not in self.best]


def _ignore(label: str, action: object) -> None:
    """For a card that is only drawn from."""


@lru_cache(maxsize=2)
def drawn(game: Game[State, Any], state: State) -> tuple[Child, Child]:
    """The picture and the roster, which are the same for every seat at a table."""
    card = seat_card(game)
    return frozen(card.picture(state)), frozen(card.roster(state))


def seat_card(game: Game[State, Any], person: str = "", take: Take = _ignore) -> SeatCard[State]:
    """The game's own card, if it has one. It holds nothing but a move that is being planned."""
    module = import_module(f"chasewidgets.{game.key}.seat") if game.key in GAMES else None
    kind: type[SeatCard[State]] = module.Card if module else SeatCard
    return kind(game, person, take)
