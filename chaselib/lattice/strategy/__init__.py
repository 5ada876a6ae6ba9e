"""Who gets away: whole chases counted exactly, solved, and simulated.

Only `playbook` and the modules behind it import numpy. See docs/solver.md.
"""
