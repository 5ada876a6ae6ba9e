"""A panel: state in Python, a view of it, and the messages that change it."""

from __future__ import annotations

import re
import traceback
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any, TypeAlias

from chaselib.core.errors import InputError, Refusal
from chaselib.registry import LISTED
from chasewidgets.ui.controls import button
from chasewidgets.ui.drafts import Draft, draft_of, restore
from chasewidgets.ui.fields import Field
from chasewidgets.ui.layout import rule_link
from chasewidgets.ui.markup import Child, Drawing, el, render

Message: TypeAlias = Mapping[str, Any]
Reply: TypeAlias = dict[str, Any]
_LATER = "panel:later"
STALE = "The table had just moved on, so nothing was done. Look again."


@dataclass(eq=False)
class Job:
    """Slow work that a host runs away from the panel, so that buttons never wait for it.

    It should yield None often. There the host waits out a tap, and drops a canceled job.
    A `spare` job waits for a core that no other wants.
    """

    name: str
    work: Callable[[], Iterator[Any]]
    on_value: Callable[[Any], object]
    spare: bool = False
    cancelled: bool = False


class Panel:
    """Subclasses set `name`, keep their state as attributes, and write `view`."""

    name: str
    game: str = ""
    # Set by a panel that has something to load first, and so calls `resume_work` itself.
    resumes_late = False
    # How many jobs the host can run at once. A kernel's threads share one core.
    cores = 1
    # Names the browser tab, through reloads. A duplicate of it has another name.
    tab = ""
    # The "book", a "page" that Voila makes of someone's own notebook, or a "notebook" itself.
    shown_in = "book"

    def __init_subclass__(cls) -> None:
        """A name that starts with a game's key, such as "grid-fall", gives the `game` too."""
        super().__init_subclass__()
        if (key := getattr(cls, "name", "").partition("-")[0]) in LISTED:
            cls.game = key

    def __init__(self) -> None:
        self._notice: Child = None
        self._edition = 0
        self._page = Drawing()
        self._last_used = ""
        self._used = self._is_current = False
        self._draft: Draft = {}
        self._effects: list[dict[str, Any]] = []
        self._listeners: dict[str, Callable[[Any], object]] = {}
        self._listener_ids = count()
        self._jobs: dict[str, Job] = {}
        self._unstarted: list[Job] = []
        self._readers: list[Callable[[], object]] = []
        self._is_reading = False

    def view(self) -> Child:
        raise NotImplementedError

    def inputs(self) -> dict[str, Field[Any]]:
        """The fields that Python can set, as keywords and as traits. These names are public."""
        return {}

    def opened(self, query: Mapping[str, str]) -> None:
        """Called once the panel is live on a page, with the query of the page's address."""

    def reads_storage(self, query: Mapping[str, str]) -> bool:
        """Whether, on this page, to call whatever waits in `once_live`."""
        return True

    def once_live(self, read: Callable[[], object]) -> None:
        """Ask storage for something as the panel opens on a page, or now if it is open."""
        self._readers.append(read)
        if self._is_reading:
            read()

    def changed(self) -> None:
        """Called after each use of a control, before the view is drawn."""

    def resume_work(self) -> None:
        """Take up the work in progress that the page had kept. See `drafts`."""

        def redraw() -> None:
            self.changed()
            self._bind()

        try:
            self._bind()  # Drawing may bring out something that the draft names.
            restore(self, self._draft, redraw)
        except Exception:
            self.effect("draft", draft={})  # So that a reload gets past it.
            raise

    def effect(self, kind: str, **details: object) -> None:
        """Ask the page to do something that is not drawing. See web/effects.js."""
        self._effects.append({"kind": kind, **details})

    def listen(self, callback: Callable[[Any], object], key: str = "") -> str:
        """A key that the page can answer to: once, or any number of times if `key` is given."""
        key = key or f"once:{next(self._listener_ids)}"
        self._listeners[key] = callback
        return key

    def after_drawing(self, step: Callable[[], object]) -> None:
        """Put off a step that changes nothing on show, so that a tap does not wait for it."""
        self.effect("later", reply=self.listen(lambda _: step(), _LATER))

    def go(self, page: str, query: Mapping[str, str], instead: str) -> None:
        """Leave for a page of the book or, from someone's own notebook, say this `instead`."""
        if self.shown_in == "book":
            self.effect("go", page=page, query=query)
        else:
            self.notify(instead)

    def announce(self, text: str) -> None:
        """Read a result out to screen readers."""
        self.effect("announce", text=text)

    def download(self, name: str, text: str, suffix: str = ".json") -> None:
        """Give the reader a file, under as much of `name` as any system allows."""
        stem = re.sub(r"\W+", "-", name).strip("-") or "chase"
        kind = "text/markdown" if suffix == ".md" else "application/json"
        self.effect("download", name=stem + suffix, type=kind, text=text)

    def notify(self, *message: Child) -> None:
        """Show a message until the next use of a control."""
        self._notice, self._is_current = el("span", message), False

    def start_job(
        self,
        name: str,
        work: Callable[..., Iterator[Any]],
        *args: object,
        on_value: Callable[[Any], object],
        spare: bool = False,
    ) -> None:
        """Run a module-level generator function, in place of any job of the same name."""
        self.cancel_job(name)
        self._jobs[name] = Job(name, partial(work, *args), on_value, spare)
        self._unstarted.append(self._jobs[name])

    def cancel_job(self, name: str) -> None:
        if job := self._jobs.pop(name, None):
            job.cancelled = True

    def is_running(self, name: str) -> bool:
        return name in self._jobs

    def spare_redraw(self) -> None:
        """Say that the job's value or the page's answer in hand has changed nothing on show."""
        self._is_current = True

    def count_as_used(self) -> None:
        """Keep a draft after something that came by no control, such as a link."""
        self._used, self._is_current = True, False
        self.changed()

    def outdate(self) -> None:
        """Someone else has changed what the controls mean: refuse a press on any older view."""
        self._edition += 1

    def take_jobs(self) -> list[Job]:
        jobs, self._unstarted = self._unstarted, []
        return [job for job in jobs if not job.cancelled]

    def deliver(self, job: Job, value: object) -> Reply:
        return self._after(lambda: job.cancelled or job.on_value(value))

    def finish(self, job: Job, error: Exception | None = None) -> Reply:
        if not job.cancelled:
            del self._jobs[job.name]
            if error is not None:
                self._report(error)
        return self.reply()

    def dispatch(self, message: Message) -> Reply:
        if message.get("key") == _LATER:
            self._guard(lambda: self._listeners[_LATER](None))
            return {"effects": self._take_effects()}
        return self._after(lambda: self._handle(message))

    def reply(self) -> Reply:
        try:
            page = render([self.view(), self._notice_view()])
        except Exception as error:
            self._report(error)
            page = render(self._notice_view())
            # The old controls stay on the page, so the reader can back out of the bad state.
            return {"html": None, "notice": page.html, "effects": self._take_effects()}
        self._page = page
        if self._used:
            self._guard(self._keep_draft)
        return {"html": page.html, "effects": self._take_effects(), "seen": self._edition}

    def _after(self, step: Callable[[], object]) -> Reply:
        self._is_current = False
        self._guard(step)
        return {"effects": self._take_effects()} if self._is_current else self.reply()

    def _take_effects(self) -> list[dict[str, Any]]:
        effects, self._effects = self._effects, []
        return effects

    def _handle(self, message: Message) -> None:
        kind, key, value = message["kind"], message.get("key", ""), message.get("value", "")
        if kind == "start":
            self._draft, self.cores = message.get("draft", {}), message.get("cores") or 1
            self.tab, self.shown_in = message.get("tab", ""), message.get("shownIn", "book")
            self._go_live(message.get("query", {}))
        elif kind == "answer":
            once = key.startswith("once:")
            self._used = bool(self._last_used)  # An answer may finish what a tap began.
            (self._listeners.pop(key) if once else self._listeners[key])(value)
        elif kind == "use" and self._is_stale(message):
            self.notify(STALE)
        elif kind == "use":
            self._settle(but=key)
            self._use(key, value)
        else:
            self._settle()

    def _is_stale(self, message: Message) -> bool:
        is_press = message["key"] not in self._page.fields
        return is_press and message.get("seen", self._edition) != self._edition

    def _go_live(self, query: Mapping[str, str]) -> None:
        # Either way binds the controls of the first view, which the page already shows.
        if self.resumes_late:
            self._bind()
        else:
            self.resume_work()
        self._is_reading = self.reads_storage(query)
        for read in self._readers if self._is_reading else ():
            read()
        self.opened(query)

    def _bind(self) -> None:
        self._page = render([self.view(), self._notice_view()])

    def _settle(self, but: str = "") -> None:
        """Finish whatever was being typed, unless the control `but` is the one typed in."""
        fields, handler = self._page.fields.values(), self._page.handlers.get(but)
        for field in [each for each in fields if each.typing and each.type_in != handler]:
            if field.typing:
                field.settle()
                self._after_use()
                if but:
                    self._bind()

    def _use(self, key: str, value: str) -> None:
        page, repeated = self._page, key == self._last_used
        self._last_used = key
        slips = (field for field in page.fields.values() if field.error and field.holds_back)
        if key not in page.handlers:
            if not repeated:  # The second half of a double tap needs no remark.
                self.notify("That control had just gone, so nothing was done.")
        elif key not in page.fields and key not in page.harmless and (slip := next(slips, None)):
            self.announce(f"Nothing was done. {slip.error}")
            self.effect("correct")
        else:
            self._notice = None
            page.handlers[key](value)
            self._after_use()

    def _after_use(self) -> None:
        self.changed()
        self._used = True

    def _keep_draft(self) -> None:
        self._used, draft = False, draft_of(self)
        if draft != self._draft:
            self._draft = draft
            self.effect("draft", draft=draft)

    def _guard(self, step: Callable[[], object]) -> None:
        try:
            step()
        except Exception as error:
            self._report(error)

    def _report(self, error: Exception) -> None:
        if isinstance(error, Refusal):
            self.notify(error.reason, " ", rule_link(error.rule))
        elif isinstance(error, InputError):
            self.notify(str(error))
        else:
            self.notify(f"That did not work, through a fault in chaselib: {error!r}")
            self.effect("fault", text="".join(traceback.format_exception(error)))

    def _notice_view(self) -> Child:
        if self._notice is None:
            return None
        dismiss = button("Dismiss", lambda: None, look="quiet")
        return el("div.notice", self._notice, dismiss, role="alert")
