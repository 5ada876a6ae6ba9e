"""The book against the packages that it describes."""

import doctest
import pkgutil
import re
from importlib import import_module
from inspect import ismodule
from pathlib import Path

import pytest

import chaselib
import chasewidgets.lattice
from chaselib.core import InputError
from chaselib.core.reference import Term
from chaselib.core.reference.files import read_glossary
from chasewidgets.book.api import public_names
from chasewidgets.hosts.errors import HostError
from chasewidgets.hosts.pages.figures import with_figures
from chasewidgets.ui.markup import render
from tests.support.driver import Driver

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


def test_the_first_panel_in_the_docs_runs():
    names = {"__name__": "docs"}
    exec((ROOT / "docs/panels.md").read_text("utf-8").split("```")[1].removeprefix("python"), names)
    page = Driver(names["Pass"]())
    page.enter("Dice", 6)
    assert "61.6%" in page.text


def test_the_rules_map_names_only_files_that_exist():
    named = []
    for section in (ROOT / "docs/rules-map.md").read_text("utf-8").split("\n## ")[1:]:
        game = re.search(r"`(\w+)`", section)[1]
        named += [(game, path) for path in re.findall(r"`([\w/-]+(?:\.py|\.md|/))`", section)]
    assert {game for game, _ in named} == set(GAMES)
    homes = ("book", "chaselib", "tests")
    assert [(g, p) for g, p in named if not any((ROOT / h / g / p).exists() for h in homes)] == []


@pytest.mark.parametrize("top", [chaselib, chasewidgets])
def test_no_name_in_a_package_hides_one_of_its_modules(top):
    names = [each.name for each in pkgutil.walk_packages(top.__path__, f"{top.__name__}.")]
    packages = {name: import_module(name.rpartition(".")[0]) for name in names}
    held = {name: vars(packages[name]).get(name.rpartition(".")[2]) for name in names}
    assert [name for name, each in held.items() if each and not ismodule(each)] == []


def test_a_games_table_is_a_module_and_shows_the_table():
    import chasewidgets.lattice.table as module

    assert module.LatticeTable is type(chasewidgets.lattice.table().panel)


def test_a_figure_in_the_text_comes_from_the_cells_above_it():
    cell = "```{code-cell} ipython3\n:tags: [a]\n\nfrom math import isqrt\nexit()\n```\n"
    assert with_figures(cell + "**{eval}`isqrt(17)`** dice") == cell + "**4** dice"
    with pytest.raises(HostError, match=r"isqrt.*not defined"):
        with_figures("{eval}`isqrt(17)`\n" + cell)
    with pytest.raises(HostError, match=r"whole number or plain text, not 0.5"):
        with_figures("{eval}`1 / 2`")


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('meaning = "{armor}"\nrule = "a"', "Hit.*quotes an unknown figure: 'armor'"),
        ('meening = "x"\nrule = "a"', "Hit.*meening"),
        ('meaning = "x\nrule = "a"', "glossary.toml cannot be read.*line 2"),
    ],
)
def test_a_slip_in_a_data_file_is_named(monkeypatch, entry, cause):
    monkeypatch.setattr(pkgutil, "get_data", lambda *_: f"[Hit]\n{entry}".encode())
    with pytest.raises(InputError, match=cause):
        read_glossary("mine", {})


def test_a_data_file_reads_the_same_once_notepad_has_saved_it(monkeypatch):
    text = '\ufeff[Hit]\r\nmeaning = """\r\nWorth {n}\r\n  dice."""\r\nrule = "a"\r\n'
    monkeypatch.setattr(pkgutil, "get_data", lambda *_: text.encode())
    assert read_glossary("mine", {"n": 2}) == (Term("Hit", "Worth 2 dice.", "a"),)
