"""Replay and the service, given the same threads."""

import pytest

from bot import yamlfile
from bot.analysis.thread import Post, Thread
from bot.core.config import Config
from bot.history import replay
from bot.library import shipped_library
from bot.model_files import load_models
from tests.support.bot import CONFIG, OVERFLOW, VAGUE

SEALED = "On ROCm 6.4 and Ubuntu 24.04, `make` gives:\n```\nknob.cpp:1:1: error: frobnicator table is sealed\n```"
LEARN = "/triage learn sealed\nmatch: frobnicator table is sealed\nreply: {}\nlabel: knobs"
STORY = [
    ("Link error", OVERFLOW, [("someone", "Me too."), ("maintainer", "/triage wrong")]),
    (*VAGUE, [("reporter", OVERFLOW), ("someone", "/triage mute"), ("maintainer", "/triage ask dmesg")]),
    ("Build fails", SEALED, []),
    ("Build fails", SEALED, [("maintainer", LEARN.format("Unseal it."))]),
    ("Build fails", SEALED, [("maintainer", LEARN.format("Break the seal."))]),
    ("Build fails", SEALED, [("maintainer", "/triage forget sealed\n/triage forget link-relocation-overflow")]),
    ("Build fails", SEALED, [("maintainer", "/triage duplicate #3")]),
    (
        "Link error",
        OVERFLOW,
        [("maintainer", "/triage learn link-relocation-overflow"), ("reporter", "/triage recheck")],
    ),
    ("A question", "Is it so?", [("maintainer", "/triage known gpu-hang"), ("maintainer", "/triage reply no")]),
    ("Release", "To do.", [("maintainer", "/triage fixed link-relocation-overflow 6.4")]),
    ("Link error", OVERFLOW, []),
]
SETTINGS = """
routes: [{labels: new}, {when: {problem: link-*}, assign: maintainer, notify: acme/linkers}]
replies: {"no": "No, {author}."}
issues: {remind_after: 7, notices: notice}
"""


def replayed(story, workers=1, settings=""):
    threads = [
        Thread("acme/widgets", number, title, body, "reporter", comments=tuple(Post(0, *post) for post in comments))
        for number, (title, body, comments) in enumerate(story, 1)
    ]
    return played(threads, workers, settings)


def played(threads, workers=1, settings=SETTINGS):
    config = yamlfile.load(Config, settings.encode(), CONFIG)
    player = replay.Replay(shipped_library(), load_models(None), config, frozenset({"maintainer"}))
    return list(player.threads(threads, workers))


def by_slot(comments):
    """The last text of each comment. An answer's marker holds a comment's id, which differs."""
    parts = [comment.partition("\n\n<!-- triagebot:") for comment in comments]
    return sorted({marker.split()[0]: text for text, _, marker in parts}.values())


async def test_replay_and_the_service_give_the_same_comments_and_labels(bot, box):
    repo = box.repository("acme/knobs", labels=["gfx90a", "ROCm 6.2.0", "ROCm 6.4"])  # a replay takes all to exist
    repo.commit({CONFIG: SETTINGS})
    for (title, body, comments), record in zip(STORY, replayed(STORY, settings=SETTINGS), strict=True):
        issue = repo.open_issue(title, body, by="reporter")
        await bot.run()
        for author, text in comments:
            await bot.say(issue, text, by=author)
        steps = [record, *record["events"]]
        assert sorted(steps[-1]["labels"]) == sorted(issue.labels)
        assert steps[-1]["assignees"] == issue.assignees
        written = [comment for step in steps for comment in step["comments"]]
        assert by_slot(written) == by_slot(comment.body for comment in issue.bot_comments)


@pytest.mark.parametrize("workers", [1, 2])
def test_what_a_dump_teaches_corrects_and_forgets_holds_for_the_threads_after_it(monkeypatch, workers):
    monkeypatch.setattr(replay, "LEAST_FOR_WORKERS", 1)
    plain = STORY[2]
    records = replayed(
        [plain, STORY[3], plain, STORY[4], plain, STORY[5], plain, ("Link error", OVERFLOW, [])], workers
    )
    before, taught, corrected, forgotten = (record["comment"] or "" for record in records[::2])
    assert "seal" not in before + forgotten
    assert "Unseal it." in taught and "Break the seal." in corrected
    assert "1 would get the reply: #1." in records[1]["events"][0]["comment"]
    assert "problem:link-relocation-overflow" not in records[-1]["labels"]


def test_a_replay_previews_reminders_and_notices_and_gives_its_reasons():
    def thread(number, day, title, body, **more):
        return Thread("acme/widgets", number, title, body, "reporter", f"2025-01-{day:02}T09:00:00Z", **more)

    silent, answered, _, repeat, recent = played(
        [
            thread(1, 1, *VAGUE),
            thread(2, 2, *VAGUE, comments=(Post(1, "reporter", OVERFLOW, "2025-01-03T09:00:00Z"),)),
            thread(3, 3, "Knobs cannot be built", SEALED, labels=("Notice",), is_open=False),
            thread(4, 19, "Build fails", SEALED),
            thread(5, 20, *VAGUE),
        ]
    )
    assert any(reason.startswith("The report lacks") for reason in silent["reasons"])
    assert [(one["created_at"][:10], one["after_wait"]) for one in silent["events"]] == [("2025-01-08", True)]
    assert "could you add what was asked for" in silent["events"][0]["comment"]
    (diagnosed,) = answered["events"]
    assert "link-relocation-overflow is public: its signature matches." in diagnosed["reasons"]
    assert "known issue #3 (Knobs cannot be built), which is closed as fixed" in repeat["comment"]
    assert recent["events"] == []
