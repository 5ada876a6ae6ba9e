"""Playing a chase many times, to show what a change to it would do."""
