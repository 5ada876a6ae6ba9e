"""Marks a game's terms in a chapter's prose, so that a tap or focus can define them in place."""

import re

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

import chaselib
from chaselib.core.reference import Term
from chasewidgets.book.rulings import slug
from chasewidgets.hosts.pages.book import Page

_LEFT_ALONE = ["a", "code", "pre", "th", "button", "summary"]


def mark_terms(tree: BeautifulSoup, page: Page) -> None:
    """Mark each term's first use in each section of text, and in each generated passage."""
    terms = sorted(_glossary(page.game), key=lambda term: len(term.name), reverse=True)
    if not terms:
        return
    pattern = _any_of(terms)
    for passage in _passages(tree):
        seen: set[Term] = set()
        for text in [text for block in passage for text in _plain_text(block)]:
            pieces: list[str | Tag] = []
            end = 0
            for match in pattern.finditer(text):
                term = terms[(match.lastindex or 0) - 1]
                if term not in seen:
                    seen.add(term)
                    pieces += [text[end : match.start()], _mark(tree, term, match[0])]
                    end = match.end()
            text.replace_with(*pieces, text[end:])


def add_definitions(article: BeautifulSoup, page: Page) -> None:
    """Add the hidden definitions that the marks name."""
    article.extend([_definition(article, term, page) for term in _glossary(page.game)])


def _glossary(game: str) -> tuple[Term, ...]:
    return tuple(chaselib.game(game).glossary) if game else ()


def _any_of(terms: list[Term]) -> re.Pattern[str]:
    """Each term is a numbered group, and the longest that fits wins."""
    choices = "|".join(f"({_pattern(term.name)})" for term in terms)
    return re.compile(rf"(?<![\w-])(?:{choices})(?![\w-])")


def _pattern(name: str) -> str:
    """One or many, and across a line's end. A one-word term must match in case too.

    "Lead" is a term, and "lead" is only a word. Nor is "Handling" the term in "Handling die".
    """
    words = [re.escape(word) for word in re.sub(r"(?<=[^s])s$", "", name).split()]
    pattern = r"\s+".join(words) + "s?"
    return f"(?i:{pattern})" if len(words) > 1 else rf"{pattern}(?!\s+dic?e\b)"


def _passages(tree: BeautifulSoup) -> list[list[Tag]]:
    sections: list[list[Tag]] = [[]]
    for block in tree.find_all(True, recursive=False):
        if re.fullmatch(r"h\d", block.name):
            sections.append([])
        elif not block.css.match(".cell, .cl, .try-it"):
            sections[-1].append(block)
    return sections + [[prose] for prose in tree.select(".cl-prose")]


def _plain_text(block: Tag) -> list[NavigableString]:
    texts = (text for text in block.descendants if type(text) is NavigableString)
    return [text for text in texts if not text.find_parent(_LEFT_ALONE)]


def _mark(article: BeautifulSoup, term: Term, words: str) -> Tag:
    # A real button would not break across lines as the words around it do.
    attributes = {"class": "term", "role": "button", "tabindex": "0"}
    return article.new_tag(
        "span", attrs={**attributes, "aria-describedby": _id(term)}, string=words
    )


def _definition(article: BeautifulSoup, term: Term, page: Page) -> Tag:
    card = article.new_tag("div", id=_id(term), attrs={"class": "definition", "hidden": ""})
    card.extend([article.new_tag("b", string=term.name), f" {term.meaning} "])
    card.append(article.new_tag("a", href=page.link(term.rule), string="Read the rule"))
    return card


def _id(term: Term) -> str:
    return f"definition-of-{slug(term.name)}"
