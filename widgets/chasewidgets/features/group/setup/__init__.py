"""Seating people in vehicles, before a chase or during one."""
