"""What each page of the site weighs, and what a first visit to it fetches."""

import gzip
from functools import cache
from itertools import takewhile

from benchmarks.harness import Result
from tests.support.servers import built_places


def measure(bench):
    site = bench.site_folder
    html = {place: (site / f"book/{place}.html").stat().st_size for place in built_places(site)}
    largest = max(html, key=html.get)
    yield Result(f"Largest page's HTML ({largest})", html[largest] / 1e3, "kB", 300)

    visits = {place: _first_visit(bench, place) for place in html}
    heaviest = max(visits, key=visits.get)
    yield Result(f"Heaviest first visit, gzipped ({heaviest})", visits[heaviest], "MB", 8)
    yield Result("The GM's screen: first visit, gzipped", visits["gm/calculator"], "MB")
    extra = _megabytes(site.glob("_static/*/*.zip"))
    yield Result("numpy and Python's sources, where a page needs them", extra, "MB")
    everything = (path for path in site.rglob("*") if path.is_file() and path.suffix != ".bytecode")
    yield Result("The whole offline copy, gzipped", _megabytes(everything), "MB")


def _first_visit(bench, place):
    fetched = []
    with bench.reader("site", first_visit=True) as book:
        book.context.on("request", lambda request: fetched.append(request.url))
        book.open(place)
    # The snapshot and numpy come once the page is live.
    early = takewhile(lambda url: not url.endswith(("snapshot.bin", "numpy.zip")), fetched)
    names = {url.removeprefix(book.base) for url in early if url.startswith(book.base)}
    # A chart far down the page may not have asked for its library yet.
    charts = bench.site_folder.glob("_static/*/plotly*.js")
    paths = {bench.site_folder / name for name in names}
    return _megabytes({*paths, *charts})


def _megabytes(paths):
    return sum(map(_gzipped_size, paths)) / 1e6


@cache
def _gzipped_size(path):
    return len(gzip.compress(path.read_bytes(), 6))
