"""The vehicle chase rules of Iron Lattice, a setting of AxiomRPG."""

from chaselib.lattice.dice import move_odds, successes

__all__ = ["move_odds", "successes"]
