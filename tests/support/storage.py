"""A panel in a browser whose storage is a dictionary, by shelf and id."""

import json
from base64 import b64encode

from tests.support.driver import Driver


class StoredPage(Driver):
    def __init__(self, panel, held, draft=None, **query):
        self.held, self._served = held, 0
        super().__init__(panel, draft, **query)

    def follow(self, link):
        self.answer(self.last("links")["reply"], link)

    def drop(self, text):
        self.answer(self.last("drops")["reply"], b64encode(text.encode()).decode())

    def _send(self, **message):
        super()._send(**message)
        while self._served < len(self.effects):
            self._served += 1
            self._serve(json.loads(json.dumps(self.effects[self._served - 1])))

    def _serve(self, ask):
        held, key = self.held, (ask.get("shelf"), ask.get("id"))
        found = {
            "load": lambda: held.get(key),
            "list": lambda: [each for each in held.values() if each["shelf"] == key[0]],
            "everything": lambda: list(held.values()),
        }
        if ask["kind"] == "save":
            parts = held.get(key, {}).get("parts", [])[: ask["keep"]] + ask["added"]
            updated = 1 + max((each["updated"] for each in held.values()), default=0)
            named = {name: ask[name] for name in ("shelf", "id", "head", "revision")}
            held[key] = named | {"updated": updated, "parts": parts}
        elif ask["kind"] == "remove":
            held.pop(key, None)
        elif ask["kind"] == "add":
            added = {(each["shelf"], each["id"]): each for each in ask["documents"]}
            assert held.keys().isdisjoint(added)
            held |= added
            self.answer(ask["reply"], None)
            shelves = {shelf for shelf, _ in added}
            for watch in [
                e for e in self.effects if e["kind"] == "watch" and e["shelf"] in shelves
            ]:
                self.answer(watch["reply"], "")
        elif ask["kind"] in found:
            self.answer(ask["reply"], json.loads(json.dumps(found[ask["kind"]]())))


def stored(shelf, key, head, parts=()):
    """One entry of such a dictionary."""
    document = {"shelf": shelf, "id": key, "updated": 1, "revision": "r", "head": head}
    return {(shelf, key): document | {"parts": list(parts)}}


def give_rules(page, ours, settings):
    """Answer a panel that has asked storage for the group's rules."""
    asked = page.last("list", shelf=f"{ours.file_format.game}-rules")
    page.answer(
        asked["reply"], [{"id": "ours", "updated": 1, "head": ours.file_format.document(settings)}]
    )
