"""Rulings on the setting, threats and modifications."""

from chaselib.core.reference import Ruling
from chaselib.lattice import places
from chaselib.lattice.data.conditions import ENGINE_DAMAGE, REPAIR_THRESHOLD
from chaselib.lattice.data.modifications import REINFORCED_ENGINE_DAMAGE, SONG_SMITHED_REDUCTION
from chaselib.lattice.settings import DEFAULTS
from chaselib.lattice.state.people import Person

_SMITHED_ENGINE_DAMAGE = ENGINE_DAMAGE + SONG_SMITHED_REDUCTION

RULINGS = (
    Ruling(
        "ghost-check",
        "The monitoring check",
        places.GHOST,
        "It does not say which vehicles rely on the grid, who rolls, or what the roll costs. It "
        "comes before the Move Phase, but declaring has no place in the Turn.",
        "The GM says which vehicles rely on the grid. Only the pursuing Lead makes the check. It "
        "takes no action, and uses the best Technical pool aboard. Roll it after the drivers "
        "declare, and only if both are rolling: our odds count on that. The GM may instead roll "
        "it before they declare.",
        "Only the Lead's roll can suffer, and one press then runs the whole Move Phase.",
    ),
    Ruling(
        "tracking-offline",
        "A check with no tracking",
        places.GHOST,
        "Systems Failure, Disruption and a Data-Dark zone take NTC tracking offline, with no word "
        "on the monitoring check.",
        "A pursuer whose tracking is down fails the monitoring check without a roll. The crew can "
        "still pierce, and use gear of their own. A quarry whose electronics are dead is no harder "
        "to track.",
        "The check is a struggle to use the grid, and this vehicle cannot reach the grid at all.",
    ),
    Ruling(
        "piercing",
        "Piercing the gap",
        places.GHOST,
        "A practitioner must be actively at work, at no stated cost. Electronic actions reach "
        "Distant and no farther.",
        "Piercing, or tracking a hidden vehicle without the grid, takes a Primary Action each Turn "
        "but no slot. It can start only from Distant or closer. Once started, it holds at "
        "Separated.",
        "Nothing can reach out from Separated, but a signal that is already held is not lost.",
        decisive=True,
    ),
    Ruling(
        "detection",
        "Searching for a vehicle",
        places.DETECTION,
        "Several rules hamper rolls to detect a vehicle, but none says how such a roll is made.",
        f"Spend a Primary Action on Wit + Notice, at Threshold {DEFAULTS.notice_threshold} unless "
        "you change it. It works out to Distant and uses no slot. The GM says what a pass reveals.",
        "The Disadvantage needs a roll to apply to.",
        kind="assumed",
    ),
    Ruling(
        "obscurement",
        "Obscurement",
        places.DETECTION,
        "It suppresses attempts to find the vehicle, but its range and length are not given.",
        "Searches, Ground-Sense and the monitoring check are at Disadvantage against the vehicle, "
        f"at any range, for {DEFAULTS.obscurement_turns} Turns unless you change that. "
        "It gives no automatic escape.",
        "Every other way of hiding in these rules gives Disadvantage.",
        kind="assumed",
    ),
    Ruling(
        "surge",
        "Surging at the wheel",
        places.SURGE,
        "A Surge buys a maneuver. It is not said whether it can repeat one, or costs a step.",
        "A Surge buys one maneuver, which may be the same one again. A driver who rolled gives up "
        "no step for it, and one who has just taken over as Lead may use it too. A passenger who "
        "acts twice against the other side fills both slots.",
        "The Surge is said to cover the roll and the maneuver together.",
    ),
    Ruling(
        "surge-uses",
        "The price of a Surge",
        places.SURGE,
        "Only a Strike Runner's driver is given a cost to activate it, a Free Action. Its uses "
        "and the timing of its side effect are not stated.",
        "A Surge costs a Minor Action, except for a Strike Runner's driver. Each Human starts "
        "with one use. You can change both. The Minor Body Condition begins at once.",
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
        "nudge-offer",
        "When a Nudge is offered",
        places.HARMONICS,
        "A Nudge may be declared on any roll at all.",
        "The table stops to offer one only on Move Phase rolls. To be asked on every roll, edit "
        "the practitioner and change “Offer a Nudge on”.",
        "A question after every throw of the dice would stall the game.",
        kind="house",
    ),
    Ruling(
        "harmonics-values",
        "Harmonics rolls",
        places.HARMONICS,
        "The pools, usual Thresholds, Armor Penalty and Friction Rule are in another book.",
        "Enter each practitioner's final pool. The usual Threshold is "
        f"{DEFAULTS.harmonics_threshold}. A Nudge needs no roll or action. You have "
        f"{Person.nudges}, and can use {DEFAULTS.nudges_a_turn} a Turn. You can change each "
        "number. Stress is marked only where the chase rules name it.",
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
        "With a black-market tune, a field repair takes two rolls at Threshold "
        f"{REPAIR_THRESHOLD}, and both must pass.",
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
        f"With both, Engine Hit takes a collision of {_SMITHED_ENGINE_DAMAGE} before the "
        f"reduction, or gunfire of {REINFORCED_ENGINE_DAMAGE}.",
        f"Taking {SONG_SMITHED_REDUCTION} off a collision amounts to raising its threshold to "
        f"{_SMITHED_ENGINE_DAMAGE}.",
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
