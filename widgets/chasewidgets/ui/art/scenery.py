"""What a chase drives past: a far and a near silhouette, each a strip that repeats."""

from functools import cache

from chasewidgets.ui.markup import Node, el

_WIDTH, _HEIGHT, _REPEATS = 160, 40, 4
_HILLS = "M0 40V28q20-14 42-4t44-6 44 4q16 10 30 6v12z"
_TOWERS = "M0 40V18h12V8h14v14h10V12h9l3-9 3 9h7v14h12V6h16v14h12v-6h14v10h10V9h18v12h20v19z"
_BLOCKS = "M4 40V22h20v18zM30 40V15h16v25zM58 40V27h26v13zM96 40V19h18v21zM124 40V25h28v15z"
_WINDOWS = "M8 26h12M8 31h7M34 19h8M34 25h3M34 31h8M62 31h18M100 23h7M100 29h11M128 30h19"

# Far, near, and the lights.
SCENERY = {
    "city": (_TOWERS, _BLOCKS, _WINDOWS),
    "highway": (
        _HILLS,
        "M0 34h160v2H0zM20 40V8h12v2H22v30zM100 40V8h12v2h-10v30zM58 40V26h-8V14h24v12h-8v14h-2V26"
        "h-4v14zM140 40v-5h2v5z",
        "M27 11h5M107 11h5M54 18h16M54 22h10",
    ),
    "works": (
        "M0 40V24l14-8v8l14-8v8l14-8v10h10L54 4h6l2 22h8l2-16h5l2 18h20q0-12 14-12t14 12h33v12z",
        "M6 40V30h26v10zM12 29v-9h26v9zM35 40V30h26v10zM118 40V9H92V6h54v3h-23v31zM98 9h1v10h6v7H92"
        "v-7h6zM130 40v-9h24v9z",
        "M10 35h18M16 25h18M39 35h18M120 4h2",
    ),
    "tunnel": (
        "M0 0h160v7H0zM0 27h160v2H0zM0 31h160v1H0z",
        "M0 0h160v3q-32 0-35 14v23h-10V17Q112 3 80 3T45 17v23H35V17Q32 3 0 3z",
        "M0 10h12M68 10h24M148 10h12",
    ),
    "border": (
        "M0 40V30l26-18 16 12 22-19 30 24 22-13 44 14v10z",
        "M0 27h160v1H0zM0 33h160v1H0zM10 40V24h2v16zM40 40V24h2v16zM70 40V24h2v16zM140 40V24h2v16z"
        "M98 40l4-24h-4V9l10-5 10 5v7h-4l4 24h-3l-4-24h-6l-4 24z",
        "M102 12h13",
    ),
    "country": (
        _HILLS,
        "M14 40v-5H7l8-20 8 20h-7v5zM31 40v-4h-5l6-14 6 14h-5v4zM104 40v-5h-8l9-24 9 24h-8v5z"
        "M50 36h36v1H50zM54 40v-7h1v7zM80 40v-7h1v7z",
        "",
    ),
    "waste": (
        "M0 40V31h14l6-15h24l5 13h40l5-20h14l4 12h12l5 10h31v9z",
        "M24 40V12h-7v-2h7V6h2v4h7v2h-7v28zM66 40V28l6-3v6l8-4 4 13zM128 40v-9h-5v-8h2v6h3V18h3v15"
        "h3v-7h2v9h-5v5z",
        "",
    ),
    "water": (
        _TOWERS,
        "M0 22h160v18h-8q-4-13-32-13T88 40H72q-4-13-32-13T8 40H0zM79 22V11h2v11z",
        "M78 10h4",
    ),
}


@cache
def backdrop(scenery: str) -> Node:
    """Goes first in an element whose `data_scenery` gives it its colors."""
    far, near, lights = SCENERY[scenery]
    strip = el("path.far", d=far), el("path.near", d=near), lights and el("path.lights", d=lights)
    return el(
        "svg.backdrop",
        (el("g", strip, transform=f"translate({n * _WIDTH})") for n in range(_REPEATS)),
        viewBox=f"0 0 {_WIDTH * _REPEATS} {_HEIGHT}",
        preserveAspectRatio="xMinYMax slice",
        aria_hidden="true",
    )
