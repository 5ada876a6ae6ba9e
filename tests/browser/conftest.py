"""Fixtures that read the book in Chromium. Any console error or outside request fails the test."""

import pytest

from tests.support.reader import LAPTOP, Reader, chromium
from tests.support.servers import RepeatableDiceHandler, running_app, serving

HOSTS = ["site", "app"]


@pytest.fixture(scope="session")
def browser():
    # No test lasts long enough to repay optimizing Python's WebAssembly, or imitating a GPU.
    with chromium("--js-flags=--liftoff-only", "--disable-gpu", light=True) as launched:
        yield launched


@pytest.fixture(scope="session")
def site_address(site_folder):
    with serving(site_folder, RepeatableDiceHandler) as address:
        yield address


@pytest.fixture(scope="session")
def app_address():
    with running_app() as (address, _):
        yield address


@pytest.fixture(scope="session")
def spare_readers():
    """Emptied profiles, by kind. A new one costs seconds, as it compiles every script again."""
    return {}


@pytest.fixture
def reader(request, spare_readers):
    """Makes readers, each with empty storage: `reader("site", viewport=PHONE)`.

    A table's odds keep a core busy, so they are off unless the test is marked `with_odds`.
    """
    made, odds = {}, bool(request.node.get_closest_marker("with_odds"))

    def make(host, base=None, viewport=LAPTOP, **options):
        if request.config.getoption("host") not in (None, host):
            pytest.skip(f"needs the {host}")
        kind = host, base, odds, *sorted(options.items())
        if one := spare_readers.pop(kind, None):
            one.page.set_viewport_size(viewport)
        else:
            address = base or request.getfixturevalue(f"{host}_address")
            browser = request.getfixturevalue("browser")
            one = Reader(browser, host, address, viewport=viewport, odds=odds, **options)
        made[one] = None if base or options.keys() - {"has_touch"} else kind
        return one

    yield make
    problems = []
    for one, kind in made.items():
        if kind and not one.is_altered and kind not in spare_readers:
            problems += one.forget()
            spare_readers[kind] = one
        else:
            problems += one.close()
    assert problems == []


def pytest_generate_tests(metafunc):
    if "host" in metafunc.fixturenames:
        usual = ["site"] if metafunc.definition.get_closest_marker("either_host") else HOSTS
        chosen = metafunc.config.getoption("host")
        metafunc.parametrize("host", [chosen] if chosen else usual)


@pytest.fixture
def book(reader, host):
    """A reader on each host in turn."""
    return reader(host)
