"""How a host says that it cannot start."""


class HostError(Exception):
    """Serving or building failed, for a reason that the user can act on."""
