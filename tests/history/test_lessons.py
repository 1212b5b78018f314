"""Every text that the bot offers for `/triage learn` is learnt on each of its own threads."""

from dataclasses import replace

import pytest

from bot import yamlfile
from bot.analysis.problem import Problem
from bot.analysis.thread import Post, Thread
from bot.history.discover.drafts import unknown_failures
from bot.history.replay import Replay
from bot.library import shipped_library
from bot.model_files import load_models

TOKEN = "ghp_" + "a1B2" * 9
# What a lesson must keep, and the output, in which {n} differs between reporters.
ERRORS = {
    '"Sprocket"': "CMake Error at cmake/deps{n}.cmake:{n} (find_package):\n"
    '  Could not find a package configuration file provided by "Sprocket" with any\n  of the following names:',
    "gimbal headers": "CMake Error at CMakeLists.txt:{n} (message):\n  The gimbal headers are older than the library",
    "'frobnicate'": "Traceback (most recent call last):\nModuleNotFoundError: No module named 'frobnicate'",
    "'wobble'": "Traceback (most recent call last):\nModuleNotFoundError: No module named 'wobble'",
    "knob_count": 'Traceback (most recent call last):\n  File "/home/u{n}/a.py", line {n}, in f\n'
    "    assert knob_count == len(dial_settings)\nAssertionError",
    "`unseal": "/home/u{n}/a.cpp:{n}:1: error: table (slot {n})  is sealed; call `unseal(*)` before registration",
    "tile planner": "RuntimeError: the tile planner has no layout for gfx110{n} in fused_attention_plan",
    "ailed to spool": "RuntimeError: {Failed} to spool the capstan after 3 turns",
    "turnstile": f"RuntimeError: the turnstile daemon refused {TOKEN} for the ledger",
}


def replayed(threads, library=None):
    return list(Replay(library or shipped_library(), load_models(None)).threads(threads))


def commanded(thread, command):
    (record,) = replayed([replace(thread, comments=(Post(1, "lead", command, association="OWNER"),))])
    return "\n".join(comment for event in record["events"] for comment in event["comments"])


@pytest.fixture(scope="module")
def threads():
    outputs = [
        output.format(n=n, Failed="Failed" if n == 1 else "failed") for output in ERRORS.values() for n in (1, 2)
    ]
    return [Thread("o/r", n, "It fails", f"```\n{output}\n```", f"user{n}") for n, output in enumerate(outputs)]


def test_the_reports_lessons_and_draft_files_cover_their_threads_and_keep_the_telling_part(threads):
    offered = unknown_failures(replayed(threads), shipped_library())
    by_numbers = {tuple(sorted(number for _, number in one.threads)): one for one in offered}
    assert sorted(by_numbers) == [(n, n + 1) for n in range(0, len(threads), 2)]
    for telling, (numbers, failure) in zip(ERRORS, sorted(by_numbers.items()), strict=True):
        assert (telling in failure.lesson, TOKEN in failure.lesson + failure.draft) == (True, False)
        for number in numbers:
            assert commanded(threads[number], f"{failure.lesson}Do this.").startswith(f"Learnt `{failure.id}`")
    files = [
        yamlfile.load(Problem, one.draft.replace("text: ''", "text: Do this.").encode(), one.id) for one in offered
    ]
    named = [record["problems"][0]["id"] for record in replayed(threads, shipped_library().extended(files))]
    assert named == [by_numbers[numbers].id for numbers in sorted(by_numbers) for _ in numbers]


@pytest.mark.parametrize(("place", "telling"), list(enumerate(ERRORS)))
def test_the_first_proposal_of_the_command_is_learnt_on_the_next_report_too(threads, place, telling):
    proposal = commanded(threads[2 * place], "/triage learn ours").split("\n- ")[1].split("\n")[0]
    assert telling in proposal
    next_report = threads[2 * place + ("gfx" not in proposal)]  # one report cannot show that the card does not matter
    assert commanded(next_report, f"/triage learn ours\nmatch: {proposal}\nreply: Do this.").startswith("Learnt")
