"""Runs each `bench_*.py` here, prints a Markdown table, and fails if a budget is missed."""

import argparse
import os
import platform
import sys
from importlib import import_module
from pathlib import Path

from benchmarks.harness import Bench


def _figure(value, unit):
    number = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return f"{number} {unit}".strip()


def _row(result):
    budget = "" if result.budget is None else _figure(result.budget, result.unit)
    verdict = " **missed**" if result.missed else ""
    return f"| {result.name} | {_figure(result.value, result.unit)}{verdict} | {budget} |"


def _options():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help="run only these, such as startup")
    parser.add_argument("--site", type=Path, default=Path("_build/html"), help="the built site")
    parser.add_argument("--pages", help="first build only these chapters there, such as gm/table")
    return parser.parse_args()


def _main():
    options = _options()
    found = sorted(Path(__file__).parent.glob("bench_*.py"))
    names = options.names or [path.stem.removeprefix("bench_") for path in found]
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| Measure | Result | Budget |\n|---|--:|--:|")
    missed = []
    with Bench(options.site, options.pages and options.pages.split(",")) as bench:
        for name in names:
            for result in import_module(f"benchmarks.bench_{name}").measure(bench):
                print(_row(result), flush=True)
                if result.missed:
                    missed.append(result.name)
    if missed:
        sys.exit(f"\nOver budget: {'; '.join(missed)}")


_main()
