"""Text for a group's chat: short, plain, and with only what players may know."""
# ruff: noqa: RUF001 - the look-alikes are the point

import re
from collections.abc import Iterable, Sequence
from typing import Any

from chaselib.core.events import Event, State
from chaselib.core.game import Game
from chaselib.core.gm.recap import Recap, rounds_told
from chaselib.core.gm.secrecy import Sight
from chaselib.core.history import History
from chasewidgets.features.play.status import who_won
from chasewidgets.features.seat.card import seat_card

# Discord takes 2,000 characters, and counts an emoji as two.
MOST_CHARACTERS = 1900
# Chats differ in how they escape, so each sign that formats or pings becomes a look-alike.
_LOOK_ALIKES = str.maketrans("*_~`|@#<>[]\\", "∗ˍ∼ˋ∣＠＃‹›［］⧵")
_LINK_OR_EMOJI = re.compile(r":(?=\S)|(?<=\w)\.(?=[A-Za-z])")
_LIST_OR_COMMAND = re.compile(r"^(?=[-+/!]|\d+[.)])")
_WIDTH, _HEIGHT = 34, 12
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"


def inert(text: str) -> str:
    """One line that no chat will format, link or take for a ping."""
    line = " ".join(text.split()).translate(_LOOK_ALIKES)
    line = _LINK_OR_EMOJI.sub(lambda sign: "꞉" if sign[0] == ":" else "․", line)
    return _LIST_OR_COMMAND.sub("\u2060", line)


def round_post(game: Game[State, Any], history: History[State]) -> str:
    """The latest round in which players saw anything happen."""
    number, steps = next(rounds_told(game, history), (game.round(history.state), []))
    events = [event for step in steps for event in step.events]
    title = f"{history.name}, {game.round_name} {number}"
    return _fitted([title], [*map(_with_dice, events)] or ["Nothing has happened yet."], [])


def recap_post(recap: Recap[Any], name: str) -> str:
    game = recap.game
    verdict, unit = game.verdict(recap.seen), game.round_name.capitalize()
    opening = [name, *([f"{who_won(verdict)} {verdict.reason}"] if verdict else [])]
    rounds = [f"{unit} {each.number}: {recap.line(each)}" for each in recap.rounds]
    doers = (f"{who}: {what}." for who, what in recap.doers())
    return _fitted(opening, rounds, [recap.turning_point(), *doers])


def board_post(game: Game[State, Any], sight: Sight[State]) -> str:
    """The vehicles as letters on a small map, with a key to them."""
    card, state = seat_card(game), sight.state
    spots = card.spots(state)
    rides = [each for each in game.vehicles(state) if each.id in spots][: len(_LETTERS)]
    letters = {ride.id: letter for ride, letter in zip(rides, _LETTERS, strict=False)}
    key = [
        f"{letters[ride.id]} is {ride.name} ({str(ride.side).lower()}{', out' * ride.out})."
        for ride in rides
    ]
    gap = game.beat_rules.gap(state) if game.beat_rules else None
    title = f"{sight.name}, {game.round_name} {game.round(state)}."
    apart = "" if gap is None else f" The gap is {game.beat_rules.gap_words(gap)}."
    drawing = _map({letters[ride.id]: spots[ride.id] for ride in rides}, card.blocked(state))
    fenced = f"```\n{drawing}\n```\n" if rides else ""
    return f"{inert(title + apart)}\n{fenced}{_fitted([], key, [], MOST_CHARACTERS - 800)}"


def _map(spots: dict[str, tuple[float, float]], blocked: Iterable[tuple[float, float]]) -> str:
    """It is scaled down to fit. Those who share a spot are set one under another."""
    xs, ys = ([spot[axis] for spot in spots.values()] or [0] for axis in (0, 1))
    scale = max(1, (max(xs) - min(xs)) / (_WIDTH // 2 - 5), (max(ys) - min(ys)) / (_HEIGHT - 5))
    margin = int(min(ys) != max(ys) or bool(blocked))

    def cell(spot: tuple[float, float]) -> tuple[int, int]:
        return round((spot[0] - min(xs)) / scale) + 2, round((spot[1] - min(ys)) / scale) + margin

    placed: dict[tuple[int, int], str] = {}
    for letter, spot in spots.items():
        x, y = cell(spot)
        placed[next((x, n) for n in range(y, y + len(spots)) if (x, n) not in placed)] = letter
    right, bottom = (max((each[axis] for each in placed), default=0) for axis in (0, 1))
    drawn = dict.fromkeys(map(cell, blocked), "#") | placed
    lines = range(min(bottom + margin, _HEIGHT) + 1)
    return "\n".join(" ".join(drawn.get((x, y), ".") for x in range(right + 3)) for y in lines)


def _with_dice(event: Event) -> str:
    rolls = (f"{r.who} {' '.join(map(str, r.faces))}" for r in event.rolls if r.faces)
    return f"{event.text} ({dice})" if (dice := "; ".join(rolls)) else event.text


def _fitted(
    opening: Sequence[str],
    middle: Sequence[str],
    closing: Sequence[str],
    most: int = MOST_CHARACTERS,
) -> str:
    """What does not fit is dropped from the start of the middle, since the latest news matters."""
    head, body, foot = (
        [inert(line)[:600] for line in part if line] for part in (opening, middle, closing)
    )
    dropped = 0
    while True:
        note = [f"({dropped} earlier lines are left out.)"] if dropped else []
        text = "\n".join([*head, *note, *body[dropped:], *foot])
        if len(text.encode("utf-16-le")) // 2 <= most:
            return text
        if dropped < len(body) - 1:
            dropped += 1
        else:
            (foot or head or body).pop()
