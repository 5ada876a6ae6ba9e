"""A panel whose buttons start each kind of job."""

from chasewidgets.ui.controls import button
from chasewidgets.ui.markup import el
from chasewidgets.ui.panel import Panel


def count_to(limit):
    for number in range(1, limit + 1):
        yield None
        yield number


def stumble():
    yield 1
    raise ValueError("tripped")


class Probe(Panel):
    name = "probe"
    game = "veil"

    def __init__(self, title=""):
        super().__init__()
        self.title = title
        self.seen = []

    def view(self):
        return [
            el("p", self.title),
            el("output", f"{self.seen} {'running' if self.is_running('job') else 'still'}"),
            button("Count", lambda: self.start_job("job", count_to, 3, on_value=self.seen.append)),
            button("Fail", lambda: self.start_job("job", stumble, on_value=self.seen.append)),
        ]
