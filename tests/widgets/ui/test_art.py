"""The drawings: what they show, what they keep secret, and when they move."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest

import chaselib
from chaselib.core.action import Offer, Prospect
from chaselib.core.dice import RandomDice
from chaselib.core.events import Event, Outcome
from chaselib.lattice.state.chase import Terrain
from chaselib.veil.data.tables import Environment
from chasewidgets.features.play.offers import leading
from chasewidgets.grid.board.picture import around, draw
from chasewidgets.grid.table import GridTable
from chasewidgets.lattice.board.looks import SCENERY, look_of
from chasewidgets.lattice.table import LatticeTable
from chasewidgets.persona.table import PersonaTable
from chasewidgets.ui.art.figures import ride_tag, wear_of
from chasewidgets.ui.art.openings import opening
from chasewidgets.ui.art.shapes import shape_for
from chasewidgets.ui.art.terrain import prop
from chasewidgets.ui.markup import render
from chasewidgets.veil.board.looks import scenery_of
from chasewidgets.veil.table import VeilTable
from tests.support.driver import Driver

HURT = {
    LatticeTable: ("ghost-run", lambda v: {"health": v.health - 1}),
    VeilTable: ("night-run", lambda v: {"health": v.health - 1, "damaged": True}),
    GridTable: ("roadblock", lambda v: {"hull": 1}),
    PersonaTable: (
        "car-park",
        lambda v: {"unhurt": v.wounds, "wounds": replace(v.wounds, light=0)},
    ),
}


def figures(view):
    return re.findall(r'class="cl-figure"[^>]*', render(view).html)


def with_first(state, **changes):
    return replace(state, vehicles=(replace(state.vehicles[0], **changes), *state.vehicles[1:]))


def started(table):
    page = Driver(table())
    page.press("Start chase")
    return page


@pytest.mark.parametrize(
    ("name", "shape"),
    [("Patrol boat", "boat"), ("GUN TRUCK 2", "gun truck"), ("Red bike", "bike"), ("Vanya", "car")],
)
def test_a_word_of_the_name_picks_the_shape(name, shape):
    assert shape_for(name) == shape


@pytest.mark.parametrize(
    ("name", "look"), [("Soft SAND", "sand"), ("Old gate", "barricade"), ("Sandra", "rubble")]
)
def test_a_word_of_the_name_picks_the_prop(name, look):
    assert f'data-prop="{look}"' in render(prop(name, "rubble", 2, 1)).html


def test_a_long_board_is_watched_where_the_vehicles_are():
    start = with_first(chaselib.grid.samples.getaway(), x=45)
    assert around(chaselib.grid.samples.getaway()) == (1, 1, 20, 7)
    assert around(start) == (1, 1, 52, 7)


def test_cars_nose_to_tail_are_named_on_opposite_sides():
    html = render(draw(with_first(chaselib.grid.samples.getaway(), x=5))).html
    rows = re.findall(r"translate\(\S+ (\S+)\)[^>]*>(?:Getaway|Chase) car<", html)
    assert rows == ["3.7", "5.3"]


def test_wear_grows_by_thirds():
    assert [wear_of(left, 30) for left in (40, 30, 29, 20, 19, 8, 0)] == [0, 0, 1, 1, 2, 3, 3]


def test_a_battered_vehicle_shows_each_condition():
    start = chaselib.game("lattice").scenarios["ghost-run"].start
    chase = with_first(start, health=7, tires_blown=1, engine_hit=True)
    look = look_of(chase, chase.vehicles[0])
    assert (look.shape, look.wear) == ("coupe", 3)
    assert look.marks >= {"tire", "smoke", "bent"}


@pytest.mark.parametrize("table", HURT)
def test_damage_shows_to_players_unless_the_vehicle_is_hidden(table):
    panel, (scenario, hurt) = table(), HURT[table]

    def seen(state):
        return figures(panel.player_board(panel.rules.public(state)))

    start = panel.rules.scenarios[scenario].start
    harm = hurt(start.vehicles[0])
    assert seen(with_first(start, **harm)) != seen(start)
    assert seen(with_first(start, **harm, hidden=True)) == seen(with_first(start, hidden=True))


def test_a_hidden_model_does_not_show_in_its_shape():
    panel = LatticeTable()
    chase = with_first(panel.rules.scenarios["hijack"].start, name="Target")
    assert 'data-shape="truck"' in "".join(figures(panel.picture(chase)))
    assert 'data-shape="truck"' not in "".join(figures(panel.player_board(chase)))


def test_every_terrain_and_game_has_a_picture_of_its_own():
    veil = chaselib.game("veil").scenarios
    roads = {scenery_of(replace(veil["night-run"].start, environment=e)) for e in Environment}
    assert len(roads) == len(Environment)
    assert scenery_of(veil["canal-run"].start) == "water"
    assert len({SCENERY[terrain] for terrain in Terrain}) == len(Terrain)
    assert len({tuple(figures(opening(game))) for game in chaselib.GAMES}) == len(chaselib.GAMES)


@pytest.mark.parametrize("table", HURT)
def test_each_games_crashes_are_acted_out(table):
    page = Driver(table())
    game, session = page.panel.rules, page.panel.session
    for example in game.examples.values():
        for step in example.play(game.apply).steps:
            session.record("Step", Outcome(session.state, step.entry.events))
    page.press("Start chase")
    crashes = [e["rides"] for e in page.effects if e["kind"] == "motion" and e["crash"]]
    tags = {ride_tag(r.id) for each in game.examples.values() for r in game.vehicles(each.start)}
    assert crashes
    assert all(tags.intersection(rides) for rides in crashes)


def test_the_pick_leads_and_then_the_likeliest():
    offers = [Offer(n, str(n), prospects=(Prospect("Hit", Fraction(n, 9)),)) for n in range(5)]
    first, rest = leading(offers, 1)
    assert [[offer.action for offer in part] for part in (first, rest)] == [[1, 4, 3], [2, 0]]


def test_the_table_leads_with_what_the_tactics_would_do():
    page = started(LatticeTable)
    game, session, dice = page.panel.rules, page.panel.session, RandomDice(1)
    session.record("Move", game.apply(session.state, game.next_action(session.state), dice))
    page.enter("Real dice", "no")
    lead, more = page.html.split("More actions")
    assert 1 <= lead.count('"cl-lattice-choice"') <= 3
    assert lead.count("Our pick") == 1
    assert "Our pick" not in more


def test_a_mark_in_the_log_keeps_its_kind_and_name():
    page = started(LatticeTable)
    session = page.panel.session
    ruling = next(each for each in session.rulings.by_key.values() if each.kind == "assumed")
    session.record("Step", Outcome(session.state, (Event("Hit.", rulings=(ruling.key,)),)))
    html = render(session.latest()).html
    assert "cl-mark cl-assumed" in html
    assert f'title="Assumed: {ruling.name}"' in html
