"""Where a report's lines arrive makes no difference to what is said of them."""

import pytest

from bot.analysis.analysis import analyse, conclude
from bot.analysis.attachment import digest
from bot.analysis.classifier import Classifier
from bot.analysis.clues import in_opening, with_attachment
from bot.analysis.document import parse
from bot.analysis.logs import scan_log
from bot.core.explanations import explain
from bot.library import parse_problem, shipped_library

LIBRARY = shipped_library()
BESIDE_CI = {id_ for one in LIBRARY.problems.values() if one.retry for id_ in one.outranks}


def said(diagnoses, facts):
    return [(one.problem.id, one.hedged, explain(one, facts).advice) for one in diagnoses if one.recognised]


def pasted(output):
    analysis = analyse([parse("", f"````\n{output}\n````")], LIBRARY, Classifier())
    return said(analysis.diagnoses, analysis.facts)


def attached(output):
    analysis = conclude(
        with_attachment(in_opening(parse("", ""), LIBRARY, Classifier()), 0, digest([output.encode()], LIBRARY))
    )
    return said(analysis.diagnoses, analysis.facts)


def in_ci(output):
    verdict = scan_log([output.encode()], LIBRARY)
    return said(verdict.diagnoses, verdict.facts)


def failed(output):
    return f"{output.rstrip()}\n##[error]Process completed with exit code 1.\n"


@pytest.mark.parametrize(
    "problem", [one for one in LIBRARY.problems.values() if one.signatures], ids=lambda problem: problem.id
)
def test_every_example(problem):
    """What is said of a fault of CI, or of what it outranks, depends on whether it was in CI."""
    for example in problem.examples.match:
        output = failed(example) if problem.area == "ci" or problem.id in BESIDE_CI else example
        assert pasted(output) == attached(output) == in_ci(failed(example)), example


@pytest.mark.parametrize("id_", ["our-old-kernels", "gpu-hang"])
def test_a_repositorys_own_problem_outranks_a_shipped_one_on_the_same_line(id_):
    text = f"format: 2\nid: {id_}\ntitle: Ours\nsignatures: [{{match: 'by GPU node'}}]\nsteps: [{{text: Update us.}}]"
    library = LIBRARY.extended([parse_problem(text.encode(), id_)])
    line = "Memory access fault by GPU node-1 (Agent handle: 0x55d1) on address 0x7f00. Reason: Page not present"
    assert pasted(line)[0][0] == "memory-access-fault"

    report = analyse([parse("Memory access fault by GPU", f"```\n{line}\n```")], library, Classifier())
    for diagnoses in (report.diagnoses, scan_log([failed(line).encode()], library).diagnoses):
        assert [(one.problem.id, one.problem.is_own) for one in diagnoses if one.recognised] == [(id_, True)]
