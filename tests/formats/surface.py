"""Everything of a checkout that a program can be written against.

At a release, `python -m tests.formats.surface > tests/formats/N/surface.json` records it.
"""

import importlib
import json
import re
import tempfile
from pathlib import Path

import typer
import yaml

from bot.cli import SUBCOMMANDS
from bot.settings import Settings
from tests.support.service import CHECKOUT, LINKER_OVERFLOW, MISSING_PIC, Service, failing_build
from tests.support.terminal import triagebot

ROUTES = ("/webhook", "/healthz", "/_ah/start", "/metrics", "/dashboard", "/dashboard/sign-out")


def key_paths(value, prefix=""):
    if isinstance(value, list):
        return {path for item in value for path in key_paths(item, prefix)}
    items = value.items() if isinstance(value, dict) else ()
    return {path for key, item in items for path in (prefix + key, *key_paths(item, f"{prefix}{key}."))}


def flags(command, prefix=""):
    for parameter in command.params:
        yield from (prefix + name for name in (*parameter.opts, *parameter.secondary_opts) if name.startswith("-"))
    for name, below in getattr(command, "commands", {}).items():
        yield prefix + name
        yield from flags(below, f"{prefix}{name} ")


def command_line():
    app = typer.Typer(add_completion=False)
    for name in SUBCOMMANDS:
        app.add_typer(importlib.import_module(f"bot.cli.{'import_' if name == 'import' else name}").app)
    return flags(typer.main.get_command(app))


def configuration_keys():
    schema = json.loads((CHECKOUT / "docs/schemas/config.schema.json").read_text())

    def below(part, prefix):
        part = schema["$defs"][part["$ref"].rpartition("/")[2]] if "$ref" in part else part
        for key, inner in part.get("properties", {}).items():
            yield from (prefix + key, *below(inner, f"{prefix}{key}."))

    return below(schema, "")


def outputs(folder):
    def records(*arguments):
        done = triagebot(folder, {}, *arguments, "--format", "jsonl")
        return [json.loads(line) for line in done.stdout.splitlines()]

    owner = {"user": {"login": "owner"}, "author_association": "OWNER"}
    unknown = "ld: error: the knob table of libwidgets overlaps its gear section"
    errors = [LINKER_OVERFLOW, MISSING_PIC, *[unknown] * 5]
    issues = [{"number": n, "title": "The build fails", "body": failing_build(one)} for n, one in enumerate(errors, 1)]
    issues = [issue | {"user": {"login": f"user{issue['number']}"}} for issue in issues]
    issues[0]["comments"] = [owner | {"body": "/triage help"}]
    (folder / "dump.jsonl").write_text("\n".join(map(json.dumps, issues)))
    (folder / "build.log").write_text(f"{MISSING_PIC}\n##[error]Process completed with exit code 2.\n")
    replayed = records("replay", "dump.jsonl", "--model", CHECKOUT / "tests/formats/1/model")
    problems = records("rules", "list")
    return {
        "replay": key_paths(replayed),
        "scan": key_paths(records("scan", "build.log")),
        "discover": key_paths(records("discover", "dump.jsonl")),
        "rules list": {key for problem in problems for key in problem},
        "problems": [problem["id"] for problem in problems],
        "commands": set(re.findall(r"/triage (\w+)", replayed[0]["events"][0]["comment"])),
    }


def served(folder):
    secrets = {"GITHUB_WEBHOOK_SECRET": "secret", "GITHUB_TOKEN": "token", "TRIAGEBOT_ADMIN_TOKEN": "a" * 32}
    with Service(secrets | {"GITHUB_API_URL": "http://127.0.0.1:9"}, f"sqlite:///{folder}/db.sqlite") as service:
        return {
            "routes": [route for route in ROUTES if service.get(route)[0] != 404],
            "health": key_paths(json.loads(service.get("/healthz")[1])),
            "metrics": re.findall(r"# TYPE (triagebot_\w+)(?<!_created) ", service.get("/metrics")[1]),
        }


def surface(folder):
    parts = outputs(folder) | served(folder)
    parts["command line"] = command_line()
    parts["configuration"] = configuration_keys()
    parts["variables"] = [field.alias for field in Settings.model_fields.values()]
    parts["action inputs"] = yaml.safe_load((CHECKOUT / "action.yml").read_text())["inputs"]
    return {name: sorted(set(part)) for name, part in parts.items()}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(json.dumps(surface(Path(scratch)), indent=1))
