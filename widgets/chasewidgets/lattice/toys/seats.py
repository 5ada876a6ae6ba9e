"""The paths by role: a few rules to read, then a short scene to play in that seat."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from chaselib.core.dice import DiceSource
from chaselib.core.events import Outcome
from chaselib.core.gm import choices
from chaselib.core.gm.secrecy import sight
from chaselib.lattice import actions as act
from chaselib.lattice import places
from chaselib.lattice.data.builds import GHOST, STRIKE_RUNNER
from chaselib.lattice.data.track import Side
from chaselib.lattice.game import GAME
from chaselib.lattice.policy import choose
from chaselib.lattice.samples.staging import backup_car, getaway, stalemate
from chaselib.lattice.settings import Settings
from chaselib.lattice.state.chase import Chase, Feature
from chasewidgets.features.practice.playground import Playground
from chasewidgets.features.seat.card import seat_card
from chasewidgets.lattice.board import player_board, standing
from chasewidgets.lattice.toys.own import Skill, driving, fit, hacking, seated, shooting
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import callout, details, heading, link, row
from chasewidgets.ui.markup import Child, el

TURNS = 5


class _Path(NamedTuple):
    """`reading` maps each question to the place that answers it."""

    reading: Mapping[str, str]
    brief: str
    chase: Chase
    seat: str = ""
    skill: Skill = driving


_BASICS = {"How do I roll?": places.POOLS, "What is the Wild Die?": places.WILD_DIE}
_ALLEY = (Feature("A narrow alley"),)
# fmt: off
PATHS = {
    "driver": _Path(
        _BASICS | {
            "How do I pull away?": places.PILOT_ROLL,
            "Should I roll, or try a stunt?": places.DILEMMA,
            "What if they are on my bumper?": places.HARD_BRAKE,
            "When have I escaped?": places.ESCAPE,
        },
        f"You are driving the van, and Voss is the better driver. Escape within {TURNS} Turns. "
        "There is an alley ahead that you can Exploit, once.",
        replace(getaway("far"), features=_ALLEY), "van.mara", driving,
    ),
    "gunner": _Path(
        _BASICS | {
            "How much damage do I do?": places.SHOOTING,
            "What can I do from this far away?": places.RANGES,
            "Can I shoot out a tire?": places.CALLED_SHOTS,
            "How do I help the driver?": places.ASSIST,
        },
        f"A Strike Runner is behind your van, and Mara cannot outrun it. You have {TURNS} Turns to "
        "wreck it, or to slow it enough that she escapes.",
        getaway("near", sedan=STRIKE_RUNNER), "van.jax", shooting,
    ),
    "hacker": _Path(
        _BASICS | {
            "How do they track us?": places.GHOST,
            "How do I jam them?": places.INTERFERENCE,
            "How do I knock out their electronics?": places.CALLED_SHOTS,
            "Do my powers work in a moving car?": places.HARMONICS,
        },
        "You are in a Ghost, and the faster car behind is hunting for its signal. Blind them, so "
        f"that Mara escapes within {TURNS} Turns.",
        getaway("near", van=GHOST, sedan=STRIKE_RUNNER, seer=True), "van.wren", hacking,
    ),
    "gm": _Path(
        {
            "How do players roll?": places.POOLS,
            "Where does a chase start?": places.TRACK,
            "What happens in a Turn?": places.TURN,
            "Who gains ground?": places.PILOT_ROLL,
            "How is the quarry caught?": places.INTERCEPT,
            "What if it drags?": "gm/pacing#why-chases-stall",
        },
        "The book plays both drivers, and you are the GM. The pursuer is faster but unarmed, so "
        f"this chase will drag. Bring it to an end within {TURNS} Turns.",
        stalemate(),
    ),
}
# fmt: on


def _played_until(stop: Callable[[Chase], bool], chase: Chase, dice: DiceSource) -> Outcome[Chase]:
    done = Outcome(chase)
    while not done.state.ending and not stop(done.state):
        players = choices.players(GAME, done.state)
        done += GAME.apply(done.state, choose(done.state, players=players), dice)
    return done


class RolePath(Playground[Chase, act.Action]):
    """Its rules are links in a panel, so each opens in place and the reader keeps their spot."""

    def __init__(self, role: str) -> None:
        self.name, self._path = f"lattice-path-{role}", PATHS[role]
        super().__init__(GAME, self._apply, skill=self._path.skill, fit=fit)
        self._card = seat_card(GAME, self._path.seat, self._take)

    def reads_storage(self, query: Mapping[str, str]) -> bool:
        return bool(self._path.seat)

    def view(self) -> Child:
        questions = (el("li", link(place, text)) for text, place in self._path.reading.items())
        started = self.session.history.done or self.session.waiting
        return (
            heading("First, read"),
            el("ol.lattice-reading", questions),
            heading("Then, play"),
            el("p", self._path.brief),
            self._play() if started else self._lobby(),
        )

    def _lobby(self) -> Child:
        begin = partial(self.session.run, "The scene opens", self._open)
        return self.own, row(button("Start the scene", begin, look="primary"))

    def _play(self) -> Child:
        session = self.session
        instead = session.prompt() or self._result()
        if self._path.seat:
            play: Child = self._card.view(sight(GAME, session.history), instead)
        else:
            status = row(standing(session.state))
            play = status, player_board(session.state), instead or self._levers()
        again = button("Start again", self.restart, look="quiet")
        return play, details("What just happened", session.latest(), open_=True), row(again)

    def _levers(self) -> Child:
        chase, take = self.session.state, self.session.act
        turn = partial(_played_until, lambda later: later.turn > chase.turn)
        gunner = act.AddVehicle(backup_car())
        deal = GAME.end("The pursuer offers terms over the radio, and the quarry takes them.")
        return row(
            button("Play a Turn", partial(self.session.run, "A Turn", turn), look="primary"),
            button("Roll some terrain", partial(take, "Terrain", act.OfferFeature())),
            len(chase.running(Side.PURSUER)) == 1
            and button("Bring in a gunner", partial(take, "A gunner arrives", gunner)),
            button("Offer a deal", partial(take, "A deal", deal)),
        )

    def _result(self) -> Child:
        if (ending := self.session.state.ending) is None:
            return None
        if not self._path.seat:
            return callout(heading("The scene is over"), el("p", ending.reason))
        won = ending.winner is Side.QUARRY
        title = heading("You got away!" if won else "Not this time")
        return callout(title, el("p", ending.reason), tone="good" if won else "warn")

    def scene(self) -> Chase:
        chase = replace(self._path.chase, settings=Settings(turn_limit=TURNS))
        return seated(self.own, chase, self._path.seat) if self._path.seat else chase

    def recast(self) -> None:
        """A scene in play keeps the character that it began with."""
        if not self.session.history.done:
            self.restart()

    def _my_move(self, chase: Chase) -> bool:
        seat = self._path.seat
        return not seat or seat in GAME.declarers(chase) or seat in GAME.up(chase)[:1]

    def _open(self, chase: Chase, dice: DiceSource) -> Outcome[Chase]:
        return _played_until(self._my_move, chase, dice)

    def _apply(
        self, chase: Chase, action: act.Action, dice: DiceSource, /, *, override: bool = False
    ) -> Outcome[Chase]:
        """The reader's action, then everyone else's until the reader is up again."""
        mine = GAME.apply(chase, action, dice, override)
        return mine + self._open(mine.state, dice)

    def _take(self, label: str, choice: act.Action | act.Declaration) -> None:
        if isinstance(choice, act.Declaration):
            choice = GAME.declared(self.session.state, {self._path.seat: choice})
        self.session.act(label, choice)
