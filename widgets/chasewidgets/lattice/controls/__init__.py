"""What can be done now, whatever the phase."""

from collections.abc import Callable, Iterator
from functools import partial

from chaselib.lattice import GAME
from chaselib.lattice import actions as act
from chaselib.lattice.data.track import Side
from chaselib.lattice.engine import refusal
from chaselib.lattice.rules.turn import pending_maneuvers
from chaselib.lattice.state.chase import Chase, Phase
from chasewidgets.features.play.session import Session
from chasewidgets.features.play.turn import ending
from chasewidgets.lattice.board.cards import Rider
from chasewidgets.lattice.controls.crew import Crew
from chasewidgets.lattice.controls.declaring import Advice, Declaring
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import row
from chasewidgets.ui.markup import Child, Node, el


class Controls:
    """Declarations, crew actions, End Turn and endings, over a session.

    `advice` draws beside each declaration. `on_pick` is called when a person on the board is
    tapped. With `tactics`, a non-player declares by our tactics.
    """

    def __init__(
        self,
        session: Session[Chase, act.Action],
        *,
        advice: Advice = lambda side, declaration: None,
        on_pick: Callable[[], object] = lambda: None,
        tactics: bool = False,
    ) -> None:
        self._session, self._on_pick = session, on_pick
        self._declare = partial(Declaring, session, advice, tactics)
        self._chase = session.state
        self._crew = Crew(session)
        self._declaring: Declaring | None = None
        self._declared_earlier: Declaring | None = None

    def view(self) -> Child:
        self._follow()
        chase = self._chase
        if chase.ending:
            return ending(self._session, GAME)
        return self._move_phase() if chase.phase is Phase.MOVE else self._action_phase()

    def seat(self, rider: Rider) -> Node:
        """For `board`: a person who takes the focus when tapped."""
        self._follow()
        return self._crew.chip(rider, partial(self._pick, rider.id))

    def _pick(self, key: str) -> None:
        self._crew.pick(key)
        self._on_pick()

    def _follow(self) -> None:
        """Menus belong to one state. Choices outlive a change of it only within a phase."""
        before, chase = self._chase, self._session.state
        if chase is before:
            return
        crew = Crew(self._session)
        same_phase = (chase.turn, chase.phase) == (before.turn, before.phase)
        if same_phase:
            crew.keep_focus(self._crew)
        self._declared_earlier = (self._declaring or self._declared_earlier) if same_phase else None
        self._chase, self._crew, self._declaring = chase, crew, None

    def _move_phase(self) -> Child:
        if self._crew.focus:
            back = button("Back to the Move Phase", partial(self._crew.pick, ""), shortcut="Escape")
            return row(back), self._crew.view()
        if self._declaring is None:
            self._declaring = self._declare()
            if self._declared_earlier:
                self._declaring.keep_choices(self._declared_earlier)
        terrain = partial(self._session.act, "Roll terrain", act.OfferFeature())
        main = self._declaring.roll_button(), button("Roll terrain", terrain, shortcut="t")
        first = [
            button(label, partial(self._session.act, label, action), look="quiet")
            for label, action in self._before_declaring()
            if not refusal(self._chase, action)
        ]
        return el("div.lattice-go", main), self._declaring.view(), bool(first) and row(first)

    def _before_declaring(self) -> Iterator[tuple[str, act.Action]]:
        chase = self._chase
        quarry = chase.lead(Side.QUARRY)
        yield "Make the monitoring check first", act.CheckSignal()
        for person, _ in chase.people():
            if person.piercing:
                yield f"{person.name}: Stop piercing", act.Pierce(person.id, on=False)
            elif person.can_pierce and quarry and quarry.build.off_grid:
                yield f"{person.name}: Pierce the monitoring gap", act.Pierce(person.id)

    def _action_phase(self) -> Child:
        """End Turn resolves a declared maneuver, unless it is resolved sooner here."""
        ours = []
        for action in pending_maneuvers(self._chase):
            driver, name = self._chase.person(action.person), action.maneuver.label
            resolve = partial(self._session.act, f"{driver.name}: {name}", action)
            ours.append(button(f"Resolve {name}", resolve))
        end = partial(self._session.act, "End Turn", act.EndTurn())
        return (
            el("div.lattice-go", button("End Turn", end, look="primary", shortcut="e")),
            bool(ours) and row(ours),
            self._crew.queue(),
            self._crew.view(),
        )
