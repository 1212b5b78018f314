"""Saving a repository's threads as GitHub's REST API gives them, each with `comments` as a list."""

import gzip
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from urllib.parse import urlsplit

from bot.analysis.thread import seconds, stamp
from bot.errors import InputError
from bot.hosts.blocking import PER_PAGE, BlockingGitHub, Json, Unanswered, reader_for, repository_name
from bot.settings import Settings

JOURNAL_FORMAT = 1
OnProgress = Callable[[str, int, int | None], None]  # what is being read, how many are there so far, and of how many


def fetch_thread(url: str, settings: Settings) -> Json:
    parts = urlsplit(url)
    match = re.fullmatch(r"/([^/]+/[^/]+)/(?:issues|pull)/(\d+)(?:/[a-z]*)?", parts.path)
    if not match:
        raise InputError(f"{url}: expected the address of an issue or pull request, ending in /issues/N or /pull/N")
    if parts.netloc.lower().removeprefix("www.") != urlsplit(settings.web_url).netloc.lower():
        raise InputError(f"{url}: not on {settings.web_url}; for another GitHub, set GITHUB_API_URL")
    repo = repository_name(match[1])
    reader = reader_for(repo, settings)
    issue: Json = reader.get(f"/repos/{repo}/issues/{match[2]}")
    return issue | {"comments": list(reader.items(issue["comments_url"])) if issue["comments"] else []}


def _by_update(reader: BlockingGitHub, path: str, since: str, **query: object) -> Iterator[tuple[list[Json], str]]:
    """Pages of what changed since then, each with the time from which to go on. They overlap a little.

    Page numbers would skip an item whenever another is updated meanwhile, and GitHub caps them on long lists.
    """
    query |= {"sort": "updated", "direction": "asc", "per_page": PER_PAGE}
    page, following = reader.request(path, query | ({"since": since} if since else {}))
    while page:
        reached = stamp(seconds(page[-1]["updated_at"]) - 1)
        advanced, since = reached > since, max(reached, since)
        yield page, since
        if not following:
            return
        page, following = reader.request(path, query | {"since": since}) if advanced else reader.request(following)


def _number_of(comment: Json) -> int:
    return int(comment["issue_url"].rpartition("/")[2])


class Dump:
    """Each page goes to a journal as it comes, so that the same dump can go on where it was interrupted."""

    def __init__(self, journal: Path, repo: str, since: str, pulls: bool) -> None:
        self._journal, self._repo, self._since, self._pulls = journal, repo, since, pulls
        self._reached = {"issues": since, "comments": since}
        self._issues: dict[int, Json] = {}
        self._comments: dict[int, dict[int, Json]] = {}
        self._whole: set[int] = set()
        header = json.dumps({"format": JOURNAL_FORMAT, "repo": repo.lower(), "since": since, "pulls": pulls})
        self.resumed = journal.is_file() and self._read_journal(header)
        if not self.resumed:
            journal.write_text(header + "\n", encoding="utf-8")

    def _read_journal(self, header: str) -> bool:
        with self._journal.open("r+b") as stream:
            if stream.readline().strip() != header.encode():
                return False
            while line := stream.readline():
                try:
                    entry = json.loads(line) if line.endswith(b"\n") else None
                except ValueError:
                    entry = None
                if entry is None:  # torn by the interruption
                    stream.truncate(stream.tell() - len(line))
                    break
                self._take(entry)
        return bool(self._issues)

    def _take(self, entry: Json) -> None:
        self._reached |= entry.get("reached", {})
        self._issues |= {issue["number"]: issue for issue in entry.get("issues", ())}
        if "whole" in entry:
            self._whole.add(entry["whole"])
            self._comments[entry["whole"]] = {}
        for comment in entry.get("comments", ()):
            self._comments.setdefault(entry.get("whole") or _number_of(comment), {})[comment["id"]] = comment
        self._issues.pop(entry.get("gone", 0), None)

    def _note(self, **entry: object) -> None:
        with self._journal.open("a", encoding="utf-8") as stream:
            stream.write(json.dumps(entry) + "\n")
        self._take(entry)

    def _incomplete(self) -> list[int]:
        return [
            number
            for number, issue in self._issues.items()
            if number not in self._whole and issue["comments"] != len(self._comments.get(number, ()))
        ]

    def _read_thread(self, reader: BlockingGitHub, number: int) -> None:
        try:
            self._note(whole=number, comments=list(reader.items(f"/repos/{self._repo}/issues/{number}/comments")))
        except Unanswered as error:
            if error.status not in (404, 410):
                raise
            self._note(gone=number)

    def read(self, reader: BlockingGitHub, on_progress: OnProgress) -> None:
        path = f"/repos/{self._repo}/issues"
        for page, reached in _by_update(reader, path, self._reached["issues"], state="all"):
            issues = [issue for issue in page if self._pulls or "pull_request" not in issue]
            self._note(issues=issues, reached={"issues": reached})
            self._whole -= {issue["number"] for issue in issues}
            on_progress("Threads", len(self._issues), None)

        total = sum(issue["comments"] for issue in self._issues.values())

        def count() -> None:
            on_progress("Comments", min(sum(map(len, self._comments.values())), total), total)

        # The repository's list brings a hundred comments a request. What it leaves open is read thread by thread.
        if len(self._incomplete()) > 1:
            for page, reached in _by_update(reader, f"{path}/comments", self._reached["comments"]):
                wanted = [comment for comment in page if _number_of(comment) in self._issues]
                self._note(comments=wanted, reached={"comments": reached})
                count()
        for number in self._incomplete():
            self._read_thread(reader, number)
            count()

    def threads(self) -> Iterator[Json]:
        for number, issue in sorted(self._issues.items()):
            yield issue | {"comments": [comment for _, comment in sorted(self._comments.get(number, {}).items())]}


def save(threads: Iterable[Json], out: Path) -> None:
    """An older dump stays whole until the new one is."""
    lines = (json.dumps(thread) + "\n" for thread in threads)
    if str(out) == "-":
        sys.stdout.writelines(lines)
        return
    new = out.with_name(f"{out.name}.new")
    with gzip.open(new, "wt") if out.suffix == ".gz" else new.open("w") as stream:
        stream.writelines(lines)
    new.replace(out)
