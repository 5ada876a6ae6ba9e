"""Persona: its panels and generated tables."""
