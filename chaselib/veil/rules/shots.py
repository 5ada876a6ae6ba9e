"""One shot, as the circumstances that make its Success Target."""

from functools import lru_cache
from typing import NamedTuple

from chaselib.core.dice.terms import Sum
from chaselib.veil.data import tables
from chaselib.veil.data.dice import Reading, success_target
from chaselib.veil.data.tables import Cover
from chaselib.veil.settings import USUAL, Settings
from chaselib.veil.state.vehicles import Weapon


class Shot(NamedTuple):
    """`distance` is None in a dogfight, where `edge` is 1 with the Advantage and −1 against it.

    `defense` is an occupant's Active Defense target. A vehicle has none, and no Cover.
    """

    attack: int
    weapon_range: int
    distance: int | None = 0
    mounted: bool = False
    moving: bool = True
    own_evade: int = 0
    stabilization: int = 0
    own_steady: bool = False
    target_evade: int = 0
    target_steady: bool = False
    edge: int = 0
    earlier_attacks: int = 0
    modifier: int = 0
    cover: Cover = Cover.NONE
    defense: int = 0
    settings: Settings = USUAL

    @property
    def range_modifier(self) -> int | None:
        if self.distance is None:
            return 0
        return tables.range_modifier(self.distance, self.weapon_range)

    @property
    def in_range(self) -> bool:
        return self.range_modifier is not None

    @property
    def target(self) -> Sum:
        """A shot out of range, if the GM allows it, takes the worst range modifier."""
        return _target(self)

    @property
    def house_rules(self) -> tuple[str, ...]:
        evading = self.settings.bent("evade_penalty", self.own_evade or self.target_evade)
        return evading + self.settings.bent("advantage_bonus", self.edge)

    @property
    def defense_target(self) -> Sum:
        return success_target("Active Defense", self.defense)


@lru_cache(maxsize=1024)
def _target(shot: Shot) -> Sum:
    reach = shot.range_modifier
    unstable = shot.moving and not shot.mounted and not shot.own_steady
    evade = -shot.settings.evade_penalty
    own_evade = evade * shot.own_evade
    return (
        success_target("Attack", shot.attack)
        .plus("range", tables.RANGE_BANDS[-1].modifier if reach is None else reach)
        .plus("Unstable Shooting", tables.UNSTABLE_PENALTY * unstable)
        .plus("own Evade", own_evade)
        .plus("stabilization", min(shot.stabilization, -own_evade))
        .plus("their Evade", evade * shot.target_evade)
        .plus("their Hold Steady", tables.STEADY_BONUS * shot.target_steady)
        .plus(
            "Advantage" if shot.edge > 0 else "their Advantage",
            shot.settings.advantage_bonus * shot.edge,
        )
        .plus("earlier attacks", tables.REPEAT_ATTACK_PENALTY * shot.earlier_attacks)
        .plus("other", shot.modifier)
    )


def landed_hits(attack: Reading, defense_hits: int) -> int:
    """The Net Hits of an attack. It must beat the defense, so 0 is a miss."""
    return max(0, attack.hits - defense_hits)


@lru_cache(maxsize=1024)
def harm(weapon: Weapon, net_hits: int, armor: int = 0) -> Sum:
    return (
        Sum(floor=0)
        .plus(weapon.name, weapon.damage)
        .plus("Net Hits", net_hits)
        .plus("Armor", -armor)
    )
