"""A panel for a viewer that runs no widgets, such as GitHub's. It has none of our styles."""

from bs4 import BeautifulSoup

_NOTE = "<p><i>This panel is live once the notebook runs.</i></p>"
_NEEDS_STYLES = "svg, button, output, a.cl-button, .cl-plot, .cl-die, .cl-stage, [aria-hidden=true]"


def still_view(html: str) -> str:
    """Its words and tables, with each field's value in place of the field, and no drawings."""
    view = BeautifulSoup(html, "html.parser")
    for chosen in view.select("button[aria-pressed=true]"):
        chosen.name = "b"
    for drawing in view.select(_NEEDS_STYLES):
        drawing.extract()
    for menu in view.select("select"):
        option = menu.select_one("option[selected]")
        menu.replace_with(f": {option.text if option else ''}")
    for field in view.select("input"):
        is_switch = field.get("type") in ("checkbox", "radio")
        tick = "☑" if field.has_attr("checked") else "☐"
        field.replace_with(tick if is_switch else f": {field.get('value', '')}")
    for tag in view.find_all(True):
        tag.attrs = {}
        if tag.name in ("span", "label", "b", "small"):
            tag.insert_before(" ")
            tag.insert_after(" ")
    return f"{view}{_NOTE}"
