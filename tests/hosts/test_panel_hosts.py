"""Panels and their jobs in a kernel and in the browser's runtime, with no browser."""

import json
import queue
import random
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

from chasewidgets.hosts.site import browser
from chasewidgets.ui.panel import Job
from chasewidgets.ui.widget.show import HOST_VARIABLE, show
from tests.hosts.probe import Probe

START = {"kind": "start"}


def parse(html):
    return BeautifulSoup(html, "html.parser")


def press(reply, label):
    return {"kind": "use", "key": parse(reply["html"]).find("button", string=label)["data-on"]}


@pytest.fixture
def call(monkeypatch):
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    answer = browser.wake()

    def call(*request):
        return json.loads(answer(json.dumps(request)))

    call("create", 0, "tests.hosts.probe:Probe", {})
    return call


def test_panel_modules_can_import_show_without_jupyter():
    script = "import sys, chasewidgets.ui.widget.show; sys.exit('IPython' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_site_gets_a_first_view_with_its_class_and_options(monkeypatch):
    monkeypatch.setenv(HOST_VARIABLE, "site")
    title = '"><script>'
    root = parse(show(Probe, title=title)._repr_mimebundle_()["text/html"]).div
    assert (root["data-panel"], root["data-game"], root["data-state"]) == (
        "probe",
        "veil",
        "loading",
    )
    assert root["data-source"] == "tests.hosts.probe:Probe"
    assert json.loads(root["data-options"]) == {"title": title}
    assert root.p.text == title


def test_options_that_could_not_reach_a_browser_are_refused_everywhere():
    with pytest.raises(TypeError, match="JSON"):
        show(Probe, title={"a set"})


def test_a_broken_first_view_names_its_cause(monkeypatch):
    monkeypatch.setattr(Probe, "view", lambda self: 1 / 0)
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        show(Probe)


@pytest.mark.parametrize(("label", "ending"), [("Count", "[1, 2, 3] still"), ("Fail", "tripped")])
def test_a_kernel_answers_first_and_then_sends_what_a_job_yields(monkeypatch, label, ending):
    widget, sent = show(Probe), queue.Queue()
    monkeypatch.setattr(widget, "send", sent.put)
    widget._handle_custom_msg({"id": "a", "message": START}, [])
    widget._handle_custom_msg({"id": "b", "message": press(sent.get()["reply"], label)}, [])
    messages = [sent.get(timeout=30)]
    while "running" in messages[-1]["reply"]["html"]:
        messages.append(sent.get(timeout=30))
    assert [message["id"] for message in messages[:2]] == ["b", None]
    assert ending in messages[-1]["reply"]["html"]


@pytest.mark.parametrize(("label", "ending"), [("Count", "[1, 2, 3] still"), ("Fail", "tripped")])
def test_the_browser_steps_a_job_to_its_end(call, label, ending):
    first = call("dispatch", 0, START)["reply"]
    ((job, _),) = call("dispatch", 0, press(first, label))["jobs"]
    work = call("work", job)
    while (step := call("step", job, work)).keys() & {"value", "pause"}:
        assert "pause" in step or "running" in call("deliver", job, step)["reply"]["html"]
    assert ending in call("deliver", job, step)["reply"]["html"]


def test_the_browser_hands_back_at_a_pause_once_a_step_has_had_its_time(call, monkeypatch):
    monkeypatch.setattr(browser, "_STEP_SECONDS", -1)
    ((job, _),) = call("dispatch", 0, press(call("dispatch", 0, START)["reply"], "Count"))["jobs"]
    steps = [call("step", job, call("work", job)), *(call("step", job, "") for _ in range(6))]
    assert [[*step] for step in steps] == [["pause"], ["value"]] * 3 + [[]]


def test_a_kernel_drops_a_canceled_job_at_its_next_pause():
    def work():
        for number in range(10):
            reached.append(number)
            job.cancelled = number == 2
            yield None

    reached, job = [], Job("job", work, on_value=pytest.fail)
    show(Probe)._run(job)
    assert reached == [0, 1, 2]


def test_the_browser_drops_a_job_that_another_has_replaced(call):
    count = press(call("dispatch", 0, START)["reply"], "Count")
    ((old, _),) = call("dispatch", 0, count)["jobs"]
    step = call("step", old, call("work", old))
    ((new, *_),) = call("dispatch", 0, count)["jobs"]
    assert call("deliver", old, step) is None
    assert call("is_wanted", new)


def test_waking_forgets_the_snapshots_dice(monkeypatch):
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))

    def first_roll():
        random.seed(1)
        browser.wake()
        return random.random()

    assert first_roll() != first_roll()
