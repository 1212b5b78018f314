import pytest

from bot import yamlfile
from bot.core.config import Config
from bot.core.labels import name_for
from bot.sandbox import WorkflowJob
from bot.setup.draft import draft, preset, preset_names
from bot.setup.survey import Survey
from tests.support.terminal import triagebot


def parsed(text):
    return yamlfile.load(Config, text.encode(), "draft")


def test_a_draft_follows_the_repositorys_labels_and_checks(box, tmp_path):
    labels = ["Build Issue", "status: needs more info", "platform: Linux", "arch: gfx942", "AMD Instinct MI300X"]
    repo = box.repository(labels=labels)
    pull = repo.open_pull(fork=True)
    pull.build("Linux ROCm CI (Debug)", WorkflowJob("x64"), WorkflowJob("arm"))
    pull.run("Lint")
    pull.close()
    repo.open_pull().build("Windows CI")
    assert triagebot(tmp_path, box.environment(), "init", "acme/widgets").returncode == 0
    file = tmp_path / ".github" / "triagebot.yml"
    config = parsed(file.read_text())
    assert (config.mode, config.ci.pipelines) == ("shadow", ("Linux ROCm CI (Debug)", "Windows CI"))
    assert config.ci.groups["rocm"] == ("Linux ROCm CI (Debug)",)
    keys = ("build", "needs-info", "os:linux", "gpu:gfx942", "card:MI300X")
    assert [name_for(key, config.labels.map) for key in keys] == labels
    assert box.writes == []

    file.write_text("mode: live")
    again = triagebot(tmp_path, box.environment(), "init", "acme/widgets")
    assert (again.returncode, "--force" in again.stderr, file.read_text()) == (2, True, "mode: live")


def test_a_preset_needs_no_github(box, tmp_path):
    result = triagebot(tmp_path, box.environment(), "init", "--preset", "TheRock", "--out", "-")
    assert name_for("os:linux", parsed(result.stdout).labels.map) == "platform: Linux"
    wrong = triagebot(tmp_path, box.environment(), "init", "--preset", "llvm")
    assert (wrong.returncode, "onnxruntime, rocm, therock" in wrong.stderr, box.requests) == (2, True, [])


@pytest.mark.parametrize(
    ("name", "key", "label"),
    [
        ("onnxruntime", "rocm:6.4.2", "ep:ROCm"),
        ("rocm", "card:RX 7900 XTX", "AMD Radeon RX 7900 XTX"),
        ("rocm", "card:Radeon VII", "AMD Radeon VII"),
        ("rocm", "rocm:6.2.3", "ROCm 6.2.3"),
        ("therock", "gpu:gfx1151", "gfx1151"),
        ("therock", "build", "build issue"),
    ],
)
def test_presets_give_their_projects_labels_and_outrank_guesses(name, key, label):
    config = parsed(draft(Survey(["build failure", "duplicate", "needs info"], {}), preset(name)))
    assert [name_for(it, config.labels.map) for it in (key, "needs-info")] == [label, "needs info"]
    assert name in preset_names()


def test_odd_names_stay_text_and_look_alikes_are_left_alone():
    labels = [
        "rebuild",
        "build_variant:asan",
        "gfx110X-all",
        "ARCHS=gfx90a",
        "python 3.12",
        "needs: info #1\nmode: live",
    ]
    config = parsed(draft(Survey(labels, {"A, B": {}, "*: {yes} #": {}}), {}))
    assert (config.mode, config.labels.map, config.ci.pipelines) == ("shadow", {}, ("*: {yes} #",))


FORM = """
name: Report
title: "[Feature]: "
body:
  - {type: markdown, attributes: {value: Hello}}
  - {type: dropdown, attributes: {label: Execution Provider, options: [Default CPU, MIGraphX, Other]}}
  - {type: dropdown, attributes: {label: GPU, options: [AMD Instinct MI300X]}}
  - {type: input, attributes: {label: ROCm Component}}
"""


async def test_routes_are_drafted_from_forms_and_labels_and_then_route(bot, box, tmp_path):
    labels = ["status: triage", "enhancement", "ep:MIGraphX", "other", "project: miopen", "AMD Instinct MI300X"]
    forms = {"a.yml": FORM, "b.yaml": FORM, "broken.yml": "body: [", "odd.yml": "body: [1, {attributes: 2}]"}
    repo = box.repository(labels=labels, files={f".github/ISSUE_TEMPLATE/{name}": text for name, text in forms.items()})
    done = triagebot(tmp_path, box.environment(), "init", "acme/widgets", "--out", "-")
    assert "broken.yml" in done.stderr
    routed = ["status: triage", "enhancement", "ep:MIGraphX", "project: miopen"]
    assert [route.labels for route in parsed(done.stdout).routes] == [(label,) for label in routed]
    repo.commit({".github/triagebot.yml": done.stdout.replace("mode: shadow", "mode: labels")})
    issue = repo.open_issue("[Feature]: More", "### Execution Provider\n\nMIGraphX\n\n### ROCm Component\n\nMIOpen")
    await bot.run()
    assert issue.labels == routed


def test_a_presets_routes_are_not_drafted_again():
    routes = parsed(draft(Survey(["status: triage"], {}), preset("therock"))).routes
    assert [route.labels for route in routes].count(("status: triage",)) == 1
