"""A GM's table and its phones, with the relay's part played here."""

import json
from importlib import import_module

from chaselib.core import RandomDice
from chaselib.core.history import History
from chaselib.core.storage import saves
from chasewidgets.features.sharing import drawer
from chasewidgets.features.table.panel import Table
from chasewidgets.ui.storage.shelf import UNKEPT
from tests.support import gallop
from tests.support.driver import Driver


class Gm(Driver):
    """`stored` is the roster in the browser's storage. A page that is `gone` answers nothing."""

    gone = False
    seen = 0

    def __init__(self, game, start=None, stored=None):
        self.phones, self.orders, self.link, self.stored = {}, [], None, stored
        self.simulations = []
        if game is gallop.GAME:
            super().__init__(Table(gallop.GAME))
        else:
            shown = import_module(f"chasewidgets.{game.key}").table()
            super().__init__(shown.panel_class(**shown.options))
        self.session = self.panel.session
        self.session._dice = RandomDice(1)
        self.begin(start or next(iter(game.scenarios.values())).start)

    def begin(self, start):
        self.panel.begin(History(start))
        self.redraw()

    def reloaded(self):
        """Another table, which opens this one's chase and seats from storage."""
        later = Gm(self.panel.rules, stored=self.stored)
        later.panel._autosave.key = self.panel._autosave.key
        later.session.load(saves.loads(saves.dumps(self.session.history), type(self.session.state)))
        later.press("Share")
        later.press("Share this table")
        later.panel.close_drawer()
        later.redraw()
        return later

    def redraw(self):
        self._send(kind="settle")

    @property
    def published(self):
        """All that has gone to the Player view."""
        return [e for e in self.effects if e.get("shelf") == self.panel.game + UNKEPT]

    def relay(self, **message):
        self._take(self.panel.deliver(self.link, message))

    def seat(self, name, person=""):
        phone = Phone(self, name)
        phone.enter("Your name", name)
        phone.press("Ask for a seat")
        cast = {each.id: each.name for each in self.panel.rules.people(self.session.state)}
        self.enter(f"Seat of {name}", cast.get(person, "Spectator"))
        self.press(f"Let in {name}")
        return phone

    def _send(self, **message):
        self._take(self.panel.dispatch(message))

    def _take(self, reply):
        super()._take(reply)
        self.seen = reply.get("seen", self.seen)
        for effect in reply["effects"]:
            self._store(effect)
        for job in self.panel.take_jobs():
            if job.name == "share":
                self.link = job
                job.work.func.__self__.send = lambda **order: self.orders.append(order)
                self.relay(kind="linked")
            elif "worth" in job.name:
                self.simulations.append(job)
        while self.orders:
            order = self.orders.pop(0)
            if order["kind"] == "show":
                self.phones[order["device"]]._take(json.loads(json.dumps(order["reply"])))
            elif order["kind"] == "echo":
                self.relay(kind="echo")
            elif order["kind"] == "door":
                self.door = order

    def _store(self, effect):
        if effect.get("shelf") == drawer._PROBES and not self.gone:
            self.answer(effect["reply"], None)
        elif effect.get("shelf") == drawer._SHELF and effect["kind"] == "save":
            self.stored = json.loads(json.dumps(effect))
        elif effect.get("shelf") == drawer._SHELF:
            self.answer(effect["reply"], self.stored)


class Phone(Driver):
    def __init__(self, gm, device):
        self.gm, self.device, self.effects, self.received = gm, device, [], []
        gm.phones[device] = self
        gm.relay(kind="joined", device=device)

    @property
    def panel(self):
        return self.gm.panel._phones._room.phones[self.device]

    def _send(self, kind, key="", value="", seen=None):
        tap = {"id": 1, "seen": seen or self.seen, "kind": kind, "key": key, "value": value}
        self.gm.relay(kind="tap", device=self.device, tap=tap)

    def _take(self, reply):
        super()._take(reply)
        self.seen = reply["seen"]
        self.received.append(reply)
