"""What the shared random player checks of Persona, and the actions that offers cannot list."""

from dataclasses import replace
from itertools import combinations

from chaselib.persona import Point, Settings, actions, samples
from chaselib.persona.actions import Hit, Move
from chaselib.persona.rules.moving import towards
from chaselib.persona.state.geometry import angle_between

VISIBLE = ("size", "facing", "seat", "initiative")


def random_start(rng):
    """Cars and mounts together, under a table's own values."""
    cars, riders = samples.car_park(), samples.wild_ride()
    mounted = (
        replace(c, id=f"other-{c.id}") if c.aboard else replace(c, at=Point(c.at.x, c.at.y + 22))
        for c in riders.creatures
    )
    settings = Settings(
        evasion=rng.choice(["any-pass", "more-degrees"]),
        evasions=rng.choice([None, 0, 1]),
        jam_takes=rng.choice(["the-action", "the-move", "no-time"]),
        jam_test=rng.random() < 0.5,
        knockdown=rng.choice(["on-a-failed-test", "always"]),
        run_takes_action=rng.random() < 0.3,
    )
    return replace(cars, creatures=(*cars.creatures, *mounted), settings=settings)


def more_actions(state, rng):
    more = [Hit(rng.choice(state.vehicles + state.creatures).id, 9)]
    more.append(actions.KnockDown(rng.choice(state.creatures).id))
    if state.current:
        goal = rng.choice(state.on_the_ground()).at.step(rng.randrange(360), rng.random() * 4)
        more += [towards(state, state.current.id, goal, run=True, ram=r) for r in (True, False)]
    return more


def check(before, action, outcome):
    state = outcome.state
    assert state.current or state.ending or not state.turn_order()
    for a, b in combinations(state.on_the_ground(), 2):
        assert a.at.distance(b.at) >= (a.size + b.size) / 2 - 0.02
    if isinstance(action, Move) and state.round == before.round:
        for old, new in zip(before.vehicles, state.vehicles, strict=True):
            if not new.spun and old.at.distance(new.at) > 1:
                assert angle_between(old.at.heading(new.at), new.course) <= 2 or not new.last_move
