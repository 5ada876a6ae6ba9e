"""The style sheets and scripts that every page loads."""

from collections.abc import Callable

from chasewidgets.ui.widget.assets import PAGE_WEB, panel_styles, styles


def page_assets() -> dict[str, Callable[[], bytes]]:
    """Return what reads each of the files that every page loads from, by name."""
    # Libraries in `vendor` are served beside the scripts that import them.
    files = PAGE_WEB.rglob("*.*")
    copied = [path for path in files if path.suffix != ".css"]
    return {"book.css": _book_styles, **{path.name: path.read_bytes for path in copied}}


def _book_styles() -> bytes:
    return (panel_styles() + styles(sorted(PAGE_WEB.glob("*.css")))).encode()
