"""Files that released versions wrote. They must open, whole, for ever."""

import json
from pathlib import Path

import pytest

from chaselib import core, grid, lattice, persona, veil
from chaselib.core.codec import encode

STATES = {
    "lattice": lattice.Chase,
    "veil": veil.Chase,
    "grid": grid.Encounter,
    "persona": persona.Encounter,
}
FOLDER = Path(__file__).parent / "saves"


def assert_holds(loaded, saved):
    """Every value in the file is in the state. The state may have gained fields since."""
    if isinstance(saved, dict):
        for key, value in saved.items():
            assert_holds(loaded[int(key)] if key.isdecimal() else getattr(loaded, key), value)
    elif isinstance(saved, list):
        for item, value in zip(loaded, saved, strict=True):
            assert_holds(item, value)
    else:
        assert encode(loaded) == saved


@pytest.mark.parametrize("game", STATES)
def test_a_version_1_file_opens_whole(game):
    data = (FOLDER / f"{game}-v1.json").read_bytes()
    history, saved = core.loads(data, STATES[game]), json.loads(data)
    assert (history.name, history.position) == (saved["name"], saved["position"])
    assert_holds(history.start, saved["start"])
    assert len(history.steps) > 10
    for step, written in zip(history.steps, saved["steps"], strict=True):
        assert_holds(step.state, written.pop("change"))
        assert_holds(step.entry, written)
