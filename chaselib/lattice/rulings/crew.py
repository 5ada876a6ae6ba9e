"""Rulings on passengers, shooting and boarding."""

from chaselib.core.reference import Ruling
from chaselib.lattice import places
from chaselib.lattice.settings import DEFAULTS
from chaselib.lattice.state.people import THREAT_BASE_HEALTH

RULINGS = (
    Ruling(
        "assist",
        "Assist",
        places.ASSIST,
        "It is not clear whether an Assist uses a slot, works at Separated, or can be saved.",
        "An Assist uses no slot and works at any position. It helps next Turn's Move Phase roll, "
        "and is lost if the driver does not make that roll.",
        "It happens inside the vehicle, and is missing from the list of limited actions.",
    ),
    Ruling(
        "cover",
        "Cover",
        places.COVER,
        "Passengers have cover until they lean out. Drivers are not mentioned, nor is what counts "
        "as leaning.",
        "Drivers have cover too. Firing a hand weapon or striking out of the vehicle loses it "
        "until the Turn ends. Nobody has cover in a Strike Runner.",
        "The driver sits behind the same doors, and a shot needs an open window.",
    ),
    Ruling(
        "ranges",
        "Ranges",
        places.RANGES,
        "Far and Near describe gunfire in different words, Far lifts a limit on electronics that "
        "was never set, and Close is not on the Track.",
        "Gunfire is the same at Far and Near. Electronics work fully from Distant. Powers with "
        "Near range or less fail at Far. Close means Contact.",
        "No number in the text tells these cases apart.",
    ),
    Ruling(
        "interference",
        "Interference",
        places.INTERFERENCE,
        "A charge has no range or damage, a tire shot no range, and Network Warfare names no roll "
        "to hamper.",
        "Throw charges at Near or Contact, for no damage. Tire shots follow the rules for "
        "gunfire. Network Warfare puts the rival's Technical rolls at Disadvantage, the "
        "monitoring check included, but not their driving.",
        "Each gets the smallest reading that makes it work.",
    ),
    Ruling(
        "vehicle-defense",
        "Vehicle Defense",
        places.SHOOTING,
        "It is said to use a character's formula, which includes Armor. The printed formula and "
        "table leave Armor out.",
        "A vehicle's Armor does not add to its Defense.",
        "The table and the example agree. With Armor, all four stock vehicles would have Defense "
        "2.",
        decisive=True,
    ),
    Ruling(
        "no-soak",
        "Armor and damage",
        places.STRUCTURAL_HEALTH,
        "No rule says that Armor reduces damage.",
        "Armor stops no damage. It gives dice to a Ram and unlocks Forced Stop.",
        "In the example, a vehicle with Armor 1 takes a shot's full damage.",
        decisive=True,
    ),
    Ruling(
        "weapon-damage",
        "Weapon damage",
        places.SHOOTING,
        "In the example, one shot deals 2 for two successes, and the next deals 2 for each "
        "success.",
        "A hit deals the weapon's rating for each success. The example's pistol then has a rating "
        "of 1.",
        "That is the only rule for damage that the text spells out.",
        decisive=True,
    ),
    Ruling(
        "weapon-ratings",
        "Weapon ratings",
        places.SHOOTING,
        "No weapons are listed, and melee has no pool.",
        f"Pistols and fixed hardpoints are rated {DEFAULTS.light_mount_damage}, carbines and "
        f"swivel hardpoints {DEFAULTS.medium_mount_damage}, and melee {DEFAULTS.melee_damage}. "
        "Melee rolls Body + Melee. Change any rating.",
        "The two shots in the example imply those two ratings.",
        kind="assumed",
    ),
    Ruling(
        "called-shots",
        "Called shots",
        places.CALLED_SHOTS,
        "A called shot is given a Threshold and is also rolled against Vehicle Defense.",
        "A called shot must meet its Threshold or the Vehicle Defense, whichever is higher.",
        "The example's tire shot needs 3, not the two added up.",
    ),
    Ruling(
        "called-shot-damage",
        "Damage from a called shot",
        places.CALLED_SHOTS,
        "It does not say whether a called shot also deals damage.",
        "A hit deals its usual damage. A miss deals none, even if it met the Defense.",
        "The example's missed tire shot met the Defense and did nothing.",
    ),
    Ruling(
        "disruption",
        "Disrupted electronics",
        places.CALLED_SHOTS,
        "The result is called Systems Failure, but lacks its penalty and has no end.",
        "Disruption is not Systems Failure. It lasts the scene. It costs no dice, but it silences "
        "a Pilot-Assist and NTC tracking. The GM says what the loss of comms costs.",
        "Using the same name would suggest a penalty that the text rules out.",
    ),
    Ruling(
        "boarding-roll",
        "The boarding roll",
        places.BOARDING,
        "The rule for Near hints at a second roll, and a fall has no damage.",
        "Boarding is one roll, and uses a slot. If it fails, the GM decides on any fall and its "
        "damage.",
        "Only one roll is ever described.",
    ),
    Ruling(
        "aboard",
        "Once aboard",
        places.BOARDING,
        "The text says little about a boarder beyond ordinary combat.",
        "A boarder travels with that vehicle and stays on their own side. Fights inside use no "
        "slots and no cover. With the driver out, the boarder can take the wheel, which puts the "
        "vehicle out of the chase.",
        "It reuses rules that are already there.",
    ),
    Ruling(
        "personal-values",
        "Health, gear and seats",
        places.PERSONAL_CONDITIONS,
        "The chase rules give no Health for player characters, no supply of charges and no number "
        "of seats.",
        f"Our sample people use a threat's Health, {THREAT_BASE_HEALTH} + Body. Their gear and "
        "the seats in each vehicle are our guesses. Enter your own.",
        "A chase cannot be run without some number for each.",
        kind="assumed",
    ),
)
