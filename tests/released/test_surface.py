"""What the first release offered. A name leaves it only by way of `gone.txt` and the changelog."""

import inspect
import re
from importlib import import_module
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from tests.released.surface import members, parameters
from tests.support.driver import Driver


def listed(name):
    return (Path(__file__).parent / name).read_text("utf-8").splitlines()


def find(path):
    module, _, name = path.partition(":")
    name, bracket, key = name.removesuffix("]").partition("[")
    name, _, member = name.partition(".")
    held = inspect.unwrap(getattr(import_module(module), name))
    if bracket:
        return held[key]
    if member and member not in members(held):
        raise AttributeError(member)
    return inspect.getattr_static(held, member, None) if member else held


def takes_every_call(old, new):
    """Whether any call that fitted the `old` parameters fits the `new` ones."""
    by_position = [each for each in new if not each.startswith("*")]
    by_name = {each.strip("*="): each for each in new if "/" not in each}
    matched = []
    for place, each in enumerate(old):
        named = by_name.get(each.strip("*="))
        placed = by_position[place] if place < len(by_position) else None
        now = named if each.startswith("*") else placed
        if now is None or ("/" not in each and now != named) or each.count("=") > now.count("="):
            return False
        matched.append(now)
    return all(each in matched or each.endswith("=") for each in new)


def test_every_released_name_takes_the_calls_that_it_took():
    broken = []
    promised = dict(line.split("|") for line in listed("names.txt") + listed("changed.txt"))
    gone = tuple(f"{each}{end}" for each in listed("gone.txt") for end in ":.|")
    for path, old in promised.items():
        if f"{path}|".startswith(gone):
            continue
        try:
            new = parameters(find(path))
        except (AttributeError, ImportError, KeyError):
            broken.append(f"{path} is gone")
            continue
        if old and not takes_every_call(old.split(), new.split()):
            broken.append(f"{path}({old}) became ({new})")
    assert broken == []


def test_whatever_has_changed_or_gone_has_its_upgrade_step():
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text("utf-8")
    names = [line.split("|")[0] for line in listed("changed.txt")] + listed("gone.txt")
    # A step may name several of one module's names, so each part is looked for.
    parts = {part for name in names for part in name.split(":")}
    assert [part for part in parts if not re.search(rf"\b{re.escape(part)}\b", changelog)] == []


@pytest.mark.parametrize("path", listed("gone.txt"))
def test_what_is_listed_as_gone_is_gone(path):
    with pytest.raises((AttributeError, ImportError)):
        find(path if ":" in path else f"{path}:__name__")


@pytest.mark.parametrize("link", listed("calculator-links.txt"), ids=lambda link: link[:40])
def test_a_released_calculator_link_sets_every_input(link, monkeypatch):
    monkeypatch.setenv("CHASELIB_HOST", "site")
    game, _, query = link.partition("?")
    shown, wanted = import_module(f"chasewidgets.{game}").calculator(), dict(parse_qsl(query))
    page = Driver(shown.panel_class(**shown.options), **wanted)
    assert "aria-invalid" not in page.html
    page.enter("Compare two options", "no")
    assert wanted.items() <= page.last("address")["query"].items()
