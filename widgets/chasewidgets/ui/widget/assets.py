"""The style sheets and scripts that a panel needs, wherever it is shown."""

import re
from collections.abc import Iterable
from pathlib import Path

PACKAGE = Path(__file__).parents[2]
PAGE_WEB = PACKAGE / "hosts" / "web"

_SHARED = PACKAGE / "ui" / "web"
_IMPORT = re.compile(r'^import .* from "\./(.+)";$', re.MULTILINE)
# Safari, or the oldest Chrome that the book supports, knows these only by their prefixed names.
_PREFIXED = re.compile(r"(?<![\w(-])(?:user-select|print-color-adjust|backdrop-filter):[^;}]+")


def panel_styles() -> str:
    """Return the shared styles, then each game's."""
    sheets = [path for path in sorted(PACKAGE.rglob("*.css")) if not path.is_relative_to(PAGE_WEB)]
    return styles(sorted(sheets, key=lambda path: path.parent != _SHARED))


def panel_script() -> str:
    """Return `panel.js` and all that it imports, as one module."""
    return _IMPORT.sub("", _join(_in_import_order(_SHARED / "panel.js", set())))


def widget_script() -> str:
    """Return the module that anywidget runs."""
    return host_script(_SHARED / "widget.js")


def host_script(host: Path) -> str:
    """Return a module that imports only `panel.js`, with that in it."""
    return panel_script() + _IMPORT.sub("", _join([host]))


def _in_import_order(module: Path, seen: set[Path]) -> list[Path]:
    if module in seen:
        return []
    seen.add(module)
    imported = [module.with_name(name) for name in _IMPORT.findall(_join([module]))]
    return [path for other in imported for path in _in_import_order(other, seen)] + [module]


def styles(sheets: Iterable[Path]) -> str:
    return _PREFIXED.sub(r"-webkit-\g<0>; \g<0>", _join(sheets))


def _join(paths: Iterable[Path]) -> str:
    return "".join(path.read_text(encoding="utf-8") + "\n" for path in paths)
