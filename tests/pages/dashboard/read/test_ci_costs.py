from bot.ci.flaky.store import flakes
from bot.ci.results.store import save_failures
from bot.core.checks import BRANCH, Failed
from bot.pages.dashboard.read import ci_costs
from bot.pages.dashboard.read.overview import Scope
from bot.store import erasure, repositories
from bot.store.database import connect

DAY, NOW = 86_400, 2_000_000_000


def test_flaky_tests_are_ranked_by_their_minutes_with_a_trend(database_url):
    def failures(subject, seconds, *days_ago):
        for number, days in enumerate(days_ago, 1):
            place = number, f"sha-{number}", "actions:1:push", subject, "ended", f"test:{subject}"
            yield Failed(
                *place, number, 1, "", "", "error", "url", seconds, NOW - days * DAY, passed=True, witness=BRANCH
            )

    engine = connect(database_url)
    repositories.note(engine, 1, "acme/widgets", None, "live", [])
    rows = [*failures("quick", 60, 1, 2, 9), *failures("slow", 600, 8, 9, 22), *failures("mended", 600, 1, 2, 31)]
    save_failures(engine, 1, rows)
    with engine.connect() as connection:
        tests = ci_costs.flaky_tests(connection, Scope(0, "Acme/Widgets"), NOW)
        assert ci_costs.flaky_tests(connection, Scope(0, "acme/other"), NOW) == []
        assert ci_costs.open_failures(connection, Scope(0), NOW) == []
    assert [(test.name, test.cost.minutes, test.cost.weeks, test.cost.trend) for test in tests] == [
        ("slow", 30, (1, 0, 2, 0), "falling"),
        ("quick", 3, (0, 0, 1, 2), "rising"),
    ]
    erasure.erase_repositories(engine, [1], [], None)
    assert flakes(engine, 1, ["test:slow"], 0, "") == {}
    engine.dispose()
