"""Playing against the book, and learning from it: the review, and a moment to try again."""
