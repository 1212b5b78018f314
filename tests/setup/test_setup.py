import html
import re
import signal
import stat
import subprocess

import pytest
import requests

from bot.errors import InputError
from bot.setup import registration
from tests.support.terminal import finish, start, triagebot


def begin(box, folder, *arguments):
    url = f"{box.storage_url}/"  # where the service would be; nothing is sent there
    process = start(folder, {"GITHUB_API_URL": box.api_url}, "setup", "--no-browser", "--url", url, *arguments)
    assert "Open this page" in process.stderr.readline()
    return process, process.stderr.readline().strip()


def click_through(page):
    form = requests.get(page, timeout=30).text
    action, manifest = (html.unescape(re.search(f'{name}="([^"]+)"', form)[1]) for name in ("action", "value"))
    return requests.post(action, {"manifest": manifest}, timeout=30)


def test_the_saved_credentials_are_private_and_satisfy_doctor(box, repo, tmp_path):
    box.app.permissions, box.app.events = {}, []
    process, page = begin(box, tmp_path, "--org", "acme")
    assert "The App is registered" in click_through(page).text
    result = finish(process)
    file = tmp_path / "triagebot.env"
    assert (result.returncode, stat.S_IMODE(file.stat().st_mode)) == (0, 0o600)
    assert f"{box.web_url}/apps/triagebot-acme/installations/new" in result.stdout
    assert box.hooks.secret not in result.stdout + result.stderr
    assert box.requests[0].path == "/organizations/acme/settings/apps/new"
    assert (box.hooks.url, box.app.permissions["contents"]) == (f"{box.storage_url}/webhook", "read")
    assert box.app.events == ["issues", "issue_comment", "pull_request", "check_run", "workflow_run"]

    as_docker_reads = dict(line.split("=", 1) for line in file.read_text().splitlines() if not line.startswith("#"))
    shell = subprocess.check_output(
        ["/bin/sh", "-c", "set -a; . ./triagebot.env; env"], cwd=tmp_path, env={}, text=True
    )
    assert as_docker_reads.items() <= dict(line.split("=", 1) for line in shell.splitlines()).items()
    assert as_docker_reads["GITHUB_WEBHOOK_SECRET"] == box.hooks.secret
    checked = triagebot(tmp_path, as_docker_reads, "doctor")
    assert (checked.returncode, "has the permissions that it needs" in checked.stdout) == (0, True), checked.stdout
    assert "GitHub accepts the credentials for signing in" in checked.stdout
    assert box.app.callbacks == [f"{box.storage_url}/dashboard/callback"]


def test_a_wrong_state_is_ignored_and_reruns_can_be_withheld(box, tmp_path):
    process, page = begin(box, tmp_path, "--no-reruns")
    assert requests.get(page.partition("?")[0] + "done?code=1&state=wrong", timeout=30).status_code == 403
    assert box.requests == []
    click_through(page)
    assert (finish(process).returncode, box.app.permissions["actions"]) == (0, "read")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP, signal.SIGTERM])
def test_giving_up_leaves_no_file(box, tmp_path, number):
    process, _ = begin(box, tmp_path)
    process.send_signal(number)
    assert finish(process).returncode != 0
    assert list(tmp_path.iterdir()) == []


def test_neither_an_empty_file_nor_one_502_nor_a_file_that_appears_costs_the_credentials(box, tmp_path):
    file = tmp_path / "triagebot.env"
    file.touch()
    box.faults.add("error", "POST */conversions")
    process, page = begin(box, tmp_path)
    file.write_text("OTHER=1")
    click_through(page)
    assert f"triagebot.env.{process.pid}" in finish(process).stdout
    assert box.hooks.secret in (tmp_path / f"triagebot.env.{process.pid}").read_text()
    assert file.read_text() == "OTHER=1"


def test_credentials_whose_answer_was_lost_leave_no_file(box, tmp_path):
    box.faults.add("error_after", "POST */conversions")
    process, page = begin(box, tmp_path)
    shown = click_through(page).text
    assert ("The set-up failed" in shown, "registered" in shown) == (True, False)
    result = finish(process)
    assert (result.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "delete it on GitHub" in result.stderr
    assert box.requests[-1].path.split("/")[2] not in result.stderr


@pytest.mark.parametrize(
    ("written", "webhook", "home"),
    [
        ("https://bot.example.org?x=1", "https://bot.example.org/webhook?x=1", "https://bot.example.org"),
        ("https://a:b@example.org/?to=/", "https://a:b@example.org/webhook?to=/", "https://example.org"),
        (" http://[::1]:8080/bot/webhook/ ", "http://[::1]:8080/bot/webhook", "http://[::1]:8080/bot"),
    ],
)
def test_the_webhook_keeps_its_query_and_the_home_page_does_not(written, webhook, home):
    wanted = registration.manifest("bot", registration.webhook_url(written), reruns=True)
    assert (wanted["hook_attributes"]["url"], wanted["url"]) == (webhook, home)


@pytest.mark.parametrize(
    "host", ["bot example.org", "bot\texample.org", "a..org", "a,b.org", "a.org:http", "a.org:99999", "a.org#x", "[::1"]
)
def test_what_is_no_address_is_refused(host):
    with pytest.raises(InputError, match="--url: expected"):
        registration.webhook_url(f"https://{host}")


@pytest.mark.parametrize(
    ("url", "message"), [("bot.example.org", "--url: expected"), ("https://example.org", "exists")]
)
def test_bad_input_changes_nothing(box, tmp_path, url, message):
    (tmp_path / "triagebot.env").write_text("OLD=1")
    result = triagebot(tmp_path, {"GITHUB_API_URL": box.api_url}, "setup", "--no-browser", "--url", url)
    assert (result.returncode, (tmp_path / "triagebot.env").read_text()) == (2, "OLD=1")
    assert message in result.stderr
