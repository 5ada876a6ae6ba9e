"""The table's drawers: the scene, weapons and damage."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from chaselib.core.errors import InputError
from chaselib.persona import GAME, samples
from chaselib.persona.actions import KnockDown
from chaselib.persona.data.injuries import Location
from chaselib.persona.menu import offer
from chaselib.persona.rules.crew import GetOut
from chaselib.persona.rules.referee import Add, Afflict, Hit, Operate, Remove, Right, Topple
from chaselib.persona.rules.scene import Action
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import Point
from chaselib.persona.state.profiles import Body, Creature, Thing, Vehicle
from chaselib.persona.state.wounds import Wounds
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.play.menu import Menu
from chasewidgets.features.play.roster import path_to
from chasewidgets.persona.board.cards import injury_list
from chasewidgets.persona.controls.helm import Play
from chasewidgets.ui.controls import button, form
from chasewidgets.ui.fields import Choice, Number, Text, Toggle
from chasewidgets.ui.layout import details, fields, muted, row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.storage.shelf import new_id


def _bodies(state: Encounter) -> list[Body]:
    return [body for body in (*state.vehicles, *state.creatures) if body.alive]


def _take(session: Play, action: Action) -> None:
    session.act(action.label(session.state), action)


class DamageDrawer:
    def __init__(self, session: Play) -> None:
        self._session = session
        self._target = Menu("Who is hit")
        self._damage = Number("Damage", 10, 0, 999)
        self._location: Choice[Location | None] = Choice(
            "Location", {"Roll it": None} | {str(at): at for at in Location}
        )
        self._counted = Toggle("I will count the wounds")
        self._wounds = [Number(kind, 0, 0, 20) for kind, _ in Wounds().by_kind()]

    def view(self) -> Child:
        state = self._session.state
        if not self._target.of(_bodies(state)).options:
            return muted("Nothing is left to hit.")
        target = state.find(self._target.value, Body)
        hit = self._target, self._damage, isinstance(target, Vehicle) and self._location
        landing = form(
            "Land the hit", self._hit, hit, self._counted, self._counted.value and self._wounds
        )
        return landing, isinstance(target, Vehicle) and injury_list(target)

    def _hit(self) -> None:
        wounds = Wounds(*(field.value for field in self._wounds)) if self._counted.value else None
        hit = Hit(self._target.value, self._damage.value, self._location.value, wounds)
        _take(self._session, hit)


class SceneDrawer:
    def __init__(self, session: Play, done: Callable[[], object]) -> None:
        self._session = session
        self._who = Menu("Who")
        self._advantages = Number("Advantages on Operate", 0, -9, 9)
        self._ailment = Text("Ailment", placeholder="Its name")
        self._mental = Toggle("Mental")
        self._scenery = SceneryForm(session, done)

    def view(self) -> Child:
        return self._tests(), details("Add or remove scenery", self._scenery.view())

    def _tests(self) -> Child:
        session, state = self._session, self._session.state
        if not self._who.of(_bodies(state)).options:
            return muted("Nobody is left to test.")
        body = state.find(self._who.value, Body)
        cures = (button(f"End {name}", partial(self._cure, body, name)) for name in body.ailments)
        return (
            fields(self._who, self._advantages),
            [session.offer(offer(state, action)) for action in self._actions(state, body)],
            row(el("span.detail", "The odds rest on"), Rulings.of(GAME).mark("tests")),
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
        left = tuple(each for each in body.ailments if each != ailment)
        self._session.edit((*path_to(self._session.state, body), "ailments"), left)

    def _afflict(self) -> None:
        if not self._ailment.value:
            raise InputError("Give the ailment a name.")
        _take(self._session, Afflict(self._who.value, self._ailment.value, self._mental.value))


class SceneryForm:
    def __init__(self, session: Play, done: Callable[[], object]) -> None:
        self._session, self._done = session, done
        self._profile = Choice[Thing](
            "Scenery", {each.name: each for each in samples.SCENERY}, samples.PILLAR
        )
        self._name = Text("Scenery name", placeholder="Optional")
        self._by, self._chosen = Menu("Next to"), Menu("Already here")
        self._metres = Number("Meters east of it", -10, -999, 999, step=5)

    def view(self) -> Child:
        state = self._session.state
        place = bool(self._by.of(state.on_the_ground()).options) and (self._by, self._metres)
        adding = form("Add", self._add, self._profile, self._name, place)
        if not self._chosen.of(state.scenery).options:
            return adding
        remove = self._session.button(offer(state, Remove(self._chosen.value)), look="danger")
        return (
            adding,
            muted("These are our samples. Use Edit to put in your own numbers."),
            fields(self._chosen, remove),
        )

    def _add(self) -> None:
        state, profile = self._session.state, self._profile.value
        by = state.find(self._by.value, Thing) if self._by.options else None
        at = by.at.step(90, self._metres.value) if by else Point()
        _take(
            self._session,
            Add((replace(profile, id=new_id(), name=self._name.value or profile.name, at=at),)),
        )
        self._done()


class Armory:
    def __init__(self, session: Play, done: Callable[[], object]) -> None:
        self._session, self._done, self._who = session, done, Menu("For")

    def view(self) -> Child:
        if not self._who.of(_bodies(self._session.state)).options:
            return None
        return details(
            "Add a weapon",
            form("Give it a weapon", self._arm, self._who),
            muted("Use Edit to put in its numbers."),
        )

    def _arm(self) -> None:
        body = self._session.state.find(self._who.value, Body)
        weapons = *body.weapons, replace(samples.PISTOL, name="New weapon")
        self._session.edit((*path_to(self._session.state, body), "weapons"), weapons)
        self._done()
