"""Rulings on Vehicle Conditions and endings."""

from chaselib.core.reference import Ruling
from chaselib.lattice import places

RULINGS = (
    Ruling(
        "stacking",
        "Stacking conditions",
        places.VEHICLE_CONDITIONS,
        "Two Pilot penalties are said not to stack. The next sentence stacks Tire Blown with "
        "Systems Failure, which are both Pilot penalties.",
        "Take the worse of Tire Blown and Engine Hit. Add the worse of Frame Compromised and "
        "Systems Failure. Side effects and personal Conditions always apply.",
        "Both sentences then hold true.",
        decisive=True,
    ),
    Ruling(
        "health-marks",
        "Half and a quarter",
        places.STRUCTURAL_HEALTH,
        "The rule says 50% and 25%, but the table rounds up. A Ghost's half is 13, not 12.",
        "Round both marks up, for homebrew vehicles too.",
        "That reproduces every number in the table.",
        decisive=True,
    ),
    Ruling(
        "big-hits",
        "A hit of 10 or more",
        places.VEHICLE_CONDITIONS,
        "Such a hit meets the triggers of both Engine Hit and Tire Blown.",
        "Such a hit causes both Engine Hit and Tire Blown. Measure the hit after any reduction.",
        "Neither trigger excludes the other, and only the worse penalty counts.",
    ),
    Ruling(
        "condition-timing",
        "When conditions begin",
        places.VEHICLE_CONDITIONS,
        "The Turn sequence applies conditions at the end. Called shots and lost Leads take effect "
        "immediately.",
        "Every condition begins at once. The end of the Turn only counts timers down.",
        "One timing is easier to run than two.",
    ),
    Ruling(
        "engine-cap",
        "The Engine Hit limit",
        places.VEHICLE_CONDITIONS,
        "The vehicle can shift one step a Turn at most. That might also limit the steps it loses.",
        "A side whose Lead has Engine Hit can end up at most one step better off than it began "
        "the Turn, by any means. It loses ground as fast as ever.",
        "A wrecked engine should not make a car harder to catch.",
        decisive=True,
    ),
    Ruling(
        "repeat-conditions",
        "Repeated conditions",
        places.VEHICLE_CONDITIONS,
        "A second tire can blow, and terrain can compromise the frame of an undamaged vehicle.",
        "A second blown tire costs no more dice, but needs its own repair. A frame bent by "
        "terrain stays bent, and costs no Structural Health.",
        "Each condition must be cleared by itself, and like penalties do not stack.",
    ),
    Ruling(
        "repair",
        "Repairs",
        places.FIELD_REPAIR,
        "Changing a tire takes ten minutes. Nothing restores Structural Health.",
        "Repairs wait until the chase is over. The GM sets Structural Health after workshop time.",
        "Nobody has ten minutes in a chase.",
    ),
    Ruling(
        "failed-work",
        "A failed repair or installation",
        places.INSTALLING,
        "A job takes a roll, time and sometimes money. The text does not say what a failure costs.",
        "A failed attempt takes the full time, and can be made again. Parts are paid for once they "
        "are fitted.",
        "A second try should cost something, but the dearest parts would be ruinous to lose.",
    ),
    Ruling(
        "escape-timing",
        "The moment of escape",
        places.ESCAPE,
        "The quarry must reach Separated and win there. Automatic escape is given no moment at "
        "all.",
        "The quarry must begin a Move Phase at Separated and win it. On a tie the chase goes on. "
        "A two-step win from Distant only reaches Separated. A hidden quarry escapes if it ends a "
        "Turn at Separated, or begins a Move Phase there, whatever it rolls.",
        "The game's summary asks for another win, and endings are checked last in a Turn.",
        decisive=True,
    ),
    Ruling(
        "suppression",
        "What hides a vehicle",
        places.ESCAPE,
        "A Ghost and White Noise are named as suppressing monitoring. Other things do the same "
        "job unnamed.",
        "A vehicle with a Network Suppressor or a Shielding Package is hidden as a Ghost is: it "
        "escapes automatically, and its pursuer makes the monitoring check. A Data-Dark zone does "
        "the same, but only for the HIA's drivers and vehicles. White Noise gives only the "
        "automatic escape. None of these works while a pursuer is piercing, which means tracking "
        "without the grid. In a convoy, only the quarry's Lead vehicle has to be hidden.",
        "The reason given for the escape is that the pursuer has no signal.",
        decisive=True,
    ),
    Ruling(
        "turn-limit",
        "A Turn limit",
        places.TURN_LIMIT,
        "Reaching Contact does not end a chase, so one can run forever.",
        "A chase has no time limit of its own. The GM may set a last Turn. Name a destination "
        "too, such as a safe house, and a quarry still running by then reaches it and wins.",
        "A clock gives both sides something to race.",
        kind="house",
    ),
    Ruling(
        "driver-down",
        "A driver down at Contact",
        places.INTERCEPT,
        "That is an Intercept, but a passenger is also allowed to take the wheel.",
        "Check for the Intercept at the end of the Turn.",
        "The passenger gets the chance that the rules promise.",
    ),
    Ruling(
        "driverless",
        "Wrecks and empty driving seats",
        places.DRIVER_DOWN,
        "A driverless vehicle never comes to rest. The crash Save is printed twice, and a wreck "
        "at Contact fits two endings.",
        "A driverless vehicle makes no Move Phase roll, and everyone in it makes a Body Save at "
        "the end of each Turn until the GM stops it. In a wreck, each person makes just one Save. "
        "A quarry wrecked at Contact is Intercepted. If both sides are out, the GM decides.",
        "Each event is then counted once.",
    ),
)
