"""Vehicles, riders and people at a glance."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache

from chaselib.core.text.words import signed
from chaselib.persona.data.injuries import EFFECTS, Injury
from chaselib.persona.settings import Settings
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Body, Creature, Vehicle
from chaselib.persona.state.wounds import Wounds
from chasewidgets.features.play.marks import secrecy_words
from chasewidgets.features.play.roster import ride_card, ride_cards, rider
from chasewidgets.persona.board.looks import look_of
from chasewidgets.ui.layout import badge
from chasewidgets.ui.markup import Child, Node, el

_MOST_PIPS = 6
_STACKING = (Injury.OFF_KILTER, Injury.SHEARING, Injury.STRUCTURAL_DAMAGE, Injury.CONTROL_DAMAGE)
_LASTING = (
    Injury.ENGINE_DAMAGE,
    Injury.STRUCTURAL_COLLAPSE,
    Injury.CRIPPLED_MOVEMENT,
    Injury.IMMOBILE,
)


@lru_cache(maxsize=256)
def wound_pips(left: Wounds, full: Wounds) -> Node:
    """A pip for each wound left, and a hollow one for each lost since `full`."""
    groups = []
    for (kind, count), (_, most) in zip(left.by_kind(), full.by_kind(), strict=True):
        pips = "●" * count + "○" * (most - count) or "–"
        groups.append(el("span", el("small", kind), count if len(pips) > _MOST_PIPS else pips))
    return el("span.persona-wounds", groups, role="img", aria_label=f"Wounds left: {left}")


def profile_line(body: Body, settings: Settings) -> str:
    stats = [f"Size {body.size}", f"TB {body.toughness_bonus(settings)}", f"AP {body.armour_now}"]
    if isinstance(body, Vehicle):
        stats += [f"Speed {body.speed}", f"Handling {signed(body.handling_now)}"]
    else:
        stats.append(f"Agility Bonus {body.speed}")
    return " · ".join(stats)


def injury_list(vehicle: Vehicle) -> Node:
    items = (
        el("li", el("b", injury, f" ×{count}" if count > 1 else ""), " ", EFFECTS[injury])
        for injury, count in Counter(vehicle.injuries).items()
    )
    return el("ul.persona-injuries", items)


def _badges(body: Body) -> Iterator[Node]:
    if not body.alive:
        yield badge("Wrecked" if isinstance(body, Vehicle) else "Down", "bad")
        return
    if isinstance(body, Vehicle):
        momentum = "Momentum, in reverse" if body.backing else "Momentum"
        states = {"On its roof": body.flipped, momentum: body.ran, "Open Topped": body.exposed}
        yield from (badge(name, "accent") for name, holds in states.items() if holds)
        for injury, count in Counter(body.injuries).items():
            if injury in _STACKING + _LASTING:
                yield badge(f"{injury} ×{count}" if injury in _STACKING else injury, "bad")
    elif isinstance(body, Creature):
        if body.stampede is not None:
            yield badge("Stampeding", "bad")
        if body.prone:
            yield badge("Knocked down", "bad")
        if body.stress:
            yield badge(f"Stress {body.stress}", "warn")
    if words := secrecy_words(body):
        yield badge(words, "accent")
    yield from (badge(f"{w.name} {w.status}", "bad") for w in body.weapons if w.status != "ready")
    yield from (badge(ailment, "warn") for ailment in body.ailments)


def roster(
    state: Encounter,
    *,
    for_players: bool = False,
    tool: Callable[[Body], Child] = lambda body: None,
) -> Node:
    """A card for each vehicle, mount and person on foot."""
    up = state.current and state.current.id

    def wounds(body: Body) -> Child:
        return not (for_players and body.hidden) and wound_pips(body.wounds, body.full_wounds)

    def line(person: Creature, role: str) -> Node:
        # An unhurt crew is just a row of names, so that a big chase fits one screen.
        hurt = person.wounds != person.full_wounds and wounds(person)
        notes = role and el("small", role), hurt, _badges(person), tool(person)
        return rider(person.name, notes, up=person.id == up)

    def card(body: Body) -> Node:
        secret = for_players and body.hidden
        stats = filter(None, (profile_line(body, state.settings), body.traits, body.affinities))
        seats = body.role if isinstance(body, Vehicle) else lambda _: "Rider"
        return ride_card(
            look_of(state, body),
            (body.side != "bystander" and el("small", body.side), _badges(body)),
            wounds(body),
            not secret and el("small", " · ".join(stats).replace("Handling ", "Handling\u00a0")),
            crew=(line(c, "" if secret else seats(c.seat)) for c in state.occupants(body)),
            tool=tool(body),
            up=body.id == up,
        )

    outermost = (*state.vehicles, *(c for c in state.creatures if c.aboard is None))
    return ride_cards(map(card, outermost))
