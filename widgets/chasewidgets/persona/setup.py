"""The table's drawers: the scene, who is in the chase, and damage."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from chaselib.core.editing import edit
from chaselib.core.errors import InputError
from chaselib.persona import samples
from chaselib.persona.actions import KnockDown
from chaselib.persona.data.injuries import Location
from chaselib.persona.offers import offer
from chaselib.persona.rules.crew import GetOut
from chaselib.persona.rules.referee import Add, Afflict, Hit, Operate, Remove, Right, Topple
from chaselib.persona.rules.scene import Action
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import Point
from chaselib.persona.state.profiles import Body, Creature, Side, Thing, Vehicle
from chaselib.persona.state.wounds import Wounds
from chasewidgets.parts.controls import button, form
from chasewidgets.parts.fields import Choice, Number, Text, Toggle
from chasewidgets.parts.layout import fields, muted, row
from chasewidgets.parts.markup import Child, el
from chasewidgets.persona.board.cards import injury_list
from chasewidgets.persona.controls.helm import Play
from chasewidgets.persona.controls.turn import by_name
from chasewidgets.persona.kit import NOTES

RIDES = (*samples.VEHICLES, *samples.MOUNTS)


def _fresh_ids(state: Encounter) -> Iterator[str]:
    return (id for n in count(1) if (id := f"added-{n}") not in state)


class Newcomer:
    """The fields for one sample vehicle, mount, person or piece of scenery."""

    def __init__(self, title: str, profile: Thing, among: Sequence[Thing] = RIDES) -> None:
        self.profile = Choice(title, {thing.name: thing for thing in among}, profile)
        self.name = Text(f"{title} name", placeholder="Optional")
        self.skill = Number(f"{title} skill", 45, 0, 200, step=5)

    def things(self, state: Encounter, side: Side, at: Point) -> tuple[Thing, ...]:
        """It comes with a Driver and Gunners, or with a rider."""
        ids, profile = _fresh_ids(state), self.profile.value
        made = replace(profile, id=next(ids), name=self.name.value or profile.name, at=at)
        if not isinstance(made, Body):
            return (made,)
        initiative = 10 if side == "quarry" else 5
        if isinstance(made, Creature) and not made.rideable:
            walker = samples.person(made.name, side, initiative, self.skill.value, at=at)
            return (replace(walker, id=made.id),)
        roles = ["rider"]
        if isinstance(made, Vehicle):
            roles = [made.role(seat).lower() for seat in range(made.gunners + 1)]
        crew = (
            replace(
                samples.person(f"{made.name[:60]} {role}", side, initiative, self.skill.value),
                id=next(ids),
                aboard=made.id,
                seat=seat,
            )
            for seat, role in enumerate(roles)
        )
        return (replace(made, side=side, facing=90), *crew)


SIDES: tuple[Side, ...] = ("quarry", "pursuer", "bystander")


def _bodies(state: Encounter) -> list[Body]:
    return [body for body in (*state.vehicles, *state.creatures) if body.alive]


def _take(session: Play, action: Action) -> None:
    session.act(action.label(session.state), action)


def _change(session: Play, body: Body, field: str, value: object) -> None:
    session.record("Edit", edit(session.state, {(*path_to(session.state, body), field): value}))


class DamageDrawer:
    def __init__(self, session: Play) -> None:
        self._session = session
        self._target: Choice[str] = Choice("Who is hit", [""])
        self._damage = Number("Damage", 10, 0, 999)
        self._location: Choice[Location | None] = Choice(
            "Location", {"Roll it": None} | {str(at): at for at in Location}
        )
        self._counted = Toggle("I will count the wounds")
        self._wounds = [Number(kind, 0, 0, 20) for kind, _ in Wounds().by_kind()]

    def view(self) -> Child:
        state = self._session.state
        self._target.offer(by_name(_bodies(state)))
        if not self._target.options:
            return muted("Nothing is left to hit.")
        target = state.find(self._target.value, Body)
        location = isinstance(target, Vehicle) and self._location
        wounds = self._counted.value and self._wounds
        return (
            form(
                "Land the hit",
                self._hit,
                self._target,
                self._damage,
                location,
                self._counted,
                wounds,
            ),
            isinstance(target, Vehicle) and injury_list(target),
        )

    def _hit(self) -> None:
        wounds = Wounds(*(field.value for field in self._wounds)) if self._counted.value else None
        _take(
            self._session, Hit(self._target.value, self._damage.value, self._location.value, wounds)
        )


class RollsDrawer:
    def __init__(self, session: Play) -> None:
        self._session = session
        self._who: Choice[str] = Choice("Who", [""])
        self._advantages = Number("Advantages on Operate", 0, -9, 9)
        self._ailment = Text("Ailment", placeholder="Its name")
        self._mental = Toggle("Mental")

    def view(self) -> Child:
        session, state = self._session, self._session.state
        self._who.offer(by_name(_bodies(state)))
        if not self._who.options:
            return muted("Nobody is left to test.")
        body = state.find(self._who.value, Body)
        actions = self._actions(state, body)
        cures = (button(f"End {name}", partial(self._cure, body, name)) for name in body.ailments)
        return (
            fields(self._who, self._advantages),
            [session.offer(offer(state, action)) for action in actions],
            row(el("span.detail", "The odds rest on"), NOTES.mark("tests")),
            form("Test against it", self._afflict, self._ailment, self._mental),
            row(cures),
        )

    def _actions(self, state: Encounter, body: Body) -> Iterator[Action]:
        mover = state.mover(body)
        operator = state.operator(mover)
        if operator and mover.mobile:
            yield Operate(operator.id, self._advantages.value)
        if isinstance(mover, Vehicle) and mover.flipped:
            yield Right(mover.id)
        if isinstance(mover, Vehicle) and mover is not body:
            yield GetOut(body.id, evading=True)
        if isinstance(mover, Creature) and operator:
            yield Topple(operator.id)
        elif isinstance(mover, Creature) and not mover.prone:
            yield KnockDown(mover.id)

    def _cure(self, body: Body, ailment: str) -> None:
        _change(self._session, body, "ailments", tuple(a for a in body.ailments if a != ailment))

    def _afflict(self) -> None:
        if not self._ailment.value:
            raise InputError("Give the ailment a name.")
        _take(self._session, Afflict(self._who.value, self._ailment.value, self._mental.value))


class CastDrawer:
    """Adds and removes scenery, or else vehicles, mounts and people."""

    def __init__(self, session: Play, done: Callable[[], object], *, scenery: bool = False) -> None:
        self._session, self._done, self._scenery = session, done, scenery
        if scenery:
            self._new = Newcomer("Scenery", samples.PILLAR, samples.SCENERY)
        else:
            self._new = Newcomer("Newcomer", samples.PATROL_CAR, (*RIDES, samples.PERSON))
        self._side: Choice[Side] = Choice("Side", SIDES, "pursuer")
        self._by: Choice[str] = Choice("Next to", [""])
        self._metres = Number("Meters east of it", -10, -999, 999, step=5)
        self._inside = Toggle("Aboard it")
        self._chosen: Choice[str] = Choice("Already here", [""])

    def view(self) -> Child:
        session, state = self._session, self._session.state
        self._by.offer(by_name(state.on_the_ground()))
        here = state.scenery if self._scenery else (*state.vehicles, *state.creatures)
        self._chosen.offer(by_name(here))
        new = self._new
        living = isinstance(new.profile.value, Body) and (new.skill, self._side)
        place = (self._by, self._metres, new.profile.value is samples.PERSON and self._inside)
        adding = form(
            "Add", self._add, new.profile, new.name, living, place if self._by.options else None
        )
        if not self._chosen.options:
            return adding
        chosen = state.find(self._chosen.value, Thing)
        arm = isinstance(chosen, Body) and button("Give it a weapon", partial(self._arm, chosen))
        return (
            adding,
            muted("These are our samples. Use Edit to put in your own numbers."),
            fields(self._chosen),
            row(session.button(offer(state, Remove(chosen.id)), look="danger"), arm),
        )

    def _add(self) -> None:
        state = self._session.state
        by = state.find(self._by.value, Thing) if self._by.options else None
        at = by.at.step(90, self._metres.value) if by else Point()
        first, *crew = self._new.things(state, self._side.value, at)
        if by and self._inside.value and self._new.profile.value is samples.PERSON:
            assert isinstance(first, Creature)
            first = replace(first, aboard=by.id)
        _take(self._session, Add((first, *crew)))
        self._done()

    def _arm(self, body: Body) -> None:
        weapon = replace(samples.PISTOL, name="New weapon")
        _change(self._session, body, "weapons", (*body.weapons, weapon))
        self._done()


def path_to(state: Encounter, body: Body) -> tuple[str, int]:
    """Where the editor finds it."""
    group = "vehicles" if isinstance(body, Vehicle) else "creatures"
    return group, [member.id for member in getattr(state, group)].index(body.id)
