"""Putting facts into words: vocabularies, names in sentences, and tables."""
