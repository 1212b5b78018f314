"""One error line gets the steps that fit the reporter's program, system and card, and none that they have tried."""

import pytest

from bot.analysis.analysis import analyse
from bot.analysis.classifier import Classifier
from bot.analysis.document import parse
from bot.library import shipped_library

TORCH_OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
GGML_OOM = (
    "ggml_backend_cuda_buffer_type_alloc_buffer: allocating 2508.00 MiB on device 0: cudaMalloc failed: out of memory"
)
NO_KERNEL = "RuntimeError: CUDA error: no kernel image is available for execution on the device"
NO_HOME = "OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root."
NO_COMPILER = "CMake Error at CMakeLists.txt:3 (project):\n  No CMAKE_CXX_COMPILER could be found."
NO_TORCH = "Getting requirements to build wheel ... error\nModuleNotFoundError: No module named 'torch'"
UNSUPPORTED = "nvcc fatal   : Unsupported gpu architecture 'compute_{}'"


@pytest.mark.parametrize(
    ("prose", "log", "said", "not_said"),
    [
        ("I ran `vllm serve m`.", TORCH_OOM, "--max-model-len", "-ngl"),
        ("I ran `vllm serve m --max-model-len 4096`.", TORCH_OOM, "--max-num-seqs", "--max-model-len"),
        ("With vLLM.", f'  File "linear.py", line 9, in create_weights\n{TORCH_OOM}', "quantised", "--max-model-len"),
        ("With llama-server.", GGML_OOM, "-ngl", "num_ctx"),
        ("With ollama.", GGML_OOM, "num_ctx", "-ngl"),
        ("With ComfyUI.", TORCH_OOM, "--reserve-vram", "--max-model-len"),
        ("RTX 5090, torch 2.6.0+cu124.", NO_KERNEL, "cu128", "cu126"),
        ("GTX 1080, torch 2.8.0+cu128.", NO_KERNEL, "cu126", "Blackwell"),
        ("On my MacBook.", NO_HOME, "Metal build", "Install the CUDA toolkit"),
        ("On Ubuntu 22.04.", NO_HOME, "Install the CUDA toolkit", "Metal build"),
        ("", f"Cuda compilation tools, release 12.4, V12.4.131\n{NO_HOME}", "CUDACXX", "Install the CUDA toolkit"),
        ("I build in C:\\src.", NO_COMPILER, "Build Tools", "apt"),
        ("On Ubuntu 22.04.", NO_COMPILER, "build-essential", "Build Tools"),
        ("I ran `pip install flash-attn`.", NO_TORCH, "--no-build-isolation", "Without isolation"),
        ("I ran `pip install flash-attn --no-build-isolation`.", NO_TORCH, "Without isolation", "repeat your"),
        ("", UNSUPPORTED.format(120), "12.8", "11.8"),
        ("", UNSUPPORTED.format(89), "11.8", "12.8"),
    ],
)
def test_the_steps_fit_the_report(prose, log, said, not_said):
    documents = [parse("It does not work", f"{prose}\n\n```\n{log}\n```\n")]
    diagnoses = analyse(documents, shipped_library(), Classifier()).diagnoses
    [diagnosis] = [one for one in diagnoses if one.recognised]
    advice = " ".join(step.text for step in diagnosis.advice.steps)
    assert said in advice
    assert not_said not in advice
