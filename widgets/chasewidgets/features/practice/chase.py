"""A whole chase against the book, from whichever side and seat the reader likes."""

from dataclasses import fields as fields_of
from functools import partial
from typing import Any

import chaselib
from chaselib.core.analysis.difficulty import turned
from chaselib.core.game import PURSUER, QUARRY, Game
from chaselib.core.gm import hiding, solo
from chaselib.core.records.names import by_name, told_apart
from chasewidgets.features.group.group import Group
from chasewidgets.features.group.play_as import PlayAs
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.features.group.seating import with_vehicle
from chasewidgets.features.practice.progress import PRACTICE, Progress
from chasewidgets.features.screens import screens_of
from chasewidgets.features.seat.card import seat_card
from chasewidgets.features.tutor.lesson import Lesson
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field
from chasewidgets.ui.layout import fields, muted, row, stack
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel

_EVERYONE = "Everyone on your side"
_SAMPLES = "The sample’s own"


def _has_two_sides(game: Game[Any, Any], start: Any) -> bool:
    return {each.side for each in game.people(start)} >= {QUARRY, PURSUER}


class Practice(Panel):
    """Its chase is kept as work in progress, never among the GM's saved chases."""

    kept = ("_playing",)

    def __init__(self, game: str) -> None:
        super().__init__()
        self.game, self.name, self.rules = game, f"{game}-practice", chaselib.game(game)
        rules = self.rules
        samples = {s.name: s for s in rules.scenarios.values() if _has_two_sides(rules, s.start)}
        self.scenario = Choice[str]("Scenario", list(samples), on_change=self._offer_seats)
        sides = {"Flee": QUARRY, "Give chase": PURSUER}
        self.side = Choice[str]("You want to", sides, look="tabs", on_change=self._offer_seats)
        self.seat = Choice[str]("Your seat", {_EVERYONE: ""})
        self.rival = Choice[bool]("Your rival", {"Easy": True, "Sharp": False}, look="tabs")
        self._ride = Choice[str]("Your vehicle", {_SAMPLES: ""})
        self._samples, self._playing = samples, False
        self._own = PlayAs(self, rules, lambda: None) if screens_of(rules).pieces else None
        self._group = self._own and Group(self, rules, party=self._own.party)
        self._ours = self._own.rules if self._own else GroupRules(self, rules)
        self._progress = Progress(self, rules)
        self._offer_seats()
        self.lesson = Lesson(self, rules, self._staged()[0], partial(self._set_playing, False))

    def inputs(self) -> dict[str, Field[Any]]:
        return {
            "scenario": self.scenario,
            "side": self.side,
            "seat": self.seat,
            "rival": self.rival,
            "real_dice": self.lesson.solo.session.real_dice,
        }

    def changed(self) -> None:
        if self._playing:
            self.lesson.changed()
            if self.lesson.is_over:
                self._progress.finish(PRACTICE)

    def view(self) -> Child:
        if not self._playing:
            self.lesson.rest()
            return self._choosing()
        again = button("Play again", self._begin, look="primary")
        is_reviewing = self.lesson.is_over and not self.lesson.reviewer.retry
        return self.lesson.view(again), is_reviewing and self._progress.next_step()

    def _choosing(self) -> Node:
        start, eased = self._staged()
        has_one = bool(self.lesson.solo.session.history.done)
        back = has_one and button("Back to the last chase", partial(self._set_playing, True))
        return stack(
            self.side,
            fields(self.scenario, self.seat, len(self._ride.options) > 1 and self._ride),
            self.rival,
            row(button("Start chase", self._begin, look="primary"), back),
            el("p", self._samples[self.scenario.value].about, " The book plays everyone else."),
            seat_card(self.rules).picture(start),
            muted(eased),
            self._own or self._ours,
        )

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing

    def _begin(self) -> None:
        self.lesson.begin(self._staged()[0], self.scenario.value)
        self._playing = True

    def _seats(self) -> dict[str, str]:
        """Their names, by id. A mount has a turn only when it has no rider, so it is no seat."""
        start = self._samples[self.scenario.value].start
        rides = {each.id: each.name for each in self.rules.vehicles(start)}
        return {
            each.id: f"{each.name}, {rides.get(each.aboard or '', 'on foot')}"
            for each in self.rules.people(start)
            if each.side == self.side.value and each.id not in rides
        }

    def _offer_seats(self) -> None:
        seats = self._seats()
        self.seat.offer(by_name((name, key) for key, name in seats.items()) | {_EVERYONE: ""})
        self.seat.value = next(iter(seats))

    def _staged(self) -> tuple[Any, str]:
        """The chase as it would begin now, and what the rival is like in it."""
        game, seats = self.rules, [self.seat.value] if self.seat.value else [*self._seats()]
        state = solo.seated(game, self._samples[self.scenario.value].start, seats)
        words = "A sharp rival has the sample’s full skill, and follows our best tactics."
        if self.rival.value and (skills := [each for each in game.dials if each.of == "people"]):
            change, state = turned(game, state, skills, -len(skills))
            words = f"For an easy rival, we {change[0].lower()}{change[1:]}."
        return told_apart(self._ours.applied(self._with_own(state, seats[0]))), words

    def _with_own(self, state: Any, seat: str) -> Any:
        """With the reader's vehicle, and their character in the first seat."""
        own, group = self._own, self._group
        if not (own and group):
            return state
        garage = group.garage.records
        self._ride.offer(by_name([(_SAMPLES, ""), *((k.name, k.id) for k in garage.values())]))

        def cast(record: Any) -> dict[str, Any]:
            if not own.person or getattr(record, "id", None) != seat:
                return {}
            (person,) = own.among([record], seat)
            return {each.name: getattr(person, each.name) for each in fields_of(person)}

        state = hiding.rebuilt(state, cast)
        if kept := garage.get(self._ride.value):
            driven = with_vehicle(group.pieces, state, kept)
            return driven if any(each.id == seat for each in self.rules.people(driven)) else state
        return state
