"""Knockdown, which every ram has. The vehicle rules only say that a fallen mount throws."""

from collections.abc import Iterator

from chaselib.core.errors import Refusal
from chaselib.persona import places
from chaselib.persona.rules import harm
from chaselib.persona.rules.checks import target
from chaselib.persona.rules.limits import no_move, out_of_turn
from chaselib.persona.rules.scene import Action, Scene
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Body, Creature


def test_against(scene: Scene, id: str) -> None:
    """Knockdown on whatever was rammed, as the settings have it."""
    body, how = scene.state.find(id, Body), scene.settings.knockdown
    if not body.alive:
        return
    if not isinstance(body, Creature) or how == "your-call":
        text = f"The ram has Knockdown: decide what it does to {body.ref}."
        scene.log(text, places.KNOCKDOWN, "knockdown", kind="prompt")
        return
    aim = target("Toughness", body.toughness, scene.settings)
    if how == "always" or scene.test(body, "staying up", aim, places.KNOCKDOWN, "knockdown") < 0:
        fell(scene, body)


def fell(scene: Scene, creature: Creature) -> None:
    scene.update(creature.id, prone=True)
    scene.log(f"{creature.ref} is knocked down.", places.KNOCKDOWN, "knockdown")
    if rider := scene.state.operator(creature):
        harm.throw(scene, rider, creature)


class KnockDown(Action):
    """The GM rules that Knockdown fells a person or a mount. A mount's rider is thrown."""

    target: str
    place = places.KNOCKDOWN

    def label(self, state: Encounter) -> str:
        return f"Knock {state.creature(self.target).name} down"

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        creature = state.creature(self.target)
        if creature.aboard or creature.prone or not creature.alive:
            yield Refusal(f"{creature.name} is not standing on the ground.", places.KNOCKDOWN)

    def perform(self, scene: Scene) -> None:
        fell(scene, scene.state.creature(self.target))


class GetUp(Action):
    """Stand up after being knocked down."""

    who: str
    place = places.KNOCKDOWN

    def label(self, state: Encounter) -> str:
        return "Get up (Move)" if state.settings.rising_takes_move else "Get up (free)"

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        who = state.creature(self.who)
        yield from out_of_turn(state, who)
        if not (who.prone or fallen_mount(state, who)):
            yield Refusal(f"{who.name} is not knocked down.", places.KNOCKDOWN)
        if state.settings.rising_takes_move:
            yield from no_move(who)

    def perform(self, scene: Scene) -> None:
        who = scene.state.creature(self.who)
        for creature in filter(None, (who, fallen_mount(scene.state, who))):
            moved = creature.moved or scene.settings.rising_takes_move
            scene.update(creature.id, prone=False, moved=moved)
        scene.log(f"{who.ref} gets up.", places.KNOCKDOWN, "knockdown")


def fallen_mount(state: Encounter, who: Creature) -> Creature | None:
    mount = state.mount_of(who)
    return mount if mount and mount.prone else None
