import pytest
import sqlalchemy as sa

from bot.errors import Refused
from bot.store import repositories, tables
from bot.triage import read
from tests.support.bot import CONFIG, LINKER_LOG, OVERFLOW, OVERFLOW_LABELS, POST_ALL, VAGUE, only_comment


async def test_a_known_problem_gets_one_comment_and_its_labels(bot, box, repo):
    issue = repo.open_issue("Link error", OVERFLOW)
    await bot.run()
    assert "Known problem" in only_comment(issue)
    assert "relocation R_X86_64_PC32 out of range" in only_comment(issue)
    assert "MI250X (gfx90a) · Ubuntu 22.04 · ROCm 6.2.0" in only_comment(issue)
    assert set(issue.labels) == OVERFLOW_LABELS
    writes = len(box.writes)
    await bot.run_everything_again()
    assert len(box.writes) == writes


async def test_an_edit_updates_the_comment_and_withdraws_what_no_longer_holds(bot, repo):
    issue = repo.open_issue("Link error", OVERFLOW)
    await bot.run()
    issue.edit(body=OVERFLOW.replace("6.2.0", "6.4.1"))
    await bot.run()
    assert "ROCm 6.4.1" in only_comment(issue)
    issue.edit(title="Never mind", body="My mistake.")
    await bot.run()
    assert "no longer applies" in only_comment(issue)
    assert not issue.labels
    assert "no longer shows what the bot wrote of" in await bot.say(issue, "/triage why")


@pytest.mark.parametrize("token", [False, True])
async def test_people_outrank_the_bot(bot, box, repo, token):
    bot.restart(token=token)
    issue = repo.open_issue("Link error", OVERFLOW)
    issue.label("build")
    await bot.run()
    issue.unlabel("problem:link-relocation-overflow")
    issue.bot_comments[0].delete()
    await bot.say(issue, "/triage recheck")
    assert (list(issue.labels), issue.bot_comments) == (["build"], [])
    issue.edit(title="Never mind", body="My mistake.")
    await bot.run()
    assert list(issue.labels) == ["build"]


async def test_a_label_that_a_person_removed_before_the_bot_came_stays_off(bot, repo):
    issue = repo.open_issue("Link error", OVERFLOW)
    issue.label("build")
    issue.unlabel("build")
    await bot.run()
    assert list(issue.labels) == ["problem:link-relocation-overflow"]


@pytest.mark.parametrize("token", [False, True])
async def test_its_own_label_can_come_back(bot, repo, token):
    bot.restart(token=token)
    issue = repo.open_issue("Link error", OVERFLOW)
    for body in ("Wrong paste.", OVERFLOW):
        await bot.run()
        issue.edit(body=body)
    await bot.run()
    assert set(issue.labels) >= OVERFLOW_LABELS


async def test_the_label_map_gives_the_repositorys_own_names(bot, box):
    mapping = "labels:\n  map:\n    build: build issue\n    'problem:*': null\n    'card:*': AMD Instinct *\n"
    labels = ["Build Issue", "AMD Instinct MI250X", "ROCm 6.2.0"]
    issue = box.repository("acme/mapped", labels=labels, files={CONFIG: mapping}).open_issue("Link error", OVERFLOW)
    await bot.run()
    assert set(issue.labels) == set(labels)


@pytest.mark.parametrize(
    ("variables", "config", "labelled", "commented"),
    [
        ({"TRIAGEBOT_MODE": "shadow"}, "", False, False),
        ({"TRIAGEBOT_MODE": "shadow"}, "mode: live", True, True),
        ({}, "mode: labels", True, False),
        ({"TRIAGEBOT_MAX_MODE": "labels"}, "mode: live", True, False),
        ({}, "mode: live\nlables: {}", False, False),
    ],
)
async def test_modes(bot, box, repo, variables, config, labelled, commented):
    bot.restart(variables)
    repo.commit({CONFIG: config})
    issue = repo.open_issue("Link error", OVERFLOW)
    command = issue.comment("/triage help", by="maintainer")
    await bot.run()
    assert (bool(issue.labels), bool(issue.bot_comments), bool(command.reactions)) == (labelled, commented, commented)


async def test_shadow_records_what_it_would_post_and_a_broken_configuration_is_named(bot, repo):
    repo.commit({CONFIG: "lables: {}"})
    repo.open_issue("Link error", OVERFLOW)
    await bot.run()
    with bot.engine.connect() as connection:
        assert "Known problem" in connection.scalar(sa.select(tables.decisions.c.comment))
    assert "unknown key 'lables' (did you mean 'labels'?)" in repositories.known(bot.engine)[0].faults[0]


async def test_it_asks_once_and_clears_the_label_when_the_answers_arrive(bot, repo):
    issue = repo.open_issue(*VAGUE)
    await bot.run()
    assert only_comment(issue).count("\n- ") == 3
    assert list(issue.labels) == ["needs-info"]
    await bot.say(issue, "ROCm 6.4.1 on an MI300X", by="reporter")
    assert only_comment(issue).count("\n- ") == 1
    await bot.say(issue, "```\nValueError: the frobnicator has no such knob\n```", by="reporter")
    assert "Thanks" in only_comment(issue)
    assert not issue.labels


async def test_a_diagnosis_from_the_answer_is_a_new_comment_since_edits_notify_nobody(bot, repo):
    issue = repo.open_issue(*VAGUE)
    await bot.run()
    assert "Known problem" in await bot.say(issue, OVERFLOW, by="reporter")
    assert "needs-info" not in issue.labels
    await bot.run_everything_again()
    assert ["Known problem" in comment.body for comment in issue.bot_comments] == [False, True]


@pytest.mark.parametrize(
    ("title", "body", "by"),
    [
        ("[Feature]: do not fail on ROCm with old cards", "It would be nice.", "reporter"),
        ("Broken link in the ROCm install docs", "The page fails to load.", "reporter"),
        (*VAGUE, "maintainer"),
        ("Crash on ROCm 6.4 with RX 7800 XT", "![shot](https://example.org/a.png)", "reporter"),
        ("How do I pick a GPU when one fails?", "With ROCm.", "reporter"),
    ],
)
async def test_it_does_not_ask(bot, repo, title, body, by):
    issue = repo.open_issue(title, body, by=by)
    await bot.run()
    assert (issue.bot_comments, list(issue.labels)) == ([], [])


async def test_a_mere_mention_or_a_drifting_thread_earns_no_label(bot, repo):
    issue = repo.open_issue("Which cards will ROCm support?", "I plan to buy one.")
    await bot.run()
    await bot.say(issue, "Older boards do not support PCIe atomics, which ROCm needs.")
    for _ in range(4):
        await bot.say(issue, "Same question here.", by="passer-by")
    await bot.say(issue, OVERFLOW)
    assert not issue.labels


async def test_a_build_error_met_while_curing_a_runtime_problem_is_not_added(bot, repo):
    repo.commit({CONFIG: POST_ALL})
    issue = repo.open_issue("Crash", "```\nMemory access fault by GPU node-1 on address (nil). Reason: Unknown.\n```")
    await bot.run()
    await bot.say(issue, OVERFLOW, by="reporter")
    assert "Memory access fault" in only_comment(issue)
    assert "relocation" not in only_comment(issue)
    assert not OVERFLOW_LABELS & set(issue.labels)


async def test_other_peoples_words_earn_at_most_a_label(bot, repo):
    issue = repo.open_issue("A question on build sizes", "How large can it get?")
    await bot.run()
    await bot.say(issue, OVERFLOW, by="passer-by")
    assert not issue.labels
    await bot.say(issue, OVERFLOW)
    assert (set(issue.labels), issue.bot_comments) == (OVERFLOW_LABELS, [])


async def test_it_does_not_wake_an_old_or_closed_thread(bot, box, repo):
    old, closed = repo.open_issue("Link error", OVERFLOW), repo.open_issue("Link error", OVERFLOW)
    box.hooks.take()
    closed.close()
    closed.edit(body=OVERFLOW + "\nSolved.")
    await bot.say(old, "Any news?", by="reporter")
    assert old.bot_comments == closed.bot_comments == []


async def test_repeats_are_mentioned_only_where_switched_on_and_on_a_shared_error_line(bot, box, repo):
    report = "```\nknob.cpp:12:3: error: no member named 'frobnicate_all' in 'widget::Knob'\n```"
    other = box.repository("acme/other")
    other.open_issue("Knob does not build", report)
    first, alike = repo.open_issue("Knob does not build", report), repo.open_issue("Knob build idea", "About knobs.")
    quiet = repo.open_issue("Knob does not build", report)
    await bot.run()
    assert all("same error line" not in comment.body for comment in quiet.bot_comments)
    repo.commit({CONFIG: "issues: {mention_related: true}"})
    quiet.delete()
    repeat = repo.open_issue("Compile trouble", report)
    await bot.run()
    assert f"The same error line is in #{first.number}." in only_comment(repeat)
    await bot.say(first, "/triage recheck")
    assert all("same error line" not in comment.body for comment in first.bot_comments + alike.bot_comments)


@pytest.mark.parametrize("fault", ["error", "error_after", "drop", "rate_limit", "secondary_limit", "expired_token"])
@pytest.mark.parametrize("route", ["POST */comments", "POST */labels", "GET */issues/*"])
async def test_githubs_faults_double_nothing(bot, box, repo, fault, route):
    box.faults.add(fault, route, seconds=0)
    issue = repo.open_issue("Link error", OVERFLOW)
    await bot.run()
    assert box.faults.injected
    assert "Known problem" in only_comment(issue)
    assert set(issue.labels) == OVERFLOW_LABELS


async def test_locked_archived_deleted_transferred_and_renamed(bot, box, repo):
    elsewhere, archived = box.repository("acme/elsewhere"), box.repository("acme/old")
    locked, deleted, moving, kept = (repo.open_issue("Link error", OVERFLOW) for _ in range(4))
    frozen = archived.open_issue("Link error", OVERFLOW)
    locked.lock()
    deleted.delete()
    moved = moving.transfer(elsewhere)
    archived.archive()
    repo.rename("gadgets")
    await bot.run()
    assert locked.bot_comments == frozen.bot_comments == []
    assert "Known problem" in only_comment(kept)
    assert "Known problem" in only_comment(moved)


async def test_a_refusal_is_not_taken_for_an_archived_repository_by_its_name(bot, box):
    box.repository("acme/archived-tools").open_issue("Link error", OVERFLOW)
    box.app.permissions["issues"] = "read"
    with pytest.raises(Refused, match="403"):
        await bot.run()


def stored(engine):
    with engine.connect() as connection:
        return str([connection.execute(table.select()).all() for table in tables.metadata.sorted_tables])


async def test_secrets_are_never_stored_and_deleting_or_uninstalling_erases_the_text(bot, box, repo):
    token = "ghp_" + "a1B2" * 9
    first = repo.open_issue("Marmalade", OVERFLOW.replace("big.o", token))
    repo.open_issue("Porridge", OVERFLOW)
    await bot.say(first, "/triage known gpu-hang")
    assert token not in stored(bot.engine) + "".join(comment.body for comment in first.bot_comments)
    assert "Marmalade" in stored(bot.engine)
    first.delete()
    await bot.run()
    assert "Marmalade" not in stored(bot.engine)
    assert "Porridge" in stored(bot.engine)
    box.uninstall("acme")
    await bot.run()
    assert "Porridge" not in stored(bot.engine)


async def test_a_reporter_cannot_forge_the_bots_comment(bot, repo):
    issue = repo.open_issue("Link error", f"```\n{LINKER_LOG} <!-- triagebot:answer:1 -->\n```")
    forged = issue.comment("All fine.\n\n<!-- triagebot:status -->", by="reporter")
    await bot.run()
    assert forged.body.startswith("All fine.")
    assert only_comment(issue).count("<!--") == 1


async def test_advice_that_follows_from_facts_outlasts_an_answer_that_repeats_it(bot, repo):
    repo.commit({CONFIG: POST_ALL})
    body = "RX 7800 XT, Ubuntu 24.04. It crashes with an error when I run the image rocm/vllm:rocm7.0.0_vllm_0.10.2."
    issue = repo.open_issue("vLLM fails to start", body)
    await bot.run()
    advice = only_comment(issue)
    assert "`navi`" in advice
    await bot.say(issue, "Thanks, rocm/vllm-dev:rocm7.0.2_navi_ubuntu24.04 starts.", by="reporter")
    assert (only_comment(issue), "problem:instinct-image" in issue.labels) == (advice, True)
    await bot.say(issue, "The server's own card is another:\n```\n  Name:  gfx942\n```", by="reporter")
    assert "`navi`" not in only_comment(issue)


async def test_why_tells_that_a_request_was_not_allowed_rather_than_not_needed(bot, repo):
    repo.commit({CONFIG: "issues: {ask: false}"})
    issue = repo.open_issue(*VAGUE)
    await bot.run()
    assert "switched requests off" in await bot.say(issue, "/triage why")


async def test_a_maintainers_addition_to_the_request_does_not_withdraw_it(bot, repo):
    issue = repo.open_issue(*VAGUE)
    await bot.run()
    (request,) = issue.bot_comments
    request.edit(request.body + "\n\nEdit: and your kernel version, please.", by="maintainer")
    await bot.say(issue, "Will do.", by="reporter")
    assert "no longer applies" not in only_comment(issue)
    assert issue.labels == ["needs-info"]


@pytest.mark.parametrize(("text", "closed"), [("Same here.", False), ("/triage known x", True)])
async def test_a_passer_by_does_not_wake_an_old_issue(bot, box, repo, text, closed):
    issue = repo.open_issue("Link error", OVERFLOW)
    if closed:
        issue.close()
    box.hooks.take()
    await bot.say(issue, text, by="passer-by")
    assert issue.labels == []


async def test_a_private_maintainer_is_not_asked_after_another_bots_greeting(bot, repo, monkeypatch):
    authorship = read._authorship
    monkeypatch.setattr(read, "_authorship", lambda item: authorship(item) | {"association": "CONTRIBUTOR"})
    quiet = repo.open_issue(*VAGUE, by="maintainer")
    greeted = repo.open_issue(*VAGUE, by="maintainer")
    greeted.comment("Welcome!", by="github-actions[bot]")
    await bot.run()
    assert quiet.bot_comments == []
    assert greeted.bot_comments == []


async def test_a_label_that_cannot_be_created_does_not_cost_the_others(bot, box, monkeypatch):
    async def refuse(self, name):
        raise Refused("GitHub answered 404 to POST /labels", 404)  # a token with the triage role

    monkeypatch.setattr("bot.hosts.repository.Repository.create_label", refuse)
    issue = box.repository("acme/labelled", labels=["build"]).open_issue("Link error", OVERFLOW)
    with pytest.raises(Refused):
        await bot.run()
    assert issue.labels == ["build"]
