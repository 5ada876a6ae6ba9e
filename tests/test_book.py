"""The book against the packages that it describes."""

import ast
import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

import chaselib
from chasewidgets.book.api import public_names
from chasewidgets.ui.markup import render

ROOT = Path(__file__).parent.parent
GAMES = ["lattice", "veil", "grid", "persona"]
PACKAGES = ["chaselib.core"] + [f"{top}.{g}" for top in ("chaselib", "chasewidgets") for g in GAMES]


def test_the_examples_in_the_readme_run():
    results = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("game", GAMES)
def test_the_examples_in_a_packages_docstring_run(game):
    assert not doctest.testmod(import_module(f"chaselib.{game}")).failed


@pytest.mark.parametrize("package", PACKAGES)
def test_the_reference_explains_every_public_name(package):
    rows = render(public_names(package)).html.split("cl-card")
    assert len(rows) > 1
    assert [row for row in rows if "<p></p>" in row] == []


CHAPTERS = {
    str(path.relative_to(ROOT)): path.read_text("utf-8") for path in (ROOT / "book").rglob("*.md")
}
BRITISH = re.compile(
    r"(?i)(?<![\w./])(\w*(colour|armour|favour|neighbour|behaviour)\w*|licence|defence|\w*metres?"
    r"|centre|tyres?|kerb|manoeuv\w+|travelled|(toward|backward|afterward)s)\b"
)


def test_the_book_is_spelled_one_way():
    texts = [re.sub(r"<!--.*?-->", "", text) for text in CHAPTERS.values()]
    for game in map(chaselib.game, GAMES):
        texts += [term.meaning for term in game.glossary]
        texts += [f"{r.name} {r.text_says} {r.we_chose} {r.why}" for r in game.rulings.values()]
    assert [found[0] for text in texts for found in BRITISH.finditer(text)] == []


def test_a_chapters_first_cell_imports_from_three_places_at_most():
    def sources(text):
        cell = text.partition("```{code-cell}")[2].partition("```")[0]
        return set(re.findall(r"(?m)^(?:from|import) ([\w.]+)", cell))

    assert [name for name, text in CHAPTERS.items() if len(sources(text)) > 3] == []


def test_the_rules_map_names_only_files_that_exist():
    named = []
    for section in (ROOT / "docs/rules-map.md").read_text("utf-8").split("\n## ")[1:]:
        game = re.search(r"`(\w+)`", section)[1]
        named += [(game, path) for path in re.findall(r"`([\w/-]+(?:\.py|\.md|/))`", section)]
    assert {game for game, _ in named} == set(GAMES)
    homes = ("book", "chaselib", "tests")
    assert [(g, p) for g, p in named if not any((ROOT / h / g / p).exists() for h in homes)] == []


def imported_by(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("part", ["core", *GAMES])
def test_the_rules_import_no_widgets_and_no_other_game(part):
    ours = {
        ".".join(n.split(".")[:2])
        for n in imported_by(f"chaselib/{part}")
        if "chase" in n.split(".")[0]
    }
    assert ours <= {"chaselib.core", f"chaselib.{part}"}
