"""Static Veil's words."""

from chaselib.core.reference import Term
from chaselib.veil import places
from chaselib.veil.data.dice import COMPLICATIONS

_DOUBLES = ", ".join(map(str, COMPLICATIONS))
_TERMS = (
    ("Acceleration", "The most Speed Bands a vehicle can gain in a round.", places.CHANGE_SPEED),
    (
        "Active Defense",
        "An occupant's Test against an attack. Vehicles get none.",
        places.OCCUPANTS,
    ),
    (
        "Advantage",
        "Winning a Dogfighting Test: you set both Fire Arcs and shoot better.",
        places.ADVANTAGE,
    ),
    ("AP", "Action Points: what each character has to act with in a round.", places.ACTION_POINTS),
    ("Agility", "An Attribute on your sheet. It is part of every Vehicle Test.", places.TESTS),
    ("Armor", "What a vehicle takes off the damage of each shot.", places.ATTACKS),
    ("Attack Position", "Which Fire Arcs two dogfighters hold each other in.", places.ADVANTAGE),
    ("Board", "An opposed Test to come alongside, so that people can cross.", places.BOARD),
    (
        "Bonus Die",
        "An extra die that adds Hits: a Hot one on a pass, a Cold one always.",
        places.HANDLING,
    ),
    (
        "Break Away",
        "A Test to escape a surface chase once the gap is wide enough.",
        places.BREAK_AWAY,
    ),
    ("Break Off", "Leaving a dogfight with the Advantage over every opponent.", places.BREAK_OFF),
    ("Change Position", "Spend a Hit to move one Position, once a round.", places.CHANGE_POSITION),
    ("Change Speed", "Spend a Hit for each Speed Band gained or lost.", places.CHANGE_SPEED),
    ("Chase Scale", "How many meters one Position stands for.", places.SCALE),
    ("Cold die", "A Bonus Die that adds its Hits even if the Test failed.", places.HANDLING),
    (
        "Complication",
        f"A twist that comes with any of these rolls: {_DOUBLES}.",
        places.COMPLICATIONS,
    ),
    ("Cover", "Bodywork that adds Cold dice to an occupant's defense.", places.COVER),
    ("Current Speed", "The Speed Band that a vehicle is in right now.", places.SPEED_BANDS),
    (
        "Dogfighting Test",
        "A free Vehicle Test each round that decides Advantage.",
        places.DOGFIGHT_TEST,
    ),
    ("Evade", "Spend Hits to spoil shots at your vehicle, and from it.", places.EVADE),
    ("Fire Arc", "A direction that a weapon can cover: Front, Side or Rear.", places.MOUNTS),
    ("Force", "An opposed Test to push a rival toward a Hazard.", places.FORCE),
    ("GM", "The game master, who runs the chase and plays the other side.", places.SETUP),
    ("Grit", "A small reserve that buys a reroll or an AP.", places.GRIT),
    ("Handling", "A vehicle's rating, which sets the size of its Bonus Die.", places.HANDLING),
    (
        "Handling Hits",
        "Hits from a Maneuvering Test: the round's budget for driving.",
        places.MANEUVERING,
    ),
    ("Hazard", "An obstacle that costs Handling Hits to avoid.", places.HAZARDS),
    ("Hits", "How well a Test passed: the target's tens minus the roll's tens.", places.HITS),
    (
        "Hold Steady",
        "Spend a Hit to steady your shooters, and be an easier target.",
        places.HOLD_STEADY,
    ),
    ("Hot die", "A Bonus Die that adds its Hits only if the Test passed.", places.HANDLING),
    ("Impact Speed", "The number that sets a collision's damage.", places.COLLISIONS),
    ("Initiative", "The roll that sets the order of turns, highest first.", places.INITIATIVE),
    ("Instinct", "An Attribute on your sheet. It is part of every Vehicle Test.", places.TESTS),
    ("Initiative Group", "A vehicle and all aboard, acting on one Initiative.", places.INITIATIVE),
    (
        "Maneuvering Test",
        "The Vehicle Test that a moving vehicle needs every round.",
        places.MANEUVERING,
    ),
    ("Net Hits", "The winner's Hits minus the loser's.", places.OPPOSED),
    ("NPC", "A non-player character: anyone whom the GM plays.", places.INITIATIVE),
    ("Operator", "Whoever is at the controls.", places.OPERATOR),
    ("Pass", "One trip down the Initiative order. A round can hold several.", places.ACTION_POINTS),
    ("Pintle", "A swiveling post for a gun, which covers a limited arc.", places.MOUNTS),
    ("Position", "A step on the track, counted from the Reference Vehicle.", places.SCALE),
    ("Quarry", "The vehicle that is being chased.", places.REFERENCE),
    ("Ram", "An opposed Test to collide with a rival. Both vehicles suffer.", places.RAM),
    ("Range", "The distance up to which a weapon shoots with no penalty.", places.RANGE),
    ("Reference Vehicle", "The vehicle that always sits at Position 0.", places.REFERENCE),
    (
        "Safe Speed",
        "The Speed at which an environment starts to cost Handling Hits.",
        places.SAFE_SPEED,
    ),
    ("Speed Band", "A range of real speeds that the game treats as one.", places.SPEED_BANDS),
    ("Stunt", "A Test to leave a Hazard for those who follow you.", places.STUNT),
    ("Success Target", "The number to roll at or under on a d100.", places.TESTS),
    ("Trait", "A special quality in a vehicle's stat block.", places.EVADE),
    ("Turret", "A gun mount that can turn to face any direction.", places.MOUNTS),
    (
        "Uncontrolled",
        "Nobody is steering: the vehicle holds its course and slows.",
        places.UNCONTROLLED,
    ),
    ("Unstable Shooting", "The penalty for using a hand weapon on the move.", places.UNSTABLE),
    ("Vehicle Test", "A Test of Agility + Instinct + Driving, Boating or Piloting.", places.TESTS),
)

GLOSSARY: tuple[Term, ...] = tuple(Term(*term) for term in _TERMS)
