"""The toys, charts and questions in the teaching chapters."""
