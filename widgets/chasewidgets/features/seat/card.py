"""One person's card: who they are, the board, whose turn it is, and what they can do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, Generic, NamedTuple, TypeAlias

from chaselib.core.action import Offer
from chaselib.core.events import State
from chaselib.core.game import Game, Member
from chaselib.core.gm.awaiting import Awaited
from chaselib.core.gm.secrecy import PlayerKnowledge, Sight
from chasewidgets.features.play.aiming import Aim
from chasewidgets.features.play.offers import offer_card
from chasewidgets.features.play.status import awaited_in, status, yours
from chasewidgets.features.screens import screens_of
from chasewidgets.features.seat.news import latest, log
from chasewidgets.features.seat.worth import Worth
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import badge, columns, details, fact_list, fields, muted, row, rule_link
from chasewidgets.ui.markup import Child, Node, Raw, el, render

Take: TypeAlias = Callable[[str, Any], object]
"""Gets the label and the action that a player chose, or their declaration if they owe one."""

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
        self.hints = True
        """Whether our tactics' choice leads. A learner is left to find it."""
        self.only: Sequence[Any] = ()
        """If any, the only choices to offer."""
        self.extras: Child = None
        """More buttons, for the row that ends a turn."""
        self.aim = Aim("Aim at")
        self.aim.target.kept = self.aim.called.kept = ()
        self._listed_for: object = None
        self._advised: tuple[State | None, Any] = None, None
        self._others: Sequence[Offer[Any]] = ()

    # What a game provides.

    def picture(self, state: State) -> Child:
        """The board, with no controls."""
        return None

    def spots(self, state: State) -> dict[str, tuple[float, float]]:
        """Where each vehicle is, by id, for a map in text: so far east, and so far south."""
        return {}

    def blocked(self, state: State) -> list[tuple[float, float]]:
        """Where that map has obstacles."""
        return []

    def idle(self, state: State) -> State:
        """The same chase to look at, with nobody marked as up."""
        return state

    def roster(self, state: State) -> Child:
        return fact_list({ride.name: ride.side for ride in self.game.vehicles(state)})

    def vitals(self, state: State) -> str:
        """What the person and their vehicle have left."""
        return ""

    def progress(self, state: State) -> Child:
        """How near the quarry is to getting away."""
        return None

    def worded(self, state: State, offer: Offer[Any]) -> Offer[Any] | None:
        """One of the person's choices as a newcomer needs it, or None if the `wheel` shows it."""
        return offer

    def wheel(self, state: State) -> tuple[Child, Child] | None:
        """While the person can steer: the board to steer on, and its controls."""
        return None

    # The card.

    def view(
        self,
        sight: Sight[State],
        instead: Child = None,
        worth: Worth[State] | None = None,
        awaited: Awaited | None = None,
        news: Child = None,
    ) -> Child:
        """`instead` takes the place of the actions: a dice prompt, or a word on who is awaited.

        `news` tells what has just happened, in place of the sight's own.
        """
        game, state, shared = self.game, sight.state, drawn(self.game, sight)
        me = next((each for each in game.people(state) if each.id == self.person), None)
        picture: Child = shared.picture
        work = instead
        may_act = me and not (instead or me.id in sight.early or game.verdict(state))
        if me and may_act:
            self._list_for(state, me)
        if worth:
            worth.follow((state, self.person, self.best) if may_act and self.best else None)
        if me is None:
            work = muted("Your character is not in this chase.")
        elif may_act and self.only:
            work = self._shortlist(state)
        elif may_act:
            picture, steering = self.wheel(state) or (picture, None)
            work = steering, self._actions(state, worth)
        elif not instead and me.id in sight.early and not game.verdict(state):
            work = muted("The GM has something to settle before your turn.")
        return el(
            "div.seat",
            self._header(state, awaited or awaited_in(game, sight), me),
            el("div.seat-board", picture, role="group", aria_label="The chase"),
            el("div.seat-work", news or shared.latest, work),
            details("Everyone in the chase", shared.progress, shared.roster, shared.log),
            data_game=game.key,
        )

    def card(self, offer: Offer[Any], *extra: Child) -> Node:
        return offer_card(offer, *extra, press=partial(self.take, offer.label, offer.action))

    def _header(self, state: State, awaited: Awaited, me: Member | None) -> Node:
        game, mine = self.game, yours(awaited, self.person)
        is_idle = awaited == Awaited("turn")  # A learner's chase may wait for nobody.
        turn = (
            badge(mine, "good")
            if mine
            else not is_idle and el("span.detail", status(game, state, awaited))
        )
        ride = next((each for each in game.vehicles(state) if me and each.id == me.aboard), None)
        who = me and (el("b", me.name), f" · {ride.name if ride else 'on foot'}")
        when = el("span.detail", f"{game.round_name.capitalize()} {game.round(state)}")
        vitals = me and el("div.detail", self.vitals(state))
        return el("div.seat-head", row(el("span", who), when, turn), vitals)

    def _shortlist(self, state: State) -> Child:
        offers = filter(None, (self.game.offer_for(state, self.person, each) for each in self.only))
        worded = (self.worded(state, each) or each for each in offers)
        return columns(map(self.card, sorted(worded, key=lambda each: each.label)))

    def _actions(self, state: State, worth: Worth[State] | None) -> Child:
        legal = [offer for offer in self._others if not offer.refusal]
        ends = [offer for offer in legal if isinstance(offer.action, self.passing)]
        more = [offer for offer in legal if not isinstance(offer.action, self.passing)]
        reasons = [
            _why_not(offer.label, refusal.reason, refusal.rule)
            for offer in self._others
            if (refusal := offer.refusal)
        ]
        if self.person not in self.game.up(state):
            ends = []
        declaring = self.person in self.game.declarers(state)
        aiming = any(offer.target for offer in (*self.best, *self._others)) and bool(
            legal or self.best
        )
        return (
            declaring and muted("Choose in secret. Nobody sees it until both drivers have."),
            columns(
                self.card(offer, worth.remark(offer) if worth else None) for offer in self.best
            ),
            not (self.best or ends or more or self.extras)
            and muted("There is nothing else for you to do just now."),
            fields(
                aiming and self.aim.view(),
                (button(o.label, partial(self.take, o.label, o.action)) for o in ends),
                self.extras,
            ),
            worth.view() if worth else None,
            bool(more) and details(f"More actions ({len(more)})", columns(map(self.card, more))),
            bool(reasons) and details(f"Why not the others? ({len(reasons)})", reasons),
        )

    def _list_for(self, state: State, me: Member) -> None:
        """Fill `best`. Our tactics' choice leads, then one of each kind whose worth is known."""
        game = self.game
        if self._advised[0] is not state:
            self._advised = state, self.hints and not me.out and game.advice(state, me.id)
        advised, targets = self._advised[1], game.targets(state, me.id)
        aim = self.aim.follow(targets, game.round(state), getattr(advised, "target", ""))
        if self._listed_for == (state, aim):
            return
        self._listed_for = state, aim
        honest = PlayerKnowledge(game, state, me.id).honest
        worded = filter(None, (self.worded(state, o) for o in game.choices(state, me.id, *aim)))
        offers = [o if o.refusal else honest(o) for o in worded]
        legal = [o for o in offers if not o.refusal and not isinstance(o.action, self.passing)]
        legal = [o for o in legal if o.action == advised or not isinstance(o.action, self.drastic)]
        legal.sort(key=lambda o: (o.action != advised, not (o.prospects or o.effect)))
        kinds = [type(offer.action) for offer in legal]
        repeats = {offer.action for n, offer in enumerate(legal) if kinds[n] in kinds[:n]}
        self.best = sorted(legal, key=lambda offer: offer.action in repeats)[:BEST_FEW]
        self._others = [offer for offer in offers if offer not in self.best]


def _ignore(label: str, action: object) -> None:
    """For a card that is only drawn from."""


@lru_cache(maxsize=512)
def _why_not(label: str, reason: str, rule: str) -> Node:
    return el("p", el("b", label), ". ", reason, " ", rule_link(rule))


class Drawn(NamedTuple):
    """What is the same for every seat at a table, written out once."""

    picture: Node
    roster: Node
    progress: Node
    latest: Node
    log: Node


@lru_cache(maxsize=2)
def drawn(game: Game[State, Any], sight: Sight[State]) -> Drawn:
    card = seat_card(game)
    state = card.idle(sight.state) if sight.offstage else sight.state
    board = card.picture(state), card.roster(state), card.progress(state)
    people = {each.id for each in game.people(state)}
    parts = *board, latest(sight.news, people), log(sight.news)
    return Drawn(*(Raw(render(part).html) for part in parts))


def seat_card(game: Game[State, Any], person: str = "", take: Take = _ignore) -> SeatCard[State]:
    """The game's own card, if it has one. It holds nothing but a move that is being planned."""
    kind: type[SeatCard[State]] = screens_of(game).card or SeatCard
    return kind(game, person, take)
