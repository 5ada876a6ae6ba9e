"""Two worked examples: the one the game prints, faults and all, and a legal one that ends.

The printed example gives successes, not faces. The faces here are ours, picked to match,
and so are the passengers' Attributes. In each roll the first face is the Wild Die.
"""

from dataclasses import replace

from chaselib.core.reference.example import Example, Moment
from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import GHOST, STANDARD, STRIKE_RUNNER
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.data.weapons import Aim
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.people import Band, Person
from chaselib.lattice.state.vehicles import new_vehicle


def _ambush(*, uses_grid: bool, passenger: Band) -> Chase:
    party = (
        Person("driver", "Ghost driver", player=True, speed=3, pilot=2, precision=2),
        Person("passenger", "Ghost passenger", player=True, initiative=passenger, precision=2),
    )
    ace = Person("driver", "Runner driver", speed=4, pilot=3, wit=3, technical=2)
    gunner = Person("first", "First gunner", initiative=Band.MIDDLE, speed=2, precision=1, weapon=2)
    backup = (
        Person("driver", "Support driver"),
        gunner,
        replace(gunner, id="second", name="Second gunner", initiative=Band.BOTTOM),
    )
    runner = new_vehicle("runner", STRIKE_RUNNER, Side.PURSUER, (ace,), "Strike Runner")
    vehicles = (
        new_vehicle("ghost", GHOST, Side.QUARRY, party, "Ghost"),
        replace(runner, uses_grid=uses_grid),
        new_vehicle("support", STANDARD, Side.PURSUER, backup, "Support car"),
    )
    return Chase(vehicles, Position.NEAR)


_OPENING_ROLLS = (5, 6, 2, 5, 1, 4, 3), (3, 5, 6, 2, 6, 1, 4, 5, 2, 3)
_SUPPORT_FIRES: Moment[act.Action] = Moment(
    "The Support opens fire",
    act.Shoot("support.first", "ghost"),
    ((2, 5, 3),),
    "A gunner aims at the car itself. It is an easy mark, but the hit is too light to blow a tire.",
)
_ASSIST: Moment[act.Action] = Moment(
    "The passenger Assists",
    act.Assist("ghost.passenger"),
    story="“Left here, then left again!” Calling the route takes no roll, and pays off next Turn.",
)

PRINTED: Example[Chase, act.Action] = Example(
    "The example as printed",
    "The party's Ghost is ambushed by an NVS Strike Runner, with a second car in Support. "
    "The print gives only the successes, so we picked dice to match.",
    _ambush(uses_grid=False, passenger=Band.BOTTOM),
    (
        Moment(
            "Initiative",
            act.RollInitiative(npcs_too=True),
            ((5,), (3,), (4,)),
            "The three drivers roll. The print is loose here: it rolls for the GM's drivers, yet "
            "also gives the GM's characters the middle band. No passenger rolls, and the "
            "Support's driver never acts.",
        ),
        Moment(
            "Turn 1: the Move Phase",
            act.MovePhase(),
            _OPENING_ROLLS,
            "Both Lead drivers roll, and the Strike Runner closes in.",
            "A pursuer who relies on the NTC grid owes a monitoring check against a Ghost, every "
            "Turn. The print never rolls one, and never says that this crew is off the grid.",
        ),
        Moment(
            "The Ghost driver shoots",
            act.Shoot("ghost.driver", "runner.driver"),
            ((5, 6, 2, 3, 1),),
            "The print starts on Evasive Routing, thinks better of it, and fires a pistol instead.",
            "A shot is a Primary Action, and this driver spent theirs on the Move Phase. "
            "The print says so itself, one sentence earlier.",
        ),
        _SUPPORT_FIRES,
        _ASSIST,
        Moment(
            "The Strike Runner Rams",
            act.Perform("runner.driver", Maneuver.RAM),
            ((5, 6, 2, 3), (5, 5, 6, 1, 4), (4,)),
            "With no Armor to throw around, the Strike Runner comes off worse.",
            "This driver rolled in the Move Phase too. A Ram must be declared in place of that "
            "roll, or bought with an Adrenaline Surge, and the print does neither.",
        ),
        Moment(
            "A shot at the tires",
            act.Shoot("support.second", "ghost", Aim.TIRE),
            ((4, 6, 1),),
            "We read this as a second gunner, since the first has acted. Both are in one car, so "
            "there is no Focused Fire. A called shot that misses deals nothing.",
        ),
        Moment(
            "Turn 1 ends",
            act.EndTurn(),
            story="The board matches the printed totals. Played by the rules, the Strike Runner "
            "and its driver would both be unhurt.",
        ),
        Moment(
            "Turn 2: the Ghost gives up its roll",
            act.MovePhase(quarry=act.Declaration(Maneuver.EVASIVE_ROUTING)),
            story="The Strike Runner is unopposed, but cannot get any closer.",
            breach="Evasive Routing needs Distant or Separated. At Contact the Ghost could roll "
            "with its Assist, try a Hard Brake, or Exploit a feature.",
        ),
        Moment(
            "Evasive Routing",
            act.Perform("ghost.driver", Maneuver.EVASIVE_ROUTING),
            (4,),
            "Here the print stops, in the middle of a Turn. Take over to finish the chase.",
            "The print rolls this with Advantage, but an Assist helps only the Move Phase roll. "
            "It then gives one Turn of Disadvantage, where this many successes earn two.",
        ),
    ),
)

LEGAL: Example[Chase, act.Action] = Example(
    "The Ghost gets away",
    "The party's Ghost is ambushed by a faster car with a better driver, and a second car "
    "follows in Support. The vehicles and Lead drivers are the game's. The story is ours.",
    _ambush(uses_grid=True, passenger=Band.TOP),
    (
        Moment(
            "Initiative",
            act.RollInitiative(),
            ((5,),),
            "Players roll once for the whole chase. The passenger has already landed in the "
            "Top band, and now the driver rolls.",
        ),
        Moment(
            "Turn 1: the Move Phase",
            act.MovePhase(),
            ((5, 6, 5, 2, 3), *_OPENING_ROLLS),
            "A Ghost is hard to track, so the pursuer first checks for a signal. Then both "
            "drivers roll, and the winner moves the Track.",
        ),
        _ASSIST,
        _SUPPORT_FIRES,
        Moment(
            "Turn 1 ends",
            act.EndTurn(),
            story="Both Lead drivers spent their Primary Action on driving, so neither can shoot "
            "or Ram. Contact alone does not end a chase.",
        ),
        Moment(
            "Turn 2: the Assist pays off",
            act.MovePhase(),
            ((6, 5, 1, 2, 4), (4, 4, 5, 2, 6, 1, 3), (2, 5, 5, 3, 1, 6, 4, 2, 2, 3)),
            "With Advantage the Ghost's 4s count too, and it opens a little road.",
        ),
        Moment(
            "The passenger leans out",
            act.Shoot("ghost.passenger", "runner", Aim.TIRE),
            ((6, 5, 2, 3, 4),),
            "A tire is a hard target, but a 6 on the Wild Die counts double.",
        ),
        Moment("Turn 2 ends", act.EndTurn(), story="The Strike Runner now drives a die short."),
        Moment(
            "Turn 3: a gamble",
            act.MovePhase(quarry=act.Declaration(Maneuver.HARD_BRAKE)),
            story="The Ghost has no Assist this time, and is still outmatched. Its driver gives "
            "up the roll for a maneuver, which hands the pursuer a step.",
        ),
        Moment(
            "Hard Brake",
            act.Perform("ghost.driver", Maneuver.HARD_BRAKE),
            ((5, 3, 6, 2, 4),),
            "Tires scream, and the Strike Runner sails past. Its bigger pool never came into it.",
        ),
        _ASSIST,
        Moment("Turn 3 ends", act.EndTurn(), story="One big win would now reach Separated."),
        Moment(
            "Turn 4: no signal",
            act.MovePhase(),
            ((1, 5, 3, 2, 6), (6, 4, 2, 5, 1, 3, 3), (5, 5, 6, 2, 4, 1, 3, 5, 2)),
            "The pursuer loses the signal and rolls at Disadvantage. A wide margin is two steps.",
        ),
        Moment(
            "Turn 4 ends",
            act.EndTurn(),
            story="Any other car would have to win once more from here. A Ghost just vanishes.",
        ),
        Moment("Gone", act.ConfirmEnding(), story="The GM agrees, and the party breathes again."),
    ),
)

EXAMPLES = {"printed": PRINTED, "legal": LEGAL}
