"""The fifteen vehicle modifications."""

from dataclasses import dataclass

from chaselib.lattice.data.words import Word

MAX_ARMOR = 4
SONG_SMITHED_REDUCTION = 5
REINFORCED_ENGINE_DAMAGE = 12
DISPENSER_CHARGES = 4
SUPPRESSOR_SCAN_THRESHOLD = 4

TECHNICAL = "Technical (Wit)"
CRAFT = "Craft (Body)"


class Slot(Word):
    ENGINE = "engine"
    CHASSIS = "chassis"
    ELECTRONICS = "electronics"
    WEAPONS_MOUNT = "weapons-mount"
    SPECIAL = "special"


class Mod(Word):
    PERFORMANCE_TUNE = "performance-tune"
    SILENT_RUNNING = "silent-running-engine"
    DRIVE_TRAIN = "reinforced-drive-train"
    SONG_SMITHED = "song-smithed-plating"
    ARMORED_SHELL = "armored-shell"
    ROLLCAGE = "rollcage-and-restraints"
    SUPPRESSOR = "ntc-network-suppressor"
    RELAY = "hearth-net-bridge-relay"
    STRESS_ARRAY = "axiom-stress-array"
    FIXED_HARDPOINT = "fixed-hardpoint"
    SWIVEL_HARDPOINT = "swivel-hardpoint"
    DISPENSER = "breaching-charge-dispenser"
    PILOT_ASSIST = "pilot-assist-system"
    SHIELDING = "harmonic-shielding-package"
    EJECTION = "emergency-ejection-system"

    @property
    def label(self) -> str:
        return MODIFICATIONS[self].name

    @property
    def slot(self) -> Slot:
        return MODIFICATIONS[self].slot


@dataclass(frozen=True)
class Modification:
    """`cost` is in ℃. `hours` is None where the game gives no time."""

    name: str
    slot: Slot
    roll: str
    threshold: int
    cost: int
    hours: int | None
    needs: str
    effect: str
    rulings: tuple[str, ...] = ()


# fmt: off
MODIFICATIONS = {
    Mod.PERFORMANCE_TUNE: Modification(
        "Performance Tune", Slot.ENGINE, TECHNICAL, 2, 3_000, 4, "",
        "Speed Rating +1D. The NTC hears from the vehicle every 5 minutes, not every 10. A "
        "black-market tune stays as quiet as stock, but adds Threshold 3 to field repairs.",
        ("black-market-tune",),
    ),
    Mod.SILENT_RUNNING: Modification(
        "Silent Running Engine", Slot.ENGINE, TECHNICAL, 3, 12_000, None,
        "Parts from the NTC or the HIA",
        "Anyone who listens for the vehicle, or hunts its electromagnetic signature, rolls "
        "Notice at Disadvantage. It is as easy to see as ever.",
        ("built-ins", "detection"),
    ),
    Mod.DRIVE_TRAIN: Modification(
        "Reinforced Drive Train", Slot.ENGINE, CRAFT, 2, 5_000, 6, "",
        f"One hit must deal {REINFORCED_ENGINE_DAMAGE} damage to cause Engine Hit. With a "
        "Song-Smithed chassis, only the better of the two protections counts.",
        ("drive-train",),
    ),
    Mod.SONG_SMITHED: Modification(
        "Song-Smithed Plating", Slot.CHASSIS, "Attunement (Tectonic)", 3, 15_000, 24,
        "Tectonic access and a BVHI workshop",
        f"Each collision deals {SONG_SMITHED_REDUCTION} less Structural damage. Gunfire gets "
        "through in full.",
        ("built-ins",),
    ),
    Mod.ARMORED_SHELL: Modification(
        "Armored Shell", Slot.CHASSIS, CRAFT, 2, 8_000, 8, "",
        f"Armor +1, up to {MAX_ARMOR}. The weight costs 1D of Speed Rating.",
        ("armored-shell", "no-soak"),
    ),
    Mod.ROLLCAGE: Modification(
        "Rollcage and Restraints", Slot.CHASSIS, CRAFT, 1, 1_500, 2, "",
        "If the vehicle is Disabled, everyone aboard has Advantage on the crash Save. A failure "
        "hurts as much as before.",
    ),
    Mod.SUPPRESSOR: Modification(
        "NTC Network Suppressor", Slot.ELECTRONICS, TECHNICAL, 3, 6_000, None,
        "Controlled; illegal wherever the LGT is signed",
        "The vehicle drops off NTC monitoring. Someone with Network Presence who looks for the "
        f"hole finds it on a Technical roll at Threshold {SUPPRESSOR_SCAN_THRESHOLD}.",
        ("suppression",),
    ),
    Mod.RELAY: Modification(
        "Hearth-Net Bridge Relay", Slot.ELECTRONICS, TECHNICAL, 2, 4_000, None,
        "HIA-adjacent parts",
        "No Technical roll alone can decrypt the vehicle's messages, and the crew can listen to "
        "the Hearth-Net's dark channels. It garbles NTC-registered electronics.",
        ("clashes",),
    ),
    Mod.STRESS_ARRAY: Modification(
        "Axiom-Stress Array", Slot.ELECTRONICS, TECHNICAL, 2, 5_000, None, "NVS or NTC parts",
        "The crew reads local Entropy with no Attunement roll, and gets an alarm as it nears "
        "Kinetic Debt.",
    ),
    Mod.FIXED_HARDPOINT: Modification(
        "Fixed Hardpoint (Light)", Slot.WEAPONS_MOUNT, CRAFT, 2, 4_000, None, "Controlled",
        "A pistol-class gun that points ahead or behind. The driver fires it with a Minor Action. "
        "Reloading costs a passenger's Primary Action.",
        ("mounts", "weapon-ratings"),
    ),
    Mod.SWIVEL_HARDPOINT: Modification(
        "Swivel Hardpoint (Medium)", Slot.WEAPONS_MOUNT, CRAFT, 3, 10_000, None,
        "Controlled; needs a gunner",
        "A carbine-class gun that covers a half circle. Its gunner spends a Primary Action but no "
        "action slot. Any NTC scan from Near spots it.",
        ("mounts", "weapon-ratings"),
    ),
    Mod.DISPENSER: Modification(
        "Breaching Charge Dispenser", Slot.WEAPONS_MOUNT, TECHNICAL, 2, 3_500, None, "Controlled",
        f"Holds {DISPENSER_CHARGES} Breaching Charges. With a Minor Action the driver drops one "
        "behind, rolling Speed + Precision as for a throw.",
        ("mounts",),
    ),
    Mod.PILOT_ASSIST: Modification(
        "Pilot-Assist System", Slot.SPECIAL, TECHNICAL, 3, 20_000, None, "Fitted by the NTC",
        "A Bound-Spirit adds 1D to Move Phase rolls while the electronics work. It does nothing "
        "else, and the NTC keeps a copy of where you went.",
        ("speed-rating", "disruption"),
    ),
    Mod.SHIELDING: Modification(
        "Harmonic Shielding Package", Slot.SPECIAL, "Attunement (Marginal)", 4, 25_000, 48,
        "Marginal access and HIA parts",
        "A Ghost's shielding: no NTC registration, and Disadvantage on radar, sonar and Axiomatic "
        "scans for it. A Pilot-Assist cannot work inside it. The HIA will take an interest.",
        ("suppression", "built-ins"),
    ),
    Mod.EJECTION: Modification(
        "Emergency Ejection System", Slot.SPECIAL, CRAFT, 2, 6_000, None, "NVS parts",
        "If the vehicle is Disabled, the driver may use a Reaction to fling everyone clear. Each "
        "takes 1D6 damage in place of the crash Save, and the GM says where they land.",
        ("ejection",),
    ),
}
# fmt: on
