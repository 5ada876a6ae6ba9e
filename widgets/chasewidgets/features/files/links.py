"""Links that carry a record to another device. It rides after the `#`, so no server sees it."""

from chasewidgets.ui.markup import Child, el

# A message on Discord holds 2,000 characters, and the page's own address takes some of them.
CHAT_LENGTH = 1900


def copy_link(label: str, page: str, packed: str, *, name: str = "") -> Child:
    """A button that copies the address of a page of the book, with what `FileFormat.pack` made."""
    copy = el(
        "a.button.plain",
        label,
        href=f"../{page}.md#{packed}",
        data_page=f"{page}#{packed}",
        data_copy=True,
        aria_label=name or None,
    )
    warning = f"At {len(packed):,} characters or so, this link is too long for a Discord message."
    return copy, len(packed) > CHAT_LENGTH and el("span.detail", warning)
