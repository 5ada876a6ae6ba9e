"""A terrain feature in one tap, with its benefit and its failure."""

from functools import partial

from chaselib.lattice import actions as act
from chaselib.lattice import places
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.terrain_tables import TERRAIN_PLACES, row_of
from chaselib.lattice.rules.pools import maneuver_threshold
from chaselib.lattice.state.chase import Chase, Terrain
from chasewidgets.features.screen.pad import Pad
from chasewidgets.features.screen.tile import Tile, lead
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import rule_link
from chasewidgets.ui.markup import Child, el


class TerrainTile(Tile):
    key, title, tab = "terrain", "Terrain", "Terrain"

    def __init__(self, pad: Pad[Chase]) -> None:
        self._pad = pad

    def answer(self) -> Child:
        state = self._pad.state
        if not (row := row_of(state.features[-1] if state.features else None)):
            return lead("Tap where the chase is, to roll a feature. ", rule_link(places.FEATURES))
        threshold = maneuver_threshold(state, state.vehicles[0], Maneuver.EXPLOIT)
        return (
            lead(
                el("b", f"{row.name}. "), row.scene, " ", rule_link(TERRAIN_PLACES[state.terrain])
            ),
            el(
                "p.detail",
                el("b", f"Pass, at Threshold {threshold}: "),
                row.on_pass(state.settings),
            ),
            el("p.detail", el("b", "Failure: "), row.on_failure(state.settings)),
        )

    def controls(self) -> Child:
        taps = (
            button(
                each.label,
                partial(self._roll, each),
                name=f"Roll a feature: {each.label}",
                repeats=True,
            )
            for each in Terrain
        )
        return el("div.tabs", taps)

    def _roll(self, terrain: Terrain) -> None:
        self._pad.act(self, "Terrain", act.OfferFeature(terrain))
