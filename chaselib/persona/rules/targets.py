"""Which skill each test uses, and what helps or hinders it."""

from chaselib.core.dice.terms import Sum
from chaselib.persona.rules.checks import target
from chaselib.persona.rules.limits import no_evasion
from chaselib.persona.settings import Settings
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Body, Creature, Skills, Vehicle, Weapon


def best(*skills: tuple[str, int]) -> tuple[str, int]:
    """Where the rules offer a choice of skills, everyone takes their highest."""
    return max(skills, key=lambda skill: skill[1])


def weapon_skill(skills: Skills, weapon: Weapon) -> tuple[str, int]:
    by_kind = {"melee": ("Melee", skills.melee), "ballistic": ("Ballistic", skills.ballistic)}
    return by_kind.get(weapon.kind, ("Spell or art", skills.spells))


def operate(driver: Creature, vehicle: Vehicle, settings: Settings, *more: tuple[str, int]) -> Sum:
    handling = ("Handling", vehicle.handling_now)
    return target("Operate", driver.skills.operate, settings, handling, *more)


def mounted(rider: Creature, settings: Settings, *more: tuple[str, int]) -> Sum:
    return target("Operate (Mounted)", rider.skills.mounted, settings, *more)


def leaping(who: Creature, settings: Settings) -> Sum:
    return target("Acrobatics (Leaping)", who.skills.leaping, settings)


def balance(who: Creature, vehicle: Vehicle, settings: Settings) -> Sum:
    """To get into or out of a moving vehicle."""
    return target(
        "Acrobatics (Balance)", who.skills.balance, settings, *_pace("moving", vehicle, settings)
    )


def dive(who: Creature, vehicle: Vehicle, settings: Settings) -> Sum:
    """To evade and leave a vehicle in one go."""
    return target("Dodge", who.skills.dodge, settings, *_pace("leaving", vehicle, settings))


def _pace(why: str, vehicle: Vehicle, settings: Settings) -> tuple[tuple[str, int], ...]:
    extra = settings.running_jump - settings.moving_jump if vehicle.ran else 0
    return (why, -settings.moving_jump), ("Ran", -extra)


def bail_out(who: Creature, settings: Settings) -> Sum:
    skills = who.skills
    return target(*best(("Dodge", skills.dodge), ("Anticipate", skills.anticipate)), settings)


def soothe(rider: Creature, settings: Settings) -> Sum:
    skill = best(
        ("Operate (Mounted)", rider.skills.mounted),
        ("Survival (Animals)", rider.skills.animals),
        ("Authority (Command)", rider.skills.command),
    )
    return target(*skill, settings)


def evasion(state: Encounter, body: Body) -> tuple[Creature, Sum] | None:
    """Who evades for `body`, and at what target. Nobody can for a vehicle that cannot move."""
    settings, operator = state.settings, state.operator(body)
    if not body.mobile:
        return None
    if isinstance(body, Vehicle):
        return (operator, operate(operator, body, settings)) if operator else None
    assert isinstance(body, Creature)
    rider = operator or (body if state.mount_of(body) else None)
    if rider:
        return rider, mounted(rider, settings)
    return body, target("Dodge", body.skills.dodge, settings)


def evasion_left(state: Encounter, body: Body) -> tuple[Creature, Sum] | None:
    """The same, unless they have used up this round's evasions."""
    found = evasion(state, body)
    return None if found is None or any(no_evasion(state, found[0])) else found
