"""The site after one visit, with its server gone or a new release on it."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.reader import launch
from tests.support.servers import serving

CONTEST = "lattice/move-phase"
NEXT = "0123456789ab"


class Publisher:
    """A copy of the site on a server of its own, which a test may change or stop."""

    def __init__(self, built, folder):
        self.folder = shutil.copytree(built, folder)
        self.release = next(folder.glob("_static/*/site.js")).parent.name
        self.server = ExitStack()
        self.address = self.server.enter_context(serving(folder))

    def publish_next(self, but=None):
        """Turn the copy into another release, leaving the page `but` as it was."""
        (self.folder / "_static" / self.release).rename(self.folder / "_static" / NEXT)
        top = [self.folder / "service-worker.js", self.folder / "manifest.webmanifest"]
        for path in {*top, *self.folder.rglob("*.html")} - {self.folder / f"book/{but}.html"}:
            path.write_text(path.read_text("utf-8").replace(self.release, NEXT), "utf-8")


@pytest.fixture
def publisher(site_folder, tmp_path):
    publisher = Publisher(site_folder, tmp_path / "site")
    with publisher.server:
        yield publisher


@pytest.fixture
def visitor(reader, publisher):
    """Someone who has seen the front page once."""
    book = reader("site", publisher.address, service_workers="allow", first_visit=True)
    page = book.open("index")
    expect(page.get_by_text("Saved for reading offline")).to_be_visible(timeout=90_000)
    return book


def go_offline(book, publisher):
    publisher.server.close()
    book.context.new_cdp_session(book.page).send("Network.clearBrowserCache")


def release_of(page):
    return page.locator("script[src$='site.js']").get_attribute("src").split("/")[-2]


def cached_releases(page):
    return [name.split()[-1] for name in page.evaluate("caches.keys()")]


def test_the_book_can_be_installed(browser, site_address):
    with launch(browser.browser_type) as whole:  # The light build installs nothing.
        page = whole.new_page(service_workers="block")
        page.goto(f"{site_address}book/index.html")
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # A test's profile is a private one, where nothing installs.
    assert [error["errorId"] for error in errors] == ["in-incognito"]


@pytest.mark.with_odds
def test_after_one_visit_the_book_works_offline(visitor, publisher):
    go_offline(visitor, publisher)
    page = visitor.page
    page.goto(publisher.address)
    page.wait_for_url("**/book/index.html")

    # Cloudflare's form of an address.
    page.goto(f"{publisher.address}book/{CONTEST}?from=a-link")
    visitor.ready()
    contest = visitor.panel("pilot-contest")
    before = contest.inner_html()
    visitor.press(contest, "Roll")
    assert contest.inner_html() != before

    page.get_by_role("button", name="Find a rule").click()
    page.get_by_role("searchbox").fill("move phase")
    expect(page.locator("#search li").first).to_contain_text("Iron Lattice")

    visitor.open("gm/table")
    visitor.press(visitor.panel("lattice-table"), "Start chase")
    expect(page.get_by_role("button", name="Roll Move Phase")).to_be_visible()
    # The odds come from a job, which needs the second worker and numpy.
    odds = visitor.panel("lattice-table").locator(".cl-meter", has_text="Escapes")
    expect(odds).to_contain_text("%", timeout=90_000)


def test_an_emptied_cache_is_refilled_and_a_failure_is_shown(visitor, publisher):
    page, status = visitor.page, visitor.page.locator("#offline")
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))")
    chapter = publisher.folder / f"book/{CONTEST}.html"
    hidden = chapter.rename(publisher.folder / "hidden")
    visitor.reload()
    expect(status).to_contain_text("could not be saved", timeout=90_000)
    hidden.rename(chapter)
    status.get_by_role("button", name="Try again").click()
    expect(status).to_have_text("Saved for reading offline", timeout=90_000)
    go_offline(visitor, publisher)
    visitor.open(CONTEST)


def test_a_browser_that_saves_data_gets_the_offline_copy_only_on_asking(reader):
    book = reader("site", service_workers="allow", first_visit=True)
    book.context.add_init_script(
        'Object.defineProperty(NetworkInformation.prototype, "saveData", { value: true })'
    )
    fetched = []
    book.context.on("request", lambda request: fetched.append(request.url))
    page = book.open("index")
    status = page.locator("#offline")
    expect(status).to_contain_text("saving data")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert not [url for url in fetched if url.endswith("snapshot.bin")]
    status.get_by_role("button", name="Save it now").click()
    expect(status).to_have_text("Saving for offline reading…")
    expect(status).to_have_text("Saved for reading offline", timeout=90_000)


def test_a_new_release_replaces_the_old_whole_and_keeps_the_chase(visitor, publisher):
    page = visitor.open("gm/table")
    visitor.press(visitor.panel("lattice-table"), "Start chase")
    publisher.publish_next()
    visitor.reload()
    offer = page.get_by_role("button", name="A new edition is ready")
    expect(offer).to_be_visible(timeout=90_000)

    go_offline(visitor, publisher)
    assert release_of(page) == publisher.release
    assert page.evaluate(f"fetch('../../_static/{publisher.release}/search.json').then(r => r.ok)")
    with page.expect_navigation():
        offer.click()
    visitor.ready()
    assert release_of(page) == NEXT
    expect(page.get_by_role("button", name="Roll Move Phase")).to_be_visible()
    expect(page.get_by_text("Saved for reading offline")).to_be_attached()
    assert cached_releases(page) == [NEXT]


def test_a_half_published_release_is_not_taken(visitor, publisher):
    publisher.publish_next(but=CONTEST)
    outcome = visitor.page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            await new Promise((settled) => { installing.onstatechange = settled });
            return installing.state;
        }"""
    )
    assert outcome == "redundant"
    go_offline(visitor, publisher)
    assert release_of(visitor.open(CONTEST)) == publisher.release
    assert cached_releases(visitor.page) == [publisher.release]
    visitor.problems[:] = [text for text in visitor.problems if "another release" not in text]
