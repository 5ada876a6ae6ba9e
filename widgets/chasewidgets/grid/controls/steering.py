"""Planning one move, by tap or by key, and seeing what it risks."""

from collections.abc import Callable
from functools import partial
from math import hypot

from chaselib.core.errors import Refusal
from chaselib.grid import GAME, places
from chaselib.grid.menu.effects import route_effect
from chaselib.grid.odds import route_prospects
from chaselib.grid.rules.routes import Course, Route
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import LEFT, RIGHT
from chaselib.grid.state.pieces import Person, Vehicle
from chasewidgets.book.rulings import Rulings
from chasewidgets.grid.board import picture
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import callout, prospects, row, rule_link
from chasewidgets.ui.markup import Child, Node, el


class Steering:
    """It starts out pointing straight on, so that a plain move takes one tap."""

    def __init__(self, state: Encounter, vehicle: Vehicle, say: Callable[[str], object]) -> None:
        self.course = course = Course(state, vehicle.id)
        self._say = say
        self._reachable = course.reachable()
        self._lights = picture.lights(course, self._reachable) if course.points else (None, None)
        self.route = self.course.carried_on(course.plan(""))
        self._suggested = True

    def tap(self, x: float, y: float) -> None:
        """A near miss counts, for thumbs. A second tap on a tile tries the next facing."""
        course = self.course
        miss, tile = min((hypot(u + 0.5 - x, v + 0.5 - y), (u, v)) for u, v in self._reachable)
        if miss > 1:
            reason = (
                f"No path ends there. {course.vehicle.name} has {course.points} Momentum Points, "
                "turns only so far, and never moves sideways."
            )
            raise Refusal(reason, places.TURNING)
        routes = self._reachable[tile]
        ends = [route.end for route in routes]
        again = self.route.end in ends and not self._suggested
        self._choose(routes[(ends.index(self.route.end) + 1) % len(routes) if again else 0])

    def layers(self) -> tuple[Child, Child]:
        """What to draw under the pieces, and over them."""
        ground, crosses = self._lights
        ghost = bool(self.route.path) and picture.ghost(self.course.vehicle, self.route)
        return ground, (crosses, ghost)

    def pad(self) -> Node:
        onward = self.course.onward
        keys = (
            ("↶", "Turn left", "ArrowLeft", partial(self._step, LEFT)),
            ("↑", "One tile on", "ArrowUp", partial(self._step, onward)),
            ("↷", "Turn right", "ArrowRight", partial(self._step, RIGHT)),
            ("⇈", "Straight on to the end", "f", self._finish),
            ("⌫", "Take back a step", "ArrowDown", self._take_back),
        )
        pad = (
            button(sign, press, name=name, shortcut=key, repeats=True)
            for sign, name, key, press in keys
        )
        return el("div.grid-pad", pad, role="group", aria_label="Steering")

    def preview(self) -> Child:
        if refusal := self.course.refusal(self.route):
            return callout(refusal.reason, " ", rule_link(refusal.rule), tone="bad")
        risks = route_prospects(self.course, self.route)
        worth = route_effect(self.course, self.route)
        marks = {"tile-cost": True, "difficulties": risks, "damage-dice": self.route.collisions}
        return callout(
            el("p", self.summary()),
            prospects(risks) if risks else None,
            worth and el("p.detail", f"{worth}."),
            row(Rulings.of(GAME).mark(key) for key, used in marks.items() if used),
            tone="bad" if self.route.collisions else "warn" if risks else "good",
        )

    def _choose(self, route: Route) -> None:
        self.route, self._suggested = route, False
        refusal = self.course.refusal(route)
        self._say(refusal.reason if refusal else self.summary())

    def _step(self, step: str) -> None:
        self._choose(self.course.plan(("" if self._suggested else self.route.path) + step))

    def _take_back(self) -> None:
        self._choose(self.course.plan(self.route.path[:-1]))

    def _finish(self) -> None:
        self._choose(self.course.carried_on(self.route))

    def summary(self) -> str:
        course, route = self.course, self.route
        if not course.points:
            return f"Stopped, it turns for free. It would face {route.end.facing}."
        end = set(course.vehicle.tiles_at(route.end))
        words = [f"{route.cost} of {course.points} Momentum Points."]
        if route.collisions:
            words.append(f"Hits {', '.join(piece.name for piece in route.collisions)}.")
        if route.crashes:
            words.append("That stops it dead.")
        elif route.overlaps:
            words.append("It falls back to the last free tile.")
        else:
            words.append(f"Ends at {route.end.x}, {route.end.y}, facing {route.end.facing}.")
            if any(isinstance(p, Person) and set(p.tiles) & end for p in route.met):
                words.append("It falls back if anyone is still there.")
        if route.exits:
            words.append("That reaches the exit.")
        return " ".join(words)
