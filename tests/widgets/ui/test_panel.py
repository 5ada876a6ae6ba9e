import json
import re
from fractions import Fraction
from html import unescape

import plotly.graph_objects as go
import pytest

from chasewidgets.book.prose import markdown
from chasewidgets.book.quiz import Guess, Problem, Quiz
from chasewidgets.ui.charts import bar_chart, heat_map, line_chart
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Number
from chasewidgets.ui.layout import percent
from chasewidgets.ui.markup import el, render
from chasewidgets.ui.panel import Panel
from tests.support.driver import Driver


class Counter(Panel):
    name = "counter"

    def __init__(self):
        super().__init__()
        self.pool = Number("Pool", 6, 1, 60)
        self.seen = []

    def view(self):
        return self.pool, button("Break", lambda: 1 / 0), button("Count", self.count)

    def count(self):
        self.start_job("count", range, self.pool.value, on_value=self.seen.append)


def test_text_is_escaped_in_children_and_attributes():
    html = render(el("p.muted", "<b>&", title='"><script>')).html
    assert html == '<p class="cl-muted" title="&quot;&gt;&lt;script&gt;">&lt;b&gt;&amp;</p>'


def test_a_bad_number_keeps_the_entry_and_the_last_good_value():
    page = Driver(Counter())
    page.enter("Pool", " 7 ")
    page.enter("Pool", "61")
    assert "Pool must be from 1 to 60, not 61." in page.text
    assert 'value="61"' in page.html
    assert page.panel.pool.value == 7


@pytest.mark.parametrize(("key", "said"), [("Break", "ZeroDivisionError"), ("Gone", "just gone")])
def test_a_button_never_fails_in_silence(key, said):
    reply = Driver(Counter()).panel.dispatch({"kind": "use", "key": key})
    assert said in reply["html"]


def test_a_replaced_job_delivers_nothing():
    panel = Counter()
    panel.count()
    (old,) = panel.take_jobs()
    panel.count()
    (new,) = panel.take_jobs()
    panel.deliver(old, "old")
    panel.finish(old)
    panel.deliver(new, "new")
    assert panel.seen == ["new"]
    assert panel.is_running("count")


def test_a_chance_is_never_rounded_to_a_certainty():
    chances = [0, Fraction(1, 10**9), Fraction(449, 729), 1 - Fraction(1, 10**9), 1]
    assert [percent(chance) for chance in chances] == ["0%", "<0.1%", "61.6%", ">99.9%", "100%"]


@pytest.mark.parametrize(
    "chart",
    [
        bar_chart("Read out.", "Dice", [1, 2], {"A": [0.25, Fraction(3, 4)]}),
        line_chart("Read out.", "Dice", [1, 2], {"A": [0.25, 0.75], "B": [0, 1]}, stacked=True),
        heat_map("Read out.", "Dice", [1, 2], "Rival", [1], [[0.25, 0.75]]),
    ],
)
def test_a_chart_is_a_valid_plotly_figure_with_a_sentence_and_its_numbers(chart):
    html = render(chart).html
    figure = go.Figure(json.loads(unescape(re.search(r'data-figure="([^"]*)"', html)[1])))
    assert list(figure.data[0].x) == [1, 2]
    assert "Read out." in html
    assert "<td>75" in html


def test_prose_points_book_links_at_a_place():
    html = markdown("[Ram](lattice/maneuvers#ram) and [out](https://example.org)")._repr_html_()
    assert html.startswith('<div class="cl">')
    assert re.findall(r'data-page="([^"]*)"', html) == ["lattice/maneuvers#ram"]


def test_a_guess_hides_the_odds_until_asked():
    page = Driver(Guess("Heads?", Fraction(1, 8), "One in eight."))
    assert "12.5%" not in page.html
    page.press("Show the odds")
    assert "12.5% One in eight." in page.text


def test_a_quiz_marks_and_scores():
    page = Driver(Quiz([lambda _: Problem("Two and two?", "4", ["4", "5", "5"], "Count.")] * 2))
    assert sorted(page.controls) == ["4", "5"]
    page.press("5")
    assert "Not quite. The answer: 4. Count." in page.text
    page.press("Next question")
    page.press("4")
    assert "You got 1 of 2." in page.text
