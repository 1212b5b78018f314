"""ROCm's steps follow from the report: its GPU, release, date, and what it has tried."""

from datetime import date

import pytest

from bot.analysis.analysis import analyse
from bot.analysis.classifier import Classifier
from bot.analysis.document import parse
from bot.library import shipped_library
from bot.model_files import shipped_kinds

FAULT = (
    "```\nMemory access fault by GPU node-1 on address (nil). Reason: Page not present or supervisor privilege.\n```"
)
DKMS = "```\nConsult /var/lib/dkms/amdgpu/6.12.12/build/make.log for more information.\n```"


def steps(title, body, opened=None):
    day = opened and date.fromisoformat(opened)
    analysis = analyse([parse(title, body)], shipped_library(), Classifier(kinds=shipped_kinds()), day)
    return [step for one in analysis.diagnoses if one.recognised for step in one.advice.steps]


def test_an_unlisted_kernel_is_told_the_listed_ones():
    body = f"OS: Ubuntu 24.04\nKernel: 6.14.0-24-generic\nI use ROCm 6.4.1.\n\n{DKMS}"
    first = steps("The driver does not install", body)[0]
    assert "Boot kernel 6.8 or 6.11;" in first.text
    assert "/docs-6.4.1/" in first.link


def test_a_support_question_is_answered_as_of_its_day():
    question = "Is the RX 9070 XT supported?", "I have an RX 9070 XT and Ubuntu 24.04. Will ROCm work with it?"
    assert "not in AMD's Linux GPU table for ROCm 6.4.0" in steps(*question, "2025-05-01")[0].text
    assert "is in AMD's Linux GPU table for ROCm 6.4.1" in steps(*question, "2025-06-01")[0].text


@pytest.mark.parametrize(
    ("title", "body"),
    [
        (
            "Vulkan back end crashes",
            "GPU: RX 580\nUbuntu 22.04, ROCm 6.2.0.\n```\nSegmentation fault (core dumped)\n```",
        ),
        ("Cannot install the wallet on Arch Linux", "I use Arch Linux. The installer fails with an error."),
        ("Slow reduction under WSL", "GPU: RX 7900 XTX\nWSL2 on Windows 11, ROCm 7.2.0. A sum takes twice as long."),
    ],
)
def test_support_is_not_brought_up_where_nothing_follows_from_it(title, body):
    assert steps(title, body) == []


def test_whoever_bisected_is_not_sent_to_a_newer_kernel_or_release():
    def kinds(said):
        return {step.kind for step in steps("My program fails", f"Radeon 8060S, Ubuntu 24.04. {said}\n\n{FAULT}")}

    assert "kernel" in kinds("Any ideas?")
    assert kinds("I bisected it to abc1234. Any ideas?").isdisjoint({"kernel", "newer-rocm"})


@pytest.mark.parametrize(
    ("title", "machine", "answer"),
    [
        ("Does ROCm support Fedora 40?", "Fedora 40", "list of systems"),
        ("Is kernel 6.17 supported by ROCm?", "Ubuntu 24.04 with kernel 6.17", "kernel table"),
        ("Does ROCm support my card?", "Ubuntu 24.04 with kernel 6.17", "gfx1100 is in"),
        ("Does ROCm support Python 3.13?", "Ubuntu 24.04", None),
    ],
)
def test_a_question_about_support_is_answered_for_what_it_asks(title, machine, answer):
    given = steps(title, f"ROCm 6.4.1 on {machine}, RX 7900 XTX. Is it supported?")
    assert [answer in step.text for step in given] == ([True] if answer else [])


def test_a_card_that_is_only_named_counts_beside_the_integrated_gpu_of_the_log():
    log = "rocBLAS error: Cannot read TensileLibrary.dat: No such file or directory for GPU arch : gfx1036"
    assert [step.kind for step in steps("rocBLAS error", f"RX 6700 XT, ROCm 6.2\n```\n{log}\n```")] == ["select-gpu"]
