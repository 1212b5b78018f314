"""The speed of `triagebot scan` beside its yardsticks, as rows of a Markdown table.

    python -m benchmarks.scan [huge] [corpus] [small]

Times are CPU seconds of the whole process, which other load disturbs least. Each program uses one thread.
"""

import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.table import row
from bot.analysis.patterns import joined
from bot.library import shipped_library

ROOT = Path(__file__).resolve().parent.parent
CORPUS = ROOT.parent / "shared/data/logs"
EXAMPLES = sorted((ROOT.parent / "shared/data/examples").glob("therock-*.log"))
SCAN = (sys.executable, "-m", "bot", "scan", "--format", "jsonl")
ERROR = "/src/library/gemm.cpp:88:5: error: use of undeclared identifier 'tile_size'"
FAILURE = (
    f"FAILED: library/CMakeFiles/gemm.dir/gemm.cpp.o\n/opt/rocm/bin/hipcc -c gemm.cpp\n{ERROR}\n1 error generated.\n"
)
# It is under the GPL, so it is only ever run, in an environment of its own. Some logs make it panic.
CONSULTANT = """
import sys
from buildlog_consultant.common import find_build_failure_description
for path in sys.argv[1:]:
    try:
        find_build_failure_description(open(path, errors="replace").readlines())
    except BaseException:
        pass
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def run(scratch: Path, *command: object) -> Run:
    # Byte code is cached, as it is for an installed package.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(scratch / "pyc")}
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=errors, env=environment, cwd=ROOT)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            sys.exit(f"{command[0]} exited with {process.returncode}: {errors.read()[-500:]}")
        return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output.read())


def ninja_output(dice: random.Random, steps: int) -> str:
    """A verbose ROCm build: progress, long commands, and warnings with their source."""
    words = [
        "gemm",
        "conv",
        "reduce",
        "softmax",
        "tensor",
        "error",
        "batched",
        "xdl",
        "f16",
        "bf16",
        "i8",
        "test",
        "hip",
    ]
    lines = []
    for _ in range(steps):
        name, step = "_".join(dice.choices(words, k=4)), dice.randrange(90_000)
        target = f"library/CMakeFiles/{name}.dir/{name}_{step}.cpp.o"
        lines.append(f"[{step}/90000] Building CXX object {target}")
        if step % 3 == 0:
            lines.append(
                "/opt/rocm/llvm/bin/clang++ -D__HIP_PLATFORM_AMD__=1 -I/src/include -isystem /opt/rocm/include -O3 "
                "-std=c++17 -fPIC -Wall -Werror=return-type --offload-arch=gfx942 "
                f"-o {target} -x hip -c /src/{name}.cpp"
            )
        if step % 10 == 0:
            lines += (
                f"In file included from /src/library/{name}.cpp:4:",
                f"/src/include/{name}.hpp:{step % 900}:9: warning: unused variable 'status' [-Wunused-variable]",
                f"  {step % 900} |     int status = check_error(stream, {step});",
                "      |         ^~~~~~",
                "1 warning generated when compiling for gfx942.",
            )
    return "\n".join(lines) + "\n"


def huge(scratch: Path) -> str:
    work, target = "`scan` of 500 MB of TheRock's logs' lines", "at most 1.25 times ripgrep; under 200 MB"
    if not shutil.which("rg"):
        return row(work, "", "ripgrep is not installed", target, holds=None)
    # The wrapper's own lines would cut the log into steps that passed.
    lines = [line for log in EXAMPLES for line in log.read_bytes().splitlines(keepends=True) if line[:1].isdigit()]
    if not lines:
        return row(work, "", "the logs are not there", target, holds=None)
    log, dice = scratch / "therock.log", random.Random(0)
    blocks = [b"".join(dice.choices(lines, k=5000)) for _ in range(8)]
    with log.open("wb") as file:
        for size, ending in ((300e6, FAILURE), (500e6, "ninja: build stopped: subcommand failed.\n")):
            while file.tell() < size:
                file.write(dice.choice(blocks))
            file.write("".join(f"9.9\t{line}\n" for line in ending.splitlines()).encode())
    # ripgrep gets only the signatures that `scan` tries on every chunk, and none of the failure finder's patterns.
    signatures = [signature for problem in shipped_library().problems.values() for signature in problem.signatures]
    patterns = [
        *dict.fromkeys(joined(signature.match) for signature in signatures if not signature.hedged),
        "FAILED: ",
    ]
    (scratch / "patterns").write_text("\n".join(patterns).encode().decode("ascii", errors="backslashreplace"))
    limits = ("--dfa-size-limit", "1G", "--regex-size-limit", "1G")
    ripgrep = ("rg", "--count", "--ignore-case", "--no-unicode", *limits, "-f", scratch / "patterns")
    pairs = [(run(scratch, *SCAN, log), run(scratch, *ripgrep, log)) for _ in range(3)]
    ours, theirs = map(min, zip(*pairs, strict=True))
    log.unlink()
    found = json.loads(ours.output)["failure"]["text"] == ERROR
    return row(
        work,
        f"{ours.seconds:.1f} s, {ours.megabytes:.0f} MB, failure {'found' if found else 'missed'}",
        f"ripgrep, {len(patterns)} patterns: {theirs.seconds:.1f} s",
        target,
        holds=found and ours.seconds <= 1.25 * theirs.seconds and ours.megabytes < 200,
    )


def corpus(scratch: Path) -> str:
    work, target = "`scan` of real Travis and Actions logs", "10 times faster than buildlog-consultant"
    if not CORPUS.is_dir():
        return row(work, "", "the logs are not there", target, holds=None)
    for archive in (CORPUS / "travis.tar.xz", CORPUS / "actions.tar.xz"):
        with tarfile.open(archive) as members:
            members.extractall(scratch / "logs", filter="data")
    logs = sorted((scratch / "logs").rglob("*.log"))
    run(scratch, sys.executable, "-m", "venv", scratch / "venv")
    run(scratch, scratch / "venv/bin/pip", "install", "buildlog-consultant")
    ours, theirs = run(scratch, *SCAN, *logs), run(scratch, scratch / "venv/bin/python", "-c", CONSULTANT, *logs)
    return row(
        f"{work} ({len(logs)}, {sum(log.stat().st_size for log in logs) / 1e6:.0f} MB)",
        f"{ours.seconds:.1f} s",
        f"buildlog-consultant: {theirs.seconds:.0f} s",
        target,
        holds=ours.seconds * 10 <= theirs.seconds,
    )


def small(scratch: Path) -> str:
    log = scratch / "small.log"
    log.write_text(ninja_output(random.Random(0), 50) + FAILURE)
    pairs = [(run(scratch, *SCAN, log).seconds, run(scratch, sys.executable, "-c", "pass").seconds) for _ in range(9)]
    ours, bare = map(statistics.median, zip(*pairs, strict=True))
    probe = "import atexit, sys, bot.cli; atexit.register(lambda: print('sklearn' in sys.modules)); bot.cli.main()"
    lean = run(scratch, sys.executable, "-c", probe, "scan", log).output.endswith("False\n")
    return row(
        "`scan` of a small failed log, whole process",
        f"{ours:.2f} s, scikit-learn {'not ' if lean else ''}loaded",
        f"`python -c pass`: {bare:.3f} s",
        "at most 0.7 s",
        holds=lean and ours <= 0.7,
    )


def main() -> None:
    benchmarks = {benchmark.__name__: benchmark for benchmark in (huge, corpus, small)}
    if unknown := set(sys.argv[1:]) - set(benchmarks):
        sys.exit(f"no such benchmark: {', '.join(unknown)}; choose from {', '.join(benchmarks)}")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        (scratch / "empty.log").touch()
        run(scratch, *SCAN, scratch / "empty.log")  # fills the cache of byte code
        for name in sys.argv[1:] or benchmarks:
            print(benchmarks[name](scratch), flush=True)


if __name__ == "__main__":
    main()
