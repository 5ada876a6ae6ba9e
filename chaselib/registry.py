"""The one list of games. Each is imported only when it is asked for."""

from pkgutil import resolve_name
from typing import Any, NamedTuple

from chaselib.core.errors import InputError
from chaselib.core.game import Game


class Listing(NamedTuple):
    """`rules` and `screens` say where a game's two values are, as "module:NAME"."""

    name: str
    rules: str
    screens: str
    folder: str

    @property
    def table_page(self) -> str:
        return f"{self.folder}/table"

    @property
    def screen_page(self) -> str:
        return f"{self.folder}/calculator"


LISTED: dict[str, Listing] = {}


def register(key: str, name: str, rules: str, screens: str = "", folder: str = "") -> None:
    """Add a game. `rules` is where its `Game` is, as "module:NAME", and so for its `screens`.

    With no screens it gets plain ones. Its table is in `folder` of the book, or under its key.
    """
    if not (isinstance(key, str) and key.isidentifier() and key.islower()):
        raise InputError(f"A game's key must be one word in lower case, not {key!r:.40}.")
    if key in LISTED and LISTED[key].rules != rules:
        raise InputError(f"The key {key!r} belongs to {LISTED[key].name} already.")
    LISTED[key] = Listing(name, rules, screens, folder or key)


def game(key: str) -> Game[Any, Any]:
    """The `Game` with this key: "lattice", "veil", "grid" or "persona". No other is imported."""
    typed = key.strip().lower() if isinstance(key, str) else None
    if typed not in LISTED:
        raise InputError(f"The game must be one of {', '.join(LISTED)}, not {key!r:.40}.")
    found: Game[Any, Any] = resolve_name(LISTED[typed].rules)
    return found


register(
    "lattice",
    "Iron Lattice",
    "chaselib.lattice:GAME",
    "chasewidgets.lattice.screens:SCREENS",
    folder="gm",
)
register("veil", "Static Veil", "chaselib.veil:GAME", "chasewidgets.veil.screens:SCREENS")
register("grid", "The grid game", "chaselib.grid:GAME", "chasewidgets.grid.screens:SCREENS")
register("persona", "Persona", "chaselib.persona:GAME", "chasewidgets.persona.screens:SCREENS")
