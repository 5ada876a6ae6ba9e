"""A card is cut out and read alone, so it explains its own figures and marks."""

from chasewidgets.lattice.sheets import cards, tables
from chasewidgets.ui.markup import render


def each_card(deck):
    return render(deck).html.split('class="cl-card ')[1:]


def test_forced_stops_chances_are_for_the_margin_that_it_needs():
    *others, forced_stop = each_card(cards.maneuver_cards())
    assert "Chance to win by 2 or more against 5D" in forced_stop
    assert not any("win by 2 or more" in card for card in others)


def test_every_card_with_a_dagger_has_its_key():
    decks = (cards.maneuver_cards(), cards.vehicle_cards(), tables.condition_cards())
    marked = [card for deck in decks for card in each_card(deck) if "†" in card]
    assert len(marked) == 11
    assert all("† is our ruling." in card for card in marked)
