from pathlib import Path

import pytest

from bot.analysis.logs import scan_log
from bot.library import shipped_library

CASES = dict(case.split("\n", 1) for case in Path(__file__).with_name("reruns.txt").read_text().split("\n%% ")[1:])


@pytest.mark.parametrize("title", CASES)
def test_only_a_transient_end_is_run_again(title):
    answer, problem, _ = title.split(" ", 2)

    verdict = scan_log([CASES[title].encode()], shipped_library())

    assert verdict.retry == (answer == "yes")
    assert ([found.problem.id for found in verdict.diagnoses if found.recognised] or ["-"]) == [problem]
    assert (verdict.retry_after > 0) == problem.endswith("rate-limit")
