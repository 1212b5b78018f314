"""What the bot remembers of repositories and threads. Times are seconds since 1970; people's text is masked."""

from typing import Any

import sqlalchemy as sa

from bot.store.database import metadata

Row = sa.Row[*tuple[Any, ...]]


def _thread_key() -> tuple[sa.Column[int], sa.Column[int]]:
    return sa.Column("repo_id", sa.BigInteger, primary_key=True), sa.Column("number", sa.Integer, primary_key=True)


repositories = sa.Table(
    "repositories",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("installation", sa.BigInteger),
    sa.Column("mode", sa.Text, nullable=False),
    sa.Column("faults", sa.JSON, nullable=False),  # of its configuration and rule files, one line each
    sa.Column("saved_replies", sa.JSON),  # by name; null until its first event since an upgrade
    sa.Column("label_only", sa.JSON),  # problems' ids; likewise
    sa.Column("auto_reply", sa.JSON),  # patterns; likewise
)

# Repositories that were taken out of the App, while their maintainers' work is kept.
removals = sa.Table(
    "removals",
    metadata,
    sa.Column("repo_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Float, nullable=False),
)

# The repository that first used each trained model. It outlasts the repository, as the operator's folder does.
model_owners = sa.Table(
    "model_owners",
    metadata,
    sa.Column("model", sa.Text, primary_key=True),
    sa.Column("owner_id", sa.BigInteger, nullable=False),
)

# Sign-ins to the dashboard.
sessions = sa.Table(
    "sessions",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("ends_at", sa.Double, nullable=False),
    sa.Column("login", sa.Text, nullable=False, server_default=""),  # empty for the operator
)

threads = sa.Table(
    "threads",
    metadata,
    *_thread_key(),
    sa.Column("memory", sa.Text, nullable=False),  # core.snapshot.Memory
    sa.Column("revision", sa.Integer, nullable=False),
)

# Each comment with commands that has been dealt with.
command_comments = sa.Table(
    "orders",
    metadata,
    *_thread_key(),
    sa.Column("comment_id", sa.BigInteger, primary_key=True),
    sa.Column("login", sa.Text, nullable=False),
    sa.Column("at", sa.Float, nullable=False),
    sa.Index("orders_by_person", "repo_id", "login", "at"),
)

# Issues, for repeats and back-tests.
history = sa.Table(
    "history",
    metadata,
    sa.Column("seq", sa.Integer, primary_key=True),  # new for each change, so that a worker can catch up
    sa.Column("repo_id", sa.BigInteger, nullable=False, server_default="0"),
    # A dump has no id. Its rows wait with the id 0 under this name, in lower case, which is emptied on adoption.
    sa.Column("repo", sa.Text, nullable=False, key="imported_as"),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("later", sa.Text, nullable=False),  # the reporter's comments
    sa.Column("entry", sa.Text, nullable=False),  # analysis.related.Entry
    sa.Column("error", sa.Text, nullable=False),  # the failure's line, where it is specific
    sa.Column("fingerprint", sa.Text, nullable=False),
    sa.Column("diagnosed", sa.Boolean, nullable=False),
    sa.Column("ending", sa.Text, nullable=False, server_default=""),  # part of core.drafts.Ending, as JSON
    sa.UniqueConstraint("repo_id", "number", "imported_as", name="history_thread"),
    sa.Index("history_changes", "repo_id", "seq"),
    sa.Index("history_imported", "imported_as"),
    sqlite_autoincrement=True,
)

# What is kept of the logs that an issue links.
linked_logs = sa.Table(
    "linked_logs",
    metadata,
    *_thread_key(),
    sa.Column("link", sa.Text, primary_key=True),  # a hash of the address, which may hold a token
    sa.Column("digest", sa.Text, nullable=False),  # of the next, which is large
    sa.Column("excerpts", sa.Text, nullable=False),  # issues.links.excerpts.Excerpts
)

lessons = sa.Table(
    "lessons",
    metadata,
    sa.Column("repo_id", sa.BigInteger, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("problem", sa.Text),  # a taught problem as JSON; null where the row only switches another off
    sa.Column("active", sa.Boolean, nullable=False),
)

corrections = sa.Table(
    "corrections",
    metadata,
    *_thread_key(),
    sa.Column("problem", sa.Text, primary_key=True),
    sa.Column("verdict", sa.Text, nullable=False),  # known, wrong, or flagged by the author
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("at", sa.Float, nullable=False),
)

# Each problem that was public on a thread, or in shadow mode would have been.
diagnoses = sa.Table(
    "diagnoses",
    metadata,
    *_thread_key(),
    sa.Column("problem", sa.Text, primary_key=True),
    sa.Column("basis", sa.Text, nullable=False),
    sa.Column("at", sa.Float, nullable=False),
)

decisions = sa.Table(
    "decisions",
    metadata,
    *_thread_key(),
    sa.Column("task_id", sa.Text, primary_key=True),
    sa.Column("at", sa.Float, nullable=False, index=True),
    sa.Column("event", sa.Text, nullable=False),
    sa.Column("mode", sa.Text, nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("url", sa.Text, nullable=False),
    sa.Column("problems", sa.JSON, nullable=False),  # [{"id", "basis", "public", "named"}]
    sa.Column("actions", sa.JSON, nullable=False),  # [{"what", "reason", "outcome", "refusal"}]
    sa.Column("reasons", sa.JSON, nullable=False),  # sentences
    sa.Column("comment", sa.Text),  # what it meant to post; the action's outcome says whether it did
)

# How each issue stands, for the dashboard. Written again at each of its events; see issues/standing.
issues = sa.Table(
    "issues",
    metadata,
    *_thread_key(),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("url", sa.Text, nullable=False),
    sa.Column("author", sa.Text, nullable=False),
    sa.Column("opened_at", sa.Float, nullable=False),
    sa.Column("is_open", sa.Boolean, nullable=False),
    sa.Column("muted", sa.Boolean, nullable=False),
    sa.Column("problems", sa.JSON, nullable=False),  # the ids of those that it shows
    sa.Column("versions", sa.JSON, nullable=False),  # the reporter's, by product
    sa.Column("need", sa.Text, nullable=False, server_default=""),  # why it is in the queue: standing.needs.Kind
    sa.Column("need_at", sa.Double, nullable=False, server_default="0"),
    sa.Column("drafted", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("edit", sa.JSON),  # standing.needs.Edit
    sa.Column("card", sa.Text, nullable=False, server_default="{}"),  # standing.card.Card, while it has a need
    sa.Index("issues_by_need", "repo_id", "need_at", "number", "need", "drafted"),
)

# What people did on the dashboard: core.acts.Act, and what came of it.
acts = sa.Table(
    "acts",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("repo_id", sa.BigInteger, nullable=False),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
    *(sa.Column(name, sa.Text, nullable=False) for name in ("login", "kind", "seen", "draft", "text")),
    sa.Column("live", sa.Boolean, nullable=False),
    sa.Column("fields", sa.JSON, nullable=False),
    *(sa.Column(name, sa.Text, nullable=False) for name in ("state", "outcome")),
    sa.Index("acts_by_thread", "repo_id", "number"),
    sa.Index("acts_by_time", "at"),
)

# What became of each problem that a comment on an issue explained.
replies = sa.Table(
    "replies",
    metadata,
    *_thread_key(),
    sa.Column("problem", sa.Text, primary_key=True),
    sa.Column("comment_id", sa.BigInteger, nullable=False),
    sa.Column("at", sa.Float, nullable=False),
    sa.Column("thumbs_up", sa.Integer, nullable=False),
    sa.Column("thumbs_down", sa.Integer, nullable=False),
    sa.Column("closed_by_reporter", sa.Boolean, nullable=False),  # after it, and before a maintainer spoke
    sa.Column("corrected", sa.Boolean, nullable=False),  # marked wrong
)

# Replies that wait for a maintainer, or that one has ruled on: core.drafts.Draft.
drafts = sa.Table(
    "drafts",
    metadata,
    *_thread_key(),
    sa.Column("digest", sa.Text, primary_key=True),
    *(sa.Column(name, sa.Text, nullable=False) for name in ("by", "body", "why", "llm_reason", "state")),
    *(sa.Column(name, sa.JSON, nullable=False) for name in ("problems", "asked", "earlier", "made_up_links")),
    sa.Column("at", sa.Float, nullable=False),
    sa.Column("reviewer", sa.Text),
    sa.Column("reason", sa.Text),  # the reviewer's
    sa.Column("ruled_at", sa.Float),
)

llm_requests = sa.Table(
    "llm_requests",
    metadata,
    *_thread_key(),
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("author", sa.Text, nullable=False),  # of the issue, in lower case
    sa.Column("body", sa.Text, nullable=False),  # JSON; empty once it has an answer or a fault
    sa.Column("answer", sa.Text, nullable=False),  # core.drafts.LlmAnswer
    sa.Column("fault", sa.Text, nullable=False),
    sa.Column("shows_reply", sa.Boolean, nullable=False),  # the rules'
    sa.Column("at", sa.Float, nullable=False),
    sa.Column("sent_at", sa.Float, index=True),
)

# What `/triage fixed` recorded.
fixes = sa.Table(
    "fixes",
    metadata,
    sa.Column("repo_id", sa.BigInteger, primary_key=True),
    sa.Column("problem", sa.Text, primary_key=True),
    sa.Column("product", sa.Text, nullable=False),
    sa.Column("version", sa.Text, nullable=False),
    sa.Column("at", sa.Text, nullable=False),  # GitHub's own time
)

heads = sa.Table(
    "heads",
    metadata,
    *_thread_key(),
    sa.Column("sha", sa.Text, primary_key=True),
    sa.Column("at", sa.Text, primary_key=True),  # GitHub's own time
    sa.Column("pushed", sa.Boolean, primary_key=True),
    sa.Index("heads_by_commit", "repo_id", "sha"),
)

pipelines = sa.Table(
    "pipelines",
    metadata,
    sa.Column("repo_id", sa.BigInteger, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("at", sa.Float, nullable=False),
)

# The commits by which the merge queue tested each pull request.
queue_commits = sa.Table(
    "queue_commits",
    metadata,
    *_thread_key(),
    sa.Column("sha", sa.Text, primary_key=True),
    sa.Column("at", sa.Text, nullable=False),  # GitHub's own time
)

# What `/triage flaky` recorded, by the issue that it named.
declared_flakes = sa.Table(
    "declared_flakes",
    metadata,
    sa.Column("repo_id", sa.BigInteger, primary_key=True),
    sa.Column("test", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
)

# What each failed job's log showed. Jobs of a base branch have the number 0.
job_verdicts = sa.Table(
    "job_verdicts",
    metadata,
    *_thread_key(),
    sa.Column("job", sa.Text, primary_key=True),
    sa.Column("rules", sa.Text, nullable=False),  # the version of the library that read it
    sa.Column("problem", sa.Text, nullable=False),
    sa.Column("at", sa.Float, nullable=False, index=True),
    sa.Column("verdict", sa.Text, nullable=False),  # core.checks.JobVerdict
)

starts = sa.Table(
    "starts",
    metadata,
    *_thread_key(),
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("automatic", sa.Boolean, nullable=False),  # a re-run, not a writer's command
    sa.Column("problem", sa.Text, nullable=False),
    sa.Column("state", sa.Text, nullable=False),  # intended, sent, refused or dropped
    sa.Column("outcome", sa.Text, nullable=False),  # passed, failed, cancelled, unknown, or empty while awaited
    sa.Column("at", sa.Float, nullable=False),
    sa.Column("start", sa.Text, nullable=False),  # core.checks.Start
)

# Each thing that failed in each attempt of a job: core.checks.Failed.
ci_failures = sa.Table(
    "ci_failures",
    metadata,
    *_thread_key(),
    sa.Column("key", sa.Text, primary_key=True),
    *(sa.Column(name, sa.Text, nullable=False) for name in ("sha", "series", "job", "ended", "subject")),
    sa.Column("family", sa.Text, nullable=False),  # of the subject
    *(sa.Column(name, sa.Text, nullable=False) for name in ("author", "problem", "error", "url")),
    sa.Column("run_id", sa.BigInteger, nullable=False),
    sa.Column("attempt", sa.Integer, nullable=False),
    sa.Column("seconds", sa.Integer, nullable=False),
    sa.Column("at", sa.Float, nullable=False),
    sa.Column("passed", sa.Boolean, nullable=False),
    *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "tree", "witness", "blocked_by", "mended_by")),
    sa.Index("ci_failures_by_commit", "repo_id", "sha"),
    sa.Index("ci_failures_by_time", "repo_id", "at"),
    # With all that a failure's cost is made from, so that the dashboard reads no row for it.
    sa.Index("ci_failures_by_family", "repo_id", "family", "at", "seconds", "number", "run_id", "job", "attempt"),
)

branch_runs = sa.Table(
    "branch_runs",
    metadata,
    sa.Column("repo_id", sa.BigInteger, primary_key=True),
    sa.Column("series", sa.Text, primary_key=True),
    sa.Column("run_id", sa.BigInteger, primary_key=True),
    sa.Column("at", sa.Float, nullable=False),
    sa.Column("run", sa.Text, nullable=False),  # ci.watch.watched.BranchRun
)

watched_failures = sa.Table(
    "watched_failures",
    metadata,
    sa.Column("repo_id", sa.BigInteger, primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("since", sa.Float, nullable=False),
    sa.Column("opened_at", sa.Float, nullable=False),
    sa.Column("at", sa.Float, nullable=False),  # of its last change
    sa.Column("over", sa.Boolean, nullable=False),
    sa.Column("failure", sa.Text, nullable=False),  # ci.watch.watched.WatchedFailure
)

# Add tables above: one with these columns is erased with its repository or thread.
BY_REPOSITORY = tuple(one for one in tuple(globals().values()) if isinstance(one, sa.Table) and "repo_id" in one.c)
BY_THREAD = tuple(table for table in BY_REPOSITORY if "number" in table.c)


def of_thread(table: sa.Table, repo_id: int, number: int) -> sa.ColumnElement[bool]:
    return (table.c.repo_id == repo_id) & (table.c.number == number)
