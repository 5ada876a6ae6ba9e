"""Panels and tables for terrain, the garage, the setting and threats."""
