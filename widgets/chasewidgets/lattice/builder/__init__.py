"""The garage: building vehicles, keeping them, and their file."""
