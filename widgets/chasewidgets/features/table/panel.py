"""The table's frame. A game subclasses it, and replaces what it can draw better."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

import chaselib
from chaselib.core.action import Action
from chaselib.core.analysis.playtest import players_side
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm import opposition, prep
from chaselib.core.gm.awaiting import Awaited
from chaselib.core.gm.secrecy import Sight, sight
from chaselib.core.history import History
from chaselib.core.records.editing import Path
from chaselib.core.records.names import told_apart
from chaselib.core.storage import saves
from chaselib.registry import LISTED
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.files.autosave import Autosave
from chasewidgets.features.group.aftermath import Aftermath
from chasewidgets.features.group.group import Group
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.features.group.setup.newcomers import Newcomers
from chasewidgets.features.play.editor import Editor
from chasewidgets.features.play.roster import path_to
from chasewidgets.features.play.session import Session
from chasewidgets.features.screens import screens_of
from chasewidgets.features.seat.big_screen import big_screen
from chasewidgets.features.seat.card import seat_card
from chasewidgets.features.seat.view_link import ViewLink
from chasewidgets.features.sharing.table import ShareableTable
from chasewidgets.features.table.beats import BeatPrompts
from chasewidgets.features.table.ending import EndingForm
from chasewidgets.features.table.forecast import Forecast
from chasewidgets.features.table.library import Library, export_buttons
from chasewidgets.features.table.phones import phones_of, waiting_on_phones
from chasewidgets.features.table.players import PlayerScreen, undo_warning
from chasewidgets.features.table.recap import RecapView
from chasewidgets.features.table.start import GroupStart, Start
from chasewidgets.features.tutor.review import Reviewer
from chasewidgets.ui.controls import button, form
from chasewidgets.ui.fields import Field, Text
from chasewidgets.ui.layout import callout, fields, heading, link, muted, row, stack
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.storage.shelf import remember

T = TypeVar("T")
_REVIEW = "Review"


class Table(ShareableTable[State, Action]):
    """Set-up, typed dice, undo, beats, odds, the log, saving and the players' screens."""

    resumes_late = True
    kept: tuple[str, ...] = ("_playing", "_drawer", "drafted_for")

    def __init__(self, rules: Game[State, Action]) -> None:
        super().__init__()
        self.rules, self.game, self.name = rules, rules.key, f"{rules.key}-table"
        first = next(iter(rules.scenarios.values())).start
        self.session = Session(self, rules.apply, Rulings.of(rules), first)
        self.session.game = rules
        self.session.kept = ("unfinished",)  # The rest is in storage already.
        remember(self, self.session.real_dice, "habits", "real-dice", "on")
        self._autosave = Autosave(self, rules.state_type, self._resume)
        self._library = Library(self._autosave, self._import)
        self._players = PlayerScreen(self, self._for_the_room)
        self._editor = Editor(self.session, rules.check_edit)
        self._settings = Editor(self.session, rules.check_edit, ("settings",))
        self.forecast = Forecast(self, rules)
        self.ours = GroupRules(self, rules)
        self._ending = EndingForm(rules, self.take)
        self._beats = BeatPrompts(rules, self.session, self.close_drawer)
        self._view_link = ViewLink(self, rules)
        self._phones = phones_of(self)
        self._recap = RecapView(self)
        self._reviewer = Reviewer(self, rules)
        self._start: Start[State] = Start(rules, self.ours)
        self._aftermath: Aftermath | None = None
        if screens_of(rules).pieces:
            self.group = Group(self, rules)
            self.newcomers = Newcomers(self.group, self.session, self.close_drawer)
            self._aftermath = Aftermath(self.group)
            self._start = GroupStart(self.group, self.ours, self._last_chase)
        self._new_name = Text("Name", placeholder="Optional")
        self._name = Text("Name of this chase")
        self._shown_awaited: Awaited | None = None
        self._for_players = self._playing = False
        self._drawer = ""

    # What a game may replace.

    def status(self, state: State) -> Child:
        """A few words for the top bar: the round, the phase, who is next."""
        return heading(f"{self.rules.round_name.capitalize()} {self.rules.round(state)}")

    def picture(self, state: State) -> Child:
        """A chase with nothing hidden, and no controls."""
        return seat_card(self.rules).roster(state)

    def board(self, state: State) -> Child:
        """The chase as the GM plays on it."""
        return self.picture(state)

    def controls(self, state: State) -> Child:
        """What can be done now. Hidden while an action waits for dice."""
        return map(self.session.offer, self.rules.offers(state))

    def drawers(self) -> Mapping[str, Callable[[], Child]]:
        """The game's own tools, by the label of the button that opens each."""
        return {"Vehicles": lambda: self.newcomers} if screens_of(self.rules).pieces else {}

    # What a game may call.

    def edit_button(self, path: Path, name: str) -> Node:
        """Opens the editor at a record, such as `("vehicles", 2)`."""

        def open_editor() -> None:
            self._editor.open(path)
            self.open_drawer("Edit")

        return button("Edit", open_editor, look="quiet", name=f"Edit {name}")

    def edit_tool(self, state: State) -> Callable[[Any], Child]:
        """Gives the Edit button for the card of any vehicle or person in `state`."""
        return lambda piece: self.edit_button(path_to(state, piece), piece.name)

    def take(self, label: str, *actions: Action) -> None:
        """Take actions from a drawer, which then closes."""
        self.session.act(label, *actions)
        self.close_drawer()

    @property
    def chase_key(self) -> str:
        return self._autosave.key

    @property
    def drafted_for(self) -> str:
        return self.chase_key

    @drafted_for.setter
    def drafted_for(self, key: str) -> None:
        """A draft only says which chase it was for."""

    @property
    def is_saving(self) -> bool:
        return not self._autosave.trouble

    def sight(self, seat: str = "") -> Sight[State] | None:
        return self._for_players_safely(partial(sight, self.rules, self.session.history, seat))

    def player_board(self, state: State) -> Child:
        """The chase as players may see it, with no controls."""
        card, seen = seat_card(self.rules), self.rules.public(state)
        return row(self.status(seen)), card.picture(seen), card.roster(seen)

    def open_drawer(self, name: str) -> None:
        self._drawer = name
        for editor in (self._editor, self._settings):
            editor.open(editor.path)  # Drops any entry that was left in error.

    def close_drawer(self) -> None:
        self._drawer = ""

    def begin(self, history: History[State]) -> None:
        """Put a new chase on the table. The one that was there stays stored."""
        self._autosave.begin(history)
        self._seat(history)

    # The frame.

    def inputs(self) -> dict[str, Field[Any]]:
        return {"scenario": self._start.scenario, "real_dice": self.session.real_dice}

    def reads_storage(self, query: Mapping[str, str]) -> bool:
        return query.get("view") != "player"

    def opened(self, query: Mapping[str, str]) -> None:
        self._for_players = not self.reads_storage(query)
        self._players.follow()
        if not self._for_players:
            key = query.get("chase", "")
            self._autosave.resume(key, partial(self._resume_work_on, key))

    def changed(self) -> None:
        self._reviewer.changed()
        if self._autosave.save():
            self._publish()

    def view(self) -> Child:
        if self._for_players:
            return self._players
        self._phones.follow()
        if self.has_chase and (awaited := self._awaited()) != self._shown_awaited:
            self._shown_awaited = awaited
            self._players.publish(self.chase_key)
        history, is_reviewing = self.session.history, self._playing and self._drawer == _REVIEW
        self.forecast.follow(history.state if self._playing and not is_reviewing else None)
        self._reviewer.follow(
            history if is_reviewing else None, players_side(self.rules, history.start)
        )
        return self._trouble(), self._table() if self._playing else self._setup()

    def _seat(self, history: History[State]) -> None:
        self.session.load(history)
        self._playing, self._drawer = True, ""
        self._editor.open(())

    def _resume(self, history: History[State], same: bool) -> None:
        if same:  # Another tab has acted. Whatever is open in this one stays open.
            self.session.load(history)
            self.outdate()
        else:
            self._seat(history)
        self._publish()

    def _resume_work_on(self, key: str) -> None:
        """Work in progress belongs to the chase that the tab was left on, and to no other."""
        is_asked_for = key == self.chase_key == self._draft.get(":drafted_for")
        if is_asked_for or not self.has_chase:
            self.resume_work()
            self._playing = self._playing and self.has_chase
        self._library.opener.listen()  # No sooner, or the last chase would replace one that came.

    def _publish(self) -> None:
        self._players.publish(self._autosave.key)
        self.ours.follow(self._autosave.key, self.session.state)

    def _last_chase(self) -> History[State] | None:
        return self.session.history if self.has_chase else None

    def _for_the_room(self) -> Child:
        return big_screen(self.rules, self.sight(), self._awaited())

    def _awaited(self) -> Awaited:
        return self._for_players_safely(lambda: self.session.awaited) or Awaited("gm")

    def _for_players_safely(self, work: Callable[[], T]) -> T | None:
        """Whatever goes wrong in a player's view, the GM's table carries on."""
        try:
            return work()
        except Exception as error:
            self.notify(f"The players' view has failed, through a fault in chaselib: {error!r}")
            self.effect("fault", text="".join(traceback.format_exception(error)))
            return None

    def _trouble(self) -> Child:
        reason = self._autosave.trouble
        words = el(
            "p", el("b", "Not saved. "), reason, " Export the chase to keep it.", role="alert"
        )
        export = self._playing and row(export_buttons(self, self.session))
        return reason and callout(words, export, tone="bad")

    def _setup(self) -> Node:
        back = self.has_chase and button(
            "Back to the chase", partial(self._set_playing, True), harmless=True
        )
        start = button("Start chase", self._begin_chosen, look="primary", shortcut="s")
        return el(
            "div.stack.setup",
            fields(self._start.scenario, self._new_name, start, back),
            self._screen_link(),
            self._start.view(self.picture),
            self._library,
            row(self._import_button()),
            data_reveal="",
        )

    def _screen_link(self) -> Child:
        if not screens_of(self.rules).pad:
            return None
        screen = link(LISTED[self.game].screen_page, "the GM’s screen")
        return muted("Running it on paper? Get each answer from ", screen, ", with no set-up.")

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self._autosave.refresh_list()

    def _begin_chosen(self) -> None:
        name = self._new_name.value or self._start.scenario.value
        self.begin(History(told_apart(self._start.checked()), name))
        self._new_name.value = ""

    def _import_button(self) -> Child:
        return self._library.opener.button("Import chase")

    def _import(self, document: object) -> None:
        self.begin(saves.restore(document, self.rules.state_type))

    def _every_drawer(self) -> Mapping[str, Callable[[], Child]]:
        return {
            **self.drawers(),
            **self._beats.drawer(),
            "Ending": lambda: self._ending,
            "Odds": self.forecast.view,
            _REVIEW: self._reviewer.view,
            "Post": self._recap.drawer,
            "Edit": lambda: self._editor,
            "Rulings": lambda: self._settings,
            "Chases": self._chases,
            **self._phones.drawers(),
        }

    def _table(self) -> Node:
        session, state, drawers = self.session, self.session.state, self._every_drawer()
        tabs = (
            button(name, partial(self._toggle, name), look="quiet", pressed=name == self._drawer)
            for name in drawers
        )
        bar = el(
            "div.topbar",
            el("div.standing", self.status(state)),
            row(session.undo_buttons(), session.real_dice),
            el("div.tools", tabs, self._players.link()),
            self.forecast.headline(partial(self._toggle, "Odds")),
        )
        if session.waiting:
            work = session.prompt()
        elif self._drawer in drawers:
            close = button("Close", self.close_drawer, look="quiet", shortcut="Escape")
            work = el("div.drawer-title", heading(self._drawer), close), drawers[self._drawer]()
        else:
            work = self._next(state)
        return el(
            "div.table",
            bar,
            el("div.board", self.board(state), role="group", aria_label="The chase", tabindex=0),
            el("div.work", self._alerts(), work, data_key=self._drawer, data_reveal=self._drawer),
            session.log(),
            data_reveal=self._autosave.key,
        )

    def _alerts(self) -> Child:
        warning = self._for_players_safely(partial(undo_warning, self.rules, self.session.history))
        return waiting_on_phones(self, self._awaited()), self._phones.requests(), warning

    def _next(self, state: State) -> Child:
        verdict = self.rules.verdict(state)
        if verdict and prep.due(self.rules, state):
            return self._beats, muted("This comes before the ending, which it may change.")
        play = self.session.play_opposition
        theirs = opposition.is_up(self.rules, state, self.session.seats.real_dice) and el(
            "div.row.opposition", button("Play the opposition", play, look="primary", shortcut="g")
        )
        is_over = self.has_chase and verdict is not None and verdict.confirmed
        return self._beats, theirs, self.controls(state), is_over and self._afterward()

    def _afterward(self) -> Child:
        history = self.session.history
        harm = self._aftermath.view(self.chase_key, history) if self._aftermath else None
        another = button("Start the next chase", partial(self._set_playing, False))
        review = button("Review the players’ choices", partial(self.open_drawer, _REVIEW))
        return self._for_players_safely(self._recap.view), harm, row(another, review)

    def _toggle(self, drawer: str) -> None:
        self.open_drawer("" if drawer == self._drawer else drawer)
        if self._drawer == "Chases":
            self._name.value = self.session.history.name
            self._autosave.refresh_list()

    def _chases(
        self,
    ) -> Node:
        new = button("New chase", partial(self._set_playing, False), look="primary")
        return stack(
            row(new, export_buttons(self, self.session), self._import_button()),
            form("Rename", self._rename, self._name),
            self._view_link.view(self.sight()),
            self._library,
        )

    def _rename(self) -> None:
        self.session.history.name = self._name.value or "Chase"
        self.notify(f"This chase is now called “{self.session.history.name}”.")


def table_of(game: str) -> Table[Any, Any]:
    """A new table for the game with this key."""
    rules = chaselib.game(game)
    table: Table[Any, Any] = (screens_of(rules).table or Table)(rules)
    return table
