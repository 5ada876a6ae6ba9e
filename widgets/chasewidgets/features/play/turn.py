"""What every game's controls have in common: the few offers that lead, folds, and the ending."""

from collections.abc import Iterable, Sequence
from functools import partial

from chaselib.core.action import Action, Offer
from chaselib.core.events import State
from chaselib.core.game import Game, game_of
from chasewidgets.features.play.offers import PICK, leading
from chasewidgets.features.play.session import Session
from chasewidgets.features.play.status import who_won
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import callout, details, heading, row, rule_link
from chasewidgets.ui.markup import Child, el


def fold(title: str, items: Iterable[Child]) -> Child:
    """It says how many it holds, and is left out if that is none."""
    held = list(items)
    return held and details(f"{title} ({len(held)})", held)


def led(
    session: Session[State, Action], offers: Sequence[Offer[Action]], pick: Action | None
) -> Child:
    """The allowed offers that matter most, and a fold for the other allowed ones.

    Through one turn they keep their places, even once refused, so none slides under a finger.
    """
    game, allowed = game_of(type(session.state)), [offer for offer in offers if not offer.refusal]
    turn, by_action = (
        (game.round(session.state), game.up(session.state)[:1]),
        {o.action: o for o in offers},
    )
    then, held = session.leading
    if then != turn or not held or not all(action in by_action for action in held):
        held = [offer.action for offer in leading(allowed, pick)[0]]
    session.leading = turn, held
    late = (offer for offer in allowed if offer.action == pick and pick not in held)
    first = [*map(by_action.__getitem__, held), *late]
    cards = [session.offer(offer, offer.action == pick and PICK) for offer in first]
    return cards, fold("More actions", (session.offer(o) for o in allowed if o not in first))


def not_allowed(session: Session[State, Action], offers: Iterable[Offer[Action]]) -> Child:
    return fold(
        "Not allowed now",
        (session.offer(o) for o in offers if o.refusal and o.action not in session.leading[1]),
    )


def ending(session: Session[State, Action], game: Game[State, Action]) -> Child:
    """How the chase ends, and the GM's say in it."""
    verdict = game.verdict(session.state)
    if verdict is None:
        return None
    confirm = partial(session.act, "End the chase", game.settle(True))
    play_on = button("Play on", partial(session.act, "Play on", game.settle(False)))
    end = button("End the chase", confirm, look="primary", shortcut="c")
    return callout(
        heading("The chase is over" if verdict.confirmed else "Is this the end?"),
        el("p", verdict.reason, " ", rule_link(verdict.rule)),
        el("p", el("b", who_won(verdict))),
        row(not verdict.confirmed and end, play_on),
    )
