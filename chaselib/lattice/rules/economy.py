"""Who may act, in what order, and what they have left to act with."""

from functools import lru_cache

from chaselib.core.errors import Refusal
from chaselib.core.text.words import counted
from chaselib.lattice import places
from chaselib.lattice.data.track import SIDES, Position
from chaselib.lattice.rules.monitoring import is_piercing
from chaselib.lattice.settings import DEFAULTS
from chaselib.lattice.state.chase import Chase, Cost, Ledger, Phase, Stance, Tag
from chaselib.lattice.state.indexes import Crews
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Vehicle

SLOTS = DEFAULTS.lead_slots
TOP_BAND_ROLL = 5
_ALLOWANCES = {side: (f"{side.label} Supports", f"{side.label} Lead") for side in SIDES}
_ACTION, _PRIMARY = Phase.ACTION, Cost.PRIMARY


def band_rank(person: Person) -> int:
    return person.rank


def did(chase: Chase, person: Person, tag: Tag) -> int:
    """How often someone has done a thing this Turn."""
    return chase.ledger.tags.count((person.id, tag))


def _spent(chase: Chase, person: Person, cost: Cost) -> int:
    return len([act for act in chase.acts if act.cost is cost and act.person == person.id])


def primaries_left(chase: Chase, person: Person, vehicle: Vehicle) -> int:
    """Primary Actions in hand, counting one held for a declared maneuver."""
    left = chase.ledger.primaries.get(person.id, 1)
    if person.piercing:
        left -= is_piercing(chase, person, vehicle)
    return left if left > 0 else 0


def allowance(chase: Chase, vehicle: Vehicle) -> str:
    """The name of the slots that a vehicle's crew draws on."""
    return _ALLOWANCES[vehicle.side][chase.is_lead(vehicle)]


def supports(chase: Chase, person: Person, vehicle: Vehicle) -> bool:
    """Whether someone is crew of a Support."""
    return not (person.boarder or chase.is_lead(vehicle))


def slot_for(chase: Chase, person: Person, vehicle: Vehicle) -> str:
    """The allowance that this person's outward actions use. Lead drivers and boarders use none."""
    if person.boarder or (person.at_the_wheel and chase.is_lead(vehicle)):
        return ""
    return allowance(chase, vehicle)


def slots_used(chase: Chase, vehicle: Vehicle) -> int:
    """A Lead counts its own passengers' acts, even those from before it took over."""
    acts = chase.ledger.slotted
    if not chase.is_lead(vehicle):
        shared = allowance(chase, vehicle)
        return len([act for act in acts if act.slot == shared])
    driver = vehicle.driver and vehicle.driver.id
    return len([act for act in acts if act.vehicle == vehicle.id and act.person != driver])


def slot_limit(chase: Chase, vehicle: Vehicle) -> int:
    return chase.settings.lead_slots if chase.is_lead(vehicle) else chase.settings.support_slots


def beyond_the_book(chase: Chase, vehicle: Vehicle) -> bool:
    """Whether a vehicle's next slot is one that only a house rule gives."""
    limit = slot_limit(chase, vehicle)
    return limit > SLOTS and SLOTS <= slots_used(chase, vehicle) < limit


def waiting(chase: Chase) -> tuple[Person, ...]:
    """Everyone with a Primary Action still to take, in initiative order."""
    if chase.phase is not _ACTION or chase.ending:
        return ()
    found = _unspent(chase.roster.crews, chase.ledger)
    if chase.roster.crews.piercers:
        return tuple(
            [p for p in found if not p.piercing or primaries_left(chase, *chase.find(p.id))]
        )
    return found


@lru_cache(maxsize=4096)
def _unspent(crews: Crews, ledger: Ledger) -> tuple[Person, ...]:
    left, done = ledger.primaries, ledger.done
    return tuple([p for p in crews.order if left.get(p.id, 1) > 0 and p.id not in done])


def ahead_of(chase: Chase, person: Person) -> Person | None:
    """The first who still waits in an earlier band. Within a band, any order is in order."""
    return next((each for each in waiting(chase)[:1] if each.rank < person.rank), None)


def refuse_if_ended(chase: Chase) -> Refusal | None:
    if chase.phase is Phase.OVER:
        return Refusal("The chase is over.", chase.ending.rule if chase.ending else places.TURN)
    if chase.ending:
        return Refusal("Confirm or dismiss the proposed ending first.", chase.ending.rule)
    return None


def refuse_outside(chase: Chase, phase: Phase) -> Refusal | None:
    if chase.phase is phase and not chase.ending:
        return None
    late = "This Turn's Move Phase is over."
    early = "The Move Phase comes first."
    return refuse_if_ended(chase) or Refusal(late if phase is Phase.MOVE else early, places.TURN)


def refuse_unfit(person: Person, vehicle: Vehicle) -> Refusal | None:
    if person.plane_walking:
        return Refusal(f"{person.name} is away on a Plane-Walk.", places.HARMONICS)
    if person.health == 0:
        return Refusal(f"{person.name} is down.", places.PERSONAL_CONDITIONS)
    if not vehicle.running:
        return Refusal(f"{vehicle.name} is out of the chase.", places.DISABLED)
    return None


def refuse_absent(chase: Chase, person: Person, vehicle: Vehicle) -> Refusal | None:
    """Why someone can do nothing at all just now."""
    return refuse_unfit(person, vehicle) or refuse_outside(chase, _ACTION)


def refuse_cost(chase: Chase, person: Person, vehicle: Vehicle, cost: Cost) -> Refusal | None:
    """Why someone cannot pay for an action other than a maneuver."""
    if absent := refuse_absent(chase, person, vehicle):
        return absent
    name, plan = person.name, chase.plan(person.id)
    if cost is not _PRIMARY:
        spent = cost is Cost.MINOR and _spent(chase, person, cost) >= chase.settings.minor_actions
        return Refusal(f"{name} has no Minor Action left.", places.ACTIONS) if spent else None
    left = primaries_left(chase, person, vehicle)
    if plan and plan.stance is not Stance.FORWENT:
        if left:
            return Refusal("After the Move Phase, a driver's Surge buys a maneuver.", places.SURGE)
        return Refusal(f"{name}'s Primary Action went on the Move Phase.", places.DILEMMA)
    if plan and plan.maneuver and left == 1:
        held = f"{name}'s Primary Action is held for the declared {plan.maneuver.label}."
        return Refusal(held, places.DILEMMA)
    return None if left else Refusal(f"{name} has no Primary Action left.", places.ACTIONS)


def refuse_beyond(chase: Chase, farthest: Position, what: str, rule: str) -> Refusal | None:
    if chase.position.gap <= farthest.gap:
        return None
    reach = "Contact" if farthest is Position.CONTACT else f"{farthest.label} or closer"
    return Refusal(f"{what} needs {reach}, and the Track is at {chase.position.label}.", rule)


def refuse_slot(chase: Chase, person: Person, vehicle: Vehicle, slot: str) -> Refusal | None:
    """Why someone cannot act on the other side: no room for a Support, or no slot left."""
    if chase.sits_out(vehicle) and not person.boarder:
        return Refusal("The way is too narrow for Supports.", places.INDUSTRIAL)
    limit = slot_limit(chase, vehicle)
    if not slot or len(chase.ledger.slotted) < limit or slots_used(chase, vehicle) < limit:
        return None
    if chase.is_lead(vehicle):
        return Refusal(
            f"{vehicle.name} has used its {counted(limit, 'action slot')}.", places.ACTION_LIMIT
        )
    return Refusal(
        f"The Supports have used the {counted(limit, 'slot')} that they share.", places.SUPPORTS
    )


def refuse_outward(chase: Chase, person: Person, vehicle: Vehicle) -> Refusal | None:
    """Why someone cannot spend a Primary Action and a slot on the other side."""
    return refuse_cost(chase, person, vehicle, Cost.PRIMARY) or refuse_slot(
        chase, person, vehicle, slot_for(chase, person, vehicle)
    )


def refuse_target(person: Person, vehicle: Vehicle, target: Vehicle) -> Refusal | None:
    if target.side is vehicle.side_of(person):
        return Refusal(f"{target.name} is on {person.name}'s own side.", places.RANGES)
    if not target.running:
        return Refusal(f"{target.name} is out of the chase.", places.LOSING_A_LEAD)
    return None
