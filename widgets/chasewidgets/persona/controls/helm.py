"""Planning a move on the map, by tap or by key, and seeing what it meets before making it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Protocol, TypeAlias

from chaselib.core.action import Offer
from chaselib.core.history import History
from chaselib.persona.menu import offer
from chaselib.persona.rules import ground
from chaselib.persona.rules.crashes import collision_damage, stops
from chaselib.persona.rules.moving import Move, allowance
from chaselib.persona.rules.scene import Action
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import Point, Route, angle_between
from chaselib.persona.state.profiles import DRIVER_SEAT, Body, Creature, Thing, Vehicle
from chasewidgets.features.play.offers import offer_card
from chasewidgets.features.play.session import Session
from chasewidgets.persona.board.map import draw_map, frame_for, planned, reach_rings
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import callout, row
from chasewidgets.ui.markup import Child, Node, el

Play: TypeAlias = Session[Encounter, Action]

_SNAP_ANGLE = 7
"""A tap this close to straight ahead means straight ahead, since a turn can cost meters."""
_STEER_ANGLE = 15
_STEP_METRES = 2


class Steered(Protocol):
    """As much of a `Session` as a helm needs."""

    history: History[Encounter]

    @property
    def state(self) -> Encounter: ...
    @property
    def waiting(self) -> bool: ...
    @property
    def intended(self) -> Action | None: ...
    def act(self, label: str, *actions: Action, override: bool = False) -> None: ...


class Helm:
    """`then` is played after each move, for a panel in which moving is the whole turn."""

    def __init__(
        self, session: Steered, *then: Action, on_aim: Callable[[Body], object] | None = None
    ) -> None:
        self._session, self._then, self._on_aim = session, then, on_aim
        self._planned_on: Encounter | None = None
        self._plan: Move | None = None
        self._cornering = False
        self._close = False

    @property
    def plan(self) -> Move | None:
        """The move being planned. It lapses as soon as anything happens."""
        return self._plan if self._planned_on is self._session.state else None

    def pilot(self) -> Creature | None:
        """Whoever has the turn, if they have something to steer and a Move to do it with."""
        state = self._session.state
        who = state.current
        if who is None or state.ending:
            return None
        mover = state.mover(who)
        steers = not isinstance(mover, Vehicle) or who.seat == DRIVER_SEAT
        return who if steers and not who.moved else None

    def map(self) -> Node:
        state, history, pilot = self._session.state, self._session.history, self.pilot()
        focus = state.mover(state.current) if state.current else None
        frame = frame_for(state, focus, close=self._close)
        overlay: list[Child] = [reach_rings(state, state.mover(pilot), frame)] if pilot else []
        asked = self._session.intended
        if plan := asked if isinstance(asked, Move) else self.plan:
            crash = any(self._warnings(plan))
            overlay.append(planned(state, plan.mover(state), plan.route(state), frame, crash=crash))
        before = history.done[-2].state if history.position > 1 else history.start
        zoom = button("Show all" if self._close else "Zoom in", self._zoom, look="quiet")
        return draw_map(state, frame, overlay, before=before, tap=self._tap, tool=zoom)

    def steering(self) -> Child:
        pilot, plan = self.pilot(), self.plan
        if pilot is None:
            return None
        keys = (
            ("↶", "Steer left", "ArrowLeft", -_STEER_ANGLE, 0),
            ("↷", "Steer right", "ArrowRight", _STEER_ANGLE, 0),
            ("+", "Farther", "ArrowUp", 0, _STEP_METRES),
            ("−", "Nearer", "ArrowDown", 0, -_STEP_METRES),
        )
        nudges = [
            button(sign, partial(self._nudge, pilot, turn, metres), name=name, shortcut=key)
            for sign, name, key, turn, metres in keys
        ]
        if plan is None:
            return row(el("span.detail", "Tap the map, or steer:"), row(nudges))
        driving = isinstance(plan.mover(self._session.state), Vehicle)
        tools = row(
            nudges,
            button("Add a corner", self._corner, look="quiet", pressed=self._cornering),
            driving and button("Reverse", self._reverse, look="quiet", pressed=plan.reverse),
            button("Clear", partial(self._set, None), look="quiet", shortcut="c"),
        )
        return self._choices(plan), tools

    def straight_on(self, moves: Iterable[Offer[Action]]) -> Child:
        """Moves that need no planning. One with a roll or a crash in it gets a whole card."""
        buttons, cards, keys = [], [], {False: "m", True: "r"}
        for move in moves:
            assert isinstance(move.action, Move)
            warnings = self.callouts(move.action)
            if warnings or move.prospects:
                cards.append(self._card(move, warnings))
            else:
                press = partial(self._session.act, move.label, move.action, *self._then)
                buttons.append(button(move.label, press, shortcut=keys.pop(move.action.run, "")))
        return row(el("span.detail", "Straight on:"), buttons) if buttons else None, cards

    def callouts(self, plan: Move) -> list[Node]:
        return [callout(words, tone="warn") for words in self._warnings(plan)]

    def _card(self, move: Offer[Action], *extra: Child) -> Node:
        overruled = move.refusal is not None
        press = partial(self._session.act, move.label, move.action, *self._then, override=overruled)
        return offer_card(move, *extra, press=press)

    def _choices(self, plan: Move) -> Child:
        state = self._session.state
        mover = plan.mover(state)
        cost = plan.cost(state)
        budget = f"Uses {cost.total} of {allowance(mover, state.settings, run=plan.run)} m"
        budget += f": {cost}" if len(cost.terms) > 1 else ""
        momentum = plan.run and isinstance(mover, Vehicle) and ". A Run leaves it with momentum."
        warnings = self.callouts(plan)
        cards = [self._card(offer(state, plan), el("span.terms", budget, momentum), warnings)]
        met = [thing for _, thing in ground.in_the_way(state, mover, plan.route(state))]
        if isinstance(mover, Vehicle) and met:
            ram = self._card(offer(state, replace(plan, ram=True)))
            cards.insert(0 if any(isinstance(thing, Body) for thing in met) else 1, ram)
        return cards

    def _warnings(self, plan: Move) -> Iterator[str]:
        state = self._session.state
        mover = plan.mover(state)
        for metres, thing in ground.in_the_way(state, mover, plan.route(state)):
            if isinstance(mover, Vehicle) and stops(mover, thing):
                where = f"{thing.name} after {round(metres)} m"
                yield f"Collision with {where}: {self._damage(thing)}."
                return

    def _damage(self, thing: Thing) -> str:
        damage = collision_damage(thing, self._session.state.settings).total
        return f"{damage} damage before Degrees"

    def _zoom(self) -> None:
        self._close = not self._close

    def _corner(self) -> None:
        self._cornering = not self._cornering

    def _reverse(self) -> None:
        if self.plan:
            self._set(replace(self.plan, reverse=not self.plan.reverse))

    def _set(self, plan: Move | None) -> None:
        """Keep a plan, as a Run if a Move would not cover it."""
        state = self._session.state
        if plan:
            plan = replace(
                plan,
                run=plan.cost(state).total
                > allowance(plan.mover(state), state.settings, run=False),
            )
        self._plan, self._planned_on, self._cornering = plan, state, False

    def _last_leg(self, pilot: Creature) -> tuple[Move, Route, int]:
        """The plan without the leg being placed, its route, and the heading that it ends on."""
        plan = self.plan or Move(pilot.id)
        fixed = plan if self._cornering else replace(plan, path=plan.path[:-1])
        state = self._session.state
        route = fixed.route(state)
        facing = (fixed.mover(state).facing + (180 if plan.reverse else 0)) % 360
        return fixed, route, route.headings()[-1] if route.legs else facing

    def _tap(self, spot: Point) -> None:
        state, pilot = self._session.state, self.pilot()
        own = state.mover(state.current) if state.current else None
        for thing in state.on_the_ground():
            touched = thing.at.distance(spot) <= state.radius(thing) + 1
            if touched and isinstance(thing, Body) and thing is not own and self._on_aim:
                self._on_aim(thing)
        if pilot is None or self._session.waiting:
            return
        fixed, route, straight = self._last_leg(pilot)
        heading = route.end.heading(spot)
        if angle_between(heading, straight) <= _SNAP_ANGLE:
            heading = straight
        metres = max(1, round(route.end.distance(spot)))
        wished = replace(fixed, path=(*fixed.path, route.end.step(heading, metres)))
        excess = wished.cost(state).total - allowance(wished.mover(state), state.settings, run=True)
        if 0 < excess < metres:
            wished = replace(fixed, path=(*fixed.path, route.end.step(heading, metres - excess)))
        self._set(wished)

    def _nudge(self, pilot: Creature, turn: int, further: int) -> None:
        fixed, route, heading = self._last_leg(pilot)
        metres = self._session.state.mover(pilot).speed
        if self.plan and not self._cornering:
            end = self.plan.path[-1]
            heading, metres = route.end.heading(end), round(route.end.distance(end))
        end = route.end.step(heading + turn, max(1, metres + further))
        self._set(replace(fixed, path=(*fixed.path, end)))
