"""A worked example of our own: a run at a raiders' roadblock."""

from chaselib.core.reference.example import Example, Moment
from chaselib.grid import samples
from chaselib.grid.rules.boarding import LatchOn, Sabotage
from chaselib.grid.rules.crew import Attack
from chaselib.grid.rules.driving import ChangeSpeed, Drive, EndTurn
from chaselib.grid.rules.endings import SettleEnding
from chaselib.grid.rules.scene import Action
from chaselib.grid.state.encounter import Encounter

CAR, TRUCK = "rustbucket", "gun truck"


def _pass_to(title: str, story: str = "") -> Moment[Action]:
    return Moment(title, EndTurn(), story=story)


ROADBLOCK: Example[Encounter, Action] = Example(
    "The roadblock",
    "Juno is at the wheel of Rustbucket, with Moth beside her and a gun truck behind. "
    "The raiders have blocked the road ahead. If she reaches the east edge, she is away.",
    samples.roadblock(),
    (
        Moment(
            "Juno holds her Speed",
            Drive(CAR, "FFFFFFF"),
            story="She pays her AP and spends every point. Open road takes no roll.",
        ),
        _pass_to("Over to Brick"),
        Moment(
            "Brick floors it",
            ChangeSpeed(TRUCK, 1),
            story="One tier, at the start of his turn. The extra points are his at once.",
        ),
        Moment("The truck closes in", Drive(TRUCK, "FFFFFFFFF")),
        _pass_to("Over to Moth"),
        Moment(
            "Moth leans out",
            Attack("moth", TRUCK),
            ((11,),),
            "At Medium Speed a passenger may still fire. The truck’s pace makes it hard to hit.",
        ),
        _pass_to("Over to Sprocket"),
        Moment(
            "Sprocket opens up",
            Attack("sprocket", CAR),
            ((13,), (5, 3)),
            "Brick’s hurry costs his gunner dearly, but the total still beats the car’s Evasion.",
        ),
        _pass_to("Over to the lookout"),
        _pass_to("The lookout waits", "He crouches by the barricade, and keeps his AP."),
        Moment(
            "Straight through the barricade",
            Drive(CAR, "FFFFFFF"),
            ((11,), (4, 2, 6, 3), (3,)),
            "Her Momentum beats its Mass, so she rolls against its Integrity. "
            "Good driving spares the car some of the shock.",
        ),
        Moment(
            "The lookout leaps",
            LatchOn("lookout", CAR),
            ((18,), (6,)),
            "The car passed within reach, so he may react. Juno tries to shake him off.",
        ),
        _pass_to("Over to Brick again"),
        Moment(
            "Brick thinks better of it",
            ChangeSpeed(TRUCK, -1),
            story="With the lookout aboard Rustbucket, there is no need to ram it.",
        ),
        Moment(
            "Too late to stop",
            Drive(TRUCK, "FFFF"),
            ((4,),),
            "He tries to pull up short, and leaves points unspent. That is Emergency Braking.",
        ),
        _pass_to("The truck loses way"),
        _pass_to("Moth holds her fire"),
        _pass_to("So does Sprocket", "His own man is in the way."),
        Moment(
            "A knife in the works",
            Sabotage("lookout"),
            ((12,), (2, 3)),
            "Latching on left him just enough AP for the second step of boarding.",
        ),
        _pass_to("Round three"),
        Moment(
            "Over the rubble",
            Drive(CAR, "FFFFFFF"),
            ((9,),),
            "She dare not touch the throttle: a damaged car takes a check to change Speed. "
            "The rubble takes one anyway.",
        ),
        Moment("Away", SettleEnding(confirm=True), story="There is still a raider on the roof."),
    ),
)
