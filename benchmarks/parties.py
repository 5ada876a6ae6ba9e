"""Improvised chases with a party drawn at random, seated as the improviser's page seats one."""

from dataclasses import replace

from benchmarks.grid_chases import with_a_party
from chaselib.core.analysis import difficulty
from chaselib.core.analysis.improvise import Picks, improvise
from chaselib.core.gm.places import PLACES
from chasewidgets.features.group.pieces import Crewed
from chasewidgets.features.group.seating import with_party
from chasewidgets.features.screens import screens_of


def improvised(game, side, rng):
    """It has yet to be balanced."""
    picks = Picks(*(rng.randrange(1000) for _ in Picks._fields))
    start = improvise(game, side, rng.choice(list(PLACES)), picks).start
    if game.key == "grid":
        return with_a_party(rng, start)
    return _varied(game, _newcomers(screens_of(game).pieces, start, rng), side, rng)


def _newcomers(pieces, start, rng):
    """One to four new characters, in any of the game's vehicles."""
    crews = pieces.crews(start)
    ours = next(number for number, each in enumerate(crews) if each.players)
    model = rng.choice([each for each in pieces.models.values() if pieces.can_be_owned(each)])
    if type(model) is type(crews[ours].vehicle):
        ride = pieces.refitted(crews[ours].vehicle, pieces.parked(model, "ours"))
        crews[ours] = Crewed(ride, crews[ours].people[: pieces.seats(ride)])
    party = [
        replace(pieces.blank, id=f"player-{number}", name=f"Player {number}", player=True)
        for number in range(1, rng.randint(1, 4) + 1)
    ]
    if isinstance(getattr(pieces.blank, "initiative", None), int):
        party = [replace(each, initiative=rng.randint(5, 15)) for each in party]
    return with_party(pieces, pieces.staged(start, crews), party)


def _varied(game, start, side, rng):
    """Each of the party's numbers is moved by up to two notches."""
    for dial in (each for each in game.dials if each.of != "chase"):
        cast = game.people(start) if dial.of == "people" else game.vehicles(start)
        for key in (each.id for each in cast if each.side == side):
            start = difficulty.turned(game, start, [dial._replace(only=key)], rng.randint(-2, 2))[1]
    return start
