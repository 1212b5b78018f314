"""The whole speed table: `make bench`. Run it on a machine that is otherwise idle."""

import subprocess
import sys

from benchmarks.table import HEADER

print(HEADER, flush=True)
failures = [
    subprocess.call([sys.executable, "-m", f"benchmarks.{name}"])
    for name in ("scan", "replay", "service", "requests", "dashboard", "ci_views")
]
sys.exit(any(failures))
