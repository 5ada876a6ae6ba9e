"""The one step of play."""

from chaselib.core.action import not_an_action
from chaselib.core.dice import DiceSource
from chaselib.core.endings import review
from chaselib.core.errors import Refusal
from chaselib.core.events import Outcome
from chaselib.core.records.checks import one_of_kind
from chaselib.core.repeats import asked_twice
from chaselib.grid import places
from chaselib.grid.rules.endings import reached
from chaselib.grid.rules.scene import Action, Scene
from chaselib.grid.state.encounter import Encounter


def apply(
    state: Encounter, action: Action, dice: DiceSource, override: bool = False
) -> Outcome[Encounter]:
    """Take one action. Raises `Refusal` if a rule forbids it, unless the GM overrides."""
    scene = Scene(one_of_kind("The chase", Encounter, state), dice)
    if not isinstance(action, Action):
        raise not_an_action("the grid game", action)
    scene.enforce(refusal(state, action), override)
    if action.begins_turn and (actor := state.actor) and state.turn != actor.id:
        scene.set(turn=actor.id)
    action.perform(scene)
    return put_in_order(scene)


def put_in_order(scene: Scene) -> Outcome[Encounter]:
    review(scene, reached(scene.state, scene.began), "escape")
    return scene.outcome()


@asked_twice
def refusal(state: Encounter, action: Action) -> Refusal | None:
    reason = action.refusal(state)
    if state.over and action.begins_turn:
        return Refusal("The chase is over.", places.ENDINGS)
    return reason
