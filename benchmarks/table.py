"""The Markdown table that the benchmarks fill."""

HEADER = "| Work | triagebot | Yardstick | Target | Holds |\n|---|---|---|---|---|"


def row(*cells: str, holds: bool) -> str:
    return f"| {' | '.join(cells)} | {'yes' if holds else 'no'} |"
