"""What chapters are made of: examples, notes on rulings, quizzes and generated pages."""
