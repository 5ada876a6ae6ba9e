"""Endings. The text leaves them to each side's goals, so they are only proposed."""

from collections.abc import Iterator, Sequence
from functools import partial

from chaselib.core import endings
from chaselib.core.endings import Verdict, Winner
from chaselib.core.text.mentions import concerning
from chaselib.veil import places
from chaselib.veil.rules.scene import Action, Scene
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Side, Vehicle

_QUARRY = Side.QUARRY
_reach = partial(Verdict.reached, rule=places.ENDINGS)


def reached(chase: Chase) -> Iterator[Verdict]:
    """The quarry's goal is to get its prizes away or, if it has none, all of its vehicles."""
    if chase.round == 0:
        return
    playing, standing, at_large, prizes = [], set(), [], chase.prizes
    for each in chase.vehicles:
        if each.in_play:
            playing.append(each)
            standing.add(each.side)
            if each.side is _QUARRY and (each.prize or not prizes):
                at_large.append(each)
    if prizes and not at_large:
        yield _prizes_gone(prizes)
    elif len(standing) < 2 or (not at_large and any(v.side is _QUARRY for v in chase.vehicles)):
        yield _side_gone(chase, standing)
    if at_large and 0 < chase.settings.destination_round <= chase.round:
        yield _reach("destination", "quarry", "The quarry has reached its destination.")
    if chase.boardings:
        yield from _boarded(chase, playing, at_large)
    for each in at_large:
        for other in chase.hostiles(each) if not each.speed and each.on_track else ():
            if other.position == each.position:
                text = f"{other.ref} has caught {each.ref} at a stop."
                yield _reach("interception", other.side.role, text)


def _boarded(chase: Chase, playing: list[Vehicle], at_large: list[Vehicle]) -> Iterator[Verdict]:
    for pair in chase.boardings:
        boarder, target = chase.vehicle(pair.first), chase.vehicle(pair.second)
        is_last = all(each is target or each.side is boarder.side for each in playing)
        if boarder.side is not target.side and (target in at_large or is_last):
            text = f"{target.ref} is open to boarders from {boarder.ref}."
            yield _reach("boarding", boarder.side.role, text)


def _prizes_gone(prizes: Sequence[Vehicle]) -> Verdict:
    if fled := [each for each in prizes if each.side is Side.QUARRY and not each.wrecked]:
        return _reach("escape", "quarry", f"{_named(fled, 'has', 'have')} escaped.")
    if taken := [each for each in prizes if not each.wrecked]:
        return _reach("boarding", taken[0].side.role, f"{_named(taken, 'is', 'are')} taken.")
    return _reach("wreck", "pursuer", f"{_named(prizes, 'is', 'are')} wrecked.")


def _side_gone(chase: Chase, standing: set[Side]) -> Verdict:
    """The quarry's fate comes first. If only its pursuers have gone, it has won."""
    gone = [each for each in chase.vehicles if each.side not in standing]
    escaped = [each for each in gone if not each.wrecked]
    fled = [each for each in escaped if each.side is Side.QUARRY]
    winner = next((side.role for side in standing if side.role), None)
    if fled or (escaped and len(escaped) == len(gone)):
        text = f"{_named(fled or escaped, 'has', 'have')} escaped."
        return _reach("escape", "quarry" if fled else winner, text)
    if not gone:
        return _reach("unopposed", winner, "Only one side is left in the chase.")
    wrecks = [each for each in gone if each.wrecked]
    whose = "their" if wrecks[1:] else "its"
    fate = f"{whose} side is out of the chase" if standing else "nobody is left in the chase"
    return _reach("wreck", winner, f"{_named(wrecks, 'is', 'are')} wrecked, and {fate}.")


def _named(vehicles: Sequence[Vehicle], singular: str, plural: str) -> str:
    """Few enough names that the ending fits in a save. A count concerns all whom it counts."""
    first, *others = vehicles
    if not others:
        return f"{first.ref} {singular}"
    counted = f"{concerning(*(each.id for each in others))}{len(others)} others"
    return f"{first.ref} and {counted if others[1:] else others[0].ref} {plural}"


class EndChase(Action):
    """Confirm the proposed ending, or call one in the GM's own words."""

    how: str = ""
    winner: Winner = None

    def perform(self, scene: Scene) -> None:
        if scene.state.ending and not (self.how.strip() or self.winner):
            endings.confirm(scene)
        else:
            endings.call(scene, Verdict.called("called", self.winner, self.how, places.ENDINGS))


class PlayOn(Action):
    """Dismiss the ending."""

    def perform(self, scene: Scene) -> None:
        endings.dismiss(scene)
