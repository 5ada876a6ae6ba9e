"""What a chase is: a map in meters, and all that stands on it."""
