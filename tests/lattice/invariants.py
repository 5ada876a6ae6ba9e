"""What the conformance suite needs to know about Iron Lattice."""

from dataclasses import replace
from typing import Literal, get_args, get_origin, get_type_hints

from chaselib import lattice
from chaselib.lattice import actions as act
from chaselib.lattice import garage, places
from chaselib.lattice.data.builds import ON_FOOT, Build, clash
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.rules import summary
from chaselib.lattice.rules.endings import may_gain
from chaselib.lattice.state.chase import Terrain

PLACES = {value for name, value in vars(places).items() if name.isupper()}


VISIBLE = ("tires_blown",)


def any_build(rng):
    build = Build(
        rng.choice([*lattice.STOCK.values()] * 3 + [ON_FOOT]),
        facing=rng.choice(["forward", "rear"]),
    )
    for mod in rng.sample(list(Mod), 5):
        if not clash(build.model, build.mods, mod):
            build = garage.install(build, mod)
    return build


def any_settings(rng):
    hints = get_type_hints(lattice.Settings)
    switches = {
        name: rng.choice(get_args(h)) for name, h in hints.items() if get_origin(h) is Literal
    }
    if rng.random() < 0.3:
        switches |= {
            "success_on": rng.randint(2, 6),
            "wild_one": rng.randint(0, 3),
            "wild_six": rng.randint(1, 4),
        }
    return lattice.Settings(
        **switches, exploit_gain=rng.randrange(3), criticals=rng.random() < 0.3, turn_limit=5
    )


def random_start(rng):
    vehicles = []
    for number, side in enumerate([*Side, *rng.choices(list(Side), k=rng.randrange(3))]):
        people = rng.choice(list(lattice.CREWS.values())).people
        crew = tuple(replace(p, health=rng.choice([3, 22]), nudge_on="every-roll") for p in people)
        vehicle = lattice.new_vehicle(f"v{number}", any_build(rng), side, crew)
        vehicles.append(replace(vehicle, health=rng.randint(1, vehicle.health)))
    position, terrain = rng.choice(list(Position)), rng.choice(list(Terrain))
    return lattice.Chase(tuple(vehicles), position, terrain, settings=any_settings(rng))


def more_actions(state, rng):
    """A pair of declarations, new terrain, and someone's actions against any vehicle."""
    if state.phase == "move":
        sides = [lattice.declarations(state, side) for side in Side]
        offered = [rng.choice([o for o in each if not o.refusal]) for each in sides]
        more = [act.MovePhase(*(offer.action for offer in offered))] * 4
    else:
        person, _ = rng.choice(list(state.people()))
        offered = lattice.offers(state, person.id, rng.choice(state.vehicles).id)
        more = [offer.action for offer in offered if not offer.refusal]
    for offer in offered:
        assert sum(prospect.chance for prospect in offer.prospects) in (0, 1)
        assert {offer.rule, offer.refusal.rule if offer.refusal else offer.rule} <= PLACES
    return more


def check(before, action, outcome):
    state = outcome.state
    assert outcome.events or isinstance(action, act.Pass)
    assert {event.rule for event in outcome.events} <= PLACES
    assert state.ending or summary.stakes(state)
    assert len(summary.timers(state)) == len(state.effects)
    assert all(each.used <= each.limit for each in summary.slots(state))
    assert state == replace(state)  # The rules' quick copies pass the full checks.
    if before.turn == state.turn and before.position is not state.position:
        gainer = Side.QUARRY if state.position.gap > before.position.gap else Side.PURSUER
        assert may_gain(before, gainer)
