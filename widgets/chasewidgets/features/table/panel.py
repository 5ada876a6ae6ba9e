"""The table's screen, for anything with an `apply`. `game.GameTable` adds what a `Game` allows."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Generic

from chaselib.core.action import Action, Apply
from chaselib.core.events import State
from chaselib.core.gm.secrecy import RECENT_STEPS
from chaselib.core.history import History
from chaselib.core.records.editing import Path
from chaselib.core.records.names import told_apart
from chaselib.core.storage import saves
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.files.autosave import Autosave
from chasewidgets.features.play.editor import Editor
from chasewidgets.features.play.session import Session
from chasewidgets.features.table.library import Library, export_buttons
from chasewidgets.features.table.players import PlayerScreen
from chasewidgets.ui.controls import button, form
from chasewidgets.ui.fields import Choice, Field, Text
from chasewidgets.ui.layout import callout, fields, heading, muted, row, stack
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.shelf import remember

_CUSTOM = "Custom chase"


class Table(Panel, Generic[State, Action]):
    """Set-up, typed dice, undo, overrides, the log, saving and the player view.

    `scenarios` maps the names of sample chases to their starting states.
    """

    resumes_late = True
    kept: tuple[str, ...] = ("_playing", "_drawer", "drafted_for")

    def __init__(
        self, apply: Apply[State, Action], rulings: Rulings, scenarios: Mapping[str, State]
    ) -> None:
        super().__init__()
        self._scenarios, self._first = scenarios, next(iter(scenarios.values()))
        self.session = Session(self, apply, rulings, self._first)
        self.session.kept = ("unfinished",)  # The rest is in storage already.
        remember(self, self.session.real_dice, "habits", "real-dice", "on")
        self._autosave = Autosave(self, type(self._first), self._resume)
        self._library = Library(self._autosave, self._import)
        self._players = PlayerScreen(self, self._for_the_room)
        self._editor = Editor(self.session, self.check_edit)
        self._settings = Editor(self.session, self.check_edit, ("settings",))
        self._scenario = Choice("Scenario", [*scenarios, _CUSTOM])
        self._new_name = Text("Name", placeholder="Optional")
        self._name = Text("Name of this chase")
        self._for_players = False
        self._playing = False
        self._drawer = ""

    # What a game provides.

    def status(self, state: State) -> Child:
        """A few words for the top bar: the Turn, the phase, who is next."""
        raise NotImplementedError

    def board(self, state: State) -> Child:
        """The chase as the GM sees it."""
        return self.player_board(state)

    def controls(self, state: State) -> Child:
        """What can be done now. Hidden while an action waits for dice."""
        raise NotImplementedError

    def player_board(self, state: State) -> Child:
        """The chase with hidden stats filtered out, and no controls."""
        raise NotImplementedError

    def custom_setup(self) -> Child:
        """The fields that `custom_start` reads."""
        return muted("This starts from the first scenario. Change anything in it under Edit.")

    def custom_start(self) -> State:
        return self._first

    def preview(self, name: str, state: State) -> Child:
        """A scenario on the set-up screen."""
        return self.player_board(state)

    def drawers(self) -> Mapping[str, Callable[[], Child]]:
        """The game's own tools, by the label of the button that opens each."""
        return {}

    def check_edit(self, before: State, after: State, override: bool) -> None:
        """Raise whatever objection there is to a change by hand."""

    def moved(self) -> None:
        """Called when the chase on the table has changed, by any means."""

    # What a game may call.

    def edit_button(self, path: Path, name: str) -> Node:
        """Opens the editor at a record, such as `("vehicles", 2)`."""

        def open_editor() -> None:
            self._editor.open(path)
            self.open_drawer("Edit")

        return button("Edit", open_editor, look="quiet", name=f"Edit {name}")

    def take(self, label: str, *actions: Action) -> None:
        """Take actions from a drawer, which then closes."""
        self.session.act(label, *actions)
        self.close_drawer()

    @property
    def chase_key(self) -> str:
        """The id under which the chase on the table is stored."""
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

    @property
    def has_chase(self) -> bool:
        """Whether `session` holds a chase that was started or opened, even during set-up."""
        return bool(self._autosave.key)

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
        return {"scenario": self._scenario, "real_dice": self.session.real_dice}

    def reads_storage(self, query: Mapping[str, str]) -> bool:
        return query.get("view") != "player"

    def opened(self, query: Mapping[str, str]) -> None:
        self._for_players = not self.reads_storage(query)
        self._players.follow()
        if not self._for_players:
            key = query.get("chase", "")
            self._autosave.resume(key, partial(self._resume_work_on, key))

    def changed(self) -> None:
        if self._autosave.save():
            self._publish()

    def view(self) -> Child:
        if self._for_players:
            return self._players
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
        self.moved()
        self._players.publish(self._autosave.key, self.session.history)

    def _for_the_room(self, history: History[State]) -> Child:
        """Rolls, details and the GM's own prompts and edits would give hidden stats away."""
        events = (event for step in history.done[-RECENT_STEPS:] for event in step.entry.events)
        news = (el("p", event.text) for event in events if event.kind in ("", "ending"))
        return heading(history.name), self.player_board(history.state), el("div.events", news)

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
        start = button("Start chase", self._start, look="primary", shortcut="s")
        return el(
            "div.stack.setup",
            fields(self._scenario, self._new_name, start, back),
            self._chosen(),
            self._library,
            row(self._import_button()),
            data_reveal="",
        )

    def _chosen(self) -> Child:
        name = self._scenario.value
        if name == _CUSTOM:
            return self.custom_setup()
        return self.preview(name, self._starting()), muted("A sample of our own.")

    def _starting(self) -> State:
        name = self._scenario.value
        return self.custom_start() if name == _CUSTOM else self._scenarios[name]

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self._autosave.refresh_list()

    def _start(self) -> None:
        name = self._new_name.value or self._scenario.value
        self.begin(History(told_apart(self._starting()), name))
        self._new_name.value = ""

    def _import_button(self) -> Child:
        return self._library.opener.button("Import chase")

    def _import(self, document: object) -> None:
        self.begin(saves.restore(document, type(self._first)))

    def _every_drawer(self) -> Mapping[str, Callable[[], Child]]:
        return {
            **self.drawers(),
            "Edit": lambda: self._editor,
            "Rulings": lambda: self._settings,
            "Chases": self._chases,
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
            self._headline(),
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

    def _headline(self) -> Child:
        return None

    def _alerts(self) -> Child:
        return None

    def _next(self, state: State) -> Child:
        return self.controls(state)

    def _toggle(self, drawer: str) -> None:
        self.open_drawer("" if drawer == self._drawer else drawer)
        if self._drawer == "Chases":
            self._name.value = self.session.history.name
            self._autosave.refresh_list()

    def _chases(self, sharing: Child = None) -> Node:
        new = button("New chase", partial(self._set_playing, False), look="primary")
        return stack(
            row(new, export_buttons(self, self.session), self._import_button()),
            form("Rename", self._rename, self._name),
            sharing,
            self._library,
        )

    def _rename(self) -> None:
        self.session.history.name = self._name.value or "Chase"
        self.notify(f"This chase is now called “{self.session.history.name}”.")
