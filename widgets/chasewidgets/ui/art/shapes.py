"""The outline of each kind of vehicle and mount, and which kind a name stands for."""

import re
from functools import lru_cache
from typing import NamedTuple


class Outline(NamedTuple):
    """SVG paths. From the side it faces right in a box of 64 by 32, standing on the bottom edge.

    From `above` it faces up in a box of 10 by 20 around the origin: a body, then its dark parts.
    `wheels` are each an x and a radius, and `heart` is where damage shows.
    """

    body: str
    glass: str
    above: tuple[str, str]
    wheels: tuple[tuple[float, float], ...] = ()
    lines: str = ""
    heart: tuple[int, int] = (32, 21)
    alive: bool = False


def _disc(x: float, y: float, r: float) -> str:
    return f"M{x - r:g} {y}a{r} {r} 0 1 0 {2 * r:g} 0a{r} {r} 0 1 0 {-2 * r:g} 0"


_HULL = "M-5 8V-6q0-4 5-4t5 4V8q0 2-2 2h-6q-2 0-2-2z"
_BOX = "M-5 10V-7l2-3h6l2 3v17z"
_CAR_TOP = _HULL, "M-4-4q4-2 8 0l-1 3h-6zM-3 5h6l.7 2.5h-7.4z"
_BED_TOP = _BOX, "M-4-6h8l-.6 2.5h-6.8zM-3.8 1h7.6v8h-7.6z"
_MOUNT_TOP = "M0-10l2.5 4-1 2q4.5 6 2 12L0 10l-3.5-2q-2.5-6 2-12l-1-2z", "M-2 0h4v4h-4z"
_AXLES = ((15, 5), (49, 5))
_CAR = Outline(
    "M3 27v-7q0-3 3-3l7-1 6-7h19l9 7 11 2q4 1 4 4v5z",
    "M16 16l4.5-5H28v5zM30 11h7l6.5 5H30z",
    _CAR_TOP,
    _AXLES,
)
_PICKUP = Outline(
    "M2 27V16h24V8h14l7 8 12 2q3 1 3 3v6z", "M29 10h10l5 6H29z", _BED_TOP, _AXLES, heart=(30, 22)
)

SHAPES = {
    "car": _CAR,
    "coupe": Outline(
        "M2 27l1-8-2-4h7l1 3 8-1 8-5h11l10 6 14 3q3 1 3 3v3z",
        "M21 17.5l5-4h9l7 4z",
        ("M-5 10V-4l2-6h6l2 6v14z", "M-4-2q4-3 8 0l-1 3h-6zM-5 8h10v1.2H-5z"),
        _AXLES,
        heart=(32, 22),
    ),
    "patrol": _CAR._replace(
        body=_CAR.body + "M24 5h9v3h-9z",
        glass=_CAR.glass + "M22 19h20v6H22z",
        above=(_HULL, _CAR_TOP[1] + "M-4 1h8v1.6h-8z"),
        lines="M21 3l-2-1M28.5 2V0M36 3l2-1",
    ),
    "buggy": Outline(
        "M4 25L2 15h11l5 4h16l6-4 20 5 3 5z" + _disc(27, 14, 2.8),
        "",
        ("M-2-10h4l1 3h2v4H3.5v7H5v6H-5V4h1.5v-7H-5v-4h2z", "M-2.3-2h4.6v7h-4.6z"),
        ((13, 6.5), (51, 5.5)),
        "M13 16l5-8h15l8 8M21 8v11",
        (33, 22),
    ),
    "van": Outline(
        "M3 27V8q0-2 2-2h38q2 0 3 2l6 8 8 2q2 1 2 3v6z",
        "M37 9h6l5 7H37zM8 9h12v6H8zM22 9h12v6H22z",
        (_BOX, "M-4-6.5h8l-.6 3h-6.8zM-2.5-1h.6v9h-.6zM1.9-1h.6v9h-.6z"),
        _AXLES,
    ),
    "pickup": _PICKUP,
    "gun truck": _PICKUP._replace(body=_PICKUP.body + "M8 2h11v5H8z", lines="M14 7v9M19 4h15"),
    "truck": Outline(
        "M1 22V2h41v20zM44 27V7h11l7 10v10zM1 23h44v4H1z",
        "M48 10h6l5 7H48z",
        ("M-5 10V-3.5H5V10zM-4.5-4v-5l1-1h7l1 1v5z", "M-3.5-8.5h7v2h-7z"),
        ((9, 4.5), (19, 4.5), (53, 4.5)),
        heart=(24, 13),
    ),
    "tank": Outline(
        "M3 22l4-6h11l3-8h16l5 8h13l7 6-6 9H9z",
        "M7 23h51l-3.5 6.5h-44z",
        ("M-5 10V-7h4.4v-3h1.2v3H5v17z", _disc(0, 2, 3) + "M-.6-7h1.2v7h-1.2z"),
        tuple((x, 4) for x in (14, 26, 38, 50)),
        "M38 11h22",
        (30, 18),
    ),
    "bike": Outline(
        "M13 17h12l4 2 6-4 8-1 4 5-10 7H26zM23 16l7-9 5 2-4 6 4 3-3 2z" + _disc(35, 5, 3.2),
        "M35 4h3.5v2H35z",
        ("M0-10l1.5 4H5v1.5H2L3.5 2 1 10h-2l-2.5-8L-2-4.5h-3V-6h3.5z", _disc(0, 0, 2)),
        ((17, 6), (47, 6)),
        "M33 10l9 4 5 12",
    ),
    "boat": Outline(
        "M4 21h14l2-9h15l9 8 19-2q-5 10-15 13H7z",
        "M23 14h11l6 6H22z",
        ("M0-10q6 6 5 20H-5Q-6-4 0-10z", "M-3 0q3-3 6 0v3h-6z"),
        lines="M25 12l-2-6",
        heart=(32, 25),
    ),
    "jet": Outline(
        "M4 21L1 7h6l9 9h20l7-3q7 0 11 4l9 4-14 2H38L22 30h-7l7-7z",
        "M39 17l5-2.5q5 0 7 3z",
        ("M0-10l1.5 7L5 4v2L1.5 5 3 10h-6l1.5-5L-5 6V4l3.5-7z", "M-.6-5h1.2v4h-1.2z"),
        heart=(30, 19),
    ),
    "helicopter": Outline(
        "M2 8h4l4 6h17l6-5h12q12 2 14 11-1 4-8 4H33l-8-6H4z",
        "M45 11q9 2 11 8H45z",
        (
            "M-6-8.5l.5-.7L6 5.5l-.5.7zM6-8.5l-.5-.7L-6 5.5l.5.7z"
            "M0-8q3.5 2 2 9L.6 3v5H2v2h-4V8h1.4V3L-2 1q-1.5-7 2-9z",
            "M-1.4-5q1.4-3 2.8 0v1h-2.8z",
        ),
        lines="M15 4h47M39 4v5M31 29h24l3-2M37 24v5M49 24v5",
        heart=(37, 18),
    ),
    "drone": Outline(
        "M23 16l4-4h11l5 4-4 7H27z",
        _disc(37, 18, 2),
        ("".join(_disc(x, y, 2.4) for x in (-2.6, 2.6) for y in (-4, 4)) + "M-2-4h4v8h-4z", ""),
        lines="M8 9h16M41 9h16M16 9v6h33V9M28 23l-3 4M38 23l3 4",
        heart=(30, 17),
    ),
    "horse": Outline(
        "M17 14q9-2 22-1l7-8 1-3 2 3 8 6-2 3-6-2-4 9q-3 3-10 2l-11-1q-9 1-7-8z"
        "M18 14Q10 10 5 19q7 0 12-3z",
        "M27 13h8v5h-8z",
        _MOUNT_TOP,
        lines="M20 20l-4 6-7 3M23 21l1 5-4 5M42 21l7 3 6 4M39 22l5 4-3 5",
        heart=(24, 17),
        alive=True,
    ),
    "beast": Outline(
        "M15 16q8-4 23-2l1-5 4 1 3-4 3 4 5 1 5 5-1 4-5 1-4 4-3-2-4 2-4-2q-9 1-14-1-9 1-8-6z",
        "M26 14h8v5h-8zM51 13h3v1.5h-3z",
        _MOUNT_TOP,
        lines="M15 16Q7 16 5 8M18 21l-4 6-7 2M22 22l2 5-4 4M44 22l7 5 7 1M40 23l2 7h4",
        heart=(22, 18),
        alive=True,
    ),
    "walker": Outline(
        _disc(36, 6, 3.2) + "M32 10l5 1-3 10-5-1z",
        "",
        (_disc(0, 0, 4.5), ""),
        lines="M31 20l7 4-1 7M31 20l-4 6-6-1M34 12l4 5 5-2M33 12l-7 1-2 4",
        heart=(33, 15),
        alive=True,
    ),
}

# The first match wins, so a patrol boat is a boat and a gun truck is no mere truck.
_WORDS = {
    "boat": "[a-z]*boat|skiff|launch|barge|yacht|ferry|jet ?ski",
    "helicopter": "helicopter|chopper|gunship|rotor",
    "drone": "drone",
    "bike": "[a-z]*bike|[a-z]*cycle|scooter|moped|outrider",
    "gun truck": "gun truck|technical",
    "tank": "tank|apc",
    "van": "van|minivan|ambulance|camper",
    "pickup": "pick-?up|jeep",
    "truck": "truck|hauler|lorry|tanker|bus|rig|transport",
    "patrol": "patrol|police|cop|cruiser|security",
    "buggy": "buggy|runner|quad",
    "coupe": "coupe|ghost|racer|roadster|sports",
    "jet": "jet|plane|fighter",
    "horse": "horse|pony|mule|stallion|mare|steed|camel",
    "beast": "lion|wolf|tiger|bear|hound|beast",
    "car": "car|sedan|hatchback|taxi",
}


FLYING = ("helicopter", "drone", "jet")
MOUNTS = ("horse", "beast")
SURFACE = tuple(key for key in _WORDS if key not in (*FLYING, *MOUNTS))


@lru_cache(maxsize=256)
def shape_for(name: str, otherwise: str = "car", among: tuple[str, ...] = SURFACE) -> str:
    """Players know every vehicle's name, so a shape that follows from it gives nothing away.

    The name only picks `among` the shapes that suit what it is: a car called Hound is no dog.
    """
    named = (key for key in among if re.search(rf"\b({_WORDS[key]})\b", name.lower()))
    return next(named, otherwise)
