"""The seat card, as Iron Lattice's chapter shows it."""

from chasewidgets.parts.seat.alone import SeatPanel


class WhatNow(SeatPanel):
    name = "what-now"

    def __init__(self) -> None:
        super().__init__("lattice")
