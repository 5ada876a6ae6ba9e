"""Rulings on dice, the Turn and convoys."""

from chaselib.core.reference import Ruling
from chaselib.lattice import places
from chaselib.lattice.data.weapons import FOCUSED_FIRE

RULINGS = (
    Ruling(
        "disadvantage",
        "Disadvantage",
        places.EDGES,
        "The text hands out Disadvantage often, and never says what it does.",
        "Only a 6 succeeds. Advantage and Disadvantage cancel out, and two of either count as "
        "one. A switch lets you lose dice instead, or roll twice and keep the worse.",
        "Advantage adds one winning face, so its opposite takes one away.",
        kind="assumed",
        decisive=True,
    ),
    Ruling(
        "floors",
        "Lowest pool and result",
        places.WILD_DIE,
        "A Wild 1 removes a success even if there are none, and penalties can eat a whole pool.",
        "You always roll at least 1D and score at least 0. With Advantage, a Wild 4 succeeds like "
        "any other 4.",
        "A result below zero would hand the rival a bigger margin than they rolled.",
        kind="assumed",
    ),
    Ruling(
        "both-forgo",
        "Neither driver rolls",
        places.DILEMMA,
        "A driver who rolls alone wins a step. Nothing covers a Turn in which both give up the "
        "roll.",
        "If both give up the roll, the Track stays put and the two maneuvers resolve in "
        "initiative order.",
        "With no roll on either side, nobody has earned a step.",
        decisive=True,
    ),
    Ruling(
        "declaration",
        "Declaring",
        places.DILEMMA,
        "It does not say who chooses first, or whether the choice is open.",
        "The GM decides in secret, then both choices are shown at once. A driver names the "
        "maneuver at that moment.",
        "Otherwise the one who speaks last has the edge. The printed example also names the "
        "maneuver up front.",
    ),
    Ruling(
        "maneuver-range",
        "When a maneuver must be in range",
        places.DILEMMA,
        "Maneuvers need certain positions, but giving up the roll moves the Track before they "
        "happen.",
        "Check the position when the maneuver is declared. One bought with a Surge uses the "
        "position at that moment.",
        "Checked later, a Ram or Forced Stop could never reach a quarry who simply rolled.",
        decisive=True,
    ),
    Ruling(
        "unopposed",
        "The unopposed driver",
        places.DILEMMA,
        "An unopposed driver gains a step whatever the dice show.",
        "An unopposed driver need not roll. It counts as winning the Move Phase, and still uses "
        "their Primary Action.",
        "Dice that cannot change anything only slow the table.",
    ),
    Ruling(
        "forgoing",
        "Giving up the roll to do something else",
        places.DILEMMA,
        "The only reason given for skipping the roll is a maneuver.",
        "A driver may skip the roll for any Primary Action, such as a shot.",
        "The text says that such a driver keeps the whole Action Phase.",
    ),
    Ruling(
        "step-cap",
        "Steps in one Turn",
        places.TRACK,
        "One roll moves the Track two steps at most. There is no limit on a roll, a Surge and "
        "terrain together.",
        "Only Engine Hit limits a Turn's gain. Apply each shift in turn, and drop any steps that "
        "run off the end.",
        "The text sets no other limit, and has no place to bank spare steps.",
        decisive=True,
    ),
    Ruling(
        "stalls",
        "Losing your roll",
        places.DILEMMA,
        "A PIT, a charge or a fumbled takeover costs a driver the next roll. It could count as no "
        "successes or as no contest.",
        "A driver who loses the roll is stalled: the rival is unopposed and gains one step. The "
        "stalled driver's Primary Action goes on regaining control, so that side makes no "
        "maneuver in that Turn. From the moment of the stall, a Surge buys no maneuver either.",
        "If it freed the driver to maneuver, the punishment would be a favor.",
    ),
    Ruling(
        "initiative",
        "Initiative",
        places.INITIATIVE,
        "Initiative heads the list of each Turn's steps, yet is rolled once. In the example, GM "
        "characters both roll and act in the middle.",
        "Each player character rolls once. Top acts first, then the GM's characters, then Bottom, "
        "in any order within a band. The GM may roll for theirs too. The table lets anyone act "
        "out of order, and logs it.",
        "It fits both statements with the fewest rolls.",
    ),
    Ruling(
        "two-sides",
        "Races, runners and turning the tables",
        places.TRACK,
        "Races, shadowing and people on foot are promised, but get no rules. Nor does a third "
        "side.",
        "There are always two sides, which may swap roles between Turns. Someone on foot counts "
        "as a vehicle with Speed Rating 0 and no Structural Health: hits go to the runner.",
        "That lets the one Track handle them all.",
        kind="house",
    ),
    Ruling(
        "minor-actions",
        "Minor Actions",
        places.ACTIONS,
        "The chase rules lean on Minor Actions without saying how many you get.",
        "Everyone gets one Minor Action a Turn. You can change the number.",
        "One is enough for every use that these rules make of them.",
        kind="assumed",
    ),
    Ruling(
        "worked-example",
        "The printed example",
        places.TURN,
        "The example lets drivers shoot and Ram after rolling, uses Evasive Routing at Contact, "
        "spends an Assist on a maneuver and cuts a two-Turn effect to one.",
        "Where the example and the rules differ, the rules stand.",
        "The example itself states some of the rules that it then breaks.",
    ),
    Ruling(
        "action-cap",
        "Action slots in a convoy",
        places.SUPPORTS,
        "One passage allows two actions for each vehicle. Another allows two for all Supports "
        "together.",
        "The Lead's passengers have two slots. The Supports share two more, which their drivers "
        "also draw on. A Support that takes over as Lead counts only what its own passengers have "
        "done in that Turn.",
        "The convoy rule is the narrower one, so it wins where it applies.",
        decisive=True,
    ),
    Ruling(
        "support-drivers",
        "Support drivers",
        places.SUPPORTS,
        "A maneuver costs the Move Phase roll, which a Support driver never makes.",
        "Support drivers cannot maneuver. They act as passengers do.",
        "They have no roll to give up, so each would get a Ram for nothing, every Turn.",
        decisive=True,
    ),
    Ruling(
        "focused-fire",
        "Focused Fire",
        places.FOCUSED_FIRE,
        "The attackers must share the target's Position, though the Track only measures the gap "
        "between the sides.",
        "Position does not matter. Once one Support has fired, a different Support gets "
        f"+{FOCUSED_FIRE}D on the same target. A vehicle and each person in it are separate "
        "targets.",
        "Taken at its word, the bonus would work only at Contact, or never.",
    ),
    Ruling(
        "lead-swap",
        "What follows a change of Lead",
        places.LEAD,
        "Changing Lead is free, and nothing says which penalties carry over.",
        "The effects of Evasive Routing and terrain pass to a side's new Lead. Damage, and the "
        "effects of a PIT, a charge or an Assist, stay with the vehicle that got them.",
        "Evasive Routing is written against every pursuing Lead, while the others happen to one "
        "car.",
        decisive=True,
    ),
    Ruling(
        "losing-a-vehicle",
        "Losing one vehicle of several",
        places.LOSING_A_LEAD,
        "A Disabled vehicle ends the encounter in one passage, and brings on a new Lead in "
        "another.",
        "A vehicle that is Disabled or stopped drops out alone. When the Lead escapes, every "
        "working vehicle on its side goes with it.",
        "There is a single Track for the whole side.",
    ),
)
