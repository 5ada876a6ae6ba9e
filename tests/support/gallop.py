"""Gallop: a fifth game, as small as one can be. Riders take turns to roll and move up a trail."""
# ruff: noqa: RUF012 - nothing changes these class attributes

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from chaselib.core import Game, Offer, Refusal, Scenario, Verdict, endings
from chaselib.core.action import BaseAction, BaseScene, not_an_action
from chaselib.core.dice import Dice, Request
from chaselib.core.game import Member, Ride
from chaselib.core.gm import beats
from chaselib.core.gm.harm import Wearing
from chaselib.core.gm.prep import BeatRules
from chaselib.core.records.checks import Checked
from chaselib.core.records.schema import Bounds, GroupId, Id, Internal, Label, Name
from chaselib.core.reference import Ruling
from chaselib.core.text.mentions import Named
from chasewidgets.features.group.pieces import Crewed, Pieces
from chasewidgets.features.screens import Screens

RULE = "gallop/index#riding"
VISIBLE = ("place", "crew")  # What the conformance suite may find in a hidden horse's public state.


@dataclass(frozen=True)
class Settings(Checked):
    escape_gap: Annotated[int, Bounds(1, 99), Label("Lengths ahead to escape", "gap")] = 12


@dataclass(frozen=True)
class Rider(Checked, Named, Wearing):
    id: Id
    name: Name
    skill: Annotated[int, Bounds(0, 9)] = 0
    player: bool = False
    hidden: bool = False
    origin: GroupId = ""


@dataclass(frozen=True)
class Horse(Checked, Named, Wearing):
    id: Id
    name: Name
    side: Literal["quarry", "pursuer"]
    crew: Annotated[tuple[Rider, ...], Bounds(0, 1)] = ()
    place: int = 0
    pace: Annotated[int, Bounds(0, 9)] = 0
    hidden: bool = False
    origin: GroupId = ""


@dataclass(frozen=True)
class Beat(beats.Beat):
    horses: Annotated[tuple[Horse, ...], Bounds(0, 0)] = ()


@dataclass(frozen=True)
class Chase(Checked, endings.Ends):
    horses: Annotated[tuple[Horse, ...], Bounds(2, 2)]
    settings: Settings = Settings()
    moves: Annotated[int, Internal()] = 0
    ending: endings.Ending = None
    dismissed: endings.Dismissed = ()
    beats: Annotated[tuple[Beat, ...], Bounds(0, 40), Internal()] = ()
    notes: Annotated[str, Bounds(0, 4000), Internal()] = ""

    @property
    def riders(self):
        return [rider for horse in self.horses for rider in horse.crew]


def moved(scene, key, lengths):
    horses = scene.state.horses
    scene.set(horses=[replace(h, place=h.place + lengths) if h.id == key else h for h in horses])


def reached(chase):
    quarry, pursuer = chase.horses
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
        rider = next(each for each in scene.state.riders if each.id == self.rider)
        horse = next(each for each in scene.state.horses if rider in each.crew)
        roll = scene.dice.roll(Request(rider.ref, "Spur", Dice((6,))))
        scene.log(f"{rider.ref} gallops on.", RULE, rolls=(roll,))
        moved(scene, horse.id, roll.result + rider.skill + horse.pace)
        scene.set(moves=scene.state.moves + 1)


class End(Action):
    reason: str
    winner: endings.Winner

    def perform(self, scene):
        endings.call(scene, Verdict.called("called", self.winner, self.reason, RULE))


class Settle(Action):
    confirm: bool

    def perform(self, scene):
        (endings.confirm if self.confirm else endings.dismiss)(scene)


KIT = Horse("bay", "The bay", "quarry", (Rider("kit", "Kit", player=True),), place=5)
LAW = Horse("gray", "The gray", "pursuer", (Rider("law", "The sheriff"),), pace=1, hidden=True)
POSSE = Chase((KIT, LAW))


class Trail(BeatRules):
    """A beat can be read aloud, or be a jump that sets a horse back."""

    beat, cast, samples, features, effects = Beat, ("horses",), {}, {}, {}
    threshold_name, thresholds, usual_threshold = "height", range(1, 7), 4
    roll_words, damage_name, damage_words = "a jump of {}", "lengths", "loses {} lengths"
    gap_unit = "length"

    def gap(self, state):
        return state.horses[0].place - state.horses[1].place

    def face(self, scene, name, hazard, vehicles):
        for horse in (each for each in scene.state.horses if each.id in vehicles):
            roll = scene.dice.roll(Request(horse.ref, name, Dice((6,))))
            scene.log(f"{horse.ref} jumps.", RULE, rolls=(roll,))
            moved(scene, horse.id, -hazard.upshot(roll.result >= hazard.threshold).damage)

    def stats(self, state, vehicle):
        return next(f"Pace {each.pace}" for each in state.horses if each.id == vehicle)


class Gallop(Game):
    key, name, state_type = "gallop", "Gallop", Chase
    tactics = "Each rider spurs on."
    scenarios = {"posse": Scenario("Posse", "The sheriff rides after Kit.", POSSE)}
    rulings = {"gap": Ruling("gap", "Escape", RULE, "No gap.", "12", "Fair.", "assumed")}
    glossary, examples, beat_rules = (), {}, Trail()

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
        def seen(horse):
            crew = [replace(each, skill=0) if each.hidden else each for each in horse.crew]
            return replace(horse, crew=crew, pace=0 if horse.hidden else horse.pace)

        return replace(state, horses=[*map(seen, state.horses)], beats=(), notes="")

    def round(self, state):
        return max(0, state.moves - bool(state.ending)) // 2 + 1

    def people(self, state):
        return tuple(
            Member(r.id, r.name, h.side, h.id, r.player) for h in state.horses for r in h.crew
        )

    def vehicles(self, state):
        return tuple(Ride(h.id, h.name, h.side, hidden=h.hidden) for h in state.horses)

    def up(self, state):
        return () if state.ending else (state.riders[state.moves % 2].id,)


GAME = Gallop()


class Stable(Pieces):
    game, blank, key_stats = GAME, Rider("new", "Newcomer"), {"skill": "Skill"}
    sides, placing, passing, scene = ("quarry", "pursuer"), ("place",), frozenset({"crew"}), ()
    arms, model_stats, ready, starts = (), ("pace",), {"The sheriff": LAW.crew}, {"Trail": POSSE}
    models = {"Horse": Horse("horse", "Horse", "quarry")}

    def crews(self, state):
        return [Crewed(each, each.crew) for each in state.horses]

    def staged(self, state, crews):
        return replace(state, horses=[replace(horse, crew=crew) for horse, crew in crews])

    def seats(self, vehicle):
        return 1

    def driving(self, person):
        return person.skill


SCREENS = Screens(GAME, pieces=Stable())
