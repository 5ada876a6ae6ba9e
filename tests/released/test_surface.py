"""What the first release offered. Add to the lists beside this file, and never take away."""

import inspect
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from chaselib import grid, lattice
from chaselib.core.dice import RandomDice
from tests.released.surface import members, parameters
from tests.support.driver import Driver


def listed(name):
    return (Path(__file__).parent / name).read_text("utf-8").splitlines()


def find(path):
    module, _, name = path.partition(":")
    name, bracket, key = name.removesuffix("]").partition("[")
    name, _, member = name.partition(".")
    held = getattr(import_module(module), name)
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
    for path, old in promised.items():
        try:
            new = parameters(find(path))
        except (AttributeError, ImportError, KeyError):
            broken.append(f"{path} is gone")
            continue
        if old and not takes_every_call(old.split(), new.split()):
            broken.append(f"{path}({old}) became ({new})")
    assert broken == []


def test_a_call_that_has_changed_has_its_upgrade_step():
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text("utf-8")
    for line in listed("changed.txt"):
        assert line.split("|")[0].replace(":", ".") in changelog


def test_a_program_may_extend_an_action_as_a_dataclass_of_its_own():
    @dataclass(frozen=True)
    class Noted(grid.actions.Drive):
        notes: tuple = field(default_factory=tuple)

    start = next(iter(grid.GAME.scenarios.values())).start
    plain = grid.GAME.next_action(start)
    while not isinstance(plain, grid.actions.Drive):
        start = grid.apply(start, plain, RandomDice(1)).state
        plain = grid.GAME.next_action(start)
    noted = Noted(plain.vehicle, plain.path, plain.evasive)
    assert grid.apply(start, noted, RandomDice(1)) == grid.apply(start, plain, RandomDice(1))


def test_a_program_may_keep_its_own_data_on_a_person_through_play():
    @dataclass(frozen=True)
    class Hero(lattice.Person):
        sheet: dict = field(default_factory=dict)

    hero = Hero("nyx", "Nyx", sheet={"credits": 40})
    cars = [
        lattice.new_vehicle(side, lattice.STOCK["standard"], side, (hero,))
        for side in ("quarry", "pursuer")
    ]
    hit = lattice.actions.Damage("quarry.nyx", 1)
    played = lattice.apply(lattice.Chase(cars), hit, RandomDice(1)).state.person("quarry.nyx")
    assert (played.health, played.sheet) == (hero.health - 1, hero.sheet)


@pytest.mark.parametrize("link", listed("calculator-links.txt"), ids=lambda link: link[:40])
def test_a_released_calculator_link_sets_every_input(link, monkeypatch):
    monkeypatch.setenv("CHASELIB_HOST", "site")
    game, _, query = link.partition("?")
    shown, wanted = import_module(f"chasewidgets.{game}").calculator(), dict(parse_qsl(query))
    page = Driver(shown.panel_class(**shown.options), **wanted)
    assert "aria-invalid" not in page.html
    page.enter("Compare two options", "no")
    assert wanted.items() <= page.last("address")["query"].items()
