"""The port that phones join. It only passes messages on: the table decides everything."""
