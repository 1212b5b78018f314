"""The bot's words, from rules/templates. Values are only ever data to a template, never its source."""

from functools import cache

from jinja2 import FileSystemLoader, StrictUndefined, Template
from jinja2.sandbox import ImmutableSandboxedEnvironment

from bot import shipped
from bot.core import markup


@cache
def _environment() -> ImmutableSandboxedEnvironment:
    environment = ImmutableSandboxedEnvironment(
        loader=FileSystemLoader(shipped.folder("rules") / "templates"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters.update(code=markup.code, cell=markup.cell, text=markup.text, link=markup.link)
    return environment


@cache
def _message(key: str) -> Template:
    return _environment().from_string(shipped.table("templates/messages.yaml")[key])


def render(template: str, /, **values: object) -> str:
    return _environment().get_template(f"{template}.md.j2").render(values).strip()


def say(key: str, /, **values: object) -> str:
    """A short message from messages.yaml."""
    return _message(key).render(values).strip()
