"""Cells that a reader runs, and chapters as notebooks."""

import ast
import re
from html import unescape
from importlib import import_module

import nbformat
import pytest

from chaselib import GAMES
from chasewidgets.hosts.pages.book import Book, book_root
from chasewidgets.hosts.pages.notebooks import notebook_file, read_notebook
from chasewidgets.hosts.site.cells import MOST_PRINTED, run_cell
from chasewidgets.ui.widget.show import HOST_VARIABLE

BOOK = Book(book_root())
RULES = {
    "lattice": "dice move-phase maneuvers passengers convoys damage endings terrain garage setting",
    "veil": "tests track rounds handling hazards maneuvers attacks dogfights",
    "grid": "vehicles driving checks collisions crew boarding",
    "persona": "vehicles driving crashes combat mounts",
}


@pytest.fixture(autouse=True)
def site(monkeypatch):
    monkeypatch.setenv(HOST_VARIABLE, "site")


def shown(source):
    return " ".join(unescape(re.sub("<[^>]*>", " ", run_cell(source))).split())


def cells(place, tag):
    notebook = read_notebook(BOOK, BOOK.page(place))
    return [cell.source for cell in notebook.cells if tag in cell.metadata.get("tags", ())]


def private_names(source):
    """What a cell takes from our packages that their `__all__` does not list."""
    nodes = list(ast.walk(ast.parse(source)))
    modules = {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("chase"):
            assert node.module in ("chaselib", "chasewidgets")
            for alias in node.names:
                assert alias.name in ("core", *GAMES)
                modules[alias.asname or alias.name] = import_module(f"{node.module}.{alias.name}")
    used = [node for node in nodes if isinstance(node, ast.Attribute)]
    used = [node for node in used if getattr(node.value, "id", None) in modules]
    return [node.attr for node in used if node.attr not in modules[node.value.id].__all__]


@pytest.mark.parametrize("place", [f"{g}/{name}" for g in RULES for name in RULES[g].split()])
def test_each_rules_chapter_has_a_cell_that_runs_alone_on_public_names(place):
    [source] = cells(place, "try-it")
    html = run_cell(source)
    assert html
    assert "cell-error" not in html
    assert private_names(source) == []


def test_the_notebook_pages_cells_run_alone_on_public_names():
    sources = cells("reference/notebooks", "show-input")
    assert not any("cell-error" in run_cell(source) or private_names(source) for source in sources)
    text = " ".join(map(shown, sources))
    for result in (
        "449/729 0.04907",
        "3/100 High Weapons",
        "The Track moves from Far to Separated.",
        "lattice/passengers#actions-by-position",
        "only-sixes: 30% lose-dice: 42% roll-twice: 38% True",
    ):
        assert result in text


def test_prints_displays_and_the_last_value_come_in_order_and_text_stays_text():
    rich = "class T:\n    def _repr_html_(self): return '<table></table>'\n"
    html = run_cell(f"{rich}print('<b>')\ndisplay(T(), T)\n'<i>'")
    assert re.search(r"(?s)&lt;b&gt;.*<table>.*class .*&lt;i&gt;", html)
    assert shown("x = 1") == shown("") == ""
    assert "NameError" in shown("x")


def test_a_plotly_bundle_is_a_chart():
    bundle = {"application/vnd.plotly.v1+json": {"data": [{"type": "bar", "y": [1]}]}}
    html = run_cell(f"class C:\n    def _repr_mimebundle_(self): return {bundle}, {{}}\nC()")
    assert 'data-figure="{"layout": {}, "data": [{"type": "bar"' in unescape(html)


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("print('so far')\n1 / 0", "so far ZeroDivisionError: division by zero Line 2: 1 / 0"),
        ("x = 1\nfor x in", "SyntaxError: invalid syntax Line 2: for x in"),
        ("from chaselib import lattice\nlattice.successes(-1)", r"InputError: .* Line 2: lattice"),
        ("import no_such_package", "ModuleNotFoundError.* download the chapter as a notebook"),
        ("input()", "RuntimeError: A cell cannot ask for input"),
        ("raise SystemExit(3)", "SystemExit: 3 Line 1"),
        ("def f(): f()\nf()", "RecursionError.* Line 1"),
    ],
)
def test_an_error_names_its_cause_and_the_readers_line(source, told):
    assert re.match(told, shown(source))


@pytest.mark.parametrize(
    "source",
    [
        "    for n in (1, 2):\n        print(n)",
        ">>> for n in (1, 2):\n...     print(n)\n...\n1\n2",
        "\n  >>> n = 1\n  >>> print(n); print(n + 1)\n  1",
    ],
)
def test_code_runs_as_it_was_pasted(source):
    assert shown(source).split() == ["1", "2"]


def test_a_flood_of_printing_is_cut_short():
    text = shown("for n in range(100_000): print(n)")
    assert len(text) < MOST_PRINTED + 100
    assert text.endswith("Only the first 20,000 characters are shown.")


def test_every_chapter_is_a_valid_notebook_whose_links_name_other_downloads():
    names = {page.notebook for page in BOOK.pages}
    assert len(names) == len(BOOK.pages)
    for page in BOOK.pages:
        notebook = nbformat.reads(notebook_file(BOOK, page).decode(), 4)
        nbformat.validate(notebook)
        text = "".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
        assert set(re.findall(r"\]\(([^):#]+\.(?:md|ipynb))", text)) <= names
