"""Rulings on the setting, threats and modifications."""

from chaselib.core.reference import Ruling
from chaselib.lattice import places

RULINGS = (
    Ruling(
        "ghost-check",
        "The monitoring check",
        places.GHOST,
        "It does not say which vehicles rely on the grid, who rolls, or what the roll costs.",
        "The GM says which vehicles rely on the grid. Only the pursuing Lead checks, for free, "
        "with the best Technical pool aboard. Piercing takes a practitioner's Primary Action each "
        "Turn.",
        "Only the Lead's roll can suffer, and the text asks for a practitioner who is actively at "
        "work.",
    ),
    Ruling(
        "detection",
        "Searching for a vehicle",
        places.DETECTION,
        "Several rules hamper rolls to detect a vehicle, but none says how such a roll is made.",
        "Spend a Primary Action on Wit + Notice, at Threshold 2 unless you change it. It works "
        "out to Distant and uses no slot. The GM says what a pass reveals.",
        "The Disadvantage needs a roll to apply to.",
        kind="assumed",
    ),
    Ruling(
        "surge",
        "Surging at the wheel",
        places.SURGE,
        "A Surge buys a maneuver. It is not said whether it can repeat one, or costs a step.",
        "A Surge may repeat a maneuver. A driver who rolled gives up no step. A passenger who "
        "acts outward twice fills both slots.",
        "The Surge is said to cover the roll and the maneuver together.",
    ),
    Ruling(
        "surge-uses",
        "The price of a Surge",
        places.SURGE,
        "Only a Strike Runner's driver is given a cost to activate it, a Free Action. Its uses "
        "and the timing of its side effect are not stated.",
        "A Surge costs a Minor Action, except for a Strike Runner's driver. Each Human starts "
        "with one use, which you can change. The Minor Body Condition begins at once.",
        "The Runner's perk implies that others pay something.",
        kind="assumed",
    ),
    Ruling(
        "harmonics",
        "Ground-Sense and Nudge",
        places.HARMONICS,
        "Ground-Sense reaches Near, yet fades only at Far or Distant. Nudge does not mention the "
        "Wild Die or a rival's dice.",
        "Ground-Sense reaches Near in built-up places, and Far on a highway or at the border. "
        "Nudge works on anyone's die before the Track moves. A Nudged Wild Die is still Wild.",
        "Ground-Sense then stops just short of where it fades, and Nudge says any die.",
    ),
    Ruling(
        "harmonics-values",
        "Harmonics rolls",
        places.HARMONICS,
        "The pools, usual Thresholds, Armor Penalty and Friction Rule are in another book.",
        "Enter each practitioner's final pool. The usual Threshold is 2. A Nudge needs no roll or "
        "action, works once a Turn and has two uses. Stress is marked only where the chase rules "
        "name it.",
        "These let the disciplines run until you enter your table's real numbers.",
        kind="assumed",
    ),
    Ruling(
        "default-pilot",
        "Default Pilot",
        places.DEFAULT_PILOT,
        "Half of Speed could be the Pilot Talent, or the threat's whole pool.",
        "The default is the Pilot Talent, not the whole pool, so add Speed to it.",
        "The stat block lists it as a Talent.",
    ),
    Ruling(
        "black-market-tune",
        "A black-market tune",
        places.ENGINE_MODS,
        "It adds Threshold 3 to a repair that is already at Threshold 3.",
        "With a black-market tune, a field repair takes two rolls at Threshold 3, and both must "
        "pass.",
        "At Threshold 6, hardly anyone could change a tire.",
    ),
    Ruling(
        "armored-shell",
        "Armored Shell",
        places.CHASSIS_MODS,
        "It adds one point of Armor, but is worded as if it could add several.",
        "The shell can be fitted only once. Speed Rating stops at 0, and Vehicle Defense follows "
        "the new rating.",
        "The Chassis slot holds one modification.",
    ),
    Ruling(
        "drive-train",
        "Drive train and Song-Smithing",
        places.ENGINE_MODS,
        "You are told to use the higher of two Engine Hit thresholds, but Song-Smithing has none.",
        "With both, Engine Hit takes a collision of 15 before the reduction, or gunfire of 12.",
        "Taking 5 off a collision amounts to raising its threshold to 15.",
    ),
    Ruling(
        "built-ins",
        "Built-in features",
        places.INSTALLING,
        "A Ghost and a Heavy Transport come with features that are also modifications. The "
        "chassis is said to soften Exploit damage, which only terrain deals.",
        "A built-in feature leaves its slot free, and cannot be fitted again. A Song-Smithed "
        "chassis softens every collision.",
        "Stock vehicles keep all five slots, and the reduction is described as applying to each "
        "collision.",
    ),
    Ruling(
        "clashes",
        "Modifications that clash",
        places.INSTALLING,
        "The relay rejects NTC electronics without naming any. Shielding rejects a Pilot-Assist, "
        "which needs the same slot anyway.",
        "A relay with a Pilot-Assist gets a warning. A Ghost's own shielding rules out a "
        "Pilot-Assist. A relay does not pierce a monitoring gap.",
        "Piercing is given to practitioners, not to hardware.",
    ),
    Ruling(
        "ejection",
        "Ejecting",
        places.SPECIAL_MODS,
        "A sure 1D6 is called gentler than a Save against 1D6.",
        "Ejecting always deals 1D6, so it is never safer than the crash Save. The driver may "
        "decline.",
        "The numbers are the game's own, and the story may give a reason to leave the wreck.",
    ),
    Ruling(
        "mounts",
        "Using a mount",
        places.WEAPON_MODS,
        "Mounts point in a direction, but vehicles on the Track have no facing. Nor is it said "
        "how often one can fire.",
        "A forward gun serves a pursuer. A rear gun or a dispenser serves a quarry. A swivel "
        "covers the front or the rear. No mount uses a slot. A fixed gun holds one shot, and a "
        "swivel fires once a Turn.",
        "The pursuer is always behind, and a reload has to matter.",
    ),
)
