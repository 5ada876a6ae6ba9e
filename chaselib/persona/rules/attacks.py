"""Attacks with personal weapons, a vehicle's weapons or a mount's."""

from collections.abc import Iterator
from typing import Literal

from chaselib.core.dice.terms import Sum
from chaselib.core.errors import InputError, Refusal, whole_number
from chaselib.core.text.mentions import concerning
from chaselib.persona import places
from chaselib.persona.data.injuries import Injury, Location
from chaselib.persona.rules import crashes, harm, targets
from chaselib.persona.rules.checks import target
from chaselib.persona.rules.crew import GetOut, vehicle_of
from chaselib.persona.rules.limits import no_action, no_evasion, no_orders, out_of_turn
from chaselib.persona.rules.mounts import ridden_by
from chaselib.persona.rules.scene import Action, Scene
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Body, Creature, Vehicle, Weapon, WeaponIndex

Source = Literal["own", "vehicle", "mount"]
DIVE = "Evade and leave the vehicle"


class Attack(Action):
    """Use the weapon at index `weapon`, or make an All-Weapon Attack if that is None.

    A called shot names a `location`, and may name the weapon it means to break.
    """

    who: str
    target: str
    source: Source = "own"
    weapon: WeaponIndex | None = 0
    location: Location | None = None
    called_weapon: WeaponIndex | None = None

    def owner(self, state: Encounter) -> Body:
        if self.source == "vehicle":
            return vehicle_of(state, self.who)
        return ridden_by(state, self.who) if self.source == "mount" else state.creature(self.who)

    def chosen(self, state: Encounter) -> list[tuple[int, Weapon]]:
        owner = self.owner(state)
        weapons = list(enumerate(owner.weapons))
        if not weapons:
            raise InputError(f"{owner.name} has no weapons.")
        if self.weapon is not None:
            return [weapons[whole_number("The weapon", self.weapon, 0, len(weapons) - 1)]]
        seat = state.creature(self.who).seat
        at_hand = [
            (index, weapon)
            for index, weapon in weapons
            if not weapon.magical and (self.source != "vehicle" or weapon.seat == seat)
        ]
        if not at_hand:
            raise InputError(f"No weapon of {owner.name} can join an All-Weapon Attack from here.")
        return [(i, w) for i, w in at_hand if w.status == "ready" and not w.fired] or at_hand

    def is_free(self, state: Encounter) -> bool:
        """A mount makes one attack, spell or art a turn at no cost to its rider."""
        if self.source != "mount" or self.weapon is None:
            return False
        return not ridden_by(state, self.who).acted

    def label(self, state: Encounter) -> str:
        what = "All-Weapon Attack" if self.weapon is None else self.chosen(state)[0][1].name
        if self.source == "mount":
            what += " (mount, free)" if self.is_free(state) else " (mount, Action)"
        aim = f", {self.location}" if self.location else ""
        return f"{what} at {state.find(self.target, Body).name}{aim}"

    def rule(self, state: Encounter) -> str:
        return places.MOUNT_ATTACKS if self.source == "mount" else places.WEAPONS

    def test(self, state: Encounter) -> Sum:
        return self._target(state, self.chosen(state)[0][1])

    def blows(self, state: Encounter) -> tuple[Body, list[tuple[Sum, int]]]:
        each = [(self._target(state, weapon), weapon.damage) for _, weapon in self.chosen(state)]
        return state.find(self.target, Body), each

    def _covered(self, state: Encounter) -> Vehicle | None:
        """The vehicle that stands between the attacker and the person they aim at."""
        victim = state.find(self.target, Body)
        shell = state.mover(victim)
        outside = shell.id not in (victim.id, state.creature(self.who).aboard)
        return shell if isinstance(shell, Vehicle) and outside else None

    def _target(self, state: Encounter, weapon: Weapon) -> Sum:
        settings, owner, who = state.settings, self.owner(state), state.creature(self.who)
        skills = owner.skills if isinstance(owner, Creature) else who.skills
        skill = targets.weapon_skill(skills, weapon)
        modifiers = [
            ("called shot", -settings.called_shot if self.location else 0),
            ("Full Cover", -settings.cover if self._covered(state) else 0),
        ]
        if not isinstance(owner, Vehicle):
            return target(*skill, settings, *modifiers)
        modifiers.append(("Off-Kilter", -owner.injuries.count(Injury.OFF_KILTER)))
        plain = target(*skill, settings, *modifiers)
        operated = targets.operate(who, owner, settings, *modifiers)
        return operated if operated.total > plain.total else plain

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        who, victim = state.creature(self.who), state.find(self.target, Body)
        if self.location and not isinstance(victim, Vehicle):
            raise InputError(f"{victim.name} is not a vehicle, so has no {self.location}.")
        yield from out_of_turn(state, who)
        yield from no_orders(self.owner(state))
        if not self.is_free(state):
            yield from no_action(who)
        if not victim.alive:
            yield Refusal(f"{victim.name} has no wounds left to lose.", places.WOUNDS)
        shell = self._covered(state)
        if shell and not shell.exposed:
            yield Refusal(f"{shell.name} is not Open Topped.", places.OPEN_TOP)
        for _, weapon in self.chosen(state):
            yield from self._weapon_refusals(state, who, victim, weapon)

    def _weapon_refusals(
        self, state: Encounter, who: Creature, victim: Body, weapon: Weapon
    ) -> Iterator[Refusal]:
        if weapon.status != "ready":
            yield Refusal(f"{weapon.name} is {weapon.status}.", places.INJURIES)
        if self.source == "vehicle" and weapon.seat != who.seat:
            yield Refusal(f"{weapon.name} is worked from another seat.", places.WEAPONS)
        if weapon.fired and not (self.source == "mount" and weapon.magical):
            yield Refusal(f"{weapon.name} has been used this round.", places.WEAPONS)
        one_more = self.source == "mount" and self.weapon is not None and not self.is_free(state)
        if one_more and not weapon.magical:
            text = "A mount needs an All-Weapon Attack to use a second weapon."
            yield Refusal(text, places.MOUNT_ATTACKS)
        mount = state.mount_of(who)
        if weapon.kind == "aura" and mount and mount.id == victim.id:
            yield Refusal("An aura never hurts its user's mount.", places.MOUNT_ATTACKS)
        gap = state.gap(who, victim)
        if gap > weapon.range:
            text = f"{victim.name} is {gap} m away, and {weapon.name} reaches {weapon.range} m."
            yield Refusal(text, places.WEAPONS)

    def perform(self, scene: Scene) -> None:
        state = scene.state
        owner = self.owner(state)
        if self.source == "mount":
            scene.update(owner.id, acted=True)
        if not self.is_free(state):
            scene.update(self.who, acted=True)
        attacker = owner if self.source == "mount" else state.creature(self.who)
        for index, weapon in self.chosen(state):
            scene.update_weapon(owner.id, index, fired=True)
            self._shoot(scene, attacker, weapon, self._target(state, weapon))
            if not scene.state.find(self.target, Body).alive:
                break

    def _shoot(self, scene: Scene, attacker: Body, weapon: Weapon, aim: Sum) -> None:
        victim = scene.state.find(self.target, Body)
        rests_on = {
            "called-shots": self.location,
            "full-cover": self._covered(scene.state),
            "mount-spells": self.source == "mount" and weapon.magical,
        }
        rulings = [key for key, applies in rests_on.items() if applies]
        why, veiled = (f"{what} at {victim.ref}" for what in (weapon.name, "an attack"))
        degrees = scene.test(attacker, why, aim, self.rule(scene.state), *rulings, veiled=veiled)
        if degrees < 0 or _gets_away(scene, victim, degrees):
            text = f"{concerning(attacker.id)}{weapon.name} misses {victim.ref}."
            scene.log(text, places.WEAPONS, topic="miss")
            scene.confide(attacker.id, f"The attack misses {victim.ref}.")
            return
        damage = harm.settled(scene, victim, weapon.name, weapon.damage_with(degrees))
        if isinstance(victim, Vehicle):
            crashes.strike(
                scene, victim.id, damage, self.location, called_weapon=self.called_weapon
            )
        else:
            struck = rider_or_mount(scene, scene.state.creature(victim.id))
            harm.hit_creature(scene, struck.id, damage, scene.state.place(attacker))


def _gets_away(scene: Scene, victim: Body, against: int) -> bool:
    state = scene.state
    if isinstance(victim, Creature) and isinstance(state.mover(victim), Vehicle):
        if any(no_evasion(state, victim)):
            return False
        if scene.ask(victim.ref, "How do they evade?", "Evade in the seat", DIVE) == DIVE:
            return GetOut(victim.id, evading=True).attempt(scene, against)
    return crashes.evades(scene, victim, against)


def rider_or_mount(scene: Scene, victim: Creature) -> Creature:
    """Who takes a hit aimed at `victim`: their mount, if it finds their legs."""
    mount = scene.state.mount_of(victim)
    if mount is None:
        return victim
    roll = scene.roll(victim, "hit location", 100)
    legs = roll.result >= scene.settings.legs_from
    text = f"A leg hit: {mount.ref} takes it." if legs else f"The hit lands on {victim.ref}."
    scene.log(text, places.LEG_HITS, "legs", rolls=(roll,))
    return mount if legs else victim
