"""Panels as ipywidgets, the parts of a dashboard, plots, and the example notebooks."""

import json
from importlib import import_module
from inspect import unwrap
from pathlib import Path

import ipywidgets
import nbformat
import pytest
import traitlets
from bs4 import BeautifulSoup

import chaselib
import chasewidgets
from chaselib import core, lattice, veil
from chasewidgets import lattice as panels
from chasewidgets.features.what_if.lab import house_rules
from chasewidgets.hosts.site.cells import run_cell
from chasewidgets.ui.fields import Choice, Number, Toggle
from chasewidgets.ui.widget.show import HOST_VARIABLE

EXAMPLES = Path(__file__).parents[2] / "examples"
MODULES = [import_module(f"chasewidgets.{key}") for key in chaselib.GAMES]
PUBLIC = [unwrap(getattr(module, name)) for module in MODULES for name in module.__all__]
CHASE = lattice.SCENARIOS["ghost-run"].start


def tell(widget, **message):
    widget._handle_custom_msg({"id": "a", "message": message}, [])


def press(widget, label):
    tell(widget, kind="start")
    buttons = BeautifulSoup(widget._shown[0], "html.parser").find_all("button")
    tell(widget, kind="use", key=next(b["data-on"] for b in buttons if b.text.startswith(label)))


def other_value(field):
    if isinstance(field, Number):
        return field.value + (field.step if field.value < field.high else -field.step)
    if isinstance(field, Choice):
        return next((label for label in field.options if label != field.written()), None)
    return not field.value if isinstance(field, Toggle) else None


@pytest.fixture(autouse=True)
def kernel(monkeypatch):
    monkeypatch.setenv(HOST_VARIABLE, "")
    yield
    ipywidgets.Widget.close_all()


@pytest.mark.parametrize("make", PUBLIC, ids=lambda make: f"{make.__module__}.{make.__name__}")
def test_every_input_is_a_keyword_and_a_trait_that_refuses_nonsense(make, monkeypatch):
    widget = make()
    before, html = widget.inputs, widget._shown[0]
    for name in before:
        with pytest.raises(traitlets.TraitError):
            setattr(widget, name, object())
    with pytest.raises(traitlets.TraitError, match="read-only"):
        widget.result = 1
    assert (widget.inputs, widget._shown[0]) == (before, html)

    fields = widget._inputs.fields()
    name = next(name for name, field in fields.items() if other_value(field) is not None)
    given = {name: other_value(fields[name])}
    setattr(widget, name, given[name])
    again = make(**given)
    tell(again, kind="start")
    assert getattr(again, name) == getattr(widget, name) != before[name]
    assert again.result == widget.result
    monkeypatch.setenv(HOST_VARIABLE, "site")
    assert make(**given).result == widget.result


def test_a_trait_goes_both_ways_and_the_result_follows():
    curve, slider, seen = panels.success_curve(dice=6), ipywidgets.IntSlider(6), []
    ipywidgets.link((slider, "value"), (curve, "dice"))
    curve.observe(lambda change: seen.append((curve.dice, change.new)), "result")
    slider.value = 9
    tell(curve, kind="use", key="field:Dice in the pool", value="3")
    assert slider.value == 3
    assert seen == [(9, lattice.successes(9)), (3, lattice.successes(3))]
    exactly = curve.figures()[0].data[0]
    assert exactly.y == pytest.approx(list(lattice.successes(3).values()), abs=1e-5)
    with pytest.raises(core.InputError, match="dice must be from 1 to 20, not 21"):
        curve.dice = 21
    with pytest.raises(TypeError, match=r"no input called dise.*dice, edge"):
        panels.success_curve(dise=3)


def test_changes_can_be_held_and_a_bad_one_takes_back_the_rest():
    curve, seen = panels.success_curve(dice=6), []
    curve.observe(lambda change: seen.append(change.new), "result")
    with curve.hold_trait_notifications():
        curve.dice, curve.edge = 9, "advantage"
        assert not seen
    assert seen == [lattice.successes(9, "advantage")]

    def slip():
        with curve.hold_trait_notifications():
            curve.dice = 4
            curve.edge = "sideways"

    with pytest.raises(traitlets.TraitError):
        slip()
    assert (curve.dice, curve.result) == (9, seen[0])


def test_a_viewer_with_no_widgets_gets_words_and_no_drawings():
    shown = chasewidgets.board(CHASE)._repr_mimebundle_()[0]["text/html"]
    assert all(vehicle.name in shown for vehicle in CHASE.vehicles)
    assert "<svg" not in shown
    curve = panels.success_curve(dice=6)
    curve.dice = 9
    assert ": 9" in curve._repr_mimebundle_()[0]["text/html"]


def test_the_lab_takes_a_games_settings():
    lab = house_rules(game="veil", settings=veil.Settings(evade_penalty=20))
    assert "20 (was 10)" in lab._shown[0]
    with pytest.raises(core.InputError, match="settings must be"):
        lab.settings = lattice.Settings()


def test_a_calculators_inputs_follow_its_kind():
    calculator = panels.calculator(compare=True, quarry_speed=5, other_quarry_speed=1)
    tell(calculator, kind="start")
    assert (calculator.compare, calculator.other_quarry_speed) == (True, 1)
    assert sum(row["chance"] for row in calculator.result) == pytest.approx(1)
    for kind in calculator._inputs.fields()["kind"].options:
        calculator.kind = kind
        assert all(getattr(calculator, name) == now for name, now in calculator.inputs.items())
    with pytest.raises(core.InputError, match="no input called quarry_speed_rating"):
        calculator.quarry_speed_rating = 1


@pytest.mark.parametrize("key", chaselib.GAMES)
def test_any_games_chase_goes_to_its_table_and_its_parts(key, monkeypatch):
    game, table = chaselib.game(key), import_module(f"chasewidgets.{key}").table
    state = list(game.scenarios.values())[-1].start
    history = core.History(state)
    outcome = game.apply(state, game.end("The <bridge> falls."), core.RandomDice(1))
    history.record("End", outcome)
    assert table(state).result == state
    widget = table(history)
    press(widget, "Undo")
    assert (widget.history.position, history.position) == (0, 1)
    with pytest.raises(core.InputError, match="The chase"):
        table(game)
    for host in ("", "site"):
        monkeypatch.setenv(HOST_VARIABLE, host)
        assert table(history).result == outcome.state
        assert chasewidgets.board(state).result == state
        assert chasewidgets.board(state, players=True).result == game.public(state)
        assert chasewidgets.log(history).result == outcome.events


def test_plots():
    bars = chasewidgets.plot(lattice.move_odds(7, 10)).data[0]
    assert (bars.x, bars.y[3]) == ((-2, -1, 0, 1, 2), 0.1957)
    assert chasewidgets.plot(lattice.chase_odds(7, 10)).data[-1].name == "Escaped"
    assert chasewidgets.plot(lattice.successes(6).at_least(2)).data[0].y == (0.61591, 0.38409)
    assert chasewidgets.plot(lattice.solve(CHASE, 1)).data[0].x == ("escaped", "caught", "running")
    tally = lattice.simulate(CHASE, chases=4)
    bars = chasewidgets.plot(tally).data[0]
    assert bars.y[0] + bars.error_y.array[0] == pytest.approx(tally.escaped.interval[1])
    for wrong in (CHASE, "odds", 7, ()):
        with pytest.raises(core.InputError, match="plot takes"):
            chasewidgets.plot(wrong)


def test_the_sites_cells_show_tables_and_plots():
    start = "import chasewidgets; from chaselib import lattice; odds = lattice.successes(6)\n"
    assert "<td>14.3%</td>" in run_cell(f"{start}odds")
    root = BeautifulSoup(run_cell(f"{start}chasewidgets.plot(odds)"), "html.parser")
    assert json.loads(root.select_one("[data-figure]")["data-figure"])["data"][0]["y"][0] == 0.14266


def run_example(name):
    names = {}
    for cell in nbformat.read(EXAMPLES / f"{name}.ipynb", 4).cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    return names


def test_the_sweep_example():
    sweep = run_example("sweep")["sweep"].set_index(["quarry", "pursuer"])
    assert sweep.loc[(7, 10), "chance"] == float(lattice.escape_odds(7, 10))


def test_the_dashboard_example_follows_its_table():
    made = run_example("dashboard")
    table = made["table"]
    press(table, "Roll Move Phase")
    assert made["board"].state == table.result != CHASE
    assert made["log"].events == table.history.done[-1].entry.events
    assert "cl-die" in made["tray"]._shown[0]
    press(table, "Undo")
    assert (made["board"].state, made["log"].events, made["tray"].roll) == (CHASE, (), None)


def test_the_house_rule_example():
    made = run_example("house-rule")
    before, after = made["figure"].data
    assert after.y[0] > before.y[0]
    assert made["table"].result.settings.success_on == 4
