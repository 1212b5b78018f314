import pytest

from bot.commands.first_wording import commands_in, digests


@pytest.mark.parametrize(
    ("first", "now", "names"),
    [
        ("`a`\r\n\r\n/triage why\r\n/triage learn x\r\nmatch: y", None, ["why", "learn"]),
        ("Thnaks\r\n/triage ci\r\nSee `a`", "Thanks\r\n/triage ci\r\nSee `b`", ["ci"]),
        ("/triage why", "/triage why\n/triage ci", ["why"]),
        ("/triage ci docs", "/triage ci all", []),
        ("/triage ci `docs`", "/triage ci", []),
        ("/triage ci", "Never mind.", []),
        ("```\n/triage ci\n```", "/triage ci", []),
        ("> Try\n/triage ci", "/triage ci", []),
        ("    /triage ci", "/triage ci", []),
        ("/triage learn x\nmatch: a", "/triage learn x\nmatch: b", []),
    ],
)
def test_only_commands_of_the_first_wording_count(first, now, names):
    assert [command.name for command in commands_in(now or first, digests(first))] == names
