"""The three examples in the game's text, played by the engine and open to change."""

from chaselib.core.dice import RandomDice, ScriptedDice
from chaselib.core.text.words import signed
from chaselib.veil import GAME, samples
from chaselib.veil.actions import BreakOff, SetReference, StartRound
from chaselib.veil.data.dice import MAX_TARGET, MIN_TARGET, count_hits
from chaselib.veil.data.tables import MAX_SPEED, Environment, Scale
from chaselib.veil.engine import apply, refusal
from chaselib.veil.odds import Operator
from chaselib.veil.rules.dogfight import dogfight_target
from chaselib.veil.rules.track import gap
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Side, ThisRound
from chasewidgets.book.log import events_view, spoken
from chasewidgets.book.rulings import Rulings
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Number
from chasewidgets.ui.layout import callout, details, fields, row, stat
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel
from chasewidgets.veil.board.road import metres, road
from chasewidgets.veil.board.sky import sky
from chasewidgets.veil.calculations.staging import ENVIRONMENTS, SCALES, driven, staged
from chasewidgets.veil.controls.spending import overshoot_warning, purse, warnings

_ORDINARY = Operator(65)
_FARTHEST = 999


class DriftExample(Panel):
    name = "veil-drift"

    def __init__(self) -> None:
        super().__init__()
        self._quarry_speed = Number("Quarry's Speed", 4, 0, MAX_SPEED)
        self._speed = Number("Pursuer's Speed", 6, 0, MAX_SPEED)
        self._position = Number("Pursuer's lead", -5, -_FARTHEST, _FARTHEST)
        self._scale = Choice("Chase Scale", SCALES, Scale.STANDARD)
        self._reference = Choice("Reference Vehicle", ["Quarry", "Pursuer"], look="tabs")

    def view(self) -> Child:
        now, later = self._chase(), self._next_round()
        moves = [
            f"{old.name}: {signed(old.position)} to {signed(new.position)} next round. "
            for old, new in zip(now.vehicles, later.vehicles, strict=True)
            if old.id != now.reference_id
        ]
        apart = [metres(gap(*each.vehicles) * now.scale.metres) for each in (now, later)]
        return (
            road(now),
            el("p", el("b", moves), f"The gap goes from {apart[0]} to {apart[1]}.", role="status"),
            overshoot_warning(now, now.vehicle("Pursuer")),
            fields(self._quarry_speed, self._speed, self._position, self._scale, self._reference),
            row(button("Next round", self._advance, look="primary")),
        )

    def _chase(self) -> Chase:
        quarry = driven("Quarry", _ORDINARY, speed=self._quarry_speed.value)
        pursuer = driven(
            "Pursuer",
            _ORDINARY,
            side=Side.PURSUERS,
            speed=self._speed.value,
            position=self._position.value,
        )
        chase = Chase((quarry, pursuer), self._scale.value)
        return apply(chase, SetReference(self._reference.value), ScriptedDice()).state

    def _next_round(self) -> Chase:
        return apply(self._chase(), StartRound(), ScriptedDice()).state

    def _advance(self) -> None:
        quarry, pursuer = self._next_round().vehicles
        self._position.enter(str(pursuer.position - quarry.position))


class TollExample(Panel):
    name = "veil-toll"

    def __init__(self) -> None:
        super().__init__()
        self._speed = Number("Current Speed", 5, 0, MAX_SPEED)
        self._environment = Choice("Environment", ENVIRONMENTS, Environment.CONSTRAINED)
        self._hits = Number("Handling Hits", 4, 0, 20)

    def view(self) -> Child:
        now = ThisRound(hits=self._hits.value, tested_on_pass=1)
        car = driven("The car", _ORDINARY, speed=self._speed.value, now=now)
        chase = staged(car, environment=self._environment.value)
        sum_ = f"to reserve at Speed {car.speed}, Safe Speed {chase.environment.safe_speed}"
        answer = stat(count_hits(chase.toll(car)), sum_), purse(chase, car), warnings(chase, car)
        return fields(self._speed, self._environment, self._hits), el(
            "div.stack", answer, role="status"
        )


class DogfightExample(Panel):
    name = "veil-outnumbered"

    def __init__(self) -> None:
        super().__init__()
        self._count = Number("Attackers", 3, 1, 4, on_change=self._roll)
        self._own = Number(
            "Pilot's target", 65, MIN_TARGET, MAX_TARGET, step=5, on_change=self._roll
        )
        self._theirs = Number(
            "Attackers' target", 65, MIN_TARGET, MAX_TARGET, step=5, on_change=self._roll
        )
        self._round = apply(self._start(), StartRound(), ScriptedDice((24,), (58,), (41,), (17,)))

    def view(self) -> Child:
        chase = self._round.state
        pilot, attacker = chase.vehicles[:2]
        refused = refusal(chase, BreakOff(pilot.id))
        return (
            fields(
                self._count, self._own, self._theirs, button("Roll", self._roll, look="primary")
            ),
            el(
                "div",
                el("span.terms", f"Pilot: {dogfight_target(chase, pilot)}"),
                el("span.terms", f"Each attacker: {dogfight_target(chase, attacker)}"),
            ),
            sky(chase),
            callout(
                refused.reason if refused else "The pilot can Break Off.",
                tone="warn" if refused else "good",
            ),
            details("The dice", events_view(self._round.events[1:], Rulings.of(GAME))),
        )

    def _start(self) -> Chase:
        guns = (samples.NOSE_CANNON,)
        attackers = (
            driven(
                f"Attacker {n + 1}", Operator(self._theirs.value), side=Side.PURSUERS, weapons=guns
            )
            for n in range(self._count.value)
        )
        pilot = driven("Pilot", Operator(self._own.value), weapons=(*guns, samples.TURRET_GUN))
        return samples.dogfight(pilot, *attackers)

    def _roll(self) -> None:
        self._round = apply(self._start(), StartRound(), RandomDice())
        self.announce(spoken(self._round.events[1:]))
