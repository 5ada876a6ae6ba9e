"""Where Static Veil's text leaves a gap, and what fills it."""

from chaselib.core.reference import Ruling
from chaselib.veil import places
from chaselib.veil.actions import BreakOff
from chaselib.veil.settings import Settings

_TRACK = (
    Ruling(
        "first-round-drift",
        "Speed counts in round 1",
        places.RELATIVE_SPEED,
        "Vehicles move by relative speed as each round starts.",
        "Relative speed moves vehicles in the first round too, before anyone has acted.",
        "The text makes no exception for it.",
    ),
    Ruling(
        "overshoot",
        "No stopping on the way past",
        places.RELATIVE_SPEED,
        "A faster vehicle moves forward by the difference in Speed.",
        "A vehicle moves the whole way. It cannot stop level with a rival, or act in passing.",
        "The movement is not optional. Matching speed in time is the driver's job.",
        decisive=True,
    ),
    Ruling(
        "rescaling",
        "Changing the scale",
        places.SCALE,
        "A new scale keeps the order and roughly the distances.",
        "Round each distance to the nearest Position, but never merge two vehicles. "
        "Rules that count Positions ignore the scale.",
        "A change of scale should not hand anyone a Ram.",
    ),
    Ruling(
        "late-entrants",
        "A late entrant acts at once",
        places.ENTRANTS,
        "A newcomer gets a fitting Position and Speed. Its Initiative is not mentioned.",
        "A newcomer rolls Initiative on arrival and takes a turn in the same round.",
        "A moving vehicle needs its Maneuvering Test every round.",
    ),
    Ruling(
        "endings",
        "The GM calls the ending",
        places.ENDINGS,
        "Interception and reaching a destination can end a chase. Neither is defined.",
        "The table proposes an ending when the quarry is gone or one side is left, a Board is won, "
        "a stopped quarry is caught, or a chosen round arrives. If the GM marks a vehicle as the "
        "one that the pursuers are after, only that one counts as the quarry. A quarry's Board "
        "counts only against its last pursuer. The GM confirms the ending or plays on.",
        "What ends a chase depends on what each side wants.",
    ),
    Ruling(
        "new-operator",
        "One Test a vehicle",
        places.OPERATOR,
        "A new operator rolls Initiative at the start of the next round.",
        "Only a change of operator rerolls Initiative. The newcomer owes no second compulsory "
        "Test.",
        "The Test belongs to the vehicle's round, whoever makes it.",
    ),
    Ruling(
        "grit-reroll",
        "Grit rerolls a failure",
        places.GRIT,
        "The core rules let Grit buy a reroll.",
        "One reroll is offered after a failed Test, and it stands. "
        "The odds of one roll leave it out.",
        "Asking after every pass as well would slow the table for little gain.",
    ),
)

_DRIVING = (
    Ruling(
        "braking-never-rescues",
        "Braking never rescues",
        places.SAFE_SPEED,
        "Slowing costs 1 Hit a band, and each band lowers the Hits to reserve by 1.",
        "Braking cannot make up a shortfall, so failing the Test at Safe Speed "
        "or above is a crash. The table warns you before the roll.",
        "The arithmetic leaves no other reading.",
        decisive=True,
    ),
    Ruling(
        "toll-once-a-round",
        "Reserve Hits once a round",
        places.SAFE_SPEED,
        "Reserved Hits are spent as a turn ends, and a round can hold several turns.",
        "Reserved Hits are due on the first turn only. Speed gained later is paid for next round.",
        "Only one Test a round is compulsory.",
        decisive=True,
    ),
    Ruling(
        "leftover-hits",
        "Leftover Hits wait for Hazards",
        places.HAZARDS,
        "Handling Hits cannot be carried into the next round.",
        "Hits left from the compulsory Test last the round, for Hazards only. "
        "Hits from an additional Test are gone when that turn ends. "
        "A Hazard that they cannot pay waits for the next Test, unless the GM has it strike now.",
        "Otherwise a Hazard sprung after your turn could never be avoided.",
    ),
    Ruling(
        "evade-duration",
        "Evade and Hold Steady last a round",
        places.EVADE,
        "Both last until the operator's next turn, which could be the next Pass.",
        "Evade and Hold Steady last until the operator's first turn of the next round. Evade has "
        "no cap, and the shooter's Evade adds to the target's.",
        "Otherwise they could lapse before anyone had fired.",
        decisive=True,
    ),
    Ruling(
        "gross-acceleration",
        "Braking gives no Acceleration back",
        places.CHANGE_SPEED,
        "Acceleration limits the total increase in a round.",
        "Every band gained counts, even after braking.",
        "The limit is on increases, not on the net change.",
    ),
    Ruling(
        "recovering-control",
        "Recovering control",
        places.UNCONTROLLED,
        "A Vehicle Test recovers an Uncontrolled vehicle. The chase rules add nothing.",
        "A passed Maneuvering Test recovers it and gives Hits as usual. Until then it cannot "
        "maneuver or dodge a Hazard, but still owes Hits for its Speed. In a dogfight, a passed "
        "Dogfighting Test recovers it.",
        "It is a Vehicle Test, and the traffic has not gone away.",
    ),
    Ruling(
        "dogfight-hazards",
        "Hazards in a dogfight",
        places.HAZARDS,
        "Hazards cost Handling Hits, and a dogfight has none.",
        "Each operator in the dogfight makes a Vehicle Test at once, and needs as many Hits as the "
        "Hazard costs. Losing a Position there means losing the Advantage to each opponent.",
        "A Hazard that the GM has prepared should be a danger wherever the chase has gone.",
    ),
)

_MANEUVERS = (
    Ruling(
        "maneuver-costs",
        "What a maneuver costs",
        places.MANEUVERS,
        "Each costs 2 AP and a Vehicle Test. Timing and the defender's cost are not given.",
        "A maneuver can follow the Maneuvering Test in the same turn, but not come before it, even "
        "from Speed 0. A Handling die is rolled only if it can matter, so never for Break Away. "
        "The defender pays nothing, wins ties, and need not roll against a failure.",
        "Each is a matter of controlling the vehicle, and resisting is not an action.",
    ),
    Ruling(
        "break-away-gap",
        "Counting the gap",
        places.BREAK_AWAY,
        "Break Away needs four Positions between you and the nearest enemy.",
        f"Position numbers that differ by {Settings.break_away_gap} are enough, ahead or behind. "
        "One vehicle escapes, and is gone before its reserved Hits, or any Hazard but a Force, "
        "fall due.",
        "The table of modifiers starts at a separation of 4.",
    ),
    Ruling(
        "stunt-route",
        "Following a Stunt",
        places.STUNT,
        "Followers face a Hazard or lose a Position. It does not say when, or who follows.",
        "Every vehicle behind, friend or foe, chooses by the end of its next compulsory Test's "
        "turn. Going around does not use up Change Position. With 0 Hits there is no Hazard.",
        "They need a chance to roll the Hits first.",
    ),
    Ruling(
        "force-timing",
        "Paying off a Force",
        places.FORCE,
        "The target resolves the Hazard on its next turn, which may have no Test in it.",
        "The target may use leftover Hits or an additional Test, or wait for its compulsory Test. "
        "The Force is paid before anything else, reserved Hits and maneuvers included.",
        "A target with no way to roll would always crash.",
    ),
    Ruling(
        "ram-impact",
        "Impact Speed in a Ram",
        places.RAM,
        "Net Hits add to Impact Speed, up to +3. The base is not given.",
        "The base is the difference in Speed, and the GM can raise it. Only the bonus is capped.",
        "A later edition uses the difference. A bigger win hurts the rammer more too.",
        kind="assumed",
        decisive=True,
    ),
    Ruling(
        "boarding-window",
        "When the boarding window shuts",
        places.BOARD,
        "It shuts when either vehicle Changes Position. Grapples can hold them together.",
        "Drifting apart also ends the chance to cross. A tethered boarder is pulled along with its "
        "target, and cannot gain or lose a Position of its own, or go around a Stunt.",
        "Nobody steps across a whole Position of open road.",
        decisive=True,
    ),
)

_COMBAT = (
    Ruling(
        "negligible-movement",
        "Only a stopped vehicle is stable",
        places.UNSTABLE,
        "Negligible movement causes no Unstable Shooting.",
        "Negligible means Speed 0.",
        "The text gives no other threshold.",
    ),
    Ruling(
        "attacks-need-a-hit",
        "A shot needs a Hit",
        places.ATTACKS,
        "Attack Hits must beat Defense Hits, and vehicles roll no defense.",
        "A vehicle has 0 Defense Hits, so a pass with 0 Hits misses it.",
        "0 does not beat 0.",
    ),
    Ruling(
        "entry-speed",
        "A dogfight remembers Speed",
        places.DOGFIGHT_ENTRY,
        "A joiner must match Speed with vehicles whose Speed is no longer tracked.",
        "Each vehicle keeps the Speed it came in with, for joiners and for Breaking Off.",
        "It is the only Speed on record.",
    ),
    Ruling(
        "dogfight-entry",
        "A dogfight cancels no crash",
        places.DOGFIGHT_ENTRY,
        "Entering a dogfight has no cost, and no set moment.",
        "Entering a dogfight is free. But each vehicle must be under control, untethered and clear "
        "of Hazards, and have in hand any Hits that it still owes for its Speed.",
        "Otherwise a failed Test could be shrugged off by picking a fight.",
    ),
    Ruling(
        "dogfight-actions",
        "No Handling Hits in a dogfight",
        places.DOGFIGHT_TEST,
        "A dogfight tracks no Position, Speed or distance.",
        "There is no Maneuvering Test, Evade, Ram or other maneuver, and no range modifier.",
        "There is nothing to pay with, and nothing to measure.",
    ),
    Ruling(
        "dogfight-ties",
        "What counts as a tie",
        places.TIES,
        "On a tie, only weapons that track in any direction can fire.",
        "Equal Hits or two failures tie, but a lone pass wins even with 0 Hits. "
        "Only turrets fire on a tie: pintles and hand weapons do not. "
        "Two vehicles that have not yet rolled against each other count as tied.",
        "It is an opposed Test, and a pintle covers a limited arc.",
    ),
    Ruling(
        "dogfight-pairs",
        "Each pair stands alone",
        places.OPPONENTS,
        "Results are compared one opponent at a time. Who engages whom is left open.",
        "Pairs are declared before rolling and count for both vehicles. "
        "Between rounds, only the side with the Advantage can let its opponent go. "
        "Arcs are set for each pair, and need not agree with other pairs. They start where the "
        "winner's guns do most and the loser's least, and can change until the winner fires.",
        "The penalty must be known before the roll, and exact movement is not tracked.",
    ),
    Ruling(
        "break-off-gap",
        "After a Break Off",
        places.BREAK_OFF,
        "A pursuit becomes a surface chase with fitting Positions.",
        f"The GM sets the gap; we suggest {BreakOff.gap}. Maneuvering Tests start next round, "
        "and nobody can restart the dogfight before then. "
        "An opponent that someone else is engaging cannot follow. "
        "Those left with no enemy join the back of the chase.",
        "Otherwise a Break Off could be undone on the spot.",
    ),
)

_ASSUMED = (
    Ruling(
        "collision-damage",
        "Collision damage",
        places.COLLISIONS,
        "Crashes use Collision rules that this edition does not contain.",
        f"Damage is {Settings.damage_per_speed} for each point of Impact Speed, and 1 more for "
        f"each {Settings.impact_die_hurts_from} to 6 on that many d6. "
        "Armor does not reduce it. In a crash, Impact Speed is Current Speed. "
        "In the table's Damage drawer you can list your own damage for each Impact Speed, "
        "or have it ask you at every collision.",
        "The dice come from a later edition that is otherwise incompatible.",
        kind="assumed",
    ),
    Ruling(
        "crash-aftermath",
        "After a crash",
        places.COLLISIONS,
        "The GM decides how a crash happens. What follows is not stated.",
        "The vehicle drops to Speed 0 and stays in the chase. This can be switched off.",
        "A crash that cost no ground would hardly matter in a chase.",
        kind="assumed",
        decisive=True,
    ),
    Ruling(
        "vehicle-stats",
        "Vehicles, crews and weapons",
        places.VEHICLES,
        "This edition has no stat blocks, and no rule for a vehicle's health.",
        "Every sample is our own. Armor comes off weapon damage, and 0 Health is a wreck.",
        "A table needs something to start from. Every value can be edited.",
        kind="assumed",
    ),
    Ruling(
        "active-defense",
        "Active Defense",
        places.OCCUPANTS,
        "Occupants may defend under the normal combat rules.",
        "Defending is a Test against a target that you enter. "
        "It costs no AP, unless you set a price.",
        "The chase rules give neither the target nor the cost.",
        kind="assumed",
    ),
    Ruling(
        "crossing",
        "Crossing to another vehicle",
        places.BOARD,
        "Characters board with their normal actions and movement. No cost is given.",
        f"Crossing costs {Settings.crossing_ap} AP on your own turn, "
        "and you can set another price. "
        "A boarder can take the controls only from an empty seat or an ally, "
        "and the vehicle then changes sides.",
        "Most actions cost that much, and a fight aboard belongs to the core rules.",
        kind="assumed",
    ),
    Ruling(
        "seat-cover",
        "Cover by seat and direction",
        places.COVER,
        "Cover depends on the vehicle's design and on where the shot comes from.",
        "A vehicle can list Cover against its Front, Side and Rear. Where it lists none, the "
        "seat's own Cover counts. A boarder gets the most exposed seat aboard.",
        "This edition gives no vehicle's Cover. Every value can be edited.",
        kind="assumed",
    ),
)


def _house(setting: str, name: str, rule: str, text_says: str) -> Ruling:
    return Ruling(
        f"house-{setting.replace('_', '-')}",
        name,
        rule,
        text_says.format(getattr(Settings, setting)),
        "We keep the game's number, unless you change it under Rulings at the table.",
        "Tables bend this rule, so the log marks each time that your number is used.",
        kind="house",
    )


_HOUSE = (
    _house("test_ap", "Price of the Test", places.MANEUVERING, "The compulsory Test costs {} AP."),
    _house(
        "safe_speed_shift", "Safe Speeds", places.SAFE_SPEED, "Each environment has a Safe Speed."
    ),
    _house("break_away_gap", "Gap to Break Away", places.BREAK_AWAY, "It takes a gap of {}."),
    _house("max_hazard_cost", "Worst Stunt or Force", places.STUNT, "Its Hazard costs up to {}."),
    _house("max_ram_bonus", "Hardest Ram", places.RAM, "Net Hits add up to {} to Impact Speed."),
    _house("evade_penalty", "Worth of Evade", places.EVADE, "Each Hit takes {} off a shot."),
    _house("advantage_bonus", "Worth of Advantage", places.ADVANTAGE, "It moves a shot by {}."),
    _house("opponent_penalty", "Extra opponents", places.OPPONENTS, "Each takes {} off the Test."),
)

RULINGS: tuple[Ruling, ...] = (*_TRACK, *_DRIVING, *_MANEUVERS, *_COMBAT, *_ASSUMED, *_HOUSE)
