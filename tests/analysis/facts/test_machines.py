import pytest

from bot.analysis.analysis import analyse
from bot.analysis.classifier import Classifier
from bot.analysis.document import parse
from bot.library import shipped_library
from tests.analysis.facts.test_extract import field, log

KILLED = "\n```\nc++: fatal error: Killed signal terminated program cc1plus\n```"


def read(body):
    return analyse([parse("The build fails", body)], shipped_library(), Classifier())


@pytest.mark.parametrize(("machine", "system"), [("a MacBook", "macos"), ("a MacBook with Fedora 41", "fedora 41")])
def test_a_mac_runs_macos_unless_a_system_is_named(machine, system):
    report = read(f"I build on {machine}.{KILLED}")
    assert [fact.value for fact in report.facts["os"]] == [system]


def test_a_mac_that_the_reporter_lacks_shows_no_system():
    assert not read("I don't have a MacBook to compare with.").facts["os"]


def test_a_build_command_ends_with_its_code_span():
    commands = read("Command: `cmake -B out && make -j`").facts["build_command"]
    assert [fact.value for fact in commands] == ["cmake -B out", "make -j"]


RYZEN_AGENT = log("Agent 2", "  Name:                    gfx1100", "  Marketing Name:          AMD Radeon Graphics")
PICKED = "\n\n" + field("GPU", "AMD Instinct MI100") + field("ROCm Version", "ROCm 6.1.0")


@pytest.mark.parametrize(
    ("post", "expected"),
    [
        # What is absent
        (log("torch: 2.6.0", "TensorFlow version (GPU?): not installed (NA)"), {"framework": ["pytorch 2.6.0"]}),
        ("- PyTorch 2.3.1\n- CuPy: not found\n- JAX is not installed", {"framework": ["pytorch 2.3.1"]}),
        ("It is an A40." + log("-- ROCm support: disabled", "-- USE_ROCM : OFF"), {"backend": ["nvidia"]}),
        ("It is an A40." + log("Building without ROCm", "ROCm not found, skipping"), {"backend": ["nvidia"]}),
        ("It is an A40." + log("RuntimeError: No HIP GPUs are available"), {"backend": ["amd"]}),
        ("It does not run on ROCm 6.3, and my RX 7600 is not used.", {"rocm": ["6.3"], "gpu": ["gfx1102"]}),
        # A version of another name
        (log("lion_pytorch 0.2.3", "torch 2.2.2", "open-clip-torch 2.24.0"), {"framework": ["pytorch 2.2.2"]}),
        (log("/home/me/voice_clone_rocm_v3.2/app.py:12: error"), {"rocm": []}),
        ("I use opencv-python 3.4 and whisper-cuda-11.2.", {"python": [], "cuda": []}),
        ("My image is acme/trainer-rocm6.4:latest.", {"rocm": ["6.4"]}),
        # One GPU under two names
        ("My laptop has a Radeon 780M." + RYZEN_AGENT, {"gpu": ["gfx1103"], "poses_as": ["gfx1100"]}),
        ("I have a Radeon 780M and an RX 7900 XT." + RYZEN_AGENT, {"gpu": ["gfx1100", "gfx1103"], "poses_as": []}),
        # Guests
        ("It runs in a QEMU virtual machine.", {"platform": ["vm"]}),
        ("I passed the card through to my LXC VM.", {"platform": ["container"]}),
        ("This is bare metal, not a VM.", {"platform": []}),
        # A form's answer that the text disowns
        ("The drop-down has no RX 6600, my card, so I took the MI100." + PICKED, {"gpu": ["gfx1032"]}),
        ("I use an RX 6600.\nIgnore what the form says about the GPU." + PICKED, {"gpu": ["gfx1032"]}),
        ("I run ROCm 6.2, but had to give the closest version in the menu." + PICKED, {"rocm": ["6.2"]}),
        ("I have an RX 6600 for the screen." + PICKED, {"gpu": ["gfx908", "gfx1032"]}),
    ],
)
def test_only_what_is_true_of_the_machine_is_a_fact(post, expected):
    facts = read(post).facts
    assert {kind: [fact.value for fact in facts[kind]] for kind in expected} == expected
