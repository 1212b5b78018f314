"""Saved replies, requests and their reminders, fixes and notices."""

import pytest

from bot.triage.events import task_for
from tests.support.bot import CONFIG, LINKER_LOG, OVERFLOW, VAGUE, only_comment

DAY = 86_400
PROBLEM = "link-relocation-overflow"
CUDA_PROBLEM = "container-loses-nvidia-gpu"
REPLIES = """
replies:
  No-Plans: We do not plan this.
  targets: "{author}, on ROCm {rocm} build with `-DGPU_TARGETS={gpu} ${ARGS} {x}` and {kernel|your kernel}. @a/b"
  typo: Try {gup}.
"""
SEALED = "```\nknob.cpp:12:3: error: frobnicator table is sealed by the quartermaster\n```"


async def test_saved_replies(bot, repo):
    issue, vague = repo.open_issue("Link error", OVERFLOW), repo.open_issue(*VAGUE)
    await bot.run()
    assert "no saved replies" in await bot.say(issue, "/triage reply no-plans")
    repo.commit({CONFIG: REPLIES})
    assert (await bot.say(issue, "/triage reply no-plans")).startswith("We do not plan this.\n")
    filled = "@reporter, on ROCm 6.2.0 build with `-DGPU_TARGETS=gfx90a ${ARGS} {x}` and your kernel. @a/b"
    assert filled in await bot.say(issue, "/triage reply targets")
    assert "Not posted: the reply needs `{rocm}`" in await bot.say(vague, "/triage reply targets")
    assert "Not posted: the reply has `{gup}`" in await bot.say(issue, "/triage reply typo")
    assert "Did you mean `no-plans`?" in await bot.say(issue, "/triage reply noplans")
    assert " is for " in await bot.say(issue, "/triage reply no-plans", by="reporter")


async def test_ask_takes_the_repositorys_topics_and_free_text(bot, repo):
    repo.commit({".github/triagebot/questions.yaml": "bios: {what: Your BIOS version, command: sudo dmidecode -t 0}"})
    issue = repo.open_issue("A question", "Is this expected?")
    answer = await bot.say(issue, "/triage ask bios, does `a@b` fail too, as @alice saw?")
    assert "- Your BIOS version: `sudo dmidecode -t 0`" in answer
    assert "Also: does `a@b` fail too, as @\u200balice saw?" in answer
    assert "Did you mean `bios`?" in await bot.say(issue, "/triage ask dmesg bois")
    await bot.say(issue, "Yes.", by="reporter")
    assert "@reporter, a maintainer asks: Which Board?" in await bot.say(issue, "/triage ask Which Board?")
    assert issue.labels == ["needs-info"]


async def test_one_reminder_and_only_where_an_answer_is_owed(bot, repo):
    repo.commit({CONFIG: "issues: {remind_after: 7}"})
    silent, answered, closed, muted, taken_up, unlabelled = issues = [repo.open_issue(*VAGUE) for _ in range(6)]
    asked = repo.open_issue("A question", "Is this expected?")
    await bot.say(asked, "/triage ask dmesg")
    answered.comment("There is no output.", by="reporter")
    closed.close()
    muted.comment("/triage mute")
    taken_up.comment("I can reproduce it.")
    unlabelled.unlabel("needs-info")
    await bot.run()
    await bot.wait(6 * DAY)
    assert [len(issue.bot_comments) for issue in (*issues, asked)] == [1] * 7
    await bot.wait(8 * DAY)
    await bot.run_everything_again()
    await bot.wait(60 * DAY)
    assert [len(issue.bot_comments) for issue in (asked, *issues)] == [2, 2, 1, 1, 1, 1, 1]
    assert silent.bot_comments[1].body.startswith("@reporter, could you add what was asked for above?")


async def test_fixed_lists_the_open_issues_on_older_versions_and_confirmed_tells_each_once(bot, box, repo):
    def report(version):
        return repo.open_issue("Link error", OVERFLOW.replace("6.2.0", version))

    unseen = report("6.1.0")
    box.hooks.take()
    old, new, closed, muted, wrong = report("6.2.0"), report("6.4.1"), *(report("6.2.0") for _ in range(3))
    late = repo.open_issue("A question", "On ROCm 6.0.2.")
    await bot.say(late, f"```\n{LINKER_LOG}\n```", by="reporter")
    closed.close(), muted.comment("/triage mute"), wrong.comment("/triage wrong")
    desk = repo.open_issue("Release notes", "To do.", by="maintainer")
    await bot.run()
    everyone = [unseen, old, late, new, closed, muted, wrong]
    before = [len(issue.bot_comments) for issue in everyone]

    listing = await bot.say(desk, f"/triage fixed {PROBLEM} 6.4 confirm")  # nothing was listed yet
    assert f"older version: `#{unseen.number}`, `#{old.number}`, `#{late.number}`." in listing
    assert f"not older: `#{new.number}`." in listing
    await bot.run_everything_again()
    assert [len(issue.bot_comments) for issue in everyone] == before
    later, regressed = report("6.3.0"), report("6.4.0")
    await bot.run()
    for _ in range(2):
        await bot.say(desk, f"/triage fixed {PROBLEM} rocm 6.4 confirm")
    assert [len(issue.bot_comments) - n for issue, n in zip(everyone, before, strict=True)] == [1, 1, 1, 0, 0, 0, 0]
    assert old.bot_comments[-1].body.startswith("@reporter **Fixed in ROCm 6.4:**")
    assert "You are on 6.3.0, so please update" in only_comment(later)
    assert "regression" in only_comment(regressed) and "please update" not in only_comment(regressed)

    await bot.say(desk, f"/triage fixed {PROBLEM} none")
    assert "Fixed in" not in await bot.say(report("6.3.0"), "/triage help")
    assert "Usage:" in await bot.say(desk, f"/triage fixed {PROBLEM} soon")


@pytest.mark.parametrize("mode", ["live", "labels"])
async def test_a_confirmed_fix_is_told_though_the_worker_dies_before_it_queues_that(bot, box, repo, mode):
    old, desk = repo.open_issue("Link error", OVERFLOW), repo.open_issue("Release notes", "To do.", by="maintainer")
    await bot.say(desk, f"/triage fixed {PROBLEM} 6.4")
    bot.restart({"TRIAGEBOT_MODE": mode})
    command = desk.comment(f"/triage fixed {PROBLEM} 6.4 confirm")
    (event,) = box.hooks.take()
    await bot.handle(task_for(event.guid, event.name, event.payload))  # the tasks that should follow are lost
    bot.restart()
    await bot.run([event])
    assert len(old.bot_comments) == 1 + (mode == "live")

    await bot.say(desk, f"/triage fixed {PROBLEM} 6.4.1")
    bot._seen.clear()  # the queue forgets old tasks
    command.edit(f"{command.body} ")
    await bot.run()
    assert len(old.bot_comments) == 1 + (mode == "live")


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("[SOLVED] Link error", "Edit: solved it, thanks."),
        ("[Feature]: Please add an option for a large code model", "It would be nice to have support for that."),
        ("[Known issue] Tracking: linking large libraries", "This issue tracks the work. We will fix it in a release."),
    ],
)
async def test_a_post_that_wants_no_answer_is_not_told_of_a_fix(bot, repo, title, words):
    await bot.say(repo.open_issue("Release notes", "To do.", by="maintainer"), f"/triage fixed {PROBLEM} 6.4")
    issue = repo.open_issue(title, f"{words}\n\n```\n{LINKER_LOG}\n```")
    await bot.run()
    assert (f"problem:{PROBLEM}" in issue.labels, issue.bot_comments) == (True, [])


async def test_a_bare_version_must_be_able_to_be_a_release_of_the_problems_product(bot, repo):
    desk = repo.open_issue("Release notes", "To do.", by="maintainer")
    for version in ("2.6", "12.4", "6.14"):
        assert "Name the product too" in await bot.say(desk, f"/triage fixed {PROBLEM} {version}")
    assert "Name the product too" in await bot.say(desk, f"/triage fixed {CUDA_PROBLEM} 7.0")
    for version in ("7", "6.4.9", "7.3", "rocm 5.7"):
        assert f"is fixed in ROCm {version.split()[-1]}." in await bot.say(desk, f"/triage fixed {PROBLEM} {version}")


async def test_only_live_mode_tells_reminds_or_replies(bot, box, repo):
    repo.commit({CONFIG: f"mode: labels\nissues: {{remind_after: 1}}{REPLIES}"})
    issue, vague = repo.open_issue("Link error", OVERFLOW), repo.open_issue(*VAGUE)
    for text in (f"fixed {PROBLEM} 6.4", f"fixed {PROBLEM} 6.4 confirm", "reply no-plans", "ask Which board?"):
        await bot.say(vague, f"/triage {text}")
    await bot.wait(30 * DAY)
    assert (issue.bot_comments, vague.bot_comments, vague.labels) == ([], [], [])


@pytest.mark.parametrize(
    ("closed_as", "words"),
    [
        ("", "still open"),
        ("completed", "closed as fixed"),
        ("not_planned", "without a fix"),
        ("duplicate", "as a duplicate"),
    ],
)
async def test_a_report_is_pointed_to_the_notice_with_its_error(bot, box, repo, closed_as, words):
    repo.commit({CONFIG: "issues: {notices: Known Issue, ask: false}"})
    notice = repo.open_issue("Knobs cannot be built", f"We are working on this.\n{SEALED}", by="maintainer")
    notice.label("Known Issue")
    if closed_as:
        notice.close(reason=closed_as)
    box.hooks.take()  # it is older than the bot
    same, other = (
        repo.open_issue("make fails", SEALED),
        repo.open_issue("make fails", "```\na.c:1:1: error: no marbles\n```"),
    )
    await bot.run()
    assert f"The same error is in the known issue #{notice.number} (Knobs cannot be built)" in only_comment(same)
    assert words in only_comment(same) and other.bot_comments == []
    await bot.say(same, "/triage wrong")
    assert "known issue" not in only_comment(same)


async def test_a_very_close_text_looks_like_the_notice(bot, repo):
    repo.commit({CONFIG: "issues: {notices: Known Issue, ask: false}"})
    title = "The quartermaster forgets its marbles after suspend"
    repo.open_issue(title, "After suspend the quartermaster has forgotten its marbles.", by="maintainer").label(
        "Known Issue"
    )
    close = repo.open_issue("Quartermaster forgets marbles after suspend", "My marbles are gone.")
    far = repo.open_issue("The quartermaster is slow to start", "It takes a minute.")
    await bot.run()
    assert "This looks like the known issue #1" in only_comment(close)
    assert far.bot_comments == []


async def test_a_group_of_topics_leaves_out_another_vendors(bot, repo):
    issue = repo.open_issue("The server is slow", "It is slow on my MI300X with ROCm 6.4.2.")
    answer = await bot.say(issue, "/triage ask versions")
    assert ("ROCm" in answer, "CUDA" in answer) == (True, False)
    assert "CUDA" in await bot.say(issue, "/triage ask cuda")


@pytest.mark.parametrize(
    ("machine", "shown", "never"),
    [
        ("an RTX 4090", "nvidia-smi", ["hipcc"]),
        ("a MacBook", "sw_vers", ["hipcc", "nvidia-smi", "journalctl", "os-release"]),
        ("Windows 11, CPU only", "Win32_VideoController", ["hipcc", "nvidia-smi", "journalctl", "os-release"]),
        ("an MI300X with ROCm 6.4.2", "hipcc", ["nvidia-smi"]),
    ],
)
async def test_the_commands_of_a_request_fit_the_machine(bot, repo, machine, shown, never):
    issue = repo.open_issue("The server is slow", f"I use {machine}.")
    answer = await bot.say(issue, "/triage ask compiler, os, gpu, devices, dmesg")
    assert answer.count(shown) == 1
    assert [command for command in never if command in answer] == []
