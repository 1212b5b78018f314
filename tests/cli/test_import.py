"""A repository's history, a rule taught by comment and its export, through the real service and command line."""

import resource

from tests.support.dumps import as_lines
from tests.support.service import Service
from tests.support.terminal import finish, start, triagebot

KNOB = "On ROCm 6.4 and Ubuntu 24.04, `make` gives:\n```\nknob.cpp:1:1: error: frobnicator table is sealed\n```"


def test_a_taught_problem_is_back_tested_survives_a_restart_and_exports(box, repo, database_url, tmp_path):
    variables = {"DATABASE_URL": database_url}
    old = [repo.open_issue("Knobs", KNOB), repo.open_issue("Other", "Something else.")]
    (tmp_path / "old.jsonl").write_text(as_lines({"number": i.number, "title": i.title, "body": i.body} for i in old))
    assert "give it with --repo" in triagebot(tmp_path, variables, "import", "old.jsonl").stderr
    assert "Imported 2 issues" in triagebot(tmp_path, variables, "import", "old.jsonl", "--repo", "Acme/widgets").stdout

    environment = box.environment() | {"TRIAGEBOT_MODE": "live"}
    with Service(environment, database_url) as service:
        service.connect(box)
        issue = repo.open_issue("Knob trouble", KNOB)
        issue.comment("/triage learn sealed\nmatch: table is sealed\nreply: Unseal it.", by="maintainer")
        service.settle(box)
    assert any(f"1 would get the reply: #{old[0].number}." in comment.body for comment in issue.bot_comments)
    with Service(environment, database_url) as service:
        service.connect(box)
        later = repo.open_issue("Again", KNOB)
        service.settle(box)
    assert ["Unseal it." in comment.body for comment in later.bot_comments] == [True]

    assert triagebot(tmp_path, variables, "rules", "export", "acme/widgets", "--out", "rules").returncode == 0
    assert "Problems: 1. Examples: 1." in triagebot(tmp_path, {}, "rules", "check", "rules").stdout
    assert triagebot(tmp_path, variables, "rules", "export", "acme/other").returncode == 2


def test_a_full_disk_is_named_and_the_next_run_does_the_rest(tmp_path):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))

    issues = ({"number": number, "title": "Knobs", "body": "word " * 10_000} for number in range(1, 21))
    (tmp_path / "old.jsonl").write_text(as_lines(issues))
    arguments = "import", "old.jsonl", "--repo", "acme/widgets"
    result = finish(start(tmp_path, {}, *arguments, preexec_fn=fill_disk))
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "cannot use" in result.stderr and "disk" in result.stderr
    assert "Imported 20 issues" in triagebot(tmp_path, {}, *arguments).stdout
