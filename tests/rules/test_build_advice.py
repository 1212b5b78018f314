"""One error needs different advice on different machines. The problem files' own examples only test recognition."""

import pytest

from bot.analysis.analysis import analyse
from bot.analysis.classifier import Classifier
from bot.analysis.document import parse
from bot.library import shipped_library

OVERFLOW = "ld.lld: error: a.o: relocation R_X86_64_PC32 out of range: 2147663974 is not in [-2147483648, 2147483647]"
CK = "cd composable_kernel/build\ncmake -D CMAKE_BUILD_TYPE={} -D GPU_TARGETS=gfx90a ..\n" + OVERFLOW
CMATH = "/opt/rocm/lib/llvm/lib/clang/17/include/cuda_wrappers/cmath:27:15: fatal error: 'cmath' file not found"
KILLED = "clang: error: unable to execute command: Killed"
GEMM = "ggml-cuda.cu:1269:13: error: no matching function for call to 'hipblasGemmEx'"


@pytest.mark.parametrize(
    ("prose", "log", "said", "not_said"),
    [
        ("", CK.format("Debug"), "Keep Debug", "--offload-compress"),
        ("", CK.format("Release"), "GPU_TARGETS", "Keep Debug"),
        ("Linking MAGMA with CUDA 12.4.", OVERFLOW, "CMAKE_CUDA_ARCHITECTURES", "--offload-compress"),
        ("I am on Ubuntu 22.04.", CMATH, "libstdc++-12-dev", "Visual Studio"),
        ("I am on Windows 11.", CMATH, "Visual Studio", "libstdc++"),
        ("", f"cmake -B build -DTHEROCK_AMDGPU_FAMILIES=gfx1151\n{KILLED}", "BACKGROUND_BUILD_JOBS", "MAX_JOBS"),
        ("", KILLED, "`-j1`", "TheRock"),
        ("I ran pip install flash-attn.", KILLED, "MAX_JOBS", "`-j1`"),
        ("I have ROCm 6.2.4.", GEMM, "-DHIPBLAS_V2", "stay on ROCm 6"),
        ("I have ROCm 7.1.0.", GEMM, "stay on ROCm 6", "-DHIPBLAS_V2"),
        ("This is under WSL2.", "WARNING: amdgpu dkms failed for running kernel", "Windows driver", "previous kernel"),
        ("", " rocm-dev : Depends: hipcc (= 1.1.1) but 5.7.1-3 is to be installed", "Pin-Priority", "codename"),
        ("", " rocm-gdb : Depends: libpython3.8 but it is not installable", "codename", "Pin-Priority"),
        (
            "My ROCm build of onnxruntime is stuck.",
            "[ 61%] Building HIP object CMakeFiles/onnxruntime_composable_kernel_fmha.dir/fmha_fwd_d32.cpp.o",
            "onnxruntime_USE_COMPOSABLE_KERNEL=OFF",
            "install.sh",
        ),
    ],
)
def test_the_advice_fits_the_report(prose: str, log: str, said: str, not_said: str) -> None:
    documents = [parse("It does not work", f"{prose}\n\n```\n{log}\n```\n")]
    diagnoses = analyse(documents, shipped_library(), Classifier()).diagnoses
    [diagnosis] = [one for one in diagnoses if one.recognised]
    advice = " ".join(entry.text for entry in diagnosis.advice.steps)
    assert said in advice
    assert not_said not in advice
