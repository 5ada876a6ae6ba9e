"""The five terrain tables, six rows each."""

from chaselib.lattice import places
from chaselib.lattice.data.conditions import Condition
from chaselib.lattice.data.terrain import (
    SCENE,
    BreakOff,
    Check,
    Finish,
    Harm,
    Injury,
    Prompt,
    Row,
    Timer,
    Who,
)
from chaselib.lattice.state.chase import End, Feature, Terrain
from chaselib.lattice.state.effects import Group, Kind

TERRAIN_PLACES = {
    Terrain.URBAN: places.URBAN,
    Terrain.HIGHWAY: places.HIGHWAY,
    Terrain.INDUSTRIAL: places.INDUSTRIAL,
    Terrain.TUNNEL: places.TUNNEL,
    Terrain.BORDER: places.BORDER,
}
OPEN_TERRAIN = (Terrain.HIGHWAY, Terrain.BORDER)

_TIRE = Harm(condition=Condition.TIRE_BLOWN)
_FRAME = Harm(condition=Condition.FRAME_COMPROMISED)
_CRASH = Harm(dice=1)
_STALL = Timer(Kind.STALL, turns=1)
_LONG_STALL = Timer(Kind.STALL, turns=2)
_RIVAL, _BOTH = Who.RIVAL, Who.BOTH_LEADS

# fmt: off
_URBAN = (
    Row("Street market", "Awnings and shoppers hide you from view.",
        (Timer(Kind.MOVE_DISADVANTAGE, _RIVAL, 1),), (_TIRE,)),
    Row("Construction zone", "A short cut over rubble, between the diggers.",
        (), (_TIRE,), steps=2,
        note="Engine Hit still limits you to one step."),
    Row("Traffic grid", "Trucks sit nose to tail at dead signals.",
        (Check(_RIVAL, "Pilot roll", 2, _STALL),), (_LONG_STALL,),
        note="This Turn's Move Phase is over, so the rival stalls in the next."),
    Row("Underground parking", "Down the ramp and in among the pillars.",
        (Timer(Kind.UNDERGROUND, turns=2),), (_FRAME,),
        note="Hiding hampers the monitoring check, searches and Ground-Sense. The bent frame "
        "costs no Structural Health."),
    Row("Rail crossing", "The bells are ringing and the gate is coming down.",
        (), (_STALL,), steps=2,
        note="The two steps go toward your own goal."),
    Row("Emergency blockade", "Flashing lights, and a crowd behind the tape.",
        (BreakOff(),), (Check(Who.SELF, "Body Save", 3, Injury()),), steps=2,
        note="The rival chooses between the detour and giving up. If its Lead gives up, any "
        "Supports still take the detour. The police hurt the driver, not the vehicle."),
)

_HIGHWAY = (
    Row("Freight convoy", "A moving wall of long-haul rigs.",
        (Timer(Kind.SCREENED, turns=2),), (_CRASH,),
        note="The row calls this Partial Cover, but it gives Disadvantage and no extra Defense."),
    Row("On-ramp merge", "Fast traffic pours in from the side.",
        (), (_TIRE,), steps=1,
        note="Its one step is your whole gain, and not an extra one."),
    Row("Bridge", "Tight lanes, with a wall on each side.",
        (Timer(Kind.WALLED),), (_CRASH, _STALL),
        note="No length is given for the bridge or the stall. The walls do nothing for a pursuer."),
    Row("Toll gates", "Booths and booms in a staggered line.",
        (Check(_RIVAL, "Pilot roll", 3, _CRASH),), (_CRASH,),
        note="Hitting a gate is a collision, so a Song-Smithed chassis helps."),
    Row("Road works", "One lane of cones and torn-up asphalt.",
        (Timer(Kind.MOVE_LESS_ONE, _RIVAL, 2),), (_TIRE,),
        note="The lost die comes on top of any Vehicle Conditions."),
    Row("Tunnel entrance", "The lanes squeeze together and the light drops.",
        (Timer(Kind.SCREENED),), (_STALL,), steps=1,
        note="Its one step is your whole gain. No length is given for the tunnel."),
)

_INDUSTRIAL = (
    Row("Loading dock", "Forklifts dart between stacks of pallets.",
        (Check(_RIVAL, "Pilot roll", 2, _STALL),), (Harm(1, Condition.TIRE_BLOWN),),
        note="The stall lasts one Turn. A hard knock blows one tire, not two."),
    Row("Chemical transport", "A tanker that nobody may legally pass.",
        (Timer(Kind.NO_GAIN, _RIVAL, 1),), (Check(Who.EVERY_VEHICLE, "Body Save", 2, _TIRE),),
        note="The rival still rolls, but gains no step by a win or a maneuver. Drivers save for "
        "their vehicles. A Minor Vehicle Condition is read as Tire Blown."),
    Row("Processing plant", "Indoors, down aisles hung with pipework.",
        (Timer(Kind.NARROW, _BOTH), Timer(Kind.NO_SUPPORTS, _RIVAL)), (_FRAME,),
        note="Both sides face the higher Threshold. Ram and Forced Stop have none to raise."),
    Row("Rail freight yard", "Trains shunt across your path.",
        (Check(_RIVAL, "Pilot roll", 3, _LONG_STALL),), (_LONG_STALL,),
        note="A two-Turn stall gives away two steps, which often settles the chase."),
    Row("Song-Smithed rubble field", "BVHI spoil heaps that shift under your wheels.",
        (), (_TIRE,), favors=Group.TECTONIC,
        note="The Advantage is on the Exploit roll itself. Only the driver's gifts count."),
    Row("Security gate", "A guard post with an automatic barrier.",
        (Check(_RIVAL, "Pilot roll", 3, Prompt("site security responds, when the GM says")),),
        (Prompt("site security comes after both sides, when the GM says"),)),
)

_TUNNEL = (
    Row("Branching junction", "Several mouths, and no signs.",
        (Timer(Kind.MOVE_DISADVANTAGE, _RIVAL, 2),), (_LONG_STALL,)),
    Row("Maintenance crew", "Workers and their gear fill half the bore.",
        (Timer(Kind.MOVE_LESS_ONE, _RIVAL, 1),), (_STALL,),
        note="This Turn's Move Phase is over, so the die is lost in the next."),
    Row("BVHI drilling", "The whole tunnel shakes and fills with dust.",
        (Timer(Kind.GROUND_SENSE_OFF, _RIVAL, SCENE),), (_TIRE,),
        note="The lost tracking edge has no number, so Ground-Sense simply stops working."),
    Row("Dark corridor", "Unlit, the way Halflings like it.",
        (Timer(Kind.MOVE_ADVANTAGE, _BOTH, only=Group.DARK_SIGHTED),
         Timer(Kind.MOVE_LESS_ONE, _BOTH, only=Group.NOT_DARK_SIGHTED)),
        (Timer(Kind.MOVE_LESS_ONE, _BOTH),),
        note="Even a pass costs you a die unless you are a Halfling or HIA."),
    Row("Flooded section", "Black water lies across the road.",
        (Timer(Kind.MOVE_DISADVANTAGE, _BOTH, only=Group.STRIKE_RUNNERS),),
        (Check(Who.EVERY_VEHICLE, "Body Save", 2, _TIRE, Group.NOT_HEAVY),),
        note="A pass hampers Strike Runners alone, including your own. The Save against a blown "
        "tire is the driver's Body Save, and a Heavy Transport skips it."),
    Row("Collapse zone", "The roof is already coming down.",
        (Check(_RIVAL, "Pilot roll", 3, _CRASH),), (_CRASH,),
        note="Falling rock counts as a collision."),
)

_BORDER = (
    Row("Data-Dark zone", "The NTC's map goes blank here.",
        (Timer(Kind.DATA_DARK, only=Group.HIA),),
        (Timer(Kind.MOVE_LESS_TWO, _BOTH, only=Group.GRID_FACTIONS),
         Timer(Kind.NO_NAVIGATION, _BOTH, only=Group.GRID_FACTIONS)),
        note="A Ghost has this benefit already: a monitoring check, and automatic escape. A "
        "failure hits NVS and NTC crews on both sides."),
    Row("Border hedge", "A living wall of thorns, with one secret gap.",
        (Timer(Kind.MOVE_DISADVANTAGE, _BOTH, only=Group.NOT_HALFLINGS),), (_CRASH,),
        note="Unless you are a Halfling, a pass hampers you as well."),
    Row("Counter-surveillance perimeter", "HIA White Noise hums along the roadside.",
        (Timer(Kind.OBSCURING, _BOTH), Timer(Kind.JAMMED, _RIVAL)),
        (Timer(Kind.STATIC, Who.OWN_VEHICLE, SCENE),),
        note="The Advantage needs someone who knows Obscurement. Hampered electronics are read as "
        "Technical rolls."),
    Row("Probability-distorted checkpoint", "Marginal Harmonics hang thick, and luck bends.",
        (Timer(Kind.FORESIGHT, _BOTH),),
        (Timer(Kind.MOVE_DISADVANTAGE, _BOTH, only=Group.NOT_MARGINAL),),
        note="The benefit needs someone who knows Probability-Read. A failure hits both sides."),
    Row("Unmapped roads", "Lanes that only the locals can follow.",
        (), (Check(_BOTH, "Pilot roll", 3, _STALL),), steps=2, known_to=Group.HALFLINGS,
        note="If both Leads stall, the Track holds."),
    Row("Sovereign border", "An armed HIA post, and another country beyond it.",
        (Finish(End.ASYLUM),), (Finish(End.DETAINED),),
        note="The GM confirms either ending. A pursuer risks detention and can win no asylum."),
)
# fmt: on

TABLES: dict[Terrain, tuple[Row, ...]] = {
    Terrain.URBAN: _URBAN,
    Terrain.HIGHWAY: _HIGHWAY,
    Terrain.INDUSTRIAL: _INDUSTRIAL,
    Terrain.TUNNEL: _TUNNEL,
    Terrain.BORDER: _BORDER,
}


def feature_at(terrain: Terrain, row: int) -> Feature:
    return Feature(TABLES[terrain][row - 1].name, terrain, row)


def row_of(feature: Feature | None) -> Row | None:
    if feature is None or feature.terrain is None:
        return None
    return TABLES[feature.terrain][feature.row - 1]
