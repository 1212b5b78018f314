"""Writes the table of `/triage help` into the manual: `python -m bot.manual.command_table docs/commands.md`."""

import re
import sys
from pathlib import Path

from bot.commands.general import help_text


def with_current_table(page: str) -> str:
    table = help_text().partition("\n\n")[0]
    return re.sub(r"(?m)^\| Command \|.*(\n\|.*)*", lambda _: table, page, count=1)


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.write_text(with_current_table(path.read_text(encoding="utf-8")), encoding="utf-8")
