"""The seat page: one file with its styles and script, and nothing of any chase."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from string import Template

from tornado.web import RequestHandler

from chasewidgets.ui.widget.assets import PAGE_WEB, host_script, panel_styles

_HERE = Path(__file__).parent


def _shared(name: str) -> str:
    return (PAGE_WEB / name).read_text(encoding="utf-8")


@cache
def _page() -> tuple[str, str]:
    """The page, and a policy under which it runs its own script and loads nothing."""
    script = _shared("rule.js") + host_script(_HERE / "seat.js")
    digest = b64encode(sha256(script.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; "
        "img-src data:; connect-src ws: wss:; form-action 'none'; frame-ancestors 'none'"
    )
    frame = Template((_HERE / "seat.html").read_text(encoding="utf-8"))
    styles = panel_styles() + _shared("prose.css") + _shared("rule.css")
    return frame.substitute(styles=styles, script=script), policy


class SeatPage(RequestHandler):
    def get(self) -> None:
        page, policy = _page()
        self.set_header("Content-Security-Policy", policy)
        self.set_header("Cache-Control", "no-cache")
        self.write(page)
