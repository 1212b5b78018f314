"""Our own parsers, fuzzed for crashes, time and memory: `python -m benchmarks.fuzz [ROUNDS [SEED]]`.

A slow parser is slow on something repeated. So each input is a few random pieces of the parser's own syntax, with
short runs of them repeated until it is as long as a comment can be. Exits 1 on a crash or an input past a limit.
"""

import random
import resource
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from types import FrameType

from bot import yamlfile
from bot.analysis import commands, secrets
from bot.analysis.analysis import conclude
from bot.analysis.logs import scan_log
from bot.analysis.reading import gather
from bot.analysis.thread import Post, Thread
from bot.core.config import Config
from bot.errors import InputError
from bot.history.dumps import read_dumps
from bot.library import parse_problem, shipped_library
from bot.model_files import load_models

SIZE = 65_536
MOST_SECONDS = 3  # of processor time; an ordinary input of this size takes under a tenth of that
MOST_GROWTH_MB = 100

PLAIN = ["\n", "\n", "\n\n", "\r", " ", "    ", "\t", "a", "A", "1", "1.", "-", "_", ":", ": ", "=", "/", "\\", ","]
PLAIN += [*"\"'()[]{}<>.*#@%+;", "é", "\0", "\ud800", "word ", "0x1f"]
MARKDOWN = ["|", "|a", "|-", "|\n|-|\n", "`", "```", "~~~", "> ", "- ", "1. ", "### ", "<!--", "-->", "<pre>", "</pre>"]
MARKDOWN += ["<details>", "[a]: ", "[a](", "**", "===\n", "&#1", "https://a.example/", "/triage why\n"]
COMMANDS = ["/triage ", "/triage learn a\n", "match: ", "reply: ", "/triage ci a,"]
OUTPUT = ["error: ", "a.c:1:2: ", "Traceback (most recent call last):\n", '  File "a.py", line 1\n', "ValueError: "]
OUTPUT += ["\x1b[31m", "^[[0m", "$ cmake ", "-DA=", "ROCm ", "gfx90a", "RX 7900", "RTX ", "CUDA ", "Ubuntu ", "gcc "]
OUTPUT += ["version ", "GPU Hang", "FAILED ", "make: *** ", "I tried ", "not ", "worked ", "undefined reference to "]
FRAMING = ["##[error]", "##[group]Run a\n", "##[endgroup]\n", "##[section]Starting: a\n", "travis_time:start:a\r"]
FRAMING += ["2025-01-01T00:00:00.0000000Z ", "[  15s] ", "#8 1.5 ", "Process completed with exit code 1.\n", "a> "]
SECRETS = ["://", "a:b@", "token", "password=", "--api-key ", "curl ", "-u ", "login ", "-p ", "ghp_", "eyJ", '\\"']
DUMPS = ['{"number": 1, "title": "a", "body": "b"}', '{"number":', '"comments":[', '"labels":', "null", "1e999"]
DUMPS += ["number,title,body\n", "1,a,b\n", "1;a;b\n", '"created_at":"', "2025-01-01", "\ufeff", "sep=;\n", "#1\n"]
YAML = ["mode: ", "ci:\n  ", "groups: ", "id: ab\n", "title: a\n", "signatures:\n- match: ", "steps:\n- text: ", "? "]
YAML += ["&a ", "*a", "<<: ", "!!bool ", "!!int ", "!!set ", "!!binary ", "!!omap ", "!a ", "---\n", "|\n", "(?&a)"]

Recipe = tuple[list[tuple[str, int]], int]  # pieces with their counts, and how often the whole is repeated
ONCE_FAULTY: list[Recipe] = [
    ([("|a", 250), ("\n", 1), ("|-", 250), ("\n", 1), ("a\n", 250), ("\n", 1)], 43),
    ([(">```\na\n", 9000)], 1),
    ([("mode: !!bool x", 1)], 1),
    ([("##[error]x\n", 6000)], 1),
]


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _thread(text: str) -> None:
    thread = Thread("a/b", 1, text[:256], text, "reporter", comments=(Post(1, "reporter", text[:4096]),))
    conclude(*gather(thread, thread.comments, (), shipped_library(), MODELS.classifier))


def _dump(text: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "dump").write_bytes(_bytes(text))
        read_dumps([Path(folder, "dump")], lambda fault: None)


MODELS = load_models(None)
PARSERS: dict[str, tuple[Callable[[str], object], list[str]]] = {
    "documents": (_thread, MARKDOWN + OUTPUT),
    "commands": (lambda text: commands.parse(f"/triage why\n\n{text}\n\n/triage help"), MARKDOWN + COMMANDS),
    "framing": (lambda text: scan_log([_bytes(text)], shipped_library()), FRAMING + OUTPUT),
    "secrets": (secrets.mask, SECRETS),
    "dumps": (_dump, DUMPS),
    "configuration": (lambda text: yamlfile.load(Config, _bytes(text), "file"), YAML),
    "problems": (lambda text: parse_problem(_bytes(text), "file"), YAML),
}


def _out_of_time(number: int, frame: FrameType | None) -> None:
    raise TimeoutError(f"over {MOST_SECONDS} s, in {frame and frame.f_code.co_filename}:{frame and frame.f_lineno}")


def _peak_mb() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def _fault(parse: Callable[[str], object], text: str) -> str:
    before = _peak_mb()
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    try:
        with suppress(InputError):
            parse(text)
    except Exception as error:
        return repr(error)[:200]
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return f"{_peak_mb() - before} MB more memory" if _peak_mb() - before > MOST_GROWTH_MB else ""


def _recipes(syntax: list[str], rounds: int, seed: int) -> Iterator[Recipe]:
    chance = random.Random(seed)

    def some(least: int, most: int) -> str:
        kinds = chance.choices((syntax, PLAIN), (3, 2), k=chance.randint(least, most))
        return "".join(map(chance.choice, kinds))

    for _ in range(rounds):
        runs = [some(1, 3) for _ in range(chance.choice((1, 1, 2, 3)))]
        blocks = chance.choice((1, 1, 1, 60))
        times = chance.choice((1, 1, 1000, SIZE, SIZE, SIZE)) // blocks // len("".join(runs)) or 1
        yield [part for run in runs for part in ((some(0, 3), 1), (run, times))] + [(some(0, 3), 1)], blocks


def fuzz(name: str, rounds: int, seed: int) -> int:
    parse, syntax = PARSERS[name]
    faults, slowest = 0, (0.0, "")
    with suppress(InputError):
        parse("error: the first call compiles the rules")
    for parts, blocks in (*ONCE_FAULTY, *_recipes(syntax, rounds, seed)):
        recipe = f"({' + '.join(f'{text!r} * {times}' for text, times in parts if text)}) * {blocks}"
        began = time.process_time()
        if fault := _fault(parse, "".join(text * times for text, times in parts) * blocks):
            faults += 1
            print(f"{name}: {recipe}: {fault}", flush=True)
        slowest = max(slowest, (time.process_time() - began, recipe))
    print(f"{name}: {faults} faults; the slowest input took {slowest[0]:.2f} s: {slowest[1]}", flush=True)
    return faults


def main(rounds: int = 60, seed: int = 0) -> None:
    signal.signal(signal.SIGPROF, _out_of_time)
    sys.exit(bool(sum(fuzz(name, rounds, seed) for name in PARSERS)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
