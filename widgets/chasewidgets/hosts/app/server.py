"""Serves the book through Voila, at the same addresses as the static site."""

import errno
import json
import logging
import mimetypes
import os
import re
import threading
import webbrowser
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from tornado.ioloop import IOLoop
from tornado.web import RedirectHandler
from traitlets.config import Config
from voila.app import Voila

from chaselib.registry import LISTED
from chasewidgets.features.sharing.address import seat_addresses
from chasewidgets.features.sharing.table import SHARE_VARIABLE
from chasewidgets.hosts.app import handlers
from chasewidgets.hosts.app.kernels import SpareKernelManager
from chasewidgets.hosts.app.texts import TEXT_ROUTE, BookTexts, TextHandler
from chasewidgets.hosts.errors import HostError
from chasewidgets.hosts.pages.book import FRONT
from chasewidgets.hosts.pages.wheel import WHEEL
from chasewidgets.hosts.relay.server import Relay
from chasewidgets.ui.widget.show import HOST_VARIABLE

_ADDRESS = "127.0.0.1"
# A socket's path holds 103 bytes on macOS, and a kernel's own part of it takes up to 65.
_LONGEST_FOLDER = 38
_SETTINGS = {
    "VoilaConfiguration": {
        "template": "base",
        "multi_kernel_manager_class": SpareKernelManager,
        "allow_template_override": "NO",
        "allow_theme_override": "NO",
        "attempt_fix_notebook": False,
        "show_tracebacks": True,
        "file_allowlist": [],
        "extension_allowlist": [
            "anywidget",
            "@jupyter-widgets/jupyterlab-manager",
            "@voila-dashboards/widgets-manager8",
        ],
    },
    # A closing tab ends its own kernel. This ends those of tabs that could not.
    "MappingKernelManager": {"cull_idle_timeout": 120, "cull_interval": 60},
    "KernelRestarter": {"time_to_dead": 0.5},
    "KernelManager": {"transport": "ipc" if os.name == "posix" else "tcp"},
}
_WEB_SETTINGS = {
    "allow_remote_access": False,
    # Loopback needs no keep-alive pings, and a sleeping laptop would miss them.
    "ws_ping_interval": 0,
    # A saved chase of 20 MB arrives as one message, in base64.
    "websocket_max_message_size": 64 * 2**20,
    "default_handler_class": handlers.NothingHandler,
}
# Python takes these from the registry on Windows, where other programs often change them.
_FILE_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def serve(
    root: Path,
    *,
    port: int,
    place: str,
    open_browser: bool,
    share: tuple[str, int] | None = None,
    command: str = "chaselib serve",
) -> None:
    """Serve the book under `root` on loopback until interrupted, starting from `place`.

    `share` is the host and port on which players' phones may join the table. `command` is what
    a page tells its reader to run, if the app stops.
    """
    os.environ[HOST_VARIABLE] = "app"
    for suffix, kind in _FILE_TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = _BookApp(config=Config(_SETTINGS), root_dir=str(root), port=port, ip=_ADDRESS)
    app.open_browser, app.first_place, app.log_level = open_browser, place, logging.ERROR
    app.config_file_paths, app.connection_dir_root = [], _socket_folder()
    app.share, app.command = share, command
    app.initialize([])
    app.start()


def _socket_folder() -> str:
    """The temporary folder, or `/tmp` where that is too long, as it is on macOS."""
    usual = gettempdir()
    return "/tmp" if os.name == "posix" and len(os.fsencode(usual)) > _LONGEST_FOLDER else usual


class _BookApp(Voila):  # type: ignore[misc]
    first_place, command = FRONT, ""
    share: tuple[str, int] | None = None

    def init_settings(self) -> dict[str, Any]:
        settings = super().init_settings()
        # Chapters need this Python, whatever kernels the user has named "python3".
        self.kernel_spec_manager.kernel_dirs = []
        return {**settings, **_WEB_SETTINGS}

    def init_handlers(self) -> list[Any]:
        root = Path(self.root_dir)
        self._texts = BookTexts(root)
        chapter = {
            "root": root,
            "template_paths": [str(Path(__file__).parent)],
            "config": self.config,
            "voila_configuration": self.voila_configuration,
        }
        first = {"url": f"/book/{self.first_place}.html", "permanent": False}
        return [
            (r"/(?:index\.html)?", RedirectHandler, first),
            ("/command", handlers.CommandHandler, {"command": self.command}),
            (f"/({re.escape(WHEEL)})", handlers.WheelHandler, {"root": root}),
            (r"/book/([\w/-]+)\.html", handlers.ChapterHandler, chapter),
            (r"/book/(licences/[\w-]+\.txt)", handlers.LicenceHandler, {"path": root / "book"}),
            (f"/{handlers.ASSETS}/{TEXT_ROUTE}", TextHandler, {"texts": self._texts}),
            (rf"/{handlers.ASSETS}/(.+\.ipynb)", handlers.NotebookHandler, {"root": root}),
            (rf"/{handlers.ASSETS}/(.+)", handlers.AssetHandler),
            (r"/api/kernels/(?P<kernel_id>[\w-]+)/channels", handlers.PromptSocket),
            *(route for route in super().init_handlers() if _is_for_widgets(route[0])),
        ]

    def listen(self) -> None:
        try:
            self.app.listen(self.port, self.ip)
            self._announce(self._start_sharing())
            self.ioloop = IOLoop.current()
            self.ioloop.start()
        except OSError as error:
            raise HostError(self._port_trouble(error)) from error
        except KeyboardInterrupt:
            pass
        finally:
            self.stop()

    def _start_sharing(self) -> str:
        """Open the share port if it was asked for, and return what the GM should know of it."""
        if not self.share:
            return ""
        os.environ[SHARE_VARIABLE] = json.dumps(Relay(*self.share, self._texts.read).contact)
        address = seat_addresses(*self.share)[0]
        return (
            f"Phones join at {address} with the code under Share, at the table.\n"
            "That port is plain HTTP, so share only on a network that you trust.\n"
        )

    def _announce(self, sharing: str) -> None:
        address = f"http://{self.ip}:{self.port}/book/{self.first_place}.html"
        if self.first_place != FRONT:
            screen = address.replace(self.first_place, LISTED["lattice"].screen_page)
            sharing = f"The GM's screen is at {screen}\n{sharing}"
        print(f"The book is at {address}\n{sharing}Press Ctrl+C to stop.", flush=True)
        if self.open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            # Someone is about to read. Once their first page is up, get ready for a search.
            IOLoop.current().call_later(5, self._texts.read)

    def _port_trouble(self, error: OSError) -> str:
        if error.errno != errno.EADDRINUSE:
            return f"Cannot listen on port {self.port}: {error.strerror}."
        return (
            f"Port {self.port} is already in use. If the book is running, it is at "
            f"http://{self.ip}:{self.port}/. Otherwise free the port, or choose another with "
            "--port. Your browser keeps saved chases apart for each port."
        )


def _is_for_widgets(route: str) -> bool:
    """Voila's other routes list, read and run any file under the book's folder."""
    needed = ("/api/kernels", "/voila/static", "/voila/labextensions", "/voila/api/shutdown")
    return route.startswith(needed)
