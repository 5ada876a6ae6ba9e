"""After a Board is won: the window, tethers and crossing."""

from collections.abc import Callable

from chaselib.core.errors import Refusal
from chaselib.core.records.checks import altered
from chaselib.veil import places
from chaselib.veil.data.tables import Cover
from chaselib.veil.rules.refusals import out_of_turn, short_of_ap, two_vehicles, unless
from chaselib.veil.rules.roster import seat, unseat
from chaselib.veil.rules.scene import Action, Scene
from chaselib.veil.state.chase import Boarding, Chase
from chaselib.veil.state.vehicles import Person, Vehicle

NOT_ALONGSIDE = "The two vehicles are not alongside. That takes a successful Board."


def link(scene: Scene, boarding: Boarding) -> None:
    others = (each for each in scene.state.boardings if not each.holds(*_ends(boarding)))
    scene.set(boardings=(*others, boarding))


def close_windows_of(scene: Scene, vehicle: Vehicle) -> None:
    _close(scene, lambda pair: pair.holds(vehicle.id) and not pair.tethered)


def close_parted_windows(scene: Scene) -> None:
    def parted(pair: Boarding) -> bool:
        first, second = map(scene.vehicle, _ends(pair))
        return not (first.on_track and second.on_track and first.position == second.position)

    _close(scene, parted, "boarding-window")


def _ends(pair: Boarding) -> tuple[str, str]:
    return pair.first, pair.second


def _close(scene: Scene, test: Callable[[Boarding], bool], *rulings: str) -> None:
    for pair in filter(test, scene.state.boardings):
        scene.set(boardings=tuple(each for each in scene.state.boardings if each != pair))
        names = " and ".join(scene.vehicle(each).ref for each in _ends(pair))
        scene.log(f"{names} are no longer alongside.", places.BOARD, *rulings)


def _refuse_reaching(chase: Chase, vehicle: Vehicle, other: Vehicle) -> Refusal | None:
    alongside = chase.boarding(vehicle.id, other.id)
    return unless(alongside, NOT_ALONGSIDE, places.BOARD) or out_of_turn(chase, vehicle)


class Tether(Action):
    """Grapple two vehicles that are alongside, or release them."""

    vehicle: str
    target: str
    attached: bool = True

    def refusal(self, chase: Chase) -> Refusal | None:
        vehicle, target = two_vehicles(chase, self.vehicle, self.target)
        return _refuse_reaching(chase, vehicle, target)

    def perform(self, scene: Scene) -> None:
        pair = scene.state.boarding(self.vehicle, self.target)
        link(scene, altered(pair or Boarding(self.vehicle, self.target), tethered=self.attached))
        verb = "is tethered to" if self.attached else "lets go of"
        text = f"{scene.vehicle(self.vehicle).ref} {verb} {scene.vehicle(self.target).ref}."
        scene.log(text, places.BOARD, "boarding-window")


class Cross(Action):
    """Move a person, on their own turn, to a vehicle that is alongside."""

    person: str
    to: str

    def refusal(self, chase: Chase) -> Refusal | None:
        origin, person = chase.locate(self.person)
        _, goal = two_vehicles(chase, origin.id, self.to)
        return _refuse_reaching(chase, origin, goal) or short_of_ap(
            person, chase.settings.crossing_ap
        )

    def perform(self, scene: Scene) -> None:
        """A person keeps their side and their secrets, and takes the Cover of the new seat."""
        scene.pay_ap(scene.state.locate(self.person)[1], scene.state.settings.crossing_ap)
        (origin, person), goal = scene.state.locate(self.person), scene.vehicle(self.to)
        text = f"{person.ref} crosses to {goal.ref}. If that is dangerous, the GM calls for a Test."
        scene.log(text, places.BOARD, "crossing", kind="prompt")
        unseat(scene, person.id)
        side = origin.side_of(person)
        seats = [each.cover for each in goal.crew] or [goal.side_cover or Person.cover]
        boarder = altered(
            person,
            side=None if side == goal.side else side,
            hidden=origin.hides(person),
            cover=min(seats, key=list(Cover).index),
        )
        seat(scene, goal.id, boarder)
