"""The panel that toys share when they play real actions on a staged chase."""

from chaselib.core.dice import DiceSource
from chaselib.core.history import History
from chaselib.core.play import Outcome
from chaselib.lattice import Chase, apply
from chaselib.lattice.actions import Action, EndTurn, Perform
from chasewidgets.lattice.kit import NOTES
from chasewidgets.lattice.toys.own import OwnCharacter, Skill, driving
from chasewidgets.parts.markup import Child
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.session import Session


def _until_ended(
    chase: Chase, action: Action, dice: DiceSource, /, *, override: bool = False
) -> Outcome[Chase]:
    """Toys queue up a whole Turn, and the chase may end part of the way through it."""
    if chase.ending and isinstance(action, EndTurn | Perform):
        return Outcome(chase, ())
    return apply(chase, action, dice, override=override)


class Drill(Panel):
    """A toy that plays real actions on a staged chase. Make its fields before calling `begin`."""

    game = "lattice"

    def __init__(self, skill: Skill = driving) -> None:
        super().__init__()
        self.own = OwnCharacter(self, skill, self.restart)

    def stage(self) -> Chase:
        raise NotImplementedError

    def begin(self) -> None:
        self.session: Session[Chase, Action] = Session(self, _until_ended, NOTES, self.stage())

    def restart(self) -> None:
        self.resume(self.stage())

    def resume(self, chase: Chase) -> None:
        self.session.load(History(chase))

    def act(self, label: str, *actions: Action) -> None:
        """Play on from where things stand. A toy has no undo, so no history piles up."""
        self.resume(self.session.state)
        self.session.act(label, *actions)

    def try_afresh(self, label: str, *actions: Action) -> None:
        self.restart()
        self.session.act(label, *actions)

    def outcome(self) -> Child:
        return self.session.prompt() or self.session.latest()
