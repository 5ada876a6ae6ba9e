"""Picking a gunner, a weapon and a target."""

from chaselib.core.records.names import by_name
from chaselib.veil import GAME
from chaselib.veil.actions import Action, Attack
from chaselib.veil.engine import refusal
from chaselib.veil.menu import shots
from chaselib.veil.rules.attacks import weapons_for
from chaselib.veil.rules.track import gap
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Vehicle
from chasewidgets.features.play.aiming import Aim
from chasewidgets.features.play.offers import PICK
from chasewidgets.ui.fields import Choice, Number
from chasewidgets.ui.layout import fields
from chasewidgets.ui.markup import Child
from chasewidgets.veil.controls.spending import VeilSession


class Gunnery:
    def __init__(self, session: VeilSession) -> None:
        self._session = session
        self._gun: Choice[tuple[str, str]] = Choice("Weapon", {"": ("", "")})
        self._aim = Aim("At")
        self._modifier = Number("Other modifier", 0, -100, 100, step=10)
        self._turn: tuple[str, int, int] | None = None

    def view(self, chase: Chase, vehicle: Vehicle, pick: Action | None = None) -> Child:
        # Passengers come first: the operator seldom has the AP to fire.
        crew = sorted(vehicle.crew, key=lambda person: person.id == vehicle.operator_id)
        guns = [
            (f"{weapon.name} ({person.name})", (person.id, weapon.name))
            for person in crew
            for weapon in weapons_for(vehicle, person)
        ]
        if not guns:
            return None
        if self._turn != (turn := (vehicle.id, chase.round, chase.pass_number)):
            self._start(chase, vehicle, [gun for _, gun in guns], turn)
        self._gun.offer(by_name(guns))
        person, weapon = self._gun.value
        target, _ = self._aim.follow(GAME.targets(chase, person), turn)
        choices = fields(self._gun, self._aim.target, self._modifier)
        return [
            self._session.offer(offer, choices, offer.action == pick and PICK)
            for offer in shots(chase, person, target, self._modifier.value)
            if isinstance(offer.action, Attack) and offer.action.weapon == weapon
        ][:1]

    def _start(
        self,
        chase: Chase,
        vehicle: Vehicle,
        guns: list[tuple[str, str]],
        turn: tuple[str, int, int],
    ) -> None:
        """A turn starts on the first shot that the rules allow, at the nearest hostile."""
        hostiles = sorted(chase.hostiles(vehicle), key=lambda each: gap(vehicle, each))
        tried = ((gun, each.id) for each in hostiles for gun in guns)
        legal = ((gun, key) for gun, key in tried if not refusal(chase, Attack(*gun, key)))
        self._gun.value, target = next(legal, (guns[0], ""))
        self._turn, self._modifier.value = turn, 0
        self._aim.follow((), turn)
        self._aim.pick(target)
