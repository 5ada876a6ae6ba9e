"""How each action is refused or resolved. `step.apply` is the way in."""
