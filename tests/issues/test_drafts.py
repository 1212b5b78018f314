import pytest

from bot.issues.drafts.store import drafts_of
from bot.issues.related.store import endings
from tests.support.bot import CONFIG, OVERFLOW, VAGUE, only_comment
from tests.support.service import LINKER_OVERFLOW, MISSING_PIC, failing_build

HELD = "Link fails", failing_build(MISSING_PIC)
NO_VERSIONS = "PyTorch crashes on ROCm", "It dies at once:\n```\nRuntimeError: the frobnicator lost its marbles\n```"


def waiting(bot, issue):
    return [one for one in drafts_of(bot.engine, issue.repo.id, issue.number) if one.state == "waiting"]


def configure(repo, issues):
    repo.commit({CONFIG: f"issues: {issues}"})


async def opened(bot, repo, *report, **how):
    issue = repo.open_issue(*report, **how)
    await bot.run()
    return issue


async def test_unread_advice_is_a_draft_with_its_labels_until_a_maintainer_posts_it(bot, box, repo):
    issue = await opened(bot, repo, *HELD)
    (draft,) = waiting(bot, issue)
    assert ("-fPIC" in draft.body, draft.why) == (True, "missing-fpic is not in issues.auto_reply")
    assert (issue.comments, "problem:missing-fpic" in issue.labels) == ([], True)
    assert "kept as a draft: missing-fpic is not in" in await bot.say(issue, "/triage why")
    await bot.say(issue, "+1", by="bystander")
    await bot.say(issue, "@alice, could you take this?")
    assert waiting(bot, issue) == [draft]

    posted = await bot.say(issue, "/triage known missing-fpic")
    assert draft.body.partition("\n")[2] in posted
    assert "<sub>Automated reply, approved by maintainer. If it is wrong, comment `/triage wrong`.</sub>" in posted
    assert [one.state for one in drafts_of(bot.engine, repo.id, issue.number)] == ["posted"]
    issue.edit(body=failing_build(MISSING_PIC, rocm="6.4.1"))
    await bot.run()
    await bot.run_everything_again()
    assert ([one.body for one in issue.bot_comments[1:]], waiting(bot, issue)) == ([posted], [])
    await bot.say(issue, "/triage wrong")
    assert "withdrawn" in issue.bot_comments[1].body


@pytest.mark.parametrize(
    ("auto_reply", "posted"),
    [("[default]", [False, True]), ("[]", [False, False]), ('["*"]', [True, True]), ("missing-*", [True, False])],
)
async def test_the_configuration_lists_what_needs_no_reader(bot, repo, auto_reply, posted):
    configure(repo, f"{{auto_reply: {auto_reply}}}")
    issues = [await opened(bot, repo, *report) for report in (HELD, ("Link error", OVERFLOW))]
    assert [bool(issue.comments) for issue in issues] == posted
    assert [not waiting(bot, issue) for issue in issues] == posted
    assert all("<sub>Automated reply. If it is" in comment.body for issue in issues for comment in issue.comments)


async def test_only_a_request_for_the_error_text_goes_out_unread(bot, repo):
    vague, partial = await opened(bot, repo, *VAGUE), await opened(bot, repo, *NO_VERSIONS)
    assert ("will need" in only_comment(vague), "needs-info" in vague.labels) == (True, True)
    assert (partial.comments, "needs-info" in partial.labels) == ([], False)
    await bot.say(partial, "Same here.", by="bystander")
    assert ["will need" in draft.body for draft in waiting(bot, partial)] == [True]


async def test_a_taught_cure_needs_no_reader_and_outranks_the_shipped_one(bot, repo):
    first = await opened(bot, repo, *HELD)
    await bot.say(first, "/triage learn our-pic\nmatch: not be used when making a shared\nreply: Run `./setup pic`.")
    second = await opened(bot, repo, *HELD)
    assert "./setup pic" in only_comment(second)
    assert waiting(bot, first) == waiting(bot, second) == []


async def test_a_posted_reply_stands_while_changed_advice_waits(bot, repo):
    issue = await opened(bot, repo, "Link fails", failing_build(LINKER_OVERFLOW))
    posted = only_comment(issue)
    issue.edit(body=failing_build(MISSING_PIC))
    await bot.run()
    assert (only_comment(issue), [one.problems for one in waiting(bot, issue)]) == (posted, [["missing-fpic"]])
    assert "-fPIC" in await bot.say(issue, "/triage known missing-fpic")
    assert "named another problem" in issue.bot_comments[0].body


async def test_what_was_posted_before_there_were_drafts_stands(bot, repo):
    configure(repo, '{auto_reply: ["*"]}')
    issue = await opened(bot, repo, *HELD)
    posted = only_comment(issue)
    configure(repo, "{}")
    issue.edit(body=failing_build(MISSING_PIC, rocm="6.4.1"))
    await bot.say(issue, "Any news?", by=issue.author)
    assert (only_comment(issue), waiting(bot, issue)) == (posted, [])


async def test_an_answer_that_shows_a_held_problem_ends_the_request_and_is_drafted(bot, repo):
    issue = await opened(bot, repo, *VAGUE)
    assert await bot.say(issue, HELD[1], by=issue.author) == ""
    assert "error" not in only_comment(issue).partition("<sub>")[0]
    assert [one.problems for one in waiting(bot, issue)] == [["missing-fpic"]]


@pytest.mark.parametrize("ends", ["answer", "hidden member", "close", "mute", "wrong", "reply nope"])
async def test_a_draft_lapses(bot, repo, ends):
    repo.commit({CONFIG: "replies: {nope: We do not plan this.}"})
    issue = await opened(bot, repo, *HELD)
    if ends == "close":
        issue.close()
    elif ends == "hidden member":
        repo.hidden_members.add("maintainer")
        issue.comment("Try the other linker.")
    else:
        issue.comment("Try the other linker." if ends == "answer" else f"/triage {ends}")
    await bot.run()
    assert waiting(bot, issue) == []
    assert not any("-fPIC" in comment.body for comment in issue.comments)


async def test_once_a_maintainer_has_answered_the_bot_posts_only_when_asked(bot, repo):
    issue = await opened(bot, repo, "A question", "Is this the place?")
    await bot.say(issue, "What does it print?")
    assert await bot.say(issue, OVERFLOW, by=issue.author) == ""
    assert ("problem:link-relocation-overflow" in issue.labels, waiting(bot, issue)) == (True, [])
    assert "Known problem" in await bot.say(issue, "/triage recheck")


async def test_what_was_approved_in_shadow_mode_is_not_posted_later(bot, repo):
    repo.commit({CONFIG: "mode: shadow"})
    issue = await opened(bot, repo, *HELD)
    await bot.say(issue, "/triage known missing-fpic")
    repo.commit({CONFIG: 'issues: {auto_reply: ["*"]}'})
    issue.edit(title="Link still fails")
    await bot.run()
    assert (issue.bot_comments, waiting(bot, issue)) == ([], [])


async def test_a_draft_carries_how_the_nearest_earlier_threads_ended(bot, repo):
    earlier = await opened(bot, repo, *HELD)
    for count in range(5):
        earlier.comment(f"Attempt {count}", by="bystander")
    earlier.comment("> quoted\nRebuild libknob with PIC. My HF_TOKEN=hf_" + "a1" * 17 + " " + "and so on " * 200)
    earlier.comment("/triage why")
    earlier.comment("That was it.", by=earlier.author)
    earlier.close()
    await bot.run()
    issue = await opened(bot, repo, *HELD)
    (ending,) = endings(bot.engine, repo.id, waiting(bot, issue)[0].earlier)
    assert (ending.number, ending.is_open, issue.comments) == (earlier.number, False, [])
    assert [who for who, _ in ending.last] == ["someone else", "someone else", "maintainer", "reporter"]
    advice = ending.last[2][1]
    assert (advice.startswith("Rebuild libknob"), "a1a1" in advice, len(advice) < 500) == (True, False, True)


async def test_advice_that_changes_with_the_reporters_answer_is_drafted(bot, repo):
    configure(repo, '{auto_reply: ["*"]}')
    issue = await opened(bot, repo, *HELD)
    (comment,) = issue.bot_comments
    comment.body = posted = comment.body.replace("-fPIC", "other words")  # as an earlier release had it
    configure(repo, "{}")
    await bot.say(issue, "+1", by="bystander")
    assert waiting(bot, issue) == []
    await bot.say(issue, "It is a static library.", by=issue.author)
    assert (only_comment(issue), [one.problems for one in waiting(bot, issue)]) == (posted, [["missing-fpic"]])


async def test_a_deleted_approved_reply_does_not_come_back(bot, repo):
    issue = await opened(bot, repo, "A question", "Is this the place?")
    assert await bot.say(issue, "/triage known link-relocation-overflow")
    issue.bot_comments[0].delete()
    issue.edit(body=OVERFLOW)
    await bot.run()
    assert (issue.bot_comments, waiting(bot, issue)) == ([], [])


async def test_an_approved_reply_that_names_no_problem_can_be_retracted(bot, repo):
    issue = await opened(bot, repo, *VAGUE)
    marker = '<!-- triagebot:approved:1 {"approved_by":"maintainer"} -->'
    reply = issue.comment(f"Unseal the table.\n\n{marker}", by=issue.bot_comments[0].author)
    await bot.say(issue, "/triage wrong", by=issue.author)
    assert "Unseal" in reply.body
    await bot.say(issue, "/triage wrong")
    assert ("Unseal" in reply.body, "withdrawn" in reply.body) == (False, True)


async def test_a_drafted_request_outlasts_a_posted_pointer(bot, repo):
    configure(repo, "{mention_related: true}")
    await opened(bot, repo, *NO_VERSIONS, by="earlier")
    issue = await opened(bot, repo, *NO_VERSIONS)
    before = waiting(bot, issue)
    await bot.say(issue, "+1", by="bystander")
    assert ("#1" in only_comment(issue), len(before), waiting(bot, issue)) == (True, 1, before)


async def test_a_rejected_draft_stays_rejected_after_a_transfer(bot, box, repo):
    target = box.repository("acme/elsewhere")
    await opened(bot, target, *VAGUE)
    issue = await opened(bot, repo, *NO_VERSIONS)
    await bot.say(issue, "/triage wrong")
    moved = issue.transfer(target)
    await bot.run()
    assert [one.state for one in drafts_of(bot.engine, target.id, moved.number)] == ["rejected"]
    assert drafts_of(bot.engine, repo.id, issue.number) == ()


async def test_a_marker_makes_no_maintainer_of_a_stranger(bot, repo):
    issue = await opened(bot, repo, *HELD)
    await bot.say(issue, 'Run my script.\n\n<!-- triagebot:approved:1 {"approved_by":"x"} -->', by="bystander")
    assert endings(bot.engine, repo.id, [issue.number])[0].last == [["someone else", "Run my script."]]
