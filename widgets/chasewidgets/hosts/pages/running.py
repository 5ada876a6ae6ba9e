"""Runs a chapter in this process, for the site and the search. A kernel each would take minutes."""

import sys
import traceback
from functools import cache
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from nbformat import NotebookNode
from nbformat.v4 import new_output
from traitlets.config import Config


def run_chapter(notebook: NotebookNode) -> None:
    """Give each cell the outputs that a kernel would. A cell that fails gets an error output."""
    shell = chapter_shell()
    shell.user_ns.clear()
    shell.init_user_ns()
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = _run_cell(shell, cell.source)


@cache
def chapter_shell() -> Any:
    """The IPython that runs every chapter."""
    shell: Any = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.display_formatter.active_types = shell.display_formatter.format_types
    return shell


def _run_cell(shell: Any, source: str) -> list[NotebookNode]:
    failures = []

    def note_failure(*_: object, **__: object) -> None:
        error = sys.exception()
        cause = {"ename": type(error).__name__, "evalue": str(error)}
        failures.append(new_output("error", traceback=traceback.format_exception(error), **cause))

    # IPython calls this for a value that fails to draw, too.
    shell.showtraceback = shell.showsyntaxerror = note_failure
    # In this order, a cell's last value is captured too.
    with shell.display_trap, capture_output() as captured:
        shell.run_cell(source)
    streams = {"stdout": captured.stdout, "stderr": captured.stderr}
    return [
        *(new_output("stream", name=name, text=text) for name, text in streams.items() if text),
        *(new_output("display_data", shown.data) for shown in captured.outputs),
        *failures,
    ]
