"""Runs a cell that a reader has edited, in a worker of its own that the page can end."""

import ast
import io
import json
import linecache
import os
import re
import traceback
from contextlib import redirect_stderr, redirect_stdout
from html import escape
from textwrap import dedent
from typing import Any, NoReturn, TextIO

from chaselib.core.text.tables import Shown, summary
from chasewidgets.ui.layout import muted, stack, table
from chasewidgets.ui.widget.show import HOST_VARIABLE

MOST_PRINTED = 20_000

_FILE = "<cell>"
_TYPED = re.compile(r" *(>>>|\.\.\.)( |$)")
_PLOTLY = "application/vnd.plotly.v1+json"
_NO_PACKAGE = (
    "This page's Python has the standard library, numpy, chaselib and chasewidgets. "
    "For anything else, download the chapter as a notebook."
)


def run_cell(source: str, echo: TextIO | None = None) -> str:
    """Return the HTML of what `source` prints, displays and ends on, and of any error.

    `echo` gets what is printed as it is printed, so that a run that is stopped loses none of it.
    Every run starts with no names, so that a cell means the same whatever ran before it.
    """
    # Panels then show as a first view, which the page brings to life beside its own.
    os.environ[HOST_VARIABLE] = "site"
    output = _Output(echo)
    with redirect_stdout(output), redirect_stderr(output):
        try:
            names = {"__name__": "__main__", "display": output.display, "input": _no_input}
            value = _last_value(_as_pasted(source), names)
            if value is not None:
                output.display(value)
        except BaseException as error:
            output.add(_explained(error))
    return output.html()


def _as_pasted(source: str) -> str:
    """Of a console session, only what was typed. Each line keeps its number."""
    lines = dedent(source).split("\n")
    if not source.lstrip().startswith(">>> "):
        return "\n".join(lines)
    return "\n".join(line[found.end() :] if (found := _TYPED.match(line)) else "" for line in lines)


def _last_value(source: str, names: dict[str, Any]) -> object:
    linecache.cache[_FILE] = (len(source), None, source.splitlines(keepends=True), _FILE)
    tree = ast.parse(source, _FILE)
    last = tree.body[-1] if tree.body else None
    if isinstance(last, ast.Expr):
        tree.body.pop()
    exec(compile(tree, _FILE, "exec"), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), _FILE, "eval"), names)
    return None


def _no_input(prompt: object = "") -> NoReturn:
    raise RuntimeError("A cell cannot ask for input. Put the value in the code.")


class _Output(io.StringIO):
    """What is printed and displayed, in order. Printing past the limit is dropped."""

    def __init__(self, echo: TextIO | None) -> None:
        super().__init__()
        self._echo = echo
        self._blocks: list[str] = []
        self._room = MOST_PRINTED

    def write(self, text: str) -> int:
        super().write(kept := text[: max(self._room, 0)])
        if kept and self._echo:
            print(kept, end="", file=self._echo, flush=True)
        self._room -= len(text)
        return len(text)

    def display(self, *values: object) -> None:
        for value in values:
            if html := _rich(value):
                self.add(html)
            else:
                print(repr(value), file=self)

    def add(self, html: str) -> None:
        if printed := self.getvalue():
            self._blocks.append(f'<pre tabindex="0">{escape(printed.rstrip())}</pre>')
            self.seek(0)
            self.truncate()
        self._blocks.append(html)

    def html(self) -> str:
        cut = f"<p>Only the first {MOST_PRINTED:,} characters are shown.</p>"
        self.add(cut if self._room < 0 else "")
        return "".join(f'<div class="output">{block}</div>' for block in self._blocks if block)


def _rich(value: Any) -> str | None:
    """A value's own HTML, by the protocols that Jupyter asks it for."""
    if isinstance(value, type):
        return None
    if isinstance(value, Shown):  # A browser's Python has no parser for its Markdown.
        caption, lines = summary(value)
        value = stack(bool(lines) and table(lines[0], lines[1:]), caption and muted(caption))
    bundle = value._repr_mimebundle_() if hasattr(value, "_repr_mimebundle_") else None
    data = (bundle[0] if isinstance(bundle, tuple) else bundle) or {}
    if _PLOTLY in data:
        figure = escape(json.dumps({"layout": {}, **data[_PLOTLY]}))
        return f'<div class="cl"><div class="cl-plot" data-figure="{figure}"></div></div>'
    html = data.get("text/html") or getattr(value, "_repr_html_", lambda: None)()
    return html and str(html)


def _explained(error: BaseException) -> str:
    """The reader's own line and what went wrong there, without the frames inside the library."""
    report = traceback.TracebackException.from_exception(error)
    ours = [(frame.lineno, frame.line) for frame in report.stack if frame.filename == _FILE]
    cause = "".join(report.format_exception_only()).strip()
    if isinstance(error, SyntaxError) and error.filename == _FILE:
        ours, cause = [(error.lineno, error.text)], f"{type(error).__name__}: {error.msg}"
    cause = cause.removeprefix(f"{type(error).__module__}.")
    where = "".join(
        f"<p>Line {number}: <code>{escape((line or '').strip())}</code></p>"
        for number, line in ours[-1:]
    )
    advice = f"<p>{_NO_PACKAGE}</p>" if isinstance(error, ModuleNotFoundError) else ""
    return f'<div class="cell-error"><p><b>{escape(cause[:2000])}</b></p>{where}{advice}</div>'
