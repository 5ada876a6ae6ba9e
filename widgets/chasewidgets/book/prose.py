"""Sentences within what a cell shows."""

from collections.abc import Mapping
from inspect import cleandoc

from chasewidgets.ui.markup import Node, Raw, el


def run_in(lines: Mapping[str, str]) -> list[Node]:
    """A cheat sheet's lines, each opening with its name in bold."""
    return [el("p", el("b", f"{name}. "), text) for name, text in lines.items()]


def markdown(text: str) -> Node:
    """Markdown inside a cell's output. Link to a place in the book with `[Ram](lattice/x#ram)`.

    For chapters only: the browser's Python has no Markdown parser.
    """
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    blocks = parser.parse(cleandoc(text))
    for token in (child for block in blocks for child in block.children or ()):
        place = str(token.attrGet("href") or "")
        if token.type == "link_open" and "://" not in place and not place.startswith("#"):
            page, mark, anchor = place.partition("#")
            token.attrSet("href", f"../{page}.md{mark}{anchor}")
            token.attrSet("data-page", place)
    return el("div.prose", Raw(parser.renderer.render(blocks, parser.options, {})))
