"""A chapter as a notebook in JupyterLab."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from chasewidgets.hosts.pages.assets import PACKAGE
from chasewidgets.hosts.pages.book import book_root
from tests.support.reader import PATIENCE_MS
from tests.support.servers import free_port

CHAPTER = "book/lattice/move-phase.md"


@pytest.fixture
def lab(tmp_path):
    """JupyterLab as `make lab` starts it, on a copy of the book and with no user settings."""
    shutil.copytree(book_root() / "book", tmp_path / "book")
    port = free_port()
    options = [
        f"--port={port}",
        f"--LabApp.app_settings_dir={PACKAGE / 'hosts/lab'}",
        "--ip=127.0.0.1",
        "--IdentityProvider.token=test",
        "--no-browser",
        "--allow-root",
    ]
    private = {f"JUPYTER_{kind}_DIR": str(tmp_path / kind) for kind in ("CONFIG", "DATA")}
    with subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options],
        cwd=tmp_path,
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


def test_a_chapter_opens_and_runs(lab, browser):
    with browser.new_page() as page:
        page.set_default_timeout(PATIENCE_MS)
        page.goto(f"{lab}lab/tree/{CHAPTER}?token=test")
        page.get_by_text("| Idle").wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_text("Run All Cells", exact=True).click()

        contest = page.locator("[data-panel=pilot-contest][data-state=live]").first
        contest.get_by_role("button", name="Roll", exact=True).click()
        expect(contest.locator(".cl-die").first).to_be_visible()
        expect(contest).to_have_css("border-top-width", "3px")
        expect(page.locator(".cl-plot .main-svg").first).to_be_attached()
