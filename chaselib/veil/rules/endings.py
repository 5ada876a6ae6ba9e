"""Endings. The text leaves them to each side's goals, so they are only proposed."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from chaselib.core.errors import InputError
from chaselib.core.game import Winner
from chaselib.veil import places
from chaselib.veil.rules.scene import Action, Scene
from chaselib.veil.state.chase import MAX_NOTE_LENGTH, Chase
from chaselib.veil.state.vehicles import Side, Vehicle

CALLED = "The GM calls the chase."


class Ending(NamedTuple):
    kind: Literal["escape", "wreck", "boarding", "interception", "destination", "unopposed"]
    text: str
    winner: Winner


def proposal(chase: Chase) -> Ending | None:
    """The first ending that the chase has reached and the GM has not confirmed or dismissed."""
    if chase.ending or chase.round == 0:
        return None
    for ending in _reached(chase):
        if not _dismissed(chase, ending):
            return ending
    return None


def no_nearer_its_end(seen: Chase, chase: Chase) -> Chase:
    """What players see of a chase must not look over, merely because one side is out of sight."""
    ending = proposal(chase)
    others = (each.text for each in _reached(seen) if not ending or each.kind != ending.kind)
    return replace(seen, dismissed="\n".join(others)) if seen.round else seen


def _dismissed(chase: Chase, ending: Ending) -> bool:
    return f"\n{ending.text}\n" in f"\n{chase.dismissed}\n"


def _reached(chase: Chase) -> Iterator[Ending]:
    standing = {each.side for each in chase.vehicles if each.in_play}
    if len(standing) < 2 or (Side.QUARRY not in standing and _has_quarry(chase)):
        yield _side_gone(chase, standing)
    if 0 < chase.settings.destination_round <= chase.round and Side.QUARRY in standing:
        yield Ending("destination", "The quarry has reached its destination.", "quarry")
    for pair in chase.boardings:
        boarder, target = chase.vehicle(pair.first), chase.vehicle(pair.second)
        if boarder.side != target.side:
            text = f"{target.name} is open to boarders from {boarder.name}."
            yield Ending("boarding", text, boarder.side.role)
    for each in chase.vehicles:
        if not each.speed and each.side is Side.QUARRY and each.on_track:
            for other in chase.hostiles(each):
                if other.position == each.position:
                    text = f"{other.name} has caught {each.name} at a stop."
                    yield Ending("interception", text, other.side.role)


def _has_quarry(chase: Chase) -> bool:
    return any(each.side is Side.QUARRY for each in chase.vehicles)


def _side_gone(chase: Chase, standing: set[Side]) -> Ending:
    """The quarry's fate comes first. If only its pursuers have gone, it has won."""
    gone = [each for each in chase.vehicles if each.side not in standing]
    escaped = [each for each in gone if not each.wrecked]
    fled = [each for each in escaped if each.side is Side.QUARRY]
    winner = next((side.role for side in standing if side.role), None)
    if fled or (escaped and len(escaped) == len(gone)):
        text = f"{_named(fled or escaped, 'has', 'have')} escaped."
        return Ending("escape", text, "quarry" if fled else winner)
    if not gone:
        return Ending("unopposed", "Only one side is left in the chase.", winner)
    wrecks = [each for each in gone if each.wrecked]
    whose = "their" if wrecks[1:] else "its"
    fate = f"{whose} side is out of the chase" if standing else "nobody is left in the chase"
    return Ending("wreck", f"{_named(wrecks, 'is', 'are')} wrecked, and {fate}.", winner)


def _named(vehicles: list[Vehicle], singular: str, plural: str) -> str:
    """Few enough names that the ending fits in a save."""
    first, *others = vehicles
    if not others:
        return f"{first.name} {singular}"
    rest = f"{len(others)} others" if others[1:] else others[0].name
    return f"{first.name} and {rest} {plural}"


def announce(scene: Scene) -> None:
    """A dismissal lasts only while its ending holds, so one that comes back is offered again."""
    chase = scene.state
    if chase.dismissed:
        held = [each.text for each in _reached(chase) if _dismissed(chase, each)]
        scene.set(dismissed="\n".join(held))
    ending = proposal(scene.state)
    if ending and ending != proposal(scene.began):
        text = f"{ending.text} Is that the end?"
        scene.log(text, places.ENDINGS, "endings", kind="prompt", topic="ending")


class EndChase(Action):
    """Confirm the proposed ending, or call one in the GM's own words."""

    how: str = ""
    winner: Literal["quarry", "pursuer"] | None = None

    def perform(self, scene: Scene) -> None:
        ending, how = proposal(scene.state), self.how.strip()
        if len(how) > MAX_NOTE_LENGTH:
            raise InputError(f"Describe the ending in at most {MAX_NOTE_LENGTH} characters.")
        if ending and not how and not self.winner:
            scene.set(ending=ending.text, winner=ending.winner, ending_kind=ending.kind)
        else:
            scene.set(ending=how or CALLED, winner=self.winner)
        scene.log(f"The chase is over. {scene.state.ending}", places.ENDINGS, kind="ending")


class PlayOn(Action):
    """Dismiss the proposed ending."""

    def perform(self, scene: Scene) -> None:
        ending = proposal(scene.state)
        if ending is None:
            raise InputError("No ending is proposed.")
        scene.set(dismissed=f"{scene.state.dismissed}\n{ending.text}")
        scene.log("The chase goes on.", places.ENDINGS)
