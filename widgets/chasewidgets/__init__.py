"""What people see: the panels, the parts they are made of, and the hosts that run them."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from chasewidgets.features.dashboard import board, dice_tray, log, plot

__all__ = ["board", "dice_tray", "log", "plot"]


def __getattr__(name: str) -> Any:
    # Every page imports this package, and few of them need these.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from chasewidgets.features import dashboard

    return getattr(dashboard, name)
