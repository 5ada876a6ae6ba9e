"""Starts each host as a user would, for tests, benchmarks and previews."""

import io
import json
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

CHASELIB = (sys.executable, "-m", "chasewidgets.hosts")
DICE_SCRIPT = Path(__file__).with_name("repeatable_dice.py")
# The site is always tested away from the top of its origin, as on GitHub Pages.
SUB_PATH = "/games/chases/"
# The app runs every chapter to build its search index, so these tests share one worker's app.
NEEDS_INDEX = pytest.mark.xdist_group("index")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def build_site(folder, pages=()):
    """Build the whole site into `folder`, or only `pages`."""
    only = ["--only", *pages] if pages else []
    subprocess.run([*CHASELIB, "build", folder, *only], check=True)
    return folder


@contextmanager
def running_app(*options, command=CHASELIB, port=None, **process_options):
    """Run `chaselib serve`, and give its address and its process."""
    port = port or free_port()
    arguments = [*command, "serve", "--no-browser", "--port", str(port), *options]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, **process_options) as process:
        try:
            if not process.stdout.readline():
                raise RuntimeError("chaselib serve did not start")
            yield f"http://127.0.0.1:{port}/", process
        finally:
            process.terminate()


class SiteHandler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]) if inside else "/nowhere")

    def send_error(self, code, message=None, explain=None):
        page = Path(self.directory, "404.html")
        if code == 404 and page.is_file():
            self.error_message_format = page.read_text("utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def end_headers(self):
        # What GitHub Pages sends.
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *arguments):
        pass


class RepeatableDiceHandler(SiteHandler):
    """Has the site's workers run `DICE_SCRIPT` as they wake."""

    def send_head(self):
        if not self.path.endswith("/worker.js"):
            return super().send_head()
        before, waking, after = (
            Path(self.translate_path(self.path)).read_text("utf-8").partition("return pyodide.")
        )
        assert waking
        seeding = f"pyodide.runPython({json.dumps(DICE_SCRIPT.read_text('utf-8'))});"
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()
        return io.BytesIO((before + seeding + waking + after).encode())


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


@contextmanager
def serving(folder, handler=SiteHandler):
    """Serve a built site as plain files, and give its address."""
    with _Server(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


def built_places(folder, holding=""):
    """List a built site's chapters, or only those whose HTML holds some text."""
    pages = sorted((folder / "book").rglob("*.html"))
    chosen = [page for page in pages if holding in page.read_text(encoding="utf-8")]
    return [page.relative_to(folder / "book").with_suffix("").as_posix() for page in chosen]
