"""The screen's frame: every tile at once where there is room, and one at a time on a phone."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import chaselib
from chaselib.core.errors import InputError
from chaselib.core.text.tables import Row
from chasewidgets.features.files.start_at_table import play_at_table
from chasewidgets.features.group.group import Group
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.features.screen.pad import SIDES, Pad
from chasewidgets.features.screen.roll import RollTile
from chasewidgets.features.screen.tile import Tile
from chasewidgets.features.screens import screens_of
from chasewidgets.ui.controls import button
from chasewidgets.ui.drafts import fields_in
from chasewidgets.ui.fields import Choice, Field
from chasewidgets.ui.layout import heading, row
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.shelf import remember


class Screen(Panel):
    """`tiles` has the keys of those to show, if not all of them."""

    kept = ("_query",)

    def __init__(self, game: str, tiles: Sequence[str] = ()) -> None:
        super().__init__()
        self.game, self.name = game, f"{game}-calculator"
        screens = screens_of(chaselib.game(game))
        self._ours = GroupRules(self, screens.game, lambda: self._roll.adopt(self._ours.settings))
        self._group = Group(self, screens.game)
        self._roll = RollTile(self._group, list(screens.calculations.values()))
        self._pad: Pad[Any] | None = (
            screens.pad(self, self._group, self._ours) if screens.pad else None
        )
        self._tiles = _chosen([*(self._pad.tiles() if self._pad else ()), self._roll], tiles)
        self._is_whole = not tiles
        keys = {each.tab: each.key for each in self._tiles}
        self._tab = Choice("Tile", keys, look="tabs", on_change=self._drop_slips)
        self._query: dict[str, str] = {}
        self._unchanged: dict[str, str] | None = None  # Until it is live.
        if pad := self._pad:
            self.session = pad.session
            remember(self, pad.session.real_dice, "habits", "real-dice", "on")
            self._menus = {
                f"{side}_{part}": menu
                for side in SIDES
                for part, menu in (
                    ("model", pad.vehicle_menu(f"{side.capitalize()} vehicle", partial(str, side))),
                    ("driver", pad.driver_menu(side)),
                )
            }

    def inputs(self) -> dict[str, Field[Any]]:
        named = {
            name if tile is self._roll else f"{tile.key}_{name}": field
            for tile in self._tiles
            for name, field in tile.inputs().items()
        }
        return {**self._menus, **named, "real_dice": self.session.real_dice} if self._pad else named

    def result(self) -> list[Row]:
        return self._roll.rows()

    def opened(self, query: Mapping[str, str]) -> None:
        if "a" in query and query != self._query and self._roll in self._tiles:
            self._tab.value = self._roll.key  # Somebody has sent a link to one roll.
        self._roll.read(query)
        self._unchanged = {} if "a" in query else self._roll.query()

    def changed(self) -> None:
        if self._unchanged not in (None, query := self._roll.query()):
            self._query = self._unchanged = query
            self.effect("address", query=query)

    def view(self) -> Child:
        if self._pad:
            self._pad.refresh()
        # Two rolls side by side need the whole width.
        tiles = [self._roll] if self._roll.compare.value else self._tiles
        return el(
            "div.screen",
            len(tiles) > 1 and el("div.tile-tabs", self._tab),
            el(
                "div.tiles",
                (self._tile(each, len(tiles) == 1) for each in tiles),
                data_count=len(tiles),
                data_whole=self._is_whole,
            ),
            self._bar(self._pad) if self._pad and tiles != [self._roll] else None,
            self._ours.credit(),
        )

    def _tile(self, tile: Tile, is_alone: bool) -> Node:
        asking = self._pad and self.session.attempt and tile.key in self.session.attempt.by
        return el(
            "div.card.tile",
            heading(tile.title),
            el("div.answer", tile.answer()),
            self.session.prompt() if asking else tile.controls(),
            role="group",
            aria_label=tile.title,
            data_tile=tile.key,
            data_chosen=is_alone or tile.key == self._tab.value,
        )

    def _bar(self, pad: Pad[Any]) -> Node:
        return el(
            "div.screen-bar",
            el("div.fields", (menu for menu in self._menus.values() if len(menu.options) > 1)),
            row(
                self.session.undo_buttons(),
                self.session.real_dice,
                button("Start over", lambda: pad.pencil("Start over", pad.blank()), look="quiet"),
                button("Go on at the table", partial(self._carry, pad)),
            ),
        )

    def _carry(self, pad: Pad[Any]) -> None:
        state = pad.for_the_table()
        self._group.pieces.check(state)
        play_at_table(self, self.game, "From the GM’s screen", state)

    def _drop_slips(self) -> None:
        """An error on a tile that is out of sight would hold up every button."""
        for field in fields_in(self).values():
            if field.error:
                field.value = field.value


def _chosen(tiles: list[Tile], keys: Sequence[str]) -> list[Tile]:
    known = {each.key: each for each in tiles}
    if isinstance(keys, str) or not known.keys() >= set(keys):
        raise InputError(f"tiles must be a list of some of {', '.join(known)}, not {keys!r:.40}.")
    return [known[key] for key in dict.fromkeys(keys)] or tiles
