"""Persona's people, vehicles and mounts, for the party and for set-up."""
# ruff: noqa: RUF012 - each is typed as a Mapping

from collections.abc import Sequence
from dataclasses import replace

from chaselib.persona import GAME, samples
from chaselib.persona.rules.referee import Add, Remove
from chaselib.persona.rules.scene import Action
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import Point
from chaselib.persona.state.profiles import Body, Creature, Vehicle
from chasewidgets.features.group.pieces import Crewed, Pieces
from chasewidgets.features.group.stored import Sheets

_PLAIN = replace(samples.person("Newcomer", "bystander", 5), id="new")
_LANE = 6
_ROAD = Encounter(
    (
        replace(samples.HATCHBACK, side="quarry", facing=90, at=Point(23)),
        replace(samples.PATROL_CAR, side="pursuer", facing=90),
    ),
    (
        samples.person("Driver", "quarry", 10, aboard=samples.HATCHBACK.id),
        samples.person("Officer", "pursuer", 5, aboard=samples.PATROL_CAR.id),
    ),
)


class PersonaPieces(Pieces[Encounter, Action]):
    game = GAME
    blank = _PLAIN
    key_stats = {
        "skills.operate": "Operate",
        "skills.ballistic": "Ballistic",
        "skills.melee": "Melee",
        "skills.dodge": "Dodge",
        "toughness": "Toughness",
        "initiative": "Initiative",
    }
    weapon = samples.PISTOL
    passing = frozenset(
        {"at", "side", "facing", "moved", "unhurt", "aboard", "seat", "stampede", "acted", "done"}
        | {"tried_soothing", "prone", "slipped", "evasions", "last_move", "ran", "spun", "flipped"}
        | {"reversed", "fired", "rideable", "bolts", "bestial"}
    )
    sides = ("quarry", "pursuer", "bystander")
    placing = ("at.x", "at.y", "facing")
    standing = ("side", "at.x", "at.y")
    nature = ("rideable", "bolts", "bestial")
    garage = Sheets(GAME.key, vehicle=Vehicle, mount=Creature)
    scene = ("settings.escape_gap",)
    models = {ride.name: ride for ride in (*samples.VEHICLES, *samples.MOUNTS)}
    model_stats = ("size", "toughness", "armour", "speed", "handling", "crew", "gunners")
    ready = {
        "A lone driver": (replace(_PLAIN, name="Driver"),),
        "A driver and a gunner": (replace(_PLAIN, name="Driver"), replace(_PLAIN, name="Gunner")),
    }
    starts = {"An open road": _ROAD}

    def crews(self, state: Encounter) -> list[Crewed]:
        people = sorted(state.creatures, key=lambda person: person.seat)
        rides: list[Body] = [*state.vehicles, *(each for each in people if each.rideable)]
        return [
            Crewed(each, tuple(person for person in people if person.aboard == each.id))
            for each in rides
        ]

    def staged(self, state: Encounter, crews: Sequence[Crewed]) -> Encounter:
        things = [thing for crewed in crews for thing in _seated(crewed)]
        things += [each for each in state.creatures if not (each.aboard or each.rideable)]
        return replace(
            state,
            vehicles=tuple(each for each in things if isinstance(each, Vehicle)),
            creatures=tuple(each for each in things if isinstance(each, Creature)),
        )

    def arrival(self, crewed: Crewed) -> Action:
        return Add(_seated(crewed))

    def joining(self, state: Encounter, person: Creature, vehicle: str) -> Action:
        side = state.find(vehicle, Body).side if vehicle else person.side
        return Add((replace(person, side=side, aboard=vehicle or None),))

    def leaving(self, state: Encounter, key: str) -> Action:
        return Remove(key)

    def can_drive(self, person: Creature) -> bool:
        return person.alive

    def is_wreck(self, vehicle: Body) -> bool:
        return not vehicle.mobile

    def seats(self, vehicle: Body) -> int:
        return vehicle.crew if isinstance(vehicle, Vehicle) else 1

    def driving(self, person: Creature) -> int:
        return person.skills.operate

    def placed(self, vehicle: Body, state: Encounter) -> Body:
        others, at = [crewed.vehicle.at for crewed in self.crews(state)], vehicle.at
        while any(abs(other.x - at.x) < _LANE > abs(other.y - at.y) for other in others):
            at = Point(at.x, at.y + _LANE)
        return replace(vehicle, at=at)


def _seated(crewed: Crewed) -> tuple[Body, ...]:
    ride: Body = crewed.vehicle
    people = enumerate(crewed.people)
    return ride, *(replace(each, side=ride.side, aboard=ride.id, seat=n) for n, each in people)


PIECES = PersonaPieces()
