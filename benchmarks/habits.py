"""A search for what beats our tactics: "whenever this person may do that, they do it"."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from chaselib.core import InputError, Refusal, Tally
from chaselib.core.analysis.choosing import next_chosen
from chaselib.core.analysis.comparison import Gain, gain
from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.simulation import dice_for, tally
from chaselib.core.gm.choices import acted

ROUNDS = 10
SIEVE = ((40, 12), (160, 3))
"""The chases played so far at each stage, and how many habits go on from it."""
CONFIRMING = 600
_FRESH_SEED = 77
_WATCHED = 25


def kind_of(choice):
    """A choice, less the path that it takes this time."""
    fields = vars(choice)
    if "path" not in fields:
        return choice
    return type(choice), bool(choice.path), *(v for k, v in fields.items() if k != "path")


@dataclass(frozen=True)
class Habit:
    game: Any
    person: str
    side: str
    choice: Any
    label: str

    def __call__(self, state, person):
        if person != self.person:
            return None
        if "path" in vars(self.choice):
            legal = (each.action for each in self.game.choices(state, person) if not each.refusal)
            return next((each for each in legal if kind_of(each) == kind_of(self.choice)), None)
        is_declaration = not hasattr(self.choice, "perform")
        if is_declaration == (person in self.game.declarers(state)):
            with suppress(Refusal, InputError):
                acted(self.game, state, person, self.choice, dice_for(0))
                return self.choice
        return None

    def tactics(self, state):
        return next_chosen(self.game, {self.side: self}, state)


class Finding(NamedTuple):
    habit: Habit
    gain: Gain


def habits_in(game, start):
    """Every kind of choice that anyone was offered in a few chases."""
    found = {}

    def watching(state):
        people = {each.id: each for each in game.people(state)}
        for key in game.declarers(state) or game.up(state):
            who = people[key]
            for offer in game.choices(state, key) if who.side in ("quarry", "pursuer") else ():
                if not offer.refusal:
                    habit = Habit(game, key, who.side, offer.action, f"{who.name}: {offer.label}")
                    found.setdefault((key, kind_of(offer.action)), habit)
        return game.next_action(state)

    finished(tally(game, start, ROUNDS, range(_WATCHED), tactics=watching))
    return list(found.values())


def net_gain(before, after, side):
    """In wins less losses, halved. The margin allows for the two to err together."""
    won = gain(before, after, side)
    lost = gain(before, after, "quarry" if side == "pursuer" else "pursuer")
    return Gain((won.share - lost.share) / 2, (won.margin + lost.margin) / 2)


def best_habits(game, start):
    """The likeliest few, best first. Each is measured on dice that played no part in the sieve."""
    played, ours, done = dict.fromkeys(habits_in(game, start), Tally()), Tally(), 0
    for chases, kept in SIEVE:
        numbers, done = range(done, chases), chases
        ours += finished(tally(game, start, ROUNDS, numbers))
        gains = {}
        for habit in played:
            with suppress(InputError):  # A free action, taken whenever it may be, never ends.
                played[habit] += finished(tally(game, start, ROUNDS, numbers, 0, habit.tactics))
                gains[habit] = net_gain(ours, played[habit], habit.side).share
        best = sorted(gains, key=gains.get, reverse=True)[:kept]
        played = {habit: played[habit] for habit in best}
    numbers, found = range(CONFIRMING), []
    ours = finished(tally(game, start, ROUNDS, numbers, _FRESH_SEED))
    for habit in played:
        with suppress(InputError):
            theirs = finished(tally(game, start, ROUNDS, numbers, _FRESH_SEED, habit.tactics))
            found.append(Finding(habit, net_gain(ours, theirs, habit.side)))
    return sorted(found, key=lambda each: -each.gain.share)
