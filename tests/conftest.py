import gc
import json
import os
from pathlib import Path

import pytest
from hypothesis import settings

import chasewidgets.hosts.app  # noqa: F401  It spares nbformat a slow import.
from chaselib.core.dice import RandomDice
from tests.support.repeatable_dice import seeded_in_turn
from tests.support.servers import DICE_SCRIPT, build_site

# Property tests are repeatable, and a busy machine never fails one.
settings.register_profile("chaselib", derandomize=True, deadline=None, database=None)
settings.load_profile("chaselib")

# Two workers share two cores, and each makes many small records that hold no cycles.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(100_000)
# Every kernel that a test starts runs this first.
os.environ["PYTHONSTARTUP"] = str(DICE_SCRIPT)


def pytest_addoption(parser):
    group = parser.getgroup("browser tests")
    group.addoption("--host", choices=("site", "app"), help="test on this host only")
    group.addoption("--site", type=Path, help="test this built site, and build none")
    group.addoption(
        "--pages",
        type=lambda places: places.split(","),
        default=[],
        help="build and sweep only these chapters, such as lattice/dice,gm/table",
    )


@pytest.fixture(autouse=True)
def repeatable_dice(monkeypatch):
    monkeypatch.setattr(RandomDice, "__init__", seeded_in_turn(RandomDice.__init__))


@pytest.fixture(scope="session")
def site_folder(pytestconfig, tmp_path_factory):
    built = pytestconfig.getoption("site")
    return built or build_site(tmp_path_factory.mktemp("site"), pytestconfig.getoption("pages"))


@pytest.fixture
def sharing(monkeypatch):
    """Tables believe that the app was started with --share."""
    monkeypatch.setenv("CHASELIB_HOST", "site")
    monkeypatch.setenv("CHASELIB_SHARE", json.dumps(["127.0.0.1", 8867, 0, "token"]))


@pytest.fixture
def brief_reviews(monkeypatch):
    """For tests of what a review shows, and not of what it finds."""
    monkeypatch.setattr("chaselib.core.analysis.reviewing.STANDING_CHASES", 2)
    monkeypatch.setattr("chaselib.core.analysis.reviewing.MOST_CHASES", 1)
    monkeypatch.setattr("chaselib.core.analysis.judging.GLANCE", 1)
    monkeypatch.setattr("chaselib.core.analysis.weighing._BATCH", 1)
