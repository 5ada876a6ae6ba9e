"""The package as a wheel, which the site and the app offer to a downloaded chapter.

It is packed from the files in use, since an installed copy has no project to build from.
"""

import hashlib
import io
from base64 import urlsafe_b64encode
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import chaselib
from chasewidgets.ui.widget.assets import PACKAGE

_INSTALLED = distribution("chaselib")
_INFO = f"chaselib-{_INSTALLED.version}.dist-info"
WHEEL = f"chaselib-{_INSTALLED.version}-py3-none-any.whl"


def wheel_file(root: Path) -> bytes:
    """Return the wheel, with the book that is under `root`."""
    folders = {
        "chaselib": Path(chaselib.__file__).parent,
        "chasewidgets": PACKAGE,
        "chasewidgets/_source/book": root / "book",
    }
    files = {
        f"{name}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for name, folder in folders.items()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and {"__pycache__", ".ipynb_checkpoints"}.isdisjoint(path.parts)
    }
    for name in ("_config.yml", "_toc.yml"):
        files[f"chasewidgets/_source/{name}"] = (root / name).read_bytes()
    for name in ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE"):
        files[f"{_INFO}/{name}"] = (_INSTALLED.read_text(name) or "").encode()
    record = "".join(f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items())
    files[f"{_INFO}/RECORD"] = f"{record}{_INFO}/RECORD,,\n".encode()
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as wheel:
        for name, data in files.items():
            wheel.writestr(name, data)
    return packed.getvalue()


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
