"""Changes of cast in the middle of a turn, endings, and what players may see."""

from dataclasses import replace

from chaselib.core.gm.edits import edit
from chaselib.persona import GAME, Point, Wounds, offers
from chaselib.persona.actions import Add, EndTurn, GetIn, Hit, Move, Operate, Remove, Right
from tests.persona.rig import car, horse, north, outcome, play, scene, someone
from tests.support.edits import by_hand

QUARRY, PURSUER = {"side": "quarry"}, {"side": "pursuer"}


def chase(*more, gap=9):
    ann, bob = someone(initiative=9, **QUARRY), someone("bob", "van", **PURSUER)
    return scene(car(**QUARRY), car("van", -gap - 3, **PURSUER), ann, bob, *more)


def test_a_newcomer_waits_for_the_turn_in_play_and_then_keeps_to_initiative():
    state = play(chase(), Add((car("bus", 30), someone("cy", "bus", initiative=20))))
    order = []
    for _ in range(5):
        order.append(state.current.id)
        state = play(state, EndTurn())
    assert order == ["ann", "cy", "bob", "cy", "ann"]


def test_an_edit_of_initiative_takes_no_turn_that_has_begun():
    def hurried(state):
        return edit(state, {("creatures", 1, "initiative"): 20}).state.current.id

    assert hurried(chase()) == "bob"
    assert hurried(play(chase(), Move("ann", north(1)))) == "ann"


def test_the_round_ends_when_the_last_to_act_is_removed_or_goes_down():
    state = play(
        play(chase(someone("cy", None, at=Point(9, 0), initiative=-1)), EndTurn()), EndTurn()
    )
    for action in (Remove("cy"), Hit("cy", wounds=Wounds(deadly=1))):
        after = play(state, action)
        assert (after.round, after.current.id) == (2, "ann")


def test_removing_a_vehicle_names_who_goes_and_leaves_players_behind():
    state = chase(someone("cy", "van", seat=1, player=True, **QUARRY))
    assert Remove("van").label(state) == "Remove van, with bob"
    after = play(state, Remove("van"))
    assert [(c.id, c.aboard) for c in after.creatures] == [("ann", "car"), ("cy", None)]


def test_lost_wounds_are_counted_from_its_own_profile():
    state = play(chase(), Add((car("bus", 30, wounds=Wounds(5, 4, 1)),)))
    state = edit(state, {("vehicles", 0, "wounds", "heavy"): 2}).state
    assert not any(ride.damaged for ride in GAME.vehicles(state))
    for _ in range(2):
        state = play(state, Hit("bus", 0, "Chassis", Wounds(light=1)))
    assert (state.vehicle("bus").wounds.light, state.vehicle("bus").full_wounds.light) == (3, 5)


def test_a_riderless_horse_escapes_with_nobody():
    def ending(aboard):
        ann = someone(aboard=aboard, done=True, **QUARRY)
        steed = horse(at=Point(0, 200), done=True, **QUARRY)
        hunter = car("van", -24, **PURSUER), someone("bob", "van", **PURSUER)
        return play(scene(ann, steed, *hunter), EndTurn()).ending

    assert (ending(None), ending("horse").kind) == (None, "escape")


def test_an_ending_that_stops_being_true_is_withdrawn():
    flipped = play(chase(), Operate("ann"), -3, 5)
    assert GAME.verdict(flipped).kind == "quarry-stopped"
    assert play(flipped, Right("car")).ending is None
    edited = by_hand(GAME, flipped, {("vehicles", 0, "flipped"): False})
    assert GAME.verdict(edited) is None
    assert offers(edited)[-1].label == "End turn"
    away = play(play(chase(gap=80), EndTurn()), EndTurn())
    assert GAME.verdict(away).kind == "escape"
    assert play(away, Add((someone("cy", None, at=Point(9, 0), **PURSUER),))).ending is None


def test_a_ram_that_wrecks_both_names_both():
    state = chase(gap=2)
    frail = tuple(replace(v, wounds=Wounds(deadly=1)) for v in state.vehicles)
    ram = Move("ann", north(-6), ram=True)
    end = outcome(replace(state, vehicles=frail), ram, 1, -1, 50, 1, 1).state
    assert (GAME.verdict(end).reason, GAME.verdict(end).winner) == ("Both sides are stopped.", None)


def test_hiding_follows_the_person_and_spares_players():
    boarder = someone("cy", "van", seat=1, player=True, **QUARRY)
    state = chase(boarder, gap=1)
    state = play(edit(state, {("vehicles", 1, "hidden"): True}).state, EndTurn())
    state = play(state, GetIn("bob", "car"))
    seen = GAME.public(state)
    assert seen.creature("cy") == boarder
    assert (seen.creature("bob").aboard, seen.creature("bob").wounds) == ("car", Wounds(deadly=1))
