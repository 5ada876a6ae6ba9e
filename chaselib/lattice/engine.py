"""The engine's one step."""

from chaselib.core.action import not_an_action
from chaselib.core.dice import DiceSource
from chaselib.core.endings import review
from chaselib.core.errors import Refusal
from chaselib.core.events import Outcome
from chaselib.core.records.checks import one_of_kind
from chaselib.core.repeats import asked_twice
from chaselib.lattice.data.track import SIDES
from chaselib.lattice.rules import turn
from chaselib.lattice.rules.endings import reached
from chaselib.lattice.rules.scene import Action, InTurn, Scene
from chaselib.lattice.state.chase import Chase


@asked_twice
def refusal(chase: Chase, action: Action) -> Refusal | None:
    """Why the rules forbid an action, or None if they allow it."""
    if not isinstance(action, Action):
        raise not_an_action("Iron Lattice", action)
    return action.refusal(chase)


def apply(state: Chase, action: Action, dice: DiceSource, override: bool = False) -> Outcome[Chase]:
    """Take one action. A forbidden one raises `Refusal`, unless the GM overrides it."""
    scene = Scene(one_of_kind("The chase", Chase, state), dice)
    if why_not := refusal(state, action):
        scene.enforce(why_not, override)
    if scene.is_read and isinstance(action, InTurn):
        turn.tell_if_early(scene, action.person)
    action.perform(scene)
    return put_in_order(scene)


def put_in_order(scene: Scene) -> Outcome[Chase]:
    chase = scene.state
    if chase.ending or chase.dismissed or len(chase.roster.leads) < len(SIDES):
        review(scene, reached(chase, scene.began))
    if chase.turn_closed and not scene.state.ending:
        turn.open_turn(scene)
    return scene.outcome()
