"""Whatever a reader presses or types, no panel breaks or forgets it, and text stays text."""

import random

import pytest

from chasewidgets import grid, lattice, persona, veil
from chasewidgets.ui.drafts import draft_of
from chasewidgets.ui.panel import Panel
from tests.support.driver import Driver, use_something
from tests.widgets.panels import made

STEPS = 120
PANELS = [(game, name) for game in (lattice, veil, grid, persona) for name in game.__all__]


@pytest.mark.parametrize(("game", "name"), PANELS, ids=lambda held: getattr(held, "__name__", held))
def test_a_panel_survives_random_use(game, name, monkeypatch):
    monkeypatch.setattr(random.Random, "__init__", lambda self, seed=None: self.seed(str(seed)))
    monkeypatch.setattr(Panel, "take_jobs", lambda _: [])
    key = game.__name__.rpartition(".")[2]
    page, chooser = Driver(made(key, name)), random.Random(7)
    for _ in range(STEPS):
        use_something(page, chooser)
        assert "<script>" not in page.html
    reloaded = Driver(made(key, name), page.draft)
    if not reloaded.panel.resumes_late:
        assert draft_of(reloaded.panel).items() <= draft_of(page.panel).items()
