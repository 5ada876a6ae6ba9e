"""The driver on the other side of a practice chase."""

from random import Random

from chaselib.lattice.actions import Declaration
from chaselib.lattice.data.track import Side
from chaselib.lattice.policy import SIMPLE_DRIVING, simple_declaration
from chaselib.lattice.state.chase import Chase, Phase
from chaselib.lattice.strategy.solution import Solution
from chasewidgets.lattice.strategy.asking import Answer, Answers, puzzle
from chasewidgets.lattice.strategy.wording import CHAPTER
from chasewidgets.ui.fields import Choice
from chasewidgets.ui.layout import link, muted
from chasewidgets.ui.markup import Child
from chasewidgets.ui.panel import Panel

_TURNS_AHEAD = 10


class Opponent:
    """Declares by rules of thumb or, once the solver has answered, by its best mix."""

    def __init__(self, panel: Panel) -> None:
        levels = {"Rules of thumb": False, "Solved": True}
        self.solved: Choice[bool] = Choice("Opponent", levels, look="tabs")
        self._answers = Answers(panel, "opponent")

    def declare(self, chase: Chase, side: Side) -> Declaration:
        answer = self._answer(chase) if self.solved.value else None
        if isinstance(answer, Solution):
            return answer.declare(side, Random())
        return simple_declaration(chase, side)

    def view(self, chase: Chase) -> Child:
        """Also sets the solver to work on this Move Phase."""
        if not self.solved.value:
            self._answers.wants()
            return self.solved, muted(SIMPLE_DRIVING)
        status = f"It looks {_TURNS_AHEAD} Turns ahead, and bluffs when bluffing pays."
        if chase.phase is Phase.MOVE and not chase.ending:
            self._answers.wants(puzzle(chase, _TURNS_AHEAD))
            answer = self._answer(chase)
            if isinstance(answer, Solution):
                status = f"Ready. {status}"
            else:
                why = answer or self._answers.waiting_words()
                status = f"{why} Roll now and it uses rules of thumb."
        return self.solved, muted(status, " ", link(f"{CHAPTER}#what-the-solver-knows", "Limits"))

    def _answer(self, chase: Chase) -> Answer | None:
        return self._answers.get(puzzle(chase, _TURNS_AHEAD))
