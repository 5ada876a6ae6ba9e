"""A browser that reads the book on one host, and notes whatever goes wrong."""

import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

PHONE = {"width": 375, "height": 740}
LAPTOP = {"width": 1366, "height": 768}
PATIENCE_MS = 90_000

LIGHT_BROWSER = "chromium-headless-shell"
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_LOADED = """() => document.readyState === "complete"
    && !document.querySelector(".cl-panel[data-state=loading]")"""
_HAS_SNAPSHOT = "if (window.caches) caches.match = async () => new Response()"
# Storage starts as a GM's who has switched off "Show odds and advice" at every table.
WITHOUT_ODDS = """const { createObjectStore } = IDBDatabase.prototype;
IDBDatabase.prototype.createObjectStore = function (name, options) {
    const store = createObjectStore.call(this, name, options);
    const off = { id: "preferences", revision: "1", updated: 1, head: { shown: false } };
    for (const game of name === "documents" ? ["lattice", "veil", "grid", "persona"] : []) {
        store.put({ ...off, shelf: `${game}-advisor` });
    }
    return store;
}"""
_PLAIN_FILE = "book/licences/chaselib.txt"
_IDLE = '() => !document.querySelector(".cl-panel[aria-busy=true]")'
# Each new window would draw its unseen address bar as a page, which costs more than most tests do.
# The flag replaces Playwright's own, so the rest repeats what matters of that.
_UNWANTED = """WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI AimEnabled
    PaintHolding HttpsUpgrades MediaRouter Translate OptimizationHints PreconnectToSearch
    NetworkTimeServiceQuerying ThirdPartyStoragePartitioning DestroyProfileOnBrowserClose"""


def browser_on_path():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


def launch(kind, *flags, light=False):
    """Start the browser on PATH, or else the one that Playwright installed.

    The `light` build has the same engine, and spends no time on windows that nobody sees.
    """
    return kind.launch(
        executable_path=(light and shutil.which(LIGHT_BROWSER)) or browser_on_path(),
        channel=None if light else "chromium",
        args=[f"--disable-features={','.join(_UNWANTED.split())}", *flags],
    )


@contextmanager
def chromium(*flags, light=False):
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright, launch(playwright.chromium, *flags, light=light) as made:
        yield made


def draw_charts(page):
    """Draw the charts that are off the screen too, as printing does."""
    page.wait_for_function("window.Plotly || !document.querySelector('.cl-panel [data-figure]')")
    for moment in ("beforeprint", "afterprint"):
        page.evaluate("moment => dispatchEvent(new Event(moment))", moment)


class Reader:
    """One browser profile on one host, "site" or "app". `options` go to Playwright's context.

    Unless this is a `first_visit`, the site starts from its snapshot, as for a returning reader.
    """

    def __init__(self, browser, host, base, cores=1, first_visit=False, odds=True, **options):
        self.host = host
        self.base = base
        self.problems = []
        self.is_altered = False
        defaults = {"viewport": LAPTOP, "service_workers": "block", "reduced_motion": "reduce"}
        self._context = browser.new_context(**defaults | options)
        # A table simulates on every core after each tap, which would starve the other tests.
        self._context.add_init_script(
            f"Object.defineProperty(navigator, 'hardwareConcurrency', {{ value: {cores} }})"
        )
        if not first_visit:
            self._context.add_init_script(_HAS_SNAPSHOT)
        if not odds:
            self._context.add_init_script(WITHOUT_ODDS)
        self._context.on("console", self._note_console)
        self._context.on("weberror", lambda event: self.problems.append(f"Error: {event.error}"))
        self._context.on("request", self._note_request)
        self.page = self._context.new_page()

    @property
    def context(self):
        """The profile. A test may change it in any way, so no other test gets it afterwards."""
        self.is_altered = True
        return self._context

    def url(self, place):
        """`place` may end in a query and a fragment, as in "gm/table?view=player"."""
        parts = urlsplit(place)
        return f"{self.base}book/{parts._replace(path=f'{parts.path}.html').geturl()}"

    def open(self, place, page=None):
        """Go to a chapter, and return its page once every panel is live and idle."""
        page = page or self.page
        page.goto(self.url(place), timeout=PATIENCE_MS)
        return self.ready(page)

    def open_tab(self, place):
        """Open a chapter in another tab of the same profile."""
        tab = self._context.new_page()
        tab.set_viewport_size(self.page.viewport_size)  # A reused profile began with another.
        return self.open(place, tab)

    def reload(self, page=None):
        page = page or self.page
        page.reload(timeout=PATIENCE_MS)
        return self.ready(page)

    def ready(self, page=None):
        """Wait for a page to finish loading. Fails if any of its panels did."""
        page = page or self.page
        page.wait_for_function(_LOADED, timeout=PATIENCE_MS)
        failed = page.locator(".cl-panel[data-state=failed], .cell_output .notice")
        assert not failed.count(), [text[:600] for text in failed.all_inner_texts()]
        self.idle(page)
        return page

    def idle(self, page=None):
        """Wait until no panel has a message in flight. A background job may still be running."""
        (page or self.page).wait_for_function(_IDLE, timeout=PATIENCE_MS)

    def panel(self, name, page=None):
        """Return the first panel of that name."""
        return (page or self.page).locator(f'[data-panel="{name}"]').first

    def press(self, scope, name):
        """Click the button of exactly that name inside `scope`, and wait for its result."""
        scope.get_by_role("button", name=name, exact=True).click()
        self.idle(scope.page)

    def forget(self):
        """Empty the profile of all but its cached files, and return its problems so far."""
        problems = list(self.problems)
        for page in self._context.pages:
            # Another origin would end the process, and with it the scripts that it has compiled.
            page.goto(self.base + _PLAIN_FILE)
            if page != self.page:
                page.close()
        self.page.evaluate("sessionStorage.clear()")
        self.page.emulate_media(media="null", reduced_motion="reduce")
        devtools = self._context.new_cdp_session(self.page)
        stores = {"origin": self.page.evaluate("origin"), "storageTypes": "all"}
        devtools.send("Storage.clearDataForOrigin", stores)
        devtools.detach()
        self.problems.clear()
        return problems

    def close(self):
        """Close the profile, and return its console errors and outside requests."""
        problems = list(self.problems)
        for page in self._context.pages:
            # Leaving a page ends its kernel. Closing the context would leave it running.
            if self.host == "app":
                page.goto("about:blank")
        self._context.close()
        return problems

    def _note_console(self, message):
        # A browser asks for this beside a plain file, which cannot name an icon.
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            self.problems.append(f"Console: {message.text} ({message.location['url']})")

    def _note_request(self, request):
        if not request.url.startswith((self.base, "blob:", "data:")):
            self.problems.append(f"Outside request: {request.url}")
