"""What every game gets, written once against its `Game` and its `Screens`."""
