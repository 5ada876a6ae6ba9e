"""What panels are made of. Internal: see docs/panels.md."""
