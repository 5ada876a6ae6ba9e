"""The twelve Harmonics disciplines, filtered, with what each can reach from a position."""

from __future__ import annotations

from dataclasses import replace

from chaselib.lattice import GAME, offers
from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import STANDARD
from chaselib.lattice.data.harmonics import DISCIPLINES, Discipline, Tradition
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.samples.staging import YOU, YOURS, matchup
from chaselib.lattice.state.chase import Phase, Terrain
from chaselib.lattice.state.people import Person
from chasewidgets.book.rulings import Rulings
from chasewidgets.lattice.builder.menus import position_tabs
from chasewidgets.lattice.toys.own import own_character
from chasewidgets.ui.fields import Choice, Number, Text, Toggle
from chasewidgets.ui.layout import badge, card, columns, details, fields, muted, percent
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel


class Disciplines(Panel):
    name = "harmonics"
    game = "lattice"

    def __init__(self) -> None:
        super().__init__()
        traditions: dict[str, Tradition | None] = {"All": None}
        self.tradition = Choice[Tradition | None](
            "Tradition", traditions | {t.label: t for t in Tradition}, look="tabs"
        )
        self.search = Text("Find", placeholder="reroll, Stressed…")
        self.only_changed = Toggle("Only those that motion changes")
        self.position, self.open_ground = position_tabs(Position.NEAR), Toggle("In the open")
        self.dice = Number("Harmonics pool", 5, 1, 30)
        self.own = own_character(self, lambda person: len(person.disciplines))

    def view(self) -> Child:
        shown, uses = [each for each in Discipline if self._matches(each)], self._uses()
        cards = (
            card(
                (each.label, " ", badge(DISCIPLINES[each].tradition.label)),
                el("p", DISCIPLINES[each].text),
                uses.get(each),
            )
            for each in shown
        )
        pool = None if self.own.person else self.dice
        odds_for = f"Odds are for {self._pool()}D at {self.position.value.label}. "
        return (
            fields(self.tradition, self.search, self.only_changed),
            self.own,
            details("Your pool and position", fields(self.position, pool, self.open_ground)),
            muted(odds_for, Rulings.of(GAME).mark("harmonics-values")),
            columns(cards) if shown else muted("No discipline matches."),
        )

    def _pool(self) -> int:
        return self.own.person.harmonics if self.own.person else self.dice.value

    def _matches(self, discipline: Discipline) -> bool:
        entry = DISCIPLINES[discipline]
        words = f"{discipline.label} {entry.tradition.label} {entry.text}".replace("-", " ")
        return (
            self.tradition.value in (None, entry.tradition)
            and (entry.changed or not self.only_changed.value)
            and self.search.value.replace("-", " ").casefold() in words.casefold()
        )

    def _uses(self) -> dict[Discipline, list[Child]]:
        adept = Person("adept", "You", disciplines=tuple(Discipline), harmonics=self._pool())
        chase = matchup(Side.QUARRY, self.position.value, STANDARD, STANDARD, (YOU, adept))
        chase = self.own.rules.over(chase)
        terrain = Terrain.HIGHWAY if self.open_ground.value else Terrain.URBAN
        found: dict[Discipline, list[Child]] = {}
        for offer in offers(replace(chase, phase=Phase.ACTION, terrain=terrain), f"{YOURS}.adept"):
            if isinstance(offer.action, act.UseHarmonics):
                discipline = offer.action.discipline
                use = offer.label.removeprefix(discipline.label).strip() or "to pass"
                chance = el("b", percent(offer.prospects[0].chance, 0))
                line = offer.refusal.reason if offer.refusal else (chance, f" {use}")
                found.setdefault(discipline, []).append(el("div.detail", line))
        return found
