"""A group's characters, opponents, vehicles and rules."""
