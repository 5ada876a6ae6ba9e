"""A board to play on and the controls for whoever is up, for any panel with a session."""

from functools import partial
from itertools import takewhile
from math import floor

from chaselib.core.action import Offer
from chaselib.core.game import Target
from chaselib.grid import GAME
from chaselib.grid.menu import offers, reactions
from chaselib.grid.rules.driving import ChangeSpeed, Coast, Drive, EndTurn
from chaselib.grid.rules.routes import Course
from chaselib.grid.rules.scene import Action
from chaselib.grid.rules.seats import StandUp
from chaselib.grid.rules.staging import Place
from chaselib.grid.state.encounter import Actor, Encounter
from chaselib.grid.state.geometry import Tile
from chaselib.grid.state.pieces import Person, Seat, Vehicle
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.play.aiming import Aim
from chasewidgets.features.play.menu import Menu
from chasewidgets.features.play.session import Session
from chasewidgets.features.play.turn import ending, led, not_allowed
from chasewidgets.grid.board import picture
from chasewidgets.grid.controls.steering import Steering
from chasewidgets.grid.setup import Placing
from chasewidgets.ui.controls import at_point, button
from chasewidgets.ui.fields import Toggle
from chasewidgets.ui.layout import badge, details, fields, heading, muted, percent, row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel


class Cockpit:
    """With `solo`, a move also ends the turn, since nobody else is waiting for one."""

    def __init__(
        self, panel: Panel, session: Session[Encounter, Action], *, solo: bool = False
    ) -> None:
        self._panel, self._session, self._solo = panel, session, solo
        self.placing = Placing(session)
        self._whole = Toggle("Whole board")
        self._evasive = Toggle("Evasive maneuver")
        self._who = Menu("Acting", "Whoever is up", on_change=self._take_up)
        self._aim = Aim()
        self._state: Encounter | None = None
        self._steering: Steering | None = None

    def board(self, *, placing: bool = False) -> Child:
        state = self._catch_up()
        steering = None if placing else self._steering
        lights, ghost = steering.layers() if steering else (None, None)
        match self._session.intended:
            case Drive(vehicle=car, path=path):
                lights, ghost = (
                    None,
                    picture.ghost(state.vehicle(car), Course(state, car).plan(path)),
                )
            case Place(x=x, y=y):
                ghost = picture.cursor((x, y))
        centre, whole = (
            self._centre(state, placing),
            picture.Window(1, 1, state.columns, state.rows),
        )
        near, wide = (picture.close_up(state, centre, wide=wide) for wide in (False, True))
        key = row(picture.legend() if lights else None, near != whole and self._whole)
        if self._whole.value:
            near = wide = whole
        over = picture.cursor(self.placing.tile) if placing else ghost
        tap = at_point(partial(self._tap, placing))
        drawn = picture.draw(state, wide, under=lights, over=over, on_tap=tap)
        return picture.framed(drawn, wide, near), key

    def controls(self) -> Child:
        state = self._catch_up()
        if ended := ending(self._session, GAME):
            return ended, not state.over and Rulings.of(GAME).mark("escape")
        if isinstance(asked := self._session.intended, Drive):
            steering = Steering(state, state.vehicle(asked.vehicle), self._panel.announce)
            steering.route = steering.course.plan(asked.path)
            return self._title(state), steering.preview()
        *choices_now, end = offers(state, self._who.value, self._target(state))
        at_wheel = [o for o in choices_now if isinstance(o.action, ChangeSpeed | Coast)]
        passing = reactions(state)
        shown = [o.action for o in (*at_wheel, *passing)]
        rest = [o for o in choices_now if o.action not in shown and not isinstance(o.action, Drive)]
        others = self._other_actions(state, rest)
        driving = state.acting_vehicle is not None or self._steering is not None
        ending_turn = self._end_buttons(state, end)
        return (
            self._title(state),
            self._speed_buttons(at_wheel),
            self._wheel(self._steering, ending_turn) if self._steering else row(ending_turn),
            map(self._session.offer, passing),
            details("Other actions", el("div.stack", others)) if driving else others,
        )

    def _centre(self, state: Encounter, placing: bool) -> Tile:
        """The view follows a typed tile, but holds still under a finger."""
        centre = picture.focus(state, self._acting(state))
        x, y, columns, rows = picture.close_up(state, centre)
        u, v = self.placing.tile
        in_view = x <= u < x + columns and y <= v < y + rows
        return (u, v) if placing and self.placing.aimed and not in_view else centre

    def _catch_up(self) -> Encounter:
        """Start afresh whenever the encounter has changed, by an action, an edit or an undo."""
        state = self._session.state
        if state is not self._state:
            self._state, self._who.value = state, ""
            self._who.of(state.people)
            self._take_up()
        return state

    def _take_up(self) -> None:
        """A driver who may not drive still gets the wheel, so that the GM can allow it anyway."""
        state = self._session.state
        actor, self._steering, self._evasive.value = self._acting(state), None, False
        if isinstance(actor, Person) and actor.sits(Seat.DRIVER) and actor.able:
            vehicle = state.vehicle(actor.aboard)
            due = vehicle.stage != "moved" or self._who.value
            if due and vehicle.working and not state.over:
                self._steering = Steering(state, vehicle, self._panel.announce)

    def _acting(self, state: Encounter) -> Actor | None:
        return state.person(self._who.value) if self._who.value else state.actor

    def _targets(self, state: Encounter) -> tuple[Target, ...]:
        actor = self._acting(state)
        return GAME.targets(state, actor.id) if isinstance(actor, Person) else ()

    def _target(self, state: Encounter) -> str:
        actor = self._acting(state)
        return self._aim.follow(self._targets(state), (state.round, actor and actor.id))[0]

    def _tap(self, placing: bool, x: float, y: float) -> None:
        state = self._catch_up()
        tile: Tile = max(1, min(floor(x), state.columns)), max(1, min(floor(y), state.rows))
        actor = self._acting(state)
        found = [each.id for each in self._targets(state) if tile in state.piece(each.id).tiles]
        if self._session.waiting:
            self._panel.notify("Finish or cancel the action in hand first.")
        elif placing:
            self.placing.tap(tile)
        elif self._steering and self._steering.course.points:
            self._steering.tap(x, y)
        elif found:
            self._aim.pick(found[0])
        elif isinstance(actor, Person) and not actor.aboard:
            walk = Place(actor.id, *tile)
            steps = (StandUp(actor.id), walk) if actor.prone else (walk,)
            self._session.act(f"{actor.name} moves", *steps)
        else:
            self._panel.notify("Nothing can drive there just now. Tap a target, or end the turn.")

    def _title(self, state: Encounter) -> Child:
        actor = self._acting(state)
        if actor is None:
            return muted("Nobody is waiting for a turn. Put a vehicle on the board.")
        if isinstance(actor, Vehicle):
            return heading(f"{actor.name} has nobody at the wheel")
        ride = state.ride(actor)
        where = f"{actor.seat.lower()} of {ride.name}" if ride else "on foot: tap a tile to move"
        speed = badge(f"Speed: {state.speed(ride)}", "accent") if ride else None
        return row(heading(actor.name), el("span.detail", where), speed, badge(f"{actor.ap} AP"))

    def _end_buttons(self, state: Encounter, end: Offer[Action]) -> Child:
        actor = state.actor

        def is_crew(other: Actor) -> bool:
            is_ours = actor is not None and other.side is actor.side
            return is_ours and isinstance(other, Person) and not other.sits(Seat.DRIVER)

        idle = list(takewhile(is_crew, (other for other in state.waiting() if other is not actor)))
        skip = partial(self._session.act, "Skip the crew", *[EndTurn()] * (1 + len(idle)))
        return (
            self._session.button(end, look="plain" if end.refusal else "primary", shortcut="e"),
            button("Skip the crew", skip, shortcut="n") if idle and not end.refusal else None,
        )

    def _speed_buttons(self, choices: list[Offer[Action]]) -> Child:
        """Once the Speed is set or the move is made, these have no use."""
        if all(choice.refusal for choice in choices if isinstance(choice.action, ChangeSpeed)):
            choices = [choice for choice in choices if not choice.refusal]
        buttons = [self._session.button(o, shortcut=_speed_key(o.action)) for o in choices]
        test = next((choice for choice in choices if choice.prospects), None)
        odds = f"Damaged: {test.terms}, {percent(test.prospects[0].chance, 0)}." if test else ""
        note = odds and row(muted(odds), Rulings.of(GAME).mark("difficulties"))
        return (el("div.tabs", buttons), note) if buttons else None

    def _wheel(self, steering: Steering, end_turn: Child) -> Child:
        moving = bool(steering.course.points)
        drive = button(
            "Drive" if moving else "Turn",
            partial(self._drive, steering),
            look="primary" if moving else "plain",
            shortcut="d",
            disabled=not moving and not steering.route.path,
        )
        go = row(drive, self._evasive if moving else end_turn)
        return steering.pad(), go, steering.preview()

    def _drive(self, steering: Steering) -> None:
        vehicle = steering.course.vehicle
        move = Drive(vehicle.id, steering.route.path, self._evasive.value)
        actions = (move, EndTurn()) if self._solo else (move,)
        self._session.act(f"Drive {vehicle.name}", *actions)

    def _other_actions(self, state: Encounter, choices: list[Offer[Action]]) -> Child:
        # A driver's pick would be a route, which is slow to find and is not among these.
        pick = GAME.next_action(state) if state.actor and choices and not self._steering else None
        menus = (
            bool(self._aim.target.options) and self._aim.target,
            len(state.people) > 1 and self._who,
        )
        marks = row(map(Rulings.of(GAME).mark, ("difficulties", "combat-values", "ranges")))
        return (
            fields(menus),
            led(self._session, choices, pick),
            any(choice.prospects for choice in choices) and marks,
            not_allowed(self._session, choices),
        )


def _speed_key(action: Action) -> str:
    if not isinstance(action, ChangeSpeed) or action.reverse:
        return ""
    return "w" if action.change > 0 else "s"
