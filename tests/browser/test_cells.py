"""Cells that a reader edits and runs on the site, and chapters as downloads."""

import os
import subprocess
import sys

import nbformat
from playwright.sync_api import expect

from tests.support.reader import PATIENCE_MS, PHONE

CHART = """class Chart:
    def _repr_mimebundle_(self):
        return {"application/vnd.plotly.v1+json": {"data": [{"type": "bar", "y": [1, 2]}]}}
    def _repr_html_(self):
        return "<table><tr><td>A table</td></tr></table>"
class Table:
    _repr_html_ = Chart._repr_html_
from chasewidgets import lattice
display(Chart(), Table())
lattice.pilot_contest()"""


def run(cell, code=None):
    if code:
        cell.get_by_role("textbox", name="Python code").fill(code)
    cell.get_by_role("button", name="Run").click()
    expect(cell).to_have_attribute("aria-busy", "false", timeout=PATIENCE_MS)
    return cell.locator(".cell-result")


def test_a_cell_is_edited_run_stopped_and_reset(reader):
    book = reader("site", viewport=PHONE)
    fetched = []
    book.context.on("request", lambda request: fetched.append(request.url))
    page = book.open("lattice/move-phase")
    assert not [url for url in fetched if "cells.js" in url or "codejar" in url or "prism" in url]
    assert len(page.workers) == 1

    page.get_by_text("Try it in Python").click()
    cell = page.locator(".runnable")
    editor = cell.get_by_role("textbox", name="Python code")
    original = editor.inner_text()
    editor.fill("")
    editor.press_sequentially("for n in (1, 2):\nprint(“<b>”, n / (2 - n))", delay=20)
    result = run(cell)
    expect(result).to_contain_text("<b> 1.0")
    expect(result).to_contain_text("ZeroDivisionError: division by zeroLine 2")

    editor.fill("print('so far')\nwhile True: pass")
    editor.press("Shift+Enter")
    expect(result).to_have_text("so far")
    expect(cell.get_by_role("status")).to_have_text("Running…")
    contest = book.panel("pilot-contest")
    book.press(contest, "Roll")
    expect(contest.locator(".cl-die").first).to_be_visible()
    cell.get_by_role("button", name="Stop").click()
    expect(cell.get_by_role("status")).to_have_text("Stopped.")
    expect(result).to_have_text("so far")

    run(cell, CHART).locator(".cl-plot").first.scroll_into_view_if_needed()
    expect(result.locator(".barlayer .point")).to_have_count(2)
    expect(result.get_by_role("cell", name="A table")).to_be_visible()
    made = result.locator(".cl-panel[data-state=live]")
    book.press(made, "Roll")
    expect(made.locator(".cl-die").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    # An edit outlives a reload, and does not run by itself.
    book.reload()
    expect(cell.locator(".cell_input")).to_contain_text("class Chart")
    expect(result).to_be_hidden()
    page.get_by_text("Try it in Python").click()
    cell.get_by_role("button", name="Reset", exact=True).click()
    expect(editor).to_have_text(original)
    cell.get_by_role("button", name="Undo reset").click()
    expect(editor).to_contain_text("class Chart")


def test_a_cell_runs_and_a_rule_opens_offline(reader):
    book = reader("site", service_workers="allow")
    page = book.open("gm/calculator")
    expect(page.locator("#offline")).to_contain_text("Saved for", timeout=PATIENCE_MS)
    book.context.set_offline(True)
    page.locator(".cl-panel a[data-page='lattice/move-phase#the-pilot-roll']").first.click()
    expect(page.locator("#rule-title")).to_have_text("The Pilot roll")

    book.open("reference/notebooks")
    expect(run(page.locator(".runnable").first)).to_contain_text("449/729")


def test_the_app_shows_a_cell_read_only(reader):
    page = reader("app").open("lattice/endings")
    page.get_by_text("Try it in Python").click()
    cell = page.locator(".runnable")
    expect(cell.locator(".cell_output")).to_contain_text("to escape in time")
    expect(cell.get_by_role("button")).to_have_count(0)
    expect(cell.get_by_role("textbox")).to_have_count(0)


def downloaded(book, folder):
    page = book.open("reference/notebooks")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as a notebook").click()
    assert download.value.suggested_filename == "reference-notebooks.ipynb"
    notebook = nbformat.read(download.value.path(), 4)
    wheel = notebook.cells.pop(1).source.removeprefix("%pip install --quiet ")
    assert wheel.startswith(book.base)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    subprocess.run([*pip, "--target", folder / book.host, wheel], check=True)
    assert (folder / book.host / "chasewidgets/_source/book/index.md").is_file()
    return notebook


def test_a_chapter_downloads_from_either_host_as_a_notebook_that_runs(reader, tmp_path):
    notebook, other = (downloaded(reader(host), tmp_path) for host in ("site", "app"))
    assert notebook.cells[1].source.startswith("# For notebooks and designers")
    assert notebook.metadata == other.metadata
    code = [[c.source for c in each.cells if c.cell_type == "code"] for each in (notebook, other)]
    assert code[0] == code[1]
    nbformat.write(notebook, tmp_path / "chapter.ipynb")
    options = "--to=notebook", "--execute", "--inplace", "chapter.ipynb"
    env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    subprocess.run([sys.executable, "-m", "nbconvert", *options], cwd=tmp_path, env=env, check=True)
    assert "449/729" in (tmp_path / "chapter.ipynb").read_text("utf-8")
