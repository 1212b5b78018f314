"""Advice as steps, through the service, on a made-up pack."""

import pytest

from tests.support.bot import CONFIG, POST_ALL, only_comment

PACK = ".github/triagebot/zeta"
FILES = {
    "pack.yaml": "title: Zeta",
    "remedies.yaml": "newer-zeta: {upgrade: true, about: 'latest zeta'}",
    "steps.yaml": """
        clear-cache: {kind: paths, text: 'Remove `~/.cache/zeta_jit`.', when: {os: ubuntu}, tried: 'rm .*zeta_jit'}
    """,
    "problems/zeta-stall.yaml": """
        format: 2
        id: zeta-stall
        title: A Zeta queue stalls
        area: runtime
        uncertain: true
        finding: a queue stopped responding
        signatures: [{match: 'zeta queue stalled'}]
        steps:
          - {kind: newer-zeta, text: Update Zeta.}
          - {kind: older-zeta, text: 'Go back to {worked}.', regression: true}
          - kind: runtime-setting
            text: Set `ZETA_TARGET={gpu}`.
            verify: It then runs through.
            link: https://github.com/acme/zeta/issues/7
            when: {gpu: gfx103}
          - {use: clear-cache, when: {os: '!ubuntu 20'}}
          - {kind: reinstall, text: Install it afresh.}
          - {kind: evidence, text: Post the kernel log., asks: dmesg}
    """,
    "problems/zeta-fuse.yaml": """
        format: 2
        id: zeta-fuse
        title: Blown fuse
        signatures: [{match: 'zeta fuse may be blown', hedged: true}]
        outranks: [zeta-stall]
        steps:
          - {kind: hardware, text: Check the spare., evidence: spare}
          - {kind: hardware, text: Change the fuse.}
          - {text: 'Run `sudo apt install zeta-fuse`.', mentions: package}
          - {text: Use Widgets., absent: widgets}
          - {text: Use Gadgets., absent: gadgets}
    """,
    "problems/zeta-old-system.yaml": """
        format: 2
        id: zeta-old-system
        title: Zeta does not support this system
        when: {os: ubuntu 18}
        in_title: zeta
        steps: [{kind: supported-system, text: 'Move on from {os}.'}]
    """,
}
STALL = "\n\n```\nerror: zeta queue stalled\n```\n"
MACHINE = "My training stops with this error on Ubuntu 24.04, ROCm 6.4.1, RX 6700 XT. "
KERNEL_LOG = "\n```\n[  812.204411] zeta: ring 3 is silent\n```"
TRIED_ALL = "I already tried the latest Zeta, and reinstalled it. Please help." + STALL + KERNEL_LOG


@pytest.fixture
def report(bot, repo):
    repo.commit({f"{PACK}/{name}": content for name, content in FILES.items()})

    async def opened(body, title="Training stops"):
        issue = repo.open_issue(title, body)
        await bot.run()
        return issue

    return opened


async def test_a_reply_has_three_steps_with_the_reporters_values(report):
    assert only_comment(await report(MACHINE + STALL)).split("\n\n")[:3] == [
        "**A queue stopped responding.**",
        "`error: zeta queue stalled`",
        "1. Update Zeta.\n"
        "2. Set `ZETA_TARGET=gfx1031`. It then runs through. "
        "([Source](https://redirect.github.com/acme/zeta/issues/7))\n"
        "3. Remove `~/.cache/zeta_jit`.",
    ]


@pytest.mark.parametrize(
    ("told", "gone", "instead"),
    [
        ("I already tried the latest Zeta.", "Update Zeta", "afresh"),
        ("\n\nWhat I tried:\n\n- the latest Zeta\n- another cable", "Update Zeta", "afresh"),
        ("I ran `rm -r ~/.cache/zeta_jit` first.", "Remove", "afresh"),
        ('\n```\n$ ZETA_TARGET="gfx1031" ./train\n```', "ZETA_TARGET", "afresh"),
        ("\n```\nnote: consider setting ZETA_TARGET=gfx1031\n```", "afresh", "ZETA_TARGET"),
        ("\n```\n$ ZETA_TARGET=gfx1100 ./train\n```", "afresh", "ZETA_TARGET"),
        ("It worked with Zeta 2.1, but 2.2 stalls.", "Update Zeta", "Go back to 2.1."),
    ],
)
async def test_what_was_tried_or_is_contradicted_makes_room_for_the_next_step(report, told, gone, instead):
    reply = only_comment(await report(MACHINE + told + STALL))
    assert gone not in reply
    assert instead in reply


@pytest.mark.parametrize(("system", "fits"), [("Ubuntu 24.04", True), ("Ubuntu 20.04", False), ("Fedora 42", False)])
async def test_a_shared_step_needs_its_own_conditions_and_those_of_its_user(report, system, fits):
    assert ("zeta_jit" in only_comment(await report(f"It stops for me on {system}." + STALL))) == fits


async def test_with_no_step_left_it_labels_and_says_why_only_when_asked(bot, report):
    issue = await report(TRIED_ALL)
    assert (list(issue.labels), issue.bot_comments) == (["problem:zeta-stall"], [])
    await bot.say(issue, "/triage why")
    for said in ("kind of post: help", "**Given:** log, dmesg", "newer-zeta, reinstall", "no step is left"):
        assert said in only_comment(issue)


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Queue index wraps", "I traced this to an unmasked index. My patch fixes it, and I have opened a PR."),
        ("[Feature]: restart a stalled queue", "It would be nice if the runtime did that by itself."),
        ("Training stops", "It stops for me with this error. Please help.\n\nEdit: the problem is solved."),
        ("Training stops - RESOLVED", "It stops for me with this error. Please help."),
        ("Queues might stall", "You might see this error. The issue will be fixed in a future release."),
    ],
)
async def test_a_post_that_wants_no_answer_gets_labels_only(report, title, body):
    issue = await report(body + STALL, title)
    assert (list(issue.labels), issue.bot_comments) == (["problem:zeta-stall"], [])


@pytest.mark.parametrize(("title", "replies"), [("Cannot save my checkpoint", 0), ("Zeta cannot save", 1)])
async def test_a_known_error_that_is_not_the_reports_subject_gets_its_label_only(report, title, replies):
    traceback = """Traceback (most recent call last):\n  File "train.py", line 3, in <module>\nKeyError: 'out_dir'"""
    body = f"I get this, please help:\n```\n{traceback}\n```\nLast week I saw this once:" + STALL
    issue = await report(body, title)
    assert (list(issue.labels), len(issue.bot_comments)) == (["problem:zeta-stall"], replies)


@pytest.mark.parametrize(("line", "fits"), [("spare zeta fuse may be blown", True), ("zeta fuse may be blown", False)])
async def test_a_step_can_depend_on_the_line_that_shows_the_problem(report, line, fits):
    issue = await report(f"It stops, and I have no spare time. Please help.\n```\nerror: {line}\n```")
    assert ("Check the spare" in only_comment(issue)) == fits


@pytest.mark.parametrize(("system", "fits"), [("Linux Mint 22", True), ("Fedora 42", False), ("my machine", True)])
async def test_a_command_of_another_distribution_is_left_out(report, system, fits):
    issue = await report(f"The package stops on {system}. Please help.\n```\nerror: zeta fuse may be blown\n```")
    assert ("apt install" in only_comment(issue)) == fits


async def test_an_authors_own_sentence_is_not_quoted_under_a_headline_that_retells_it(report):
    reply = only_comment(await report("Please help. All that I get is that a zeta queue stalled, on Ubuntu 24.04."))
    assert reply.startswith("**A queue stopped responding.**\n\n1. ")


async def test_a_fault_in_the_projects_dockerfile_gets_only_the_repositorys_own_advice(repo, report):
    repo.commit({CONFIG: POST_ALL})
    too_old = "\n```\n./server: /lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by ./server)\n```"
    told, title = "It stops for me with this error. Please help.", "The image from your Dockerfile stops"
    assert (await report(told + too_old, "My program stops")).bot_comments
    assert not (await report(told + too_old, title)).bot_comments
    assert (await report(told + STALL, title)).bot_comments


async def test_a_project_is_not_recommended_on_its_own_tracker(report):
    reply = only_comment(await report("It stops for me. Please help.\n```\nerror: zeta fuse may be blown\n```"))
    assert ("Use Gadgets" in reply, "Use Widgets" in reply) == (True, False)


@pytest.mark.parametrize(
    ("answer", "struck"),
    [
        ("Setting ZETA_TARGET did not help.", 1),
        ("Step 2 made no difference.", 1),
        ("None of these helped.", 3),
        ("That did not help.", 0),
        ("I have not tried ZETA_TARGET yet, and it still hangs.", 0),
        ("At first ZETA_TARGET changed nothing, same error. Exporting it in the container fixed it.", 0),
        ("The cable fixed the fan. ZETA_TARGET doesn't seem to help.", 1),
        ("ZETA_TARGET helped, thanks!", 0),
    ],
)
async def test_a_step_that_did_not_help_is_struck(bot, report, answer, struck):
    issue = await report(MACHINE + STALL)
    await bot.say(issue, answer, by=issue.author)
    reply = only_comment(issue)
    assert reply.count("~~") == 2 * struck
    assert ("~~Set `ZETA_TARGET=gfx1031`.~~" in reply) == ("afresh" in reply) == bool(struck)


async def test_only_the_cause_is_explained(report):
    issue = await report(MACHINE + "\n```\nerror: zeta fuse may be blown\nerror: zeta queue stalled\n```")
    assert "Change the fuse" in only_comment(issue)
    assert "Update Zeta" not in only_comment(issue)
    assert {"problem:zeta-fuse", "problem:zeta-stall"} <= set(issue.labels)


async def test_a_problem_of_conditions_alone_gives_way_to_an_error_line(report):
    assert "Move on from ubuntu 18.04" in only_comment(await report("It fails for me on Ubuntu 18.04.", "Zeta crashes"))
    assert "Move on" not in only_comment(await report("It fails for me on Ubuntu 18.04." + STALL, "Zeta crashes"))


async def test_the_title_is_not_quoted_back(report):
    assert "stalled" not in only_comment(await report(MACHINE, "error: zeta queue stalled"))


async def test_the_last_line_names_the_card_that_the_advice_is_about(report):
    body = "It stops for me. GPUs: RX 7900 XTX and RX 6700 XT. I already tried the latest Zeta."
    reply = only_comment(await report(body + STALL))
    assert "RX 6700 XT (gfx1031)" in reply
    assert "7900" not in reply
