"""What a GM adds to any game: beats, secrets, the opposition, house rules and the group."""
