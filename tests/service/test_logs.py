import contextvars
import json
import logging

from bot.service import logs
from bot.settings import from_environment

SECRETS = {
    "GITHUB_WEBHOOK_SECRET": "correct horse",
    "GITHUB_TOKEN": "plain-token",
    "AZP_COMMENT_TOKEN": "plain-token-of-the-machine",
    "AZURE_DEVOPS_TOKEN": 'azure"quoted',
    "TRIAGEBOT_ADMIN_TOKEN": "open sesame",
}


def test_a_line_is_json_with_the_delivery_and_without_any_credential():
    more = {"DATABASE_URL": "postgres://bot:p%40ssword@db.example.org/bot", "GITHUB_PRIVATE_KEY": "FIRST\nSECOND"}
    leaked = " | ".join([*SECRETS.values(), "p@ssword", "p%40ssword", "SECOND", "ghs_" + "a1B2" * 9])
    error = ValueError(leaked)
    record = logging.LogRecord("bot", logging.ERROR, "", 0, "two\nlines: %s", (leaked,), (ValueError, error, None))

    context = contextvars.copy_context()
    context.run(logs.delivery.set, "d1")
    line = context.run(logs.JsonLines(from_environment(SECRETS | more).credentials).format, record)

    masked = " | ".join(["***"] * 9)
    assert "\n" not in line
    assert (
        json.loads(line).items()
        >= {
            "level": "error",
            "delivery": "d1",
            "message": f"two\nlines: {masked}",
            "traceback": f"ValueError: {masked}",
        }.items()
    )
