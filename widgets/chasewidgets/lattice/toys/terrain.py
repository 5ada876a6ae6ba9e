"""Roll a terrain feature, see its odds for your driver, and try it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from chaselib.core.action import Offer
from chaselib.core.dice import Dice, RandomDice, Request
from chaselib.core.history import History
from chaselib.lattice import GAME, apply, declarations
from chaselib.lattice import actions as act
from chaselib.lattice.data.harmonics import Discipline
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.terrain_tables import TABLES, feature_at
from chaselib.lattice.data.track import Position
from chaselib.lattice.odds.forecast import ESCAPE
from chaselib.lattice.samples.staging import YOU, YOURS, matchup
from chaselib.lattice.state.chase import Chase, Terrain
from chaselib.lattice.state.people import Faction, Lineage, Person
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.play.session import Session
from chasewidgets.lattice.board.road import chase_road
from chasewidgets.lattice.builder.menus import GaragePanel, position_tabs, side_tabs
from chasewidgets.lattice.sheets.setting import row_note
from chasewidgets.lattice.toys.own import driving, own_character, seated
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field, Number
from chasewidgets.ui.layout import (
    callout,
    card,
    columns,
    details,
    fields,
    muted,
    percent,
    row,
    stat,
)
from chasewidgets.ui.markup import Child, el

_BACKGROUNDS = {
    "Human": YOU,
    "Halfling": replace(YOU, lineage=Lineage.HALFLING),
    "HIA agent": replace(YOU, faction=Faction.HIA),
    "NVS or NTC": replace(YOU, faction=Faction.NVS),
    "Tectonic practitioner": replace(YOU, disciplines=(Discipline.SONG_SHAPING,)),
    "Marginal practitioner": replace(YOU, disciplines=(Discipline.OBSCUREMENT,)),
}


class TerrainRoller(GaragePanel):
    name = "terrain-roller"

    def __init__(self) -> None:
        super().__init__()
        self.terrain = Choice[Terrain]("Terrain", Terrain, look="tabs")
        self.row = Choice[int]("Feature", self._features())
        self.speed, self.pilot = Number("Speed", 3, 1, 6), Number("Pilot", 2, 0, 6)
        self.background = Choice[Person]("Driver", _BACKGROUNDS)
        self.side, self.position = side_tabs(), position_tabs(Position.NEAR)
        self.yours = self.vehicle_menu("Your vehicle", "Standard car")
        self.theirs = self.vehicle_menu("Their vehicle", "Strike Runner")
        self.own = own_character(self, driving, self.changed)
        self.session: Session[Chase, act.Action] = Session(
            self, apply, Rulings.of(GAME), self._chase()
        )
        self._dice = RandomDice()

    def inputs(self) -> dict[str, Field[Any]]:
        return {
            "your_vehicle": self._menus[0],
            "their_vehicle": self._menus[1],
            "terrain": self.terrain,
            "row": self.row,
            "speed": self.speed,
            "pilot": self.pilot,
            "background": self.background,
            "side": self.side,
            "position": self.position,
            "real_dice": self.session.real_dice,
        }

    def changed(self) -> None:
        self.row.offer(self._features())
        if not self.own.waiting and self.session.history.start != self._chase():
            self.session.load(History(self._chase()))

    def view(self) -> Child:
        return (
            self.terrain,
            fields(self.row, row(button("Roll a feature", self._roll_feature))),
            self._feature_card(),
            chase_road(self.session.state),
            self.session.prompt()
            or row(button("Try it", self._try, look="primary"), self.session.real_dice),
            self.session.latest(),
            self.own,
            None if self.own.person else fields(self.speed, self.pilot, self.background),
            details(
                "Side, position and vehicles",
                fields(self.side, self.position, self.yours, self.theirs),
            ),
        )

    def _features(self) -> dict[str, int]:
        return {f"{n}. {each.name}": n for n, each in enumerate(TABLES[self.terrain.value], 1)}

    def _chase(self) -> Chase:
        driver = replace(self.background.value, speed=self.speed.value, pilot=self.pilot.value)
        chase = matchup(
            self.side.value, self.position.value, self.yours.build, self.theirs.build, (driver,)
        )
        chase = seated(self.own, self.own.rules.over(chase), f"{YOURS}.{YOU.id}")
        feature = feature_at(self.terrain.value, self.row.value)
        return replace(chase, terrain=self.terrain.value, features=(feature,))

    def _offer(self) -> Offer[act.Declaration]:
        choices = declarations(self._chase(), self.side.value)
        return next(offer for offer in choices if offer.action.maneuver is Maneuver.EXPLOIT)

    def _feature_card(self) -> Child:
        feature, offer = TABLES[self.terrain.value][self.row.value - 1], self._offer()
        if offer.prospects[0].text == ESCAPE:
            gone = "Give up the roll at Separated, and the quarry escapes before you get there."
            return card(feature.name, el("p", feature.scene), callout(gone, tone="warn"))
        chance = offer.prospects[0].chance
        outcomes = columns(
            callout(
                stat(percent(chance), "Pass"),
                el("p", feature.on_pass(self.own.rules.settings)),
                tone="good",
            ),
            callout(
                stat(percent(1 - chance), "Fail"),
                el("p", feature.on_failure(self.own.rules.settings)),
                tone="bad",
            ),
        )
        return card(
            feature.name, el("p", feature.scene), outcomes, muted(offer.terms), row_note(feature)
        )

    def _roll_feature(self) -> None:
        self.row.value = self._dice.roll(Request("The GM", "Terrain", Dice((6,)))).result
        self.announce(self.row.text)

    def _try(self) -> None:
        self.session.load(History(self._chase()))
        offer = self._offer()
        steps: list[act.Action] = [act.MovePhase(**{self.side.value.value: offer.action})]
        if offer.prospects[0].text != ESCAPE:
            steps.append(act.Perform(f"{YOURS}.{YOU.id}", Maneuver.EXPLOIT))
        self.session.act(offer.label, *steps)
