"""What the games share: dice, odds, history, rulings and the save format."""
