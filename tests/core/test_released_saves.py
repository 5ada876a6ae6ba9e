"""Files that released versions wrote. They must open, whole, for ever."""

import json
from pathlib import Path

import pytest

import chaselib
from chaselib import core, grid, lattice, persona, veil
from chaselib.core.endings import Ends
from chaselib.core.game import game_of
from chaselib.core.gm import prep
from chaselib.core.records.codec import encode
from chaselib.core.storage.documents import unpacked
from chasewidgets.features.seat import view_link

STATES = {
    "lattice": lattice.Chase,
    "veil": veil.Chase,
    "grid": grid.Encounter,
    "persona": persona.Encounter,
}
# These became one `ending`, which is compared with what the release made of each step.
ENDING = {"ending", "proposal", "dismissed", "over", "winner", "awarded", "ending_kind", "reason"}
ENDING |= {"proposed_in", "ended_in"}
FOLDER = Path(__file__).parent / "saves"


def assert_holds(loaded, saved):
    """Every value in the file is in the state. The state may have gained fields since."""
    if isinstance(saved, dict) and saved.keys() == {"at", "drop", "add"}:
        assert_holds(loaded[saved["at"] :][: len(saved["add"])], saved["add"])
    elif isinstance(saved, dict):
        for key, value in saved.items():
            if key in ENDING and isinstance(loaded, Ends):
                continue
            assert_holds(loaded[int(key)] if key.isdecimal() else getattr(loaded, key), value)
    elif isinstance(saved, list):
        for item, value in zip(loaded, saved, strict=True):
            assert_holds(item, value)
    else:
        assert encode(loaded) == saved


def ending_of(state):
    verdict = game_of(type(state)).verdict(state)
    return verdict and [verdict.winner, verdict.reason, verdict.confirmed, verdict.kind]


def kept(name):
    return json.loads((FOLDER / name).read_bytes())


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("game", STATES)
def test_a_released_file_opens_whole(game, version):
    name = f"{game}-v{version}.json"
    history, saved = core.loads((FOLDER / name).read_bytes(), STATES[game]), kept(name)
    assert (history.name, history.position) == (saved["name"], saved["position"])
    assert_holds(history.start, saved["start"])
    assert len(history.steps) > 10
    endings, ending = kept("endings.json")[name], None
    for number, (step, written) in enumerate(zip(history.steps, saved["steps"], strict=True)):
        assert_holds(step.state, written.pop("change"))
        assert_holds(step.entry, written)
        ending = endings.get(str(number), ending)
        assert ending_of(step.state) == ending
    again = core.loads(core.dumps(history), STATES[game])
    assert [step.state for step in again.steps] == [step.state for step in history.steps]


@pytest.mark.parametrize("key", STATES)
def test_a_released_link_opens_whole(key):
    game, links = chaselib.game(key), kept("links.json")[key]
    prepared, view = (unpacked(links[kind]) for kind in ("prepared", "table view"))
    assert_holds(prep.file_format(game).read(prepared), prepared["holds"])
    assert_holds(state := view_link.file_format(game).read(view), view["holds"])
    assert ending_of(state) == links["ending"]
