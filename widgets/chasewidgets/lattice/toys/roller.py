"""A handful of dice to roll against a Threshold."""

from chaselib.core.dice import RandomDice, Request, Roll
from chaselib.core.text.words import counted
from chaselib.lattice.rules.dice import MAX_POOL, Edge, critical, pool
from chasewidgets.lattice.builder.menus import EDGES
from chasewidgets.lattice.toys.own import Skill, driving, own_character, shooting
from chasewidgets.ui.art.tray import dice, result, unrolled
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Number
from chasewidgets.ui.layout import badge, fields
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel

_TASKS: dict[str, Skill] = {
    "Driving": driving,
    "Shooting": shooting,
    "Hacking": lambda person: person.wit + person.technical,
    "Body Save": lambda person: person.body + person.fortitude,
}


class DiceRoller(Panel):
    name = "lattice-dice"

    def __init__(self) -> None:
        super().__init__()
        self._dice = RandomDice()
        self.size = Number("Dice", 6, 1, MAX_POOL, on_change=self._clear)
        self.threshold = Number("Threshold", 2, 1, 12, on_change=self._clear)
        self.edge = Choice[Edge]("Kind of roll", EDGES, look="tabs", on_change=self._clear)
        self.own = own_character(self, driving, self._clear)
        self.task = Choice[Skill]("Roll for", _TASKS, on_change=self._clear)
        self._clear()

    def view(self) -> Child:
        shown = dice(self.roll) if self.roll else unrolled(self._size())
        roll = button("Roll the dice", self._roll, look="primary")
        return (
            fields(self.task if self.own.person else self.size, self.threshold, self.edge),
            el("div.lattice-felt", shown),
            el("div.lattice-press", roll, el("p.lattice-verdict", self._reading())),
            self.own,
        )

    def _size(self) -> int:
        return max(1, self.task.value(self.own.person)) if self.own.person else self.size.value

    def _clear(self) -> None:
        self.roll: Roll | None = None

    def _roll(self) -> None:
        rolled = pool(self._size(), self.edge.value, self.own.rules.settings)
        self.roll = self._dice.roll(Request("You", "", rolled.dice))
        self.announce(self._verdict(self.roll))

    def _verdict(self, roll: Roll) -> str:
        short = self.threshold.value - roll.result
        return f"{result(roll)}: {f'{short} short' if short > 0 else 'a pass'}."

    def _reading(self) -> Child:
        if self.roll is None:
            needed = counted(self.threshold.value, "success", "successes")
            return f"You need {needed}. The round die is Wild."
        passed = self.roll.result >= self.threshold.value
        kind = critical(passed=passed, wild_face=self.roll.faces[0])
        flourish = kind and badge(f"Critical {kind.title()}", "good" if passed else "bad")
        return self._verdict(self.roll), " ", flourish
