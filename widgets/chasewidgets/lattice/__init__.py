"""Iron Lattice: its panels and generated tables."""
