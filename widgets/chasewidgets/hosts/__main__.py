"""`python -m chasewidgets.hosts` is the `chaselib` command."""

from chasewidgets.hosts.cli import main

main()
