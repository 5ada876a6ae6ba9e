"""Static Veil's people and vehicles, for the party and for set-up."""
# ruff: noqa: RUF012 - each is typed as a Mapping

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from chaselib.core.errors import InputError
from chaselib.veil import GAME, samples
from chaselib.veil import actions as do
from chaselib.veil.data.tables import Environment
from chaselib.veil.rules.refusals import grounded, too_fast
from chaselib.veil.state.chase import Chase, Engagement
from chaselib.veil.state.vehicles import MAX_CREW, Person, Side, Vehicle
from chasewidgets.features.group.pieces import Crewed, Pieces


def _pair(model: str) -> tuple[Vehicle, Vehicle]:
    return (
        samples.crewed("vehicle-1", model, model, gunner=True, speed=2, player=True),
        samples.crewed(
            "vehicle-2", f"{model} 2", model, gunner=True, speed=2, side=Side.PURSUERS, position=-3
        ),
    )


class VeilPieces(Pieces[Chase, do.Action]):
    game = GAME
    blank = samples.person("new", "Newcomer")
    key_stats = {
        name: name.title() for name in ("agility", "instinct", "skill", "attack", "defense", "grit")
    }
    weapon = samples.PISTOL
    passing = frozenset(
        {"ap", "spent", "attacks", "bought_ap", "side", "crew", "uncontrolled", "evade", "steady"}
        | {"hazards", "initiative", "needs_initiative", "now"}
    )
    ruling = "vehicle-stats"
    sides = tuple(Side)
    placing = ("position", "speed", "zone")
    scene = ("environment", "scale", "goals", "settings.destination_round")
    models = samples.MODELS
    model_stats = ("top_speed", "acceleration", "handling", "armor", "surface_only")
    ready = {name: (person,) for name, person in samples.CREWS.items()} | {
        f"{name}, with a gunner": (
            person,
            replace(person, name=f"{name} gunner", weapons=(samples.CARBINE,)),
        )
        for name, person in samples.CREWS.items()
    }
    starts = {
        "Surface chase": Chase(_pair("Sedan"), environment=Environment.CLEAR),
        "Dogfight": samples.dogfight(*_pair("Interceptor")),
    }

    def crews(self, state: Chase) -> list[Crewed]:
        return [
            Crewed(each, tuple(sorted(each.crew, key=lambda p: p.id != each.operator_id)))
            for each in state.vehicles
        ]

    def staged(self, state: Chase, crews: Sequence[Crewed]) -> Chase:
        """In a dogfight, every hostile pair starts engaged."""
        vehicles = tuple(map(_seated, crews))
        pairs = combinations([each for each in vehicles if each.dogfighting], 2)
        engaged = tuple(Engagement(a.id, b.id) for a, b in pairs if a.side != b.side)
        return replace(
            state,
            vehicles=vehicles,
            engagements=engaged,
            boardings=(),
            reference_id=None,
            turn_id=None,
        )

    def arrival(self, crewed: Crewed) -> do.Action:
        return do.AddVehicle(_seated(crewed))

    def joining(self, state: Chase, person: Person, vehicle: str) -> do.Action:
        cover = state.vehicle(vehicle).side_cover or person.cover
        return do.AddPerson(vehicle, replace(person, cover=cover))

    def leaving(self, state: Chase, key: str) -> do.Action:
        is_vehicle = any(each.id == key for each in state.vehicles)
        return do.RemoveVehicle(key) if is_vehicle else do.RemovePerson(key)

    def is_wreck(self, vehicle: Vehicle) -> bool:
        return vehicle.wrecked

    def seats(self, vehicle: Vehicle) -> int:
        return MAX_CREW

    def driving(self, person: Person) -> int:
        return person.vehicle_target.total

    def check(self, state: Chase) -> None:
        for each in state.vehicles:
            if refusal := too_fast(each, each.speed) or (each.dogfighting and grounded(each)):
                raise InputError(refusal.reason)
        super().check(state)


def _seated(crewed: Crewed) -> Vehicle:
    vehicle: Vehicle = crewed.vehicle
    operator = crewed.people[0].id if crewed.people else None
    return replace(vehicle, crew=crewed.people, operator_id=operator, player=crewed.players)


PIECES = VeilPieces()
