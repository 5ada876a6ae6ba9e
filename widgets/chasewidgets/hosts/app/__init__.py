"""The Voila app: the book's notebooks, each run in a kernel of its own."""
