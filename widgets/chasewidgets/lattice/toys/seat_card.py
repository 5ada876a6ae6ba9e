"""The seat card, as Iron Lattice's chapter shows it."""

from chasewidgets.features.seat.page import SeatPanel


class WhatNow(SeatPanel):
    name = "what-now"

    def __init__(self) -> None:
        super().__init__("lattice")
