"""The house-rule lab: bend a game's numbers, and see who gains."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from chaselib.core import Game, History, Outcome, Scenario, Tally
from chaselib.core.analysis.comparison import Comparison
from chaselib.core.analysis.simulation import tally
from chaselib.core.gm import house
from chaselib.core.records.checks import one_of_kind
from chaselib.core.records.codec import decode, encode
from chaselib.core.records.editing import StateSlot
from chaselib.core.text.words import counted
from chaselib.registry import LISTED
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.files.links import copy_link
from chasewidgets.features.files.opener import Opener
from chasewidgets.features.game_switch import PerGame
from chasewidgets.features.group.rules import LAB, GroupRules
from chasewidgets.features.play.editor import Editor
from chasewidgets.features.play.session import Session
from chasewidgets.features.what_if.findings import outcomes, points, progress
from chasewidgets.features.what_if.sampling import Sampler
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field
from chasewidgets.ui.layout import (
    callout,
    card,
    columns,
    fields,
    link,
    muted,
    percent,
    row,
    stack,
    table,
)
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.widget.inputs import Given
from chasewidgets.ui.widget.show import shown

CHASES = 400
_ROUNDS = 10
_WINNING = {"quarry": "escapes", "pursuer": "catches the quarry"}
_KINDS = {"The game’s numbers": True, "Our rulings and assumed values": False}


class _GameLab:
    """One game's rules on trial."""

    def __init__(self, panel: Panel, game: Game[Any, Any]) -> None:
        self.game = game
        self.kind = Choice[bool]("Change", _KINDS, look="tabs")
        self.scenario = Choice[Scenario[Any]]("Chase", {s.name: s for s in game.scenarios.values()})
        self.ours = GroupRules(panel, game, self._start_from_ours)
        rulings = Rulings.of(game)
        self.session = Session(panel, game.apply, rulings, self.scenario.value.start)
        self.editor = Editor(self.session, game.check_edit, ("settings",), self._is_shown)

    @property
    def rules(self) -> Any:
        return house.standing(self.game, house.settings_of(self.session.state))

    def try_out(self, rules: Any) -> None:
        state = house.under(self.game, self.session.state, rules)
        self.session.record("Rules", Outcome(state, ()))

    def _start_from_ours(self) -> None:
        if not self.session.history.steps:
            self.session.load(History(self.ours.applied(self.session.state)))

    def _is_shown(self, slot: StateSlot) -> bool:
        if len(slot.path) > 2:
            return True
        bendable = any(each.shape.house for each in (slot, *slot.children()))
        return bendable is self.kind.value and slot.path[-1] not in self.game.chase_settings


class Lab(Panel):
    name = "house-rules"

    def __init__(self) -> None:
        super().__init__()
        self._labs = PerGame(partial(_GameLab, self))
        self._settings = Given(self._try_settings, encode)
        self.key = self._labs.switch
        self._sampler = Sampler[Tally](self, "lab")
        self._asked: tuple[Any, ...] = ()
        self._live = False
        self._opener = Opener(self, {"rule set": self._take_up})

    def inputs(self) -> dict[str, Field[Any]]:
        return {"game": self.key, "settings": self._settings}

    def _try_settings(self, settings: object) -> object:
        lab = self._labs.chosen
        kind = type(lab.rules)
        given = decode(kind, settings) if isinstance(settings, dict) else settings
        lab.try_out(one_of_kind("settings", kind, given))
        return given

    def opened(self, query: Mapping[str, str]) -> None:
        self._live = True
        self._labs.follow(query)
        self._opener.listen()

    def view(self) -> Child:
        game_lab = self._labs.chosen
        self._follow(game_lab)
        changes = house.changes(game_lab.game, game_lab.rules)
        book = partial(game_lab.try_out, house.by_the_book(game_lab.game))
        tools = row(game_lab.session.undo_buttons(), button("Back to the book", book, look="quiet"))
        verdict = self._verdict(game_lab) if changes else "Change a number, and see who gains."
        results = stack(
            self._rolls(game_lab), self._chases(game_lab), self._keeping(game_lab, changes)
        )
        return el(
            "div.stack",
            fields(self.key, game_lab.scenario),
            el("div.lab-verdict", callout(el("p", verdict))),
            columns(stack(game_lab.kind, game_lab.editor, tools), results),
            self._opener,
            data_game=game_lab.game.key,
        )

    def _follow(self, game_lab: _GameLab) -> None:
        start = game_lab.scenario.value.start
        versions = start, house.under(game_lab.game, start, game_lab.rules)
        if self._live and versions != self._asked:
            self._asked = versions
            plays = [
                partial(tally, game_lab.game, each, _ROUNDS) for each in dict.fromkeys(versions)
            ]
            self._sampler.start(plays, CHASES)

    def _take_up(self, document: Any) -> None:
        self._opener.forget_link()
        game_lab = self._labs[self._labs.named_in(document)]
        game_lab.try_out(game_lab.ours.file_format.read(document))
        self.key.value = game_lab.game.key
        self.notify("These rules came in a link. Your table keeps its own until you take them.")

    def _found(self) -> Comparison:
        """Where before and after are one chase, it is played only once."""
        return Comparison({"Before": self._sampler.totals[0], "After": self._sampler.totals[-1]})

    def _verdict(self, game_lab: _GameLab) -> str:
        if not self._sampler.finished:
            stopped = self._live and not self._sampler.running
            return "Stopped too soon to say." if stopped else "Playing the chase out both ways…"
        found = self._found()
        before, after = found.tallies.values()
        # Either side can gain at the other's cost, or at the cost of chases that ran on.
        gains = {side: found.gain("After", side) for side in _WINNING}
        side, gain = max(gains.items(), key=lambda item: abs(item[1].share) - item[1].margin)
        longer = after.mean_rounds - before.mean_rounds
        pace = (
            f"{abs(longer):.1f} {game_lab.game.round_name}s {'longer' if longer > 0 else 'shorter'}"
        )
        length = f" Chases run {pace if abs(longer) >= 0.2 else 'about as long'}."
        if not gain.is_clear:
            most = max(1, *(points(abs(each.share) + each.margin) for each in gains.values()))
            limit = counted(most, "point")
            return f"Neither side clearly gains: no chance moves by more than {limit}.{length}"
        gainer = side if gain.share > 0 else next(other for other in gains if other != side)
        old, new = (f"{each.won_by(side).share:.0%}" for each in (before, after))
        return (
            f"The {gainer} gains. The {side} {_WINNING[side]} {new} of the time, "
            f"against {old}.{length}"
        )

    def _rolls(self, game_lab: _GameLab) -> Child:
        game = game_lab.game
        pairs = zip(game.gauges(house.by_the_book(game)), game.gauges(game_lab.rules), strict=True)
        lines = ([new.text, percent(old.chance), percent(new.chance)] for old, new in pairs)
        return card("Rolls and contests", table(["Exact chance", "Before", "After"], lines))

    def _chases(self, game_lab: _GameLab) -> Child:
        figures = self._sampler.done > 0 and outcomes(
            game_lab.game, self._found(), _ROUNDS, game_lab.scenario.value.name
        )
        return card("Whole chases", figures or muted("Playing them out…"), progress(self._sampler))

    def _keeping(self, game_lab: _GameLab, changes: list[str]) -> Child:
        place, in_use = (
            LISTED[game_lab.game.key].table_page,
            game_lab.rules == game_lab.ours.settings,
        )
        if in_use and not changes:
            return None
        take = button(
            "Take these to the table", partial(game_lab.ours.save, game_lab.rules), look="primary"
        )
        return card(
            "Your rules",
            el("ul", (el("li", line) for line in changes or ["As the book teaches them"])),
            in_use and el("p", "Every new chase at ", link(place, "your table"), " uses these."),
            row(
                not in_use and take,
                copy_link(
                    "Copy a link to them", LAB, game_lab.ours.file_format.pack(game_lab.rules)
                ),
            ),
        )


house_rules = shown(Lab, "Change a game's settings, and compare rolls and chases before and after.")
