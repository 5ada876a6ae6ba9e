"""The one pure step."""

from chaselib.core.action import not_an_action
from chaselib.core.dice import DiceSource
from chaselib.core.events import Outcome
from chaselib.core.records.checks import one_of_kind
from chaselib.persona.rules import endings, harm, turns
from chaselib.persona.rules.scene import Action, Scene
from chaselib.persona.state.encounter import Encounter


def apply(
    state: Encounter, action: Action, dice: DiceSource, override: bool = False
) -> Outcome[Encounter]:
    """Play one action. Raises `Refusal` if a rule forbids it, unless the GM gives `override`."""
    scene = Scene(one_of_kind("The chase", Encounter, state), dice)
    if not isinstance(action, Action):
        raise not_an_action("Persona", action)
    scene.enforce(action.refusal(state), override)
    action.perform(scene)
    return put_in_order(scene, action)


def put_in_order(scene: Scene, action: Action | None = None) -> Outcome[Encounter]:
    harm.ground_the_fallen(scene)
    endings.review(scene)
    turns.keep_order(scene, action)
    return scene.outcome()
