"""A chase being played: its history, the action in hand, and the dice that it waits for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import is_dataclass, replace
from functools import partial
from typing import Any, Generic

from chaselib.core.action import Action, Apply, Offer
from chaselib.core.dice import Answer, DiceSource, Question, RandomDice, Request
from chaselib.core.dice.entry import parse_roll
from chaselib.core.errors import InputError, Refusal
from chaselib.core.events import Outcome, State
from chaselib.core.game import Game
from chaselib.core.gm import edits, secrecy
from chaselib.core.gm.awaiting import Awaited
from chaselib.core.gm.hiding import marked
from chaselib.core.history import History, Step, compact_json
from chaselib.core.records import editing
from chaselib.core.records.codec import difference, encode
from chaselib.core.records.names import told_apart
from chaselib.core.storage import saves
from chasewidgets.book.log import events_view, spoken
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.play.attempt import (
    ChangeByHand,
    PendingStep,
    PlayOpposition,
    TableStep,
    packed,
    unpacked,
)
from chasewidgets.features.play.offers import offer_card
from chasewidgets.features.play.prompts import question_prompt, roll_prompt
from chasewidgets.features.play.seats import Seats
from chasewidgets.ui.art.motion import act_out
from chasewidgets.ui.controls import Look, button
from chasewidgets.ui.fields import Text, Toggle
from chasewidgets.ui.layout import callout, heading, row, rule_link
from chasewidgets.ui.markup import Child, Node, el, render
from chasewidgets.ui.panel import Panel

_LOG_PAGE = 12


class Session(Generic[State, Action]):
    """`after` is called whenever an action has been recorded.

    `game` is set if it plays one, and `seats` has the players who are on their own phones.
    """

    kept: tuple[str, ...] = ("saved", "unfinished")

    def __init__(
        self,
        panel: Panel,
        apply: Apply[State, Action],
        rulings: Rulings,
        start: State,
        *,
        after: Callable[[], object] = lambda: None,
    ) -> None:
        self.real_dice = Toggle("Real dice")
        self.rulings = rulings
        self.game: Game[State, Action] | None = None
        self.seats = Seats()
        self._panel, self._apply, self._after = panel, apply, after
        self._dice = RandomDice()
        self._entry = Text("Dice", limit=1000, autofocus=True)
        self._entry.kept, self._entry.holds_back = (), False  # A prompt has other ways to answer.
        self.load(History(start))

    def load(self, history: History[State]) -> None:
        self.history = history
        self.attempt: PendingStep[State] | None = None
        self._saved: tuple[object, str] | None = None
        self.leading: tuple[object, list[Action]] = None, []
        """A turn, and the actions that its controls lead with."""
        self._log_length = _LOG_PAGE
        self._drawn: dict[Step[State], Node] = {}

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def saved(self) -> str:
        """The chase as the text of a save, or nothing if it is past a save's limits."""
        mark = self.history.position, self.history.steps[-1:]
        if self._saved is None or self._saved[0] != mark:
            try:
                self._saved = mark, saves.dumps(self.history)
            except InputError:
                self._saved = mark, ""
        return self._saved[1]

    @saved.setter
    def saved(self, text: str) -> None:
        if text:
            self.load(saves.loads(text, type(self.state)))

    @property
    def moment(self) -> list[int]:
        """Tells this point of the chase from any other, through a reload."""
        history = self.history
        return [history.position, *(step.file_bytes for step in history.done[-1:])]

    @property
    def unfinished(self) -> list[Any]:
        """The action in hand and its answers so far, as JSON."""
        held = self.attempt
        if not (held and held.actions and all(map(is_dataclass, held.actions))):
            return []
        actions, answers = [*map(packed, held.actions)], encode(held.answers)
        how = [held.override, held.rolls_itself, held.has_rolled]
        return [self.moment, held.label, actions, [*held.by], answers, how]

    @unfinished.setter
    def unfinished(self, held: list[Any]) -> None:
        if self.waiting or held[:1] != [self.moment]:
            return
        with suppress(LookupError, TypeError, ValueError):  # It may be from another release.
            _, label, actions, by, given, (override, rolls_itself, has_rolled) = held
            step = self._step(label, tuple(map(unpacked, actions)), override, tuple(by))
            step.answers = [tuple(each) if isinstance(each, list) else each for each in given]
            step.rolls_itself, step.has_rolled = rolls_itself, has_rolled
            # Whatever was being asked for is asked again, and is never rolled for anyone.
            if step.run(self.state, self._dice, lambda _: True) is None:
                self.attempt = step

    @property
    def waiting(self) -> bool:
        """Whether an action is held up, so that `prompt` has something to show."""
        return self.attempt is not None

    @property
    def guarded(self) -> State:
        """The chase, with whatever Undo is keeping secret."""
        return secrecy.guarded(self.game, self.history) if self.game else self.state

    @property
    def asked(self) -> str:
        """The id of the person on whose phone the action in hand waits, if it does."""
        held = self.attempt
        return (
            self.seats.asked(self.game, self.guarded, held.obstacle, held.by)
            if held and self.game
            else ""
        )

    @property
    def awaited(self) -> Awaited:
        assert self.game
        return self.seats.awaited(self.game, self.guarded, self.attempt)

    @property
    def intended(self) -> Action | None:
        """The action in hand or, failing that, one that a player has asked for."""
        actions = (
            self.attempt.actions if self.attempt else [m.action for m in self.seats.moves.values()]
        )
        return next(iter(actions), None)

    def act(
        self,
        label: str,
        *actions: Action | TableStep,
        override: bool = False,
        by: tuple[str, ...] = (),
        answers: Sequence[Answer] = (),
        evident: bool = False,
    ) -> None:
        """Take one or more actions as a single step of the history. `answers` are in already."""
        step = self._step(label, actions, override, by)
        step.answers, step.evident = [*answers], evident
        self._advance(step)

    def run(self, label: str, step: Callable[[State, DiceSource], Outcome[State]]) -> None:
        """Take a step that is none of the game's actions, with the same dice."""
        rolls_itself = not self.real_dice.value
        self._advance(
            PendingStep(label, lambda state, dice, _: step(state, dice), False, rolls_itself)
        )

    def play_opposition(self) -> None:
        """Let the non-players who are up act, as a single step. Players keep their own dice."""
        self.act("The opposition", PlayOpposition(tuple(self.seats.real_dice)))

    def answer(self, answer: Answer) -> None:
        """Give the roll or the decision that the action in hand waits for."""
        if attempt := self.attempt:
            attempt.answers.append(answer)
            try:
                self._advance(attempt)
            except InputError:
                attempt.answers.pop()
                raise

    def record(
        self,
        label: str,
        outcome: Outcome[State],
        *,
        evident: bool = False,
        by: Sequence[str] = (),
        action: object = None,
    ) -> None:
        """An outcome that is not `evident` where the reader tapped is brought into sight."""
        kept = secrecy.undone_marks(self.game, self.history) if self.game else ()
        state = marked(told_apart(outcome.state, self.state), kept)
        self.history.record(label, Outcome(state, outcome.events), by, action)
        self.attempt = None
        self._panel.announce(spoken(outcome.events) or label)
        act_out(self._panel, outcome.events)
        if outcome.events and not evident:
            self._panel.effect("result", html=render(self.latest()).html)
        self._after()

    def edit(self, path: editing.Path, value: object, label: str = "Edit") -> None:
        """Set one value, as a step of the history unless it changes nothing."""
        self.change(label, edits.edit(self.state, {path: value}))

    def change(self, label: str, edited: Outcome[State], *, evident: bool = False) -> None:
        """Record a change by hand, and whatever the rules make of it."""
        if edited.events and self.game:
            change = ChangeByHand(compact_json(difference(self.state, edited.state)), edited.events)
            self._advance(replace(self._step(label, (change,)), evident=evident))
        elif edited.events:
            self.record(label, edited, evident=evident)

    def undo(self) -> None:
        if self.attempt is None:
            self.history.undo()
            self._panel.announce(f"Undid {self.history.steps[self.history.position].entry.label}.")
        elif self.attempt.is_typed:
            self.attempt.answers.pop()
            self._advance(self.attempt)
        else:
            self.cancel()

    def redo(self) -> None:
        self.history.redo()
        self.cancel()
        self._panel.announce(f"Redid {self.history.done[-1].entry.label}.")

    def undo_buttons(self) -> Child:
        history = self.history
        at_start = not history.position and not self.waiting
        at_end = history.position == len(history.steps)
        return (
            button("Undo", self.undo, shortcut="z", disabled=at_start, repeats=True, harmless=True),
            button("Redo", self.redo, shortcut="y", disabled=at_end, repeats=True, harmless=True),
        )

    def button(self, offer: Offer[Action], *, look: Look = "plain", shortcut: str = "") -> Node:
        """An offer as a bare button. A refused one says why when it is pressed."""
        press = partial(self.act, offer.label, offer.action)
        return button(offer.label, press, look=look, shortcut=shortcut)

    def offer(self, offer: Offer[Action], *extra: Child) -> Node:
        """An offer with its terms and odds, or with its refusal and "Allow anyway"."""
        press = partial(self.act, offer.label, offer.action, override=offer.refusal is not None)
        return offer_card(offer, *extra, press=press)

    def prompt(self) -> Child:
        """What the action in hand waits for: dice, a decision, or leave to break a rule."""
        attempt = self.attempt
        if attempt is None:
            return None
        cancel = button("Cancel", self.cancel, look="quiet", shortcut="Escape")
        match attempt.obstacle:
            case Request() as request:
                rest = button("Roll the rest", partial(self._roll_rest, attempt))
                extra = not self._is_a_players(attempt, request) and rest, cancel
                return roll_prompt(
                    request,
                    self._entry,
                    submit=partial(self._submit, request),
                    answer=self.answer,
                    roll=lambda: self.answer(self._dice.roll(request).faces),
                    extra=extra,
                )
            case Question() as question:
                return question_prompt(question, self._entry, self.answer, cancel)
            case Refusal(reason=reason, rule=rule):
                allow = button("Allow anyway", partial(self._allow, attempt), look="danger")
                why = el("p", reason, " ", rule_link(rule), role="alert")
                return callout(heading(attempt.label), why, row(allow, cancel), tone="warn")
        return None

    def latest(self) -> Child:
        """The events of the last step."""
        done = self.history.done
        return events_view(done[-1].entry.events, self.rulings) if done else None

    def log(self) -> Node:
        """Newest first, a page at a time, so that a long chase draws as fast as a short one."""
        position = self.history.position
        first = max(0, position - self._log_length)
        shown = list(enumerate(self.history.steps[first:position], first + 1))
        self._drawn = {step: self._drawn.get(step) or self._step_view(n, step) for n, step in shown}
        older = first > 0 and button("Show older", self._show_older, look="quiet")
        return el(
            "div.log",
            reversed(self._drawn.values()) if shown else el("p.muted", "Nothing has happened yet."),
            older,
            role="log",
            aria_label="Chase log",
            aria_live="off",  # Each result is announced once already.
            tabindex=0,
        )

    def _step_view(self, number: int, step: Step[State]) -> Node:
        title = el("div.step-title", el("span", number), step.entry.label)
        events = events_view(step.entry.events, self.rulings)
        return el("div.step", title, events, data_key=number)

    def _show_older(self) -> None:
        self._log_length *= 2

    def cancel(self) -> None:
        self.attempt = None

    def _allow(self, attempt: PendingStep[State]) -> None:
        attempt.override = True
        self._advance(attempt)

    def _roll_rest(self, attempt: PendingStep[State]) -> None:
        attempt.rolls_itself = True
        self._advance(attempt)

    def _submit(self, request: Request) -> None:
        try:
            answer = parse_roll(self._entry.text, request.dice)
        except InputError as error:
            self._entry.error = str(error)
            self._panel.effect("correct")
        else:
            self.answer(answer)

    def _step(
        self, label: str, actions: tuple[Any, ...], override: bool = False, by: tuple[str, ...] = ()
    ) -> PendingStep[State]:
        def play(state: State, dice: DiceSource, override: bool) -> Outcome[State]:
            done = Outcome(state)
            for action in actions:
                if self.game and isinstance(action, TableStep):
                    done += action.take(self.game, done.state, dice)
                else:
                    done += self._apply(done.state, action, dice, override=override)
            return done

        return PendingStep(label, play, override, not self.real_dice.value, actions, by)

    def _is_a_players(self, attempt: PendingStep[State], request: Request) -> bool:
        game, real = self.game, self.real_dice.value
        return bool(game and self.seats.by_hand(game, self.guarded, attempt, request, real))

    def _asks(self, attempt: PendingStep[State], prompt: Request | Question) -> bool:
        if self.game is None:
            return isinstance(prompt, Question) or not attempt.rolls_itself
        return self.seats.asks(self.game, self.guarded, attempt, prompt, self.real_dice.value)

    def _advance(self, attempt: PendingStep[State]) -> None:
        if outcome := attempt.run(self.state, self._dice, partial(self._asks, attempt)):
            action = None if attempt.override else next(iter(attempt.actions), None)
            self.record(
                attempt.label, outcome, evident=attempt.evident, by=attempt.by, action=action
            )
            attempt.is_done = True
        else:
            self.attempt, self._entry.value = attempt, ""
