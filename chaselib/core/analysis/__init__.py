"""Playing a chase many times, to learn how it goes."""
