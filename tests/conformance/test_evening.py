"""A whole evening at a shared table, in any order, with what must hold after every step.

`CHASELIB_EVENINGS` sets how many evenings each game gets, for a longer run.
"""

import os
import random
import re
from contextlib import suppress
from unittest import mock

from hypothesis import HealthCheck, Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from chaselib.core import InputError, RandomDice, Refusal
from chaselib.core.analysis.improvise import Picks, improvise
from chaselib.core.analysis.pauses import finished
from chaselib.core.gm import hiding, prep
from chaselib.core.gm.hiding import HIDDEN, UNSEEN
from chaselib.core.gm.places import PLACES
from chaselib.core.gm.recap import rounds_told
from chaselib.core.records.editing import slot_at
from chaselib.core.storage import saves
from chasewidgets.features.sharing import phone as phone_module
from chasewidgets.features.sharing.play import Standing
from tests.conformance.test_posts import posts
from tests.conformance.test_secrets import four_games
from tests.support.driver import use_something
from tests.support.pages import slots
from tests.support.shared_table import Gm, Phone

EVENINGS = int(os.environ.get("CHASELIB_EVENINGS", "5"))
STEPS = 40
AWKWARD = ("Contact", "damage", "Hit", "The", "rolls", "a", "Mara", "Juno", "<b>&名", "Cop (2)")
MARKS = re.compile("[\ufdd0\ufdd1]")

at_rest = precondition(lambda self: not self.session.waiting)


class Evening(RuleBasedStateMachine):
    """`kept` has each mark that the GM has set and not lifted, and `aliases` each secret name."""

    def __init__(self, game):
        super().__init__()
        self.game, self.kept, self.aliases, self.away = game, set(), {}, set()

    @property
    def session(self):
        return self.gm.session

    @property
    def state(self):
        return self.session.state

    @property
    def guests(self):
        return self.gm.stored["head"]["guests"]

    @property
    def phones(self):
        return [each for each in self.gm.phones.values() if each.device not in self.away]

    @property
    def players(self):
        marked = {each.id for each in self.game.people(self.state) if each.player}
        return marked | {each["person"] for each in self.guests.values()} - {""}

    def pieces(self):
        return {
            each.value.id: each
            for each in slots(slot_at(self.state))
            if each.shape.is_record and hasattr(each.value, UNSEEN)
        }

    def opponents(self):
        rides = {each.aboard for each in self.game.people(self.state) if each.id in self.players}
        return [key for key in self.pieces() if key not in self.players | rides]

    def edit(self, path, value):
        """As the Edit drawer does, which refuses some values."""
        with suppress(InputError, Refusal):
            self.gm.panel._editor.put(path, value)
        self.gm.redraw()

    def seat(self, person):
        self.gm.seat(f"Phone {len(self.gm.phones)}", person)

    @initialize(seed=st.integers(0, 10**6))
    def begin(self, seed):
        self.rng = random.Random(seed)
        starts = [
            *self.game.scenarios.values(),
            *[*prep.beat_rules_of(self.game).samples.values()] * 3,
            *(
                improvise(self.game, side, self.rng.choice([*PLACES]), Picks(seed, 0, 0, 0, seed))
                for side in ("quarry", "pursuer")
            ),
        ]
        self.gm = Gm(self.game, self.rng.choice(starts).start)
        self.session._dice = RandomDice(self.rng.randrange(99))
        players = [each.id for each in self.game.people(self.state) if each.player]
        for person in ("", *players[:2]):
            self.seat(person)

    def teardown(self):
        if hasattr(self, "gm"):
            note(f"The chase: {[step.entry.label for step in self.session.history.done]}")

    # The GM.

    @rule()
    def gm_plays_on(self):
        for _ in range(self.rng.randint(1, 4)):
            if self.session.waiting:
                self.answer_a_prompt()
            elif "Play the opposition" in self.gm.controls:
                self.play_the_opposition()
            elif self.game.verdict(self.state):
                self.session.act("Play on", self.game.settle(confirm=False), override=True)
            else:
                self.session.act("Play", self.game.next_action(self.state))
            self.gm.redraw()

    def answer_a_prompt(self):
        ways = (
            "Roll it for me",
            "Allow anyway",
            *getattr(self.session.attempt.obstacle, "options", ()),
        )
        self.gm.press(self.rng.choice([way for way in ways if way in self.gm.controls]))

    @precondition(lambda self: "Play the opposition" in self.gm.controls)
    @rule()
    def play_the_opposition(self):
        players, apply, actors = self.players, self.game.apply, set()

        def watched(state, action, *rest, **options):
            actors.add(action.actor(state))
            return apply(state, action, *rest, **options)

        with mock.patch.object(self.game, "apply", watched), self.their_dice_are_their_own():
            self.session.play_opposition()
        self.gm.redraw()
        assert not actors & players, "The opposition acted for a player."

    def their_dice_are_their_own(self):
        own = {each["person"] for each in self.guests.values() if each["real_dice"]} - {""}
        roll = self.session._dice.roll

        def watched(request):
            assert request.secret or request.by not in own, "A player's roll was made for them."
            return roll(request)

        return mock.patch.object(self.session._dice, "roll", watched)

    @rule()
    def gm_taps_a_control(self):
        """Any under the board, but for the one that reveals what Undo has kept hidden."""
        work = re.search(r'class="cl-work".*?role="log"', self.gm.html, re.S)[0]
        use_something(self.gm, self.rng, work.replace(' data-on="Reveal"', ""))

    @at_rest
    @rule()
    def reveal_a_beat(self):
        if waiting := [each for each in self.state.beats if each.status == "waiting"]:
            self.gm.press("Beats")
            self.gm.press(f"Reveal {self.rng.choice(waiting).name}")

    @at_rest
    @rule(flag=st.sampled_from([UNSEEN, UNSEEN, HIDDEN]))
    def hide(self, flag):
        for key in self.rng.sample(self.opponents(), min(1, len(self.opponents()))):
            self.edit((*self.pieces()[key].path, flag), True)
            self.kept |= {(key, flag)} & hiding.marks(self.state)
            if (key, UNSEEN) in self.kept and self.rng.random() < 0.7 and not self.session.waiting:
                self.aliases[key] = f"Zq{self.rng.randrange(10**6)}x"
                self.edit((*self.pieces()[key].path, "name"), self.aliases[key])

    @at_rest
    @rule()
    def show(self):
        marks = sorted(hiding.marks(self.state))
        for key, flag in self.rng.sample(marks, min(1, len(marks))):
            crew = {each.id for each in self.game.people(self.state) if each.aboard == key}
            self.lift({(key, flag)} | {(each, HIDDEN) for each in (key, *crew)} - {*marks})
            self.edit((*self.pieces()[key].path, flag), False)

    def lift(self, marks):
        self.kept -= marks
        self.aliases = {k: name for k, name in self.aliases.items() if (k, UNSEEN) in self.kept}

    @at_rest
    @rule(name=st.sampled_from(AWKWARD))
    def rename(self, name):
        key, piece = self.rng.choice(list(self.pieces().items()))
        before, is_quiet = (
            [each.html for each in self.phones],
            not self.gm.stored["head"]["unfinished"],
        )
        self.edit((*piece.path, "name"), name)
        if is_quiet and (key, UNSEEN) in self.kept:
            assert [each.html for each in self.phones] == before, "A secret name changed a phone."

    @at_rest
    @rule()
    def edit_a_number(self):
        piece = self.rng.choice(list(self.pieces().values()))
        if numbers := [each for each in slots(piece) if type(each.value) is int]:
            slot = self.rng.choice(numbers)
            self.edit(slot.path, self.rng.choice([0, slot.value - 1, slot.value + 1]))

    @at_rest
    @rule(temperament=st.sampled_from(["rammer", "sharpshooter", "boarder", "cautious"]))
    def give_a_temperament(self, temperament):
        rides = [each for each in self.pieces().values() if hasattr(each.value, "temperament")]
        for ride in self.rng.sample(rides, min(1, len(rides))):
            self.edit((*ride.path, "temperament"), temperament)

    @at_rest
    @rule()
    def review_the_chase(self):
        """It neither touches the chase nor reaches a phone."""
        state, before = self.state, [each.html for each in self.phones]
        if self.gm.panel._drawer != "Review":
            self.gm.press("Review")
        for part in self.gm.panel._reviewer._parts:
            self.gm.panel._reviewer._receive([finished(part())])
        self.gm.redraw()
        assert self.gm.panel._reviewer.review.verdict in self.gm.text
        self.gm.press("Close")
        assert (self.state, [each.html for each in self.phones]) == (state, before)

    @rule(times=st.integers(1, 3))
    def undo(self, times):
        for _ in range(times):
            if self.session.history.position or self.session.waiting:
                self.gm.press("Undo")

    @precondition(lambda self: self.session.history.steps[self.session.history.position :])
    @rule()
    def redo(self):
        """To redo a showing is to show."""
        later = self.session.history.steps[self.session.history.position].state
        self.lift(hiding.marks(self.state) - hiding.marks(later))
        self.gm.press("Redo")

    @rule(approve=st.booleans(), real_dice=st.booleans())
    def change_how_the_table_runs(self, approve, real_dice):
        self.gm.enter("Real dice", "yes" if real_dice else "no")
        if not self.session.waiting:
            self.gm.press("Share")
            self.gm.enter("Approve each move first", "yes" if approve else "no")
            self.gm.press("Close")

    @rule()
    def reload_the_table(self):
        state, asked = self.state, self.asked_for()
        devices = [each.device for each in self.phones]
        earlier, self.gm = self.gm, self.gm.reloaded()
        self.gm.phones |= earlier.phones
        for device in devices:
            Phone(self.gm, device)
        assert self.state == state
        assert self.asked_for() == asked

    def asked_for(self):
        return self.session.waiting and repr(self.session.attempt.obstacle)

    # The players.

    @precondition(lambda self: self.phones)
    @rule()
    def players_tap(self):
        for _ in range(self.rng.randint(1, 6)):
            with self.their_dice_are_their_own():
                use_something(self.rng.choice(self.phones), self.rng)

    @precondition(lambda self: self.phones)
    @rule()
    def a_player_picks_up_real_dice(self):
        if "field:Real dice" in (phone := self.rng.choice(self.phones)).controls:
            phone.enter("Real dice", "yes")

    @rule()
    def a_phone_drops_or_comes_back(self):
        device = self.rng.choice(list(self.gm.phones))
        self.away ^= {device}
        if device in self.away:
            self.gm.relay(kind="left", device=device)
        else:
            Phone(self.gm, device)

    @precondition(lambda self: len(self.gm.phones) < 5)
    @rule()
    def someone_arrives_late(self):
        self.seat(
            self.rng.choice(
                [each.id for each in self.game.people(self.state) if each.player] or [""]
            )
        )

    # After every step.

    @invariant()
    def every_screen_draws(self):
        """A `Driver` fails on any fault, so what is left is a screen that has stood still."""
        saved = saves.dumps(self.session.history)
        when = f"{self.game.round_name.capitalize()} {self.game.round(self.state)}"
        assert not re.search(r"\\ufdd[01]", saved)
        for screen in (self.gm, *self.phones):
            assert not MARKS.search(screen.html)
            assert screen is self.gm or when in screen.text

    @invariant()
    def no_secret_has_reached_a_player(self):
        boarded = {each.aboard for each in self.game.people(self.state) if each.id in self.players}
        self.lift({mark for mark in self.kept if mark[0] in boarded})
        pieces, seen = self.pieces(), self.gm.panel.sight().state
        shown = hiding.names_in(self.game, seen)
        assert {getattr(each, "temperament", "none") for each in hiding.records(seen)} == {"none"}
        for key, flag in self.kept:
            if key in pieces and key in shown:
                assert (key, HIDDEN) in hiding.marks(seen)
                assert flag == HIDDEN or shown[key] in (hiding.SOMEONE, hiding.SOMETHING)
        sent = [self.gm.published, *(each.received for each in self.gm.phones.values())]
        history, log = self.session.history, [*rounds_told(self.game, self.session.history)]
        sent += [log, *posts(self.game, history)]
        assert not [name for name in self.aliases.values() if name in repr(sent)]
        assert not any(e.detail for _, steps in log for step in steps for e in step.events)

    @invariant()
    def each_phone_offers_what_the_table_does(self):
        game, state = self.game, self.state
        unseen = hiding.out_of_sight(game, self.session.guarded)
        for phone in self.phones:
            seat, person = phone.panel, self.guests[phone.device]["person"]
            if person not in game.up(state) or seat._standing != Standing() or game.verdict(state):
                continue
            if person in seat._sight.early:
                assert game.up(state)[0] != person
                continue
            card = seat._card
            targets = {each.id for each in game.targets(state, person)} - unseen
            assert {*card.aim.target.options.values()} - unseen == targets
            aim = card.aim.target.value or "", card.aim.called.value
            at_table = [o for o in game.choices(state, person, *aim) if card.worded(state, o)]
            on_phone = [*card.best, *card._others]
            assert all(o.label in phone.text for o in card.best)
            # A Stunt, for one, needs a follower whom the player knows of.
            known = hiding.in_sight(
                game, self.session.guarded, hiding.names_in(game, seat._sight.state)
            )
            assert legal(on_phone) >= legal(at_table, unseen) & legal(
                game.choices(known, person, *aim)
            )
            # Only the table can tell that a hidden stat forbids something.
            assert hiding.marks(self.session.guarded) or legal(on_phone) == legal(at_table)


def legal(offers, unseen=()):
    """Less those aimed at someone unseen."""
    allowed = (offer.action for offer in offers if not offer.refusal)
    return {each for each in allowed if not any(key in vars(each).values() for key in unseen)}


def run_for_a_while(machine, steps):
    limits = settings(
        max_examples=EVENINGS,
        stateful_step_count=steps,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    run_state_machine_as_test(machine, settings=limits)


@four_games
def test_an_evening(game, sharing, monkeypatch, brief_reviews):
    monkeypatch.setattr(phone_module, "RandomDice", lambda: RandomDice(5))
    run_for_a_while(lambda: Evening(game), STEPS)
