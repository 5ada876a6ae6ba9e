"""The benchmarks are run seldom, so a renamed module would break one unnoticed."""

from importlib import import_module
from inspect import isgeneratorfunction
from pathlib import Path

import pytest

NAMES = sorted(path.stem for path in (Path(__file__).parents[1] / "benchmarks").glob("bench_*.py"))


@pytest.mark.parametrize("name", NAMES)
def test_a_benchmark_imports_and_yields_its_results(name):
    assert isgeneratorfunction(import_module(f"benchmarks.{name}").measure)
