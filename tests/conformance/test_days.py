"""Many evenings of one group, across its pages, in any order.

`CHASELIB_EVENINGS` sets how many runs each game gets.
"""

import random
from contextlib import contextmanager
from dataclasses import fields
from operator import attrgetter

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from chaselib.core.gm import hiding
from tests.conformance.test_evening import run_for_a_while
from tests.conformance.test_secrets import four_games
from tests.support.driver import use_something
from tests.support.pages import Pages, end_chase, set_in_chase

STEPS = 14
NAMES = ("Rook", "Rook, the Bold", "O’Neil", "Ghost", "Car", "שרה", "Cop 2")


class Days(RuleBasedStateMachine):
    def __init__(self, game):
        super().__init__()
        self.game, self.pages, self.backups = game, Pages(game), []

    @property
    def records(self):
        group = self.pages.group()
        return group.party.records | group.garage.records

    def someone(self):
        """One whose name picks them out on the party page."""
        records = list(self.records.values())
        names = [each.name for each in records]
        alone = [each for each in records if names.count(each.name) == 1]
        return self.rng.choice(alone) if alone else None

    @contextmanager
    def changing_only(self, *keys):
        before = self.records
        yield
        after = self.records
        assert {key: after.get(key) for key in before if key not in keys} == {
            key: kept for key, kept in before.items() if key not in keys
        }

    @initialize(seed=st.integers(0, 10**6))
    def begin(self, seed):
        self.rng = random.Random(seed)
        self.pages.add("a character", "Mara")
        self.pages.add("an opponent", "Brick")

    @rule(kind=st.sampled_from(["a character", "an opponent", "a vehicle"]))
    def add(self, kind):
        with self.changing_only():
            self.pages.add(kind, self.rng.choice(NAMES))

    @rule()
    def edit(self):
        if kept := self.someone():
            with self.changing_only(kept.id):
                self.pages.edit(kept.name)

    @rule(regretted=st.booleans())
    def delete(self, regretted):
        if kept := self.someone():
            with self.changing_only(*[] if regretted else [kept.id]):
                page = self.pages.party()
                page.press(f"Delete {kept.name}")
                if regretted:
                    page.press(f"Undo: {kept.name}")
            assert (kept.id in self.records) == regretted

    @rule()
    def send_a_link_and_open_it_at_the_table(self):
        if kept := self.someone():
            link = self.pages.link_to(kept.name)
            with self.changing_only(kept.id):
                self.pages.edit(kept.name)
                self.pages.table().follow(link)
                page = self.pages.party()
                assert f"This link holds {kept.name}" in page.text
                page.press(
                    self.rng.choice(
                        [
                            k
                            for k in page.controls
                            if k.startswith(("Replace", "Keep both", "Close"))
                        ]
                    )
                )

    @rule()
    def prepare(self):
        with self.changing_only():
            page = self.pages.prep()
            page.press("New chase")
            page.press("Change the cast or the start")
            for opponent in self.pages.group().party.opponents[:1]:
                page.enter("Add someone~2", opponent.name)
            for ride in list(self.pages.group().garage.records.values())[:1]:
                page.enter("Vehicle", f"{ride.name} (garage)")
            page.press("Use this cast")

    @rule(prepared=st.booleans(), keeps=st.integers(0, 2))
    def play_and_keep(self, prepared, keeps):
        with self.changing_only():
            table = self.start_a_chase(prepared)
        if table is None:
            return
        group, start = self.pages.group(), table.panel.session.state
        self.check_numbers(group, start)
        own = group.own(start)
        for piece in hiding.records(start):
            if piece.wears_down and self.rng.random() < 0.6:
                field = self.rng.choice(piece.wears_down)
                set_in_chase(table, piece.name, field, max(0, attrgetter(field)(piece) - 2))
        end_chase(table)
        if keeps and "Keep this for the next chase" in table.controls:
            before = self.records
            with self.changing_only(*(kept.id for kept in own.values())):
                table.press("Keep this for the next chase")
            self.check_numbers(self.pages.group(), table.panel.session.state, only=own)
            if keeps > 1:
                table.press("Take it back")
                assert {k: v.today for k, v in self.records.items()} == {
                    k: v.today for k, v in before.items()
                }

    def start_a_chase(self, prepared):
        page = self.pages.prep() if prepared else self.pages.set_up()
        start = next(key for key in page.controls if key.startswith(("Play ", "Start chase")))
        page.press(start)
        if "is a wreck" in page.text:
            return None
        return self.pages.table(**page.last("go")["query"]) if prepared else page

    def check_numbers(self, group, state, only=None):
        own = only or group.own(state)
        for piece in hiding.records(state):
            if (kept := group.source(piece)) and piece.id in (only or [piece.id]):
                sheet = kept.today if piece.id in own else kept.sheet
                names = [f.name for f in fields(piece) if f.name not in group.pieces.staging]
                names = piece.wears_down if only else names
                assert [attrgetter(n)(piece) for n in names] == [
                    attrgetter(n)(sheet) for n in names
                ]

    @rule()
    def mend(self):
        page = self.pages.party()
        if kept := self.someone():
            for key in (f"{verb}: {kept.name}" for verb in ("Heal", "Repair", "Workshop")):
                if key in page.controls:
                    with self.changing_only(kept.id):
                        page.press(key)
                        for _ in range(4):
                            if "Done" in page.controls:
                                use_something(page, self.rng)

    @rule()
    def back_up(self):
        self.backups.append(self.pages.back_up())

    @precondition(lambda self: self.backups)
    @rule()
    def restore(self):
        text = self.rng.choice(self.backups)
        with self.changing_only():
            self.pages.restore(text)
        held = dict(self.pages.held)
        page = self.pages.restore(text)
        assert self.pages.held == held
        if choices := [
            key for key in page.controls if key.startswith(("Use this one", "Keep both", "Discard"))
        ]:
            page.press(self.rng.choice(choices))

    @invariant()
    def every_page_opens_and_each_id_has_one_record(self):
        party, prep, table = self.pages.party(), self.pages.prep(), self.pages.set_up()
        for page in (party, prep, table):
            assert "cl-notice" not in page.html
        group = party.panel._lists.chosen.group
        ids = [each.id for home in (group.party, group.garage) for each in home.records.values()]
        assert len(ids) == len(set(ids))


@four_games
def test_many_days(game):
    run_for_a_while(lambda: Days(game), STEPS)
