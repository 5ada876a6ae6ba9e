"""Chapters and people's own notebooks, in JupyterLab and in plain Voila."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import nbformat
import pytest
from playwright.sync_api import expect

from chaselib import lattice
from chasewidgets.hosts.pages.book import book_root
from chasewidgets.ui.widget.assets import PACKAGE
from tests.support.reader import PATIENCE_MS, WITHOUT_ODDS
from tests.support.servers import free_port

pytestmark = pytest.mark.xdist_group("lab")

SHARED = "a=pilot-contest&a.quarry_pilot=1"
CHAPTER = "book/lattice/move-phase.md"
# A chart waits to be seen, and JupyterLab may scroll back to the cell that was last clicked.
DRAWN_IN_SIGHT = """() => {
    document.querySelector(".cl-plot").scrollIntoView();
    return document.querySelector(".cl-plot .main-svg");
}"""

OWN = (
    """import ipywidgets, chasewidgets
from chaselib import lattice
from chasewidgets import lattice as panels

curve = panels.success_curve(dice=6)
slider = ipywidgets.IntSlider(6, min=1, max=20)
ipywidgets.link((slider, "value"), (curve, "dice"))
ipywidgets.VBox([slider, curve])""",
    "curve.figures()[0]",
    "chasewidgets.plot(lattice.move_odds(7, 10))",
    "lattice.chase_odds(7, 10)",
    """table = panels.table(lattice.SCENARIOS["ghost-run"].start)
played = ipywidgets.Label()
ipywidgets.dlink((table, "history"), (played, "value"), lambda h: f"Played: {h.position}")
ipywidgets.VBox([played, table])""",
    "twice = panels.calculator(quarry_pilot=6)\ndisplay(twice)\ntwice",
    "from chasewidgets.features.prep.page import prepare\nprepare()",
)


@contextmanager
def running(folder, program, *options):
    """A Jupyter program with no user settings, in a folder that holds `my.ipynb`."""
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    cells = [nbformat.v4.new_code_cell(source) for source in OWN]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), folder / "my.ipynb")
    port = free_port()
    private = {f"JUPYTER_{kind}_DIR": str(folder / kind) for kind in ("CONFIG", "DATA")}
    with subprocess.Popen(
        [sys.executable, "-m", program, *options, f"--port={port}", "--no-browser"],
        cwd=folder,
        env=os.environ | private,
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            next(line for line in server.stderr if "is running at" in line)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()
            server.communicate()


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """JupyterLab as `make lab` starts it, on a copy of the book."""
    folder = tmp_path_factory.mktemp("lab")
    shutil.copytree(book_root() / "book", folder / "book")
    settings = f"--LabApp.app_settings_dir={PACKAGE / 'hosts/lab'}"
    options = settings, "--ip=127.0.0.1", "--IdentityProvider.token=test", "--allow-root"
    with running(folder, "jupyterlab", *options) as address:
        yield address


def run_all(page, address):
    page.set_default_timeout(PATIENCE_MS)
    page.goto(f"{address}?token=test&reset&{SHARED}")
    page.get_by_text("| Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator("#jp-mainmenu-run").get_by_text("Run All Cells", exact=True).click()


def use_own_notebook(page):
    views = page.locator("[data-panel=lattice-calculator][data-state=live]")
    pilots = [views.nth(n).get_by_label("Quarry Pilot", exact=True) for n in (0, 1)]
    expect(pilots[1]).to_have_value("6", timeout=PATIENCE_MS)
    pilots[0].fill("3")
    pilots[0].press("Enter")
    expect(pilots[1]).to_have_value("3")
    prep = page.locator("[data-panel=prep][data-state=live]")
    prep.get_by_role("button", name="Play The night market run").click()
    expect(prep).to_contain_text("run chasewidgets.lattice.table() in a cell")
    assert "pilot=3" not in page.url
    curve = page.locator("[data-panel=lattice-successes][data-state=live]")
    curve.get_by_text("6D averages").wait_for()
    page.locator(".noUi-handle").press("ArrowRight")
    curve.get_by_text("7D averages").wait_for()
    curve.get_by_label("Dice in the pool").fill("12")
    page.locator(".widget-readout", has_text="12").wait_for()
    page.locator(".js-plotly-plot:not(.cl-plot) .bars").nth(1).wait_for(state="attached")
    page.get_by_role("columnheader", name="Escaped").wait_for()

    table = page.locator("[data-panel=lattice-table][data-state=live]")
    table.get_by_role("button", name="Roll Move Phase").click()
    page.get_by_text("Played: 1").wait_for()
    table.locator(".cl-log a[data-page='lattice/move-phase#initiative']").first.click()
    page.locator("#rule-title", has_text="Initiative").wait_for()
    page.get_by_text("Open the full chapter").click()
    page.locator("#rule article h2").first.wait_for()
    assert len(page.context.pages) == 1


def test_a_chapter_opens_and_runs(lab, browser):
    with browser.new_page() as page:
        run_all(page, f"{lab}lab/tree/{CHAPTER}")
        contest = page.locator("[data-panel=pilot-contest][data-state=live]").first
        # JupyterLab scrolls as cells run, which would pull the button from under the click.
        page.locator("[data-panel=lattice-quiz][data-state=live]").wait_for(state="attached")
        page.get_by_text("| Idle").wait_for()
        contest.get_by_role("button", name="Roll", exact=True).click()
        expect(contest).to_contain_text("After 1 roll,")
        expect(contest.locator(".cl-die").first).to_be_visible()
        expect(contest).to_have_css("border-top-width", "3px")
        page.get_by_text(f"{lattice.Settings().minor_actions} a Turn. A Free").wait_for(
            state="attached"
        )
        page.wait_for_function(DRAWN_IN_SIGHT, timeout=20_000)


def test_a_readers_own_notebook_works_in_jupyterlab(lab, browser):
    with browser.new_page(viewport={"width": 1280, "height": 7000}) as page:
        page.add_init_script(WITHOUT_ODDS)
        run_all(page, f"{lab}lab/tree/my.ipynb")
        use_own_notebook(page)


def test_a_readers_own_notebook_works_in_plain_voila(tmp_path, browser):
    with running(tmp_path, "voila", "my.ipynb") as address, browser.new_page() as page:
        page.set_default_timeout(PATIENCE_MS)
        page.goto(f"{address}?{SHARED}")
        use_own_notebook(page)
