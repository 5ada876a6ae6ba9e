"""Our own drawings, for all four games: vehicles, their damage, and what they drive past."""
