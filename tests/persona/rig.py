"""Small scenes with round numbers, and a way to play them with scripted dice."""

from dataclasses import replace

import pytest

from chaselib.core.dice import NeedsAnswer, ScriptedDice
from chaselib.core.errors import Refusal
from chaselib.persona import Creature, Encounter, Point, Settings, Thing, Vehicle, Wounds, apply


def car(id="car", y=0, **profile):
    """TB 3, AP 1, Speed 5 and Size 3, facing north."""
    plain = {"size": 3, "speed": 5, "armour": 1, "crew": 4, "wounds": Wounds(1, 4, 1)}
    return Vehicle(id=id, name=id, at=Point(0, y), **plain | profile)


def someone(id="ann", aboard="car", **profile):
    """TB 3, with wounds to spare."""
    return Creature(id=id, name=id, aboard=aboard, **{"wounds": Wounds(9, 3, 1)} | profile)


def horse(**profile):
    plain = {"rideable": True, "size": 2, "speed": 6, "wounds": Wounds(3, 2, 1)}
    return Creature(id="horse", name="horse", **plain | profile)


def wall(y, size=3, toughness=60):
    return Thing(id="wall", name="wall", at=Point(0, y), size=size, toughness=toughness)


def scene(*things, **settings):
    groups = [tuple(t for t in things if type(t) is kind) for kind in (Vehicle, Creature, Thing)]
    return Encounter(*groups, settings=replace(Settings(), **settings))


def north(metres):
    return (Point(0, metres),)


def outcome(state, action, *answers, override=False):
    """Play with exactly these answers. A bare number is a typed result, such as Degrees."""
    dice = ScriptedDice(*answers)
    result = apply(state, action, dice, override=override)
    assert not dice.unused
    return result


def play(state, action, *answers, override=False):
    return outcome(state, action, *answers, override=override).state


def prompt(state, action, *answers):
    with pytest.raises(NeedsAnswer) as need:
        apply(state, action, ScriptedDice(*answers))
    return need.value.prompt


def refusal(state, action):
    with pytest.raises(Refusal) as refused:
        apply(state, action, ScriptedDice())
    assert refused.value.rule.startswith("persona/")
    return refused.value.reason
