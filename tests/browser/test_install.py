"""The package away from its checkout."""

import os
import subprocess
import sys

import pytest

from chasewidgets.hosts.pages.book import book_root
from tests.support.servers import running_app, serving

CONTEST = "lattice/move-phase"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder that the wheel is installed in. Its dependencies come from this environment."""
    folder = tmp_path_factory.mktemp("installed")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", folder]
    subprocess.run([*pip, book_root()], check=True)
    return folder


def roll(book):
    book.open(CONTEST)
    contest = book.panel("pilot-contest")
    before = contest.inner_html()
    book.press(contest, "Roll")
    return contest.inner_html() != before


def test_the_installed_package_brings_its_own_book(installed, tmp_path):
    script = "from chasewidgets.hosts.pages.book import book_root; print(book_root())"
    env = os.environ | {"PYTHONPATH": str(installed)}
    root = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=env, text=True)
    assert root.startswith(str(installed))


def test_the_installed_app_needs_no_node(installed, reader, tmp_path):
    env = os.environ | {"PYTHONPATH": str(installed), "PATH": ""}
    with running_app(command=[installed / "bin/chaselib"], cwd=tmp_path, env=env) as (address, _):
        book = reader("app", address)
        assert roll(book)
        book.page.goto("about:blank")


def test_the_installed_package_builds_a_site(installed, reader, tmp_path):
    command = [installed / "bin/chaselib", "build", "my site", "--only", CONTEST]
    subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(installed)}, check=True
    )
    with serving(tmp_path / "my site") as address:
        assert roll(reader("site", address))
