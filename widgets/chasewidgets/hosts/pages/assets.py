"""The style sheets and scripts that pages and widgets load."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

PACKAGE = Path(__file__).parents[2]
WEB = PACKAGE / "hosts" / "web"

_PARTS = PACKAGE / "parts" / "web"
_IMPORT = re.compile(r'^import .* from "\./(.+)";$', re.MULTILINE)
# Safari, or the oldest Chrome that the book supports, knows these only by their prefixed names.
_PREFIXED = re.compile(r"(?<![\w(-])(?:user-select|print-color-adjust|backdrop-filter):[^;}]+")


def page_assets() -> dict[str, Callable[[], bytes]]:
    """Return what reads each of the files that every page loads from, by name."""
    # Libraries in `vendor` are served beside the scripts that import them.
    files = WEB.rglob("*.*")
    copied = [path for path in files if path.suffix != ".css" and path.name != "widget.js"]
    return {"book.css": _book_styles, **{path.name: path.read_bytes for path in copied}}


def _book_styles() -> bytes:
    return (panel_styles() + _styles(sorted(WEB.glob("*.css")))).encode()


def panel_styles() -> str:
    """Return the shared parts' styles, then each game's."""
    sheets = [path for path in sorted(PACKAGE.rglob("*.css")) if not path.is_relative_to(WEB)]
    return _styles(sorted(sheets, key=lambda path: path.parent != _PARTS))


def panel_script() -> str:
    """Return `panel.js` and all that it imports, as one module."""
    return _IMPORT.sub("", _join(_in_import_order(_PARTS / "panel.js", set())))


def widget_script() -> str:
    """Return the module that anywidget runs."""
    return host_script(WEB / "widget.js")


def host_script(host: Path) -> str:
    """Return a module that imports only `panel.js`, with that in it."""
    return panel_script() + _IMPORT.sub("", _join([host]))


def _in_import_order(module: Path, seen: set[Path]) -> list[Path]:
    if module in seen:
        return []
    seen.add(module)
    imported = [module.with_name(name) for name in _IMPORT.findall(_join([module]))]
    return [path for other in imported for path in _in_import_order(other, seen)] + [module]


def _styles(sheets: Iterable[Path]) -> str:
    return _PREFIXED.sub(r"-webkit-\g<0>; \g<0>", _join(sheets))


def _join(paths: Iterable[Path]) -> str:
    return "".join(path.read_text(encoding="utf-8") + "\n" for path in paths)
