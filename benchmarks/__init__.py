"""The budgets that `make bench` holds the project to. docs/benchmarks.md gives the method."""
