"""The package away from its checkout, and the site that it builds on a newer Node."""

import os
import subprocess
import sys
from pathlib import Path

import playwright
import pytest

from chasewidgets.hosts.pages.book import book_root
from tests.support.servers import running_app, serving

pytestmark = pytest.mark.xdist_group("installed")

CONTEST = "lattice/move-phase"
# The folder of Playwright's own Node, which is newer than 22.
NEW_NODE = Path(playwright.__file__).with_name("driver")
NO_WASM_GC = """WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
        const isHelper = new TextDecoder().decode(bytes).includes("trampoline_call");
        if (isHelper) throw new WebAssembly.CompileError();
        return new Module(bytes);
    },
});
"""
# As on iOS 18.3, the helper loads, and then crashes: this stand-in has the wrong signature.
BROKEN_WASM_GC = """WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, parts) {
        const made = new Instance(...parts);
        if (!made.exports.trampoline_call) return made;
        const wasm = atob("AGFzbQEAAAABBAFgAAADAgEABwUBAWYAAAoEAQIACw==");
        const standIn = new WebAssembly.Module(Uint8Array.from(wasm, (c) => c.charCodeAt(0)));
        return { exports: { trampoline_call: new Instance(standIn).exports.f } };
    },
});
"""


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
    book.press(contest, "Roll")
    return "After 1 roll," in contest.inner_text()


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


def test_it_builds_a_site_on_a_new_node_that_never_needs_wasm_gc(installed, reader, tmp_path):
    path = f"{NEW_NODE}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PYTHONPATH": str(installed), "PATH": path}
    assert int(subprocess.check_output(["node", "--version"], env=env)[1:3]) >= 22
    command = [installed / "bin/chaselib", "build", "my site", "--only", CONTEST]
    subprocess.run(command, cwd=tmp_path, env=env, check=True)
    worker = next(tmp_path.glob("my site/_static/*/worker.js"))
    script = worker.read_text("utf-8")
    with serving(tmp_path / "my site") as address:
        for quirk, first_visit in ((NO_WASM_GC, False), (BROKEN_WASM_GC, True)):
            worker.write_text(quirk + script, "utf-8")
            book = reader("site", address, first_visit=first_visit)
            assert roll(book)
            book.page.goto("about:blank")
