import pytest

from bot.analysis.problem import Problem
from bot.analysis.thread import Thread
from bot.core.snapshot import Snapshot
from bot.history.hindsight import hindsight
from bot.library import shipped_library

SOURCES = ["https://github.com/ROCm/ROCm/issues/50"]
OURS = Problem(id="ours", title="Ours", steps=[{"text": "Do it."}], sources=SOURCES)


@pytest.mark.parametrize(
    ("reply", "problems", "expected"),
    [
        ("([Source](https://redirect.github.com/rocm/rocm/issues/50#issuecomment-1))", [], "cites this very thread"),
        ("([Source](https://github.com/ROCm/legacy-rocm-build/issues/51))", [], "cites a later thread, #51"),
        ("Fixed by #500.", [], "cites a later thread, #500"),
        ("Do it.", ["ours"], "written from this very thread"),
        ("As in #49, https://github.com/ROCm/TheRock/issues/50 and `#51 0x7f in main`.", ["gone"], ""),
    ],
)
def test_a_reply_flatters_if_it_draws_on_its_own_thread_or_a_later_one(reply, problems, expected):
    snapshot = Snapshot(Thread("ROCm/ROCm", 50, "", ""), shipped_library().extended([OURS]), "bot")
    found = hindsight(reply, problems, snapshot)
    assert (found.endswith(expected), bool(found)) == (True, bool(expected))
