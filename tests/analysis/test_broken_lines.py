"""Error lines that were broken in two on their way into a report."""

import pytest

from bot.analysis.document import parse
from bot.analysis.facts import extract
from bot.analysis.posts import diagnose
from bot.library import shipped_library


def said(body):
    documents = [parse("It fails", body)]
    diagnoses, _ = diagnose(documents, extract(documents), shipped_library())
    return {one.problem.id: one.evidence for one in diagnoses if one.recognised}


@pytest.mark.parametrize(
    ("start", "glue", "rest", "problem"),
    [
        ("ImportError: libstdc++.so.6: version `GLIBCXX_3.4.32'", " ", "not found", "glibcxx-not-found"),
        ("/opt/rocm/bin/amdclang++: error: unsupported HIP gpu", " ", "architecture: gfx110X", "unknown-gfx-target"),
        ("Queue aborting with error : HSA_STATUS_ERROR_MEMORY_APERTURE_", "", "VIOLATION: x", "memory-access-fault"),
    ],
)
def test_a_broken_line_is_recognised_and_quoted_whole(start, glue, rest, problem):
    assert said(f"{start}\n{rest}") == {problem: start + glue + rest}


def test_two_messages_are_not_read_as_one():
    body = (
        "Hit:2 https://repo.radeon.com/amdgpu/6.2/ubuntu noble InRelease\n"
        "E: The repository 'https://example.org/ubuntu noble Release' does not have a Release file."
    )
    assert said(body) == {}


def test_lines_are_not_joined_over_a_blank_one():
    assert said("ImportError: libstdc++.so.6: version `GLIBCXX_3.4.32'\n\nnot found") == {}
