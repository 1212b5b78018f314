"""Where a report's lines arrive makes no difference to what is said of them."""

import pytest

from bot.analysis.analysis import analyse, with_attachment
from bot.analysis.attachment import digest
from bot.analysis.classifier import Classifier
from bot.analysis.document import parse
from bot.analysis.logs import scan_log
from bot.core.explanations import explain
from bot.library import shipped_library

LIBRARY = shipped_library()


def said(diagnoses, facts):
    return [(one.problem.id, one.hedged, explain(one, facts).advice) for one in diagnoses if one.public]


def pasted(output):
    analysis = analyse([parse("", f"````\n{output}\n````")], LIBRARY, Classifier())
    return said(analysis.diagnoses, analysis.facts)


def attached(output):
    analysis = with_attachment(analyse([parse("", "")], LIBRARY, Classifier()), 0, digest([output.encode()], LIBRARY))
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
    for example in problem.examples.match:
        output = failed(example) if problem.area == "ci" else example  # their advice asks whether it was in CI
        assert pasted(output) == attached(output) == in_ci(failed(example)), example
