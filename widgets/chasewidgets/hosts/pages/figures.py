"""MyST's inline `{eval}` role, for the hosts that show a chapter's text with no kernel."""

import ast
import re
from functools import cache
from typing import Any

from chasewidgets.hosts.errors import HostError

ROLE = re.compile(r"\{eval\}`([^`]+)`")
_CELL = re.compile(r"^```\{code-cell\}[^\n]*\n(?::[^\n]*\n)*(.*?)^```", re.DOTALL | re.MULTILINE)


@cache
def with_figures(chapter: str) -> str:
    """A chapter's source with each role's value in its place.

    A role may use whatever the cells above it import. Nothing else in them is run.
    """
    names: dict[str, Any] = {}
    cells = list(_CELL.finditer(chapter))

    def value(role: re.Match[str]) -> str:
        while cells and cells[0].end() < role.start():
            exec(_imports(cells.pop(0)[1]), names)
        try:
            found = eval(role[1], names)
        except Exception as error:
            raise HostError(f"{role[0]} failed: {error!r}") from error
        if type(found) not in (int, str):  # JupyterLab would show anything else as its repr.
            raise HostError(f"{role[0]} must give a whole number or plain text, not {found!r}.")
        return str(found)

    return ROLE.sub(value, chapter)


def _imports(cell: str) -> str:
    lines = (each for each in ast.parse(cell).body if isinstance(each, ast.Import | ast.ImportFrom))
    return "\n".join(map(ast.unparse, lines))
