"""From a click or a slider's move to its result on the screen."""

from statistics import median

from benchmarks.harness import HOSTS, Result, time_action

ACTIONS = 41


def measure(bench):
    for host in HOSTS:
        with bench.reader(host) as book:
            book.open("lattice/move-phase")
            roll = book.panel("pilot-contest").get_by_role("button", name="Roll", exact=True)
            roll.scroll_into_view_if_needed()
            clicks = [time_action(roll) for _ in range(ACTIONS)]

            slider = (
                book.open("lattice/dice").locator(".cl-panel:has(.cl-chart) [type=range]").first
            )
            slider.scroll_into_view_if_needed()
            low, high = (int(slider.get_attribute(end)) for end in ("min", "max"))
            values = [low + step % (high - low + 1) for step in range(ACTIONS)]
            slides = [time_action(slider, str(value)) for value in values]

            screen = book.open("gm/calculator")
            names = "Roll the contest", "Quarry: Tire Blown", "Roll a feature: Highway", "Undo"
            buttons = [screen.get_by_role("button", name=name, exact=True) for name in names]
            taps = [time_action(buttons[step % len(buttons)]) for step in range(ACTIONS)]
        yield Result(f"{host.title()}: a tap on the GM's screen", median(taps), "ms", 50)
        yield Result(f"{host.title()}: roll a Pilot contest", median(clicks), "ms", 100)
        yield Result(f"{host.title()}: move a chart's slider", median(slides), "ms", 100)
