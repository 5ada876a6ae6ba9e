"""Which of a step's events the board acts out. `web/motion.js` does the moving."""

import re
from collections.abc import Sequence

from chaselib.core.events import Event
from chasewidgets.ui.art.figures import ride_tag
from chasewidgets.ui.panel import Panel

_HARM = ("damage", "wounds", "ram")
_CRASH = re.compile(r"#(ram|ramming|force|(crashes-and-)?collisions|hitting-.*)$")


def act_out(panel: Panel, events: Sequence[Event]) -> None:
    """Whoever the harm concerns flashes, and in a crash they jolt too."""
    if harm := [event for event in events if event.topic in _HARM]:
        crash = [event for event in events if _CRASH.search(event.rule)]
        rides = sorted({ride_tag(key) for event in crash + harm for key in event.concerns or ()})
        panel.effect("motion", crash=bool(crash), rides=rides)
