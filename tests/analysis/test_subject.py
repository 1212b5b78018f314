"""A line that matches is not yet what the report is about."""

import pytest

from bot.analysis.attachment import digest
from bot.analysis.classifier import Classifier
from bot.analysis.clues import in_opening, with_attachment
from bot.analysis.document import parse
from bot.library import parse_problem, shipped_library

RESET = "curl: (56) Recv failure: Connection reset by peer"
BUSY = r"Error: EBUSY: resource busy or locked, rename 'C:\notes\old' -> 'C:\notes\new'"
WORKSPACE = (
    "MIOpen(HIP): Warning [IsEnoughWorkspace] Solver <GemmFwdRest>, workspace required: 256, provided ptr: 0 size: 0"
)
ERROR = "ValueError: only per-tensor scales are supported"
EXHAUSTED = "virtual memory exhausted: Cannot allocate memory"


def read(title, *output, library=None):
    body = "```\n" + "\n".join(output) + "\n```"
    return in_opening(parse(title, body), library or shipped_library(), Classifier())


def said(analysis):
    return [one.problem.id for one in analysis.diagnoses if one.recognised]


@pytest.mark.parametrize(
    ("title", "output", "problems"),
    [
        ("My server crashes", [RESET], []),
        ("The nightly job fails", [RESET], ["ci-network-failure"]),
        ("Cannot rename a folder", [BUSY], []),
        ("Clean-up fails on the Windows runners", [BUSY], ["ci-workspace-file-locked"]),
        ("The server crashes under load", [EXHAUSTED], []),
        ("The build crashes", [EXHAUSTED], ["compiler-out-of-memory"]),
        ("Many warnings", [WORKSPACE], ["miopen-workspace-warning"]),
        ("Many warnings", [WORKSPACE, ERROR], []),
        ("Many warnings", [ERROR, WORKSPACE], []),
    ],
)
def test_the_subject(title, output, problems):
    assert said(read(title, *output)) == problems


def test_an_attached_log_of_ones_own_machine_is_no_ci_job():
    file = digest([RESET.encode()], shipped_library())
    assert said(with_attachment(read("My server crashes"), 0, file)) == []
    assert said(with_attachment(read("CI is red"), 0, file)) == ["ci-network-failure"]


def test_a_loose_match_on_a_logged_warning_gives_way_to_the_error():
    text = b"{id: slow-path, title: Slow, signatures: [{match: falling back, hedged: true}], advice: [{text: x}]}"
    library, warning = shipped_library().extended([parse_problem(text, "slow-path")]), "WARNING 04-02 falling back"
    assert said(read("It crashes", warning, library=library)) == ["slow-path"]
    assert said(read("It crashes", warning, ERROR, library=library)) == []
