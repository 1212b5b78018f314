"""A private repository is renamed, and a public one takes its name. Nothing passes from one to the other."""

import shutil

import pytest

from bot.hosts import repository
from bot.store import repositories
from tests.formats.test_stored_formats import FIRST
from tests.support.dumps import as_lines
from tests.support.service import LIVE, Service
from tests.support.terminal import triagebot

KNOB = "On ROCm 6.4 and Ubuntu 24.04, `make` gives:\n```\nknob.cpp:1:1: error: frobnicator table is sealed\n```"
LEARN = "/triage learn sealed\nmatch: table is sealed\nreply: "


def said(issue):
    return "\n".join(comment.body for comment in issue.bot_comments)


def test_each_keeps_its_own_history_and_rules(box, database_url, tmp_path):
    private = box.repository(private=True, roles={"reporter": "read"})
    with box.hooks.held():
        imported = private.open_issue("Knobs", KNOB)
    (tmp_path / "old.jsonl").write_text(as_lines([{"number": imported.number, "title": "Knobs", "body": KNOB}]))
    triagebot(tmp_path, {"DATABASE_URL": database_url}, "import", "old.jsonl", "--repo", "acme/widgets")
    with Service(box.environment() | LIVE, database_url) as service:
        service.connect(box)
        private.open_issue("Knob trouble", KNOB).comment(LEARN + "Ask the vault team.", by="maintainer")
        service.settle(box)
        with box.hooks.held() as delayed:
            late = private.open_issue("Knobs once more", KNOB)
        private.rename("vault")
        public = box.repository()
        first, second, third = (public.open_issue(title, KNOB * (title != "Idea")) for title in ("Idea", "A", "B"))
        service.settle(box)
        for event in delayed:
            box.hooks.deliver(event)
        service.settle(box)
        assert (late.number, "vault team" in said(late), "vault team" in said(third)) == (third.number, True, False)

        third.comment(LEARN + "Unseal it.", by="maintainer")
        late.comment(LEARN + "Ask the vault team, again.", by="maintainer")
        service.settle(box)
        assert ("1 of 2 earlier issues" in said(third), f": #{second.number}.\n" in said(third)) == (True, True)
        assert "2 of 2 earlier issues" in said(late)
        assert not first.bot_comments
        assert {row.id: row.name for row in repositories.known(service.engine)} == {
            private.id: "acme/vault",
            public.id: "acme/widgets",
        }


async def test_a_name_has_one_holder_before_the_renamed_one_is_heard_from(bot, box):
    old = box.repository(private=True)
    old.open_issue("An idea")
    await bot.run()
    old.rename("vault")
    new = box.repository()
    new.open_issue("Another idea")
    await bot.run()
    assert [(row.id, row.name) for row in repositories.known(bot.engine)] == [
        (new.id, "acme/widgets"),
        (old.id, f"acme/widgets~{old.id}"),
    ]
    await bot.triage.read_rules(old.id, f"acme/widgets~{old.id}", old.installation.id)
    assert repositories.id_of(bot.engine, "acme/vault") == old.id


@pytest.mark.parametrize("when", ["before the task", "in mid-task"])
async def test_no_write_follows_the_name(bot, box, monkeypatch, when):
    monkeypatch.setattr(repository, "NAME_LASTS", 0)
    private, public = box.repository(private=True), box.repository("acme/next")
    public.open_issue("An idea")
    private.open_issue("Knobs", KNOB).comment(LEARN + "Ask the vault team.", by="maintainer")
    public.open_issue("Another idea")
    await bot.run()
    issue = private.open_issue("Knobs again", KNOB)

    def swap():
        private.rename("vault"), public.rename("widgets")

    swap() if when == "before the task" else box.faults.before("GET */labels", swap)
    await bot.run()
    assert "vault team" in said(issue)
    assert [(one.comments, one.labels) for one in public.threads] == [([], [])] * 2


async def test_an_event_of_a_repository_out_of_sight_does_nothing_to_its_namesake(bot, box):
    private = box.repository(private=True)
    private.open_issue("Knobs", KNOB).comment("/triage help", by="maintainer")
    delayed = box.hooks.take()
    box.repositories.remove(private)
    box.repository().open_issue("Knobs", KNOB)
    box.hooks.take()
    await bot.run(delayed)
    assert (box.writes, repositories.known(bot.engine)) == ([], [])


async def test_a_trained_model_stays_with_the_repository_that_first_used_it(bot, box, tmp_path):
    shutil.copytree(FIRST / "model", tmp_path / "models/acme/widgets")
    bot.restart({"TRIAGEBOT_MODELS": str(tmp_path / "models")})
    private = box.repository(private=True, labels=["bug"])
    ours = private.open_issue("crash knob", "It crashes.")
    await bot.run()
    private.rename("vault")
    public = box.repository(labels=["bug"])
    theirs = public.open_issue("crash knob", "It crashes.")
    await bot.run()
    assert ("bug" in ours.labels, "bug" in theirs.labels) == (True, False)
    assert "trained for an earlier repository" in repositories.known(bot.engine)[0].faults[0]
