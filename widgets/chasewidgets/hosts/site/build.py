"""Builds the site with Jupyter Book, away from the sources, and then moves it into place."""

import gc
import os
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from jupyter_book.sphinx import build_sphinx

from chasewidgets.hosts.errors import HostError
from chasewidgets.hosts.pages.book import Book
from chasewidgets.hosts.pages.wheel import WHEEL, wheel_file
from chasewidgets.hosts.site.runtime import fetch_packages

# Only a folder that holds this file is ever replaced.
_MARKER = ".chaselib-site"


def build_site(root: Path, folder: Path, *, only: Sequence[str] = ()) -> None:
    """Build the book under `root` into `folder`. With `only`, build just those chapters."""
    _check_replaceable(folder)
    fetch_packages()
    # A build keeps nearly all that it makes, so looking for garbage often is time lost.
    gc.set_threshold(100_000)
    with TemporaryDirectory(prefix="chaselib-") as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "html")
        shutil.copytree(root / "book", source / "book")
        shutil.copy(root / "_toc.yml", source)
        overrides: dict[str, object] = {"latex_individualpages": False}
        if only:
            overrides["external_toc_path"] = _write_preview_contents(Book(source), only)
        failed = build_sphinx(
            source,
            built,
            noconfig=True,
            path_config=root / "_config.yml",
            confoverrides=overrides,
            warningiserror=True,
            keep_going=True,
            quiet=True,
            jobs=min(os.cpu_count() or 1, 8),
        )
        if failed:
            raise HostError("The site did not build. The cause is above.")
        (built / WHEEL).write_bytes(wheel_file(root))
        _replace(folder, built)


def _check_replaceable(folder: Path) -> None:
    if not folder.exists() or (folder / _MARKER).exists():
        return
    if not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir()):
        raise HostError(f"{folder} holds other files. Choose a new or empty folder.")


def _write_preview_contents(book: Book, places: Sequence[str]) -> str:
    for place in places:
        if not book.source(place).is_file():
            raise HostError(f"There is no chapter {place!r}. Name one as in lattice/dice.")
    first, *rest = (f"book/{place}" for place in dict.fromkeys(places))
    contents: dict[str, object] = {"format": "jb-book", "root": first}
    if rest:
        contents["chapters"] = [{"file": name} for name in rest]
    path = book.root / "_preview.yml"
    path.write_text(yaml.safe_dump(contents), encoding="utf-8")
    return path.name


def _replace(folder: Path, built: Path) -> None:
    """Files that a publisher added at the top, such as CNAME, stay."""
    try:
        for name in ("book", "_static"):
            shutil.rmtree(folder / name, ignore_errors=True)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _MARKER).touch()
        shutil.copytree(built, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    except OSError as error:
        raise HostError(f"Cannot write the site to {folder}: {error}") from error
