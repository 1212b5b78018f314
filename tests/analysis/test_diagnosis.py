"""Which hits in a report are said in public, on a small library of its own and on the shipped one."""

import pytest

from bot.analysis.classifier import Classifier
from bot.analysis.clues import in_opening
from bot.analysis.diagnosis import EVIDENCE_WIDTH, Diagnosis, advised
from bot.analysis.document import parse
from bot.analysis.facts import extract
from bot.analysis.posts import OPENING, diagnose
from bot.analysis.problem import Problem
from bot.analysis.signatures import Library
from bot.library import shipped_library
from bot.model_files import shipped_kinds


def problem(id_, match, outranks=(), **options):
    signature = {"match": match, **options}
    fields = {
        "id": id_,
        "title": id_,
        "signatures": [signature],
        "outranks": outranks,
        "advice": [{"text": "Mend it."}],
    }
    return Problem.model_validate(fields)


LIBRARY = Library(
    [
        problem("disk", "disk is full", outranks=["write"]),
        problem("write", "cannot write"),
        problem("socket", "socket closed"),
        problem("checksum", "bad checksum"),
        problem("cache", "cache is cold", warning=True),
        problem("stall", "import.{0,30}hang", hedged=True),
        problem("noise", "fan is loud", hedged=True),
        problem("quota", "over quota", outranks=["write"], hedged=True),
        problem("radeon", "bad kernel", amd=True),
        problem("radeon-prose", "card is hot", amd=True, hedged=True),
    ]
)


def diagnoses(title, body, library=LIBRARY) -> list[Diagnosis]:
    clues = in_opening(parse(title, body), library, Classifier(kinds=shipped_kinds()))
    return [advised(one, clues.heard) for one in clues.matched]


def said(title, body, library=LIBRARY):
    return [one.problem.id for one in diagnoses(title, body, library) if one.recognised]


def log(*lines):
    return "\n".join(["```", *lines, "```"])


def test_pasted_output_is_quoted_in_preference_to_the_title():
    [found] = diagnoses("socket closed again", log("starting", "E: socket closed by peer"))
    assert (found.recognised, found.hedged, found.evidence) == (True, False, "E: socket closed by peer")


def test_a_cause_replaces_its_consequence_wherever_it_stands():
    assert said("Job fails", log("cannot write out.bin", "disk is full")) == ["disk"]


def test_a_guessed_cause_stands_beside_a_proven_failure():
    assert said("Maybe I am over quota", log("cannot write out.bin")) == ["write", "quota"]


def test_another_guess_yields_to_a_proven_failure():
    assert said("The fan is loud", log("socket closed")) == ["socket"]


def test_only_one_guess_is_made_and_the_title_chooses_it():
    assert said("The fan is loud", "Also, the import can hang.") == ["noise"]


def test_two_problems_at_most_and_the_title_s_comes_first():
    body = log("socket closed", "cannot write out.bin", "bad checksum")
    assert said("Why a bad checksum?", body) == ["checksum", "socket"]


@pytest.mark.parametrize(
    ("title", "lines", "expected"),
    [
        ("Slow start", ["cache is cold", "done"], ["cache"]),
        ("Slow start", ["cache is cold", "Warning: failed to read the theme"], ["cache"]),
        ("Crash", ["cache is cold", "KeyError: 'name'"], []),
        ("Crash", ["socket closed", "cache is cold"], ["socket"]),
        ("What does cache is cold mean?", ["cache is cold", "KeyError: 'name'"], ["cache"]),
    ],
)
def test_a_warning_counts_only_as_the_subject_or_where_nothing_failed(title, lines, expected):
    assert said(title, log(*lines)) == expected


@pytest.mark.parametrize(
    "body",
    [
        "I do not see `socket closed` anywhere.",
        "The log does **not** show socket closed.",
        "No timeouts, resets or socket closed messages.",
        "This is not the old socket closed bug.",
        "The import is slow but does not hang.",
        "It should fail with socket closed.",
        "It would be nice if socket closed were explained.",
        "Will I see socket closed with a slower link?",
        'When "socket closed" is raised, the UI should offer to reconnect.',
        "I used to get socket closed on every run.",
        "The socket closed error is gone.",
        "- #123 socket closed on start",
        "### Related issues\n\nThe one about socket closed",
        "The docs say:\n\n> socket closed can be ignored",
        log('print("socket closed")'),
    ],
)
def test_a_mere_mention_is_kept_from_public_view(body):
    [found] = diagnoses("Wrong results", body)
    assert not found.recognised


@pytest.mark.parametrize(
    "body",
    [
        "It does not start: socket closed.",
        "No idea why, but I get socket closed.",
        "It used to work, and now I get socket closed.",
        "I fixed the path, but socket closed is still there.",
        "When I start it, socket closed is printed, which should not happen.",
        "What should I do about socket closed?",
        "I get socket closed, as in #123.",
    ],
)
def test_a_reported_symptom_survives_nearby_negations(body):
    assert said("Wrong results", body) == ["socket"]


def test_a_request_earns_a_diagnosis_only_by_its_output():
    assert said("[Feature]: quiet mode", "The fan is loud.") == []
    assert said("[Feature]: quiet mode", log("release notes: the fan is loud")) == []
    assert said("[Feature]: reconnect", log("socket closed")) == ["socket"]


def test_a_description_far_down_a_long_report_is_not_its_subject():
    preamble = "This is one of the things that I tried.\n\n"
    assert said("Wrong results", preamble * (OPENING - 1) + "The fan is loud.") == ["noise"]
    assert said("Wrong results", preamble * OPENING + "The fan is loud.") == []


def test_an_environment_report_without_rocm_is_no_amd_context():
    absent = ["ROCM used to build PyTorch: N/A", "HIP runtime version: N/A", "MIOpen runtime version : N/A"]
    assert said("Crash", log("bad kernel", *absent, "CUDA Archs: Not Set; ROCm: Disabled")) == []
    assert said("Crash", log("bad kernel", "HIP runtime version: 6.2.41133")) == ["radeon"]


def test_a_build_report_is_not_diagnosed_from_the_form_s_rocminfo_field():
    body = "### Output of /opt/rocm/bin/rocminfo --support\n\nROCk module is NOT loaded, possibly no GPU devices"
    assert said("No GPU after an upgrade", body, shipped_library()) == ["amdgpu-not-loaded"]
    assert said("Unable to build rocBLAS", body, shipped_library()) == []
    assert said("Release 6.3", f"{log('CMake Error: a variable is not set')}\n\n{body}", shipped_library()) == []


def test_loose_words_in_the_wrong_setting_are_not_even_suggested():
    assert diagnoses("My card is hot", "It is a GeForce.") == []


def test_a_long_paragraph_is_quoted_from_the_sentence_that_matters():
    [found] = diagnoses("Trouble", "I tried a few things. " * 12 + "After about an hour of work the fan is loud.")
    assert found.evidence == "… After about an hour of work the fan is loud."


def test_long_evidence_is_cut_around_the_match_and_masked():
    token = "ghp_" + "a1B2" * 9
    [found] = diagnoses("Crash", log(f"tool: error: {'path/to ' * 40}socket closed for {token} {'more ' * 60}"))
    assert found.evidence.startswith("tool: error: … ")
    assert "socket closed" in found.evidence
    assert "a1B2" not in found.evidence
    assert len(found.evidence) <= EVIDENCE_WIDTH + 2


@pytest.mark.parametrize(
    ("machine", "advised", "not_advised"),
    [
        ("GPU: RX 6700 XT\nOS: Ubuntu 24.04", "HSA_OVERRIDE_GFX_VERSION=10.3.0", "Windows"),
        ("GPU: RX 6700 XT\nOS: Windows 11", "-DGPU_TARGETS=gfx1031", "10.3.0"),
        ("GPU: RX 6700 XT\nI run with HSA_OVERRIDE_GFX_VERSION=10.3.0", "unset it", "=10.3.0"),
        ("GPU: RX 580\nOS: Ubuntu 24.04", "No override helps", "HSA_OVERRIDE"),
        ("GPU: MI250X\nOS: Ubuntu 24.04", "-DGPU_TARGETS=gfx90a", "HSA_OVERRIDE"),
    ],
)
def test_the_override_is_advised_only_where_it_can_work(machine, advised, not_advised):
    body = f"{machine}\n\n{log('RuntimeError: HIP error: invalid device function')}"
    found = diagnoses("Nothing runs", body, shipped_library())[0]
    assert (found.problem.id, found.recognised) == ("no-code-object", True)
    assert advised in found.advice.steps[0].text
    assert not_advised not in found.advice.steps[0].text


@pytest.mark.parametrize("written", ["**{}**", "{}` and so on"])
def test_evidence_leaves_out_stray_markdown(written):
    line = "Memory access fault by GPU node-1 on address 0x1000"
    (diagnosis,), _ = diagnose([parse("", written.format(line))], extract([]), shipped_library())
    assert diagnosis.evidence.startswith(line)
    assert not set("*`") & set(diagnosis.evidence)


def test_an_error_cited_in_a_note_on_the_documentation_is_no_report():
    note = parse("[Documentation]: explain pinning", "People then see `MES failed to respond to msg=SUSPEND` on ROCm.")
    assert [one.recognised for one in diagnose([note], extract([]), shipped_library(), intent="documentation")[0]] == [
        False
    ]
