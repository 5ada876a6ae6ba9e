"""Vehicle chase rules for tabletop role-playing games, one package a game."""
