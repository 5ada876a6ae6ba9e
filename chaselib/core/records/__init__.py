"""Frozen records: what their fields may hold, and how they are checked, encoded and edited."""
