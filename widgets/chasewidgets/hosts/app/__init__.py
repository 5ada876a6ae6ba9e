"""The Voila app: the book's notebooks, each run in a kernel of its own."""

import sys

# jsonschema would take seconds to build this grammar of addresses, which no notebook needs.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
