"""A first problem file for a cluster, with what a maintainer should read before finishing it."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence, Set

from bot import catalogue
from bot.analysis.problem import Examples, Problem
from bot.analysis.signatures import Library
from bot.analysis.terms import STOP_WORDS, stem
from bot.analysis.thread import Thread
from bot.commands.matches import as_match, as_pattern
from bot.core import markup
from bot.history.conversations import own_words
from bot.history.discover.clusters import Cluster, clusters_of, unexplained
from bot.history.maintainers import is_maintainer
from bot.pages.report import UnknownFailure
from bot.pages.report.verdicts import Record

MOST_IN_REPORT = 10
MOST_THREADS = 12
MOST_EXAMPLES = 4
MOST_ANSWERS = 3  # from one thread
ANSWER_WIDTH = 500

_GENERIC = ("error", "fatal", "runtimeerror", "oserror", "assertionerror", "importerror", "valueerror")


def printable(text: str) -> str:
    """One line that can neither steer a terminal nor end a YAML comment."""
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def _free_id(text: str, taken: Set[str]) -> str:
    words = [word for word in re.findall(r"[a-z][a-z0-9]+", text.lower()) if stem(word) not in STOP_WORDS]
    telling = dict.fromkeys(word[:20] for word in words if word not in _GENERIC)
    base = textwrap.shorten(" ".join(telling), 36, placeholder="").replace(" ", "-") or "failure"
    return next(id_ for n in range(1, len(taken) + 2) if (id_ := base if n == 1 else f"{base}-{n}") not in taken)


def _draft(cluster: Cluster, taken: Set[str]) -> Problem:
    title = printable(" … ".join(cluster.shared))
    problem = Problem.model_validate(
        {
            "id": _free_id(title, taken),
            "title": title[:120] or "Unnamed failure",
            "format": 3,
            "signatures": [{"match": as_pattern(cluster.shared)}],
            "steps": [{"text": catalogue.UNWRITTEN}],
            "sources": [report.url or report.name for report in cluster.reports[:MOST_THREADS]],
        }
    )
    library = Library([problem])

    def with_examples(*lines: str) -> Problem:
        return problem.model_copy(update={"examples": Examples(match=lines)})

    lines = dict.fromkeys(report.line for report in cluster.reports[:MOST_THREADS])
    passing = [line for line in lines if not any(catalogue.example_faults(with_examples(line), library))]
    return with_examples(*passing[:MOST_EXAMPLES])


def drafted(clusters: Sequence[Cluster], library: Library) -> Iterator[tuple[Cluster, Problem]]:
    taken = set(library.problems)
    for cluster in clusters:
        problem = _draft(cluster, taken)
        taken.add(problem.id)
        yield cluster, problem


def answers(thread: Thread, maintainers: Set[str]) -> list[str]:
    """The last ones, since a thread tends to end with its solution."""
    posts = [post for post in thread.comments if is_maintainer(post, maintainers)]
    unquoted = map(own_words, posts[-MOST_ANSWERS:])
    return [textwrap.shorten(text, ANSWER_WIDTH, placeholder=" …") for text in map(printable, unquoted) if text]


def _reading(cluster: Cluster, answered: Mapping[str, list[str]]) -> Iterator[str]:
    for report in cluster.reports[:MOST_THREADS]:
        yield ""
        yield printable(f"{report.url or report.name} {report.title}")[:240]
        for answer in answered.get(report.name, ()):
            yield from textwrap.wrap(answer, 116, initial_indent="  - ", subsequent_indent="    ")


def as_file(problem: Problem, cluster: Cluster, answered: Mapping[str, list[str]]) -> str:
    """Its step is left empty, so that the file is refused until someone has written one."""
    return (
        f"# A draft, from {len(cluster.reports)} threads by {cluster.reporters} reporters.\n"
        "# Name it, check the pattern, set its area and write its step; then run `triagebot rules check` on it.\n"
        + catalogue.as_yaml(problem).replace(catalogue.UNWRITTEN, "''  # what the reporter should do")
        + "\n# The threads, with any last answers by maintainers. Other people's words: delete them when done.\n"
        + "".join(f"# {line}".rstrip() + "\n" for line in _reading(cluster, answered))
    )


def unknown_failures(records: Sequence[Record], library: Library) -> list[UnknownFailure]:
    """The first that `discover` would list, for the report."""
    clusters = clusters_of(list(unexplained(records, library.tools)))[:MOST_IN_REPORT]
    return [
        UnknownFailure(
            problem.id,
            cluster.line,
            frozenset((report.repo, report.number) for report in cluster.reports),
            cluster.reporters,
            cluster.latest,
            f"/triage learn {problem.id}\nmatch: {markup.code(as_match(cluster.shared))}\nreply: ",
            as_file(problem, cluster, {}),
        )
        for cluster, problem in drafted(clusters, library)
    ]
