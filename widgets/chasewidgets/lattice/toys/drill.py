"""The panel that toys share when they play real actions on a staged chase."""

from chaselib.core.dice import DiceSource
from chaselib.core.events import Outcome
from chaselib.core.history import History
from chaselib.lattice import GAME, Chase, apply
from chaselib.lattice.actions import Action, EndTurn, Perform
from chasewidgets.features.practice.playground import Playground
from chasewidgets.lattice.toys.own import Skill, driving, fit
from chasewidgets.ui.markup import Child


def _until_ended(
    chase: Chase, action: Action, dice: DiceSource, /, *, override: bool = False
) -> Outcome[Chase]:
    """Toys queue up a whole Turn, and the chase may end part of the way through it."""
    if chase.ending and isinstance(action, EndTurn | Perform):
        return Outcome(chase, ())
    return apply(chase, action, dice, override=override)


class Drill(Playground[Chase, Action]):
    """A toy that plays real actions on a staged chase."""

    def __init__(self, skill: Skill = driving) -> None:
        super().__init__(GAME, _until_ended, skill=skill, fit=fit)

    def act(self, label: str, *actions: Action) -> None:
        """Play on from where things stand. A toy has no undo, so no history piles up."""
        self.session.load(History(self.session.state))
        self.session.act(label, *actions)

    def try_afresh(self, label: str, *actions: Action) -> None:
        self.restart()
        self.session.act(label, *actions)

    def outcome(self) -> Child:
        return self.session.prompt() or self.session.latest()
