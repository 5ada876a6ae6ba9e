"""What the app answers to each kind of request."""

import mimetypes
from asyncio import to_thread
from functools import partial
from pathlib import Path
from typing import Any

from tornado.web import HTTPError, RequestHandler, StaticFileHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from chasewidgets.hosts.app.chapter import draw_article, draw_output
from chasewidgets.hosts.app.kernels import MOST_PAGES
from chasewidgets.hosts.pages.assets import page_assets
from chasewidgets.hosts.pages.book import Book
from chasewidgets.hosts.pages.layout import dead_end, framed
from chasewidgets.hosts.pages.notebooks import notebook_file, read_notebook
from chasewidgets.hosts.pages.wheel import wheel_file
from chasewidgets.ui.widget.assets import widget_script

ASSETS = "_static/app"

_TROUBLES = {
    403: (
        "Not from there",
        "The app's pages open only in a tab, at the app's own address.",
    ),
    404: ("No such page", "The book has nothing at this address."),
    503: (
        "Too many pages are open",
        f"The app runs Python for each open page, up to {MOST_PAGES} at once. "
        "Close some of the book's tabs, then reload this one. Your chases are saved.",
    ),
}
_FAILED = ("This page failed", "The terminal that runs the app shows why.")


class _Explaining(RequestHandler):
    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish(dead_end(*_TROUBLES.get(status_code, _FAILED)))


class NothingHandler(_Explaining):
    def prepare(self) -> None:
        raise HTTPError(404)


class LicenceHandler(_Explaining, StaticFileHandler):
    def get_content_type(self) -> str:
        return "text/plain; charset=utf-8"


class PromptSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """Nagle's algorithm would hold each reply for 40 ms behind the kernel's "busy" message."""

    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)
        await super().open(kernel_id)


class _OneNotebook:
    """Stands in for Jupyter's contents manager, so no chapter is converted on disk."""

    def __init__(self, notebook: object) -> None:
        self._notebook = notebook

    def get(self, path: str) -> dict[str, object]:
        return {"type": "notebook", "path": path, "content": self._notebook}


class ChapterHandler(_Explaining, TornadoVoilaHandler):  # type: ignore[misc]
    contents_manager: _OneNotebook | None = None

    def initialize(self, root: Path, **kwargs: Any) -> None:
        super().initialize(**kwargs)
        self._root = root

    async def get(self, place: str) -> None:
        if self._is_embedded_elsewhere():
            raise HTTPError(403)
        book = Book(self._root)
        if place.startswith("/") or not book.source(place).is_file():
            raise HTTPError(404)
        page = book.page(place)
        # Its figures may import a game, and phones must not wait for that.
        notebook = await to_thread(read_notebook, book, page)
        frame = framed(book, page, draw_article(notebook, page, {}), "app", ASSETS)
        notebook.metadata.chaselib = {"frame": frame, "draw": partial(draw_output, page=page)}
        # Reading the token sets the cookie with which a closing tab ends its kernel.
        _ = self.xsrf_token
        self.contents_manager = _OneNotebook(notebook)
        await TornadoVoilaHandler.get(self, f"{place}.ipynb")

    def _is_embedded_elsewhere(self) -> bool:
        """Another site may link to a chapter. Its images, frames and scripts get no kernel."""
        headers = self.request.headers
        is_foreign = headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        return is_foreign and headers.get("Sec-Fetch-Dest") != "document"


class NotebookHandler(_Explaining):
    def initialize(self, root: Path) -> None:
        self._root = root

    def get(self, name: str) -> None:
        book = Book(self._root)
        page = next((page for page in book.pages if page.notebook == name), None)
        if page is None:
            raise HTTPError(404)
        self.set_header("Content-Type", "application/x-ipynb+json")
        self.write(notebook_file(book, page))


class WheelHandler(NotebookHandler):
    def get(self, name: str) -> None:
        self.set_header("Content-Type", "application/zip")
        self.write(wheel_file(self._root))


class AssetHandler(_Explaining):
    def get(self, name: str) -> None:
        assets = page_assets() | {
            "app.js": Path(__file__).with_name("app.js").read_bytes,
            "widget.js": lambda: widget_script().encode(),
        }
        if name not in assets:
            raise HTTPError(404)
        self.set_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        self.set_header("Cache-Control", "no-cache")
        self.write(assets[name]())


class CommandHandler(RequestHandler):
    """The command that started the app."""

    def initialize(self, command: str) -> None:
        self._command = command

    def get(self) -> None:
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.write(self._command)
