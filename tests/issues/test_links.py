import gzip
import io
import tarfile
import zipfile

import pytest

from bot.issues.links import read as links
from bot.sandbox import WorkflowJob
from bot.tasks import scan_time
from tests.support.bot import LINKER_LOG, OVERFLOW, OVERFLOW_LABELS, only_comment
from tests.support.ci_logs import compile_error, failed

LOG = "-- The CXX compiler identification is Clang 18.0.0\n" + "[1/9] Building CXX object a.o\n" * 9000
LOG = (LOG + f"FAILED: libbig.so\n{LINKER_LOG}\nninja: build stopped: subcommand failed.\n").encode()


def zipped(data):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("logs/build.log", data)
    return file.getvalue()


def tarred(data):
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w:gz") as archive:
        entry = tarfile.TarInfo("build.log")
        entry.size = len(data)
        archive.addfile(entry, io.BytesIO(data))
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "pack"),
    [
        ("build.log", bytes),
        ("windows.txt", lambda data: data.decode().encode("utf-16")),
        ("build.log.gz", gzip.compress),
        ("logs.zip", zipped),
        ("logs.tar.gz", tarred),
    ],
)
async def test_a_late_attachment_is_read_without_the_token(bot, box, repo, name, pack):
    issue = repo.open_issue("A question", "Details follow.")
    await bot.say(issue, f"[{name}]({box.attach(name, pack(LOG))})", by="reporter")
    assert "relocation R_X86_64_PC32" in only_comment(issue)
    assert "clang 18" in only_comment(issue)
    assert not any(request.login for request in box.requests if name in request.path)


async def test_a_gist_is_read(bot, box, repo):
    issue = repo.open_issue("Build fails", box.gist({"build.log": LOG.decode()}))
    await bot.run()
    assert "Known problem" in only_comment(issue)


async def test_another_persons_attachment_is_not_fetched(bot, box, repo):
    issue = repo.open_issue("A question", "Details follow.")
    await bot.say(issue, box.attach("theirs.log", LOG), by="passer-by")
    assert not [request for request in box.requests if "theirs" in request.path]


async def test_a_redirect_to_an_unlisted_host_is_not_followed(bot, box, repo):
    bot.restart({"TRIAGEBOT_DOWNLOAD_HOSTS": "*"})
    issue = repo.open_issue("Build fails", f"{box.attach('build.log', LOG)} {box.host('direct.log', LOG.decode())}")
    await bot.run()
    assert "I could not read `build.log`: it leads to a host that I may not download from" in only_comment(issue)
    assert not [request for request in box.requests if request.host == "storage"]


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("big.log", b"x" * 3_000_000, "larger than the limit of 2 MB"),
        ("bomb.gz", gzip.compress(b"x" * 9_000_000), "unpacks to more than the limit of 4 MB"),
        ("cut.zip", zipped(LOG)[:200], "damaged"),
        ("core.log", b"\x7fELF\0\0\0\1" * 50, "no text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_an_unreadable_link_is_named(bot, box, repo, monkeypatch, name, data, reason):
    monkeypatch.setattr(links, "MOST_BYTES", 2 << 20)
    monkeypatch.setattr(links, "MOST_UNPACKED", 4 << 20)
    issue = repo.open_issue("Build fails", box.attach(name, data))
    await bot.run()
    assert f"I could not read `{name}`" in only_comment(issue)
    assert reason in only_comment(issue)


@pytest.mark.parametrize(("limit", "reason"), [("FOR_A_LOG", "takes more than"), ("FOR_AN_EVENT", "all the time")])
async def test_a_log_that_takes_too_long_is_named(bot, box, repo, monkeypatch, limit, reason):
    monkeypatch.setattr(scan_time, limit, 0)
    issue = repo.open_issue("Build fails", box.attach("build.log", LOG))
    await bot.run()
    assert "I could not read `build.log`" in only_comment(issue)
    assert reason in only_comment(issue)


async def test_a_passing_fault_of_the_host_is_tried_again(bot, box, repo):
    box.faults.add("error", "GET */build.log")
    issue = repo.open_issue("Build fails", box.attach("build.log", LOG))
    await bot.run()
    assert box.faults.injected
    assert "Known problem" in only_comment(issue)
    assert not issue.bot_comments[0].edits


async def test_a_hosts_passing_fault_does_not_withdraw_a_diagnosis(bot, box, repo):
    issue = repo.open_issue("Build fails", box.gist({"build.log": f"{LINKER_LOG}\nninja: build stopped.\n"}))
    await bot.run()
    assert "Known problem" in only_comment(issue)
    bot.restart()
    box.faults.add("error", "GET /gists/*", times=None)
    await bot.say(issue, "Looking into it.")
    assert "Known problem" in only_comment(issue)
    assert set(issue.labels) == OVERFLOW_LABELS


async def test_an_attached_reproducer_earns_no_request_for_what_is_pasted(bot, box, repo):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("main.cpp", "int main() {}\n")
    issue = repo.open_issue("Link error", f"{OVERFLOW}\n[repro.zip]({box.attach('repro.zip', file.getvalue())})")
    await bot.run()
    assert "Please paste" not in only_comment(issue)


@pytest.mark.parametrize("link", ["run", "job"])
async def test_a_linked_run_is_read_as_an_attachment_is(bot, box, repo, ci, link):
    box.azure.private = True
    started = ci(repo, "Nightly", compile_error("other"), failed("link", LINKER_LOG))
    issue = repo.open_issue(
        "The nightly fails",
        f"See {started.html_url if link == 'run' else started.jobs[1].details_url}.",
        by="maintainer",
    )
    await bot.run()
    assert "problem:link-relocation-overflow" in issue.labels
    assert len(
        [request for request in box.requests if request.path.endswith("logs") or "/logs/" in request.path]
    ) == 1 + (link == "run")


async def test_a_linked_run_that_had_not_failed_yet_is_read_again(bot, repo, ci):
    started = ci(repo, "Nightly", WorkflowJob("link", None))
    issue = repo.open_issue("The nightly fails", f"See {started.html_url}")
    await bot.run()
    started.finish(failed("link", LINKER_LOG))
    await bot.say(issue, "It has ended now.", by="reporter")
    assert "problem:link-relocation-overflow" in issue.labels


async def test_another_repositorys_run_or_private_build_is_not_read(bot, box, repo, ci):
    box.azure.private = True
    started = ci(box.repository("acme/secret", private=True), "Nightly", failed("link", LINKER_LOG))
    issue = repo.open_issue("The nightly fails", f"See {started.html_url}", by="maintainer")
    await bot.run()
    assert "problem:link-relocation-overflow" not in issue.labels
    assert not any("logs" in request.path for request in box.requests)


async def test_the_operator_can_turn_all_downloads_of_links_off(bot, box, repo):
    bot.restart({"TRIAGEBOT_DOWNLOADS": "off"})
    job = failed("link", LINKER_LOG)
    links = box.attach("a.log", LINKER_LOG), box.gist({"a.log": LINKER_LOG}), box.host("a.log", LINKER_LOG)
    for link in (*links, repo.run("CI", job).html_url, repo.build("Linux CI", job).html_url):
        repo.open_issue("The build fails", link)
    await bot.run()
    assert [
        one.path for one in box.requests if one.host != "github" or "gists" in one.path or "actions" in one.path
    ] == []
    pull = repo.open_pull()
    pull.run("CI", job)
    await bot.run()
    assert "R_X86_64_PC32" in only_comment(pull)
