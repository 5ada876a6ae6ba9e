"""The one pure step: check an action, carry it out, then put the chase in order."""

from chaselib.core.action import not_an_action
from chaselib.core.dice import DiceSource
from chaselib.core.endings import review
from chaselib.core.errors import Refusal
from chaselib.core.events import Outcome
from chaselib.core.records.checks import one_of_kind
from chaselib.core.repeats import asked_twice
from chaselib.veil import places
from chaselib.veil.rules import boarding, dogfight, endings, rounds, track
from chaselib.veil.rules.scene import Action, Scene
from chaselib.veil.state.chase import Chase


@asked_twice
def refusal(chase: Chase, action: Action) -> Refusal | None:
    """Why the rules forbid the action, if they do."""
    if not isinstance(action, Action):
        raise not_an_action("Static Veil", action)
    reason = action.refusal(chase)
    if chase.ending and chase.over and not isinstance(action, endings.PlayOn):
        return Refusal("The chase is over.", places.ENDINGS)
    return reason


def apply(state: Chase, action: Action, dice: DiceSource, override: bool = False) -> Outcome[Chase]:
    """The chase after one action, with the events that explain it."""
    scene = Scene(one_of_kind("The chase", Chase, state), dice)
    if why_not := refusal(state, action):
        scene.enforce(why_not, override)
    action.perform(scene)
    return put_in_order(scene)


def put_in_order(scene: Scene) -> Outcome[Chase]:
    dogfight.keep_engagements(scene)
    track.keep_reference(scene)
    if scene.state.boardings:
        boarding.close_parted_windows(scene)
    rounds.keep_turn(scene)
    review(scene, endings.reached(scene.state), "endings")
    return scene.outcome()
