"""Chapters as notebooks: to run in the app, and to take away."""

import posixpath
import re

import jupytext
import nbformat
from nbformat import NotebookNode

from chasewidgets.hosts.pages.book import Book, Page, notebook_name
from chasewidgets.hosts.pages.figures import with_figures
from chasewidgets.hosts.pages.wheel import WHEEL

_CHAPTER_LINK = re.compile(r"(?<=\]\()([\w./-]+)\.md(?=[#)])")
_PREFACE = (
    "*A chapter of the chaselib book. It needs Python 3.11 or later and the `chaselib` package, "
    "which is on no package index. The cell below installs it from where you got this chapter. "
    "The first time, reload this page afterward, so that Jupyter can draw the panels. Links lead "
    "to other chapters that you have downloaded to the same folder.*"
)


def read_notebook(book: Book, page: Page) -> NotebookNode:
    """Return a chapter as a notebook, with the figures in its text worked out."""
    text = with_figures(book.source(page.place).read_text(encoding="utf-8"))
    notebook: NotebookNode = jupytext.reads(text, fmt="md:myst")
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook.metadata = nbformat.from_dict({"kernelspec": kernel})
    return notebook


def notebook_file(book: Book, page: Page) -> bytes:
    """Return a chapter as an `.ipynb` file, with no outputs."""

    def beside(link: re.Match[str]) -> str:
        return notebook_name(posixpath.normpath(posixpath.join(page.place, "..", link[1])))

    notebook = read_notebook(book, page)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = _CHAPTER_LINK.sub(beside, cell.source)
    install = nbformat.v4.new_code_cell(f"%pip install --quiet {WHEEL}")
    notebook.cells[:0] = nbformat.v4.new_markdown_cell(_PREFACE), install
    return str(nbformat.writes(notebook)).encode()
