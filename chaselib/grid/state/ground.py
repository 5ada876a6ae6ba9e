"""What is where on the board."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from operator import itemgetter

from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import Tile, distance, ring
from chaselib.grid.state.pieces import Hazard, Piece

_COLUMN: Callable[[Tile], int] = itemgetter(0)
_ROW: Callable[[Tile], int] = itemgetter(1)


def _by_tile(pieces: Iterable[Piece]) -> dict[Tile, tuple[Piece, ...]]:
    found: dict[Tile, tuple[Piece, ...]] = {}
    for piece in pieces:
        for tile in piece.tiles:
            found[tile] = (*found.get(tile, ()), piece)
    return found


_scenery = lru_cache(maxsize=4)(_by_tile)
"""Objects and hazards cover the most tiles, and seldom change."""


class Ground:
    """A look-up from tile to pieces, leaving out the piece that is about to move."""

    def __init__(self, state: Encounter, without: str = "") -> None:
        self._state, self._without = state, without
        self._scenery = _scenery((*state.obstacles, *state.hazards))
        actors: list[Piece] = [*state.vehicles, *(p for p in state.people if not p.aboard)]
        self._actors = _by_tile(p for p in actors if p.id != without)

    def on(self, tiles: Iterable[Tile]) -> list[Piece]:
        found: dict[str, Piece] = {}
        for tile in tiles:
            for piece in self._actors.get(tile, ()) + self._scenery.get(tile, ()):
                found[piece.id] = piece
        found.pop(self._without, None)
        return list(found.values())

    def is_bare(self, tiles: Collection[Tile]) -> bool:
        return self._actors.keys().isdisjoint(tiles) and self._scenery.keys().isdisjoint(tiles)

    def solids(self, tiles: Iterable[Tile]) -> list[Piece]:
        return [piece for piece in self.on(tiles) if not isinstance(piece, Hazard)]

    def holds(self, tiles: Iterable[Tile]) -> bool:
        columns, rows = self._state.columns, self._state.rows
        return all(1 <= x <= columns and 1 <= y <= rows for x, y in tiles)

    def is_free(self, tiles: Collection[Tile]) -> bool:
        return self.holds(tiles) and not self.solids(tiles)

    def free_near(self, tiles: Sequence[Tile], avoid: Collection[Tile] = ()) -> Tile | None:
        """The nearest free tile beside or around `tiles`."""
        for radius in range(1, max(self._state.columns, self._state.rows)):
            for tile in (near for centre in tiles for near in ring(centre, radius)):
                if tile not in avoid and tile not in tiles and self.is_free([tile]):
                    return tile
        return None

    def free_beside(self, tiles: Sequence[Tile]) -> Tile | None:
        tile = self.free_near(tiles)
        return tile if tile and distance([tile], tiles) == 1 else None


def to_exit(state: Encounter, tiles: Iterable[Tile]) -> int | None:
    """Tiles left to the edge by which the quarry escapes, if the GM has set one."""
    match state.settings.exit_edge:
        case "north":
            return min(map(_ROW, tiles)) - 1
        case "south":
            return state.rows - max(map(_ROW, tiles))
        case "west":
            return min(map(_COLUMN, tiles)) - 1
        case "east":
            return state.columns - max(map(_COLUMN, tiles))
    return None
