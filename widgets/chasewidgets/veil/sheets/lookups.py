"""The book's tables, written out from the engine's data."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from chaselib.core.text.words import signed
from chaselib.veil import odds, places, samples
from chaselib.veil.actions import Spend
from chaselib.veil.data import tables
from chaselib.veil.data.dice import HANDLING_SIDES, bonus_hits, count_hits
from chaselib.veil.data.tables import Arc, Cover, Environment, Scale
from chaselib.veil.settings import Settings
from chasewidgets.book.rulings import slug
from chasewidgets.ui.layout import card, columns, link, table
from chasewidgets.ui.markup import Child, Node, el

SUITS = {
    Scale.CLOSE: "Tight streets, single lanes, boarding",
    Scale.STANDARD: "Most city chases",
    Scale.OPEN: "Highways, open country, wide water",
    Scale.EXTENDED: "Long pursuits, far apart",
}
LOOKS_LIKE = {
    Environment.OPEN: "An empty highway, open sea, flat ground",
    Environment.CLEAR: "Main roads with little traffic, a wide river",
    Environment.CONSTRAINED: "Ordinary streets and traffic, rough ground",
    Environment.DENSE: "Back alleys, jams, woods, a narrow canal",
    Environment.EXTREME: "Crowds, brutal terrain, a storm",
}


def _anchored(prefix: str, header: Sequence[str], rows: Iterable[Sequence[Child]]) -> Node:
    listed = list(rows)
    return table(header, listed, anchors=(f"{prefix}-{slug(str(row[0]))}" for row in listed))


def bonus_dice() -> Node:
    lows = range(1, max(HANDLING_SIDES.values()), 2)
    return table(["Face", *(f"{n}–{n + 1}" for n in lows)], [["Hits", *map(bonus_hits, lows)]])


def handling() -> Node:
    return table(
        ["Handling", *HANDLING_SIDES], [["Die", *(f"d{n}" for n in HANDLING_SIDES.values())]]
    )


def scales() -> Node:
    rows = ((each, f"{each.metres} m", SUITS[each]) for each in Scale)
    return _anchored("scale", ["Scale", "A Position", "Suits"], rows)


def speed_bands() -> Node:
    spans = (f"{low + 1}–{high:,}" for low, high in pairwise(tables.SPEED_BAND_TOPS_KMH))
    return table(["Speed", "km/h"], enumerate(["Stopped", *spans]))


def ap_costs() -> Node:
    cost = tables.ACTION_COST
    rows = (
        (link(places.MANEUVERING, "Maneuvering Test"), f"{cost}, compulsory"),
        (link(places.ADDITIONAL, "Additional Test"), cost),
        (link(places.MANEUVERS, "Break Away, Stunt, Force, Ram or Board"), cost),
        (link(places.ATTACKS, "Attack"), cost),
        (link(places.BOARD, "Cross to a vehicle alongside"), f"{Settings.crossing_ap} (assumed)"),
        (link(places.DOGFIGHT_TEST, "Dogfighting Test"), "Free"),
        (link(places.BREAK_OFF, "Break Off"), cost),
    )
    return table(["Action", "AP"], rows)


def spending() -> Node:
    steady = f"No Unstable Shooting, but {signed(tables.STEADY_BONUS)} to shots at you"
    rows = (
        (link(places.CHANGE_SPEED, "Change Speed"), "One band up (within Acceleration) or down"),
        (link(places.CHANGE_POSITION, "Change Position"), "One Position either way, once a round"),
        (
            link(places.EVADE, "Evade"),
            f"{signed(tables.EVADE_PENALTY)} to shots at you and by you; stacks",
        ),
        (link(places.HOLD_STEADY, "Hold Steady"), steady),
    )
    return table([f"{count_hits(Spend('', steady=True).cost)} buys", "Effect"], rows)


def environments() -> Node:
    rows = ((each, each.safe_speed, LOOKS_LIKE[each]) for each in Environment)
    return _anchored("environment", ["Environment", "Safe Speed", "Looks like"], rows)


def tolls() -> Node:
    speeds = range(1, tables.MAX_SPEED + 1)
    rows = (
        [
            f"{each} ({each.safe_speed})",
            *(tables.hazard_hits(n, each.safe_speed) or "·" for n in speeds),
        ]
        for each in Environment
    )
    return table(
        ["Speed", *speeds], rows, caption="Hits to reserve, by environment (and its Safe Speed)"
    )


def hazards() -> Node:
    return table(["Hazard", *tables.HAZARD_COSTS], [["Hits", *tables.HAZARD_COSTS.values()]])


def collisions() -> Node:
    damage = {n: odds.collision_damage(n, Settings()) for n in range(1, tables.MAX_SPEED + 1)}
    rows = ((n, f"{min(each)} to {max(each)}") for n, each in damage.items())
    return table(["Impact Speed", "Damage (assumed)"], rows)


def maneuvers() -> Node:
    cap = tables.MAX_HAZARD_COST
    rows = (
        (
            link(places.BREAK_AWAY, "Break Away"),
            f"Gap of {tables.BREAK_AWAY_GAP} or more",
            "Escape",
        ),
        (
            link(places.STUNT, "Stunt"),
            "Followers",
            f"They pay your Hits (up to {cap}) or lose a Position",
        ),
        (
            link(places.FORCE, "Force"),
            "Same Position; opposed",
            f"A Hazard of your Net Hits (up to {cap})",
        ),
        (
            link(places.RAM, "Ram"),
            "Same Position; opposed",
            f"Both collide; Net Hits (up to {tables.MAX_RAM_BONUS}) add to Impact Speed",
        ),
        (link(places.BOARD, "Board"), "Same Position; opposed", "People can cross"),
    )
    return table(["Maneuver", "Needs", "On a win"], rows)


def break_away() -> Node:
    *gaps, widest = tables.BREAK_AWAY_MODIFIERS
    modifiers = map(signed, tables.BREAK_AWAY_MODIFIERS.values())
    return table(["Gap", *gaps, f"{widest} or more"], [["Modifier", *modifiers]])


def shot_modifiers() -> Node:
    bonus = tables.ADVANTAGE_BONUS
    rows = (
        ("Personal weapon, on the move", signed(tables.UNSTABLE_PENALTY)),
        ("Each Hit in Evade, yours or theirs", signed(tables.EVADE_PENALTY)),
        ("Target is Holding Steady", signed(tables.STEADY_BONUS)),
        ("Each earlier attack this round", signed(tables.REPEAT_ATTACK_PENALTY)),
        ("Dogfight Advantage, yours or theirs", f"{signed(bonus)} or {signed(-bonus)}"),
    )
    return table(["Circumstance", "Modifier"], rows)


def range_bands() -> Node:
    reaches = (f"×{band.reach}" for band in tables.RANGE_BANDS)
    modifiers = (signed(band.modifier) for band in tables.RANGE_BANDS)
    return table(
        ["Up to Range", *reaches],
        [["Modifier", *modifiers]],
        caption=f"Past ×{tables.RANGE_BANDS[-1].reach} there is no shot.",
    )


def cover() -> Node:
    kinds = {
        "An exposed rider": Cover.NONE,
        "Light, like a car door": Cover.LIGHT,
        "Medium": Cover.MEDIUM,
        "Heavy": Cover.HEAVY,
    }
    rows = ([name, f"{each.dice}d6" if each.dice else "None"] for name, each in kinds.items())
    return table(["Cover", "Cold dice"], rows)


def vehicles() -> Node:
    return columns(
        card(
            each.name,
            el(
                "p",
                f"Speed {each.top_speed}, Acceleration {each.acceleration}, ",
                f"Handling {each.handling}. Health {each.health}, Armor {each.armor}.",
                (f" {weapon.name}." for weapon in each.weapons),
                each.rear_cover and f" Cover from behind: {each.rear_cover}.",
                not each.surface_only and " It can dogfight.",
            ),
            anchor=f"vehicle-{slug(each.name)}",
        )
        for each in samples.MODELS.values()
    )


def crews() -> Node:
    rows = (
        (each.name, each.vehicle_target.total, each.attack, each.defense, each.ap_a_round)
        for each in samples.CREWS.values()
    )
    return _anchored("crew", ["Crew", "Vehicle Test", "Attack", "Defense", "AP"], rows)


def weapons() -> Node:
    rows = (
        (
            each.name,
            each.range,
            each.damage,
            each.mount,
            "Any" if len(each.arcs) == len(Arc) else ", ".join(each.arcs),
        )
        for each in samples.WEAPONS
    )
    return _anchored("weapon", ["Weapon", "Range, m", "Damage", "Mount", "Arcs"], rows)


def scenarios() -> Node:
    rows = ([name, make().goals] for name, make in samples.SCENARIOS.items())
    return _anchored("scenario", ["Scenario", "What is at stake"], rows)
