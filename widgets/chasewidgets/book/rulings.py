"""Rulings and glossaries on the page, always marked apart from the game's own rules."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from chaselib.core.game import Game
from chaselib.core.reference import Ruling, Source, Term
from chaselib.core.text.words import counted
from chasewidgets.ui.layout import badge, card, details, fact_list, link
from chasewidgets.ui.markup import Child, Node, el

KIND_NAMES = {"ruling": "Ruling", "assumed": "Assumed", "house": "House rule"}


def slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")


class Rulings:
    """One game's rulings, in each of the forms that the book shows them."""

    def __init__(
        self,
        game: str,
        rulings: Iterable[Ruling],
        sources: Mapping[str, Sequence[Source]] | None = None,
    ) -> None:
        self.game, self._sources = game, sources or {}
        self.by_key = {ruling.key: ruling for ruling in rulings}

    @staticmethod
    @cache
    def of(game: Game[Any, Any]) -> "Rulings":
        return Rulings(game.key, game.rulings.values(), game.sources)

    def notes(self, *wanted: str) -> Node:
        """One small line that names some rulings, and unfolds into their reasons.

        Each of those wanted is a ruling's key, or a place in the book for all that settle it.
        """
        rulings = [each for each in self.by_key.values() if each.rule in wanted]
        if unsettled := {name for name in wanted if "/" in name} - {each.rule for each in rulings}:
            raise LookupError(f"No ruling settles {min(unsettled)}.")
        rulings += [self.by_key[name] for name in wanted if "/" not in name]
        names = (
            (_kind(kind), " ", ", ".join(named), ". ")
            for kind in KIND_NAMES
            if (named := [ruling.name for ruling in rulings if ruling.kind == kind])
        )
        reasons = el("div.rulings", map(self._note, rulings))
        return el("details.details.footnote", el("summary", "† ", names), reasons)

    def mark(self, key: str, *, brief: bool = False) -> Node:
        """A small linked tag for a result that rests on a ruling or an assumed value.

        A `brief` one shows only its kind, and has its name as a tooltip and for screen readers.
        """
        ruling = self.by_key.get(key)
        if ruling is None:  # A save may name one that this release has dropped.
            return badge(key)
        text = f"{KIND_NAMES[ruling.kind]}: {ruling.name}"
        shown = el("span", el("span.unseen", text), title=text) if brief else text
        return link(self._place(ruling), shown, look=f"mark.{ruling.kind}")

    def link_to(self, key: str, text: str) -> Node:
        return link(self._place(self.by_key[key]), text)

    def page(self, *chapters: str) -> Node:
        """Rulings in full, in a fold: all, or those of some chapters, such as "lattice/dice"."""
        entries = [
            self._entry(ruling)
            for ruling in self.by_key.values()
            if not chapters or ruling.rule.partition("#")[0] in chapters
        ]
        return details(f"Show {counted(len(entries), 'ruling')} in full", el("div.stack", entries))

    def _place(self, ruling: Ruling) -> str:
        return f"{self.game}/rulings#{ruling.key}"

    def _note(self, ruling: Ruling) -> Node:
        name = link(self._place(ruling), ruling.name)
        reasons = el("span.reasons", "The text: ", ruling.text_says, " Why: ", ruling.why)
        return el(
            f"p.note.{ruling.kind}", _kind(ruling.kind), " ", name, ". ", ruling.we_chose, reasons
        )

    def _entry(self, ruling: Ruling) -> Node:
        found = cited(self._sources.get(ruling.rule, ()))
        parts: dict[str, Child] = {
            "The text, in our words": ruling.text_says,
            "Find it in": el("span.cited", found or "The original has no such rule."),
            "We chose": el("span.we-chose", ruling.we_chose),
            "Why": ruling.why,
        }
        return card(
            ruling.name,
            el(
                "div.row",
                _kind(ruling.kind),
                ruling.decisive and badge("Can change who wins", "bad"),
                link(ruling.rule, "Read our chapter"),
            ),
            fact_list(parts, "wordy"),
            anchor=ruling.key,
        )


def cited(sources: Sequence[Source]) -> list[Child]:
    """Places in the original, each a link if its address is known."""
    names = [
        el("a", s.name, href=s.address, target="_blank") if s.address else s.name for s in sources
    ]
    return [(name, "." if name is names[-1] else "; ") for name in names]


def _kind(kind: str) -> Node:
    return el(f"span.mark.{kind}", KIND_NAMES[kind])


def legend() -> Node:
    """What each of the marks means."""
    meanings = {
        "ruling": "The text is unclear or at odds with itself, and we chose a reading.",
        "assumed": "The text has no value for this. Ours is a placeholder that a GM can change.",
        "house": "The text has no such rule. We added it.",
    }
    notes = (el(f"p.note.{kind}", _kind(kind), " ", meaning) for kind, meaning in meanings.items())
    return el("div.rulings", notes)


def glossary(terms: Iterable[Term]) -> Node:
    entries = (
        card(
            term.name,
            el("p", term.meaning, " ", el("span.read-on", link(term.rule, "Read the rule"))),
            anchor=f"term-{slug(term.name)}",
        )
        for term in sorted(terms, key=lambda term: term.name.casefold())
    )
    return el("div.columns", entries)
