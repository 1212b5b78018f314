"""Grouping unexplained failures by their error line, and ranking the groups."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from sklearn.feature_extraction.text import TfidfVectorizer

from bot.analysis import patterns
from bot.analysis.failure.fingerprint import fingerprint
from bot.analysis.failure.tools import Tools
from bot.analysis.terms import words_of
from bot.commands.matches import LINE_WIDTH, VARIABLE, as_match, as_pattern, shared_text
from bot.pages.report.verdicts import Record, problems_of

ALIKE = 0.7  # the cosine from which two error lines are one
HALF_LIFE_DAYS = 365


@dataclass(frozen=True)
class Report:
    repo: str
    number: int
    title: str
    url: str
    author: str
    created_at: str
    line: str  # with secrets masked; of an error that spans several, the telling one
    fingerprint: str
    weight: float  # 1 for the newest thread of the dumps, halved for each year before it

    @property
    def reporter(self) -> str:
        return self.author or self.name

    @property
    def name(self) -> str:
        return f"{self.repo}#{self.number}"


@dataclass(frozen=True)
class Cluster:
    reports: tuple[Report, ...]  # the commonest wording first, and within a wording the newest
    shared: tuple[str, ...]  # the stretches of text that each of their lines holds

    @property
    def line(self) -> str:
        return self.reports[0].line

    @property
    def reporters(self) -> int:
        return len({report.reporter for report in self.reports})

    @property
    def latest(self) -> str:
        return max(report.created_at for report in self.reports)[:10]

    @property
    def score(self) -> float:
        """Each reporter counts once, by their newest report."""
        oldest_first = sorted(self.reports, key=lambda report: report.weight)
        return sum({report.reporter: report.weight for report in oldest_first}.values())


def _weights(records: Sequence[Record]) -> list[float]:
    """A thread without a date goes by its place, as if the dumps spanned a year."""
    dates = [datetime.fromisoformat(one["created_at"]) if one["created_at"] else None for one in records]
    newest = max(filter(None, dates), default=None)
    return [
        0.5 ** ((newest - date).days / HALF_LIFE_DAYS if date and newest else 1 - place / len(dates))
        for place, date in enumerate(dates, 1)
    ]


def unexplained(records: Sequence[Record], tools: Tools) -> Iterator[Report]:
    """The replayed issues that get no public diagnosis, and whose error line says enough by itself."""
    for record, weight in zip(records, _weights(records), strict=True):
        if record["failure"] and record["failure"]["specific"] and not record["is_pull"] and not problems_of(record):
            line = record["failure"]["telling"][:LINE_WIDTH]
            wording, is_telling = fingerprint(line, tools)  # without the test's name, which no pattern could match
            if is_telling and as_match(shared_text([line])):
                thread = {key: record[key] for key in ("repo", "number", "title", "url", "author", "created_at")}
                yield Report(**thread, line=line, fingerprint=wording, weight=weight)


def _words(line: str) -> str:
    """Each up to its first digit: reports of one error name different cards."""
    return " " + " ".join(re.findall(r"\b[^\W\d]+", " ".join(shared_text([line])).lower()))


def _cluster(alike: Sequence[Report]) -> Cluster:
    """The first, and those that one lesson covers with it. That may drop no word, but a prefix that another lacks."""
    members, lines = [alike[0]], [alike[0].line]
    shared, words = shared_text(lines), _words(lines[0])
    for report in alike[1:]:
        if not patterns.found(as_pattern(shared), report.line):
            if not (words.endswith(_words(report.line)) and as_match(less := shared_text([*lines, report.line]))):
                continue
            shared, lines = less, [*lines, report.line]
        members.append(report)
    return Cluster(tuple(members), tuple(shared))


def _terms(line: str) -> list[str]:
    return words_of(VARIABLE.sub(" ", line)) or [line]


def clusters_of(reports: Sequence[Report]) -> list[Cluster]:
    """Best first, and lone reporters last. Each wording joins the commonest that it resembles, so no chain forms."""
    by_fingerprint = defaultdict(list)
    for report in reversed(reports):
        by_fingerprint[report.fingerprint].append(report)
    wordings = sorted(by_fingerprint.values(), key=len, reverse=True)
    if not wordings:
        return []
    vectors = TfidfVectorizer(analyzer=_terms, binary=True).fit_transform([same[0].line for same in wordings])
    by_term = vectors.T.tocsr()
    clusters = []
    for leader, left in enumerate(wordings):
        cosines = vectors[leader] @ by_term
        alike = [wordings[index] for index in sorted({leader, *cosines.indices[cosines.data >= ALIKE]})]
        while left:
            clusters.append(_cluster([report for wording in alike for report in wording]))
            for wording in alike:
                wording[:] = [report for report in wording if report not in clusters[-1].reports]
    return sorted(clusters, key=lambda cluster: (cluster.reporters < 2, -cluster.score))
