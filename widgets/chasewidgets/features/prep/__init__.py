"""The page on which a GM prepares a chase, for any game."""
