"""The Python that a browser runs: pinned packages, our code, and a snapshot of it imported."""

import hashlib
import json
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import segno
from platformdirs import user_cache_path

import chaselib
from chasewidgets.hosts.errors import HostError
from chasewidgets.ui.widget.assets import PACKAGE

_HERE = Path(__file__).parent
_PINS = ("package.json", "package-lock.json", "browser-requirements.txt")
_WHEEL_PLATFORM = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
_NODE = 20
_ENTRY = "chasewidgets.hosts.site.browser"
_VENDORED = (
    "node_modules/pyodide/pyodide.mjs",
    "node_modules/pyodide/pyodide.asm.mjs",
    "node_modules/pyodide/pyodide.asm.wasm",
    "node_modules/pyodide/python_stdlib.zip",
    "node_modules/pyodide/pyodide-lock.json",
    "node_modules/plotly.js-cartesian-dist-min/plotly-cartesian.min.js",
    "node_modules/codejar/dist/codejar.js",
    "node_modules/prismjs/components/prism-core.min.js",
    "node_modules/prismjs/components/prism-python.min.js",
)


def fetch_packages() -> Path:
    """Return the folder of pinned npm and PyPI packages, downloading them the first time."""
    _check_node()
    pins = hashlib.sha256(b"".join((_HERE / name).read_bytes() for name in _PINS))
    packages = user_cache_path("chaselib", ensure_exists=True) / f"vendor-{pins.hexdigest()[:12]}"
    if not packages.exists():
        with TemporaryDirectory(dir=packages.parent) as scratch:
            fetched = Path(scratch, "packages")
            _download(fetched)
            # Another build may have finished the same download meanwhile.
            if not packages.exists():
                fetched.rename(packages)
    return packages


def install(assets: Path, bundles: Mapping[str, Iterable[str]]) -> None:
    """Write the runtime beside a release's scripts.

    The modules of each bundle get bytecode of their own, and the snapshot has them all imported.
    """
    packages = fetch_packages()
    # Named for the pins, so a reader keeps these files from one release to the next.
    vendor = assets.with_name(packages.name)
    vendor.mkdir()
    for name in _VENDORED:
        shutil.copyfile(packages / name, vendor / Path(name).name)
    _zip_code(assets / "code.zip")
    imports = json.dumps({name: [_ENTRY, *sorted(modules)] for name, modules in bundles.items()})
    numpy = shutil.copyfile(next(packages.glob("numpy-*.whl")), vendor / "numpy.zip")
    command: list[str | Path] = ["node", _HERE / "snapshot.mjs", packages, assets, imports, numpy]
    _run("Importing the panels in Pyodide", command, packages)
    measured = [*assets.glob("*.bytecode"), vendor / "pyodide.asm.wasm"]
    sizes = json.dumps({path.name: path.stat().st_size for path in measured})
    (assets / "vendor.js").write_text(
        f'export const VENDOR = new URL("../{vendor.name}/", import.meta.url).href;\n'
        f"export const SIZES = {sizes};\n"
    )


def _check_node() -> None:
    advice = (
        f"Building the site needs Node.js {_NODE} or later, with npm. Get it from "
        "https://nodejs.org, or use `chaselib serve`, which needs neither."
    )
    if not shutil.which("node") or not shutil.which("npm"):
        raise HostError(f"Node.js was not found. {advice}")
    version = _run("Running Node.js", ["node", "--version"], _HERE).strip()
    if int(version.removeprefix("v").partition(".")[0]) < _NODE:
        raise HostError(f"This is Node.js {version}. {advice}")


def _download(folder: Path) -> None:
    folder.mkdir()
    for name in _PINS:
        shutil.copyfile(_HERE / name, folder / name)
    _run("Fetching npm packages", ["npm", "ci", "--ignore-scripts"], folder)
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    _run("Fetching numpy", [*pip, *_WHEEL_PLATFORM, "-r", "browser-requirements.txt"], folder)


def _zip_code(archive: Path) -> None:
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as code:
        for package in (Path(chaselib.__file__).parent, PACKAGE, Path(segno.__file__).parent):
            # Folders get entries too, or one without an __init__.py could not be imported.
            modules = sorted([*package.rglob("*.py"), *package.rglob("reference/*.toml")])
            for path in [*sorted({module.parent for module in modules}), *modules]:
                code.write(path, path.relative_to(package.parent))


def _run(step: str, command: Iterable[str | Path], folder: Path) -> str:
    program, *arguments = map(str, command)
    # On Windows npm is a batch file, which only `which` finds.
    done = subprocess.run(
        [shutil.which(program) or program, *arguments], cwd=folder, capture_output=True, text=True
    )
    if done.returncode:
        raise HostError(f"{step} failed:\n{done.stderr.strip()[-3000:]}")
    return done.stdout
