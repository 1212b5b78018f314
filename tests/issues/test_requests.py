import pytest

from bot.analysis.analysis import analyse
from bot.analysis.document import parse
from bot.issues.replies import requests
from bot.library import shipped_library
from bot.model_files import load_models

ERROR = "\n```\nValueError: the frobnicator has no such knob\n```\n"
COMPILE_ERROR = "\n```\nknob.cpp:12:3: error: use of undeclared identifier 'dial'\n```\n"
HANG = "\n```\nHW Exception by GPU node-1 (Agent handle: 0x1b0fc990) reason :GPU Hang\n```\n"
FAULT = "\n```\nMemory access fault by GPU node-1 on address (nil). Reason: Page not present.\n```\n"
MACHINE = "I have ROCm 6.4.1, an RX 7900 XTX and Ubuntu 24.04."
ORT_BUILD = (
    "### Describe the issue\n\nIt does not build.\n\n### Target platform\n\nUbuntu 22.04\n\n"
    "### Build script\n\n./build.sh --config Release\n\n### Error / output\n\n{}\n"
)


@pytest.fixture(scope="module")
def read():
    library, classifier = shipped_library(), load_models(None).classifier
    return lambda title, *posts: analyse(
        [parse(title, posts[0]), *(parse("", post) for post in posts[1:])], library, classifier
    )


def asked(analysis):
    return requests.missing(
        analysis, [diagnosis for diagnosis in analysis.diagnoses if diagnosis.recognised], shipped_library()
    )


@pytest.mark.parametrize(
    ("title", "body", "topics"),
    [
        ("ROCm doesn't work", "My script stops.", ("log", "gpu", "rocm")),
        ("Build fails", "Please help.", ("log", "build_command", "os")),
        ("App crashes at start", "On Debian 12.", ("log", "reproducer")),
        ("[Build] fails", ORT_BUILD.format("_No response_"), ("log",)),
        ("Training fails on ROCm", "I use Ubuntu 24.04." + ERROR, ("gpu", "rocm")),
        ("hipBLAS does not compile", "I get this." + COMPILE_ERROR, ("rocm", "build_command", "os")),
        ("GPU not detected", MACHINE, ("devices",)),
        ("Computer freezes", MACHINE, ("dmesg", "kernel", "reproducer")),
        ("Wrong results from rocBLAS", "I get zeros.", ("gpu", "rocm", "reproducer")),
        ("Cannot install ROCm 6.4", "I get this.\n```\nE: Unable to locate package knob\n```", ("os",)),
        ("Training stops", MACHINE + HANG, ("dmesg", "kernel")),
        ("What is this?", "I use ROCm 6.4.1." + FAULT, ("gpu", "kernel")),
        ("Training crashes", MACHINE + " Reinstalling did not fix it.", ("log", "reproducer")),
        ("[MIOpen] training crashes", MACHINE, ("log", "reproducer")),
    ],
)
def test_a_failure_report_is_asked_for_what_its_kind_needs(read, title, body, topics):
    assert asked(read(title, body)) == topics


@pytest.mark.parametrize(
    ("title", "body"),
    [
        pytest.param("Training fails", MACHINE + ERROR, id="complete"),
        pytest.param("Does it fit on one card?", "A friend wrote:\n\n> RuntimeError: HIP out of memory", id="hearsay"),
        pytest.param("[Build] fails", ORT_BUILD.format("It says that the dial is unknown."), id="field filled in"),
        pytest.param("Build fails", "I get this." + COMPILE_ERROR, id="only minor topics are missing"),
        pytest.param("ROCm crashes", "[out.txt](https://github.com/user-attachments/files/1/out.txt)", id="attached"),
        pytest.param("ROCm crashes", "Details: https://github.com/acme/app/issues/12", id="told elsewhere"),
        pytest.param("ROCm crashes", "The root cause is a stale cache.", id="cause known"),
        pytest.param("ROCm build fails", "Installing sphinx fixed it.", id="solved"),
        pytest.param("ROCm build fails", "### Workaround\n\nUse one job.", id="workaround"),
        pytest.param("rocPRIM tests fail on ROCm", "Since PR #390. The tests are now excluded.", id="work item"),
        pytest.param("[hipBLAS] race breaks the build", "Two modules share a folder.", id="component tag"),
        pytest.param("Profiler fails", "ROCm can crash. This will be fixed in a future release.", id="release note"),
        pytest.param("ROCm crashes", MACHINE + " Then one more thing happened." * 30, id="told at length"),
        pytest.param("Editor crashes", "I have a Ryzen 5 with Radeon Graphics." + ERROR, id="not about ROCm"),
        pytest.param("Cannot fold a comment", "I click the arrow and it stays open. " * 4, id="nothing errors"),
        pytest.param("Cannot bump the fee", "It fails with `Transaction has descendants`.", id="message quoted"),
        pytest.param("Link to HIPCC not working", "On the index page of the ROCm documentation.", id="documentation"),
        pytest.param("Cannot install ROCm", "On Debian:\n```\nE: Broken packages\n```", id="no version to print yet"),
        pytest.param("Crash with Vulkan", "On Debian 12, with an RX 6600." + ERROR, id="ROCm is not in use"),
        pytest.param("Build fails", "CUDA is off. I have an RTX 4090." + COMPILE_ERROR, id="nor is CUDA"),
        pytest.param("Slider not working", "It does not seem to do anything, even with the defaults.", id="no error"),
        pytest.param("App exits with no error message", "It prints a blank line.", id="nothing is printed"),
        pytest.param("Garbage output", "```\nPS D:\\app> ./main -m model.bin -n 512\n```", id="command given"),
        pytest.param("Cannot install the plug-in", "```\nnpm ERR! ERESOLVE unable to resolve\n```", id="any system"),
        pytest.param("Loading weights fails", "In the image rocm/vllm:latest." + ERROR, id="not the GPU's error"),
        pytest.param("HIP SDK and my card", MACHINE + " It is not in the list. Please help.", id="nothing fails"),
        pytest.param("Fix a compilation error on ARM", "Uses the intrinsic.", id="a fix"),
        pytest.param("Is there a way to use my Intel Arc A770", "Thanks", id="question without its mark"),
        pytest.param("Computer freezes", "I have ROCm 6.4.1 and an RX 7900 XTX on Windows 11.", id="no dmesg there"),
    ],
)
def test_nothing_is_asked(read, title, body):
    assert asked(read(title, body)) == ()


@pytest.mark.parametrize("version", ["roc-1.6.3", "ROC 2.10", "rock-dkms-1.9", "the 4.3.1 release", "a move to 3.9"])
def test_a_version_in_any_spelling_is_not_asked_for(read, version):
    assert asked(read("ROCm fails", "I have a Vega 56 on Debian." + ERROR)) == ("rocm",)
    assert asked(read("ROCm fails", f"I have a Vega 56 on Debian, after {version}." + ERROR)) == ()


def test_one_command_is_asked_for_once(read):
    report = read("No CUDA GPUs are available", "I use CUDA 12.4.\n```\nRuntimeError: the device went missing\n```")
    commands = [request.command for request in requests.requests_for(asked(report), report, shipped_library())]
    assert {"gpu", "devices"} <= set(asked(report))
    assert commands.count("nvidia-smi") == 1


def test_an_answer_counts_and_a_promise_does_not(read):
    report = ("GPU not detected", MACHINE)
    assert "devices" in read(*report, "I will run rocminfo tonight.").lacking
    assert "devices" not in read(*report, "```\nROCk module is loaded\nHSA Agents\n```").lacking


def test_the_command_suits_the_reporters_system(read):
    assert requests.request_for("devices", read("GPU not detected", MACHINE), shipped_library()).command == "rocminfo"
    assert (
        requests.request_for("devices", read("GPU not detected", "ROCm on Windows 11"), shipped_library()).command
        == "hipInfo"
    )


@pytest.mark.parametrize(
    "listing",
    [
        "| NVIDIA-SMI 550.54.15   Driver Version: 550.54.15 |\n|  0  NVIDIA GeForce RTX 3090 |\n| 30%  40C  P8 |",
        "PyTorch version: 2.4.0\nCUDA used to build PyTorch: 12.1\nGPU 0: NVIDIA A100",
    ],
)
def test_a_listing_of_the_machine_is_not_the_error_output(read, listing):
    report = f"It dies at once.\n```\n{listing}\n```"
    assert "log" in asked(read("Training crashes", report))
    assert "log" not in asked(read("Training crashes", f"{report}\nThen:\n```\nstep 1\nstep 2\nstep 3\n```"))
