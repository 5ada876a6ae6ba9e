"""A game's table, cut down for one reader, with the opposition playing itself."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import chaselib
from chaselib.core.action import Action
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm import opposition
from chaselib.core.history import History
from chaselib.core.records.editing import Path
from chasewidgets.book.log import events_view, verdict_card
from chasewidgets.features.screens import screens_of
from chasewidgets.features.table.panel import Table
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Field
from chasewidgets.ui.layout import details, fields, row, stack
from chasewidgets.ui.markup import Child, Node, el


class Practice(Table[State, Action]):
    """`practice_of` mixes it into a game's own table.

    Its chase is kept as work in progress, never among the GM's saved chases.
    """

    resumes_late = False

    def __init__(self, rules: Game[State, Action]) -> None:
        super().__init__(rules)
        self.name = f"{self.game}-practice"
        self.session.kept = ("saved", "unfinished")
        samples = self._start.samples.values()
        self._start.scenario.offer(each.name for each in samples if self._side(each.start))

    def inputs(self) -> dict[str, Field[Any]]:
        return {"scenario": self._start.scenario}

    def edit_button(self, path: Path, name: str) -> Node:
        return el("span")

    def opened(self, query: Mapping[str, str]) -> None:
        self.resume_work()  # Again, now that the chase is back: its menus list who is in it.

    def changed(self) -> None:
        session = self.session
        if self._playing and not session.waiting and opposition.is_up(self.rules, session.state):
            session.play_opposition()

    def view(self) -> Child:
        if not self._playing:
            return self._choosing()
        session, state = self.session, self.session.state
        tools = row(
            button("Undo", self._undo, look="quiet", disabled=not session.history.position),
            button("New chase", partial(setattr, self, "_playing", False), look="quiet"),
        )
        work = session.prompt() or self._result() or self._next(state)
        return el(
            "div.table",
            el("div.topbar", el("div.standing", self.status(state)), tools),
            el("div.board", self.board(state), role="group", aria_label="The chase", tabindex=0),
            el("div.work", work, self._latest(), details("The log", session.log())),
            data_practice=True,
        )

    def _latest(self) -> Child:
        """The verdict settles the chase, so nothing is left to put to a GM."""
        session = self.session
        if not session.history.done or self.rules.verdict(session.state) is None:
            return session.latest()
        events = session.history.done[-1].entry.events
        return events_view([each for each in events if each.kind != "prompt"], session.rulings)

    def _choosing(self) -> Node:
        name, start = self._start.scenario.value, self._start.state(hurt=False)
        names = ", ".join(each.name for each in self.rules.people(start) if each.player)
        back = self.session.history.position > 0 and button(
            "Back to the last chase", partial(setattr, self, "_playing", True), look="quiet"
        )
        return stack(
            fields(
                self._start.scenario,
                button("Start chase", self._begin_chosen, look="primary"),
                back,
            ),
            el(
                "p",
                self._start.samples[name].about,
                f" You play {names}. The book plays everyone else.",
            ),
            el("p.muted", "Where the rules leave something to the GM, you decide it yourself."),
            self.picture(start),
            self._start.party_switch(start),
            self.ours.credit(),
        )

    def _begin_chosen(self) -> None:
        # Nobody practices wounded.
        self._seat(History(self._start.state(hurt=False), self._start.scenario.value))

    def _undo(self) -> None:
        """Goes back to the reader's own last choice, past whatever the opposition made of it."""
        session = self.session
        session.undo()
        while session.history.position and opposition.is_up(self.rules, session.state):
            session.undo()

    def _side(self, state: State) -> str | None:
        return next((each.side for each in self.rules.people(state) if each.player), None)

    def _result(self) -> Child:
        verdict = self.rules.verdict(self.session.state)
        if verdict is None:
            return None
        again = button("Play again", self._begin_chosen, look="primary")
        side = self._side(self.session.history.start)
        return verdict_card(verdict.winner, side, verdict.reason, again)


def practice_of(game: str) -> Practice[Any, Any]:
    """A new practice chase for the game with this key, drawn as its table is."""
    rules = chaselib.game(game)
    mixed = type("Practice", (Practice, screens_of(rules).table or Table), {})
    practice: Practice[Any, Any] = mixed(rules)
    return practice
