"""From damage to wounds, and what wounds do to people and mounts."""

from chaselib.core.dice import Question
from chaselib.core.dice.terms import Sum
from chaselib.core.text.mentions import concerning
from chaselib.persona import places
from chaselib.persona.rules import ground, targets
from chaselib.persona.rules.scene import Scene
from chaselib.persona.settings import Settings
from chaselib.persona.state.geometry import Point
from chaselib.persona.state.profiles import Body, Creature, Thing
from chaselib.persona.state.wounds import Wounds, wounds_for

MAX_TYPED_DAMAGE = 9999


def settled(scene: Scene, struck: Thing, cause: str, damage: int) -> int:
    """The damage as worked out, or the GM's own figure at a table that asks for it."""
    if not scene.settings.ask_damage:
        return damage
    keep = f"Keep {damage}"
    text = f"{concerning(struck.id)}{cause} deals how much, before TB and AP?"
    answer = scene.dice.choose(Question(struck.name, text, (keep,), figure_up_to=MAX_TYPED_DAMAGE))
    if answer == keep:
        return damage
    scene.log("The GM sets the damage.", places.WOUNDS, detail=f"{answer}, in place of {damage}.")
    return int(answer)


def damage_through(body: Body, damage: int, settings: Settings, *, weak: bool = False) -> Sum:
    return (
        Sum((("damage", damage),), floor=0)
        .plus("weak spot", settings.weak_spot * weak)
        .plus("TB", -body.toughness_bonus(settings))
        .plus("AP", -body.armour_now)
    )


def wound(scene: Scene, body: Body, through: Sum, typed: Wounds | None, *rulings: str) -> Wounds:
    """Take the wounds of one hit off `body`, and return those that it really lost."""
    assumed = body.wounds.lightest(wounds_for(through.total, scene.settings))
    if typed is None and scene.settings.ask_wounds:
        typed = _ask_wounds(scene, body, through, assumed)
    left = body.wounds - (assumed if typed is None else typed)
    lost = body.wounds - left
    scene.update(body.id, wounds=left, unhurt=body.full_wounds)
    text = f"{body.ref} loses {lost}."
    detail = f"{through if typed is None else 'Set by the GM'}. Left: {left}."
    marks = ("wounds", "toughness-bonus", *rulings) if typed is None else ()
    scene.log(text, places.WOUNDS, *marks, detail=detail)
    scene.confide(body.id, f"{body.ref} is {'hurt' if lost.count else 'unharmed'}.")
    if body.affinities:
        text = f"Check the Elemental Affinities of {body.ref}."
        scene.log(text, places.PROFILES, detail=body.affinities, kind="prompt")
    return lost


def _ask_wounds(scene: Scene, body: Body, through: Sum, assumed: Wounds) -> Wounds | None:
    """The GM's count, or None if they take the assumed one."""
    suggestion, whose = f"As assumed: {assumed}", concerning(body.id)
    if (
        scene.ask(body.name, f"{whose}Wounds lost? {through}", suggestion, "Count them myself")
        == suggestion
    ):
        return None
    counts = [
        int(scene.ask(body.name, f"{whose}{kind} Wounds lost?", *map(str, range(left + 1))))
        if left
        else 0
        for kind, left in body.wounds.by_kind()
    ]
    return Wounds(*counts)


def hit_creature(
    scene: Scene, id: str, damage: int, danger: Point | None = None, typed: Wounds | None = None
) -> None:
    """One hit on a person or a mount. `danger` is where it came from."""
    creature = scene.state.creature(id)
    if not creature.alive:
        return
    lost = wound(scene, creature, damage_through(creature, damage, scene.settings), typed)
    creature = scene.state.creature(id)
    if not creature.alive:
        scene.log(f"{creature.ref} is down.", places.WOUNDS)
        scene.update(id, stampede=None)
    rider = scene.state.operator(creature)
    if rider is None or not lost.count:
        return
    if not creature.alive:
        throw(scene, rider, creature)
    elif lost.heavy and creature.wounds.heavy <= scene.settings.crippled_at:
        scene.log(f"{creature.ref} is crippled.", places.THROWN, "crippled-mounts")
        scene.confide(creature.id)
        throw(scene, rider, creature)
    elif creature.bestial and creature.stampede is None:
        _startle(scene, rider, creature, danger, lost.count)


def _startle(
    scene: Scene, rider: Creature, mount: Creature, danger: Point | None, wounds: int
) -> None:
    target = targets.soothe(rider, scene.settings)
    why = f"keeping {mount.ref} calm"
    if all(scene.test(rider, why, target, places.STAMPEDE) > 0 for _ in range(wounds)):
        return
    heading = mount.facing
    if danger is not None and danger != mount.at:
        heading = (mount.at.heading(danger) + (180 if mount.bolts == "away" else 0)) % 360
    scene.update(mount.id, stampede=heading)
    way = "away from" if mount.bolts == "away" else "toward"
    scene.log(f"{mount.ref} stampedes {way} the danger!", places.STAMPEDE)


def throw(scene: Scene, rider: Creature, mount: Creature) -> bool:
    """The rider leaves the saddle the hard way. Returns whether they land safely."""
    set_down(scene, rider)
    target = targets.leaping(rider, scene.settings)
    safe = scene.test(rider, f"flying from {mount.ref}", target, places.THROWN) > 0
    if safe:
        scene.log(f"{rider.ref} lands safely beside {mount.ref}.", places.THROWN)
    else:
        metres = scene.settings.thrown_from(mount.size)
        fall(scene, rider, metres, places.THROWN, "long-falls", *scene.bent("throw-height"))
    return safe


def fall_damage(metres: int, settings: Settings) -> int:
    return metres // settings.fall_metres * settings.fall_damage


def fall(scene: Scene, who: Creature, metres: int, rule: str, *rulings: str) -> None:
    damage = fall_damage(metres, scene.settings)
    text = f"{who.ref} takes a fall of {metres} m, for {damage} damage."
    scene.log(text, rule, "falling", *rulings, topic="fall")
    hit_creature(scene, who.id, settled(scene, who, "The fall", damage))


def set_down(scene: Scene, who: Creature) -> None:
    """Put someone on the ground beside whatever carried them."""
    carrier = scene.state.mover(who)
    carry(scene, who, None)
    scene.update(who.id, at=ground.room_beside(scene.state, who, carrier))


def ground_the_fallen(scene: Scene) -> None:
    """A hit throws or spills whoever is aboard. If an edit took the last wound, they step off."""
    before = scene.began
    for body in (*scene.state.vehicles, *scene.state.creatures):
        if body.alive or body.id not in before or not before.find(body.id, Body).alive:
            continue
        halt = {"stampede": None} if isinstance(body, Creature) else {"last_move": 0, "ran": False}
        scene.update(body.id, **halt)
        for who in scene.state.crew(body):
            set_down(scene, who)
            scene.log(f"{body.ref} can go no farther, so {who.ref} is on foot.", places.WOUNDS)


def carry(scene: Scene, who: Creature, aboard: str | None, seat: int = 0) -> None:
    """Change what someone is aboard. One whose stats were hidden stays hidden."""
    carrier = scene.state.mount_of(who)
    scene.update(who.id, aboard=aboard, seat=seat, hidden=scene.state.is_hidden(who))
    if carrier:
        # It has been sharing the rider's turn, so it gets none of its own until next round.
        scene.update(carrier.id, done=True)
