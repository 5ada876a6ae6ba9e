"""A chase being played on any panel: its session, its prompts and the parts of its controls."""
