"""Advice that depends on what the reporter has set or installed."""

import pytest

from bot.analysis.analysis import analyse
from bot.analysis.classifier import Classifier
from bot.analysis.document import parse
from bot.library import shipped_library

IPC = "p2p.cc:256 NCCL WARN hipIpcGetMemHandle failed : invalid argument"
KFD = "Unable to open /dev/kfd read-write: Invalid argument"
OVERWRITE = " trying to overwrite '/usr/share/doc/amdgpu-dkms-firmware/LICENSE', which is also in package amdgpu-dkms"
NO_DEVICE = r'HIP API error = 0100 "no ROCm-capable device is detected" from file <C:\home\runner\hipInfo.cpp>'


@pytest.mark.parametrize(
    ("prose", "log", "said", "not_said"),
    [
        ("", f"HSA_ENABLE_IPC_MODE_LEGACY=1\n{IPC}", "Set `HSA_ENABLE_IPC_MODE_LEGACY=0`", "iommu"),
        ("", f"HSA_ENABLE_IPC_MODE_LEGACY=0\n{IPC}", "NCCL_P2P_DISABLE", "HSA_ENABLE_IPC_MODE_LEGACY"),
        ("I run this inside a Docker container.", KFD, "on the host", "reboot"),
        ("It starts when I unplug my eGPU.", KFD, "modprobe -r amdgpu", "container"),
        ("", f"$ sudo apt install rock-dkms\n{OVERWRITE}", "amdgpu-pro", "--rocmrelease"),
        ("I am on Windows 11 with an RX 7900 XT.", NO_DEVICE, "Adrenalin", "Vega"),
        ("I am on Windows 11 with a Radeon VII.", NO_DEVICE, "Vega", "Adrenalin"),
    ],
)
def test_the_advice_fits_the_setup(prose: str, log: str, said: str, not_said: str) -> None:
    documents = [parse("It does not work", f"{prose}\n\n```\n{log}\n```\n")]
    diagnoses = analyse(documents, shipped_library(), Classifier()).diagnoses
    [diagnosis] = [one for one in diagnoses if one.recognised]
    advice = " ".join(entry.text for entry in diagnosis.advice.steps)
    assert said in advice
    assert not_said not in advice
