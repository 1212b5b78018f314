import json
import re

import pytest

from bot.analysis.document import parse
from bot.model_files import load_models
from bot.store import teaching
from bot.store.database import connect, upsert
from bot.store.tables import repositories
from tests.support.dumps import as_lines
from tests.support.history import labelled_issues
from tests.support.terminal import triagebot

RULE = "id: clock-drift\ntitle: The clock drifts\nadvice: [{text: Enable NTP.}]"
DRIFT = [
    (f"{subject} {verb}", f"The clock drifts, and is {minutes} minutes late after {period}.")
    for subject, minutes in (("Timestamps", 3), ("Reminders", 9), ("Alarms", 20))
    for verb, period in (("drift", "a day"), ("run late", "a week"), ("lag behind the clock", "a month"))
]
KIOSK = ("Kiosk image: PC freezes in ComfyUI", "On the kiosk image the screen goes black while my 7900 XT generates.")


def train(folder, issues, *options):
    (folder / "dump.jsonl").write_text(as_lines(issues))
    return triagebot(folder, {}, "train", "dump.jsonl", "--out", "model", *options)


def corrected(number, report, command, association="MEMBER"):
    comment = {"user": {"login": "someone"}, "body": command, "author_association": association}
    return {"number": number, "title": report[0], "body": report[1], "comments": [comment]}


def public(folder, title, body):
    return [guess.id for guess in load_models(folder).classifier.guess([parse(title, body)]) if guess.sure]


def test_labels_are_learnt_reported_and_replayed_without_scikit_learn(tmp_path):
    done = train(tmp_path, labelled_issues())
    assert "newest 30 issues" in done.stdout
    assert re.search(r"(?m)^bug +\d+ +\d+ +1\.00 +1\.00 +0\.\d\d$", done.stdout)
    assert re.search(r"(?m)^lucky .* suggest only: (its precision|it was recognised)", done.stdout)
    assert "needs-info" not in done.stdout
    assert "problem:gpu-hang" not in done.stdout
    assert "'needs-info'" in done.stderr

    (tmp_path / "new.jsonl").write_text(
        as_lines([{"number": 1, "title": "The parser crashes when saving", "body": ""}])
    )
    options = ("new.jsonl", "--model", "model", "--format", "jsonl")
    replayed = triagebot(tmp_path, {"PYTHONPROFILEIMPORTTIME": "1"}, "replay", *options)
    assert {"bug", "area: parser"} <= set(json.loads(replayed.stdout)["labels"])
    assert "numpy" in replayed.stderr
    assert "numpy" in replayed.stderr and "sklearn" not in replayed.stderr


def test_a_label_is_applied_only_on_the_evidence_of_the_issues_held_back(tmp_path):
    issues = labelled_issues(300)
    for issue in issues:
        if "renderer" in issue["title"] and issue["number"] <= 240:
            issue["labels"].append("retired")
        if "scheduler" in issue["title"] and issue["number"] > 240 * (issue["number"] % 5 == 0):
            issue["labels"].append("once patchy")
    done = train(tmp_path, issues)
    assert re.search(r"(?m)^retired .* suggest only: under 5 of these issues have it$", done.stdout)
    labeller = load_models(tmp_path / "model").labeller
    sure = [
        {one.name for one in labeller.suggest(parse(f"The {part} throws an exception", "")) if one.sure}
        for part in ("renderer", "scheduler")
    ]
    assert sure == [{"bug"}, {"bug", "once patchy"}]


def test_labels_can_be_chosen(tmp_path):
    train(
        tmp_path, labelled_issues(), "--label", "area:*", "--label", "needs-*", "--label", "bug", "--skip-label", "BUG"
    )
    assert set(load_models(tmp_path / "model").labeller.model.names) == {"area: parser", "needs-info"}


def test_too_little_data_is_one_clear_line(tmp_path):
    done = train(tmp_path, labelled_issues(12))
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "too little data" in done.stderr
    assert not (tmp_path / "model").exists()


def test_maintainers_comments_teach_a_problem_and_unteach_a_mistake(tmp_path):
    (tmp_path / "clock-drift.yaml").write_text(RULE)
    issues = [corrected(200 + n, report, "/triage known clock-drift") for n, report in enumerate(DRIFT)]
    issues += [
        corrected(300, KIOSK, "/triage wrong"),
        corrected(301, ("Slow", "Slow."), "/triage known build-hang", association="NONE"),
        corrected(302, ("Odd", "Odd."), "/triage known no-such-problem"),
    ]
    done = train(tmp_path, labelled_issues(60) + issues, "--rules", "clock-drift.yaml")
    assert "with corrections: 10" in done.stderr
    assert "no-such-problem" in done.stderr
    assert "build-hang" not in done.stdout

    model = tmp_path / "model"
    assert public(model, "Meetings run late", "The clock drifts by some minutes a week.") == ["clock-drift"]
    assert public(model, "The parser crashes when saving", "I use it every day.") == []
    again = (KIOSK[0], KIOSK[1] + " Thanks.")
    assert (public(None, *again), public(model, *again)) == (["gpu-hang"], [])
    hang = ("Desktop freezes during training", "With PyTorch on my Radeon the screen goes black and the GPU resets.")
    assert public(model, *hang) == ["gpu-hang"]


@pytest.mark.parametrize(("repo", "learnt"), [("acme/widgets", True), ("acme/other", False)])
def test_corrections_come_from_the_database_of_their_own_repository(tmp_path, repo, learnt):
    engine = connect(f"sqlite:///{tmp_path}/db.sqlite")
    with engine.begin() as connection:
        upsert(connection, repositories, {"id": 1, "name": "acme/widgets", "mode": "live", "faults": []})
        upsert(connection, repositories, {"id": 2, "name": "acme/other", "mode": "live", "faults": []})
    for number, report in enumerate(DRIFT):
        teaching.keep_example(engine, 1, number, "clock-drift", "known", *report)
    engine.dispose()
    assert train(tmp_path, labelled_issues(60), "--corrections", repo).returncode == 0
    said = public(tmp_path / "model", "Meetings run late", "The clock drifts by some minutes a week.")
    assert said == ["clock-drift"] * learnt
