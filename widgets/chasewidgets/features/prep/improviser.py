"""A chase for players who have just bolted: made up, seated with the party, and balanced."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from random import randrange
from typing import Any

from chaselib.core.analysis import difficulty
from chaselib.core.analysis.difficulty import Version
from chaselib.core.analysis.improvise import Picks, improvise
from chaselib.core.analysis.playtest import DIFFICULTIES
from chaselib.core.game import PURSUER, QUARRY, Scenario
from chaselib.core.gm import prep
from chaselib.core.gm.places import PLACES
from chaselib.core.text.tables import Row
from chasewidgets.features.game_switch import PerGame
from chasewidgets.features.group.seating import with_party, with_vehicle
from chasewidgets.features.prep import sheet
from chasewidgets.features.prep.chase_list import ChaseList
from chasewidgets.features.what_if.findings import how_it_goes
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field
from chasewidgets.ui.layout import card, columns, fields, muted, row, simulated_badge, stack
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.widget.show import shown

_JOB = "balance"
_TUNED = "We change the opposition’s numbers to set the difficulty, so they are not the game’s own."
_BEATS = ("first_beat", "second_beat", "third_beat")


class Improviser(Panel):
    name = "improviser"
    kept = ("picks",)

    def __init__(self) -> None:
        super().__init__()
        self._lists = PerGame(partial(ChaseList, self))
        self.role = Choice[str]("The party", {"Flees": QUARRY, "Pursues": PURSUER}, look="tabs")
        self.place = Choice[str]("Where", {each.name: key for key, each in PLACES.items()})
        names = {f"{name}, {share:.0%}": name for name, share in DIFFICULTIES.items()}
        self.difficulty = Choice[str]("How hard, as their chance to win", names, "Fair")
        self.picks = list(Picks())
        self._live = False
        self._asked: tuple[Any, float] | None = None
        self._found: Version[Any] | None = None
        self._kept_as: tuple[prep.Prepared, str] | None = None

    def inputs(self) -> dict[str, Field[Any]]:
        return {
            "game": self._lists.switch,
            "role": self.role,
            "place": self.place,
            "difficulty": self.difficulty,
        }

    def result(self) -> list[Row] | None:
        return self._found.report.tally.rows() if self._found and self._found.settled else None

    def opened(self, query: Mapping[str, str]) -> None:
        self._live = True
        self._lists.follow(query)
        if not any(self.picks):
            self.picks = [randrange(1000) for _ in self.picks]

    def view(self) -> Child:
        chases, chase = self._lists.chosen, self._chase()
        game, rules = chases.game, prep.beat_rules_of(chases.game)
        unbalanced = chases.today(chase.start)
        self._follow(unbalanced)
        start = unbalanced
        if self._found:
            start = replace(
                self._found.state, beats=self._found.state.beats[:-1] + start.beats[-1:]
            )
        whole = prep.gathered(game, start)
        prepared = partial(chases.file_format.record, chase.name, start, chase.about)
        beats = (
            self._part(part, f"beat {number + 1}", sheet.beat_lines(game, whole, number))
            for number, part in enumerate(_BEATS)
        )
        story = stack(
            self._part("goal", "goal", el("p", el("b", "The goal. "), chase.about)),
            self._part("clock", "clock", el("p", el("b", "The clock. "), rules.clock_words(start))),
            beats,
        )
        cast = self._part(
            "opposition", "opposition", el("p", sheet.opening(game, start)), sheet.cast(game, whole)
        )
        return el(
            "div.stack",
            fields(self._lists.switch, self.place, self.difficulty),
            self.role,
            card(
                None,
                self._verdict(),
                row(
                    button("Play it", lambda: chases.play(prepared()), look="primary"),
                    self._keeping(prepared()) or button("Keep it", lambda: self._keep(prepared())),
                    button("Another chase", partial(self._reroll, *Picks._fields)),
                ),
            ),
            columns(
                card("The story", story),
                card("The cast", cast, muted(_TUNED), chases.group.remarks(start)),
            ),
            chases.rules.credit(),
            data_game=game.key,
        )

    def _chase(self) -> Scenario[Any]:
        """With the party in it, in the vehicle that they have taken out most."""
        group = self._lists.chosen.group
        chase = improvise(group.game, self.role.value, self.place.value, Picks(*self.picks))
        start, garage = chase.start, group.garage.records.values()
        if ride := max(garage, key=lambda each: each.upkeep.outings, default=None):
            start = with_vehicle(group.pieces, start, ride)
        return Scenario(
            chase.name, chase.about, with_party(group.pieces, start, group.fittest_first())
        )

    def _follow(self, start: Any) -> None:
        """The last beat is only story, so another in its place needs no new measuring."""
        wanted = DIFFICULTIES[self.difficulty.value]
        asked = replace(start, beats=start.beats[:-1]), wanted
        if self._live and asked != self._asked:
            self._asked, self._found, game = asked, None, self._lists.chosen.game
            self.start_job(_JOB, difficulty.balance, game, start, wanted, on_value=self._receive)

    def _receive(self, version: Version[Any]) -> None:
        self._found = version
        if version.settled:
            self.announce(self._words(version))

    def _words(self, version: Version[Any]) -> str:
        return how_it_goes(self._lists.chosen.game, version, DIFFICULTIES[self.difficulty.value])

    def _verdict(self) -> Child:
        if not (self._found and self._found.settled):
            return el("p.verdict", "Balancing it, by playing it out… You can play it before then.")
        played = f" It was played {self._found.report.tally.chases} times, beats and all."
        return el("p.verdict", el("b", self._words(self._found))), muted(simulated_badge(), played)

    def _part(self, part: str, name: str, *body: Child) -> Node:
        again = button(
            "Reroll", partial(self._reroll, part), name=f"Reroll the {name}", look="quiet"
        )
        return el("div.rerollable", el("div", body), again)

    def _reroll(self, *parts: str) -> None:
        self.picks = [
            n + (part in parts) for part, n in zip(Picks._fields, self.picks, strict=True)
        ]

    def _keep(self, prepared: prep.Prepared) -> None:
        chases = self._lists.chosen
        self._kept_as = prepared, chases.add(prepared)

    def _keeping(self, prepared: prep.Prepared) -> Child:
        if self._kept_as is None or self._kept_as[0] != prepared:
            return None
        query = {"game": self._lists.chosen.game.key, "chase": self._kept_as[1]}
        go = partial(self.go, "gm/prep", query, "It is stored with your prepared chases.")
        return button("Kept. Open it in prep", go)


improviser = shown(Improviser, "A whole chase for the party, as hard as its GM asks.")
