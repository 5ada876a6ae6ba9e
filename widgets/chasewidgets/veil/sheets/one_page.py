"""The one-page cheat sheet."""

from collections.abc import Iterator

from chaselib.core.text.words import signed
from chaselib.veil.data import dice, tables
from chaselib.veil.data.tables import Cover, Scale
from chaselib.veil.settings import Settings
from chasewidgets.ui.layout import card, muted, table
from chasewidgets.ui.markup import Node, el
from chasewidgets.veil.sheets import lookups


def _says(*sentences: str) -> Node:
    return el("p", " ".join(sentences))


def cheat_sheet() -> Node:
    key = muted(
        "Unofficial. Static Veil is by Anthony Marques. † is our ruling, ‡ an assumed value."
    )
    return el("div.veil-sheet", el("div.veil-blocks", _driving(), _fighting()), key)


def _driving() -> Iterator[Node]:
    cost, assumed = tables.ACTION_COST, Settings()
    complications = ", ".join(map(str, dice.COMPLICATIONS))
    steps = (
        "Move a Position for each band faster or slower than the Reference Vehicle.",
        f"In Initiative order: Maneuvering Test ({cost} AP), or be Uncontrolled.",
        "Spend Hits and pay for Hazards. A Force comes first.",
        "End of the first turn†: pay the reserved Hits, or crash.",
        f"More Passes while AP lasts. An additional Test is {cost} AP.",
    )
    yield card(
        "Tests",
        _says(
            "d100 at or under Agility + Instinct + skill. "
            "Hits: the target's tens minus the roll's.",
            f"01–{dice.MIN_TARGET:02} passes, {dice.ALWAYS_FAILS_FROM}–00 fails.",
            f"Complication on {complications}.",
            "On a pass, add the Handling die.",
            "Opposed: a lone pass wins, then more Hits; the defender wins ties.",
        ),
        lookups.handling(),
        lookups.bonus_dice(),
    )
    yield card(
        "A round",
        el("ol", (el("li", step) for step in steps)),
        _says(
            f"Initiative: 1d{tables.INITIATIVE_SIDES} + (Agility + Instinct) ÷",
            f"{tables.INITIATIVE_DIVISOR}, rounded up.",
            f"{tables.DEFAULT_AP} AP each. Grit buys a reroll, or an AP once a round.",
        ),
        table(["Scale", *Scale], [["Position", *(f"{each.metres} m" for each in Scale)]]),
    )
    yield card("Handling Hits", lookups.spending())
    yield card(
        "Safe Speed and Hazards",
        lookups.tolls(),
        lookups.hazards(),
        _says(
            f"Collision‡: {assumed.damage_per_speed} × Speed, +1 for each",
            f"{assumed.impact_die_hurts_from}+ on Speed d6. A crash stops you‡.",
            "Uncontrolled: lose a band each round until a Test is passed.",
        ),
    )


def _fighting() -> Iterator[Node]:
    cost, bonus = tables.ACTION_COST, tables.ADVANTAGE_BONUS
    cover = ", ".join(f"{each} {each.dice}d6" for each in (Cover.LIGHT, Cover.MEDIUM, Cover.HEAVY))
    yield card(f"Maneuvers: {cost} AP and a Test", lookups.maneuvers(), lookups.break_away())
    yield card(
        f"Attacks: {cost} AP",
        lookups.shot_modifiers(),
        lookups.range_bands(),
        _says(
            "Beat the Defense Hits; damage is weapon + Net Hits. Vehicles do not defend.",
            f"Occupants do, with Cover: {cover}.",
            "Ahead is the Front arc, behind is Rear, level is Side.",
        ),
    )
    yield card(
        "Dogfights",
        _says(
            f"Aircraft and submersibles enter within about {Settings().dogfight_metres:,} m "
            f"and {tables.DOGFIGHT_SPEED_GAP} Speed Band.",
            f"Each round: one free Test, {signed(tables.EXTRA_OPPONENT_PENALTY)} for each "
            "opponent after the first.",
            f"In each pair the winner picks both arcs and fires at {signed(bonus)}; the loser "
            f"fires at {signed(-bonus)}.",
            "On a tie only turrets fire†.",
            f"With the Advantage over all, Break Off for {cost} AP.",
        ),
    )
    tops = tables.SPEED_BAND_TOPS_KMH
    yield card("Speed Bands", table(["Speed", *range(1, len(tops))], [["Top km/h", *tops[1:]]]))
