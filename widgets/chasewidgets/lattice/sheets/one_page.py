"""The whole game on one printed page."""

from chaselib.lattice import STOCK, Build, places
from chaselib.lattice.data.conditions import (
    CONDITIONS,
    CRASH_DICE,
    REPAIR_MINUTES,
    REPAIR_THRESHOLD,
    SAVE_THRESHOLD,
    health_marks,
)
from chaselib.lattice.data.maneuvers import MANEUVERS, Maneuver
from chaselib.lattice.data.modifications import SONG_SMITHED_REDUCTION
from chaselib.lattice.data.track import STARTS, TRACK, TWO_STEP_MARGIN
from chaselib.lattice.data.weapons import CALLED_SHOTS, COVER, FOCUSED_FIRE
from chaselib.lattice.rules import interference
from chaselib.lattice.rules.dice import Edge, pool
from chaselib.lattice.rules.economy import SLOTS, TOP_BAND_ROLL
from chaselib.lattice.rules.monitoring import MONITORING_THRESHOLD
from chaselib.lattice.rules.seats import WHEEL_THRESHOLD
from chaselib.lattice.state.people import DEFENSE_DIVISOR, defense
from chasewidgets.book.prose import run_in
from chasewidgets.lattice.sheets import maneuvers, tables
from chasewidgets.ui.layout import heading, link, table
from chasewidgets.ui.markup import Child, Node, el


def cheat_sheet() -> Node:
    track = el("div.lattice-strip", (el("b", position.label) for position in TRACK))
    blocks = (_turn(), _dice(), _maneuvers(), _endings(), _crew(), _damage(), _vehicles())
    return el("div.lattice-sheet", track, el("div.lattice-blocks", blocks))


def _block(title: str, place: str, *body: Child) -> Node:
    return el("section", heading(link(place, title)), body)


def _turn() -> Node:
    starts = " ".join(f"{how}: {at.label}." for how, at in STARTS)
    lines = {
        "Start": starts,
        "Initiative": f"Once, on 1D6: {TOP_BAND_ROLL}+ is Top. Top, then NPCs, then Bottom.†",
        "1. Declare": "Name each Lead. Its driver rolls, or gives up the roll for a maneuver.",
        "2. Move": "Speed + Pilot + Speed Rating, opposed. A win is one step, and a win by "
        f"{TWO_STEP_MARGIN}+ is two. A tie holds. Unopposed is one step. Driving uses the "
        "Primary Action.",
        "3. Act": "In initiative order, at the new Position.",
        "4. End": "Count down timers and check the endings.",
        "Adrenaline Surge": "A Human's extra Primary Action. A driver can roll and maneuver.",
    }
    return _block("The Turn", places.TURN, run_in(lines))


def _dice() -> Node:
    plain, helped, hampered = (pool(1, edge).hits_on for edge in Edge)
    text = (
        f"Each {plain}+ is a success: {helped}+ with Advantage, and only a {hampered} at "
        f"Disadvantage.‡ {tables.wild_die()} "
        "A Body Save is Body + Fortitude. T means Threshold."
    )
    return _block("Dice", places.POOLS, el("p", text))


def _brief(text: str) -> str:
    return text.replace("Threshold ", "T")


def _maneuvers() -> Node:
    def entry(maneuver: Maneuver) -> Node:
        results = maneuvers.outcomes()[maneuver].items()
        return el(
            "p",
            el("b", link(MANEUVERS[maneuver].rule, maneuver.label)),
            f" ({maneuvers.who(maneuver)}. {maneuvers.where(maneuver)}.) ",
            _brief(maneuvers.roll(maneuver)),
            ".",
            ((" ", el("i", f"{name}:"), " ", _brief(text)) for name, text in results),
        )

    intro = el("p", "Check the Position when you declare.† Add no Speed Rating.†")
    return _block("Maneuvers", places.DILEMMA, intro, map(entry, Maneuver))


def _crew() -> Node:
    called = ", ".join(f"{aim} T{threshold}" for aim, (threshold, _) in CALLED_SHOTS.items())
    lines = {
        "Slots": f"{SLOTS} actions a Turn against the other side for the Lead's passengers, and "
        f"{SLOTS} for all Supports together.†",
        "Assist": "Advantage on next Turn's Move Phase roll. No roll, and no slot.†",
        "Shoot": f"Speed + Precision against Defense (+{COVER} in cover). Each success deals the "
        f"weapon's rating.† Called shots: {called}. A second Support on a target: "
        f"+{FOCUSED_FIRE}D.† Firing out loses your cover.†",
        "Charge": f"Speed + Precision T{interference.CHARGE_THRESHOLD}. Their driver passes Speed "
        f"+ Pilot T{interference.SWERVE_THRESHOLD}, or loses the next roll.",
        "Hack": f"Wit + Technical. T{interference.WARFARE_THRESHOLD} puts their Technical rolls† "
        f"at Disadvantage. T{interference.DISRUPT_THRESHOLD} kills one vehicle's electronics.",
        "Defense": f"{defense(0)} + (Speed + Armor) ÷ {DEFENSE_DIVISOR}, rounded down. "
        "A vehicle leaves its Armor out.†",
        "White Noise": "A Minor Action, with no roll. It lasts the scene.",
        "Board": "Body + Athletics, or Speed + Acrobatics. The GM rules on a fall.",
    }
    return _block("Passengers and Supports", places.RANGES, tables.reach_table(), run_in(lines))


def _damage() -> Node:
    notes = (
        "Take the worse of Tire and Engine, plus the worse of Frame and Systems.† Armor soaks "
        f"nothing.† A tire takes {REPAIR_MINUTES} minutes and Wit + Technical T{REPAIR_THRESHOLD}."
    )
    conditions = run_in(
        {
            condition.label: _brief(f"{rule.cause}: {tables.condition_effect(condition)}")
            for condition, rule in CONDITIONS.items()
        }
    )
    return _block("Damage", places.VEHICLE_CONDITIONS, conditions, el("p", notes))


def _vehicles() -> Node:
    rows = (
        (
            key.replace("-", " ").title(),
            f"+{model.speed_rating}D",
            "/".join(map(str, (model.health, *health_marks(model.health)))),
            model.armor,
            Build(model).defense(),
        )
        for key, model in STOCK.items()
    )
    notes = (
        f"Heavy: −{SONG_SMITHED_REDUCTION} from each collision. Strike Runner: no cover. Ghost: "
        f"a pursuer on the grid passes Wit + Technical T{MONITORING_THRESHOLD} each Turn, or "
        "drives at Disadvantage, unless Network Presence or a Signal Scryer pierces it."
    )
    stats = table(("Vehicle", "Speed", "Health, ½, ¼", "Armor", "Defense"), rows)
    return _block("Vehicles", places.VEHICLES, stats, el("p", notes))


def _endings() -> Node:
    lines = {
        "Escape": "Start at Separated and win the Move Phase.† A Ghost, or a car in White Noise, "
        "need only end a Turn there.†",
        "Intercept": "At Contact, the quarry is Disabled, driverless or Forced to Stop.",
        "Disabled": "That vehicle is out. A Support takes over as Lead.",
        "Driver down": "At 0 Health, or with a Major Speed or Body Condition. Taking the wheel is "
        f"Speed + Pilot T{WHEEL_THRESHOLD}; a failure loses the next roll. Until then, all "
        f"aboard make a Body Save T{SAVE_THRESHOLD} each Turn or take {CRASH_DICE}D6.",
        "The story": "A deal, a surrender or new orders beat all of these.",
    }
    return _block("Endings", places.ESCAPE, run_in(lines))
