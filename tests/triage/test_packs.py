"""A made-up vendor, from the repository's own files: those that docs/packs.md shows."""

import json
import re

import pytest

from bot import shipped
from tests.support.bot import CONFIG, OVERFLOW, POST_ALL, only_comment
from tests.support.service import CHECKOUT
from tests.support.terminal import triagebot

SHOWN = re.findall(r"(?s)```yaml\n# (\S+)\n(.*?)```", (CHECKOUT / "docs/packs.md").read_text(encoding="utf-8"))
ZETA = {f".github/triagebot/zeta/{name}": text for name, text in SHOWN}
LOG = "```\nZeta SDK version: {}\nzetart: error: command queue overflow\n```"


async def test_a_vendors_fact_chooses_its_problem_and_its_label(bot, box):
    repo = box.repository("acme/zeta", labels=["sdk: 3.2", "sdk: 4.1"], files=ZETA)
    old, new = (repo.open_issue("Training crashes", f"On Debian 12:\n\n{LOG.format(sdk)}") for sdk in ("3.2", "4.1"))
    await bot.run()
    assert "SDK 3.2 has a short queue" in only_comment(old)
    assert "Debian 12 · Zeta SDK 3.2" in only_comment(old)
    assert set(old.labels) == {"problem:zeta-queue-full", "sdk: 3.2"}
    assert (list(new.labels), new.bot_comments) == (["sdk: 4.1"], [])


async def test_a_vendors_question_is_asked_where_its_pack_applies(bot, box):
    repo = box.repository("acme/zeta", files=ZETA | {CONFIG: POST_ALL})
    body = "It dies when I start it:\n\n```\nValueError: no such knob\n```"
    on_zeta, elsewhere = repo.open_issue("Crash on my Zeta card", body), repo.open_issue("Crash", body)
    await bot.run()
    assert "Your Zeta SDK version: `zetactl --version`" in only_comment(on_zeta)
    assert not elsewhere.bot_comments
    await bot.say(on_zeta, "I have Zeta SDK 4.1 on Debian 12.", by=on_zeta.author)
    assert "needs-info" not in on_zeta.labels


async def test_a_pack_that_is_not_chosen_says_nothing(bot, box):
    repo = box.repository("acme/plain", files={CONFIG: "packs: [native, ci]"})
    native = repo.open_issue("Link error", OVERFLOW)
    fault = repo.open_issue("Crash", "```\nMemory access fault by GPU node-1 on address (nil). Reason: Unknown.\n```")
    await bot.run()
    assert "Ubuntu 22.04" in only_comment(native)
    assert "ROCm 6.2.0" not in only_comment(native)
    assert (list(fault.labels), fault.bot_comments) == ([], [])


@pytest.mark.parametrize(
    ("file", "text", "fault"),
    [
        (CONFIG, "packs: [rocn]", "there is no pack 'rocn'"),
        (".github/triagebot/zeta/facts.yaml", "zeta_sdk: {mach: x}", "did you mean 'match'"),
        (".github/triagebot/zeta/facts.yaml", "zeta_sdk: {reader: zeta}", "there is no reader 'zeta'"),
        (".github/triagebot/zeta/facts.yaml", "sdk: {match: 'sdk (.)'}", "unknown fact 'zeta_sdk'"),
        (".github/triagebot/zeta/pack.yaml", "applies: {mentions: '(?&zeta)'}", "names the pattern 'zeta'"),
    ],
)
async def test_a_fault_in_a_pack_is_named(bot, box, file, text, fault):
    issue = box.repository("acme/zeta", files=ZETA | {file: text}).open_issue("Link error", OVERFLOW)
    await bot.say(issue, "/triage why")
    assert fault in issue.bot_comments[-1].body.replace("\\", "")


@pytest.mark.parametrize(
    ("platform", "provider", "version", "labels"),
    [
        ("Windows", "CUDA, TensorRT", "CUDA 12.4", {"platform:windows", "ep:CUDA", "ep:TensorRT"}),
        ("Linux", "MIGraphX", "ROCm 6.4.2", {"ep:MIGraphX", "ep:ROCm"}),
        ("Android", "Default CPU", "_No response_", {"platform:mobile"}),
    ],
)
async def test_onnxruntimes_preset_and_form(bot, box, platform, provider, version, labels):
    preset = (shipped.folder("rules") / "presets/onnxruntime.yml").read_text(encoding="utf-8")
    existing = ["ep:CUDA", "ep:TensorRT", "ep:MIGraphX", "ep:ROCm", "platform:windows", "platform:mobile"]
    answers = {
        "Describe the issue": "My program stops with:\n\n```\nRuntimeError: no such knob\n```",
        "To reproduce": "`python run.py`",
        "Platform": platform,
        "OS Version": "11",
        "Execution Provider": provider,
        "Execution Provider Library Version": version,
    }
    body = "".join(f"### {heading}\n\n{answer}\n\n" for heading, answer in answers.items())
    issue = box.repository("acme/ort", labels=existing, files={CONFIG: preset}).open_issue("Inference crashes", body)
    await bot.run()
    assert set(issue.labels) - {"needs-info"} == labels


def test_the_command_line_takes_a_folder_of_packs(tmp_path):
    tool = "shapes:\n  zeta-halt: {role: cause, match: '^zetart halted', example: zetart halted}"
    files = ZETA | {
        ".github/triagebot/zeta/tools/zetart.yaml": tool,
        "halt.log": "zetart halted at gate 7\nbye\n",
        "dump.jsonl": json.dumps({"number": 1, "title": "Crash", "body": LOG.format("3.2")}),
    }
    write(tmp_path, files)
    options = ("--rules", ".github/triagebot", "--format", "jsonl")
    record = json.loads(triagebot(tmp_path, {}, "replay", "dump.jsonl", *options).stdout)
    assert record["labels"] == ["problem:zeta-queue-full", "sdk: 3.2"]
    assert json.loads(triagebot(tmp_path, {}, "scan", "halt.log", *options).stdout)["failure"]["line"] == 1


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
