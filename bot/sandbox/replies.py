"""What a route answers."""

from dataclasses import dataclass, field
from html import escape
from typing import Any

Json = dict[str, Any]


@dataclass
class Reply:
    data: Any = None  # bytes are sent as they are, None as no body, and anything else as JSON
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)


def page(title: str, html: str) -> Reply:
    text = (
        '<!doctype html><meta name="viewport" content="width=device-width">'
        '<meta name="color-scheme" content="light dark">'
        f"<title>{escape(title)}</title>"
        '<body style="font: 1rem/1.5 system-ui; max-width: 46rem; margin: 3rem auto; padding: 0 1rem">'
        f"<small>The local stand-in for GitHub</small><h1>{escape(title)}</h1>{html}"
    )
    return Reply(text.encode(), headers={"Content-Type": "text/html; charset=utf-8"})


class Refusal(Exception):
    """An error in GitHub's shape."""

    def __init__(
        self, status: int, message: str = "Not Found", headers: dict[str, str] | None = None, **more: object
    ) -> None:
        super().__init__(message)
        data = {"message": message, **more, "documentation_url": "https://docs.github.com/rest", "status": str(status)}
        self.reply = Reply(data, status, headers or {})


def invalid(resource: str, name: str, code: str = "invalid", **more: str) -> Refusal:
    return Refusal(422, "Validation Failed", errors=[{"resource": resource, "code": code, "field": name, **more}])
