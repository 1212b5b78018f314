from datetime import date

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.library import shipped_library
from bot.pages.report import charts
from bot.pages.report.rows import row_of


def rows_on(*days):
    return [row_of({"repo": "o/r", "number": 1, "facts": {}, "created_at": str(day)}, {}) for day in days]


@pytest.mark.parametrize(
    ("last", "unit", "names"),
    [
        ("2025-01-03", "day", ["1 Jan 2025", "2 Jan 2025"]),
        ("2025-06-01", "week", ["30 Dec 2024", "6 Jan 2025"]),
        ("2026-06-01", "month", ["Jan 2025", "Feb 2025"]),
        ("2033-01-01", "quarter", ["Q1 2025", "Q2 2025"]),
    ],
)
def test_the_unit_suits_the_span_and_gaps_show(last, unit, names):
    periods = charts.assign_periods(rows_on("2025-01-01", last) * 100)
    assert (periods.unit, periods.names[:2]) == (unit, names)


@seed(7)
@settings(deadline=None, database=None)
@given(st.lists(st.dates(date(2008, 1, 1), date(2040, 1, 1)), min_size=2, unique=True), st.integers(1, 30))
def test_the_timeline_holds_every_thread_below_its_top(days, copies):
    rows = rows_on(*days * copies)
    timeline = charts.timeline(rows, charts.assign_periods(rows))
    heights = [sum(counts.values()) for counts in timeline.columns.values()]
    assert sum(heights) == len(rows)
    assert max(heights) <= timeline.top <= 2 * max(heights)


def row(problem, gpu):
    problems = [{"id": problem, "public": True, "basis": "signature", "confidence": 1}] * bool(problem)
    record = {"repo": "o/r", "number": 1, "facts": {"gpu": [{"value": gpu}]}, "problems": problems}
    return row_of(record, shipped_library().kinds)


def test_a_common_gpu_has_its_column_though_few_of_its_reports_are_recognised():
    rows = [row("hang", f"gfx11{n:02}") for n in range(12)] * 2 + [row("", "gfx950")] * 3
    assert charts.matrix(rows, charts.problem_counts(rows, charts.Periods("", [])), "gpu").totals["gfx950"] == 3


def test_the_commonest_problem_of_a_rare_gpu_has_its_line():
    rows = [row(f"common-{n}", "gfx942") for n in range(20)] * 3 + [row("rare", "gfx1151")]
    matrix = charts.matrix(rows, charts.problem_counts(rows, charts.Periods("", [])), "gpu")
    assert (len(matrix.lines), matrix.lines[-1][0].id, matrix.lines[-1][1]) == (12, "rare", [0, 1])


def test_releases_and_targets_sort_as_people_expect():
    for names in (["6.4", "7.2", "7.10"], ["gfx908", "gfx90a", "gfx942", "gfx1030"]):
        assert sorted(names[1:] + names[:1], key=charts.natural) == names
