"""The words of the game."""

from chaselib.core.reference import Term
from chaselib.persona import places

GLOSSARY = (
    Term("Acrobatics", "The skill for keeping your balance and for leaping.", places.CREW),
    Term("Action", "What you do on your turn beside your Move, such as attack.", places.TURNS),
    Term("Advantage", "A bonus on a test. A Disadvantage is the matching penalty.", places.DEGREES),
    Term("Agility Bonus", "The number that sets how far a person or mount moves.", places.RIDING),
    Term(
        "Ailment", "A lasting harmful effect. Vehicles suffer only physical ones.", places.AILMENTS
    ),
    Term(
        "All-Weapon Attack",
        "One Action that uses every weapon at your seat, or every weapon of your mount.",
        places.WEAPONS,
    ),
    Term(
        "Anticipate",
        "A skill for seeing danger coming. It can get you out of a wreck.",
        places.BAILING_OUT,
    ),
    Term(
        "AP",
        "Armor, which comes off the damage of each hit. In this game it is not action points.",
        places.WOUNDS,
    ),
    Term("Ballistic", "The skill for shooting.", places.WEAPONS),
    Term("Bestial", "The trait of a mount that may stampede when it is wounded.", places.STAMPEDE),
    Term("Called shot", "A harder attack, on a location that you choose.", places.LOCATIONS),
    Term("Chassis", "The body of a vehicle, and the likeliest place to be hit.", places.LOCATIONS),
    Term("Cockpit", "Where the crew sit. It is a weak spot.", places.LOCATIONS),
    Term(
        "Collision",
        "Running into something at least your own Size. You stop dead and take damage.",
        places.COLLISION,
    ),
    Term(
        "Crew",
        "How many a vehicle seats: one Driver, any Gunners, and passengers.",
        places.PROFILES,
    ),
    Term("Deadly Wound", "The last wound. A vehicle that loses it is wrecked.", places.BAILING_OUT),
    Term("Degrees", "How well a test passed, or how badly it failed.", places.DEGREES),
    Term("Disadvantage", "A penalty on a test: the opposite of an Advantage.", places.DEGREES),
    Term("Dodge", "The skill for getting clear on foot. A Driver uses Operate.", places.DODGING),
    Term("Driver", "The one who moves the vehicle and makes its Operate tests.", places.PROFILES),
    Term("Elemental Affinities", "How a thing takes attacks of each element.", places.PROFILES),
    Term(
        "Full Cover",
        "The protection that the crew keep even when the top is open.",
        places.OPEN_TOP,
    ),
    Term("GM", "The game master, who runs the chase and plays the other side.", places.TURNS),
    Term("Gunner", "A crew member whose seat works one or more weapons.", places.WEAPONS),
    Term(
        "Handling",
        "Advantages on every Operate test with the vehicle, or Disadvantages if negative.",
        places.OPERATE,
    ),
    Term(
        "Heavy Wound",
        "The middle kind of wound. Losing one gives a vehicle an injury.",
        places.INJURIES,
    ),
    Term("Hindered", "Slowed down, as a vehicle with Crippled Movement may be.", places.INJURIES),
    Term("Knockdown", "A quality of every ram. Its effect is in the core rules.", places.KNOCKDOWN),
    Term("Light Wound", "The mildest kind of wound. Losing one brings no injury.", places.WOUNDS),
    Term("Motives", "The wheels, tracks or whatever else a vehicle moves on.", places.LOCATIONS),
    Term("Move", "Your movement for one turn, on foot, at the wheel or riding.", places.TURNS),
    Term("Open Topped", "Without a roof, so that the crew can be attacked.", places.OPEN_TOP),
    Term("Operate", "The skill for driving and riding.", places.OPERATE),
    Term(
        "Out of Control",
        "Spinning off in a random direction, at most once a round.",
        places.OUT_OF_CONTROL,
    ),
    Term("Quarry", "The side that is being chased.", places.ENDING),
    Term("Ram", "Driving into a target as an attack.", places.RAM),
    Term("Run", "A double-length move that makes a vehicle hard to stop next turn.", places.MOVING),
    Term(
        "Scatter Dice",
        "The roll for where a spinning vehicle goes, and how far.",
        places.OUT_OF_CONTROL,
    ),
    Term("Shadow", "One of the game's monsters. Some will carry a rider.", places.RIDING),
    Term(
        "Size",
        "How big a thing is. It decides rams, Collisions and the cost of turning.",
        places.PROFILES,
    ),
    Term(
        "Speed", "The number that sets how many meters a vehicle covers in a move.", places.MOVING
    ),
    Term("Stampede", "The flight, or charge, of a wounded Bestial mount.", places.STAMPEDE),
    Term("Stress", "Mental strain on a person. Cockpit injuries cause it.", places.INJURIES),
    Term("TB", "Toughness Bonus. It comes off damage taken and adds to a ram.", places.WOUNDS),
    Term(
        "Toughness Bonus",
        "TB for short. It comes off damage taken and adds to a ram.",
        places.WOUNDS,
    ),
    Term(
        "Weak spot",
        "A place where hits do more harm: the Cockpit, or the Chassis after Engine Damage.",
        places.LOCATIONS,
    ),
)
