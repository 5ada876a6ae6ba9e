"""One prepared chase, open to be read, changed, tested and played."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from chaselib.core.errors import InputError
from chaselib.core.events import Outcome
from chaselib.core.game import Game
from chaselib.core.gm import prep
from chaselib.core.gm.beats import MAX_BEATS, MAX_NOTES, Beat
from chaselib.core.history import History
from chaselib.core.records.editing import StateSlot
from chaselib.core.storage.documents import FileFormat
from chasewidgets.book.rulings import Rulings
from chasewidgets.features import pages
from chasewidgets.features.files.links import copy_link
from chasewidgets.features.group.group import Group
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.features.group.seating import with_party
from chasewidgets.features.group.setup.form import ChaseForm
from chasewidgets.features.play.editor import Editor
from chasewidgets.features.play.session import Session
from chasewidgets.features.prep import sheet
from chasewidgets.features.prep.beat_form import BeatForm
from chasewidgets.features.what_if.playtest import Playtest
from chasewidgets.ui.controls import button, form
from chasewidgets.ui.fields import Day, Paragraph, Text
from chasewidgets.ui.layout import callout, fields, heading, muted, row, stack
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel


class Holder(Protocol):
    """What an open chase needs of the list that it came from."""

    panel: Panel
    game: Game[Any, Any]
    file_format: FileFormat[prep.Prepared]
    rules: GroupRules[Any]
    group: Group[Any]
    lineup: ChaseForm[Any]

    def play(self, prepared: prep.Prepared) -> None: ...
    def today(self, start: Any) -> Any: ...
    def keep(self) -> None: ...
    def close(self) -> None: ...
    def delete(self) -> None: ...


class ChaseEditor(Node):
    """Its session holds the whole cast, reinforcements too, and gives every change an Undo.

    It has no `key` until it is stored. `origin` then says where it came from.
    """

    kept = ("beat_number", "showing")

    def __init__(self, chases: Holder, prepared: prep.Prepared, key: str, origin: str = "") -> None:
        self._chases, self._game, self.key, self._origin = chases, chases.game, key, origin
        self.prepared, self.showing = prepared, ""
        game, limits = chases.game, chases.game.chase_settings
        self._name = Text("Name", prepared.name)
        self._date = Day("Date", prepared.date)
        self._about = Paragraph("What it is about", prepared.about, limit=prep.MAX_ABOUT)
        self._notes = Paragraph("Your notes", prepared.start.notes, limit=MAX_NOTES)
        self._start = replace(prepared.start, notes="")
        self._whole = prep.gathered(game, self._start)
        rulings = Rulings.of(game)
        self._session = Session(chases.panel, game.apply, rulings, self._whole)
        self._session.kept = ()  # It is in storage already.
        self._playtest = Playtest(chases.panel, game, self._adopt)
        self._limits = Editor(
            self._session, self._check, ("settings",), lambda slot: slot.path[-1] in limits
        )
        self._values = Editor(self._session, self._check, shows=_is_cast)
        self._form: BeatForm | None = None
        self._link: tuple[object, Child] = None, None
        self.follow_group()

    @property
    def beat_number(self) -> int | None:
        return self._form.number if self._form else None

    @beat_number.setter
    def beat_number(self, number: int | None) -> None:
        whole = self._session.state
        fits = number is not None and number <= len(whole.beats)
        self._form = BeatForm(self._game, whole, number or 0) if fits else None

    def refresh(self) -> bool:
        """Bring `prepared` up to date with the fields, and say whether that changed it."""
        if self._session.state is not self._whole:
            self._whole = self._session.state
            if (apart := self._chases.group.apart(self._whole)) != self._whole:
                self._session.history.undo()
                self._session.record("Edit", Outcome(apart, ()))
                self._whole = self._session.state
            self._start = prep.held_back(self._game, self._whole)
        if self._name.typing or self._about.typing or self._notes.typing:
            return False
        old = self.prepared
        new = self._name.value or old.name, self._about.value, self._date.value
        start = replace(self._start, notes=self._notes.value)
        if (*new, start) == (old.name, old.about, old.date, old.start):
            return False
        self.prepared = replace(old, name=new[0], about=new[1], date=new[2], start=start)
        return True

    def change_cast(self) -> None:
        self._chases.lineup.load(self._whole)
        self.showing = "cast"

    def view(self) -> Node:
        views: dict[str, Callable[[], Child]] = {
            "cast": self._cast_form,
            "values": self._any_value,
            "sheet": self._sheet,
        }
        show = views.get(self.showing, self._beat_form if self._form else self._overview)
        place = f"{self.showing}{self.beat_number}"
        return el("div.stack", show(), data_key=place, data_reveal=place)

    def _overview(self) -> Child:
        chases, game, whole = self._chases, self._game, self._whole
        play = button("Play", partial(chases.play, self.prepared), look="primary")
        keep = button("Keep a copy", chases.keep)
        add = partial(setattr, self, "beat_number", len(whole.beats))
        return (
            row(
                button("All chases", chases.close, look="quiet", harmless=False),
                play,
                row(self._session.undo_buttons()),
            ),
            not self.key and callout(el("p", self._origin), row(keep)),
            fields(self._name, self._about, self._date),
            heading("The cast"),
            sheet.cast(game, whole),
            el("p", sheet.opening(game, self._start)),
            row(
                button("Change the cast or the start", self.change_cast),
                self._goes("Edit any value", "values"),
                self._seat_the_party(),
            ),
            chases.group.remarks(whole),
            heading("How it ends"),
            self._limits,
            heading("Beats"),
            not whole.beats and muted("A beat is a surprise that stays hidden until its moment."),
            el("ul.beat-list", map(self._beat, range(len(whole.beats)))),
            len(whole.beats) < MAX_BEATS and row(button("Add a beat", add)),
            fields(self._notes),
            self._playtest.view(chases.today(self._start)),
            chases.rules.credit(),
            self._tools(),
        )

    def follow_group(self) -> None:
        """Show the group as it is now. That is no change to the chase, and needs no Undo."""
        group = self._chases.group
        if (today := group.current(group.recognized(self._whole))) != self._whole:
            self._session.load(History(today))
            self._whole, self._start = today, prep.held_back(self._game, today)
            self.prepared = replace(
                self.prepared, start=replace(self._start, notes=self.prepared.start.notes)
            )

    def _seat_the_party(self) -> Child:
        """For a chase whose players are someone else's, or our samples."""
        group = self._chases.group
        people = [each for each in self._game.people(self._whole) if each.player]
        if not (people and group.party.characters) or all(
            each.id in group.party.records for each in people
        ):
            return None
        seated = with_party(group.pieces, self._whole, group.fittest_first())
        return button("Seat your own party", partial(self._record, "Party seated", seated))

    def _tools(self) -> Node:
        chases = self._chases
        if self._link[0] is not self.prepared:
            try:
                link = copy_link("Copy a link", pages.PREP, chases.file_format.pack(self.prepared))
            except InputError as error:
                link = muted(str(error))
            self._link = self.prepared, link
        return row(
            self._goes("Run sheet", "sheet"),
            self._link[1],
            button("Export", self._export),
            self.key and button("Duplicate", chases.keep),
            self.key and button("Delete", chases.delete, look="danger"),
        )

    def _goes(self, label: str, showing: str, **how: Any) -> Node:
        return button(label, partial(setattr, self, "showing", showing), **how)

    def _beat(self, number: int) -> Node:
        name = self._whole.beats[number].name
        edit = partial(setattr, self, "beat_number", number)
        tools = row(
            button("Edit", edit, look="quiet", name=f"Edit {name}"),
            button("Remove", partial(self._put, number), look="quiet", name=f"Remove {name}"),
        )
        return el("li", sheet.beat_lines(self._game, self._whole, number), tools)

    def _beat_form(self) -> Child:
        assert self._form is not None
        beat = self._form
        more = button("Add a vehicle to the cast", self.change_cast, look="quiet")
        cancel = button("Cancel", partial(setattr, self, "beat_number", None), shortcut="Escape")

        def save() -> None:
            self._put(beat.number, beat.make(self._whole))

        return form("Save the beat", save, beat.view(self._whole, more), extra=cancel)

    def _put(self, number: int, *beat: Beat) -> None:
        beats = self._whole.beats
        whole = replace(self._whole, beats=(*beats[:number], *beat, *beats[number + 1 :]))
        for each in beat:
            prep.check_fit(self._game, prep.held_back(self._game, whole), each)
        if not beat:
            whole = prep.without_beat(self._game, self._whole, number)
        self._record("Beats changed", whole)
        self._form = None

    def _cast_form(self) -> Child:
        return (
            muted("Include any reinforcements. A beat can then hold them back."),
            self._chases.lineup,
            row(
                button("Use this cast", self._recast, look="primary"),
                self._goes("Cancel", "", shortcut="Escape"),
            ),
        )

    def _recast(self) -> None:
        self._record("Cast changed", replace(self._chases.lineup.start(), beats=self._whole.beats))
        self.showing = ""

    def _any_value(self) -> Child:
        done = self._goes("Done", "", look="primary", shortcut="Escape")
        return row(done, self._session.undo_buttons()), self._values

    def _sheet(self) -> Child:
        back = self._goes("Back", "", look="quiet", shortcut="Escape")
        paper = button("Print", partial(self._chases.panel.effect, "print"), look="primary")
        played = replace(self.prepared, start=self._chases.today(self.prepared.start))
        return el("div.row.off-paper", back, paper), stack(sheet.run_sheet(self._game, played))

    def _check(self, before: Any, after: Any, override: bool = False) -> None:
        self._game.check_edit(before, after, override)
        prep.held_back(self._game, after)
        self._chases.group.check_edit(after)

    def _record(self, label: str, whole: Any) -> None:
        tidy = prep.in_step(self._game, whole)
        if moved := [
            new.name
            for old, new in zip(whole.beats, tidy.beats, strict=True)
            if old.watch != new.watch
        ]:
            self._chases.panel.notify(
                f"“{moved[0]}” waited on a vehicle that has gone, so it now waits for your say."
            )
        self._session.record(label, Outcome(tidy, ()))

    def _adopt(self, words: str, start: Any) -> None:
        """A proposal changes the opposition or the limit. The players stay as their sheets are."""
        whole, group = prep.gathered(self._game, start), self._chases.group
        self._record(words, group.current(group.apart(whole)))

    def _export(self) -> None:
        text = self._chases.file_format.dumps(self.prepared)
        self._chases.panel.download(self.prepared.name, text, ".prep.json")


def _is_cast(slot: StateSlot) -> bool:
    """The group's rules are laid over a chase when it is played, so they are not set here."""
    return slot.path != ("settings",)
