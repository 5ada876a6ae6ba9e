"""The `chaselib` command."""

import argparse
import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from chasewidgets.features.sharing.address import EVERY_NETWORK
from chasewidgets.hosts.errors import HostError
from chasewidgets.hosts.pages.book import FRONT, book_root

# Browsers keep storage for each port, so a changing port would hide saved chases.
DEFAULT_PORT = 8866
DEFAULT_SHARE_PORT = 8867


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command line."""
    options = _parser().parse_args(arguments)
    options.command = shlex.join([*_program(), *(sys.argv[1:] if arguments is None else arguments)])
    # The solver's matrices are small, and more threads would only take cores from other work.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        options.run(options)
    except HostError as error:
        sys.exit(f"chaselib: {error}")


def _program() -> list[str]:
    """How this was started, without its arguments."""
    if Path(sys.argv[0]).name == "__main__.py":
        return sys.orig_argv[: len(sys.orig_argv) - len(sys.argv) + 1]
    return ["chaselib" if shutil.which("chaselib") == sys.argv[0] else sys.argv[0]]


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
    sharing = serve.add_argument_group("players' phones (plain HTTP, for a network that you trust)")
    sharing.add_argument("--share", action="store_true", help="let phones join the GM's table")
    sharing.add_argument(
        "--share-host", type=_host, metavar="HOST", help=f"default: {EVERY_NETWORK}, every network"
    )
    sharing.add_argument(
        "--share-port", type=_port, metavar="PORT", help=f"default: {DEFAULT_SHARE_PORT}"
    )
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


def _host(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("a host is an address of this computer, such as 127.0.0.1")
    return text.strip()


def _share(options: argparse.Namespace) -> tuple[str, int] | None:
    if not options.share:
        if options.share_host or options.share_port:
            raise HostError("--share-host and --share-port need --share.")
        return None
    port = options.share_port or DEFAULT_SHARE_PORT
    if port == options.port:
        raise HostError(f"Sharing needs a port of its own, and the app has {port}.")
    return options.share_host or EVERY_NETWORK, port


# Voila and Sphinx each take a second to import, so each command imports only its own.
def _serve(options: argparse.Namespace) -> None:
    from chasewidgets.hosts.app.server import serve

    place = "gm/table" if options.gm else FRONT
    share, opens = _share(options), not options.no_browser
    serve(
        book_root(),
        port=options.port,
        place=place,
        open_browser=opens,
        share=share,
        command=options.command,
    )


def _build(options: argparse.Namespace) -> None:
    from chasewidgets.hosts.site.build import build_site

    build_site(book_root(), options.folder, only=options.only)
    print(f"The site is in {options.folder}")
