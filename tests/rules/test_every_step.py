"""Four rules that hold for each shipped step. Each is judged on the words that a reporter would be shown."""

import re

import pytest

from bot.analysis import conditions
from bot.analysis.advice import advise
from bot.analysis.facts.model import Fact, Facts
from bot.analysis.listening.heard import Heard
from bot.analysis.patterns import SearchText
from bot.library import shipped_library

LIBRARY = shipped_library()
STEPS = [(problem, step) for problem in LIBRARY.problems.values() for step in problem.steps]


def shown(problem, step, **known):
    """Its words for a reporter with these facts, if nothing else in the report stands in its way."""
    facts = Facts({kind: [Fact(value, "form", "")] for kind, value in known.items()}, LIBRARY.kinds)
    tests = [{kind: when[kind] for kind in when if kind in known} for when in (step.when, *step.also, problem.when)]
    if not all(conditions.hold(one, facts) for one in tests):
        return ""
    text = re.sub(r"\{(\w+)\}", lambda blank: known.get(blank[1], "theirs"), step.text)
    bare = type(step)(kind=step.kind, text=text, verify=re.sub(r"[{}]", "", step.verify))
    given = advise(problem.model_copy(update={"steps": (bare,)}), Heard(LIBRARY, SearchText(b""), facts)).steps
    return " ".join(f"{one.text} {one.verify}" for one in given)


def is_called_for(problem, step, words):
    """The error itself is that system's or program's, so no other reporter gets this far."""
    lines = [*step.mentions, *step.evidence, *problem.mentions, *problem.in_title, problem.title]
    return any(re.search(words, line, re.IGNORECASE) for line in lines)


@pytest.mark.parametrize(
    ("system", "foreign", "own"),
    [
        ("windows 11", r"`[^`]*\b(sudo|apt|dnf|export|ldd|LD_\w+|lscpu|modprobe)\b|`/(opt|etc|usr|dev)/", r"\.exe"),
        ("macos 15", r"`[^`]*\b(sudo|apt|dnf|ldd|LD_\w+|lscpu|winget)\b|\.exe`", r"xcode|homebrew"),
        ("fedora 42", r"`(sudo )?(apt|apt-get|dpkg|winget) |\.(exe|bat)\b", r"dnf"),
        ("ubuntu 24.04", r"`(sudo )?(dnf|yum|rpm|winget) |\.(exe|bat)\b", r"apt"),
    ],
)
def test_no_step_has_only_another_systems_commands(system, foreign, own):
    words = (shown(problem, step, os=system, platform="") for problem, step in STEPS)
    assert [one for one in words if re.search(foreign, one) and not re.search(own, one)] == []


PROGRAMS = {  # what is said only to its users, and how its own errors name it
    "vllm": (r"\bvLLM\b|VLLM_|--max-model-len|--max-num-seqs|--gpu-memory-utilization", "vllm"),
    "llama.cpp": (r"llama\.cpp|GGML_|`-ngl`", r"llama|ggml|gguf|magic"),
    "ollama": (r"Ollama|OLLAMA_|num_ctx", "ollama"),
    "comfyui": (r"ComfyUI", "comfy"),
    "pytorch|vllm|sglang|comfyui": (r"`torch\b|(?i:install\w*)[^.]{0,20} PyTorch", r"torch|flash.?(att|or)"),
}


@pytest.mark.parametrize("program", [*LIBRARY.kinds["program"].values])
def test_no_step_speaks_of_another_program(program):
    wrong = [
        (problem.id, step.text)
        for problem, step in STEPS
        for users, (words, errors) in PROGRAMS.items()
        if program not in users.split("|") and not is_called_for(problem, step, errors)
        if re.search(words, shown(problem, step, program=program))
    ]
    assert wrong == []


def test_therocks_own_build_is_not_sent_to_an_installed_rocm():
    building = ((problem, step) for problem, step in STEPS if problem.area == "build")
    assert [one.id for one, step in building if "/opt/rocm" in shown(one, step, program="therock")] == []


KINDS = {"Python": "python", "ROCm": "rocm", "CUDA": "cuda", "Linux": "kernel", "kernel": "kernel", "Windows": "os"}
VERBS = "use|try|install|boot|(?:move|upgrade|back) to|stay on|needs?|with"
RECOMMENDED = rf"(?i:\b(?:{VERBS}))\b[^.`]{{0,30}}?\b({'|'.join(KINDS)}) (\d+(?:\.\d+)*)"


def test_no_step_recommends_the_version_that_they_have():
    recommending = [(*pair, *named) for pair in STEPS for named in re.findall(RECOMMENDED, pair[1].text)]
    assert recommending
    wrong = [
        (problem.id, step.text)
        for problem, step, name, version in recommending
        if shown(problem, step, **{KINDS[name]: f"windows {version}" if name == "Windows" else version})
    ]
    assert wrong == []


def test_no_step_shows_an_example_where_their_value_is_known():
    known = {"gpu": "gfx1201", "compute_capability": "9.0", "python": "3.13"}
    settings = r"(?:ARCH\w*|TARGETS?|offload-arch)=\W?([\w.;<]+)|\bpython(3\.\w+)|python=([\d.]+)|\bcp(3\d+)"
    words = [shown(problem, step, **known) for problem, step in STEPS]
    values = {"".join(found) for one in words for found in re.findall(settings, one)}
    assert values == set(known.values())


RISKY = (
    r"(?i)\b(purge|uninstall|(?<!can )remove\b|(?<!not )delete|rm -|move `|BIOS|secure boot"
    r"|boot (a|an|one|such|kernel|the last)\b|boot menu"
    r"|initramfs|grub|(update|install a current) `linux-firmware|linux-oem|amd-ttm --set|reg add)"
)


def test_a_step_that_removes_or_changes_the_boot_starts_with_a_check_and_says_how_to_undo_it():
    risky = [(problem, step, found) for problem, step in STEPS if (found := re.search(RISKY, step.text))]
    assert risky
    check = r"(?i)\b(if|check)\b[^`]*`[^`]+`|`[^`]+` shows"
    unsafe = [
        (problem.id, step.text)
        for problem, step, found in risky
        if not (re.search(check, step.text[: found.start()]) and re.search(r"\bundo", step.text))
    ]
    assert unsafe == []
    assert {problem.id for problem, *_ in risky} & LIBRARY.auto_reply == set()
