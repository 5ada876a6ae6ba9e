"""What the calculations have in common."""

from dataclasses import fields, replace
from typing import Any

from chaselib.core.dice import DiceSource
from chaselib.core.events import Event
from chaselib.persona import Creature, Encounter, Skills, Wounds, apply
from chaselib.persona.actions import Action
from chaselib.persona.settings import SHEET, Settings
from chaselib.persona.state.profiles import Vehicle
from chasewidgets.features.calculation import Calculation
from chasewidgets.ui.fields import Number

TEST_RULINGS = ("tests", "advantages")
SKILLS = range(10, 91, 10)


def skill_field(label: str, value: int = 45) -> Number:
    return Number(label, value, 0, 150, step=5)


def driver(skill: int, aboard: str | None = "it", **profile: Any) -> Creature:
    """The reader's stand-in, with `skill` in everything."""
    skills = Skills(*(skill for _ in fields(Skills)))
    plain: dict[str, Any] = {"id": "you", "name": "Mika", "skills": skills, "aboard": aboard}
    return Creature(**plain | profile)


def evader(vehicle: Vehicle, evasion: Number) -> tuple[Creature, ...]:
    """Its Driver, if it has one to evade for it."""
    them = driver(evasion.value, vehicle.id, id="them", name="Their Driver")
    return (them,) if evasion.value else ()


class PersonaCalculation(Calculation):
    settings: Settings = SHEET

    def adopt(self, settings: Settings) -> None:
        super().adopt(replace(settings, ask_wounds=False, ask_damage=False))

    def vehicle_with(self, bonus: int = 0, **profile: Any) -> Vehicle:
        toughness = self.settings.toughness_step * bonus
        plain: dict[str, Any] = {"id": "it", "name": "The vehicle", "wounds": Wounds(20, 20, 1)}
        return Vehicle(toughness=toughness, **plain | profile)

    def rolled(
        self, state: Encounter, action: Action, dice: DiceSource, *topics: str
    ) -> list[Event]:
        """The engine's events on these topics. The rest concern numbers that were never given."""
        # No hit gets as far as an injury, which would bring rolls of its own.
        state = replace(state, settings=replace(self.settings, damage_per_wound=99))
        named = (
            replace(c, name=self.you or c.name) if c.id == "you" else c for c in state.creatures
        )
        state = replace(state, creatures=tuple(named))
        events = apply(state, action, dice).events
        shown = [event for event in events if event.topic in ("test", "spin", *topics)]
        spin = next((n for n, event in enumerate(shown) if event.topic == "spin"), len(shown))
        return shown[: spin + 1]
