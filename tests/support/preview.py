"""Screenshots one chapter: python -m tests.support.preview lattice/dice"""

import argparse
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.reader import LAPTOP, PHONE, Reader, chromium, draw_charts
from tests.support.servers import build_site, running_app, serving

SHOTS = ("laptop-light", "laptop-dark", "phone-light", "phone-dark")


@contextmanager
def reading(host, *places):
    """Give a `Reader` on a host of its own. The site is built with only `places`."""
    with _address(host, places) as base, chromium() as browser:
        reader = Reader(browser, host, base)
        try:
            yield reader
        finally:
            print(*reader.close(), sep="\n")


def screenshot(page, path, shot="laptop-light", selector=None):
    """Save the whole page, or the first match of `selector`, as one of `SHOTS`."""
    size, theme = shot.split("-")
    page.set_viewport_size(PHONE if size == "phone" else LAPTOP)
    page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
    draw_charts(page)
    if selector:
        page.locator(selector).first.screenshot(path=path, style=".bar { position: static }")
    else:
        page.screenshot(path=path, full_page=True)
    spill = page.evaluate("document.documentElement.scrollWidth - innerWidth")
    print(path, f"(scrolls sideways by {spill} px)" if spill > 0 else "")


@contextmanager
def _address(host, places):
    if host == "app":
        with running_app() as (base, _):
            yield base
    else:
        with TemporaryDirectory() as folder, serving(build_site(folder, places)) as base:
            yield base


def _main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="+", metavar="CHAPTER")
    parser.add_argument("--host", choices=("app", "site"), default="app")
    parser.add_argument("--shots", nargs="+", choices=SHOTS, default=SHOTS[::3])
    parser.add_argument("--selector", help="shoot one element, such as .cl-panel")
    parser.add_argument("--out", type=Path, default=Path("_build/preview"))
    options = parser.parse_args()
    with reading(options.host, *options.places) as reader:
        for place in options.places:
            page = reader.open(place)
            for shot in options.shots:
                path = options.out / f"{place.replace('/', '-')}-{shot}.png"
                screenshot(page, path, shot, options.selector)


if __name__ == "__main__":
    _main()
