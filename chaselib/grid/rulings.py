"""Where the game's text is silent or unclear, and what this book does about it."""

from chaselib.core.reference import Ruling
from chaselib.grid import places
from chaselib.grid.data import TURN_STEP, TURN_STEP_COST

_READINGS = (
    Ruling(
        "two-momentums",
        "Two things called Momentum",
        places.MOMENTUM,
        "Momentum is for collisions alone, yet vehicles move by spending Momentum Points.",
        "The two are unrelated. Momentum is a tier, and Momentum Points are a movement budget.",
        "The text says that movement spent has no bearing on the tier.",
    ),
    Ruling(
        "tier-table",
        "Gaps in the Momentum table",
        places.MOMENTUM,
        "There is no row for Stopped, two columns are alike, and Catastrophic+ is unexplained.",
        "A Stopped vehicle has no Momentum. Medium and Large stay alike. Catastrophic+ is one "
        "tier above Catastrophic.",
        "It leaves every printed cell as it is.",
    ),
    Ruling(
        "zero",
        "No Hull or Condition left",
        places.DAMAGE,
        "It does not say what happens at 0, or what a passenger’s Repair mends.",
        "At 0 in either the vehicle stops. Repair gives back Condition.",
        "Hull can be mended only after the fight, which leaves Condition.",
    ),
    Ruling(
        "unpaid",
        "An uncontrolled vehicle",
        places.UNCONTROLLED,
        "A vehicle slows if its driver cannot pay, and also if its driver is down or gone.",
        "A driver may decline to pay. The vehicle loses one tier a turn, however many reasons it "
        "has. An empty one moves once a round, in its last driver’s place in the order.",
        "Both passages describe the same thing, and a vehicle has no initiative of its own.",
    ),
    Ruling(
        "start-of-turn",
        "Acting before driving",
        places.DRIVER_AP,
        "The driver pays and sets the Speed at the start of the turn. Nothing is said of someone "
        "who takes the wheel later in theirs.",
        "A driver who does anything else first has passed up both. Someone who takes the wheel may "
        "pay to steer a vehicle that has not yet moved, but cannot change its Speed that turn.",
        "A passenger can still save a runaway, and nobody gets to shoot from a standstill and "
        "then pull away.",
    ),
    Ruling(
        "damaged-speed",
        "Changing Speed while damaged",
        places.CHANGING_SPEED,
        "One passage says that a check may be needed, and another that it is.",
        "The check is needed once any Condition is lost. On a failure the Speed stays as it was.",
        "Condition is what measures how well the vehicle works.",
    ),
    Ruling(
        "reverse",
        "Reversing and pivoting",
        places.FACING,
        "Vehicles go forward or back, with no word on mixing the two or on where they pivot.",
        "One direction a turn, and it changes only by way of Stopped. A vehicle turns about an "
        "anchor tile, which is its nose unless you choose another.",
        "Otherwise a driver could burn off points by shuffling back and forth at full speed.",
    ),
    Ruling(
        "turning",
        "Counting turns",
        places.TURNING,
        "135° has no price, the limits could be net or total, and Stopped has no limit or points.",
        f"Each {TURN_STEP}° costs {TURN_STEP_COST}. Left and right add up. "
        "A Stopped vehicle turns free of points and AP, "
        "which is as written, though a GM may find it generous.",
        "One point for 45° matches all three printed prices.",
    ),
    Ruling(
        "tight-turns",
        "Tight turns and sharp maneuvers",
        places.PILOT_CHECKS,
        "Neither is defined.",
        "A turn is tight when it uses the whole limit at Medium or High Speed. Tight turns and "
        "evasive maneuvers are the sharp ones.",
        "The limit is the only measure of a turn that the text has.",
    ),
    Ruling(
        "pilot-checks",
        "What goes into a Pilot check",
        places.PILOT_CHECKS,
        "Handling appears only in collisions between vehicles. Ramming and mitigating have no "
        "stated effect.",
        "Every Pilot check adds AGI and Handling. Against a vehicle, the opposed roll is the "
        "ramming check. Against an object, a pass halves the Condition dice. Hitting a creature "
        "takes one check, and so does each hazard.",
        "Lost Condition costs Handling, which would mean little if Handling were so rarely used.",
    ),
    Ruling(
        "mishaps",
        "Failure and lost control",
        places.FAILURE,
        "A failure may bring any of four troubles, and losing control is not defined.",
        f"The GM picks. A spin is {TURN_STEP}°, and the path carries on from the new facing. "
        "Losing control sends the remaining points straight on, and the vehicle slows a tier at "
        "the turn’s end.",
        "That is what the text does with any other vehicle that nobody controls.",
    ),
    Ruling(
        "braking",
        "Braking and ending on an occupied tile",
        places.BRAKING,
        "Only a failed Emergency Braking Test has an effect. Ending on top of something is banned, "
        "with no remedy.",
        "A driver may choose to brake. A pass drops the spare points and keeps the Speed. A move "
        "that ends on an occupied tile collides, still has to brake for any points left, and then "
        "falls back to the last free tile. Only a dead stop or a wreck spares the test.",
        "Speed changes only at the start of a turn, and a forced move has to end somewhere.",
    ),
    Ruling(
        "mass",
        "Momentum against Mass",
        places.OBJECTS,
        "Five tiers of Momentum are compared with four classes of Mass.",
        "Low matches Light, Medium matches Medium and High matches Heavy. Nothing matches "
        "Immovable. An object that you do not destroy leaves you Stopped.",
        "Matched rank for rank, a fast car would go through a building.",
        decisive=True,
    ),
    Ruling(
        "creature-damage",
        "Running a creature down",
        places.CREATURES,
        "The table goes by Speed alone, though Size is said to matter. Only Evade has an effect.",
        "Momentum sets the damage and Speed sets the effect. At High Speed the victim is both "
        "thrown and knocked down. The GM judges Brace and Hold Position.",
        "By Speed alone, a motorcycle would hit as hard as a tank.",
        decisive=True,
    ),
    Ruling(
        "vehicle-collisions",
        "Results of a collision between vehicles",
        places.VEHICLES,
        "Drivers compare rolls, but no result is attached to winning or losing.",
        "Entering another vehicle’s tile is a collision, and the GM enters the results. As a "
        "stand-in, each is hit by the other’s Size at the higher Speed. The loser takes all the "
        "dice, loses Condition and may be turned. The other takes half the dice. A vehicle with "
        "nobody in control loses to one that has a driver.",
        "It uses the three consequences that the text lists, and makes the roll matter.",
    ),
    Ruling(
        "gunnery",
        "Shooting at speed",
        places.GUNNERS,
        "At High Speed it is −4 or suppression only. Passengers and riders have penalties with no "
        "numbers. Called shots and suppression belong to the wider combat rules.",
        "The gunner chooses. Passengers and riders borrow the gunner’s penalties. A called shot at "
        "a vehicle damages Condition. The GM resolves suppression and special modes.",
        "The gunner’s penalties are the only ones printed.",
    ),
    Ruling(
        "driver-actions",
        "A driver’s limited actions",
        places.DRIVER,
        "Personal actions are limited without a perk, but the limit is not given.",
        "On the move, a driver without a perk may leave the seat but may not attack or "
        "sabotage. With the perk, or Stopped, they may fire, and help as far as a passenger could.",
        "It keeps a way out open, and leaves the perk something to grant.",
    ),
    Ruling(
        "line-of-sight",
        "Cover on the board",
        places.COVER,
        "Cover, terrain and line of sight apply to vehicles, with no details.",
        "A vehicle or object on the line of fire gives half cover. An Immovable one blocks it.",
        "It can be read off the board at a glance.",
    ),
    Ruling(
        "passenger-exemptions",
        "Bailing out and boarding at speed",
        places.BAIL_OUT,
        "Passengers can do little at Medium Speed and nothing at High, where Bail Out applies.",
        "Bailing out and boarding ignore the passenger limits. Bail Out has no AP cost.",
        "The specific rule beats the general one, and it names no cost.",
        decisive=True,
    ),
    Ruling(
        "latching",
        "Mounting, latching on and hijacking",
        places.LATCH_ON,
        "There are two ways to cling on. Latch On is against a DC or Pilot. Hijack has no test.",
        "You mount a friendly vehicle and Latch On to a hostile one. Latch On and Hijack are "
        "opposed while the driver is in control, and the driver wins ties. Missing a Latch On is a "
        "fall. A leap between vehicles goes by the higher Speed. As a reaction it uses AP from "
        "your next turn, if you have had this round’s.",
        "A driver who is fighting back should get a roll.",
    ),
    Ruling(
        "breaching",
        "Getting inside",
        places.BREACH,
        "The second step gets harder with Speed, but names no test.",
        "The test is AGI and Athletics against a DC. Changing seats works the same way, with no "
        "test in a friendly vehicle that is Stopped or at Low Speed. Sabotage damages Condition.",
        "Something has to get harder, and a passenger needs a way to reach the wheel.",
    ),
    Ruling(
        "escape",
        "Ending a chase",
        places.ENDINGS,
        "There is no rule for getting away.",
        "The GM names an edge of the board, a gap in tiles, or both. Reaching that edge needs no "
        "braking. The gap is measured between rounds. An empty vehicle cannot escape. A side "
        "has lost once it has no working vehicle, or all of its people are down. If the GM plays "
        "on, an ending is offered again only when it is earned afresh.",
        "A chase needs a finish line that everyone can see.",
        kind="house",
    ),
    Ruling(
        "house-numbers",
        "Numbers that your table has changed",
        places.HOUSE_RULES,
        "It prints the AP to drive and to Latch On, the price of a turn, the attack penalties for "
        "Speed, and the worth of cover.",
        "They stand as printed until the GM changes one. The log then marks whatever it decides.",
        "Tables bend rules, and should be able to see when they have.",
        kind="house",
    ),
)


def _assumed(key: str, name: str, rule: str, missing: str, stand_in: str, why: str) -> Ruling:
    decisive = key in ("tile-cost", "damage-dice")
    return Ruling(key, name, rule, missing, stand_in, why, "assumed", decisive)


_ASSUMED = (
    _assumed(
        "tile-cost",
        "What a tile costs",
        places.POINTS,
        "It prices turns, but not tiles or diagonals, and gives no points for each Speed.",
        "A tile costs one point, diagonal or not. The GM sets each vehicle’s points.",
        "It is the simplest count at the table.",
    ),
    _assumed(
        "stat-blocks",
        "Stat blocks",
        places.STAT_BLOCKS,
        "No Handling, Hull, Condition, Evasion or Integrity is printed.",
        "The sample vehicles, people and objects are ours, and every figure can be edited.",
        "Their footprints and Momentum Points stay within the game’s own ranges.",
    ),
    _assumed(
        "difficulties",
        "Difficulty classes",
        places.TESTS,
        "No vehicle test has a DC.",
        "DCs rise with Speed, and the braking DC rises with each unspent point.",
        "They follow the game’s usual ladder of DCs.",
    ),
    _assumed(
        "damage-dice",
        "Damage dice",
        places.VEHICLES,
        "Damage and forced movement are described in words alone.",
        "Dice by Momentum for impacts, and by Speed for Condition and falls. Any amount may be "
        "typed in their place.",
        "A sample car lives through one bad crash, but seldom three.",
    ),
    _assumed(
        "ties",
        "Tied collisions",
        places.VEHICLES,
        "Ties are not mentioned.",
        "Neither driver loses, unless the GM’s sheet says otherwise.",
        "Neither drove better.",
    ),
    _assumed(
        "wear",
        "What lost Condition costs",
        places.DAMAGE,
        "It can cost Handling, Speed or a system, at no stated point.",
        "Handling suffers first. Later the Speed is capped and the GM may fail a system.",
        "Two steps are easy to track by hand.",
    ),
    _assumed(
        "combat-values",
        "Evasion, assists and action costs",
        places.COVER,
        "Speed adds Evasion, and crew can assist or aim, all without figures or AP costs.",
        "Small flat bonuses, and one AP cost for every attack or act of support.",
        "They are on the scale of the printed gunner penalties and cover.",
    ),
    _assumed(
        "ranges",
        "Weapon ranges",
        places.RANGE,
        "Ranges are those of any other fight, and the vehicle rules print none.",
        "Each weapon has a range in tiles. A shot takes a penalty for each further range, or part "
        "of one. The GM can enter a weapon’s real range, and the penalty.",
        "Pulling away should make you harder to hit.",
    ),
    _assumed(
        "prone",
        "Being Prone",
        places.PRONE,
        "Falls and knockdowns leave you Prone, which belongs to the wider combat rules.",
        "Standing up costs AP. Until then you attack and Evade at a penalty, and cannot walk or "
        "get onto a vehicle.",
        "A knockdown should cost part of a turn.",
    ),
    _assumed(
        "bracing",
        "Brace or Hold On at High Speed",
        places.BRACE,
        "A passenger at High Speed must do one or the other, and neither is explained.",
        "Bracing takes your turn, and lasts until you next act. Anyone else makes a rider’s Hold "
        "On check in a collision or a sharp maneuver, and is hurt on a failure, but stays aboard.",
        "It borrows the only Hold On check in the text, and gives a reason to Brace.",
    ),
    _assumed(
        "rider-capacity",
        "Room for riders",
        places.RIDERS,
        "Size limits the number of riders, but no numbers are given.",
        "One rider for each tile of the smallest footprint of that Size.",
        "Bigger vehicles have more to hold on to.",
    ),
)

RULINGS: tuple[Ruling, ...] = (*_READINGS, *_ASSUMED)
