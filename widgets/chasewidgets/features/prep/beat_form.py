"""The form for one beat: when it comes, and what it brings."""

from collections.abc import Mapping
from typing import Any

from chaselib.core.analysis.simulation import MAX_ROUNDS
from chaselib.core.errors import InputError
from chaselib.core.game import Game
from chaselib.core.gm import prep
from chaselib.core.gm.beats import MAX_GAP, MAX_TEXT, Beat, Hazard, Upshot, When
from chaselib.core.records.names import by_name
from chasewidgets.features.play.beat_words import FACED_BY, WATCHED
from chasewidgets.ui.fields import Choice, Field, Number, Paragraph, Text, Toggle
from chasewidgets.ui.layout import fields, heading, muted, row
from chasewidgets.ui.markup import Child, el


def _menu(words: Mapping[str, str]) -> dict[str, Any]:
    return by_name((text[0].upper() + text[1:], key) for key, text in words.items())


class _UpshotFields:
    def __init__(self, beat_rules: prep.BeatRules[Any], lead: str, upshot: Upshot) -> None:
        self.damage = Number(f"{lead}: {beat_rules.damage_name}", upshot.damage, 0, 99)
        menu = _menu({"": "nothing", **beat_rules.effects})
        keys = (*upshot.effects, "", "")
        labels = (f"{lead}: effect", f"{lead}: second effect")
        self.effects = [Choice(label, menu, key) for label, key in zip(labels, keys, strict=False)]

    def view(self) -> Child:
        first, second = self.effects
        return fields(self.damage, first, bool(first.value or second.value) and second)

    def make(self) -> Upshot:
        keys = dict.fromkeys(str(each.value) for each in self.effects if each.value)
        return Upshot(self.damage.value, tuple(keys))


class BeatForm:
    """`whole` is always the chase with its reinforcements present. `number` is the beat's place."""

    def __init__(self, game: Game[Any, Any], whole: Any, number: int) -> None:
        self._game, self.number = game, number
        self._beat_rules = beat_rules = prep.beat_rules_of(game)
        known = number < len(whole.beats)
        beat: Beat = whole.beats[number] if known else beat_rules.beat("New", When.ROUND, 2, gap=1)
        hazard = beat.hazard or Hazard(beat_rules.usual_threshold)
        moments = {
            f"On a set {game.round_name}": When.ROUND,
            "When the gap closes": When.CLOSES,
            "When the gap opens": When.OPENS,
            "When a vehicle is damaged": When.DAMAGED,
            "When a vehicle is out": When.OUT,
            "When I say": When.TAP,
        }
        self.name = Text("Name of the beat", beat.name if known else "", autofocus=True)
        self.when = Choice("Comes", moments, beat.when)
        timed = beat.when is When.ROUND
        self.round = Number(game.round_name.capitalize(), beat.round if timed else 2, 1, MAX_ROUNDS)
        self.earliest = Number(f"From {game.round_name}", 1 if timed else beat.round, 1, MAX_ROUNDS)
        self.gap: Field[int] = Number(f"To this many {beat_rules.gap_unit}s", beat.gap, 0, MAX_GAP)
        if names := beat_rules.gap_names:
            steps = {name: gap for gap, name in enumerate(names)}
            self.gap = Choice("To", steps, min(beat.gap, len(names) - 1))
        self.watch = Choice("Which", self._watchable(whole), beat.watch)
        self.read_aloud = Paragraph("Read aloud", beat.read_aloud, limit=MAX_TEXT)
        self.feature = Choice("Terrain", _menu({"": "none", **beat_rules.features}), beat.feature)
        self.hazardous = Toggle("A hazard of my own", beat.hazard is not None)
        limits = beat_rules.thresholds[0], beat_rules.thresholds[-1]
        self.threshold = Number(beat_rules.threshold_name, hazard.threshold, *limits)
        self.faced_by = Choice[Any]("Who rolls", _menu(FACED_BY), hazard.faced_by)
        self.on_failure = _UpshotFields(beat_rules, "On a failure", hazard.on_failure)
        self.on_pass = _UpshotFields(beat_rules, "On a pass", hazard.on_pass)
        self.joining = {each.id: Toggle(each.name, True) for each in beat_rules.cast_of(beat)}

    def view(self, whole: Any, add_vehicle: Child) -> Child:
        when = self.when.value
        self.watch.offer(self._watchable(whole))
        details: dict[When, Child] = {
            When.ROUND: self.round,
            **dict.fromkeys((When.CLOSES, When.OPENS), (self.gap, self.earliest)),
            **dict.fromkeys((When.DAMAGED, When.OUT), (self.watch, self.earliest)),
        }
        roll = self._beat_rules.roll_words.format(self.threshold.value)
        hazard = self.hazardous.value and (
            muted(f"Each makes {roll} at once. The players hear the beat’s name."),
            fields(self.faced_by, self.threshold),
            self.on_failure.view(),
            self.on_pass.view(),
        )
        return el(
            "div.stack.beat-form",
            fields(self.name, self.when, details.get(when)),
            heading("It brings any of these"),
            fields(self.read_aloud, self.feature),
            el(
                "div.field",
                el("span.label", "Reinforcements: check those that wait for this beat"),
                row(self._toggles(whole).values(), add_vehicle),
            ),
            self.hazardous,
            hazard,
        )

    def make(self, whole: Any) -> Beat:
        when, hazard = self.when.value, None
        if self.hazardous.value:
            upshots = self.on_failure.make(), self.on_pass.make()
            hazard = Hazard(self.threshold.value, *upshots, self.faced_by.value)
        joining = {key for key, toggle in self._toggles(whole).items() if toggle.value}
        if not (
            self.name.value or hazard or joining or self.feature.value or self.read_aloud.value
        ):
            raise InputError("This beat is empty. Give it a name, or something to bring.")
        arrivals: dict[str, Any] = prep.company(self._beat_rules, whole, joining)
        return self._beat_rules.beat(
            self.name.value or ("Hazard" if hazard else f"Beat {self.number + 1}"),
            when,
            {When.ROUND: self.round.value, When.TAP: 1}.get(when, self.earliest.value),
            self.gap.value,
            self.watch.value,
            self.read_aloud.value,
            self.feature.value,
            hazard,
            **arrivals,
        )

    def _watchable(self, whole: Any) -> dict[str, Any]:
        return _menu(WATCHED | {ride.id: ride.name for ride in self._game.vehicles(whole)})

    def _toggles(self, whole: Any) -> dict[str, Toggle]:
        """One for each vehicle that no other beat brings."""
        others = (beat for number, beat in enumerate(whole.beats) if number != self.number)
        taken = {each.id for beat in others for each in self._beat_rules.cast_of(beat)}
        free = [ride for ride in self._game.vehicles(whole) if ride.id not in taken]
        for ride in free:
            self.joining.setdefault(ride.id, Toggle("")).label = ride.name
        return {ride.id: self.joining[ride.id] for ride in free}
