import json
import subprocess
import sys

import pytest

from chaselib.core.reference import Ruling, Term
from chasewidgets.book.rulings import Rulings
from chasewidgets.hosts.pages import glossary
from chasewidgets.hosts.pages.article import finish_article, finish_output
from chasewidgets.hosts.pages.assets import page_assets
from chasewidgets.hosts.pages.book import Book, Page
from chasewidgets.hosts.pages.layout import framed
from chasewidgets.hosts.pages.search import search_index
from chasewidgets.hosts.site.links import broken_links
from chasewidgets.ui.markup import render

DICE = Page("lattice/dice", "Dice", "lattice")
CONTENTS = """
root: book/index
parts:
- {caption: One, chapters: [{file: book/lattice/dice}, {file: book/veil/tests}]}
"""


@pytest.fixture
def book(tmp_path):
    chapters = {
        "index": "# Front\nfrom chasewidgets.lattice import toy",
        "lattice/dice": "```\n# a comment\n```\n# Dice",
        "veil/tests": "# Tests & <rolls>",
        "gm/table": "# Table\nfrom chasewidgets.lattice import table",
        "gm/grid-table": "# Table",
        "reference/compare": "# All\nfrom chaselib import veil\nfrom chaselib.grid import x",
    }
    for place, text in chapters.items():
        path = tmp_path / f"book/{place}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    (tmp_path / "_toc.yml").write_text(CONTENTS)
    return Book(tmp_path)


@pytest.fixture(autouse=True)
def terms(monkeypatch):
    known = (
        Term("Lead", "The <first> vehicle.", "lattice/convoys#the-lead"),
        Term("Wild Die", "One die in each pool.", "lattice/dice#the-wild-die"),
    )
    monkeypatch.setattr(glossary, "_glossary", lambda game: known if game == "lattice" else ())


def output(html):
    return f'<div class="cell"><div class="cell_output">{html}</div></div>'


def test_an_anchor_is_its_heading_in_lower_case_with_hyphens():
    assert (
        finish_article("<h2>Hit &amp; run (PIT), 2 ways</h2>", DICE).h2["id"]
        == "hit-run-pit-2-ways"
    )


def test_the_book_knows_each_title_in_order(book):
    assert [page.title for page in book.pages] == ["Front", "Dice", "Tests & <rolls>"]


@pytest.mark.parametrize(
    ("place", "game"),
    [("index", ""), ("gm/table", "lattice"), ("gm/grid-table", "grid"), ("reference/compare", "")],
)
def test_a_page_belongs_to_the_game_it_names_or_imports(book, place, game):
    assert book.page(place).game == game


def test_sphinx_markup_and_plain_markup_finish_alike():
    sphinx = '<section id="id1"><h2>A b<a class="headerlink" href="#id1">¶</a></h2></section>'
    assert finish_article(sphinx, DICE) == finish_article("<h2>A b</h2>", DICE)
    assert finish_article(sphinx, DICE).h2["id"] == "a-b"


def test_links_point_at_pages_and_leave_other_sites_alone():
    html = '<a href="../veil/a.md#b"></a><a data-page="index#c"></a><a href="https://x.test/d.md">'
    links = [link["href"] for link in finish_article(html, DICE).select("a:not(div a)")]
    assert links == ["../veil/a.html#b", "../index.html#c", "https://x.test/d.md"]


def test_a_term_is_marked_at_its_first_use_in_each_section():
    html = (
        "<h2>Lead</h2><p>You lead. <a href='#x'>Lead</a> Leader. Two Leads, a Lead, a wild die.</p>"
        f"{output('<p>Lead</p>')}<h2>Next</h2><ul><li>The Lead &lt;b&gt;</li></ul>"
    )
    article = finish_article(html, DICE)
    assert [term.text for term in article.select(".term")] == ["Leads", "wild die", "Lead"]
    assert article.li.text == "The Lead <b>"
    definition = article.find(id=article.select_one(".term")["aria-describedby"])
    assert "The <first> vehicle." in definition.text
    assert definition.a["href"] == "convoys.html#the-lead"


def test_the_longest_term_wins_as_one_or_many_and_across_lines(monkeypatch):
    known = [Term(name, "", "veil/tests") for name in ("Handling", "Hits", "Handling Hits")]
    monkeypatch.setattr(glossary, "_glossary", lambda game: known)
    for words in ("Handling Hit", "Handling Hits", "Handling\nHits"):
        [term] = finish_article(f"<p>A Handling die, {words}.</p>", DICE).select(".term")
        assert (term.text, term["aria-describedby"]) == (words, "definition-of-handling-hits")


def test_generated_prose_has_its_terms_marked_on_either_host():
    prose = '<div class="cl"><div class="cl-prose"><p>Lead, Lead</p></div></div>'
    assert len(finish_article(output(prose), DICE).select(".term")) == 1
    assert finish_output(prose, DICE) in str(finish_article(output(prose), DICE))


def test_a_term_means_nothing_in_another_game():
    assert not finish_article("<p>Lead</p>", Page("veil/tests", "Tests", "veil")).select(".term")


def test_the_index_holds_sections_and_anchored_rows_but_no_panel():
    rows = '<table><tr id="pit"><th>PIT</th><td>Spin</td><td>them</td></tr><tr><td>Ram</td></tr>'
    html = (
        f"<h1>Dice</h1><p>Pools.</p>{output('<div class=cl-panel>Roll</div>')}"
        f"<h2>Moves</h2><p>Pick one.</p>{output(rows + '</table>')}"
    )
    entries = json.loads(search_index([(DICE, finish_article(html, DICE))]))
    assert [(entry["link"], entry["title"], entry["text"]) for entry in entries] == [
        ("lattice/dice.html#dice", "Dice", "Pools."),
        ("lattice/dice.html#moves", "Moves", "Pick one. Ram"),
        ("lattice/dice.html#pit", "PIT", "Spin them"),
    ]
    assert {entry["gameName"] for entry in entries} == {"Iron Lattice"}


def test_synonyms_belong_to_their_heading_or_to_the_row_they_name():
    row = '<table><tr id="flat"><th>Tire Blown</th><td>Slow</td></tr></table>'
    html = f"<h1>A</h1><h2>B</h2><!-- also: x, y z --><!-- also #flat: w --><!-- c -->{output(row)}"
    entries = json.loads(search_index([(DICE, finish_article(html, DICE))]))
    assert [entry["also"] for entry in entries] == ["", "x, y z", "w"]


def test_a_rulings_excerpt_opens_with_what_was_chosen():
    ruling = Ruling("k", "Ties", "lattice/dice#pools", "Silent.", "Nobody moves.", "Simple.")
    html = output(render(Rulings("lattice", [ruling]).page()).html)
    [entry] = json.loads(search_index([(DICE, finish_article(html, DICE))]))
    assert entry["text"] == "Nobody moves. Silent. Simple."


def test_the_frame_leads_on_and_keeps_titles_as_text(book):
    page = framed(book, DICE, finish_article("<h1>Dice</h1>", DICE), "site", "_static/x")
    assert 'rel="next" href="../veil/tests.html"><small>Next</small>Tests &amp; &lt;rolls' in page
    assert 'href="../../_static/x/book.css"' in page


def test_broken_links_and_repeated_anchors_are_named(book):
    places = ("#ram", "#gone", "lost.md", "../veil/tests.md#unbuilt", "https://x.test/")
    html = "<h2>Ram</h2>" + output('<p id="ram"></p>')
    html += "".join(f'<a href="{place}"></a>' for place in places)
    assert list(broken_links(book, {DICE: finish_article(html, DICE)})) == [
        "lattice/dice: the anchor #ram is used 2 times",
        "lattice/dice: the link to #gone has no anchor",
        "lattice/dice: the link to lost.html has no page",
    ]


def test_safari_gets_the_prefixed_styles_that_it_needs():
    styles = page_assets()["book.css"]().decode()
    assert styles.count("-webkit-user-select: none") >= styles.count(" user-select: none") > 0


def test_a_cell_that_fails_is_given_an_error_for_the_build_to_find():
    script = (
        "import nbformat.v4 as v4; from chasewidgets.hosts.pages.running import run_chapter\n"
        "cell = v4.new_code_cell('1 / 0'); notebook = v4.new_notebook(cells=[cell])\n"
        "run_chapter(notebook); print(notebook.cells[0].outputs[-1].ename)"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", script], text=True) == "ZeroDivisionError\n"
    )
