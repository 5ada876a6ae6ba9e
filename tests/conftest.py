from pathlib import Path

from hypothesis import settings

# Property tests are repeatable, and a busy machine never fails one.
settings.register_profile("chaselib", derandomize=True, deadline=None, database=None)
settings.load_profile("chaselib")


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
