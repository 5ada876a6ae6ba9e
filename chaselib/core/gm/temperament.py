"""How a vehicle's crew likes to fight when our tactics play it. It is ours, not any game's rule."""

from typing import Annotated, Literal, TypeAlias

from chaselib.core.records.schema import Label

Temperament: TypeAlias = Annotated[
    Literal["none", "rammer", "sharpshooter", "boarder", "cautious"],
    Label("Temperament, when our tactics play it"),
]

TEMPERAMENTS = (
    "A vehicle's temperament comes before all that. A rammer rams whenever it may, a sharpshooter "
    "shoots for effect, a boarder closes in to board, and a cautious crew neither rams nor boards."
)
