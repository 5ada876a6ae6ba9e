"""Iron Lattice's words, each with the place that explains it in full."""

from chaselib.core.reference import Term
from chaselib.lattice import places
from chaselib.lattice.data.conditions import CONDITIONS, Condition
from chaselib.lattice.data.harmonics import DISCIPLINES
from chaselib.lattice.data.weapons import COVER, FOCUSED_FIRE
from chaselib.lattice.rules.dice import pool
from chaselib.lattice.rules.economy import SLOTS
from chaselib.lattice.settings import DEFAULTS


def _condition(condition: Condition) -> Term:
    rule = CONDITIONS[condition]
    effects = (rule.penalty and f"It takes {rule.penalty}D off Pilot rolls", rule.also)
    meaning = ". ".join(part for part in (rule.cause, *effects) if part)
    return Term(condition.label, f"A Vehicle Condition. {meaning}.", places.VEHICLE_CONDITIONS)


# fmt: off
_MEANINGS = {
    places.POOLS: {
        "pool": "The dice that you roll for one task. 5D is a pool of five.",
        "Attribute": "Body, Speed or Wit: a number of dice that starts a pool.",
        "Talent": "A skill, such as Pilot or Precision. Its dice are added to an Attribute.",
        "Focus": "A specialty within a Talent, which adds dice when it applies.",
        "Threshold": "The number of successes that a roll needs. Meeting it is a pass.",
    },
    places.WILD_DIE: {
        "Wild Die": f"One die in every pool. Its 6 is {DEFAULTS.wild_six} successes, and its 1 "
        f"takes {DEFAULTS.wild_one} away.",
    },
    places.EDGES: {
        "Advantage": f"Dice succeed on {pool(1, 'advantage').hits_on} or more.",
        "Disadvantage": "The text never defines it. We assume that only a "
        f"{pool(1, 'disadvantage').hits_on} succeeds.",
    },
    places.SAVES: {
        "Body Save": "A roll of Body + Fortitude to avoid harm or keep control.",
        "Fortitude": "The Talent for toughness. It is rolled with Body.",
    },
    places.CRITICALS: {
        "Critical Success": "A pass with a 6 on the Wild Die, if your group uses that rule.",
        "Critical Failure": "A failure with a 1 on the Wild Die, if your group uses that rule.",
    },
    places.TRACK: {
        "Track": "The five Positions that measure the gap between the two sides.",
        "Position": "The gap just now: Contact, Near, Far, Distant or Separated.",
        "Contact": "The closest Position. The vehicles are bumper to bumper.",
        "Near": "One step from Contact: close enough to jump across.",
        "Far": "The middle Position. It is closer than Distant.",
        "Distant": "One step short of Separated. Gunfire is at Disadvantage.",
        "Separated": "The farthest Position. Nobody can attack, and the quarry may escape.",
        "quarry": "Our word for the side that is fleeing. It wants Separated.",
        "pursuer": "The side that is chasing. It wants Contact.",
    },
    places.TURN: {
        "GM": "The game master, who runs the chase and plays the other side.",
        "NPC": "A non-player character: anyone whom the GM plays.",
        "Move Phase": "The start of a Turn, when the Lead drivers contest the Track.",
        "Action Phase": "The part of a Turn when everyone acts, in initiative order.",
    },
    places.INITIATIVE: {
        "Top": "The initiative band that acts first, before the GM's characters.",
        "Bottom": "The initiative band that acts last, after the GM's characters.",
    },
    places.PILOT_ROLL: {
        "Pilot": "The Talent for driving.",
        "Speed Rating": "The dice that a vehicle adds to its driver's Move Phase roll.",
    },
    places.DILEMMA: {
        "maneuver": "A stunt that a Lead driver tries in place of the Move Phase roll.",
        "unopposed": "Facing a rival who does not roll. It wins one step.",
        "stalled": "Our word for a driver who has been robbed of a Move Phase roll.",
    },
    places.ACTIONS: {
        "Primary Action": "A character's main action in a Turn. Driving uses it.",
        "Minor Action": "Something quick, done beside the Primary Action.",
        "Free Action": "Something that takes no time, and uses up none of your actions.",
        "Reaction": "Something done in answer to an event, even when it is not your turn.",
    },
    places.EVASIVE_ROUTING: {
        "Evasive Routing": "A quarry's maneuver that puts the pursuer's driving at Disadvantage.",
    },
    places.EXPLOIT: {"Environment Exploit": "A maneuver that gains ground by using the scenery."},
    places.RAM: {"Ram": "A pursuer's maneuver that damages the quarry, or else the rammer."},
    places.PIT: {"PIT": "A pursuer's tap on the rear corner, meant to spin the quarry."},
    places.HARD_BRAKE: {"Hard Brake": "A quarry's maneuver that makes the pursuer overshoot."},
    places.FORCED_STOP: {"Forced Stop": "A heavy pursuer's maneuver that boxes the quarry in."},
    places.ACTION_LIMIT: {
        "slot": f"Our word for one of a crew's {SLOTS} actions a Turn against the other side. "
        "In the garage, one of the places for a modification.",
    },
    places.COVER: {"Partial Cover": f"+{COVER} Defense against fire from outside the vehicle."},
    places.ASSIST: {"Assist": "A passenger's help: Advantage on next Turn's Move Phase roll."},
    places.INTERFERENCE: {
        "Breaching Charge": "An explosive, thrown to make a driver swerve and lose a roll.",
        "Network Warfare": "A hack that hampers the other side's electronics for the scene.",
    },
    places.SHOOTING: {
        "Defense": "The successes that an attack needs to hit a person.",
        "Vehicle Defense": "The successes that an attack needs to hit a vehicle.",
        "Precision": "The Talent for shooting and throwing. It is rolled with Speed.",
        "Technical": "The Talent for hacking and repairs. It is rolled with Wit.",
    },
    places.CALLED_SHOTS: {
        "called shot": "An attack on one part of a vehicle, named before the roll.",
        "Disruption": "A hacker's called shot, which knocks out one vehicle's electronics.",
    },
    places.BOARDING: {
        "Athletics": "The Talent for climbing and jumping. It is rolled with Body.",
        "Acrobatics": "The Talent for balance and tumbling. It is rolled with Speed.",
    },
    places.LEAD: {"Lead": "The one vehicle on each side whose driver contests the Track."},
    places.SUPPORTS: {"Support": "Any vehicle but the Lead. It acts in the Action Phase alone."},
    places.FOCUSED_FIRE: {
        "Focused Fire": f"+{FOCUSED_FIRE}D for a Support that shoots what another Support has.",
    },
    places.STRUCTURAL_HEALTH: {
        "Structural Health": "The damage that a vehicle can take before it is Disabled.",
        "Armor": "On a vehicle, bulk for a Ram or a Forced Stop. On a person, it adds to Defense.",
    },
    places.PERSONAL_CONDITIONS: {
        "Condition": "Lasting harm that costs dice. A person's is Minor, Moderate or Major.",
    },
    places.FEATURES: {"feature": "A piece of scenery that a driver can Exploit."},
    places.BORDER: {
        "Burrow-State": "A land that Halflings rule for themselves.",
        "Data-Dark": "Of a place: out of sight of the NTC's tracking grid.",
    },
    places.INSTALLING: {
        "Craft": "The Talent for bodywork. It is rolled with Body.",
        "Attunement": "The roll for sensing Harmonics, and for fitting parts that use them.",
    },
    places.WEAPON_MODS: {"hardpoint": "A mount that fixes a gun to a vehicle."},
    places.SPECIAL_MODS: {"Pilot-Assist": "A modification: a Bound-Spirit that helps to drive."},
    places.DEFAULT_PILOT: {"threat": "Any opponent whom the GM runs."},
    places.DETECTION: {
        "Notice": "The Talent for spotting things. It is rolled with Wit.",
        "Axiomatic": "The setting's word for scans and gadgets that work supernaturally.",
    },
    places.INTERCEPT: {"Intercept": "The pursuer's win: the quarry is at Contact and cannot move."},
    places.NAMES: {
        "NTC": "The organization whose grid tracks vehicles, by registration pings, traffic "
        "cameras and positioning. Pursuers often steer by it.",
        "HIA": "The organization that guards the Halflings' borders, and is good at both watching "
        "and hiding. The Ghost is its vehicle.",
        "NVS": "An organization with strike crews and mercenaries. The Strike Runner and the "
        "Burn Suit are its gear.",
        "BVHI": "An organization that runs work zones, tunnels and convoys. The Heavy Transport "
        "is its vehicle.",
        "LGT": "An agreement of some kind, whose laws hold in the places that have signed it.",
        "Halfling": "One of the setting's peoples, as Humans are. They rule lands of their own, "
        "reached by roads that are kept off the map.",
        "Hearth-Net": "The Halflings' encrypted communications network, which does not rely on "
        "the NTC.",
        "Signal Scryer": "Someone who works a Hearth-Net Deck, and can track a Ghost with it.",
        "Hearth-Net Deck": "The device with which a Signal Scryer listens to the Hearth-Net.",
        "Network Presence": "A Technomancy power that can track a Ghost without the NTC grid.",
        "Bound-Spirit": "A spirit installed in a machine. In a vehicle, it helps the driver.",
        "Burn Suit": "NVS gear that spares its wearer the strain of an Adrenaline Surge.",
        "Entropy": "A local level that an Axiom-Stress Array measures, and warns of as it nears "
        "Kinetic Debt. Neither plays any part in a chase.",
    },
    places.STOCK: {
        "Strike Runner": "The NVS's car: the fastest stock vehicle, and the frailest.",
        "Heavy Transport": "BVHI's truck: the slowest stock vehicle, and the toughest.",
    },
    places.GHOST: {
        "Ghost": "A model of car that leaves no trace on the tracking grid. It is the HIA's.",
        "monitoring check": "The roll that a pursuer makes each Turn to keep a Ghost's trail.",
        "monitoring gap": "The hole that a hidden vehicle leaves in the tracking grid.",
        "piercing": "Tracking a hidden vehicle without the grid, by Network Presence or a "
        "Hearth-Net Deck.",
    },
    places.WHITE_NOISE: {"White Noise": "A generator's field, which hides a vehicle's signal."},
    places.SURGE: {"Adrenaline Surge": "A Human's burst of effort, worth a second Primary Action."},
    places.SONG_SMITHED: {"Song-Smithed": "Of a chassis: shaped so that it softens collisions."},
    places.HARMONICS: {
        "Harmonics": "The setting's supernatural arts.",
        "practitioner": "Someone who uses Harmonics.",
        "Technomancy": "The tradition of Harmonics that deals with machines and networks.",
        "Tectonic": "Of the tradition of Harmonics that shapes things and senses the ground.",
        "Marginal": "Of the tradition of Harmonics that bends chance and hides things.",
        "Temporal": "Of the tradition of Harmonics that seals oaths and reads the past.",
        "Technomancer": "A practitioner of Technomancy.",
        **{
            name.label: f"A {entry.tradition.label} discipline. {entry.text}"
            for name, entry in DISCIPLINES.items()
        },
        "Silicon Demi-Plane": "Where a Technomancer's mind goes on a Plane-Walk.",
        "Friction Rule": "The rule, in another book, by which Harmonics strain their user.",
        "Stressed": "The strain that Harmonics can leave. Its effects are in another book.",
    },
}
# fmt: on

GLOSSARY = (
    *(
        Term(name, meaning, place)
        for place, meanings in _MEANINGS.items()
        for name, meaning in meanings.items()
    ),
    *map(_condition, Condition),
)
