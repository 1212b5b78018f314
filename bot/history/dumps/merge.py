"""Many sightings become one Thread for each thread, in the order in which they were opened."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import TypeVar

from bot.analysis.thread import Post, Thread
from bot.history.dumps.records import Sighting
from bot.history.dumps.values import Fields

Dated = TypeVar("Dated", Post, Thread)


class Collection:
    def __init__(self) -> None:
        self._threads: dict[tuple[str, int], list[Sighting]] = defaultdict(list)
        self._comments: list[tuple[int, Sighting]] = []
        self._spellings: dict[str, str] = {}  # GitHub ignores case in a repository's name

    def __bool__(self) -> bool:
        return bool(self._threads)

    def add(self, sighting: Sighting, number: int) -> None:
        sighting.repo = self._spellings.setdefault(sighting.repo.lower(), sighting.repo)
        if sighting.known:
            self._threads[sighting.repo, number].append(sighting)
        else:
            self._comments.append((number, sighting))

    def threads(self, report: Callable[[str], None]) -> list[Thread]:
        if orphans := self._join_comments():
            count = "a comment" if len(orphans) == 1 else f"the first of {len(orphans):,} comments"
            report(f"{orphans[0].place}: {count} whose issue is in none of the dumps")
        merged = [_merge(repo, number, seen) for (repo, number), seen in self._threads.items()]
        return _by_date(merged, lambda thread: thread.number)

    def _join_comments(self) -> list[Sighting]:
        """Gives each lone comment to its thread, and returns those that have none."""
        by_number = defaultdict(list)
        for (_, number), seen in self._threads.items():
            by_number[number].append(seen)
        orphans = []
        for number, comment in self._comments:
            # Where either file names no repository, the number alone will do, if only one thread has it.
            homes = [seen for seen in by_number[number] if seen[0].repo == comment.repo] or [
                seen for seen in by_number[number] if not (seen[0].repo_is_named and comment.repo_is_named)
            ]
            if len(homes) == 1:
                homes[0].append(comment)
            else:
                orphans.append(comment)
        return orphans


def _merge(repo: str, number: int, seen: list[Sighting]) -> Thread:
    known: Fields = {"title": "", "body": ""}
    posts: dict[Hashable, Post] = {}
    for sighting in sorted(seen, key=lambda sighting: sighting.updated_at):
        known |= sighting.known
        repeats: Counter[Post] = Counter()  # one record may hold the same words twice; two records hold them once
        for post in sighting.comments:
            repeats[post] += 1
            posts[post.id or (post, repeats[post])] = post
    for sighting in seen:
        posts.pop(sighting.deleted_comment, None)
    identified = {replace(post, id=0) for post in posts.values() if post.id}
    comments = _by_date((post for post in posts.values() if post.id or post not in identified), lambda post: post.id)
    last_id = max((post.id for post in comments), default=0)
    numbered = tuple(post if post.id else replace(post, id=last_id + n) for n, post in enumerate(comments, 1))
    return Thread(repo, number, comments=numbered, **known)


def _by_date(entries: Iterable[Dated], tie_break: Callable[[Dated], int]) -> list[Dated]:
    """An entry without a date stays right after the one before it."""
    keyed, key = [], ("", 0)
    for entry in entries:
        if entry.created_at:
            key = (entry.created_at, tie_break(entry))
        keyed.append((key, entry))
    return [entry for _, entry in sorted(keyed, key=lambda pair: pair[0])]
