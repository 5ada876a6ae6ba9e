"""A worked example of our own: fixed dice, played by the engine."""

from collections.abc import Iterator
from dataclasses import replace

from chaselib.core.errors import Refusal
from chaselib.core.reference.example import Example, Moment
from chaselib.persona.rules.attacks import Attack
from chaselib.persona.rules.endings import Settle
from chaselib.persona.rules.moving import Move
from chaselib.persona.rules.scene import Action, Scene
from chaselib.persona.rules.turns import EndTurn
from chaselib.persona.samples import GUN_TRUCK, HATCHBACK, PILLAR, person
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import Point


class _WholeTurn(Action):
    """An action and the end of its turn, told as one step."""

    action: Action

    def __post_init__(self) -> None:
        """Its one field is an action, which checked itself."""

    def label(self, state: Encounter) -> str:
        return self.action.label(state)

    def rule(self, state: Encounter) -> str:
        return self.action.rule(state)

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        return self.action.refusals(state)

    def perform(self, scene: Scene) -> None:
        self.action.perform(scene)
        EndTurn().perform(scene)


EXAMPLE: Example[Encounter, Action] = Example(
    "Level three, no exit",
    "Mika has a borrowed hatchback, a stolen file and a parking garage to cross. Something "
    "much larger is idling in the side lane.",
    Encounter(
        vehicles=(
            replace(HATCHBACK, side="quarry", facing=90),
            replace(GUN_TRUCK, side="pursuer", at=Point(20, -16)),
        ),
        creatures=(
            person("Mika", "quarry", 12, 50, aboard=HATCHBACK.id),
            person("Trucker", "pursuer", 8, aboard=GUN_TRUCK.id),
            person("Gunner", "pursuer", 6, aboard=GUN_TRUCK.id, seat=1),
        ),
        scenery=(replace(PILLAR, at=Point(31, 0)),),
    ),
    (
        Moment(
            "Mika floors it",
            _WholeTurn(Move("mika", (Point(24, 0),), run=True)),
            story="That is a Run. It needs no roll, but the car now has momentum.",
        ),
        Moment(
            "The truck noses out",
            _WholeTurn(Move("trucker", (Point(22, -12),))),
            story="It is a big vehicle, so even this slight turn eats much of its Move.",
        ),
        Moment(
            "The Gunner opens fire",
            _WholeTurn(Attack("gunner", HATCHBACK.id, "vehicle", 0)),
            ((31,), (77,), (52,)),
            "Mika dodges with Operate, but not well enough.",
        ),
        Moment(
            "A pillar looms",
            _WholeTurn(Move("mika")),
            ((64,),),
            "Mika could swerve, but panics and stands on the brakes. The car slides on.",
        ),
        Moment(
            "The Trucker rams",
            Move("trucker", (Point(26, -3),), run=True, ram=True),
            ((22,), (90,), (80,), (35,)),
            "The truck is the bigger of the two, so it takes no recoil. Mika dives clear.",
        ),
        Moment(
            "Out of road",
            Settle(confirm=True),
            story="The GM calls the chase over. What happens on foot is another scene.",
        ),
    ),
)
