"""What a panel keeps in the reader's browser."""
