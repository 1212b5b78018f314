"""The same deliveries, once undisturbed and once through kills, outages and faults, must end alike.

Short by default. TRIAGEBOT_CHAOS=full makes it 500 deliveries and six kills; TRIAGEBOT_CHAOS_SEED varies the faults.
"""

import os
import random
import re
import threading
import time
from contextlib import ExitStack

import pytest

from bot.issues.drafts.store import drafts_of
from bot.sandbox import WorkflowJob
from bot.store.queue import PENDING, State
from tests.support.ci_logs import again, compile_error, failing_tests
from tests.support.databases import PostgresDisk, unreachable
from tests.support.llm import answer, running_llm
from tests.support.sandbox import checked_sandbox
from tests.support.service import LINKER_OVERFLOW, LIVE, MISSING_PIC, Service, failing_build

FULL = os.environ.get("TRIAGEBOT_CHAOS") == "full"
SEED = int(os.environ.get("TRIAGEBOT_CHAOS_SEED", "1"))
DELIVERIES, KILLS = (500, 6) if FULL else (20, 3)
OUTAGE = 6 if FULL else 1  # seconds
PIPELINES = [f"Pipeline {n}" for n in range(12 if FULL else 2)]  # twelve take two `/azp run` comments
CONFIG = {".github/triagebot.yml": f"ci: {{pipelines: {PIPELINES}}}"}
# For each act, where kills strike: as GitHub is about to serve such a request, which then takes effect unseen.
OPENING = "POST */issues"
KILL_AT = [["POST */issues/*/comments", OPENING], ["azp"], []]
if FULL:
    KILL_AT = [[*KILL_AT[0], "POST */issues/*/labels"], [*KILL_AT[1], "PATCH */comments/*", "GET */issues/*"], []]


def story(box):
    """What people do, in three acts. The bot's answers to each are in place before the next begins."""
    repos = [box.repository(name, files=CONFIG) for name in ("acme/widgets", "acme/gadgets", "zeta/tools")]
    scenes = []
    for n in range(DELIVERIES // 10):
        repo = repos[n % len(repos)]
        repo.pipelines = PIPELINES
        known, unknown = repo.open_issue("Link fails", failing_build(LINKER_OVERFLOW)), repo.open_issue("An idea")
        pull = repo.open_pull(fork=n % 2 == 0)
        known.comment("The same here.", by="bystander")
        pull.run(
            "CI", WorkflowJob("build", "failure", log=f"{MISSING_PIC}\n##[error]Process completed with exit code 1.\n")
        )
        scenes.append((known, unknown, pull))
    watched = box.repository("acme/nightly", files={".github/triagebot.yml": "ci: {watch: [Night*]}"})
    watched.roles["developer"] = "write"
    *earlier, fourth = (watched.open_pull(by=author) for author in ("maintainer", "developer") * 2)
    flaking = [(pull.build if n else pull.run)("Tests", failing_tests()) for n, pull in enumerate(earlier)]
    nightlies = [
        watched.run("Nightly", compile_error(), event="schedule"),
        watched.build("Night build", compile_error()),
    ]
    yield
    for started in flaking:
        again(started)
    nightlies[0] = watched.run("Nightly", compile_error(), event="schedule")
    for known, unknown, pull in scenes:
        known.edit(body=failing_build(MISSING_PIC))
        unknown.comment("/triage help")
        pull.comment("/triage ci")  # so the first comment that the bot now posts here is `/azp run`
        pull.comment("/triage ci", by=f"bystander{pull.id}")  # each person has an hourly budget of commands
        unknown.edit(body=failing_build(LINKER_OVERFLOW, rocm="6.4.1"))
    yield
    fourth.run("Tests", failing_tests())
    scenes[0][0].comment("/triage known missing-fpic")
    for started in nightlies:
        again(started)
    yield


class Run:
    def __init__(self, box, services, disturbed):
        self.box, self.services, self.disturbed = box, services, disturbed
        self.dice = random.Random(SEED)
        self.kills, self.sent, self.struck = 0, 0, set()
        self.killing = threading.Lock()
        url = services[0].environment["DATABASE_URL"]
        if url.startswith("sqlite"):  # a file has no connection to lose
            self.outages = [services[0].full_disk] * disturbed
        else:
            self.outages = [PostgresDisk(url).full, lambda: unreachable(url)]

    def kill_at(self, route):
        armed = [True]

        def kill():
            # All of them, as only they know whose request this is. While one restarts, wait for the next chance.
            # The story's one opening has no next chance, and if they have just died it is unseen all the same.
            if armed and (route == OPENING or all(service.process.poll() is None for service in self.services)):
                with self.killing:
                    armed.clear()
                    self.kills += 1
                    for service in self.services:
                        service.kill()

        if route == "azp":
            for pull in (pull for repo in self.box.repositories for pull in repo.pulls):
                self.box.faults.before(
                    f"POST /repos/{pull.repo.full_name}/issues/{pull.number}/comments", kill, times=None
                )
        else:
            skip = 0 if route == OPENING else DELIVERIES // 50 * self.dice.randrange(3)
            self.box.faults.before(route, kill, times=None, skip=skip)

    def revive(self):
        with self.killing:
            dead = [service.spawn() for service in self.services if service.process.poll() is not None]
        for service in dead:
            try:
                service.ready()
            except AssertionError:  # the next kill can come from a resumed job, before the port is open
                assert service.process.returncode == -9, service.output

    def deliver(self, event):
        """Only what was not acknowledged is sent again, as catching up would."""

        def acknowledged():
            self.revive()
            return self.box.hooks.deliver(event, self.dice.choice(self.services).webhook) in (200, 202)

        self.services[0].wait_for(acknowledged)

    def interrupt(self, outage, event):
        """Returns whether it struck running jobs and a delivery. A kill can come between."""
        self.revive()
        if not self.services[0].jobs(State.ACTIVE):
            return False
        with outage():
            status = self.box.hooks.deliver(event, self.services[0].webhook)
            time.sleep(OUTAGE)
        self.services[0].engine.dispose()
        return status == 503

    def settled(self):
        self.revive()
        # A fault can put a task off for some seconds, which `busy` takes for a follow-up.
        busy = self.services[0].busy() or any(job.id.endswith(":again") for job in self.services[0].jobs(*PENDING))
        events = self.box.hooks.take()
        for event in events:
            self.deliver(event)
        return not busy and not events

    def play(self):
        for act, _ in enumerate(story(self.box)):
            events = self.box.hooks.take()
            self.sent += len(events)
            if self.disturbed:
                for route in KILL_AT[act]:
                    self.kill_at(route)
                self.box.faults.random(rate=0.03, seed=SEED + act)
            outages = list(self.outages)
            for position, event in enumerate(events):
                # After a quarter of the act, and after half of it.
                due = outages and position >= len(events) * (len(self.outages) - len(outages) + 1) // 4
                if due and self.interrupt(outages[0], event):
                    self.struck.add(outages.pop(0))
                self.deliver(event)
                if self.disturbed and self.dice.random() < 0.3:
                    self.deliver(self.dice.choice(events[: position + 1]))
            self.services[0].wait_for(self.settled, timeout=900 if FULL else 150)
            self.box.faults.clear()


def outcome(database_url, *, disturbed):
    with checked_sandbox() as box, ExitStack() as stack:
        box.hourly_limit = 10**6
        environment = box.environment(azp=True) | LIVE | ({} if FULL else {"TRIAGEBOT_LEASE_SECONDS": "3"})
        llm = stack.enter_context(running_llm())
        llm.says = lambda material: answer("hold" if "-fPIC" in material.rpartition("===")[2] else "post", "Its draft.")
        environment |= llm.environment | {"TRIAGEBOT_LLM_REQUESTS_PER_AUTHOR": "999"}
        environment |= {"TRIAGEBOT_LLM_REQUESTS_PER_DAY": "999"}
        machines = 1 if database_url.startswith("sqlite") else 2
        run = Run(box, [stack.enter_context(Service(environment, database_url)) for _ in range(machines)], disturbed)
        run.play()
        assert run.services[0].jobs(State.PARKED) == []
        assert run.sent >= DELIVERIES
        if disturbed:
            assert run.kills == KILLS and box.faults.injected and run.struck == set(run.outages)
            print(f"{len(box.hooks.deliveries)} deliveries, {run.kills} kills, {len(box.faults.injected)} faults")

        engine = run.services[0].engine

        def plain(text):
            return text.replace(box.web_url, "").replace(box.azure.url, "")

        return {
            f"{repo.full_name}#{thread.number}": {
                "comments": [(it.author, plain(it.body), it.reactions) for it in thread.comments],
                "body": sorted(re.sub("<!--.*", "", plain(thread.body or "")).split("\n")),  # rows come in any order
                "labels": sorted(thread.labels),
                "drafts": sorted((it.by, it.state, it.body) for it in drafts_of(engine, repo.id, thread.number)),
                "started": thread.pull and thread.started,
            }
            for repo in box.repositories
            for thread in repo.threads
        }


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    threads = outcome(f"sqlite:///{tmp_path_factory.mktemp('calm')}/bot.sqlite", disturbed=False)
    assert "problem:missing-fpic" in threads["acme/widgets#1"]["labels"]
    released, approved = (body for author, body, _ in threads["acme/widgets#1"]["comments"] if author.endswith("[bot]"))
    assert ("named another problem" in released, "approved by maintainer" in approved) == (True, True)
    assert "checked by a language model" in threads["acme/gadgets#1"]["comments"][1][1]
    assert [draft[:2] for draft in threads["acme/gadgets#1"]["drafts"]] == [("llm", "waiting"), ("rules", "waiting")]
    assert [thread["started"] for thread in threads.values() if thread["started"]] == [PIPELINES] * (DELIVERIES // 10)
    assert "**Flaky:**" in threads["acme/nightly#4"]["comments"][0][1]
    (nightly,) = (thread for key, thread in threads.items() if key.startswith("acme/nightly") and any(thread["body"]))
    assert ["green again" in body for _, body, _ in nightly["comments"]] == [True]
    assert any("3 runs there" in line for line in nightly["body"])
    return threads


def test_kills_outages_repeats_and_faults_change_nothing(database_url, undisturbed):
    disturbed = outcome(database_url, disturbed=True)
    assert disturbed.keys() == undisturbed.keys()
    differing = [f"{key}\n  {disturbed[key]}\n  {calm}" for key, calm in undisturbed.items() if disturbed[key] != calm]
    assert not differing, "\n".join(differing)
