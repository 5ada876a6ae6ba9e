"""Our worked chase and worked dogfight. Only the choices and the dice are written down."""

from chaselib.core.reference.example import Example, Moment
from chaselib.veil import actions as do
from chaselib.veil import samples
from chaselib.veil.actions import Action
from chaselib.veil.data.tables import Arc
from chaselib.veil.rules.scene import REROLL


def _beat(
    title: str, action: Action, *faces: int | str | tuple[int, ...], story: str = ""
) -> Moment[Action]:
    dice = tuple((face,) if isinstance(face, int) else face for face in faces)
    return Moment(title, action, dice, story)


_END, _ROUND = do.EndTurn(), do.StartRound()
_JUNO, _SEDAN, _BIKE = map(do.ManeuveringTest, ("courier", "sedan", "bike"))

_CHASE = (
    _beat("Round 1", _ROUND, 6, 5, 3, story="Everyone is at the same Speed, so nobody moves yet."),
    _beat("Juno rolls", _JUNO, 47, 3, story="The compulsory Test. A pass adds the Handling die."),
    _beat(
        "Juno spends",
        do.Spend("courier", speed=1, position=1, evade=1),
        story=(
            "Faster, a better line, and a weave. "
            "The others slide back: the Courier is the Reference."
        ),
    ),
    _beat("The road collects", _END, story="She is at Safe Speed now, and kept enough back."),
    _beat("The sedan rolls", _SEDAN, 41, 4),
    _beat(
        "The sedan spends",
        do.Spend("sedan", speed=1, steady=True),
        story="It matches her Speed and gives its gunner a level seat.",
    ),
    _beat(
        "The gunner fires",
        do.Attack("sedan-gunner", "Carbine", "courier"),
        23,
        story="No Unstable Shooting, but Juno's Evade counts.",
    ),
    _beat("The sedan ends its turn", _END),
    _beat("The Outrider rolls", _BIKE, 12, 7),
    _beat(
        "The Outrider opens up",
        do.Spend("bike", speed=2, position=1),
        story="The outline shows where that Speed will put it.",
    ),
    _beat("The Outrider pays", _END, story="Above Safe Speed, the price goes up."),
    _beat("Round 2", _ROUND, story="Nobody wants a second Pass. Now last round's Speed pays off."),
    _beat("Juno rolls", _JUNO, 33, 2, story="A Complication: a traffic camera gets her face."),
    _beat(
        "Pike fires", do.Attack("pike", "Carbine", "bike"), 71, story="A passenger has his own AP."
    ),
    _beat(
        "Through the market",
        do.Stunt("courier"),
        52,
        story="Juno has the extra AP for a maneuver.",
    ),
    _beat("Juno ends her turn", _END),
    _beat("The sedan rolls", _SEDAN, 38, 1),
    _beat(
        "The long way round",
        do.FaceHazard("sedan", "detour"),
        story="It could pay for the market, but then not for its Speed.",
    ),
    _beat("The sedan recovers", do.Spend("sedan", position=1)),
    _beat("The sedan ends its turn", _END),
    _beat("The Outrider rolls", _BIKE, 8, 5),
    _beat("Between the stalls", do.FaceHazard("bike")),
    _beat("The Outrider closes", do.Spend("bike", position=1)),
    _beat("The Outrider pays", _END),
    _beat("Round 3", _ROUND, story="The bike is at Juno's window."),
    _beat("Juno rolls", _JUNO, 44, 6),
    _beat(
        "Toward the barrier",
        do.Force("courier", "bike"),
        25,
        5,
        51,
        4,
        story="A shared Position cuts both ways, and Juno acts first.",
    ),
    _beat("Juno floors it", do.Spend("courier", speed=1, position=1)),
    _beat("Juno pays", _END),
    _beat("The sedan rolls", _SEDAN, 58, 2),
    _beat("The sedan hangs on", _END, story="Its only Hit goes to the road."),
    _beat(
        "The Outrider rolls",
        _BIKE,
        46,
        2,
        story="The Force has to be paid first. This is not enough.",
    ),
    _beat("Into the barrier", _END, (2, 4, 5, 1, 6)),
    _beat("Round 4", _ROUND, story="The gap is wide enough at last."),
    _beat(
        "Juno rolls",
        _JUNO,
        97,
        REROLL,
        61,
        3,
        story="A failure at this Speed is a crash. That is what Grit is for.",
    ),
    _beat(
        "One more Position",
        do.Spend("courier", position=1),
        story="It takes the last penalty off her escape.",
    ),
    _beat("Lights off", do.BreakAway("courier"), 78),
    _beat("Gone", do.EndChase()),
)

_TURRET = do.Attack("gunner", "Turret gun", "kestrel")

_DOGFIGHT = (
    _beat(
        "Round 1",
        _ROUND,
        4,
        7,
        72,
        2,
        31,
        3,
        story="Initiative, then the free Dogfighting Test. It goes badly for Sable.",
    ),
    _beat(
        "On her tail",
        do.Attack("pilot", "Nose cannon", "kestrel"),
        42,
        story="The Gunship has her in its Front arc, and a bonus to hit.",
    ),
    _beat("The turret too", _TURRET, 81),
    _beat("The Gunship is done", _END),
    _beat(
        "Nothing to shoot at",
        _END,
        story="Her gun points forward and the enemy is behind. She cannot Break Off either.",
    ),
    _beat("Round 2", _ROUND, 54, 1, 40, 4, story="They circle, and neither gets inside the other."),
    _beat("Only the turret", _TURRET, 37, story="A tie silences both nose guns."),
    _beat("The Gunship is done", _END),
    _beat("Sable waits", _END),
    _beat("Round 3", _ROUND, 18, 7, 79, story="Sable cuts her engine, and the Gunship sails by."),
    _beat(
        "Sable picks the arcs",
        do.ChooseArcs("kestrel", "gunship", Arc.FRONT, Arc.SIDE),
        story="Its flank is as safe as its tail. There is no hiding from the turret.",
    ),
    _beat("The turret swings round", _TURRET, 49, story="Now the Advantage counts against it."),
    _beat("The Gunship is done", _END),
    _beat("Sable fires", do.Attack("sable", "Nose cannon", "gunship"), 26),
    _beat(
        "Break Off",
        do.BreakOff("kestrel", gap=3),
        story="No roll is needed. The Gunship follows, so the GM lays out a track.",
    ),
    _beat("Sable ends her turn", _END),
    _beat("Round 4", _ROUND, story="It is a surface chase now, at the Speeds they came in with."),
    _beat(
        "The Gunship rolls",
        do.ManeuveringTest("gunship"),
        66,
        story="Below Safe Speed, a failure only wastes the round.",
    ),
    _beat("The Gunship is done", _END),
    _beat("Sable rolls", do.ManeuveringTest("kestrel"), 36, 5),
    _beat("Full throttle", do.Spend("kestrel", speed=3, position=1)),
    _beat("Into the cloud", do.BreakAway("kestrel"), 58),
    _beat("Gone", do.EndChase()),
)

EXAMPLES = {
    "chase": Example(
        "Night run",
        "Two sets of headlights turn in behind Juno. Press Next.",
        samples.night_run(),
        _CHASE,
    ),
    "dogfight": Example(
        "Skyline duel",
        "A Gunship rises from between the towers. Press Next.",
        samples.skyline_duel(),
        _DOGFIGHT,
    ),
}
