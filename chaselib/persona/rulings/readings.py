"""Where the text can be read more than one way, or stops short."""

from chaselib.core.reference import Ruling
from chaselib.persona import places
from chaselib.persona.settings import SHEET

READINGS = (
    Ruling(
        "run-cost",
        "What a Run costs",
        places.MOVING,
        "A Driver may Run. Momentum is the only price named.",
        "A Run takes the Move and nothing more. A switch makes it take the Action too.",
        "If it took the Action, nobody could ram a quarry that keeps Running.",
        decisive=True,
    ),
    Ruling(
        "failed-brakes",
        "Failed brakes",
        places.BRAKING,
        "Slowing sharply after a Run takes an Operate test. Failure is not spelled out.",
        "The vehicle rolls straight on until it has covered its Speed in meters, and only then "
        "spins if it must. Meters spent on turning do not count. With no Driver it rolls that "
        "far at the end of the round. After a Run in reverse, it rolls backward.",
        "A failed test means that the thing tried does not happen, and the thing tried was "
        "stopping.",
    ),
    Ruling(
        "part-turns",
        "Part turns and reversing",
        places.TURNING,
        "Large vehicles pay for each 90° turn. Smaller angles and reversing have no price.",
        "Add up the turning in one move and pay for each 90° begun. Reversing costs the usual "
        "meters.",
        "Otherwise a string of slight turns would be free.",
    ),
    Ruling(
        "moving-vehicles",
        "Jumping on and off",
        places.CREW,
        "A moving vehicle is harder to board or leave, and leaving as an evasion has its own "
        "penalty.",
        "A vehicle is moving if it covered ground on its last turn and did not crash. The "
        "evasion penalty replaces the usual one. Whoever fails to jump or dive out still "
        "leaves, and falls. That holds even between cars at one speed.",
        "The two penalties are the same size and read as one rule told twice.",
    ),
    Ruling(
        "who-fires",
        "Who fires what",
        places.WEAPONS,
        "One passage gives weapons to passengers and another to Gunners or the Driver. Weapons "
        "fire once a round.",
        "Each weapon belongs to a seat, and each may fire once a round, whoever sits there. "
        "Firing with Operate is an Operate test with Handling, but never spins the vehicle.",
        "Seats can be swapped for free, so the limit has to stay with the weapon.",
    ),
    Ruling(
        "ramming",
        "How a ram plays out",
        places.RAM,
        "A ram is an Operate test that adds its Degrees to damage. Its cost and its misses are "
        "not covered.",
        "It takes the Move and the Action. One roll serves for everything in the path until the "
        "vehicle is stopped. Degrees both add to the damage and cut the recoil, and TB and AP "
        "soak both. A target that is missed is driven past; scenery is not.",
        "Each part follows from the general rules for attacks and Collisions. Speed appears in "
        "neither.",
        decisive=True,
    ),
    Ruling(
        "collisions",
        "Where a Collision lands",
        places.COLLISION,
        "Something at least as big stops the vehicle and damages it. No hit location is given.",
        "It hits the Chassis, and never for less than 0. Smaller things do nothing to the "
        "vehicle. Only a ram harms the thing struck. For scenery with no TB, the GM picks a "
        "number.",
        "The Chassis is the main body, and the rule speaks only of things as big or bigger.",
    ),
    Ruling(
        "flips",
        "Flipping over",
        places.OUT_OF_CONTROL,
        "A flip deals a Ram hit to those inside. Distance and recovery are not covered.",
        "It flips where it is. The hit is its own TB + Size, with no Degrees. It stays put until "
        "the GM rights it.",
        "There is no test to take Degrees from, and no other vehicle to take numbers from.",
    ),
    Ruling(
        "injury-lookup",
        "When to look up an injury",
        places.INJURIES,
        "The tables go by Heavy Wounds left, without saying before or after the hit.",
        "Look once for each hit that costs a Heavy Wound, using the number left afterward. A "
        "hit that wrecks the vehicle skips the table.",
        "The rows for 0 could not come up otherwise.",
    ),
    Ruling(
        "cumulative-rows",
        "Rows that repeat",
        places.INJURIES,
        "Worse rows include milder ones, so an effect can come up many times.",
        "Stress, lost AP, lost Handling and stacking Disadvantages add up each time. Toughness "
        "is halved once, rounding down, and TB follows it. The two worst Weapons rows bring no "
        "jam.",
        "Those two rows name only the mildest, and only one hit can take the last Heavy Wound.",
    ),
    Ruling(
        "last-motives-row",
        "The missing Motives row",
        places.INJURIES,
        "The Motives table stops at 1 Heavy Wound left.",
        "At 0 the vehicle suffers every row above and can no longer be driven.",
        "The other three tables end on something drastic.",
        kind="house",
        decisive=True,
    ),
    Ruling(
        "exploding-weapons",
        "Exploding weapons",
        places.INJURIES,
        "A weapon that blows up hits its vehicle, at no stated place or damage.",
        "It is destroyed and deals its own damage to the Chassis. Once all weapons are "
        "destroyed, Weapons hits go to the Chassis.",
        "A random location could set off one weapon after another.",
    ),
    Ruling(
        "crew-hits",
        "Hits on the crew",
        places.BAILING_OUT,
        "Attacks can punch through to the crew, and a wreck calls for a test to bail out.",
        "A person takes the original damage against their own TB and AP. Each one tests to bail "
        "out, and only those who fail are hit.",
        "The skills named for bailing out are personal ones.",
    ),
    Ruling(
        "mount-spells",
        "What a mount casts",
        places.MOUNT_ATTACKS,
        "A mount's spells and arts are free in one paragraph and cost your Action in another.",
        "The first attack, spell or art each turn is free. Your Action buys one more spell or art.",
        "Both passages then hold.",
    ),
    Ruling(
        "long-falls",
        "The long fall from a mount",
        places.THROWN,
        "A thrown rider who fails to land falls 10 m for each point of the mount's Size.",
        "As written, though it is a very long way. Leaping from a stampede runs the same risk.",
        "The number is plain. Change the falling damage if it is too harsh.",
    ),
    Ruling(
        "mounts-never-spin",
        "Mounts never spin out",
        places.RIDING,
        "Riding uses Operate, and a bad Operate test spins a vehicle.",
        "Only vehicles spin out or have momentum.",
        "Mounts have their own way to go out of control: the stampede.",
    ),
    Ruling(
        "one-jump",
        "Trying a jump again",
        places.MOUNTING,
        "A leap is free, and so is a jump between vehicles. Nothing says how often to try.",
        "After failing one, you try no other that turn. You can still spend the Move to mount or "
        "dismount. To board anything from a mount, you must first get off it in the usual way.",
        "With free retries, no leap could ever fail.",
    ),
    Ruling(
        "stampede-orders",
        "What a stampeding mount will do",
        places.STAMPEDE,
        "A stampeding mount is out of control. Its attacks are not mentioned.",
        "It makes no attack and takes no orders, though its rider may still attack. It runs on "
        "with or without a rider until it is soothed, and the only way on or off is a leap.",
        "An animal that will not be steered will not bite on command.",
    ),
    Ruling(
        "newcomers",
        "Joining in the middle of a round",
        places.TURNS,
        "Nothing covers someone who arrives late.",
        "The turn in play is finished first. The newcomer acts this round, in initiative order "
        "among those who are left.",
        "Nobody loses half a turn, and nobody loses a whole one.",
    ),
    Ruling(
        "escape",
        "Ending a chase",
        places.ENDING,
        "There is no rule for getting away.",
        f"The quarry escapes if a round ends with every pursuer at least {SHEET.escape_gap} m "
        "from each of them. It is the people who count, riding or on foot. A side with nothing "
        "left to drive or ride is stopped. The GM sets the distance and has the last word.",
        "A chase needs a finish line.",
        kind="house",
        decisive=True,
    ),
)
