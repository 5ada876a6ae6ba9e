"""The tables of the teaching chapters."""

from typing import Any

from chaselib.core.text.words import counted
from chaselib.lattice import STOCK, Build, Model
from chaselib.lattice.data.conditions import CONDITIONS, Condition, health_marks, pilot_penalties
from chaselib.lattice.data.modifications import SONG_SMITHED_REDUCTION, Mod
from chaselib.lattice.data.track import STARTS, TRACK, TWO_STEP_MARGIN, Position, margin_steps
from chaselib.lattice.data.weapons import CALLED_SHOTS, weapon_damage
from chaselib.lattice.rules.dice import FACES, die_worth, pool
from chaselib.lattice.rules.interference import DISRUPT_THRESHOLD
from chaselib.lattice.rules.seats import BOARDING_THRESHOLDS
from chaselib.lattice.settings import DEFAULTS, Settings
from chaselib.lattice.state.people import Severity
from chaselib.lattice.strategy.rolling import escape_odds
from chasewidgets.lattice.strategy.wording import left_out, within
from chasewidgets.ui.art.tray import die
from chasewidgets.ui.layout import card, columns, fact_list, percent, table
from chasewidgets.ui.markup import Child, Node, el

DAGGER_KEY = "† is our ruling."
_REACH = {
    Position.SEPARATED: "Only actions inside your own vehicle.",
    Position.DISTANT: "Electronics. Gunfire at Disadvantage. Harmonics that reach Distant.",
    Position.FAR: "Gunfire with no penalty.",
    Position.NEAR: "Harmonics that reach Near. Breaching Charges.† "
    f"Boarding at Threshold {BOARDING_THRESHOLDS[Position.NEAR]}.",
    Position.CONTACT: "Everything, and melee if the GM agrees. "
    f"Boarding at Threshold {BOARDING_THRESHOLDS[Position.CONTACT]}.",
}


def hits(edge: str = "none") -> str:
    """The faces that succeed, in words: "5 or 6"."""
    *lower, top = (str(face) for face in FACES if face >= pool(1, edge).hits_on)
    return f"{', '.join(lower)} or {top}" if lower else top


def wild_die() -> str:
    best, worst = (die_worth(face, pool(1).hits_on, wild=True) for face in (max(FACES), min(FACES)))
    return (
        f"One die is Wild: its {max(FACES)} is {best} successes, "
        f"and its {min(FACES)} takes {-worst} away."
    )


def faces(edge: str = "none") -> Node:
    """What each face is worth, on an ordinary die and on the Wild Die."""
    hits_on = pool(1, edge).hits_on

    def shown(*, wild: bool) -> Node:
        worths = ((face, die_worth(face, hits_on, wild=wild)) for face in FACES)
        return el("span.dice", (die(face, 6, worth, wild=wild) for face, worth in worths))

    return fact_list({"Any die": shown(wild=False), "Wild Die": shown(wild=True)}, "lattice-faces")


def start_table() -> Node:
    return table(("The chase opens with", "Start at"), ((how, at.label) for how, at in STARTS))


def margin_table() -> Node:
    margins = {
        "A tie": 0,
        f"A win by 1 to {TWO_STEP_MARGIN - 1}": 1,
        f"A win by {TWO_STEP_MARGIN} or more": TWO_STEP_MARGIN,
    }
    rows = (
        (text, f"{counted(margin_steps(margin), 'step')} the winner's way" if margin else "Holds")
        for text, margin in margins.items()
    )
    return table(("Successes", "The Track"), rows)


def reach_table() -> Node:
    return table(
        ("At", "Each row adds to those above it"), ((at.label, text) for at, text in _REACH.items())
    )


def called_shot_table() -> Node:
    rows = [
        (f"{aim.label} shot", f"Speed + Precision, Threshold {threshold}", condition.label)
        for aim, (threshold, condition) in CALLED_SHOTS.items()
    ]
    rows.append(
        ("Disruption", f"Wit + Technical, Threshold {DISRUPT_THRESHOLD}", "Electronics out")
    )
    anchors = ("tire-shot", "engine-shot", "electronic-disruption")
    return table(("Called shot", "Roll", "On a hit"), rows, anchors=anchors)


def damage_table() -> Node:
    ratings = {
        "Pistol or melee": DEFAULTS.melee_damage,
        "Carbine": DEFAULTS.medium_mount_damage,
    }
    rolled = range(1, 5)
    rows = (
        [f"{name}, rating {rating}", *(str(weapon_damage(rating, n, 1)) for n in rolled)]
        for name, rating in ratings.items()
    )
    return table(("Successes", *rolled), rows, caption="The damage of a hit")


def defense_table() -> Node:
    rows = ((m.name, f"+{m.speed_rating}D", Build(m).defense()) for m in STOCK.values())
    return table(("Vehicle", "Speed Rating", "Vehicle Defense"), rows)


def condition_effect(condition: Condition, settings: Settings = DEFAULTS) -> str:
    lost = -sum(dice for _, dice in pilot_penalties((condition,), settings))
    parts = (f"−{lost}D on Pilot rolls" if lost else "", CONDITIONS[condition].also)
    ruled = "†" if condition is Condition.ENGINE_HIT else ""
    return " ".join(f"{part}." for part in parts if part) + ruled


def condition_cards() -> Node:
    def shown(condition: Condition) -> Node:
        effect = condition_effect(condition)
        facts = fact_list({"Cause": f"{CONDITIONS[condition].cause}.", "Effect": effect})
        key = "†" in effect and el("small", "The sentence marked † is our ruling.")
        return card(condition.label, facts, key, anchor=condition)

    return columns(map(shown, CONDITIONS))


def severity_table() -> Node:
    rows = ((each.label, f"−{each.dice}D") for each in Severity if each.dice)
    return table(("Condition", "Its Attribute"), rows)


def health_table() -> Node:
    rows = ((m.name, m.health, *health_marks(m.health)) for m in STOCK.values())
    return table(("Vehicle", "Full", "Half", "Quarter"), rows)


def special_rule(model: Model) -> str:
    if Mod.SONG_SMITHED in model.built_in:
        return (
            f"Its Song-Smithed chassis takes {SONG_SMITHED_REDUCTION} off each collision, "
            "down to 0, but nothing off gunfire."
        )
    if Build(model).off_grid:
        return (
            "The NTC's tracking grid cannot see it, so it escapes automatically at Separated. A "
            "pursuer on that grid must pass a monitoring check each Turn, or drive at Disadvantage."
        )
    if not model.cover:
        return "Nobody in it has cover. Its driver can use Adrenaline Surge as a Free Action."
    return "An enclosed car, with no special rules."


def stat_line(model: Model) -> Node:
    stats: dict[str, Child] = {
        "Speed Rating": f"+{model.speed_rating}D",
        "Structural Health": model.health,
        "Armor": model.armor,
        "Vehicle Defense": Build(model).defense(),
    }
    cells = (el("div", el("b", value), el("span", name)) for name, value in stats.items())
    return el("div.lattice-statline", cells)


def stock_vehicles() -> Node:
    return columns(
        card(model.name, stat_line(model), el("p", special_rule(model)), anchor=f"stock-{key}")
        for key, model in STOCK.items()
    )


def head_starts(pursuer: int = 7, turns: int = 10) -> Node:
    rows = (
        [f"{quarry}D", *(percent(escape_odds(quarry, pursuer, at, turns), 0) for at in TRACK)]
        for quarry in range(pursuer - 2, pursuer + 3)
    )
    caption = f"Escape {within(turns)} from each start, against a pursuer with {pursuer}D"
    return table(["Quarry", *(at.label for at in TRACK)], rows, caption=caption)


def solver_limits() -> Node:
    return el("div.prose", left_out())


def escapes(quarry: int = 7, start: str = "far", turns: int = 10, **more: Any) -> str:
    """The chance of escape from 7D, if both drivers only roll."""
    return percent(escape_odds(quarry, 7, start, turns, **more), 0)
