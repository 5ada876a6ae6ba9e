"""Each kind of roll, with its inputs, its exact odds and a way to roll it."""
