"""A GM's pages for one game, which share one browser's storage."""

import re

from chaselib.core import RandomDice
from chaselib.core.gm import hiding
from chaselib.core.records.editing import slot_at
from chasewidgets.features.group.page.panel import PartyPage
from chasewidgets.features.prep.page import PrepPage
from chasewidgets.features.table.panel import table_of
from tests.support.storage import StoredPage


class Pages:
    """Each call opens its page afresh."""

    def __init__(self, game, held=None):
        self.game, self.held = game, held or {}

    def party(self):
        return StoredPage(PartyPage(), self.held, game=self.game.key)

    def prep(self):
        return StoredPage(PrepPage(), self.held, game=self.game.key)

    def table(self, draft=None, **query):
        page = StoredPage(table_of(self.game.key), self.held, draft, **query)
        page.panel.session._dice = RandomDice(1)
        return page

    def set_up(self):
        page = self.table()
        if "Start chase" not in page.controls:
            page.press("Chases")
            page.press("New chase")
        return page

    def play(self, prep_page, button="Play"):
        prep_page.press(button)
        return self.table(**prep_page.last("go")["query"])

    def group(self):
        return self.party().panel._lists.chosen.group

    def kept(self, name):
        group = self.group()
        return next(
            each
            for each in (group.party.records | group.garage.records).values()
            if each.name == name
        )

    def add(self, kind, name):
        page = self.party()
        page.press(f"Add {kind}")
        page.enter("Name", name)
        page.press("Save")

    def edit(self, name, label=""):
        """Raise one of their numbers."""
        page = self.party()
        page.press(f"Edit {name}")
        page.press(next(key for key in page.controls if key.startswith(f"Raise {label}")))
        page.press("Save")

    def link_to(self, name):
        return re.search(
            f'(#open=[^"]*)"[^>]*aria-label="Link to {re.escape(name)}"', self.party().html
        )[1]

    def back_up(self):
        page = self.party()
        page.press("Back up everything")
        return page.last("download")["text"]

    def restore(self, text):
        page = self.party()
        page.drop(text)
        return page


def slots(slot):
    for child in slot.children():
        yield child
        yield from slots(child)


def piece(state, name):
    return next(each for each in hiding.records(state) if each.name == name)


def set_in_chase(table, name, field, value):
    session = table.panel.session
    wanted = piece(session.state, name)
    path = next(each.path for each in slots(slot_at(session.state)) if each.value is wanted)
    session.edit((*path, *field.split(".")), value)
    while session.waiting:
        session.answer(session.attempt.obstacle.options[0])


def end_chase(table):
    table.panel.session.act("End", table.panel.rules.end("They stop.", "quarry"), override=True)
    table._send(kind="settle")
