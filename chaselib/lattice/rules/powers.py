"""The setting's gifts: Adrenaline Surge, Harmonics, and finding a vehicle that hides."""

from __future__ import annotations

from chaselib.core.errors import InputError, Refusal
from chaselib.lattice import places
from chaselib.lattice.data.builds import Frame
from chaselib.lattice.data.harmonics import (
    FARTHEST,
    GROUND_SENSE_IN_CITIES,
    GROUND_SENSE_IN_THE_OPEN,
    PASSED_ARCHIVE_THRESHOLD,
    SONG_SHAPING_PENALTY,
    Discipline,
    Reach,
)
from chaselib.lattice.data.modifications import SUPPRESSOR_SCAN_THRESHOLD, Mod
from chaselib.lattice.data.terrain_tables import OPEN_TERRAIN
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.data.words import Word, for_turns
from chaselib.lattice.odds.forecast import move_prospects
from chaselib.lattice.rules.dice import make_pool
from chaselib.lattice.rules.driving import is_stalled
from chaselib.lattice.rules.economy import (
    did,
    primaries_left,
    refuse_beyond,
    refuse_cost,
    refuse_if_ended,
    refuse_outside,
    refuse_outward,
    refuse_slot,
    refuse_target,
    refuse_unfit,
    slot_for,
)
from chaselib.lattice.rules.gm import Afflict
from chaselib.lattice.rules.monitoring import busy_driving, concealment, is_piercing
from chaselib.lattice.rules.pools import Attempt, technical_pool
from chaselib.lattice.rules.scene import InTurn, Scene
from chaselib.lattice.rules.turn import next_turn
from chaselib.lattice.state.chase import Chase, Cost, Phase, Stance, Tag
from chaselib.lattice.state.effects import Effect, Kind
from chaselib.lattice.state.people import Attribute, Lineage, Person, Seat, Severity
from chaselib.lattice.state.vehicles import Vehicle


class Sense(Word):
    """How a search for a vehicle is made."""

    SIGHT = "sight"
    SOUND = "sound"
    SCAN = "scan"
    NETWORK = "network"


def surge_cost(chase: Chase, person: Person, vehicle: Vehicle) -> Cost:
    free = person.seat is Seat.DRIVER and vehicle.build.model.frame is Frame.STRIKE_RUNNER
    return Cost.FREE if free or chase.settings.free_surge else Cost.MINOR


class Surge(InTurn):
    """Spend an Adrenaline Surge for one more Primary Action."""

    def refusal(self, chase: Chase) -> Refusal | None:
        person, vehicle = chase.find(self.person)
        if person.lineage is not Lineage.HUMAN:
            return Refusal("Only Humans have Adrenaline Surge.", places.SURGE)
        if did(chase, person, Tag.SURGE):
            return Refusal(f"{person.name} has already Surged this Turn.", places.SURGE)
        if not person.surges:
            return Refusal(f"{person.name} has no Surge left.", places.SURGE)
        plan = chase.plan(person.id)
        if plan and plan.stance is not Stance.FORWENT and is_stalled(chase, vehicle):
            return Refusal(
                "A stalled driver cannot maneuver, so a Surge buys nothing.", places.SURGE
            )
        return refuse_cost(chase, person, vehicle, surge_cost(chase, person, vehicle))

    def perform(self, scene: Scene) -> None:
        person, vehicle = scene.state.find(self.person)
        scene.spend(person.id, surge_cost(scene.state, person, vehicle), tag=Tag.SURGE)
        scene.update_person(person.id, surges=max(0, person.surges - 1))
        suit = " The Burn Suit takes the strain." if person.burn_suit else ""
        text = f"{person.ref} Surges, and gains a Primary Action."
        scene.log(text + suit, places.SURGE, "surge", "surge-uses")
        if person.burn_suit:
            scene.confide(person.id, text)
        else:
            Afflict.reused(person.id, Attribute.BODY, Severity.MINOR).perform(scene)


class Pierce(InTurn):
    """Start or stop piercing monitoring gaps. It takes the Primary Action of each Turn."""

    on: bool = True

    def refusal(self, chase: Chase) -> Refusal | None:
        person, vehicle = chase.find(self.person)
        if person.piercing == self.on:
            return Refusal(
                f"{person.name} is {'already' if self.on else 'not'} piercing.", places.GHOST
            )
        if not self.on:
            return None
        driving = busy_driving(chase, person, vehicle)
        faults = (
            (not person.can_pierce, "Piercing needs Network Presence or a Hearth-Net Deck."),
            (vehicle.side_of(person) is Side.QUARRY, "Only a pursuer has a gap to pierce."),
            (driving, "The Lead's driver needs their Primary Action to drive."),
            (
                not primaries_left(chase, person, vehicle),
                f"{person.name} has no Primary Action left.",
            ),
        )
        return (
            next((Refusal(why, places.GHOST) for fault, why in faults if fault), None)
            or refuse_unfit(person, vehicle)
            or refuse_beyond(chase, Position.DISTANT, "Starting to pierce", places.RANGES)
            or refuse_slot(chase, person, vehicle, "")
            or refuse_if_ended(chase)
        )

    def perform(self, scene: Scene) -> None:
        person, vehicle = scene.state.find(self.person)
        if (
            not self.on
            and scene.state.phase is Phase.ACTION
            and is_piercing(scene.state, person, vehicle)
        ):
            scene.spend(person.id, Cost.PRIMARY)
        scene.update_person(person.id, piercing=self.on)
        doing = "spends each Primary Action to pierce" if self.on else "stops piercing"
        scene.log(f"{person.ref} {doing} the monitoring gap.", places.GHOST, "piercing")


def _outward(action: UseHarmonics) -> bool:
    return action.reach in FARTHEST or action.discipline is Discipline.GROUND_SENSE


def _returning(chase: Chase, action: UseHarmonics) -> bool:
    return action.discipline is Discipline.PLANE_WALK and chase.person(action.person).plane_walking


def _hides_from_scans(chase: Chase, target: Vehicle) -> tuple[str, ...]:
    noise = chase.sources(Kind.WHITE_NOISE, target) if chase.position is Position.CONTACT else ()
    return ("shielding", *noise) if target.build.has(Mod.SHIELDING) else noise


def _refuse_reach(chase: Chase, action: UseHarmonics, vehicle: Vehicle) -> Refusal | None:
    name = action.discipline.label
    if action.discipline is Discipline.RESONANCE_MAP and action.reach is Reach.PASSED:
        return Refusal(f"{name} cannot read a place that is behind you.", places.HARMONICS)
    if action.discipline is Discipline.GROUND_SENSE:
        if chase.sources(Kind.GROUND_SENSE_OFF, vehicle):
            return Refusal(f"The drilling drowns out {name}.", places.TUNNEL)
        reach = (
            GROUND_SENSE_IN_THE_OPEN if chase.terrain in OPEN_TERRAIN else GROUND_SENSE_IN_CITIES
        )
        return refuse_beyond(chase, reach, f"{name} here", places.HARMONICS)
    if action.reach in FARTHEST:
        what = f"A power with {action.reach.label} range"
        return refuse_beyond(chase, FARTHEST[action.reach], what, places.RANGES)
    return None


class UseHarmonics(InTurn):
    """Use a discipline. Someone who is already Plane-Walking uses Plane-Walk to return."""

    discipline: Discipline
    reach: Reach = Reach.HERE

    def refusal(self, chase: Chase) -> Refusal | None:
        person, vehicle = chase.find(self.person)
        if self.discipline is Discipline.NUDGE:
            raise InputError("A Nudge is not an action. It is offered as the dice land.")
        if _returning(chase, self):
            return refuse_outside(chase, Phase.ACTION)
        if self.discipline not in person.disciplines:
            return Refusal(
                f"{person.name} does not know {self.discipline.label}.", places.HARMONICS
            )
        if _outward(self):
            return _refuse_reach(chase, self, vehicle) or refuse_outward(chase, person, vehicle)
        return _refuse_reach(chase, self, vehicle) or refuse_cost(
            chase, person, vehicle, Cost.PRIMARY
        )

    def attempt(self, chase: Chase) -> Attempt | None:
        if _returning(chase, self):
            return None
        (person, vehicle), discipline = chase.find(self.person), self.discipline
        terms = [("Harmonics", person.harmonics)]
        if discipline is Discipline.SONG_SHAPING and _outward(self):
            terms.append(("moving", -SONG_SHAPING_PENALTY))
        helped = (
            chase.sources(Kind.OBSCURING, vehicle) if discipline is Discipline.OBSCUREMENT else ()
        )
        target = chase.lead(vehicle.side_of(person).rival)
        tracking = discipline is Discipline.GROUND_SENSE
        hampered = (
            concealment(chase, target) + _hides_from_scans(chase, target)
            if target and tracking
            else ()
        )
        passed = discipline is Discipline.ARCHIVE and self.reach is Reach.PASSED
        threshold = PASSED_ARCHIVE_THRESHOLD if passed else chase.settings.harmonics_threshold
        return Attempt(make_pool(terms, chase.settings, helped, hampered), threshold, "It works")

    def perform(self, scene: Scene) -> None:
        chase, discipline, rule = scene.state, self.discipline, places.HARMONICS
        (person, vehicle), attempt = chase.find(self.person), self.attempt(chase)
        slot = slot_for(chase, person, vehicle) if _outward(self) else ""
        scene.spend(person.id, Cost.PRIMARY, slot)
        if attempt is None:
            scene.update_person(person.id, plane_walking=False)
            scene.log(f"{person.ref} returns from the Demi-Plane.", rule)
            return
        passed = scene.test(person, discipline.label, attempt, rule, "harmonics-values")
        if discipline is Discipline.GROUND_SENSE and not person.stressed:
            scene.update_person(person.id, stressed=True)
            scene.log(f"{person.ref} is Stressed.", rule, "harmonics")
            scene.confide(person.id)
        if not passed:
            return
        if discipline is Discipline.PLANE_WALK:
            scene.update_person(person.id, plane_walking=True)
            scene.log(f"{person.ref}'s mind enters the Silicon Demi-Plane.", rule)
        elif discipline is Discipline.OBSCUREMENT:
            turns = chase.settings.obscurement_turns
            scene.start(Effect(Kind.OBSCURED, discipline.label, turns, vehicle=vehicle.id))
            text = f"Rolls to find {vehicle.ref} are at Disadvantage {for_turns(turns)}."
            scene.log(text, places.DETECTION, "obscurement")
        elif discipline is Discipline.PROBABILITY_READ:
            _read_probability(scene, person, vehicle)
        else:
            scene.log(
                f"The GM says what {person.ref}'s {discipline.label} does.", rule, kind="prompt"
            )


def _read_probability(scene: Scene, person: Person, vehicle: Vehicle) -> None:
    questions = "two questions" if scene.state.sources(Kind.FORESIGHT, vehicle) else "one question"
    prospects = sorted(move_prospects(next_turn(scene.state)), key=lambda each: -each.chance)
    odds = ", ".join(f"{each.text} {float(each.chance):.0%}" for each in prospects)
    text = f"{person.ref} may ask the GM {questions} about the next Move Phase."
    scene.log(
        text, places.HARMONICS, detail=f"As things stand, if both roll: {odds}.", kind="prompt"
    )


class Detect(InTurn):
    """Search for a vehicle."""

    target: str
    sense: Sense = Sense.SIGHT

    def refusal(self, chase: Chase) -> Refusal | None:
        (person, vehicle), target = chase.find(self.person), chase.vehicle(self.target)
        if self.sense is Sense.NETWORK and not person.can_pierce:
            return Refusal("That search needs Network Presence.", places.ELECTRONICS_MODS)
        return (
            refuse_target(person, vehicle, target)
            or refuse_beyond(chase, Position.DISTANT, "A search", places.RANGES)
            or refuse_cost(chase, person, vehicle, Cost.PRIMARY)
            or refuse_slot(chase, person, vehicle, "")
        )

    def attempt(self, chase: Chase) -> Attempt:
        (person, vehicle), target = chase.find(self.person), chase.vehicle(self.target)
        hampered = concealment(chase, target)
        if self.sense in (Sense.SCAN, Sense.NETWORK):
            hampered += _hides_from_scans(chase, target)
        if self.sense in (Sense.SOUND, Sense.SCAN) and target.build.has(Mod.SILENT_RUNNING):
            hampered += ("silent engine",)
        if self.sense is Sense.NETWORK:
            pool = technical_pool(chase, person, vehicle, hampered)
            return Attempt(pool, SUPPRESSOR_SCAN_THRESHOLD, "Finds the gap")
        terms = [*person.terms(Attribute.WIT), ("Notice", person.notice)]
        pool = make_pool(terms, chase.settings, (), hampered)
        return Attempt(pool, chase.settings.notice_threshold, "Finds it")

    def perform(self, scene: Scene) -> None:
        chase, rule = scene.state, places.DETECTION
        person, target = chase.person(self.person), chase.vehicle(self.target)
        scene.spend(person.id, Cost.PRIMARY)
        close_scan = self.sense is Sense.SCAN and chase.position.gap <= Position.NEAR.gap
        if close_scan and target.build.has(Mod.SWIVEL_HARDPOINT):
            scene.log(f"The scan shows a Swivel Hardpoint on {target.ref}.", places.WEAPON_MODS)
        why = f"Search for {target.ref} by {self.sense}"
        if scene.test(person, why, self.attempt(chase), rule, "detection"):
            scene.log(f"The GM says what {person.ref} learns of {target.ref}.", rule, kind="prompt")
