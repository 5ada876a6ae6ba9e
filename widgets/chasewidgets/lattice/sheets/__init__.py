"""Tables, cards and the cheat sheet, generated from the rules."""
