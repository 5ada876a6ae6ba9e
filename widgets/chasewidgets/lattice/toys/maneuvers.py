"""The odds of each maneuver, and of a Ram's damage, as charts."""

from functools import cache, partial
from typing import Any

from chaselib.lattice.data.conditions import ENGINE_DAMAGE, TIRE_DAMAGE
from chaselib.lattice.data.maneuvers import MANEUVERS, Degree, Maneuver
from chaselib.lattice.game import GAME
from chaselib.lattice.odds import maneuver_odds, ram_damage_odds
from chaselib.lattice.rules.dice import pool
from chaselib.lattice.settings import Settings
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.lattice.toys.curves import POOL_SIZES
from chasewidgets.ui.charts import bar_chart
from chasewidgets.ui.fields import Choice, Field, Slider, Toggle
from chasewidgets.ui.layout import fields, percent
from chasewidgets.ui.markup import Child, Node
from chasewidgets.ui.panel import Panel

_TYPICAL_POOL = 5
_DAMAGE_BAND = 5
_DAMAGE_BANDS = 5


class ManeuverCurves(Panel):
    name = "lattice-maneuver-odds"

    def __init__(self) -> None:
        super().__init__()
        self.maneuver = Choice("Maneuver", Maneuver, Maneuver.PIT)
        self.rival = Slider("Target's Speed + Pilot", _TYPICAL_POOL, 1, POOL_SIZES[-1])
        self._rules = GroupRules(self, GAME)

    def inputs(self) -> dict[str, Field[Any]]:
        return {"maneuver": self.maneuver, "rival": self.rival}

    def view(self) -> Child:
        contested = MANEUVERS[self.maneuver.value].threshold is None
        chart = _outcomes(self.maneuver.value, self.rival.value, self._rules.settings)
        return fields(self.maneuver, self.rival if contested else None), chart, self._rules


@cache
def _outcomes(maneuver: Maneuver, rival: int, settings: Settings) -> Node:
    dice = partial(pool, settings=settings)
    odds = {
        size: maneuver_odds(maneuver, dice(size), dice(rival), settings=settings)
        for size in POOL_SIZES
    }
    results = MANEUVERS[maneuver].results
    series = {
        result.label.capitalize(): [each.get(result, 0) for each in odds.values()]
        for result in results
    }
    typical = (
        f"{result.label.lower()} {percent(odds[_TYPICAL_POOL].get(result, 0))}"
        for result in results
    )
    reading = f"{maneuver.label} on {_TYPICAL_POOL}D: {', '.join(typical)}."
    if Degree.STRONG_PASS in results:
        reading += " A strong pass lasts a second Turn."
    return bar_chart(reading, "Dice in your pool", POOL_SIZES, series, stacked=True)


class RamDamage(Panel):
    name = "lattice-ram-damage"

    def __init__(self) -> None:
        super().__init__()
        self.rammer = Slider("Rammer's Armor + Pilot", 6, 1, POOL_SIZES[-1])
        self.target = Slider("Target's Speed + Pilot", _TYPICAL_POOL, 1, POOL_SIZES[-1])
        self.compromised = Toggle("The target is Frame Compromised")
        self._rules = GroupRules(self, GAME)

    def inputs(self) -> dict[str, Field[Any]]:
        return {"rammer": self.rammer, "target": self.target, "compromised": self.compromised}

    def view(self) -> Child:
        settings = self._rules.settings
        rammer, target = (
            pool(each.value, settings=settings) for each in (self.rammer, self.target)
        )
        dealt, taken = ram_damage_odds(
            rammer, target, compromised=self.compromised.value, settings=settings
        )
        reading = (
            f"The target takes {float(dealt.mean()):.1f} on average, and the rammer "
            f"{float(taken.mean()):.1f}. The hit blows a tire "
            f"{percent(dealt.at_least(TIRE_DAMAGE))} of the time, and reaches the engine "
            f"{percent(dealt.at_least(ENGINE_DAMAGE))}. A Song-Smithed chassis would take less."
        )
        bands = list(dict.fromkeys(map(_band, range(_DAMAGE_BAND * _DAMAGE_BANDS + 1))))
        series = {
            name: [odds.map(_band).get(band, 0) for band in bands]
            for name, odds in (("To the target", dealt), ("To the rammer", taken))
        }
        chart = bar_chart(reading, "Structural damage", bands, series)
        return fields(self.rammer, self.target, self.compromised), chart, self._rules


def _band(damage: int) -> str:
    low = min(damage // _DAMAGE_BAND, _DAMAGE_BANDS) * _DAMAGE_BAND
    if low == _DAMAGE_BAND * _DAMAGE_BANDS:
        return f"{low}+"
    return f"{max(1, low)}–{low + _DAMAGE_BAND - 1}" if damage else "None"
