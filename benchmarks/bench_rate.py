"""How fast chases are simulated, side by side with the last release. It needs git's history."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

import chaselib
from benchmarks.harness import Result

RELEASE = "7ab49da"
FASTER = 1.3
RUNS = 3
_ROOT = Path(__file__).parent.parent
_TIME_SAMPLES = """
import json, sys, time
import chaselib
from chaselib.core import simulate

game, seconds = chaselib.game(sys.argv[1]), {}
for key, sample in game.scenarios.items():
    if {"quarry", "pursuer"} <= {ride.side for ride in game.vehicles(sample.start)}:
        start = time.process_time()
        simulate(game, sample.start, chases=500)
        seconds[key] = time.process_time() - start
print(json.dumps(seconds))
"""


def _seconds(folder, key):
    """In a fresh process, which imports the package that is in this folder."""
    command = sys.executable, "-c", _TIME_SAMPLES, key
    return json.loads(subprocess.check_output(command, cwd=folder))


def measure(bench):
    with TemporaryDirectory() as released:
        archive = subprocess.check_output(("git", "archive", RELEASE, "chaselib"), cwd=_ROOT)
        subprocess.run(("tar", "-x", "-C", released), input=archive, check=True)
        for key in chaselib.GAMES:
            runs = [(_seconds(released, key), _seconds(_ROOT, key)) for _ in range(RUNS)]
            ratios = [
                min(now[name] for _, now in runs) / min(then[name] for then, _ in runs)
                for name in runs[0][0]
            ]
            title = f"{chaselib.game(key).name}: a simulation's time, over the last release's"
            yield Result(title, geometric_mean(ratios), "", 1 / FASTER)
            yield Result(f"{title}, in the sample that gained least", max(ratios), "")
