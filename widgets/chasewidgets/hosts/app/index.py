"""Prints the text of the chapters named, or else of all with their search index, as JSON.

Generated tables exist only once their cells have run.
"""

import json
import os
import sys
from pathlib import Path

from bs4 import BeautifulSoup

from chasewidgets.hosts.app.chapter import draw_article
from chasewidgets.hosts.pages.book import Book, Page, book_root
from chasewidgets.hosts.pages.notebooks import read_notebook
from chasewidgets.hosts.pages.running import chapter_shell, run_chapter
from chasewidgets.hosts.pages.search import search_index
from chasewidgets.ui.widget.show import HOST_VARIABLE, StaticPanel


def _draw_chapter(book: Book, page: Page) -> BeautifulSoup:
    notebook = read_notebook(book, page)
    run_chapter(notebook)
    outputs = {
        number: "".join(output.get("data", {}).get("text/html", "") for output in cell.outputs)
        for number, cell in enumerate(notebook.cells)
        if cell.cell_type == "code"
    }
    return draw_article(notebook, page, outputs)


def _main() -> None:
    os.environ[HOST_VARIABLE] = "search"
    book = Book(Path(sys.argv[1] or book_root()))
    # Panels are not searched, so their first views need not be drawn.
    chapter_shell().display_formatter.mimebundle_formatter.for_type(StaticPanel, lambda panel: {})
    pages = [book.page(place) for place in sys.argv[2:]]
    chapters = {page: _draw_chapter(book, page) for page in pages or book.pages}
    files = {f"text/{page.place}.html": str(article) for page, article in chapters.items()}
    if not pages:
        files["search.json"] = search_index(chapters.items()).decode()
    json.dump(files, sys.stdout)


if __name__ == "__main__":
    _main()
