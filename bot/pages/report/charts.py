"""The figures behind each chart. Every count equals the number of rows that its link filters down to."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from operator import attrgetter
from typing import NamedTuple

from bot.pages.report.rows import OUTCOMES, ThreadRow

MIN_PERIODS, MAX_PERIODS = 14, 48
MATRIX_ROWS = 12
MATRIX_COLUMNS = 12

_UNITS: dict[str, tuple[int, Callable[[date], str]]] = {  # finest first, with the shortest length in days
    "day": (1, lambda day: f"{day.day} {day:%b %Y}"),
    "week": (7, lambda day: "{0.day} {0:%b %Y}".format(day - timedelta(days=day.weekday()))),
    "month": (28, lambda day: f"{day:%b %Y}"),
    "quarter": (90, lambda day: f"Q{(day.month + 2) // 3} {day.year}"),
    "year": (365, lambda day: str(day.year)),
}


class Periods(NamedTuple):
    unit: str
    names: list[str]


class Timeline(NamedTuple):
    unit: str
    columns: dict[str, dict[str, int]]  # counts by period and outcome
    top: int  # of the axis


class ProblemCount(NamedTuple):
    id: str
    title: str
    named: int
    posted: int
    drafted: int
    unsure: int
    trend: list[int]
    last_seen: str


class Matrix(NamedTuple):
    totals: dict[str, int]  # all threads, for each column
    lines: list[tuple[ProblemCount, list[int]]]
    peak: int


def assign_periods(rows: list[ThreadRow]) -> Periods:
    """Puts each dated row in a period of the finest unit that fits a chart, and lists them all, gaps included."""
    days = {row.date: date.fromisoformat(row.date) for row in rows if row.date}
    if len(days) < 2:
        return Periods("", [])
    first, last = min(days.values()), max(days.values())
    length = (last - first).days
    most = min(MAX_PERIODS, max(MIN_PERIODS, len(rows) // 4))  # few threads in many columns show no trend
    unit = next((unit for unit, (size, _) in _UNITS.items() if length < size * most), "year")
    size, name = _UNITS[unit]
    for row in rows:
        row.period = name(days[row.date]) if row.date else ""
    names = dict.fromkeys(name(first + timedelta(days=step)) for step in (*range(0, length, size), length))
    return Periods(unit, list(names)[-MAX_PERIODS - 1 :])


def outcome_counts(rows: list[ThreadRow]) -> dict[str, int]:
    counts = Counter(row.outcome for row in rows)
    return {outcome: counts[outcome] for outcome in OUTCOMES}


def timeline(rows: list[ThreadRow], periods: Periods) -> Timeline | None:
    if not periods.names:
        return None
    groups = _grouped(rows, lambda row: [row.period])
    peak = max(len(groups[name]) for name in periods.names)
    scale = 10 ** (len(str(peak)) - 1)
    top = next(top for step in (10, 12, 16, 20, 30, 40, 50, 60, 80, 100) if (top := scale * step // 10) >= peak)
    return Timeline(periods.unit, {name: outcome_counts(groups[name]) for name in periods.names}, top + top % 2)


def problem_counts(rows: list[ThreadRow], periods: Periods) -> list[ProblemCount]:
    named, *others = (_grouped(rows, attrgetter(part)) for part in ("named", "posted", "drafted", "unsure"))
    titles = {key: title for row in rows for key, title in (row.unsure | row.named).items()}
    counts = []
    for key, title in titles.items():
        by_period = Counter(row.period for row in named[key])
        trend = [by_period[name] for name in periods.names]
        last_seen = max((row.date for row in named[key]), default="")
        posted, drafted, unsure = (len(group[key]) for group in others)
        counts.append(ProblemCount(key, title, len(named[key]), posted, drafted, unsure, trend, last_seen))
    return sorted(counts, key=lambda count: (-count.named, -count.unsure, count.id))


def changes_by_subject(rows: list[ThreadRow]) -> list[tuple[str, Counter[str]]]:
    """Losses first."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for change, subjects in (item for row in rows for item in row.changed.items()):
        for subject in subjects:
            counts[subject][change] += 1
    return sorted(counts.items(), key=lambda item: (-item[1]["lost"], -item[1]["gained"], -item[1].total(), item[0]))


def matrix(rows: list[ThreadRow], problems: list[ProblemCount], kind: str) -> Matrix | None:
    """The commonest values of all reports are the columns. Each one's commonest problem has a line."""
    cells = Counter((key, value) for row in rows for key in row.named for value in row.facets.get(kind, ()))
    columns = sorted(most_common(row.facets.get(kind, []) for row in rows)[:MATRIX_COLUMNS], key=natural)
    lines = [(problem, [cells[problem.id, column] for column in columns]) for problem in problems]
    lines = [(problem, counts) for problem, counts in lines if any(counts)]
    if not lines:
        return None
    tops = [max(lines, key=lambda line: line[1][index])[0].id for index in range(len(columns))]
    kept = list(dict.fromkeys([*tops, *(problem.id for problem, _ in lines)]))[:MATRIX_ROWS]
    lines = [line for line in lines if line[0].id in kept]
    totals = Counter(value for row in rows for value in row.facets.get(kind, ()))
    return Matrix({column: totals[column] for column in columns}, lines, max(max(counts) for _, counts in lines))


def most_common(lists: Iterable[list[str]]) -> list[str]:
    return [value for value, _ in Counter(value for values in lists for value in values).most_common()]


def natural(name: str) -> list[tuple[int, str]]:
    """Puts 7.2 before 7.10, and gfx90a between gfx908 and gfx942."""
    return [(len(part), part) for part in re.findall(r"[0-9a-z]+", name.lower())]


def _grouped(
    rows: Iterable[ThreadRow], keys: Callable[[ThreadRow], Iterable[str]]
) -> defaultdict[str, list[ThreadRow]]:
    groups = defaultdict(list)
    for row in rows:
        for key in keys(row):
            groups[key].append(row)
    return groups
