"""Runs in Pyodide during a build, and packs the bytecode that a first visit starts from.

Archives are stored whole and gzipped afterward, which is smaller than deflating each file.
"""

import importlib
import io
import json
import marshal
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from chaselib import GAMES

# The bundle that holds only what its panels use, and so cannot run a notebook cell.
LEAN = "front"

# Each module's file name and bytecode.
_Files = dict[str, tuple[str, bytes]]
_LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
_CODE = "/code.zip"
_FOR_DEVELOPERS = re.compile(r"/(tests|f2py)/|/$|\.(pyi|h)$")
# Marks bytecode that is never checked against a source.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def pack(bundles: str) -> Iterator[tuple[str, bytes]]:
    """Yield the standard library as imported so far, then our part of each bundle, by name.

    `bundles` is JSON: the modules that each is to import, all of which are imported already.
    """
    yield "library", _zipped(_compile_imported(_LIBRARY, optimize=2).values())
    # A runnable cell may ask for help on the rules. Nothing reads any other docstring.
    bare = _compile_imported(_CODE, optimize=2)
    rules = _compile_imported(_CODE, optimize=0, within="chaselib")
    ours = bare | rules
    for bundle, modules in json.loads(bundles).items():
        files = bare | _bare_packages(bare) if bundle == LEAN else ours
        Path(f"/{bundle}.zip").write_bytes(
            _zipped([*files.values(), *_data_beside(files.values())])
        )
        sys.path.insert(0, f"/{bundle}.zip")
        for name in ours:
            sys.modules.pop(name, None)
        for name in modules:
            importlib.import_module(name)
        imported = [file for name, file in files.items() if name in sys.modules]
        yield bundle, _zipped([*imported, *_data_beside(imported)])


def lean_wheel(path: str) -> bytes:
    """A wheel compiled, so that it imports sooner, and without the half that is for developers."""
    with zipfile.ZipFile(path) as wheel:
        kept = [file for file in wheel.namelist() if not _FOR_DEVELOPERS.search(file)]
        files = [(file, wheel.read(file)) for file in kept]
    compiled = (_compiled(f, data, f, 2) if f.endswith(".py") else (f, data) for f, data in files)
    return _zipped(compiled, zipfile.ZIP_DEFLATED)


def _compiled(file: str, source: bytes, origin: str, optimize: int) -> tuple[str, bytes]:
    return f"{file}c", _HEADER + marshal.dumps(compile(source, origin, "exec", optimize=optimize))


def _data_beside(modules: Iterable[tuple[str, bytes]]) -> list[tuple[str, bytes]]:
    """The data files in the folders of these modules, which read them as they are imported."""
    folders = {Path(file).parent for file, _ in modules}
    with zipfile.ZipFile(_CODE) as sources:
        data = (file for file in sources.namelist() if file.endswith(".toml"))
        return [(file, sources.read(file)) for file in data if Path(file).parent in folders]


def _bare_packages(ours: _Files) -> _Files:
    """These import every panel beneath them, for notebooks. No panel needs them to."""
    packages = ours.keys() & {f"chasewidgets.{key}{end}" for key in GAMES for end in ("", ".toys")}
    return {name: _compiled(ours[name][0][:-1], b"", name, 0) for name in packages}


def _compile_imported(archive: str, optimize: int, within: str = "") -> _Files:
    compiled = {}
    with zipfile.ZipFile(archive) as sources:
        for name, module in list(sys.modules.items()):
            origin = getattr(getattr(module, "__spec__", None), "origin", None) or ""
            if origin.startswith(f"{archive}/{within}"):
                file = origin.removeprefix(f"{archive}/")
                compiled[name] = _compiled(file, sources.read(file), origin, optimize)
    return compiled


def _zipped(files: Iterable[tuple[str, bytes]], squeeze: int = zipfile.ZIP_STORED) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", squeeze) as archive:
        for file, content in sorted(set(files)):
            archive.writestr(file, content)
    return packed.getvalue()
