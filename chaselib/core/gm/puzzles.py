"""Setting a puzzle's position on the board."""

import json
from typing import Any

from chaselib.core.action import Offer, recalled, remembered
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.records.codec import patched
from chaselib.core.reference import Puzzle


def posed(game: Game[State, Any], puzzle: Puzzle) -> tuple[State, list[Offer[Any]]]:
    """The position, and the choices in it. The first of them is the answer."""
    state = patched(game.scenarios[puzzle.sample].start, json.loads(puzzle.change))
    listed = {remembered(each.action): each for each in game.choices(state, puzzle.person)}
    offers = (
        listed.get(held) or game.offer_for(state, puzzle.person, recalled(held, type(game)))
        for held in puzzle.choices
    )
    return state, [each for each in offers if each]
