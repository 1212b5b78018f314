"""What maintainers made of each problem's drafts, and which problems have earned `auto_reply`. Nothing here writes."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import sqlalchemy as sa

from bot.core.config import DEFAULT_LIST
from bot.issues.drafts import is_listed
from bot.library import shipped_library
from bot.pages.dashboard.read.overview import Scope, in_repository
from bot.store.tables import Row, drafts, replies

LLM = "The LLM's drafts"
REQUESTS = "Requests for details"
LEAST_VERDICTS = 10
ONE_FAULT_IN = 10  # at most
LEAST_FAULTS = 2
_VERDICTS = ("posted", "edited", "rejected")

# By problem, LLM or REQUESTS: its drafts by their state; its `replies`, and those `objected` to.
Record = dict[str, Counter[str]]


class Advice(NamedTuple):
    repo: str
    problem: str
    has_earned: bool
    counts: Counter[str]
    line: str  # for the configuration, under `issues`


def records(connection: sa.Connection, scope: Scope) -> dict[int, Record]:
    """By repository, and since the beginning: a record does not expire."""
    found: defaultdict[int, Record] = defaultdict(lambda: defaultdict(Counter))
    groups = drafts.c.repo_id, drafts.c.by, sa.cast(drafts.c.problems, sa.Text), drafts.c.state
    ruled = drafts.c.state.in_(_VERDICTS), in_repository(drafts, scope)
    for repo_id, by, problems, state, count in connection.execute(
        sa.select(*groups, sa.func.count()).where(*ruled).group_by(*groups)
    ):
        for name in [LLM] if by == "llm" else json.loads(problems) or [REQUESTS]:
            found[repo_id][name][state] += count
    objected = sa.func.count().filter(replies.c.corrected | (replies.c.thumbs_down > replies.c.thumbs_up))
    posted = sa.select(replies.c.repo_id, replies.c.problem, sa.func.count(), objected).where(
        in_repository(replies, scope)
    )
    for repo_id, problem, count, bad in connection.execute(posted.group_by(*replies.c["repo_id", "problem"])):
        found[repo_id][problem].update(replies=count, objected=bad)
    return found


def summed(each: Iterable[Record]) -> list[tuple[str, Counter[str]]]:
    """Verdicts over all repositories: the LLM's first, and then by their number."""
    sums: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for name, counts in (item for record in each for item in record.items()):
        sums[name].update({state: counts[state] for state in _VERDICTS})
    ruled = (item for item in sums.items() if item[1].total())
    return sorted(ruled, key=lambda item: (item[0] != LLM, -item[1].total(), item[0]))


def _line(id_: str, listed: list[str], is_wanted: bool) -> str:
    """The list as it is, with the least change."""
    rest = [one for one in listed if one.removeprefix("!") != id_]
    if is_listed(id_, rest, shipped_library()) != is_wanted:
        rest.append(id_ if is_wanted else f"!{id_}")
    return f"auto_reply: [{', '.join(one if one.replace('-', '').isalnum() else json.dumps(one) for one in rest)}]"


def advice(repo: Row, record: Record) -> Iterator[Advice]:
    """A repository's own problems need no place on the list."""
    library, listed = shipped_library(), [DEFAULT_LIST] if repo.auto_reply is None else repo.auto_reply
    for id_ in sorted(record.keys() & library.problems.keys() - set(repo.label_only or ())):
        counts = record[id_]
        faults = counts["edited"] + counts["rejected"] + counts["objected"]
        verdicts = sum(counts[state] for state in _VERDICTS)
        if not is_listed(id_, listed, library):
            if verdicts >= max(LEAST_VERDICTS, faults * ONE_FAULT_IN):
                yield Advice(repo.name, id_, True, counts, _line(id_, listed, True))
        elif faults >= LEAST_FAULTS and faults * ONE_FAULT_IN > max(verdicts, counts["replies"] + counts["rejected"]):
            yield Advice(repo.name, id_, False, counts, _line(id_, listed, False))
