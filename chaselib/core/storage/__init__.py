"""Saves, documents and links, and the log as a file."""
