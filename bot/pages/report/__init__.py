"""The HTML report of a replay: one page that needs no network."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from bot.analysis.facts.model import FactKind
from bot.analysis.signatures import Library
from bot.core.config import DEFAULT_LIST
from bot.issues.drafts import is_listed
from bot.pages.page import render_page
from bot.pages.report import charts
from bot.pages.report.rows import OUTCOMES, Conversation, ThreadRow, row_of
from bot.pages.report.verdicts import CHANGES, SUBJECTS, Record


class UnknownFailure(NamedTuple):
    id: str  # proposed for its problem
    line: str
    threads: frozenset[tuple[str, int]]  # by repository and number
    reporters: int
    latest: str
    lesson: str  # the `/triage learn` comment to finish
    draft: str  # the problem file to finish


class Facet(NamedTuple):
    kind: str
    name: str
    values: list[str]
    matrix: charts.Matrix | None


def _facets(rows: list[ThreadRow], problems: list[charts.ProblemCount], kinds: Mapping[str, FactKind]) -> list[Facet]:
    return [
        Facet(
            name,
            kind.name,
            sorted(values, key=charts.natural, reverse=kind.releases),
            charts.matrix(rows, problems, name),
        )
        for name, kind in sorted(kinds.items(), key=lambda item: item[1].footer or 0)
        if (values := {value for row in rows for value in row.facets.get(name, ())})
    ]


def _titles(rows: list[ThreadRow], library: Library) -> dict[str, str]:
    """An earlier replay may name a problem that is gone."""
    earlier = {
        id_ for row in rows for ids in (*row.changed.values(), (row.before or {}).get("problems", ())) for id_ in ids
    }
    titles = {id_: library.problems[id_].title if id_ in library.problems else id_ for id_ in sorted(earlier)}
    return titles | {one["id"]: one["title"] for row in rows for one in row.findings} | SUBJECTS


def render(
    records: list[Record],
    library: Library,
    auto_reply: Sequence[str] = (DEFAULT_LIST,),
    unknown: Sequence[UnknownFailure] = (),
    conversation: Callable[[str, int], Conversation | None] = lambda repo, number: None,
    compared: int = 0,
) -> str:
    """In a comparison, `compared` threads were replayed, and `records` are those that differ."""
    if compared and not records:
        return render_page("no-difference.html", compared=compared).html
    rows = [row_of(record, library.kinds) for record in records]
    failures = {thread: failure.id for failure in unknown for thread in failure.threads}
    for row in rows:
        row.failure = failures.get((row.repo, row.number), "")
        if row.replies or row.failure or (row.before and row.before["replies"]):
            row.conversation = conversation(row.repo, row.number)
    periods = charts.assign_periods(rows)
    problems, titles = charts.problem_counts(rows, periods), _titles(rows, library)
    dates = sorted(row.date for row in rows if row.date)
    shipped = sorted(id_ for id_, problem in library.problems.items() if not problem.is_own)
    listed = [id_ for id_ in shipped if is_listed(id_, auto_reply, library)]
    data = {
        "rows": [vars(row) for row in reversed(rows)],
        "titles": titles,
        "shipped": shipped,
        "autoReply": [(name, [id_ for id_ in listed if is_listed(id_, [name], library)]) for name in auto_reply],
    }
    return render_page(
        "comparison.html" if compared else "overview.html",
        styles=["report.css"],
        script="thread.js report.js review.js",
        rows=rows,
        data=data,
        titles=titles,
        repos=charts.most_common([row.repo] for row in rows),
        span=dates[:1] + dates[-1:],
        outcomes=OUTCOMES,
        counts=charts.outcome_counts(rows),
        timeline=charts.timeline(rows, periods),
        problems=problems,
        facets=_facets(rows, problems, library.kinds),
        unknown=unknown,
        judged=[reply for row in rows for reply in row.replies if reply["key"]],
        compared=compared,
        changes=CHANGES,
        changed=Counter(change for row in rows for change in row.changed),
        by_subject=charts.changes_by_subject(rows),
    ).html
