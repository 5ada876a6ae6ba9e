"""Static Veil's cards for the search."""

from collections.abc import Iterator

from chaselib.core.text.words import counted, signed
from chaselib.veil import places
from chaselib.veil.data.tables import ACTION_COST, STEADY_BONUS, UNSTABLE_PENALTY
from chaselib.veil.settings import Settings
from chasewidgets.book.answers import Answer, action, ruled

_OPERATOR = f"The operator, for {ACTION_COST} AP, after the Maneuvering Test"
_A_HIT = "The operator, for one Handling Hit"
_ON_TRACK, _NO_ROLL = "In a surface chase, on your turn", "None"
_GAPS = range(13)


def _named(gap: int) -> str:
    """A number in a question is the gap only beside one of these words."""
    return f"(gap|lead)( of| is)? {gap}|{gap} (positions?|apart|away|ahead|behind|back)"


def answers(settings: Settings) -> Iterator[Answer]:
    needed = settings.break_away_gap
    away = {
        _named(gap): ruled(
            True, f"At a gap of {gap}, the Test is at {signed(settings.break_away_modifier(gap))}."
        )
        if gap >= needed
        else ruled(False, f"Break Away needs a gap of {counted(needed, 'Position')}.")
        for gap in _GAPS
    }
    where = f"At least {counted(needed, 'Position')} from every hostile vehicle"
    yield action(places.BREAK_AWAY, _OPERATOR, where, "A Vehicle Test", "You escape.", away)
    cost = f"at most {settings.max_hazard_cost}"
    stunt = f"Those who follow meet a Hazard that costs your Hits, {cost}, or lose a Position."
    yield action(places.STUNT, _OPERATOR, "Ahead of someone", "A Vehicle Test", stunt)
    why = "It needs a target in the same Position."
    level = {_named(gap): ruled(not gap, why) for gap in _GAPS} | {"same": ruled(True, why)}
    contests = {
        places.FORCE: f"They meet a Hazard that costs your Net Hits, {cost}.",
        places.RAM: f"Both collide. Net Hits add up to {settings.max_ram_bonus} Impact Speed.",
        places.BOARD: "You are alongside, and people can cross until either changes Position.",
    }
    for place, then in contests.items():
        yield action(place, _OPERATOR, "In the same Position", "Opposed Vehicle Tests", then, level)
    driving = f"The operator, for {settings.test_ap} AP, on their first turn of each round"
    hits = "Each Hit is a Handling Hit, to spend this round."
    yield action(places.MANEUVERING, driving, "While moving", "A Vehicle Test", hits)
    spends = {
        places.CHANGE_SPEED: "One Speed Band for each Hit. Acceleration limits any gain.",
        places.CHANGE_POSITION: "One Position forward or back, once a round.",
        places.EVADE: f"Each Hit gives −{settings.evade_penalty} to shots at you, and by you.",
        places.HOLD_STEADY: f"Your shooters lose their {signed(UNSTABLE_PENALTY)}, and attacks at "
        f"you gain {signed(STEADY_BONUS)}.",
    }
    for place, then in spends.items():
        yield action(place, _A_HIT, _ON_TRACK, _NO_ROLL, then)
    yield action(
        places.BREAK_OFF,
        f"The operator, for {ACTION_COST} AP",
        "In a dogfight, with the Advantage over every opponent",
        _NO_ROLL,
        "You leave the dogfight at once.",
    )
