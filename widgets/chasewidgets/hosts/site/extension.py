"""The Sphinx extension that `_config.yml` names. It frames each page and adds the runtime."""

import json
import os
import secrets
import shutil
from contextlib import chdir
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from jupyter_cache.executors.utils import ExecutionResult
from myst_nb.core.execute import direct
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.util import logging

from chaselib.registry import LISTED
from chasewidgets.hosts.pages.article import finish_article
from chasewidgets.hosts.pages.assets import page_assets
from chasewidgets.hosts.pages.book import FRONT, Book, Page
from chasewidgets.hosts.pages.figures import with_figures
from chasewidgets.hosts.pages.layout import framed
from chasewidgets.hosts.pages.notebooks import notebook_file
from chasewidgets.hosts.pages.running import run_chapter
from chasewidgets.hosts.pages.search import search_index
from chasewidgets.hosts.site import offline, runtime
from chasewidgets.hosts.site.bytecode import LEAN
from chasewidgets.hosts.site.links import broken_links
from chasewidgets.ui.widget.assets import panel_script
from chasewidgets.ui.widget.show import HOST_VARIABLE

_HERE = Path(__file__).parent
# A page about every game opens on this one.
_FIRST_GAME = "lattice"
_log = logging.getLogger(__name__)


def setup(app: Sphinx) -> dict[str, bool]:
    """Register the theme and the build steps."""
    os.environ[HOST_VARIABLE] = "site"
    # MyST-NB has no setting for how a chapter is run.
    direct.single_nb_execution = _execute
    release = _Release(Book(Path(app.srcdir)))
    app.add_html_theme("chaselib", str(_HERE / "theme"))
    app.connect("builder-inited", _adjust_builder)
    app.connect("env-get-outdated", lambda app, env, *changes: env.found_docs)
    app.connect("source-read", _fill_in_figures)
    app.connect("html-page-context", release.frame)
    app.connect("build-finished", release.complete)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _execute(notebook: NotebookNode, cwd: str, **_: object) -> Any:
    with chdir(cwd):
        run_chapter(notebook)
    return ExecutionResult(notebook, cwd, 0.0)


def _fill_in_figures(app: Sphinx, name: str, source: list[str]) -> None:
    """MyST-NB's own role needs a kernel for each chapter."""
    source[0] = with_figures(source[0])


def _adjust_builder(app: Sphinx) -> None:
    app.builder.search = False  # type: ignore[attr-defined]
    # Pages are run side by side, but written in turn, so that the release sees them all.
    app.builder.allow_parallel = False
    # The table of contents loads this extension. It keeps nothing while reading, but never says so.
    if numbering := app.extensions.get("sphinx_multitoc_numbering"):
        numbering.parallel_read_safe = True


class _Release:
    """One build. Its scripts live under a name of their own, so no page can load another's."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._name = secrets.token_hex(6)
        self._assets = f"_static/{self._name}"
        self._chapters: dict[Page, BeautifulSoup] = {}
        self._bundles: dict[str, set[str]] = {}

    def frame(self, app: Sphinx, name: str, template: str, context: dict[str, Any], _: Any) -> None:
        page = self._book.page(name.removeprefix("book/"))
        article = self._chapters[page] = finish_article(context["body"], page)
        for failure in article.select(".output.traceback"):
            _log.warning(f"{page.place}: a cell failed\n{failure.get_text()}")
        context["frame"] = framed(self._book, page, article, "site", self._assets)
        context["runtime"] = f"{page.root}{self._assets}/site.js"
        # Most first visits are to the front page, so it fetches nothing that it does not need.
        is_lean = page.place == FRONT and not article.select_one(".runnable")
        bundle = LEAN if is_lean else page.game or "general"
        modules = _panel_modules(article)
        if modules and not is_lean:
            modules.add(LISTED[page.game or _FIRST_GAME].screens.partition(":")[0])
        self._bundles.setdefault(bundle, set()).update(modules)
        context["python"] = json.dumps({"bundle": bundle, "modules": sorted(modules)})

    def complete(self, app: Sphinx, error: Exception | None) -> None:
        if error:
            return
        site = Path(app.outdir)
        # Sphinx's own styles and scripts go unused.
        shutil.rmtree(site / "_static", ignore_errors=True)
        (site / self._assets).mkdir(parents=True)
        for name, content in self._files().items():
            (site / self._assets / name).write_bytes(content)
        shutil.copytree(self._book.root / "book/licences", site / "book/licences")
        runtime.install(site / self._assets, self._bundles)
        offline.install(site, self._name)
        for problem in broken_links(self._book, self._chapters):
            if self._chapters.keys() >= set(self._book.pages):
                _log.warning(problem)
            else:
                print(problem)

    def _files(self) -> dict[str, bytes]:
        scripts = {path.name: path.read_bytes() for path in (_HERE / "web").glob("*.js")}
        return {
            **{name: read() for name, read in page_assets().items()},
            **scripts,
            **{page.notebook: notebook_file(self._book, page) for page in self._chapters},
            "panel.js": panel_script().encode(),
            "search.json": search_index(self._chapters.items()),
        }


def _panel_modules(article: BeautifulSoup) -> set[str]:
    """The modules that hold a page's panels, and any that their options name."""
    modules = set()
    for root in article.select(".cl-panel[data-source]"):
        modules.add(str(root["data-source"]).partition(":")[0])
        options = map(str, json.loads(str(root["data-options"])).values())
        modules.update(name for name in options if name.startswith("chasewidgets."))
    return {name.partition(":")[0] for name in modules}
