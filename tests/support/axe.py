"""Accessibility checks with axe."""

from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

COLOR_RULES = ["color-contrast", "link-in-text-block"]

_CHECK = Path(__file__).with_suffix(".js").read_text("utf-8")


def serious_violations(page, theme, within="html", only=None):
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(_CHECK, [theme, within, only])
