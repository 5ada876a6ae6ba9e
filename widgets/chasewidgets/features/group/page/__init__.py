"""The party page, and the backup of all that a browser holds."""
