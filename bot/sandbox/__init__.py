"""A local stand-in for GitHub and Azure DevOps, over HTTP on loopback, for the demo and the tests.

It serves from a thread of its own, so every call below is a plain one, in synchronous and asynchronous code alike.
It has three origins: GitHub (`box.web_url`, with the API at `box.api_url`, laid out as on Enterprise Server),
the storage that downloads redirect to (`box.storage_url`), and Azure DevOps (`box.azure.url`).

    with Sandbox() as box:                      # in tests: the `box` fixture of tests/support/sandbox.py
        repo = box.repository("acme/widgets", roles={"maintainer": "write"}, labels=["bug"],
                              files={".github/triagebot.yml": "mode: live"})
        box.environment()                       # the bot's variables, as an App; also token=, azp=, azure= (all bool)

People. `by` is a login. It defaults to "reporter" or "contributor", who have no role, or to "maintainer", who has
write access unless `roles` says otherwise. Each act gets a later second than anything before it, except inside
`with box.clock.same_second():`. `box.clock.advance(seconds)` moves on.

    issue = repo.open_issue("Title", "Body", by="reporter")
    issue.edit(body="...");  issue.label("bug");  issue.unlabel("bug");  issue.close();  issue.reopen()
    issue.assign("maintainer");  issue.unassign("maintainer")
    issue.lock();  issue.delete();  moved = issue.transfer(other_repo)
    comment = issue.comment("/triage help", by="maintainer");  comment.edit("...");  comment.delete()
    comment.react("-1");  repo.commit({"path": "text", "gone": None});  repo.roles["helper"] = "triage"
    repo.rename("gadgets");  repo.archive();  repo.uninstall();  box.uninstall("acme")
    pull = repo.open_pull("Title", fork=True);  sha = pull.push();  pull.close(merged=True);  pull.conflicting = True
    box.attach("build.log", "text");  box.gist({"log.txt": "text"});  box.host("logs/a.log", "text")    # give URLs

Signing in: add the service's callback to `box.app.callbacks`. The page that it sends people to has a link for each.

CI. A `WorkflowJob(name, conclusion="success", log="", step=..., annotations=(), expired=False)` with the conclusion
None still runs. `repo.run` and `repo.build` do on the default branch what `pull.run` and `pull.build` do on the head.

    run = pull.run("CI", WorkflowJob("build", "failure", log="..."), WorkflowJob("docs"))          # GitHub Actions
    run.finish_job(WorkflowJob("build"));  run.finish()        # a running attempt; jobs that are not named pass
    repo.pipelines += ["Linux CI", "Windows CI"]       # what `/azp run` can start; also repo.excluded_pipelines
    build = pull.build("Linux CI", WorkflowJob("x64", "failure", log="..."))    # Azure Pipelines
    build.finish(WorkflowJob("x64"))
    repo.run("Nightly", event="schedule", run_name="Nightly of today")
    repo.build("Linux CI", WorkflowJob("", "neutral"))         # left out by a path filter
    box.azure.read_only = True                         # the token may not retry
    pull.status("ci/other", "failure")
    box.azure.private = True                           # reading needs box.azure.token, or gets the sign-in page
    box.azure.hold = True;  box.azure.release()        # its comment bot answers late; box.azure.silent: never
    box.azure.refuse_next("updated")                   # a key of bot.sandbox.azp.REFUSALS

What came of it:

    issue.comments  issue.bot_comments  issue.labels   # Comment: .id .author .body .edits .reactions
    run.attempt  run.reruns  run.jobs  build.attempt   # re-runs and retries asked for through the APIs
    pull.azp_commands  pull.started  pull.builds       # bodies of /azp comments; pipelines that they started
    box.requests  box.reads  box.writes                # Exchange: .host .method .path .login .status .sent .reply
    box.wait_for(lambda: issue.bot_comments)           # polls, and returns the value

Webhooks. Each act and each write through the API makes an `Event` (.guid .name .payload .body), kept in
`box.hooks.events`. Those that the App subscribes to (`box.app.events`) wait until they are taken or sent.

    box.hooks.take()                                   # the waiting events, to handle them without HTTP
    box.hooks.connect(url)                             # drops what waits; from now on sends each, signed, in order
    with box.hooks.held() as events: ...               # what happens inside is not sent, but listed in `events`
    box.hooks.deliver(event)                           # send it now, or again: the status, or 0 without an answer
    box.hooks.miss(event);  box.hooks.flush()          # list a failed delivery; wait until all are sent
    box.hooks.deliveries                               # as the App's deliveries API lists them

`deliver`, `flush` and `wait_for` block: where the receiver shares your event loop, use `asyncio.to_thread`.

Faults. A route is a glob over "METHOD /path", without /api/v3. `bot.sandbox.faults` describes the kinds: error,
error_after, timeout, drop, rate_limit, secondary_limit and expired_token.

    box.faults.add("error_after", "POST */comments", times=1, skip=0, seconds=1)       # times=None: always
    box.faults.random(rate=0.05, seed=1);  box.faults.clear();  box.faults.injected
    box.faults.before("POST */comments", pull.push)    # a person acts just before that request is served
    box.faults.refuse("GET */logs", 404, "Not Found", times=2)
    box.expire_tokens();  box.hourly_limit = 10;  box.app.permissions["actions"] = "read"
"""

from bot.sandbox.actions import Run
from bot.sandbox.azure import Build
from bot.sandbox.checks import WorkflowJob
from bot.sandbox.server import Exchange, Sandbox
from bot.sandbox.threads import Comment, Issue, Pull, Repository
from bot.sandbox.webhooks import Event

__all__ = ["Build", "Comment", "Event", "Exchange", "Issue", "Pull", "Repository", "Run", "Sandbox", "WorkflowJob"]
