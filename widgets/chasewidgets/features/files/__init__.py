"""Chases and records on their way in and out: files, links and autosave."""
