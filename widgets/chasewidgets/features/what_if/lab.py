"""The house-rule lab: bend a game's numbers, and see who gains."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from math import ceil, hypot
from typing import Any

from chaselib.core import Game, History, Outcome, Scenario, Tally
from chaselib.core.analysis.simulation import tally
from chaselib.core.gm import house
from chaselib.core.records.checks import one_of_kind
from chaselib.core.records.codec import decode, encode
from chaselib.core.records.editing import StateSlot
from chaselib.registry import LISTED
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.files.links import copy_link
from chasewidgets.features.files.opener import Opener
from chasewidgets.features.game_switch import PerGame
from chasewidgets.features.group.rules import LAB, GroupRules
from chasewidgets.features.play.editor import Editor
from chasewidgets.features.play.session import Session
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
    simulated_badge,
    stack,
    table,
)
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.widget.inputs import Given
from chasewidgets.ui.widget.show import shown

CHASES = 400
_ROUNDS = 10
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

    def _totals(self) -> tuple[Tally, Tally]:
        """Before and after. Where those are one chase, it is played only once."""
        return self._sampler.totals[0], self._sampler.totals[-1]

    def _verdict(self, game_lab: _GameLab) -> str:
        if not self._sampler.done:
            return "Playing the chase out both ways…"
        before, after = self._totals()
        # Either side can gain at the other's cost, or at the cost of chases that ran on.
        shifts = {
            side: (new.share - old.share, hypot(old.margin, new.margin), verb)
            for side, verb in (("quarry", "escapes"), ("pursuer", "catches the quarry"))
            for old, new in [(before.won_by(side), after.won_by(side))]
        }
        side, (shift, margin, verb) = max(shifts.items(), key=lambda item: abs(item[1][0]))
        longer = after.mean_rounds - before.mean_rounds
        pace = (
            f"{abs(longer):.1f} {game_lab.game.round_name}s {'longer' if longer > 0 else 'shorter'}"
        )
        length = f" Chases run {pace if abs(longer) >= 0.2 else 'about as long'}."
        if abs(shift) < margin:
            most = ceil(100 * margin)
            return f"Neither side clearly gains: no figure moves by {most} points.{length}"
        gainer = side if shift > 0 else next(other for other in shifts if other != side)
        old, new = (f"{each.won_by(side).share:.0%}" for each in (before, after))
        return f"The {gainer} gains. The {side} {verb} {new} of the time, against {old}.{length}"

    def _rolls(self, game_lab: _GameLab) -> Child:
        game = game_lab.game
        pairs = zip(game.gauges(house.by_the_book(game)), game.gauges(game_lab.rules), strict=True)
        lines = ([new.text, percent(old.chance), percent(new.chance)] for old, new in pairs)
        return card("Rolls and contests", table(["Exact chance", "Before", "After"], lines))

    def _chases(self, game_lab: _GameLab) -> Child:
        if not self._sampler.done:
            return card("Whole chases", muted("Playing them out…"))
        totals, rounds = self._totals(), f"{game_lab.game.round_name}s"
        sides = {"Escapes": "quarry", "Caught": "pursuer", "Neither": None}
        lines = [[name, *(f"{t.won_by(s).share:.0%}" for t in totals)] for name, s in sides.items()]
        lines.append([f"Length in {rounds}", *(f"{t.mean_rounds:.1f}" for t in totals)])
        margin = ceil(100 * max(t.won_by(s).margin for t in totals for s in sides.values()))
        about = (
            f"{totals[0].chases} chases each way, of {_ROUNDS} {rounds} at most, by our tactics. "
            f"Each share is good to {margin} points."
        )
        header = [game_lab.scenario.value.name, "Before", "After"]
        return card("Whole chases", table(header, lines), row(simulated_badge()), muted(about))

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
