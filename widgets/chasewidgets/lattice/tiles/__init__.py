"""Iron Lattice on the GM's screen."""

from collections.abc import Sequence
from dataclasses import replace

from chaselib.core.dice import DiceSource
from chaselib.core.events import Outcome
from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import STANDARD, STRIKE_RUNNER
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.state.chase import Chase, Phase
from chaselib.lattice.state.people import Band, Person
from chaselib.lattice.state.vehicles import Vehicle, new_vehicle
from chasewidgets.features.screen.pad import Pad
from chasewidgets.features.screen.tile import Tile
from chasewidgets.lattice.tiles.contest import Contest
from chasewidgets.lattice.tiles.hit import Hit
from chasewidgets.lattice.tiles.options import Options
from chasewidgets.lattice.tiles.terrain import TerrainTile


class LatticePad(Pad[Chase]):
    def tiles(self) -> Sequence[Tile]:
        return Contest(self), Hit(self), TerrainTile(self), Options(self)

    def blank(self) -> Chase:
        ours = Person("driver", "Quarry driver", pilot=2, player=True)
        theirs = Person("driver", "Pursuer driver", speed=4, pilot=3)
        car = new_vehicle("quarry", STANDARD, Side.QUARRY, (ours,), "Car")
        runner = new_vehicle("pursuer", STRIKE_RUNNER, Side.PURSUER, (theirs,), "Strike Runner")
        return self.tidied(Chase((car, replace(runner, hidden=True)), Position.FAR))

    def tidied(self, state: Chase) -> Chase:
        """The screen has no turn order, and the monitoring check is one of the GM's chips."""
        vehicles = (_ordered(each, Band.MIDDLE, uses_grid=False) for each in state.vehicles)
        return _reopened(replace(state, vehicles=tuple(vehicles)))

    def for_the_table(self) -> Chase:
        """What a chip gives lasts for one more Move Phase there."""
        state = self.state
        vehicles = tuple(_ordered(each, None, uses_grid=True) for each in state.vehicles)
        effects = tuple(replace(each, turns=each.turns or 0) for each in state.effects)
        return replace(_reopened(state), vehicles=vehicles, effects=effects)

    def pencil(self, label: str, state: Chase) -> None:
        super().pencil(label, _reopened(state))

    def apply(self, state: Chase, action: act.Action, dice: DiceSource) -> Outcome[Chase]:
        """A contest is a whole Turn, unless the chase ends part of the way through it."""
        if isinstance(action, act.EndTurn):
            return Outcome(state) if state.ending else super().apply(state, action, dice)
        return super().apply(_reopened(state), action, dice)


def _ordered(vehicle: Vehicle, band: Band | None, *, uses_grid: bool) -> Vehicle:
    crew = tuple(replace(person, initiative=band) for person in vehicle.crew)
    return replace(vehicle, crew=crew, uses_grid=uses_grid)


def _reopened(state: Chase) -> Chase:
    """An ending is only news here. The GM carries on from it by changing anything."""
    fresh = replace(state, ending=None, phase=Phase.MOVE, turn_closed=False, began_at=None)
    return replace(fresh, plans=(), acts=(), ceded=None)
