"""The shipped classifier, on model-written reports that it was not trained on."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import shipped
from bot.analysis.classifier import Classifier
from bot.analysis.document import parse
from bot.history.training.examples import read_examples
from bot.library import shipped_library
from bot.model_files import load_models, shipped_model

IDLE = "With a model loaded and no request running, the GPU stays at 100% and high clocks until I stop the server."
HEADERS = "My hipcc can't find cmath or any other standard header, so no HIP file will compile."
DESCRIBED = {
    "build-hang": ("ROCm build is stuck", "Compiling the Composable Kernel objects has made no progress for 5 hours."),
    "gpu-hang": ("PC freezes in ComfyUI", "While generating on my 7900 XT the screen goes black and I need a reset."),
    "rccl-hang": ("DDP hangs on two Radeon cards", "One GPU trains. With both, the first all_reduce never returns."),
    "gpu-busy-when-idle": ("Radeon never idles", IDLE),
    "multi-gpu-garbage-output": ("Gibberish on two MI50", "The model is fine on one card and nonsense split on both."),
    "miopen-slow-first-run": ("First image is slow", "On ROCm each new resolution takes minutes, the next run not."),
    "kfd-permission": ("Radeon only found with sudo", "As a normal user PyTorch sees no GPU, as root it works."),
    "wsl-hsa-runtime": ("No GPU for torch in WSL2", "rocminfo lists the card, but is_available returns False."),
    "libstdcxx-headers-missing": ("Standard headers not found", HEADERS),
}


def guesses(title, body):
    return load_models(None).classifier.guess([parse(title, body)])


def public(title, body):
    return [guess.id for guess in guesses(title, body) if guess.sure]


@pytest.mark.parametrize("problem", DESCRIBED)
def test_a_described_problem_is_recognised(problem):
    assert public(*DESCRIBED[problem]) == [problem]


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Build is stuck", "Compiling the kernels has made no progress for 5 hours."),
        ("DDP hangs on two cards", "One GPU trains. With both, the first all_reduce never returns. AMD Ryzen CPU."),
        ("Build is stuck", "Compiling has made no progress for 5 hours. CPU: Ryzen 5 5600 with Radeon Graphics"),
        ("", ""),
    ],
)
def test_without_an_amd_gpu_there_is_no_guess(title, body):
    assert guesses(title, body) == []


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("DDP hangs on two RTX 4090 cards", "With both, the first all_reduce never returns. Not tried on ROCm."),
        ("DDP on two Radeon cards is slow", "There is no hang, but all_reduce has a low bandwidth."),
        ("Gibberish on two MI50", "The model prints nonsense split on both, and also on a single card."),
        ("Radeon not found with sudo", "As a normal user PyTorch sees no GPU, and not even as root."),
        ("About this Radeon", f"Someone wrote:\n\n> {IDLE}\n\nMine is fine."),
        ("Standard headers not found", f"{HEADERS}\n```\nmain.cpp:3:1: error: expected ';' after struct\n```"),
    ],
)
def test_a_look_alike_is_not_answered_in_public(title, body):
    assert public(title, body) == []


def test_the_evidence_is_the_telling_sentence_and_the_terms_are_the_reporters():
    (guess,) = guesses("Radeon question", f"Hello everyone. I love this project. {IDLE} Thanks for reading.")
    assert guess.evidence == IDLE
    assert "high clocks" in guess.terms
    assert all(word in f"radeon {IDLE}".lower() for term in guess.terms for word in term.split())


def test_a_secret_reaches_neither_evidence_nor_terms():
    token = "ghp_" + "a1B2" * 9
    (guess,) = guesses("Radeon question", IDLE.replace("a model", f"a model (token {token})"))
    assert "***" in guess.evidence
    assert token.lower() not in str(guess).lower()


def test_one_guess_at_most_is_public():
    first, second = DESCRIBED["rccl-hang"], DESCRIBED["multi-gpu-garbage-output"]
    eager = replace(shipped_model().model, biases=shipped_model().model.biases + 10)
    document = parse(f"{first[0]}. {second[0]}", f"{first[1]} {second[1]}")
    found = Classifier(replace(shipped_model(), model=eager)).guess([document])
    assert [guess.sure for guess in found][:2] == [True, False]


@settings(max_examples=30, deadline=None)
@given(st.text(max_size=300))
def test_any_text_may_follow_a_description(text):
    assert all(0 <= guess.confidence <= 1 and len(guess.evidence) <= 200 for guess in guesses("ROCm", IDLE + text))


def test_the_weights_were_built_from_the_present_concepts_for_problems_of_the_library():
    wording = read_examples(shipped.folder("models") / "examples").lexicon.wording
    assert shipped_model().lexicon.wording == wording, "rebuild the classifier: see models/README.md"
    assert set(shipped_model().model.names) == set(wording.guards) <= set(shipped_library().problems)
