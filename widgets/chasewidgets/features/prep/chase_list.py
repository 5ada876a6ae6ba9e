"""One game's prepared chases: those that are stored, our samples, and the one that is open."""

from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.core.game import Game
from chaselib.core.gm import prep
from chaselib.core.records.names import unused
from chaselib.core.text.words import counted
from chasewidgets.features.files.start_at_table import play_at_table
from chasewidgets.features.group.group import Group
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.features.group.setup.form import ChaseForm
from chasewidgets.features.prep.chase_editor import ChaseEditor
from chasewidgets.features.prep.sheet import day
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import badge, card, heading, muted, row, stack
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.collection import Collection, FilePacking
from chasewidgets.ui.storage.shelf import new_id

_OURS = (
    "We made this one up: it is no part of the game. Change anything, and you get your own copy."
)


class ChaseList:
    """`place` is the key of the stored chase, or of the sample, that is open."""

    def __init__(self, panel: Panel, game: Game[Any, Any]) -> None:
        self.panel, self.game, self.file_format = panel, game, prep.file_format(game)
        self.rules, self.group = GroupRules(panel, game), Group(panel, game, self._follow_group)
        self.lineup = ChaseForm(self.group)
        self.stored = Collection(
            panel, f"{game.key}-prep", FilePacking(self.file_format), self._follow
        )
        self.editor: ChaseEditor | None = None
        self.place = ""
        self._written: list[prep.Prepared] = []
        self._samples = {
            key: self.file_format.record(each.name, each.start, each.about)
            for key, each in prep.beat_rules_of(game).samples.items()
        }

    def open(self, key: str) -> None:
        if key in self._samples:
            self.editor, self.place = ChaseEditor(self, self._samples[key], "", _OURS), key
        elif key in self.stored.records:
            self.editor, self.place = ChaseEditor(self, self.stored.records[key], key), key
            self._written = [self.stored.records[key]]

    def show(self, prepared: prep.Prepared, origin: str) -> None:
        """Open one that came from elsewhere, and store nothing yet."""
        self.editor, self.place = ChaseEditor(self, prepared, "", origin), ""

    def close(self) -> None:
        self.editor, self.place = None, ""

    def changed(self) -> None:
        if self.editor and self.editor.refresh():
            self._store(self.editor)

    def play(self, prepared: prep.Prepared) -> None:
        self.group.check_start(self.group.recognized(prepared.start))
        play_at_table(self.panel, self.game.key, prepared.name, self.today(prepared.start))

    def today(self, start: Any) -> Any:
        """As it would be played now: with the group's numbers, harm and rules."""
        return self.rules.applied(self.group.today(self.group.recognized(start)))

    def keep(self) -> None:
        """Store a copy of the open chase, and go on with that."""
        if self.editor:
            self.add(self.editor.prepared)
            self.panel.notify("This is now a copy of your own. It saves itself as you go.")

    def delete(self) -> None:
        self.stored.remove(self.place)
        self.close()

    def view(self, tools: Child, below: Child) -> Node:
        own = [self._line(key, each) for key, each in self.stored.records.items()]
        ours = (self._line(key, each, badge("Ours")) for key, each in self._samples.items())
        return stack(
            row(button("New chase", self._new, look="primary"), tools),
            below,
            self.stored.undo_offer(),
            heading("Your chases"),
            own or muted("None yet. Start a new one, or open one of ours and change it."),
            heading("Ready to run"),
            ours,
        )

    def _line(self, key: str, prepared: prep.Prepared, mark: Child = None) -> Node:
        name = prepared.name
        facts = filter(None, (day(prepared), counted(len(prepared.start.beats), "beat")))
        return card(
            (el("bdi", name), " ", mark, " ", el("span.detail", " · ".join(facts))),
            prepared.about and el("p.notes", prepared.about),
            row(
                button("Play", partial(self.play, prepared), name=f"Play {name}"),
                button("Open", partial(self.open, key), name=f"Open {name}"),
            ),
        )

    def _new(self) -> None:
        self.add(self.file_format.record("New chase", ChaseForm(self.group).start()))

    def add(self, prepared: prep.Prepared) -> str:
        """Store it and open it. Returns its key."""
        key, taken = new_id(), {each.name for each in self.stored.records.values()}
        self.stored.save({key: replace(prepared, name=unused(prepared.name, taken))})
        self.open(key)
        return key

    def _store(self, editor: ChaseEditor) -> None:
        self.place = editor.key = editor.key or new_id()
        self._written.append(editor.prepared)
        self.stored.save({editor.key: editor.prepared})

    def _follow_group(self) -> None:
        if self.editor:
            self.editor.follow_group()

    def _follow(self) -> None:
        """Take up another tab's change. A list that is late may hold an older one of this tab's."""
        stored = self.stored.records.get(self.place)
        if stored and stored not in reversed(self._written):
            self.open(self.place)
