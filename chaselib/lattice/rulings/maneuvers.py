"""Rulings on the six maneuvers and on terrain."""

from chaselib.core.reference import Ruling
from chaselib.lattice import places
from chaselib.lattice.settings import DEFAULTS

RULINGS = (
    Ruling(
        "exploit-gain",
        "What an Exploit gains",
        places.EXPLOIT,
        "The step is said to add to the one from giving up the roll, but that one goes to the "
        "rival. A net gain is still promised.",
        "A pass takes back the step you gave up, if the Track really moved, and gains one more.",
        "That delivers the promised gain, and matches the construction zone, which calls one step "
        "the norm.",
        decisive=True,
    ),
    Ruling(
        "feature-once",
        "Using a feature twice",
        places.FEATURES,
        "Nothing stops a driver from Exploiting one feature every Turn.",
        "Each side gets one try at each feature. Then the GM offers another.",
        "An Exploit ignores the rival's pool, so a slow car would never do anything else.",
    ),
    Ruling(
        "evasive-routing",
        "Evasive Routing",
        places.EVASIVE_ROUTING,
        "It works from Distant outward, and failing it loses a step. Is Far included, and is that "
        "a second step?",
        "Evasive Routing works at Distant and Separated, not Far. A failure loses only the step "
        "already given up. A second success restarts the timer, and does not add to it.",
        "Far lies inside Distant on the Track, and the text blames the step on the missed roll.",
    ),
    Ruling(
        "ram-tie",
        "A tied Ram",
        places.RAM,
        "A Ram succeeds or fails. A tie is not mentioned.",
        "On a tie, neither vehicle is damaged.",
        "There is no net success to deal damage, and nobody lost.",
        decisive=True,
    ),
    Ruling(
        "ram-armor",
        "Armor needed to Ram",
        places.RAM,
        "The heading asks for Armor 1. The body lets Armor 0 try, and says it is riskier.",
        "Any vehicle may Ram, with at least 1D for Armor. A failure deals 1D6 whatever the Armor.",
        "No rule backs up the extra risk: Armor 0 and Armor 1 roll the same dice.",
    ),
    Ruling(
        "ram-damage",
        "Ram damage",
        places.RAM,
        "It is unclear whether several dice make one hit, and how often the bonus against a weak "
        "frame applies.",
        "Add the dice into one hit. Add the extra 1D6 once, if the frame was Compromised "
        "beforehand. A failed Ram's 1D6 is a collision like any other.",
        "One impact is one hit.",
    ),
    Ruling(
        "pit-step",
        "The step from a PIT",
        places.PIT,
        "The target loses its next roll and a step. That might be one step or two.",
        "The target loses one step in all, next Turn, when the pursuer goes unopposed. So a PIT "
        "from Contact only wins back the ground it gave up.",
        "Counting both would pay twice for one spin.",
    ),
    Ruling(
        "pit-fumble",
        "A fumbled PIT",
        places.PIT,
        "The attacker suffers the same effect as a target would, which includes a step toward "
        "Contact.",
        "The attacker loses the next roll, so the step goes toward Separated. It is a fumble if "
        "the Wild Die shows 1 and no successes remain after it takes one away.",
        "A step toward Contact would reward the pursuer for spinning out.",
        decisive=True,
    ),
    Ruling(
        "hard-brake",
        "Hard Brake",
        places.HARD_BRAKE,
        "The two steps may be counted before or after the step given up.",
        "The step that you gave up comes first. A pass then moves two, but never past Distant. A "
        "failure does not give the step back.",
        "That is the order in which the phases run. Against a pursuer who rolls, a pass always "
        "ends at Far.",
    ),
    Ruling(
        "forced-stop-by-one",
        "Forced Stop won by 1",
        places.FORCED_STOP,
        "Winning by 2 stops the target, and a tie or a loss frees it. Winning by 1 is left out.",
        "If the pursuer wins by exactly 1, there is no stop and no further step.",
        "The result fits neither case.",
        decisive=True,
    ),
    Ruling(
        "forced-stop-loss",
        "The step after a failed Forced Stop",
        places.FORCED_STOP,
        "A target that holds out gains a step, which might be the one that the pursuer gave up.",
        "A target that holds out gains a step on top of the one that the pursuer gave up. A stop "
        "that works puts the Track back at Contact.",
        "The text gives this step for winning the contest, not for the missed roll.",
    ),
    Ruling(
        "forced-stop-armor",
        "Armor for a Forced Stop",
        places.FORCED_STOP,
        "It takes Armor 2, which only one stock vehicle has.",
        "Armor from a modification counts.",
        "The rule asks for bulk, wherever it comes from.",
    ),
    Ruling(
        "speed-rating",
        "Where Speed Rating counts",
        places.PILOT_ROLL,
        "Two maneuvers rule Speed Rating out. The others are silent.",
        "Speed Rating and a Pilot-Assist add dice in the Move Phase alone.",
        "No other roll lists them.",
    ),
    Ruling(
        "pilot-penalties",
        "Conditions on other Pilot rolls",
        places.VEHICLE_CONDITIONS,
        "Vehicle Conditions penalize Pilot rolls, without a list of which.",
        "Vehicle Conditions count on every Pilot roll: maneuvers, resisting a Ram and terrain "
        "checks too. Resisting takes no action.",
        "The wording makes no exception.",
    ),
    Ruling(
        "quick-reference",
        "The quick reference",
        places.DILEMMA,
        "The game's summary shows PIT only at Contact, omits four maneuvers, and skips Forced "
        "Stop and automatic escape among the endings.",
        "Where the game's summary and its full rules differ, follow the full rules.",
        "A summary leaves things out by design.",
    ),
    Ruling(
        "durations",
        "Counting Turns",
        places.TURN,
        "An effect that lasts two Turns may or may not include the present one.",
        "A two-Turn effect starts at once and runs through the next two Turns.",
        "This Turn's Move Phase is already over, so counting it would halve the effect.",
    ),
    Ruling(
        "row-benefit",
        "A feature's benefit",
        places.FEATURES,
        "A row's benefit might replace the Exploit's step or come with it.",
        "A pass earns the Exploit's step and the row's benefit. Where a row gives a number of "
        "steps, that is your whole gain.",
        "The construction zone offers two steps in place of the usual one.",
        decisive=True,
    ),
    Ruling(
        "row-failure",
        "A feature's failure",
        places.FEATURES,
        "A row's failure might replace the usual Save against a blown tire or come with it.",
        "A row's failure replaces the usual Save against a blown tire. You get a Save only if the "
        "row says so. Its damage can cause conditions as usual.",
        "Many rows blow a tire themselves, so both together would charge twice.",
        decisive=True,
    ),
    Ruling(
        "hold-position",
        "Holding position",
        places.FEATURES,
        "Many rows make a vehicle hold position. That could freeze the Track, or only that "
        "vehicle.",
        "A side that must hold position is stalled, and an unopposed rival gains a step each Turn.",
        "A frozen Track would protect a quarry who had just failed. The Move Phase uses the "
        "phrase the same way.",
        decisive=True,
    ),
    Ruling(
        "no-gain",
        "A side that cannot close",
        places.FEATURES,
        "A chemical transport stops the pursuer from closing, with no word on maneuvers.",
        "A side that a feature stops from closing gains no step by any means. If it is the "
        "pursuer, its maneuver is lost unless the quarry is still in range when it is rolled.",
        "A Ram or a Forced Stop from farther back would be a way of closing.",
    ),
    Ruling(
        "rows-for-pursuers",
        "Pursuers using a feature",
        places.FEATURES,
        "Either driver may use any row, but most are written for the quarry.",
        "When a pursuer uses a row, swap the roles: harm goes to the quarry, and steps go toward "
        "Contact. Only a quarry can win asylum.",
        "Otherwise a pursuer's success would help the quarry.",
    ),
    Ruling(
        "terrain-timing",
        "How long terrain lasts",
        places.FEATURES,
        "Some rows affect a Move Phase that is already over. Others give no length, or call for a "
        "Pilot roll with no pool.",
        "An effect on this Turn's Move Phase falls on the next one. A zone with no length lasts "
        f"{DEFAULTS.zone_turns} Turns, which you can change. A bare Pilot roll is Speed + Pilot.",
        "Most rows that do give a length say two Turns.",
        kind="assumed",
    ),
)
