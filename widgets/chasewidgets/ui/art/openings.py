"""The picture that opens each game's first chapter."""

from chasewidgets.ui.art.figures import Look, side_view
from chasewidgets.ui.art.scenery import backdrop
from chasewidgets.ui.markup import Node, el

# After each figure: its left edge, its height off the ground and its width, in % of the scene's.
_OPENINGS = {
    "lattice": (
        "city",
        "A patrol car and a buggy chase a smoking van through a city. Someone has leapt aboard.",
        (
            (Look("patrol", "pursuer"), 4, 5, 19),
            (Look("buggy", "pursuer"), 28, 1, 25),
            (Look("van", "quarry", 2, boarders=1), 64, 1.5, 28),
        ),
    ),
    "veil": (
        "highway",
        "A helicopter, a drone and a coupe hunt a motorcycle down a highway at night.",
        (
            (Look("helicopter", "pursuer"), 5, 14, 22),
            (Look("drone", "pursuer"), 50, 17, 12),
            (Look("coupe", "pursuer", 1), 26, 1.5, 27),
            (Look("bike", "quarry"), 69, 1, 24),
        ),
    ),
    "grid": (
        "waste",
        "A motorcycle and a gun truck close on a battered car that skids across a wasteland.",
        (
            (Look("bike", "pursuer"), 2, 5, 17),
            (Look("gun truck", "pursuer", 1), 22, 1, 28),
            (Look("car", "quarry", 3, frozenset({"skid"})), 66, 2, 27),
        ),
    ),
    "persona": (
        "country",
        "A tank and a horseman chase a rider on a great lion, under the moon.",
        (
            (Look("tank", "pursuer", 1), 3, 4, 24),
            (Look("horse", "pursuer", marks=frozenset({"rider"})), 33, 1, 25),
            (Look("beast", "quarry", marks=frozenset({"rider"})), 67, 2.5, 28),
        ),
    ),
}


def opening(game: str) -> Node:
    scenery, words, cast = _OPENINGS[game]
    figures = (
        el("div", side_view(look), style=f"left:{left}%;bottom:{up}cqw;width:{width}%")
        for look, left, up, width in cast
    )
    scene = el("div.scene", backdrop(scenery), figures, data_scenery=scenery)
    return el("div.opening", scene, role="img", aria_label=words, data_game=game)
