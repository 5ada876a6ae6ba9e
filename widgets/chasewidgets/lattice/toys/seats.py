"""The paths by role: a few rules to read, then a short scene to play in that seat."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from chaselib.core.dice import DiceSource
from chaselib.core.events import Outcome
from chaselib.core.gm import solo
from chaselib.core.gm.opposition import summed_up
from chaselib.core.history import History
from chaselib.lattice import actions as act
from chaselib.lattice import places
from chaselib.lattice.data.builds import GHOST, STRIKE_RUNNER
from chaselib.lattice.data.track import Side
from chaselib.lattice.game import GAME
from chaselib.lattice.samples.staging import backup_car, getaway, stalemate
from chaselib.lattice.settings import Settings
from chaselib.lattice.state.chase import Chase, Feature
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.group.play_as import PlayAs
from chasewidgets.features.play.session import Session
from chasewidgets.features.tutor.lesson import Lesson
from chasewidgets.lattice.board import player_board, standing
from chasewidgets.lattice.toys.own import Skill, driving, fit, hacking, seated, shooting
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Field
from chasewidgets.ui.layout import callout, details, heading, link, row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel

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


class _RolePath(Panel):
    """Its rules are links in a panel, so each opens in place and the reader keeps their spot."""

    kept = ("_playing",)

    def __init__(self, role: str) -> None:
        super().__init__()
        self.game, self.name, self._path = GAME.key, f"lattice-path-{role}", PATHS[role]
        self._playing = False
        self.own = PlayAs(self, GAME, lambda: None, skill=self._path.skill, fit=fit)

    def view(self) -> Child:
        questions = (el("li", link(place, text)) for text, place in self._path.reading.items())
        return (
            heading("First, read"),
            el("ol.lattice-reading", questions),
            heading("Then, play"),
            el("p", self._path.brief),
            self._scene(),
        )

    def _scene(self) -> Child:
        raise NotImplementedError

    def _staged(self) -> Chase:
        chase: Chase = self.own.rules.over(
            replace(self._path.chase, settings=Settings(turn_limit=TURNS))
        )
        return chase

    def _leave(self) -> None:
        self._playing = False


class SeatPath(_RolePath):
    def __init__(self, role: str) -> None:
        super().__init__(role)
        self.lesson = Lesson(self, GAME, self._staged(), self._leave)

    def inputs(self) -> dict[str, Field[Any]]:
        return {"real_dice": self.lesson.solo.session.real_dice}

    def changed(self) -> None:
        if self._playing:
            self.lesson.changed()

    def _scene(self) -> Child:
        if self._playing:
            return self.lesson.view(button("Start again", self._begin, look="primary"))
        self.lesson.rest()
        return self.own, row(button("Start the scene", self._begin, look="primary"))

    def _staged(self) -> Chase:
        seat = self._path.seat
        return seated(self.own, solo.seated(GAME, super()._staged(), [seat]), seat)

    def _begin(self) -> None:
        self.lesson.begin(self._staged())
        self._playing = True


class GmPath(_RolePath):
    def __init__(self, role: str) -> None:
        super().__init__(role)
        self.session = Session(self, GAME.apply, Rulings.of(GAME), self._staged())

    def inputs(self) -> dict[str, Field[Any]]:
        return {"real_dice": self.session.real_dice}

    def _scene(self) -> Child:
        if not self._playing:
            return self.own.rules, row(button("Start the scene", self._begin, look="primary"))
        session, ending = self.session, self.session.state.ending
        over = ending and callout(heading("The scene is over"), el("p", ending.reason))
        return (
            row(standing(session.state)),
            player_board(session.state),
            session.prompt() or over or self._levers(),
            details("What just happened", session.latest(), open_=True),
            row(button("Start again", self._leave, look="quiet")),
        )

    def _begin(self) -> None:
        self.session.load(History(self._staged()))
        self._playing = True

    def _levers(self) -> Child:
        chase, take = self.session.state, self.session.act
        gunner = act.AddVehicle(backup_car())
        deal = GAME.end("The pursuer offers terms over the radio, and the quarry takes them.")
        return row(
            button("Play a Turn", partial(self.session.run, "A Turn", _a_turn), look="primary"),
            button("Roll some terrain", partial(take, "Terrain", act.OfferFeature())),
            len(chase.running(Side.PURSUER)) == 1
            and button("Bring in a gunner", partial(take, "A gunner arrives", gunner)),
            button("Offer a deal", partial(take, "A deal", deal)),
        )


def _a_turn(chase: Chase, dice: DiceSource) -> Outcome[Chase]:
    def next_action(now: Chase) -> act.Action | None:
        return None if now.ending or now.turn > chase.turn else GAME.next_action(now)

    return summed_up(GAME, chase, (), next_action, lambda now, step: GAME.apply(now, step, dice))


def path_for(role: str) -> Panel:
    return SeatPath(role) if PATHS[role].seat else GmPath(role)
