"""The service's own analyse and decide, between two other ends: a dump is read, and plans are applied in memory."""

import gc
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from multiprocessing import get_all_start_methods, get_context
from typing import Any

from bot.analysis import commands, related
from bot.analysis.analysis import Likeness, conclude
from bot.analysis.clues import Clues
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.reading import Ranker, gather, with_post
from bot.analysis.signatures import Library
from bot.analysis.thread import Post, Thread, seconds, stamp
from bot.core.actions import AskLlm, LookAgain, Plan
from bot.core.config import Config
from bot.core.snapshot import OpenIssue, Snapshot
from bot.history import records
from bot.history.llm import ReplayedLlm
from bot.history.maintainers import is_maintainer
from bot.history.saved_repository import SavedRepository
from bot.issues import fixes
from bot.model_files import Models
from bot.triage.decide import decide

BATCH = 25
LEAST_FOR_WORKERS = 200

Record = dict[str, Any]
Replayed = tuple[Record, related.Entry, OpenIssue]


@dataclass(frozen=True)
class Replay:
    library: Library
    models: Models
    config: Config = field(default_factory=Config)
    maintainers: frozenset[str] = frozenset()  # in lower case
    llm: ReplayedLlm | None = None
    until: float = 0  # when the newest thread of the dumps was opened

    def _with_roles(self, thread: Thread) -> Thread:
        """And with ids that leave room for the bot's own comments in between."""

        def numbered(post: Post, id_: int) -> Post:
            association = "MEMBER" if is_maintainer(post, self.maintainers) else post.association
            return Post(id_, post.author, post.body, post.created_at, association, post.is_bot)

        return replace(thread, comments=tuple(map(numbered, thread.comments, count(100, 100))))

    def _gather(self, snapshot: Snapshot, repository: SavedRepository, rank: Ranker) -> tuple[Clues, Likeness]:
        notices = partial(repository.index.compare, {number: one.entry for number, one in snapshot.notices.items()})
        judges = snapshot.library, self.models.classifier, self.models.labeller, rank, notices
        return gather(snapshot.thread, snapshot.people, (), *judges)

    def thread(self, thread: Thread, repository: SavedRepository, rank: Ranker) -> Replayed:
        """The opening post, then each comment as an event, with the later looks that fall due between them."""
        snapshot = repository.read_opening(thread, is_maintainer(thread, self.maintainers), bool(self.llm))
        snapshot = replace(snapshot, classifier=self.models.classifier)
        clues, likeness = self._gather(snapshot, repository, rank)
        analysis = conclude(clues, likeness)
        plan = decide(snapshot, analysis)
        for asked in (action.question for action in plan.actions if isinstance(action, AskLlm)):
            if asked and self.llm and snapshot.llm:
                answered = self.llm.ask(thread.number, asked, repository.endings(asked.earlier, thread.created_at))
                snapshot = replace(snapshot, llm=snapshot.llm._replace(requests={asked.digest: answered}))
                plan = decide(snapshot, analysis)
        snapshot = repository.apply(snapshot, plan)
        record = records.opening(thread, snapshot, analysis, plan)

        def look(as_read: Snapshot, post: Post, named: Sequence[Diagnosis]) -> bool:
            """Returns whether a recheck is due at once."""
            nonlocal snapshot, clues, likeness, plan
            plan = decide(as_read, conclude(clues, likeness, as_read.memory.known, as_read.commands))
            snapshot = repository.apply(as_read, plan)
            looks = [action for action in plan.actions if isinstance(action, LookAgain)]
            waited = {draft.digest for draft in as_read.drafts}
            if len(plan.actions) > len(looks) or any(draft.digest not in waited for draft in plan.drafts):
                record["events"].append(records.event(post, snapshot, plan, named))
            if snapshot.library is not as_read.library:
                clues, likeness = self._gather(snapshot, repository, rank)
            return any(one.recheck for one in looks)

        def look_and_recheck(as_read: Snapshot, post: Post, named: Sequence[Diagnosis] = ()) -> None:
            # Not by recursion: a closure that names itself keeps the whole analysis until the collector runs.
            while look(as_read, post, named):
                as_read, named = replace(snapshot, trigger="recheck", command_comment=None), ()

        def wait_until(then: float) -> None:
            times = [snapshot.now + action.delay for action in plan.actions if isinstance(action, LookAgain)]
            if times and snapshot.now and min(times) < then:
                look_and_recheck(
                    repository.read_later(snapshot, unseen, min(times)), Post(0, "", "", stamp(min(times)))
                )
                unseen.clear()

        unseen: list[Post] = []
        for post in thread.comments:
            wait_until(seconds(post.created_at))
            unseen.append(post)
            if post.is_bot:
                continue
            before, clues = clues, with_post(clues, post, thread)
            if commands.parse(post.body) or _may_matter(before, clues, plan):
                look_and_recheck(
                    repository.read_comments(snapshot, unseen),
                    post,
                    clues.named_by_others[len(before.named_by_others) :],
                )
                unseen.clear()
        wait_until(self.until if thread.is_open else 0)
        shown, memory = [one.problem.id for one in plan.diagnoses if one.recognised], snapshot.memory
        known = shown, fixes.versions(clues.facts), memory.muted_by is not None, memory.wrong
        return record, likeness.entry, OpenIssue(thread.number, thread.title, thread.body, thread.created_at, *known)

    def threads(self, threads: Sequence[Thread], workers: int = 1) -> Iterator[Record]:
        """In order. Each thread is compared with the earlier ones of its repository, and goes by what they taught."""
        names = {thread.repo for thread in threads}
        repositories = {name: SavedRepository(self.library, self.config) for name in names}
        replay = replace(self, until=seconds(max((thread.created_at for thread in threads), default="")))
        for stretch in _stretches([*map(self._with_roles, threads)]):
            ahead = _ahead(replay, stretch, repositories, 1 if self.llm else workers)
            for thread, done in zip(stretch, ahead, strict=True):
                repository = repositories[thread.repo]
                record, entry, last_seen = done or replay.thread(thread, repository, repository.index.rank)
                if done:
                    record["related"] = records.related(repository.index.rank(entry), self.config)
                if draft := record["draft"]:
                    endings = repository.endings((one["number"] for one in record["related"]), thread.created_at)
                    draft["earlier"] = [one._asdict() for one in endings]
                failure = record["failure"]
                repository.add(thread, entry, last_seen, failure["text"] if failure and failure["specific"] else "")
                yield record

    def is_independent(self, thread: Thread) -> bool:
        """Whether nothing said on it can depend on how it ranks against earlier threads."""
        return not (self.config.issues.mention_related or self.config.issues.notices) and all(
            commands.PREFIX not in post.body.lower() for post in thread.comments
        )


def _may_matter(before: Clues, after: Clues, plan: Plan) -> bool:
    """Most comments show nothing new, and deciding again would only cost time."""
    shown = any(getattr(after, part) != getattr(before, part) for part in ("facts", "matched", "named_by_others"))
    return after is not before and (shown or bool(plan.asked) or any(one.recognised for one in plan.diagnoses))


def _stretches(threads: Sequence[Thread]) -> Iterator[Sequence[Thread]]:
    """Each ends with a thread that may change the rules, so that workers never run ahead of a lesson."""
    start = 0
    for end, thread in enumerate(threads, 1):
        written = (command.name for post in thread.comments for command in commands.parse(post.body))
        if end == len(threads) or not {"learn", "forget", "fixed"}.isdisjoint(written):
            yield threads[start:end]
            start = end


Repositories = dict[str, SavedRepository]
_inherited: list[tuple[Replay, Sequence[Thread], Repositories]] = []  # forked workers read it, so none is pickled


def _replay_in_worker(index: int) -> Replayed | None:
    replay, threads, repositories = _inherited[-1]
    thread = threads[index]
    return replay.thread(thread, repositories[thread.repo], lambda entry: ()) if replay.is_independent(thread) else None


def _ahead(
    replay: Replay, threads: Sequence[Thread], repositories: Repositories, workers: int
) -> Iterator[Replayed | None]:
    """For each thread, its result from a worker process, or None where the caller must replay it."""
    if workers < 2 or len(threads) < LEAST_FOR_WORKERS or "fork" not in get_all_start_methods():
        yield from [None] * len(threads)
        return
    _inherited.append((replay, threads, repositories))
    _replay_in_worker(0)  # compiles the rules once, for all workers
    gc.freeze()  # else each worker's collector walks, and so copies, every page that holds the threads
    pool = ProcessPoolExecutor(workers, mp_context=get_context("fork"))
    try:
        yield from pool.map(_replay_in_worker, range(len(threads)), chunksize=BATCH)
    finally:
        pool.shutdown(cancel_futures=True)
        _inherited.pop()
