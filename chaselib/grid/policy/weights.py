"""The numbers that our tactics weigh things by. None is the game's."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Set by hand and by the self-play of `benchmarks/tune.py`. Up to `skid`, most are in tiles."""

    quarry_wear: float = 36
    """What losing all its Condition costs the quarry."""
    pursuer_wear: float = 30
    ram: float = 19
    """To a pursuer, a collision that moves the log odds of the chase by one."""
    barge: float = 4
    """The same, to the quarry."""
    off_plan: float = 12
    """Each tier of Speed above the one at which a crew means to shoot."""
    stand: float = 1.4
    """The quarry slows to shoot only if that would end the chase this many times sooner."""
    under_fire: float = 3
    """How many times as much the quarry's ground is worth, if a round of gunfire would wreck it."""
    last_lap: float = 16
    """To such a quarry, ending where its next move reaches the exit."""
    exposed: float = 5
    """To the quarry, ending where a pursuer could ram it."""
    lined_up: float = 5
    """To a pursuer, ending where it could ram the quarry next."""
    alongside: float = 20
    """To a pursuer, bringing along someone who is sure to seize the quarry."""
    skid: float = 3
    """Each point that a failed Emergency Braking check leaves."""
    rams_made: float = 0.67
    """The part of the harm that ramming could do, which a vehicle close behind gets to do."""
    passed_up: float = 0.5
    """The part of that which is left to one that could ram now, and does not."""
    behind: float = 2.0
    """How fast the chance to ram or to board falls, with each tile that cannot be made up."""
    road_wear: float = 0.45
    """The part of a vehicle's Condition that failed Pilot checks can be expected to take."""
    afoot: float = 0.7
    """The part of their gunfire that someone counts on, if they Bail Out to shoot."""
    leaps_later: float = 0.6
    """The chance of a leap, for someone whose vehicle can catch up."""
    holds_on: float = 0.75
    """A boarder's chance not to be shaken off or shot."""


WEIGHTS = Weights()
