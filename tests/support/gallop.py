"""Gallop: a fifth game, as small as one can be. Riders take turns to roll and move up a trail."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from chaselib.core import Game, Offer, Refusal, Scenario, Verdict, endings
from chaselib.core.action import BaseAction, BaseScene, not_an_action
from chaselib.core.dice import Dice, Request
from chaselib.core.game import Member, Ride
from chaselib.core.records.checks import Checked
from chaselib.core.records.schema import Bounds, Id, Internal, Label, Name
from chaselib.core.reference import Ruling
from chaselib.core.text.mentions import Named
from chasewidgets.features.table.game import GameTable

RULE = "gallop/index#riding"
VISIBLE = ("place",)  # What the conformance suite may find in a hidden rider's public state.


@dataclass(frozen=True)
class Settings(Checked):
    escape_gap: Annotated[int, Bounds(1, 99), Label("Lengths ahead to escape", "gap")] = 12


@dataclass(frozen=True)
class Rider(Checked, Named):
    id: Id
    name: Name
    side: Literal["quarry", "pursuer"]
    place: int = 0
    pace: Annotated[int, Bounds(0, 9)] = 0
    hidden: bool = False


@dataclass(frozen=True)
class Chase(Checked, endings.Ends):
    riders: Annotated[tuple[Rider, ...], Bounds(2, 2)]
    settings: Settings = Settings()
    moves: Annotated[int, Internal()] = 0
    ending: endings.Ending = None
    dismissed: endings.Dismissed = ()


def reached(chase):
    quarry, pursuer = chase.riders
    if quarry.place <= pursuer.place:
        yield Verdict.reached("pursuer", "pursuer", f"{quarry.ref} is caught.", RULE)
    elif quarry.place - pursuer.place >= chase.settings.escape_gap:
        yield Verdict.reached("quarry", "quarry", f"{quarry.ref} gets away.", RULE)


class Action(BaseAction):
    """Each kind of action says what forbids it, and what it does."""


class Spur(Action):
    rider: Id

    def refusal(self, chase):
        return (
            None if self.rider in GAME.up(chase) else Refusal("It is not this rider's turn.", RULE)
        )

    def perform(self, scene):
        chase = scene.state
        rider = next(each for each in chase.riders if each.id == self.rider)
        roll = scene.dice.roll(Request(rider.ref, "Spur", Dice((6,))))
        scene.log(f"{rider.ref} gallops on.", RULE, rolls=(roll,))
        moved = replace(rider, place=rider.place + roll.result + rider.pace)
        riders = [moved if each is rider else each for each in chase.riders]
        scene.set(riders=riders, moves=chase.moves + 1)


class End(Action):
    reason: str
    winner: endings.Winner

    def perform(self, scene):
        endings.call(scene, Verdict.called("called", self.winner, self.reason, RULE))


class Settle(Action):
    confirm: bool

    def perform(self, scene):
        (endings.confirm if self.confirm else endings.dismiss)(scene)


def posse(head_start):
    outlaw = Rider("kit", "Kit", "quarry", head_start)
    return Chase((outlaw, Rider("law", "The sheriff", "pursuer", pace=1, hidden=True)))


class Gallop(Game):
    key, name, state_type = "gallop", "Gallop", Chase
    tactics = "Each rider spurs on."
    glossary = ()

    def __init__(self):
        self.scenarios = {"posse": Scenario("Posse", "The sheriff rides after Kit.", posse(5))}
        self.rulings = {"gap": Ruling("gap", "Escape", RULE, "No gap.", "12", "Fair.", "assumed")}
        self.examples = {}

    def apply(self, state, action, dice, override=False):
        if not isinstance(action, Action):
            raise not_an_action(self.name, action)
        scene = BaseScene(self.checked(state), dice)
        scene.enforce(action.refusal(state), override)
        action.perform(scene)
        return self.put_in_order(scene)

    def put_in_order(self, scene):
        endings.review(scene, reached(scene.state))
        return scene.outcome()

    def offers(self, state, person=None):
        riders = self.checked(state).riders
        choices = {f"Spur {r.name}": Spur(r.id) for r in riders if person in (None, r.id)}
        if state.ending and person is None:
            choices = {"Confirm": Settle(True), "Play on": Settle(False)}
        return tuple(Offer(a, label, a.refusal(state), rule=RULE) for label, a in choices.items())

    def end(self, reason, winner=None):
        return End(reason, winner)

    def settle(self, confirm):
        return Settle(confirm)

    def next_action(self, state):
        return Settle(True) if state.ending else Spur(self.up(state)[0])

    def public(self, state):
        return replace(state, riders=[replace(r, pace=0) if r.hidden else r for r in state.riders])

    def round(self, state):
        return max(0, state.moves - bool(state.ending)) // 2 + 1

    def people(self, state):
        return tuple(Member(r.id, r.name, r.side, r.id, not r.hidden) for r in state.riders)

    def vehicles(self, state):
        return tuple(Ride(r.id, f"{r.name}'s horse", r.side, hidden=r.hidden) for r in state.riders)

    def up(self, state):
        return () if state.ending else (state.riders[state.moves % 2].id,)


GAME = Gallop()


class GallopTable(GameTable):
    def __init__(self):
        super().__init__(GAME)
