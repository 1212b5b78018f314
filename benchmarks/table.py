"""The Markdown table that the benchmarks fill."""

HEADER = "| Work | triagebot | Yardstick | Target | Holds |\n|---|---|---|---|---|"


def row(*cells: str, holds: bool | None) -> str:
    verdict = {True: "yes", False: "no", None: "—"}[holds]
    return f"| {' | '.join(cells)} | {verdict} |"
