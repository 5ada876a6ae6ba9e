"""Positions: relative speed, the Reference Vehicle and the Chase Scale."""

from dataclasses import replace

from chaselib.core.errors import InputError, Refusal
from chaselib.core.records.checks import altered, assembled
from chaselib.core.text.mentions import concerning
from chaselib.core.text.words import signed
from chaselib.veil import places
from chaselib.veil.data.tables import Environment, Scale
from chaselib.veil.rules.refusals import off_track
from chaselib.veil.rules.scene import Action, Scene
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import MAX_POSITION, Vehicle


def gap(one: Vehicle, other: Vehicle) -> int:
    return abs(one.position - other.position)


def origin(chase: Chase) -> str:
    """A Position is a distance from the Reference Vehicle, so whatever quotes one concerns that."""
    return concerning(reference.id) if (reference := chase.reference) else ""


def nearest_hostile(chase: Chase, vehicle: Vehicle) -> Vehicle | None:
    return min(chase.hostiles(vehicle), key=lambda other: gap(vehicle, other), default=None)


def placed(chase: Chase, positions: dict[str, int]) -> dict[str, int]:
    """Every Position after some vehicles move: tethers pull, and the Reference stays at 0."""
    spots = {each.id: each.position for each in chase.vehicles if each.on_track} | positions
    tethers = [pair for pair in chase.boardings if pair.tethered]
    for pair in tethers * len(tethers):  # repeated, so that a chain of tethers follows its head
        if pair.first in spots and pair.second in spots:
            spots[pair.first] = spots[pair.second]
    reference = chase.reference
    zero = spots[reference.id] if reference else 0
    return {each: at - zero for each, at in spots.items()}


def moved(chase: Chase, positions: dict[str, int]) -> Chase:
    after = placed(chase, positions)
    vehicles = [_at(each, after.get(each.id, each.position)) for each in chase.vehicles]
    return assembled(Chase, vars(chase) | {"vehicles": tuple(vehicles)})


def _at(vehicle: Vehicle, position: int) -> Vehicle:
    if abs(position) > MAX_POSITION:
        raise InputError(
            f"{vehicle.name} would be over {MAX_POSITION:,} Positions away. "
            "Use a larger Chase Scale, or remove it."
        )
    return vehicle if position == vehicle.position else altered(vehicle, position=position)


def drifted(chase: Chase) -> dict[str, int]:
    """Every Position after relative speed has moved everyone."""
    return placed(chase, _coasted(chase))


def _coasted(chase: Chase) -> dict[str, int]:
    return {each.id: each.position + each.speed for each in chase.vehicles if each.on_track}


def overshoots(before: Chase, later: dict[str, int]) -> list[tuple[Vehicle, Vehicle]]:
    """Each vehicle that goes from behind a hostile one to ahead of it, with the one it passes."""
    return [
        (vehicle, other)
        for vehicle in before.track
        for other in before.hostiles(vehicle)
        if vehicle.position < other.position and later[vehicle.id] > later[other.id]
    ]


def drift(scene: Scene) -> None:
    before = scene.state
    scene.state = moved(before, _coasted(before))
    if not scene.is_read:
        return
    rulings = ("first-round-drift",) if before.round == 1 else ()
    for old, new in zip(before.track, scene.state.track, strict=True):
        if (start := before.position(old)) != new.position:
            text = f"{origin(before)}{new.ref}, at Speed {new.speed}, goes from {signed(start)} to "
            scene.log(f"{text}{signed(new.position)}.", places.RELATIVE_SPEED, *rulings)
    for vehicle, other in overshoots(before, drifted(before)):
        scene.log(f"{vehicle.ref} shoots past {other.ref}.", places.RELATIVE_SPEED, "overshoot")


def shift(scene: Scene, vehicle_id: str, by: int) -> None:
    """Move one vehicle. If it is the Reference Vehicle, all the others move the other way."""
    scene.state = moved(scene.state, {vehicle_id: scene.vehicle(vehicle_id).position + by})


def keep_reference(scene: Scene) -> None:
    """Hand the track to another vehicle if the Reference Vehicle has left it."""
    before, new = scene.began, scene.state.reference
    is_kept = (new and new.id) == before.reference_id == scene.state.reference_id
    if is_kept and not (new and (new.position or scene.state.boardings)):
        return
    old = before.reference
    scene.set(reference_id=new.id if new else None)
    scene.state = moved(scene.state, {})
    if old and new and all(each.id != old.id for each in scene.state.track):
        text = f"{new.ref} is now the Reference Vehicle."
        scene.log(origin(before) + text, places.REFERENCE, topic="reference")


class SetReference(Action):
    """Count Positions from another vehicle, keeping every gap."""

    vehicle: str

    def refusal(self, chase: Chase) -> Refusal | None:
        return off_track(chase.vehicle(self.vehicle))

    def perform(self, scene: Scene) -> None:
        scene.set(reference_id=self.vehicle)
        name = scene.vehicle(self.vehicle).ref
        scene.log(
            f"{name} is now the Reference Vehicle. Every gap stays the same.", places.REFERENCE
        )


def rescaled(chase: Chase, scale: Scale) -> Chase:
    """Round each distance to the new scale, but keep vehicles that were apart, apart."""
    old = {each.id: chase.position(each) for each in chase.track}
    new = {0: 0}
    for direction in (1, -1):
        reached = 0
        for distance in sorted({direction * at for at in old.values() if direction * at > 0}):
            nearest = (distance * chase.scale.metres + scale.metres // 2) // scale.metres
            reached = max(nearest, reached + 1)
            new[direction * distance] = direction * reached
    return moved(replace(chase, scale=scale), {each: new[at] for each, at in old.items()})


class Rescale(Action):
    """Change the Chase Scale, keeping the order and roughly the distances."""

    scale: Scale

    def perform(self, scene: Scene) -> None:
        scale = self.scale
        scene.state = rescaled(scene.state, scale)
        text = f"The Chase Scale is now {scale}: {scale.metres} m a Position."
        scene.log(text, places.SCALE, "rescaling")


class SetEnvironment(Action):
    """Change the environment, and so the Safe Speed."""

    environment: Environment

    def perform(self, scene: Scene) -> None:
        environment = self.environment
        scene.set(environment=environment)
        text = f"The environment is now {environment}: Safe Speed {scene.state.safe_speed}."
        scene.log(text, places.SAFE_SPEED, *scene.state.settings.bent("safe_speed_shift"))
