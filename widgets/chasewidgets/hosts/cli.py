"""The `chaselib` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from chasewidgets.hosts.errors import HostError
from chasewidgets.hosts.pages.book import FRONT, book_root

# Browsers keep storage for each port, so a changing port would hide saved chases.
DEFAULT_PORT = 8866


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command line."""
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except HostError as error:
        sys.exit(f"chaselib: {error}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="chaselib", description="Learn, look up and run vehicle chases."
    )
    parser.add_argument("--version", action="version", version=version("chaselib"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="open the book as an app on this computer")
    serve.add_argument("--gm", action="store_true", help="open the GM's chase table")
    serve.add_argument("--port", type=_port, default=DEFAULT_PORT, help="default: %(default)s")
    serve.add_argument("--no-browser", action="store_true", help="only print the address")
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", help="build the static site (needs Node 20 or later)")
    build.add_argument("folder", type=Path, metavar="DIR", help="where the site goes")
    build.add_argument(
        "--only",
        nargs="+",
        default=(),
        metavar="CHAPTER",
        help="build just these chapters as a preview, such as lattice/dice",
    )
    build.set_defaults(run=_build)
    return parser


def _port(text: str) -> int:
    if not text.strip().isdecimal() or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 1 to 65535, not {text!r}")
    return int(text)


# Voila and Sphinx each take a second to import, so each command imports only its own.
def _serve(options: argparse.Namespace) -> None:
    from chasewidgets.hosts.app.server import serve

    place = "gm/table" if options.gm else FRONT
    serve(book_root(), port=options.port, place=place, open_browser=not options.no_browser)


def _build(options: argparse.Namespace) -> None:
    from chasewidgets.hosts.site.build import build_site

    build_site(book_root(), options.folder, only=options.only)
    print(f"The site is in {options.folder}")
