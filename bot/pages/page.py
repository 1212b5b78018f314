"""The frame that the report and the dashboard share: templates, style and a policy that lets nothing else run."""

import base64
import hashlib
from collections.abc import Sequence
from datetime import date
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bot import __version__
from bot.files import clean
from bot.pages.comment import comment_html, inline_html

_PACKAGE = "bot.pages"
_STYLES = ("page.css", "charts.css", "threads.css")


class Page(NamedTuple):
    html: str
    policy: str  # its Content-Security-Policy


def render_page(
    template: str, *, styles: Sequence[str] = (), script: str = "", forms: bool = False, **values: Any
) -> Page:
    """`styles` and `script` name static files, beyond those that all pages have."""
    style, code = "".join(map(_static, (*_STYLES, *styles))), _static(script) if script else ""
    rules = ["default-src 'none'", "base-uri 'none'", f"style-src {_digest(style)}"]
    rules.append("form-action 'self'" if forms else "form-action 'none'")
    if code:
        rules.append(f"script-src {_digest(code)}")
    if code and forms:
        rules.append("connect-src 'self'")
    policy = "; ".join(rules)
    page = _environment().get_template(template)
    return Page(clean(page.render(values, style=Markup(style), script=Markup(code), policy=policy)), policy)


def render_part(template: str, **values: Any) -> str:
    """For a page's script to put in."""
    return clean(_environment().get_template(template).render(values))


@cache
def _environment() -> Environment:
    loader = PackageLoader(_PACKAGE)
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    templates.filters.update(comment=comment_html, n="{:,}".format, counted=_counted, percent=_percent, day=_day)
    templates.filters["inline"] = inline_html
    templates.globals.update(version=__version__, query=lambda **terms: urlencode(terms))
    return templates


@cache
def _static(names: str) -> str:
    """Several files, separated by spaces, are joined."""
    return "".join(files(_PACKAGE).joinpath("static", name).read_text("utf-8") for name in names.split())


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def _percent(part: int, whole: int) -> str:
    """Never rounds a few down to none, or most up to all."""
    share = round(100 * part / whole) if whole else 0
    return "<1%" if part and share == 0 else ">99%" if part < whole and share == 100 else f"{share}%"


def _day(iso: str) -> str:
    day = date.fromisoformat(iso[:10])
    return f"{day.day} {day:%b %Y}"
