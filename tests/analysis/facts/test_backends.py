import pytest

from bot.analysis.analysis import analyse
from bot.analysis.classifier import Classifier
from bot.analysis.document import parse
from bot.issues.replies import requests
from bot.library import shipped_library
from tests.analysis.facts.test_extract import field, log, values

COLLECT_ENV = log(
    "PyTorch version: 2.4.0+cu121",
    "CUDA used to build PyTorch: 12.1",
    "ROCM used to build PyTorch: N/A",
    "Python version: 3.11.9 (main, Apr  6 2024, 17:59:24) [GCC 11.4.0] (64-bit runtime)",
    "Python platform: Linux-5.15.0-101-generic-x86_64-with-glibc2.35",
    "CUDA runtime version: 12.4.131",
    "GPU models and configuration: GPU 0: NVIDIA A100-SXM4-80GB",
    "Nvidia driver version: 550.54.15",
    "HIP runtime version          : N/A",
    "Model name: AMD Ryzen 7 7840HS w/ Radeon 780M Graphics",
    "[pip3] numpy==1.26.4",
)
OLLAMA_CONFIG = 'msg="server config" env="map[CUDA_VISIBLE_DEVICES: HSA_OVERRIDE_GFX_VERSION: ROCR_VISIBLE_DEVICES:]"'
OLLAMA_GPU = 'msg="inference compute" library=cuda compute=8.6 driver=12.7 name="NVIDIA GeForce RTX 3060 Laptop GPU"'
OLLAMA_IGPU = 'level=WARN msg="amdgpu is not supported" gpu_type=gfx1036 gpu=0'
SMI = "| NVIDIA-SMI 535.183.01    Driver Version: 535.183.01   CUDA Version: 12.2     |"
FAULT = log("RuntimeError: HIP error: invalid device function")


@pytest.mark.parametrize(
    ("post", "expected"),
    [
        (COLLECT_ENV, {"backend": ["nvidia"], "cuda": ["12.4", "12.1"], "nvidia_driver": ["550.54.15"], "gpu": []}),
        (COLLECT_ENV, {"card": ["A100"], "gpu_kind": ["datacenter"], "compute_capability": ["8.0"]}),
        (COLLECT_ENV, {"python": ["3.11"], "glibc": ["2.35"], "arch": ["x86_64"], "kernel": ["5.15.0-101-generic"]}),
        (COLLECT_ENV, {"framework": ["pytorch 2.4.0", "numpy 1.26.4"]}),
        (log(SMI), {"nvidia_driver": ["535.183.01"], "driver_cuda": ["12.2"], "cuda": []}),
        (log("Cuda compilation tools, release 11.8, V11.8.89"), {"cuda": ["11.8"], "backend": ["nvidia"]}),
        (log(OLLAMA_CONFIG), {"backend": []}),
        (log(OLLAMA_CONFIG, OLLAMA_GPU), {"nvidia_gpu": ["RTX 3060"], "driver_cuda": ["12.7"], "backend": ["nvidia"]}),
        (log("Device 0: AMD Radeon RX 7900 XTX, compute capability 11.0"), {"compute_capability": []}),
        (log(OLLAMA_IGPU, OLLAMA_GPU), {"backend": ["nvidia"], "gpu": [], "gpu_kind": ["discrete"]}),
        (log(OLLAMA_IGPU) + field("GPU", "Nvidia"), {"backend": ["nvidia"]}),
        (log(OLLAMA_IGPU), {"backend": ["amd"], "gpu": ["gfx1036"]}),
        (log("Configured with: --enable-offload-targets=nvptx-none,amdgcn-amdhsa"), {"backend": []}),
        (log("ggml_metal_init: found device: Apple M2 Max"), {"backend": ["apple"]}),
        ("It crashes on my Intel Arc A770.", {"backend": ["intel"], "nvidia_gpu": []}),
        ("This is a CPU-only server.", {"backend": ["cpu"]}),
        ("It runs CPU only, though I have an RTX 4070.", {"backend": ["nvidia"]}),
        ("It fails on my MI300X. It works fine on an H100.", {"backend": ["amd"], "card": ["MI300X"]}),
        (field("Execution Provider", "CUDA, TensorRT"), {"provider": ["CUDA", "TensorRT"], "backend": ["nvidia"]}),
        (field("Execution Provider", "Default CPU"), {"provider": [], "backend": ["cpu"]}),
        (field("ONNX Runtime Version or Commit ID", "1.19.2"), {"framework": ["onnxruntime 1.19.2"]}),
        (log("vllm-0.4.1+rocm573-py3.9-linux-x86_64.egg"), {"rocm": ["5.7.3"]}),
        (log("built here", "running on two MI210"), {"gpu": ["gfx90a"]}),
        (field("ROCm Version", log("Runtime Ext Version:     1.7")), {"rocm": []}),
        (log("$ make --version", "GNU Make 4.3", "ninja 1.11.1"), {"build_command": []}),
        (log("$ make -j", "g++ -O3 main.cpp -o main"), {"build_command": ["make -j"]}),
        (log("/usr/local/cuda/bin/nvcc -c norm.cu -o build/norm.o"), {"build_command": []}),
        (log("Name: gfx1030", "Uuid: GPU-XX", "Marketing Name: AMD Radeon RX 6700 XT"), {"poses_as": ["gfx1030"]}),
    ],
)
def test_facts(post, expected):
    assert {kind: values(kind, post) for kind in expected} == expected


@pytest.mark.parametrize(
    ("written", "cards"),
    [
        ("I run it on 8xH100 and a Tesla T4.", {"H100", "T4"}),
        ("I have an rtx4070ti super.", {"RTX 4070 Ti Super"}),
        ("I use a 3090 and an A6000.", {"RTX 3090", "RTX A6000"}),
        ("GPU: NVIDIA RTX 5000 Ada Generation", {"RTX 5000 Ada"}),
        ("GPU 0: NVIDIA L20Z", {"L20Z"}),
        ("Step 3090 fills the L4 cache, on A4 paper, as in t4.py.", set()),
    ],
)
def test_nvidia_cards(written, cards):
    assert set(values("nvidia_gpu", written)) == cards


def read(title, *posts):
    return analyse([parse(title, post) for post in posts], shipped_library(), Classifier())


def test_a_vendors_problem_is_not_named_on_other_hardware():
    report = log("E: Unable to locate package rocm-dkms")
    assert any(one.recognised for one in read("No package", report).diagnoses)
    assert not any(one.recognised for one in read("No package", COLLECT_ENV + report).diagnoses)


def test_a_machine_can_have_two_vendors():
    assert any(one.recognised for one in read("Crash", "I have an RTX 3060 too.\n" + FAULT).diagnoses)


def test_a_later_mention_of_another_vendor_adds_no_fact():
    facts = read("Crash", "I have an MI210.", "The code was written for CUDA 12.1.").facts
    assert ([fact.value for fact in facts["backend"]], facts["cuda"]) == (["amd"], [])


def test_a_card_in_a_later_comment_outranks_a_mention():
    assert [fact.value for fact in read("Crash", "On macOS?", "I have an RTX 3060.").facts["backend"]] == ["nvidia"]


@pytest.mark.parametrize(
    ("report", "command"),
    [("nvcc is installed.", "nvidia-smi"), ("I installed ROCm, and torch.cuda sees an NVIDIA one.", "lspci")],
)
def test_the_command_fits_the_back_end(report, command):
    assert requests.request_for("gpu", read("No GPU is found", report), shipped_library()).command.startswith(command)


@pytest.mark.parametrize(
    ("title", "body", "topic", "asked"),
    [
        ("No GPU is detected", "The NVIDIA driver is installed.", "gpu", True),
        ("No GPU is detected", "I call torch.cuda.is_available().", "gpu", False),
        ("No GPU is detected", "I call torch.cuda.is_available() on my MacBook.", "gpu", False),
        ("It crashes", "I have an RX 7800 XT.\n" + log("ValueError: no such knob"), "rocm", True),
        ("It crashes with Vulkan", "I have an RX 7800 XT.\n" + log("ValueError: no such knob"), "rocm", False),
    ],
)
def test_the_questions_fit_the_back_end(title, body, topic, asked):
    assert (topic in requests.missing(read(title, body), [], shipped_library())) == asked
