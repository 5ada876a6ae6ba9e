"""A link as a QR code."""

from functools import lru_cache

from chasewidgets.ui.markup import Node, Raw, el

QR_BYTES = 2953
"""The most that any QR code holds."""


@lru_cache(maxsize=2)
def qr_code(link: str, name: str, look: str = "qr") -> Node:
    """`name` is read out in place of the picture, and the class `look` sizes it."""
    import segno

    # Trying all eight masks takes seconds in a browser, and a link's data is noise under any.
    code = segno.make(link, mask=0, micro=False)
    picture = Raw(code.svg_inline(omitsize=True, light="#fff"))
    return el(f"div.{look}", picture, role="img", aria_label=name)
