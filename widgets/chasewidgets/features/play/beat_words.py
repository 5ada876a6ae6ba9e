"""A beat in a GM's words."""

from typing import Any

from chaselib.core.game import PURSUER, QUARRY, Game
from chaselib.core.gm.beats import Beat, Hazard, Upshot, When, beats_of
from chaselib.core.gm.prep import BeatRules, beat_rules_of
from chasewidgets.ui.layout import fact_list
from chasewidgets.ui.markup import Child, el

WATCHED = {"": "any vehicle", QUARRY: "a vehicle of the quarry’s", PURSUER: "a pursuer"}
FACED_BY = {
    "leads": "Each side’s leading driver",
    "everyone": "Every driver",
    QUARRY: "Each of the quarry’s drivers",
    PURSUER: "Each pursuing driver",
}


def moment(game: Game[Any, Any], state: Any, beat: Beat) -> str:
    """What a beat waits for."""
    if beat.when is When.TAP:
        return "When you say"
    if beat.when is When.ROUND:
        return f"{game.round_name.capitalize()} {beat.round}"
    later = f", from {game.round_name} {beat.round}" if beat.round > 1 else ""
    if beat.when in (When.CLOSES, When.OPENS):
        return f"When the gap {beat.when} to {beat_rules_of(game).gap_words(beat.gap)}{later}"
    beat_rules = beat_rules_of(game)
    coming = (each for other in beats_of(state) for each in beat_rules.cast_of(other))
    names = WATCHED | {each.id: each.name for each in (*coming, *game.vehicles(state))}
    return f"When {names.get(beat.watch, 'a vehicle that has left the cast')} is {beat.when}{later}"


def contents(game: Game[Any, Any], beat: Beat) -> Child:
    """What a beat brings."""
    beat_rules = beat_rules_of(game)
    joining = (each.name for each in beat_rules.cast_of(beat) if not getattr(each, "aboard", None))
    lines = {
        "Read aloud": beat.read_aloud and el("span.aloud", beat.read_aloud, dir="auto"),
        "Joins": ", ".join(joining),
        "Terrain": beat_rules.features.get(beat.feature),
    }
    return fact_list(lines | (_hazard(beat_rules, beat.hazard) if beat.hazard else {}), "wordy")


def _hazard(beat_rules: BeatRules[Any], hazard: Hazard) -> dict[str, Child]:
    def upshot(result: Upshot) -> str:
        damage = [beat_rules.damage_words.format(result.damage)] if result.damage else []
        text = "; ".join([*damage, *(beat_rules.effects.get(key, key) for key in result.effects)])
        return text and f"{text[0].upper()}{text[1:]}."

    roll = beat_rules.roll_words.format(hazard.threshold)
    return {
        "Hazard": f"{FACED_BY[hazard.faced_by]} makes {roll}.",
        "On a pass": upshot(hazard.on_pass),
        "On a failure": upshot(hazard.on_failure),
    }
